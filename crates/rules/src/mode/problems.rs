//! Finds what is plainly wrong with a level. The editor marks it, and `coil check` prints it.

use bevy_ecs::prelude::*;

use crate::{
    grid::{Cell, Direction},
    localization::{Phrase, phrase},
    mode::{MapTile, Mode, Terrain},
};

// A problem is known by the id of its message.
const LONE_PORTAL: &str = "problem.lone-portal";
const SEALED: &str = "problem.sealed";
const NO_KEY: &str = "problem.no-key";
const STUCK_CRATE: &str = "problem.stuck-crate";
const NO_CRATE: &str = "problem.no-crate";

/// The faults that can be seen in a level without playing it.
#[derive(Resource, Default, PartialEq)]
pub struct Problems {
    /// Each cell that has a problem, in row order, with the id of the problem's message.
    pub on_board: Vec<(Cell, &'static str)>,
    /// Why the level cannot be played at all.
    pub refusal: Option<Phrase>,
}

impl Problems {
    /// Finds the problems of a level.
    pub fn of(mode: &Mode) -> Self {
        let on_board = problems_on_board(mode);
        let has_lone_portal = on_board.iter().any(|&(_, problem)| problem == LONE_PORTAL);
        let refusal = if has_lone_portal {
            Some(LONE_PORTAL.into())
        } else if let Err(fault) = mode.check() {
            Some(phrase!("mix.refused", reason = fault.reason))
        } else {
            None
        };
        Self { on_board, refusal }
    }

    /// Returns the problem to mend first.
    pub fn first(&self) -> Option<Phrase> {
        if self.refusal.is_some() {
            return self.refusal.clone();
        }
        let &(_, problem) = self.on_board.first()?;
        Some(problem.into())
    }

    /// Returns a food, key, pad or exit that no snake can get to.
    pub fn first_sealed_tile(&self) -> Option<Cell> {
        self.first_cell_with(SEALED)
    }

    /// Returns a pad, if there are more pads than crates that can move.
    pub fn first_pad_without_crate(&self) -> Option<Cell> {
        self.first_cell_with(NO_CRATE)
    }

    /// Returns a door, if the map has no key.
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
        .filter(|&cell| can_be_pushed(&terrain, cell))
        .count();
    let lacks_crates = movable_crates < terrain.cells_of(MapTile::Pad).count();
    let lacks_keys = !terrain.tiles.contains(&MapTile::Key);

    let mut problems = Vec::new();
    for ((cell, tile), is_reached) in terrain.cells().zip(reach) {
        let problem = match tile {
            MapTile::Portal(_) if !has_other_end(&terrain, cell) => LONE_PORTAL,
            MapTile::Food | MapTile::Key | MapTile::Pad | MapTile::Exit if !is_reached => SEALED,
            MapTile::Door if lacks_keys => NO_KEY,
            MapTile::Crate if lacks_crates && !can_be_pushed(&terrain, cell) => STUCK_CRATE,
            MapTile::Pad if lacks_crates => NO_CRATE,
            _ => continue,
        };
        problems.push((cell, problem));
    }
    problems
}

fn has_other_end(terrain: &Terrain, portal: Cell) -> bool {
    terrain.portals.iter().any(|&(cell, _)| cell == portal)
}

/// Returns whether a crate has room on two opposite sides: one for the snake, and one to move to.
fn can_be_pushed(terrain: &Terrain, cell: Cell) -> bool {
    let moves_along_row =
        has_room(terrain, cell, Direction::Left) && has_room(terrain, cell, Direction::Right);
    let moves_along_column =
        has_room(terrain, cell, Direction::Up) && has_room(terrain, cell, Direction::Down);
    moves_along_row || moves_along_column
}

/// Returns whether the next cell in a direction is on the board, and is no wall.
fn has_room(terrain: &Terrain, cell: Cell, direction: Direction) -> bool {
    let next = terrain.grid.step_through(&terrain.portals, cell, direction);
    terrain.tile(next).is_some_and(|tile| tile != MapTile::Wall)
}
