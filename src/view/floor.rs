//! Draws the ground, and the matte that hides what a scrolling board has outside its stage.

use bevy::{
    camera::visibility::NoFrustumCulling, prelude::*, render::render_resource::AsBindGroup,
    sprite_render::Material2dPlugin,
};
use coil_rules::mode::{Floor, Mode, Scenery, Style, Theme};

use super::{
    Drawing, Framing, Layer, Stage, board_changed, flip_y,
    materials::{ShaderDefs, def_if, impl_material_2d, style_def},
    quads::{Quad, mesh, reshape},
};

/// The floor reaches this many cells beyond the view, for a camera that shakes.
const SHAKE_MARGIN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    // `or_eager` runs both conditions each time, so that neither reports its change a frame late.
    let matte_changed = resource_changed::<Stage>.or_eager(resource_changed::<Theme>);

    app.add_plugins(Material2dPlugin::<FloorMaterial>::default());
    app.add_systems(
        Update,
        (
            (draw_floor.run_if(board_changed), fit_floor_to_view).chain(),
            (draw_matte.run_if(matte_changed), scale_matte).chain(),
        )
            .in_set(Drawing::Board),
    );
}

/// The material of the floor, and of the matte.
///
/// Its uniform fields must match the struct of the same name in `floor.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(ShaderDefs)]
struct FloorMaterial {
    #[uniform(0)]
    cell: LinearRgba,
    /// The colour of the grid's lines, or of every other square.
    #[uniform(0)]
    line: LinearRgba,
    /// The colour that shows beyond a rounded corner.
    #[uniform(0)]
    background: LinearRgba,
    /// The size of the board, in cells.
    #[uniform(0)]
    size: Vec2,
    #[uniform(0)]
    corner_radius: f32,
    defs: ShaderDefs,
}
impl_material_2d!(FloorMaterial, "floor.wgsl", Opaque);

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

/// The radius of the board's corners, in cells.
pub(super) fn corner_radius(mode: &Mode, theme: &Theme) -> f32 {
    let has_round_style = matches!(theme.style, Style::Round | Style::Leds);
    if has_round_style && theme.scenery == Scenery::None {
        (0.04 * mode.board.width as f32).min(0.4)
    } else {
        0.0
    }
}

/// Replaces the floor, and gives the window around it the colour of the background.
fn draw_floor(
    old: Query<Entity, With<Ground>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    mut clear_colour: ResMut<ClearColor>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    clear_colour.0 = theme.background;

    let size = mode.grid().size();
    let corner_radius = corner_radius(&mode, &theme);
    let material = FloorMaterial {
        cell: theme.cell.into(),
        line: theme.line.into(),
        background: theme.background.into(),
        size,
        corner_radius,
        defs: ShaderDefs([
            style_def(theme.style),
            lines_def(theme.floor),
            relief_def(theme.scenery),
            def_if(corner_radius > 0.0, "ROUNDED"),
        ]),
    };

    let area = Rect::from_corners(Vec2::ZERO, size);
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

/// The shader definition that tells the cells apart.
fn lines_def(floor: Floor) -> &'static str {
    match floor {
        Floor::Checker => "FLOOR_CHECKER",
        Floor::Grid => "FLOOR_GRID",
        Floor::Plain => "FLOOR_PLAIN",
    }
}

/// The shader definition that gives a scenery's ground its texture.
fn relief_def(scenery: Scenery) -> &'static str {
    match scenery {
        Scenery::None | Scenery::Meadow | Scenery::Beach | Scenery::Spring => "",
        Scenery::Lagoon => "GROUND_RIPPLES",
        Scenery::Orchard => "GROUND_MOWN",
        Scenery::Dusk => "GROUND_PAVED",
        Scenery::Frost => "GROUND_ICE",
        Scenery::Orchid => "GROUND_TILED",
        Scenery::Ember => "GROUND_SLABS",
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

    let material = FloorMaterial {
        cell: theme.background.into(),
        ..default()
    };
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
