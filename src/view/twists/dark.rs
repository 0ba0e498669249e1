//! The look of `dark`: darkness covers the board, but for a pool of light around each head, and
//! around all that is worth having or about to do harm.

use bevy::camera::visibility::NoFrustumCulling;
use coil_rules::{
    game::{Body, Food, Gait, Harmful, Head, PartOfRun, Run, Wanted},
    grid::{Cell, Grid},
    mode::Mode,
    twists::Lantern,
};

use super::look::*;
use crate::picture::Shape;
use crate::view::{
    Layer, flip_y,
    pictures::BoardPicture,
    quads::{Quad, mesh, reshape},
    stride::Gliding,
    visible_if,
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "dark",
    icon: || Picture::named("twists/dark"),
    scene: Scene {
        map: "
            ??????
            ?...??
            ?.@*??
            ?...??
            ??????",
        bodies: &["LDD"],
    },
    moments: &[MomentEffect::sound(
        "flare",
        &[
            note(10, 0.1, 0.5).sliding(2.0).soft(),
            note(13, 0.16, 0.5).soft(),
        ],
    )],
    plugin: Some(plugin),
};

const DARKNESS_COLOUR: Color = Color::srgb(0.01, 0.015, 0.03);
/// The radius of the light around a food or a thing, in cells.
const GLOW_RADIUS: f32 = 1.7;
/// The width of the band in which a light fades towards its rim, in cells.
const FADE_WIDTH: f32 = 1.1;
/// The darkness is drawn in square patches, this many along a cell. More make the pools rounder.
const PATCHES_PER_CELL: i32 = 2;
const PATCH_SIZE: f32 = 1.0 / PATCHES_PER_CELL as f32;
/// The picture that goes from clear to dark is made of this many layers.
const RAMP_LAYERS: u32 = 50;
/// It is painted as if it were this many cells high, so that each layer has pixels of its own.
const RAMP_HEIGHT: f32 = 12.0;
// These are the corners of a patch that is wholly lit, and of one that is wholly dark.
const LIT: [f32; 4] = [0.0; 4];
const DARK: [f32; 4] = [1.0; 4];

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_darkness.in_set(DrawingTwists));
}

/// The mesh that darkens the board, with the lights that it was last made for.
#[derive(Component)]
#[require(Name::new("Darkness"), PartOfRun, NoFrustumCulling)]
struct Darkness {
    lights: Vec<Light>,
}

#[derive(Clone, Copy, PartialEq)]
struct Light {
    /// Its middle, in the world.
    at: Vec2,
    radius: f32,
}

/// Spawns the darkness, and makes its mesh again whenever a light has changed.
fn draw_darkness(
    heads: Populated<(&Head, &Cell, &Body, Option<&Gait>, &Lantern)>,
    glowing: Query<(&Cell, Option<&Food>), Or<(With<Food>, With<Wanted>, With<Harmful>)>>,
    mut darkness: Query<(&mut Darkness, &Mesh2d, &mut Visibility)>,
    mode: Res<Mode>,
    run: Res<Run>,
    gliding: Gliding,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let mut lights = Vec::new();
    for (head, &cell, body, gait, lantern) in heads.iter() {
        if head.is_alive() {
            // A lantern's reach is in tenths of a cell, and ends half way through the fade.
            lights.push(Light {
                at: gliding.drawn_head(cell, head, gliding.stride(body, gait)),
                radius: lantern.light as f32 / 10.0 + FADE_WIDTH / 2.0,
            });
        }
    }
    for (cell, food) in &glowing {
        // Food that gives no points, such as poison, stays in the dark.
        if food.is_none_or(|food| food.points > 0) {
            lights.push(Light {
                at: cell.centre(),
                radius: GLOW_RADIUS,
            });
        }
    }

    let Ok((mut darkness, shown, mut visibility)) = darkness.single_mut() else {
        let quads = shade(mode.grid(), &lights);
        commands.spawn((
            Darkness { lights },
            Mesh2d(meshes.add(mesh(quads))),
            BoardPicture::new(ramp(), RAMP_HEIGHT),
            Visibility::Inherited,
            Layer::Shade.at(Vec2::ZERO),
        ));
        return;
    };

    // The end of a run shows what was there.
    visibility.set_if_neq(visible_if(run.is_playing()));
    if darkness.lights != lights {
        reshape(&mut meshes, shown, shade(mode.grid(), &lights));
        darkness.lights = lights;
    }
}

