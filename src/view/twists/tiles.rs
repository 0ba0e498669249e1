//! The map's tiles, which join a run as a twist does: the fixed ones as a mesh each, and the exit.

use bevy::camera::visibility::NoFrustumCulling;
use coil_rules::{
    game::Exit,
    grid::Direction,
    mode::{MapTile, Mode, Theme},
};

use super::look::*;
use crate::view::{
    Drawing, Layer, board_changed,
    pictures::{BoardPicture, OutlinedOnLightFloor},
    quads::{Quad, mesh},
};

const BLUE: u32 = 0x5fc4ff;

pub(super) const MOMENTS: &[Flourish] = &[
    Flourish::sound(
        "portal",
        &[
            note(9, 0.0, 0.2).sliding(-12.0),
            note(4, 0.08, 0.2).sliding(12.0).soft(),
        ],
    ),
    Flourish::sound("key", &[note(12, 0.0, 0.1), note(14, 0.05, 0.2).soft()]).with_ring(1.8),
    Flourish::sound(
        "exit",
        &[note(5, 0.15, 0.2), note(8, 0.27, 0.2), note(10, 0.39, 0.5)],
    )
    .with_ring(4.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            portray_exits.in_set(Portraying),
            draw_fixed_tiles
                .in_set(Drawing::Board)
                .run_if(board_changed),
        ),
    );
}

/// An arrow's points up, whichever way the tile's does.
pub(crate) fn tile_picture(tile: MapTile, theme: &Theme) -> Picture {
    let named = |name: &str| Picture::named(name);
    match tile {
        MapTile::Floor => named("editor/floor"),
        MapTile::Food => named("foods/apple").tinted(theme.food),
        MapTile::Wall => named("things/wall").tinted(theme.wall),
        MapTile::Exit => named("things/exit-open"),
        MapTile::OneWay(_) => named("things/one-way").tinted(theme.cell.mix(&theme.text, 0.55)),
        MapTile::Portal(digit) => of_pair("things/warp", u32::from(digit) - 1, BLUE),
        _ => named(&format!("things/{}", tile.kind())).tinted(theme.accent),
    }
}

#[derive(Component)]
#[require(Name::new("Tiles"), NoFrustumCulling, OutlinedOnLightFloor)]
struct FixedTiles;

fn draw_fixed_tiles(
    old: Query<Entity, With<FixedTiles>>,
    (mode, theme): (Res<Mode>, Res<Theme>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let fixed = MapTile::PORTALS
        .map(MapTile::Portal)
        .chain(Direction::ALL.map(MapTile::OneWay));
    for tile in fixed.filter(|&tile| mode.has_tile(tile)) {
        let top = if let MapTile::OneWay(way) = tile {
            way
        } else {
            Direction::Up
        };
        let terrain = mode.terrain();
        let quads = terrain.cells_of(tile).map(|cell| Quad {
            origin: cell.centre(),
            top,
            ..Quad::for_picture()
        });
        commands.spawn((
            FixedTiles,
            BoardPicture {
                picture: tile_picture(tile, &theme),
                height: 1.0,
            },
            Mesh2d(meshes.add(mesh(quads))),
            Layer::Plan.at(Vec2::ZERO),
        ));
    }
}

fn portray_exits(exits: Populated<(Entity, &Exit), Changed<Exit>>, mut commands: Commands) {
    for (entity, exit) in exits.iter() {
        let (name, size) = if exit.is_open {
            ("things/exit-open", 1.15)
        } else {
            ("things/exit", 0.95)
        };
        commands
            .entity(entity)
            .insert(Portrait::new(Picture::named(name), size));
    }
}
