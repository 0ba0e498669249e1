//! Draws the ground, and the matte that hides what a scrolling board has outside its stage.

mod material;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite_render::Material2dPlugin};
use coil_rules::mode::{Mode, Scenery, Theme};

use self::material::FloorMaterial;
use super::{
    Drawing, Framing, Layer, Stage, board_changed, flip_y,
    pictures::CellPixels,
    quads::{Quad, mesh, reshape},
};
use crate::picture::Painter;

/// The floor reaches this many cells beyond the view, for a camera that shakes.
const SHAKE_MARGIN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    // `or_eager` runs both conditions each time, so that neither reports its change a frame late.
    let floor_changed = board_changed.or_eager(resource_changed::<CellPixels>);
    let matte_changed = resource_changed::<Stage>.or_eager(resource_changed::<Theme>);

    app.add_plugins(Material2dPlugin::<FloorMaterial>::default());
    app.add_systems(Startup, compile_shaders);
    app.add_systems(
        Update,
        (
            (draw_floor.run_if(floor_changed), fit_floor_to_view).chain(),
            (draw_matte.run_if(matte_changed), scale_matte).chain(),
        )
            .in_set(Drawing::Board),
    );
}

/// The one quad that shows the floor.
#[derive(Component)]
#[require(Name::new("Floor"), NoFrustumCulling)]
struct Ground {
    /// The part of the board that it covers, in cells from the top left.
    area: Rect,
}

/// A frame around the stage in the colour of the background. It is a child of the camera.
#[derive(Component)]
#[require(Name::new("Matte"), NoFrustumCulling)]
struct Matte;

/// Draws an empty mesh with each variant of the floor's shader. Bevy compiles one when it is first
/// needed, and that wait should come at the start and not at a change of theme. The meshes stay,
/// since the driver compiles in a later frame of its own choosing, and they cover no pixel.
fn compile_shaders(
    mut painter: Painter,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    mut commands: Commands,
) {
    // The first has no relief, and the second has.
    for scenery in [Scenery::None, Scenery::Dusk] {
        let theme = Theme {
            scenery,
            ..default()
        };
        let material = FloorMaterial::new(&theme, 1, &mut painter);
        commands.spawn((
            Name::new("Empty floor"),
            Mesh2d(meshes.add(mesh([]))),
            MeshMaterial2d(materials.add(material)),
            NoFrustumCulling,
        ));
    }
}

/// Replaces the floor, and gives the window around it the colour of the background.
fn draw_floor(
    old: Query<Entity, With<Ground>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    pixels: Res<CellPixels>,
    mut painter: Painter,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    mut clear_colour: ResMut<ClearColor>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    clear_colour.0 = theme.background;

    let material = FloorMaterial::new(&theme, pixels.0, &mut painter);
    let area = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    commands.spawn((
        Ground { area },
        Mesh2d(meshes.add(mesh([Quad::covering(area)]))),
        MeshMaterial2d(materials.add(material)),
        Layer::Floor.at(Vec2::ZERO),
    ));
}

/// Keeps the floor to the cells in view, so that no time goes on what the matte would hide.
fn fit_floor_to_view(
    ground: Single<(&mut Ground, &Mesh2d)>,
    framing: Res<Framing>,
    mode: Res<Mode>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let view = framing.view_of(&mode);
    let view = Rect::from_corners(flip_y(view.min), flip_y(view.max)).inflate(SHAKE_MARGIN);
    let board = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    let area = Rect::from_corners(view.min.floor(), view.max.ceil()).intersect(board);

    let (mut ground, mesh) = ground.into_inner();
    if ground.area != area {
        ground.area = area;
        reshape(&mut meshes, mesh, [Quad::covering(area)]);
    }
}

/// Covers the window around the stage, if the board is too large to fit into that.
///
/// `Single` is a query for exactly one entity. Bevy skips the system if there is none, or several.
fn draw_matte(
    old: Query<Entity, With<Matte>>,
    camera: Single<Entity, With<Camera2d>>,
    window: Single<&Window>,
    stage: Res<Stage>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if stage.scrolling_cell().is_none() {
        return;
    }

    // The stage's corners are measured in pixels from the camera, which is in the window's middle.
    let middle = window.size() / 2.0;
    let min = stage.area.min - middle;
    let max = stage.area.max - middle;
    let far = window.size();
    let sides = [
        Rect::new(-far.x, -far.y, far.x, min.y),
        Rect::new(-far.x, max.y, far.x, far.y),
        Rect::new(-far.x, min.y, min.x, max.y),
        Rect::new(max.x, min.y, far.x, max.y),
    ];

    let material = FloorMaterial::plain(theme.background);
    commands.spawn((
        Matte,
        Mesh2d(meshes.add(mesh(sides.map(Quad::covering)))),
        MeshMaterial2d(materials.add(material)),
        Layer::Matte.at(Vec2::ZERO),
        ChildOf(*camera),
    ));
}

/// Keeps the matte the same size in the window, however far the camera zooms.
fn scale_matte(mut matte: Single<&mut Transform, With<Matte>>, framing: Res<Framing>) {
    let cells_per_pixel = Vec2::splat(framing.cell.recip());
    let scaled = matte.with_scale(cells_per_pixel.extend(1.0));
    matte.set_if_neq(scaled);
}
