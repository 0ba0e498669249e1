//! Works out what a mode's keys put where: the grid, the walls and the opening bodies.

use std::iter::successors;

use super::{
    Edge, Game, MapTile, Mode, Unreachable,
    map::{WALL, rows},
};
use crate::grid::{Cell, Direction, Grid};

/// The arrows, WASD and IJKL.
const PEOPLE_AT_ONE_KEYBOARD: usize = 3;

impl Mode {
    /// Whether the keys for snakes, walls and food apply.
    pub fn has_snakes(&self) -> bool {
        self.game == Game::Snake
    }

    /// Whether it is won at an exit or by a count of food.
    pub fn has_goal(&self) -> bool {
        self.has_tile(MapTile::Exit) || self.food.goal.is_some()
    }

    /// Whether food keeps coming.
    pub fn restocks_food(&self) -> bool {
        self.food.count > 0 || self.food.every.is_some()
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        Grid {
            width: self.board.width as i32,
            height: self.board.height as i32,
            wraps: self.board.edge == Edge::Wrap,
        }
    }

    /// Whether each cell is a wall, in row order.
    pub fn walls(&self) -> Vec<bool> {
        match &self.board.map {
            Some(map) if self.has_snakes() => {
                rows(map).flat_map(str::chars).map(|c| c == WALL).collect()
            }
            _ => vec![false; self.grid().area()],
        }
    }

    /// The floor that walls shut off from every snake, as indexes in row order.
    pub fn unreachable_floor(&self) -> Vec<usize> {
        if self.board.map.is_none() || !self.has_snakes() {
            return Vec::new();
        }
        let terrain = self.terrain();
        let is_reached = terrain.reach(&self.bodies().concat());
        let is_floor =
            |index: usize| !matches!(terrain.tiles[index], MapTile::Wall | MapTile::Portal(_));
        (0..is_reached.len())
            .filter(|&index| is_floor(index) && !is_reached[index])
            .collect()
    }

    /// The cells on which the mode itself lays something, so that no snake can start there.
    pub fn laid_cells(&self) -> Vec<Cell> {
        let terrain = self.terrain();
        let laid = terrain
            .cells()
            .filter(|&(_, tile)| tile != MapTile::Wall && !tile.is_ground());
        laid.map(|(cell, _)| cell)
            .chain(self.start.food.iter().copied())
            .collect()
    }

    /// Whether each cell is no place for food or a start, and need not be filled.
    pub fn out_of_play(&self) -> Vec<bool> {
        if let Some(out_of_play) = self.amendments().out_of_play {
            return out_of_play(self);
        }
        let mut cells = self.walls();
        if self.board.unreachable == Unreachable::Wall {
            self.unreachable_floor()
                .into_iter()
                .for_each(|index| cells[index] = true);
        }
        cells
    }

    /// How many players a run has, bots included.
    pub fn players(&self) -> usize {
        self.start
            .snakes
            .as_ref()
            .filter(|_| self.has_snakes())
            .map_or(1, Vec::len)
    }

    /// Whether the player is one of the last, whom `play.bots` counts.
    pub fn gives_to_bot(&self, player: usize) -> bool {
        player + self.play.bots as usize >= self.players()
    }

    /// Whether a person steers this player's snake, outside a party. A bot steers any other.
    pub fn is_steered_by_person(&self, player: usize) -> bool {
        player < PEOPLE_AT_ONE_KEYBOARD && !self.gives_to_bot(player)
    }

    /// Whether all players but the first are the mode's own bots.
    pub fn is_for_one_person(&self) -> bool {
        self.players() == 1 + self.play.bots as usize
    }

    /// The bodies as a run opens. A twist may have moved them, or added some.
    pub fn opening_bodies(&self) -> Vec<Vec<Cell>> {
        let amended = self
            .amendments()
            .opening_bodies
            .and_then(|bodies| bodies(self));
        amended.unwrap_or_else(|| self.bodies())
    }

    /// Each player's cells as the keys have them, head first.
    pub fn bodies(&self) -> Vec<Vec<Cell>> {
        match &self.start.snakes {
            _ if !self.has_snakes() => Vec::new(),
            Some(bodies) => bodies.clone(),
            None => {
                let head = self.snake.head.unwrap_or_else(|| self.default_head());
                vec![self.trail(head, self.snake.heading)]
            }
        }
    }

    /// A straight body of the opening length.
    pub(super) fn trail(&self, head: Cell, heading: Direction) -> Vec<Cell> {
        successors(Some(head), |&cell| {
            Some(self.grid().step(cell, heading.opposite()))
        })
        .take(self.snake.length as usize)
        .collect()
    }

    fn default_head(&self) -> Cell {
        let Grid { width, height, .. } = self.grid();
        let (edge_behind, span) = match self.snake.heading {
            Direction::Right => (Cell::new(0, height / 2), width),
            Direction::Left => (Cell::new(width - 1, height / 2), width),
            Direction::Down => (Cell::new(width / 2, 0), height),
            Direction::Up => (Cell::new(width / 2, height - 1), height),
        };
        edge_behind.shifted(
            self.snake.heading,
            (span / 4).max(self.snake.length as i32 - 1),
        )
    }
}
