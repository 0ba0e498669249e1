//! What is plainly wrong with a level, and where. The editor marks it, and `coil check` prints it.

use bevy_ecs::prelude::*;

use crate::{
    grid::{Cell, Direction},
    localization::{Phrase, phrase},
    mode::{MapTile, Mode, Terrain},
};

const LONE_PORTAL: &str = "problem.lone-portal";
const SEALED: &str = "problem.sealed";
const NO_KEY: &str = "problem.no-key";
const STUCK_CRATE: &str = "problem.stuck-crate";
const NO_CRATE: &str = "problem.no-crate";

/// The faults that can be seen in a level without playing it.
#[derive(Resource, Default, PartialEq)]
pub struct Problems {
    /// In row order.
    pub on_board: Vec<(Cell, &'static str)>,
    /// Why the draft cannot be played at all.
    pub refusal: Option<Phrase>,
}

impl Problems {
    /// Looks the level over.
    pub fn of(mode: &Mode) -> Self {
        let on_board = problems_on_board(mode);
        let refusal = if on_board.iter().any(|&(_, problem)| problem == LONE_PORTAL) {
            Some(LONE_PORTAL.into())
        } else {
            mode.check()
                .err()
                .map(|fault| phrase!("mix.refused", reason = fault.reason))
        };
        Self { on_board, refusal }
    }

    /// The one to mend first.
    pub fn first(&self) -> Option<Phrase> {
        self.refusal
            .clone()
            .or(self.on_board.first().map(|&(_, problem)| problem.into()))
    }

    /// A food, key, pad or exit to which no snake can get.
    pub fn first_sealed_tile(&self) -> Option<Cell> {
        self.first_cell_with(SEALED)
    }

    /// A pad, if there are more of them than crates that can move.
    pub fn first_pad_without_crate(&self) -> Option<Cell> {
        self.first_cell_with(NO_CRATE)
    }

    /// A door, if the map has no key.
    pub fn first_keyless_door(&self) -> Option<Cell> {
        self.first_cell_with(NO_KEY)
    }

    fn first_cell_with(&self, wanted: &str) -> Option<Cell> {
        self.on_board
            .iter()
            .find(|&&(_, problem)| problem == wanted)
            .map(|&(cell, _)| cell)
    }
}

fn problems_on_board(mode: &Mode) -> Vec<(Cell, &'static str)> {
    let terrain = mode.terrain();
    let reach = terrain.reach(&mode.bodies().concat());
    let movable_crates = terrain
        .cells_of(MapTile::Crate)
        .filter(|&cell| can_move(&terrain, cell));
    let lacks_crates = movable_crates.count() < terrain.cells_of(MapTile::Pad).count();
    let lacks_keys = terrain.cells_of(MapTile::Key).count() == 0;
    let has_other_end = |cell| terrain.portals.iter().any(|&(portal, _)| portal == cell);

    let mut problems = Vec::new();
    for ((cell, tile), is_reached) in terrain.cells().zip(reach) {
        let problem = match tile {
            MapTile::Portal(_) if !has_other_end(cell) => LONE_PORTAL,
            MapTile::Food | MapTile::Key | MapTile::Pad | MapTile::Exit if !is_reached => SEALED,
            MapTile::Door if lacks_keys => NO_KEY,
            MapTile::Crate if lacks_crates && !can_move(&terrain, cell) => STUCK_CRATE,
            MapTile::Pad if lacks_crates => NO_CRATE,
            _ => continue,
        };
        problems.push((cell, problem));
    }
    problems
}

/// Whether a crate has room both behind it and ahead, in some direction.
fn can_move(terrain: &Terrain, cell: Cell) -> bool {
    let has_room = |way| {
        let beside = terrain.grid.step_through(&terrain.portals, cell, way);
        terrain
            .tile(beside)
            .is_some_and(|tile| tile != MapTile::Wall)
    };
    [Direction::Up, Direction::Left]
        .into_iter()
        .any(|way| has_room(way) && has_room(way.opposite()))
}
