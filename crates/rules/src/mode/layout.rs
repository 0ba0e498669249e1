//! Works out what follows from a mode's keys: the grid, the walls, the players and their bodies.

use super::{
    Bite, Edge, Game, MapTile, Mode, Unreachable,
    map::{WALL, rows},
};
use crate::grid::{Cell, Direction, Grid};

/// How many people can share a keyboard: one each for the arrows, WASD and IJKL.
const PEOPLE_AT_ONE_KEYBOARD: usize = 3;

impl Mode {
    /// Returns whether the game is Snake, so that the keys for snakes, walls and food apply.
    pub fn has_snakes(&self) -> bool {
        self.game == Game::Snake
    }

    /// Returns whether a run is won at an exit or by a count of food.
    pub fn has_goal(&self) -> bool {
        self.has_tile(MapTile::Exit) || self.food.goal.is_some()
    }

    /// Returns whether a head may pass over its own body, on any cell.
    pub fn can_cross_itself(&self) -> bool {
        self.snake.bite == Bite::Cross
    }

    /// Returns whether new food keeps coming.
    pub fn restocks_food(&self) -> bool {
        self.food.count > 0 || self.food.every.is_some()
    }

    /// Returns the board's shape.
    pub fn grid(&self) -> Grid {
        Grid {
            width: self.board.width as i32,
            height: self.board.height as i32,
            wraps: self.board.edge == Edge::Wrap,
        }
    }

    /// Returns the text of the map, unless there is none or the game ignores it.
    pub(super) fn map_in_use(&self) -> Option<&str> {
        if self.has_snakes() {
            self.board.map.as_deref()
        } else {
            None
        }
    }

    /// Returns whether each cell is a wall, in row order.
    pub fn walls(&self) -> Vec<bool> {
        let Some(map) = self.map_in_use() else {
            return vec![false; self.grid().area()];
        };
        let marks = rows(map).flat_map(str::chars);
        marks.map(|mark| mark == WALL).collect()
    }

    /// Returns the floor that walls shut off from every snake, as indexes in row order.
    pub fn unreachable_floor(&self) -> Vec<usize> {
        if self.map_in_use().is_none() {
            return Vec::new();
        }
        let terrain = self.terrain();
        let is_reached = terrain.reach(&self.bodies().concat());

        let mut unreachable = Vec::new();
        for (index, tile) in terrain.tiles.iter().enumerate() {
            let is_floor = !matches!(tile, MapTile::Wall | MapTile::Portal(_));
            if is_floor && !is_reached[index] {
                unreachable.push(index);
            }
        }
        unreachable
    }

    /// Returns the cells on which the mode itself lays something, so that no snake can start there.
    pub fn laid_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (cell, tile) in self.terrain().cells() {
            if tile != MapTile::Wall && !tile.is_ground() {
                cells.push(cell);
            }
        }
        cells.extend(&self.start.food);
        cells
    }

    /// Returns whether each cell is out of play, in row order.
    ///
    /// Such a cell is no place for food or a start, and need not be filled to win.
    pub fn out_of_play(&self) -> Vec<bool> {
        if let Some(twists_own) = self.amendments().out_of_play {
            return twists_own(self);
        }
        let mut is_out_of_play = self.walls();
        if self.board.unreachable == Unreachable::Wall {
            for index in self.unreachable_floor() {
                is_out_of_play[index] = true;
            }
        }
        is_out_of_play
    }

    /// Returns how many players a run has, bots included.
    pub fn players(&self) -> usize {
        match &self.start.snakes {
            Some(snakes) if self.has_snakes() => snakes.len(),
            _ => self.coiled_snakes().unwrap_or(1),
        }
    }

    /// Returns whether the player is one of the last, whom `play.bots` hands to bots.
    pub fn gives_to_bot(&self, player: usize) -> bool {
        player + self.play.bots as usize >= self.players()
    }

    /// Returns whether a person steers this player's snake, outside a party. If not, a bot does.
    pub fn is_steered_by_person(&self, player: usize) -> bool {
        player < PEOPLE_AT_ONE_KEYBOARD && !self.gives_to_bot(player)
    }

    /// Returns whether all players but the first are the mode's own bots.
    pub fn is_for_one_person(&self) -> bool {
        self.players() == 1 + self.play.bots as usize
    }

    /// Returns the bodies with which a run opens. A twist may have moved them, or added some.
    pub fn opening_bodies(&self) -> Vec<Vec<Cell>> {
        if let Some(twists_own) = self.amendments().opening_bodies
            && let Some(bodies) = twists_own(self)
        {
            return bodies;
        }
        self.bodies()
    }

    /// Returns each player's cells as the keys have them, head first.
    pub fn bodies(&self) -> Vec<Vec<Cell>> {
        if !self.has_snakes() {
            return Vec::new();
        }
        if let Some(bodies) = &self.start.snakes {
            return bodies.clone();
        }
        if let Some(snakes) = self.coiled_snakes() {
            return self.coiled_bodies(snakes);
        }
        let head = self.snake.head.unwrap_or_else(|| self.default_head());
        vec![self.straight_body(head, self.snake.heading)]
    }

    /// Returns a body of the opening length that trails straight behind this head.
    pub(super) fn straight_body(&self, head: Cell, heading: Direction) -> Vec<Cell> {
        let grid = self.grid();
        let mut body = Vec::new();
        let mut cell = head;
        for _ in 0..self.snake.length {
            body.push(cell);
            cell = grid.step(cell, heading.opposite());
        }
        body
    }

    /// Returns where the head starts unless the file says: a quarter of the way in from the edge
    /// behind it, or further if the body needs the room.
    fn default_head(&self) -> Cell {
        let Grid { width, height, .. } = self.grid();
        let heading = self.snake.heading;
        let edge_behind = match heading {
            Direction::Right => Cell::new(0, height / 2),
            Direction::Left => Cell::new(width - 1, height / 2),
            Direction::Down => Cell::new(width / 2, 0),
            Direction::Up => Cell::new(width / 2, height - 1),
        };
        let span = match heading {
            Direction::Right | Direction::Left => width,
            Direction::Down | Direction::Up => height,
        };
        let steps = (span / 4).max(self.snake.length as i32 - 1);
        edge_behind.shifted(heading, steps)
    }
}
