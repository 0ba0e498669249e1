//! The look of a map's tiles, whose rules join a run as a twist's do.
//!
//! Portals and one-way arrows never change, so each kind is one mesh. Keys, doors and the exit are
//! things, which `things.rs` draws.

use coil_rules::{
    game::Exit,
    grid::Direction,
    mode::{MapTile, Mode, Theme},
};

use super::look::*;
use crate::view::{
    Layer, PartOfBoard, RedrawingBoard, clear_board,
    pictures::{BoardPicture, OutlinedOnLightFloor},
    quads::{Quad, mesh},
    things::obstacle_picture,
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
            draw_fixed_tiles.in_set(RedrawingBoard).after(clear_board),
        ),
    );
}

/// The picture of a tile. That of a one-way arrow points up, whichever way the tile does.
pub(crate) fn tile_picture(tile: MapTile, theme: &Theme) -> Picture {
    match tile {
        MapTile::Floor => Picture::named("editor/floor"),
        MapTile::Food => Picture::named("foods/apple").tinted(theme.food),
        MapTile::Wall => obstacle_picture(theme),
        MapTile::Exit => Picture::named("things/exit-open"),
        MapTile::OneWay(_) => {
            Picture::named("things/one-way").tinted(theme.cell.mix(&theme.text, 0.55))
        }
        MapTile::Portal(digit) => pair_picture("things/warp", u32::from(digit) - 1, WARP_BLUE),
        _ => Picture::named(&format!("things/{}", tile.kind())).tinted(theme.accent),
    }
}

/// Spawns a mesh for each pair of portals, and for the arrows of each direction.
fn draw_fixed_tiles(
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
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
            top,
            ..Quad::picture(cell.centre(), 1.0)
        });
        commands.spawn((
            Name::new("Tiles"),
            PartOfBoard,
            OutlinedOnLightFloor,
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
