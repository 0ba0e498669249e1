//! The look of a map's tiles, whose rules join a run as a twist's do.
//!
//! Portals and one-way arrows never change, so each kind is one mesh. Keys, doors and the exit are
//! things, which `things.rs` draws.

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
    things::wall_picture,
};

/// The effects of the moments that the tiles' rules announce.
pub(super) const MOMENTS: &[MomentEffect] = &[
    MomentEffect::sound(
        "portal",
        &[
            note(9, 0.0, 0.2).sliding(-12.0),
            note(4, 0.08, 0.2).sliding(12.0).soft(),
        ],
    ),
    MomentEffect::sound("key", &[note(12, 0.0, 0.1), note(14, 0.05, 0.2).soft()]).with_ring(1.8),
    MomentEffect::sound(
        "exit",
        &[note(5, 0.15, 0.2), note(8, 0.27, 0.2), note(10, 0.39, 0.5)],
    )
    .with_ring(4.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_exits.in_set(DrawingTwists),
            draw_fixed_tiles
                .in_set(Drawing::Board)
                .run_if(board_changed),
        ),
    );
}

/// The picture of a tile. That of a one-way arrow points up, whichever way the tile does.
pub(crate) fn tile_picture(tile: MapTile, theme: &Theme) -> Picture {
    match tile {
        MapTile::Floor => Picture::named("editor/floor"),
        MapTile::Food => Picture::named("foods/apple").tinted(theme.food),
        MapTile::Wall => {
            wall_picture(theme).unwrap_or_else(|| Picture::named("things/wall").tinted(theme.wall))
        }
        MapTile::Exit => Picture::named("things/exit-open"),
        MapTile::OneWay(_) => {
            Picture::named("things/one-way").tinted(theme.cell.mix(&theme.text, 0.55))
        }
        MapTile::Portal(digit) => pair_picture("things/warp", u32::from(digit) - 1, WARP_BLUE),
        _ => Picture::named(&format!("things/{}", tile.kind())).tinted(theme.accent),
    }
}

/// A mesh with all of the map's tiles of one kind.
#[derive(Component)]
#[require(Name::new("Tiles"), NoFrustumCulling, OutlinedOnLightFloor)]
struct FixedTiles;

/// Spawns a mesh for each pair of portals, and for the arrows of each direction.
fn draw_fixed_tiles(
    old: Query<Entity, With<FixedTiles>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }

    let portals = MapTile::PORTALS.map(MapTile::Portal);
    let arrows = Direction::ALL.map(MapTile::OneWay);
    for tile in portals.chain(arrows) {
        if !mode.has_tile(tile) {
            continue;
        }

        let top = match tile {
            MapTile::OneWay(direction) => direction,
            _ => Direction::Up,
        };
        let terrain = mode.terrain();
        let quads = terrain.cells_of(tile).map(|cell| Quad {
            origin: cell.centre(),
            top,
            ..Quad::for_picture()
        });
        commands.spawn((
            FixedTiles,
            BoardPicture::new(tile_picture(tile, &theme), 1.0),
            Mesh2d(meshes.add(mesh(quads))),
            Layer::Plan.at(Vec2::ZERO),
        ));
    }
}

fn draw_exits(exits: Populated<(Entity, &Exit), Changed<Exit>>, mut commands: Commands) {
    for (entity, exit) in exits.iter() {
        let picture = if exit.is_open {
            CustomPicture::new(Picture::named("things/exit-open"), 1.15)
        } else {
            CustomPicture::new(Picture::named("things/exit"), 0.95)
        };
        commands.entity(entity).insert(picture);
    }
}
