//! What is plainly wrong with the draft, and where.

use bevy::prelude::*;

use super::{Draft, Editing, is_open};
use crate::{
    grid::{Cell, Direction},
    locale::{Phrase, phrase},
    mode::{MapTile, Mode, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    let find = |draft: Res<Draft>, mut problems: ResMut<Problems>| {
        problems.set_if_neq(Problems::of(&draft.mode));
    };
    app.init_resource::<Problems>().add_systems(
        Update,
        find.in_set(Editing::Check).run_if(is_open.and_then(resource_changed::<Draft>)),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Problems {
    /// In row order.
    pub on_board: Vec<(Cell, &'static str)>,
    /// Why the draft cannot be played at all.
    pub refusal: Option<Phrase>,
}

impl Problems {
    pub fn of(mode: &Mode) -> Self {
        let terrain = mode.terrain();
        let is_reached = terrain.reach(&mode.bodies().concat());
        let count = |tile| terrain.cells_of(tile).count();
        let movable = terrain.cells_of(MapTile::Crate).filter(|&cell| can_move(&terrain, cell));
        let (lacks_crates, lacks_keys) =
            (movable.count() < count(MapTile::Pad), count(MapTile::Key) == 0);
        let problem = |((cell, tile), is_reached): ((Cell, MapTile), bool)| {
            let words = match tile {
                MapTile::Portal(_) if terrain.portals.iter().all(|&(own, _)| own != cell) => {
                    LONE_PORTAL
                }
                MapTile::Food | MapTile::Key | MapTile::Pad | MapTile::Exit if !is_reached => {
                    "problem.sealed"
                }
                MapTile::Door if lacks_keys => "problem.no-key",
                MapTile::Crate if lacks_crates && !can_move(&terrain, cell) => {
                    "problem.stuck-crate"
                }
                MapTile::Pad if lacks_crates => "problem.no-crate",
                _ => return None,
            };
            Some((cell, words))
        };
        let on_board = Vec::from_iter(terrain.cells().zip(is_reached).filter_map(problem));
        let refusal = match on_board.iter().any(|&(_, words)| words == LONE_PORTAL) {
            true => Some(LONE_PORTAL.into()),
            false => mode.check().err().map(|fault| phrase!("mix.refused", reason = fault.reason)),
        };
        Self { on_board, refusal }
    }

    pub fn first(&self) -> Option<Phrase> {
        self.refusal.clone().or(self.on_board.first().map(|&(_, words)| words.into()))
    }
}

const LONE_PORTAL: &str = "problem.lone-portal";

/// Whether a crate has room both behind it and ahead, in some direction.
fn can_move(terrain: &Terrain, cell: Cell) -> bool {
    let has_room = |way| {
        let beside = terrain.grid.step_through(&terrain.portals, cell, way);
        terrain.tile(beside).is_some_and(|tile| tile != MapTile::Wall)
    };
    [Direction::Up, Direction::Left]
        .into_iter()
        .any(|way| has_room(way) && has_room(way.opposite()))
}