/// A narrow picture that goes from clear at the top to dark at the bottom. Each corner of a patch
/// shows the place for its darkness.
fn ramp() -> Picture {
    // The GPU blends in linear light, where half of the alpha looks far less than half as dark.
    let light_after = |layers: u32| (1.0 - layers as f32 / RAMP_LAYERS as f32).powf(2.2);

    let mut layers = Vec::new();
    for layer in 0..RAMP_LAYERS {
        let opacity = 1.0 - light_after(layer + 1) / light_after(layer);
        let top = Picture::HEIGHT * (layer + 1) as f32 / (RAMP_LAYERS + 2) as f32;
        let outline = format!("M0 {top:.0}H1000V1000H0Z");
        layers.push(Shape::filled(outline, DARKNESS_COLOUR.with_alpha(opacity)));
    }
    Picture::new(Picture::HEIGHT / 30.0, layers)
}

/// The quads that darken a board with these lights on it.
fn shade(grid: Grid, lights: &[Light]) -> Vec<Quad> {
    // On a board that wraps, each light also shines in from the eight copies of the board around
    // it.
    let copies: &[f32] = if grid.wraps {
        &[-1.0, 0.0, 1.0]
    } else {
        &[0.0]
    };

    let mut map = ShadeMap::new(grid);
    for light in lights {
        for &x in copies {
            for &y in copies {
                let shift = Vec2::new(x, y) * grid.size();
                map.light_up(flip_y(light.at) + shift, light.radius);
            }
        }
    }
    map.quads()
}

/// How dark each corner of each patch is, from 0 to 1.
struct ShadeMap {
    /// The number of patches across and down. There is one more corner than that each way.
    patches: IVec2,
    /// The darkness of the corners, in row order.
    corners: Vec<f32>,
}

impl ShadeMap {
    /// A board that is dark all over.
    fn new(grid: Grid) -> Self {
        let patches = IVec2::new(grid.width, grid.height) * PATCHES_PER_CELL;
        let corners = vec![1.0; (patches + 1).element_product() as usize];
        Self { patches, corners }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y * (self.patches.x + 1) + x) as usize
    }

    /// Lightens the corners around a point, which is in cells from the board's top left.
    fn light_up(&mut self, at: Vec2, radius: f32) {
        let min = ((at - radius) / PATCH_SIZE).as_ivec2().max(IVec2::ZERO);
        let max = ((at + radius) / PATCH_SIZE).as_ivec2().min(self.patches);
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                let corner = IVec2::new(x, y).as_vec2() * PATCH_SIZE;
                let inside_rim = radius - at.distance(corner);
                let darkness = (1.0 - inside_rim / FADE_WIDTH).max(0.0);

                let index = self.index(x, y);
                self.corners[index] = self.corners[index].min(darkness);
            }
        }
    }

    /// A quad for each patch that is partly lit. Dark patches that lie side by side share one.
    fn quads(&self) -> Vec<Quad> {
        let mut quads: Vec<Quad> = Vec::new();
        for y in 0..self.patches.y {
            let mut was_dark = false;
            for x in 0..self.patches.x {
                // These are in the order of a quad's corners.
                let darkness = [
                    self.corners[self.index(x, y)],
                    self.corners[self.index(x, y + 1)],
                    self.corners[self.index(x + 1, y + 1)],
                    self.corners[self.index(x + 1, y)],
                ];
                let is_dark = darkness == DARK;
                let extends_last = was_dark && is_dark;
                was_dark = is_dark;

                if extends_last && let Some(last) = quads.last_mut() {
                    last.area.max.x += PATCH_SIZE;
                } else if darkness != LIT {
                    let min = IVec2::new(x, y).as_vec2() * PATCH_SIZE;
                    quads.push(Quad {
                        uv: darkness.map(|darkness| Vec2::new(0.5, darkness)),
                        ..Quad::covering(Rect::from_corners(min, min + PATCH_SIZE))
                    });
                }
            }
        }
        quads
    }
}
