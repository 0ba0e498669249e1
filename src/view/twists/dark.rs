//! Darkness over the board, with a pool of light around each head and all that is wanted or about to harm.

use coil_rules::{
    game::{Body, Food, Harmful, Head, PartOfRun, Run, Wanted},
    grid::{Cell, Grid},
    mode::{Mode, Theme},
    twists::Lantern,
};

use super::look::*;
use crate::{
    session::Clock,
    view::{
        Layer,
        camera::gliding,
        mark::{Marks, Shape},
        quads::{Quad, reshape},
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "dark",
    icon: || Picture::named("twists/dark"),
    moments: &[Flourish::sound(
        "flare",
        &[
            note(10, 0.1, 0.5).sliding(2.0).soft(),
            note(13, 0.16, 0.5).soft(),
        ],
    )],
    plugin: |app| _ = app.add_systems(Update, draw_darkness.in_set(Portraying)),
};

/// In cells: the light of a food or a thing, and how far in from its rim any light fades.
const GLOW: f32 = 1.7;
const FADE: f32 = 1.1;
/// The darkness is worked out at so many points along a cell, which rounds the pools.
const POINTS_PER_CELL: i32 = 2;

#[derive(Component)]
#[require(Name::new("Darkness"), PartOfRun)]
struct Darkness {
    lights: Vec<(Vec2, f32)>,
}

fn draw_darkness(
    heads: Populated<(&Head, &Cell, &Body, &Lantern)>,
    glowing: Query<(&Cell, Option<&Food>), Or<(With<Food>, With<Wanted>, With<Harmful>)>>,
    mut darkness: Query<(&mut Darkness, &Mesh2d, &mut Visibility)>,
    (mode, theme, run, clock): (Res<Mode>, Res<Theme>, Res<Run>, Res<Clock>),
    mut marks: Marks,
    mut commands: Commands,
) {
    let lanterns =
        heads
            .iter()
            .filter(|(head, ..)| head.is_alive())
            .map(|(head, &cell, body, lantern)| {
                let glide = if body.moved && theme.glides() {
                    clock.glide as f32
                } else {
                    1.0
                };
                (
                    gliding(cell, head, glide),
                    lantern.light as f32 / 10.0 + FADE / 2.0,
                )
            });
    let good = glowing
        .iter()
        .filter(|(_, food)| food.is_none_or(|food| food.points > 0));
    let lights = Vec::from_iter(lanterns.chain(good.map(|(cell, _)| (cell.centre(), GLOW))));
    match darkness.single_mut() {
        Ok((mut darkness, mesh, mut visibility)) => {
            // The end of a run shows what was there.
            visibility.set_if_neq(if run.is_playing() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            if darkness.lights != lights {
                reshape(&mut marks.meshes, mesh, shade(mode.grid(), &lights));
                darkness.lights = lights;
            }
        }
        Err(_) => {
            let drawn = marks.draw(
                Shape::Shade,
                Color::srgb(0.01, 0.015, 0.03),
                shade(mode.grid(), &lights),
            );
            commands.spawn((
                Darkness { lights },
                drawn,
                Visibility::Inherited,
                Layer::Shade.at(Vec2::ZERO),
            ));
        }
    }
}

/// A quad for each patch that is partly lit, and one for each run of patches that are not at all.
fn shade(grid: Grid, lights: &[(Vec2, f32)]) -> Vec<Quad> {
    let patches = IVec2::new(grid.width, grid.height) * POINTS_PER_CELL;
    let (spacing, index) = ((POINTS_PER_CELL as f32).recip(), |x: i32, y: i32| {
        (y * (patches.x + 1) + x) as usize
    });
    let mut dark = vec![1.0_f32; index(0, patches.y + 1)];
    let laps: &[f32] = if grid.wraps {
        &[-1.0, 0.0, 1.0]
    } else {
        &[0.0]
    };
    let laps = || {
        laps.iter()
            .flat_map(|&x| laps.iter().map(move |&y| Vec2::new(x, y) * grid.size()))
    };
    for (at, reach) in lights
        .iter()
        .flat_map(|&(at, reach)| laps().map(move |lap| (at * Vec2::new(1.0, -1.0) + lap, reach)))
    {
        let min = ((at - reach) / spacing).as_ivec2().max(IVec2::ZERO);
        let max = ((at + reach) / spacing).as_ivec2().min(patches);
        for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
            let depth = reach - at.distance(IVec2::new(x, y).as_vec2() * spacing);
            dark[index(x, y)] = dark[index(x, y)].min((1.0 - depth / FADE).max(0.0));
        }
    }

    let mut quads = Vec::<Quad>::new();
    for (x, y) in (0..patches.y).flat_map(|y| (0..patches.x).map(move |x| (x, y))) {
        let data = [
            index(x, y),
            index(x + 1, y),
            index(x, y + 1),
            index(x + 1, y + 1),
        ]
        .map(|at| dark[at]);
        let min = IVec2::new(x, y).as_vec2() * spacing;
        match quads.last_mut() {
            _ if data == [0.0; 4] => {}
            Some(last)
                if data == [1.0; 4]
                    && last.data == data
                    && last.area.min.y == min.y
                    && last.area.max.x == min.x =>
            {
                last.area.max.x += spacing
            }
            _ => quads.push(Quad {
                area: Rect {
                    min,
                    max: min + spacing,
                },
                data,
                ..Quad::for_picture()
            }),
        }
    }
    quads
}
