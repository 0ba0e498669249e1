//! The edits that move, cut, grow, add and delete snakes. Each returns a few words for what it has
//! done, or why it cannot.

use super::{board_edits::Draft, checks::TOO_SHORT, snake_name};
use crate::{
    game::{
        Head, Score,
        snapshot::{Snake, saved::replace},
    },
    grid::{Cell, Direction},
    mode::{MAX_SNAKES, MapTile, Mode},
};

/// The length of a snake that is added.
const NEW_SNAKE_LENGTH: i32 = 3;

impl Draft {
    fn living_snake(&mut self, number: usize) -> Result<&mut Snake, String> {
        match self.snapshot.snakes.get_mut(number) {
            Some(snake) if snake.head.is_alive() => Ok(snake),
            _ => Err(format!("There is no living {}.", snake_name(number))),
        }
    }

    pub fn shift_snake(&mut self, number: usize, from: Cell, to: Cell) -> Result<String, String> {
        let grid = self.mode.grid();
        let snake = self.living_snake(number)?;
        for cell in &mut snake.body {
            cell.x = cell.x.saturating_add(to.x.saturating_sub(from.x));
            cell.y = cell.y.saturating_add(to.y.saturating_sub(from.y));
            if grid.wraps {
                *cell = Cell::new(
                    cell.x.rem_euclid(grid.width),
                    cell.y.rem_euclid(grid.height),
                );
            }
        }
        Ok(format!("Moved {} to {}", snake_name(number), snake.body[0]))
    }

    pub fn lead_snake(&mut self, number: usize, path: &[Cell]) -> Result<String, String> {
        let grid = self.mode.grid();
        let snake = self.living_snake(number)?;
        for &cell in path {
            if let Some(direction) = grid.direction(snake.body[0], cell) {
                snake.head.facing = direction;
                snake.head.heading = direction;
            }
            snake.body.pop();
            snake.body.insert(0, cell);
        }
        snake.head.queue.clear();
        Ok(format!("Led {} to {}", snake_name(number), snake.body[0]))
    }

    pub fn cut_snake(&mut self, number: usize, length: usize) -> Result<String, String> {
        if length < 2 {
            return Err(TOO_SHORT.into());
        }
        let snake = self.living_snake(number)?;
        snake.body.truncate(length);
        snake.lumps.retain(|&place| (place as usize) < length);
        Ok(format!("Cut {} to {length} cells", snake_name(number)))
    }

    /// Adds a segment behind the tail: on a free cell, or else in the snake's next move.
    pub fn grow_snake(&mut self, number: usize) -> Result<String, String> {
        let grid = self.mode.grid();
        let body = &self.living_snake(number)?.body;
        let tail = body[body.len() - 1];
        let straight = grid.direction(body[body.len() - 2], tail);
        let straight = straight.unwrap_or(Direction::Left);

        let free_cell = [straight, straight.turned(1), straight.turned(-1)]
            .into_iter()
            .map(|direction| grid.step(tail, direction))
            .find(|&cell| self.is_free(cell));
        let snake = self.living_snake(number)?;
        match free_cell {
            Some(cell) => snake.body.push(cell),
            None => snake.head.grow_by(1),
        }
        Ok(format!("Grew {}", snake_name(number)))
    }

    fn is_free(&self, cell: Cell) -> bool {
        let is_floor = self.mode.terrain().tile(cell) == Some(MapTile::Floor);
        let has_piece = self.pieces.iter().any(|piece| piece.cell == Some(cell));
        let mut snakes = self.snapshot.snakes.iter();
        let has_snake = snakes.any(|snake| snake.head.is_alive() && snake.body.contains(&cell));
        is_floor && !has_piece && !has_snake
    }

    /// Refuses to change the number of snakes where more would have to change with it.
    fn check_snakes_can_come_and_go(&self) -> Result<(), String> {
        if self.mode.snakes_per_player() > 1 {
            return Err("A twist gives each player several snakes here.".into());
        }
        if self.mode.wild_snakes() > 0 {
            return Err("A twist decides how many snakes there are here.".into());
        }
        if !self.snapshot.run.departures.is_empty() {
            return Err("The players cannot change once one has left.".into());
        }
        Ok(())
    }

    pub fn add_snake(&mut self, head: Cell) -> Result<String, String> {
        self.check_snakes_can_come_and_go()?;
        let number = self.snapshot.snakes.len();
        if number == MAX_SNAKES {
            return Err(format!("A run has at most {MAX_SNAKES} snakes."));
        }
        let Some((body, facing)) = self.room_for_snake(head) else {
            return Err(format!("There is no room for a snake at {head}."));
        };

        if self.mode.coiled_snakes().is_some() {
            self.mode.start.coiled = Some(number as u32 + 1);
        } else {
            let mut starts = self.mode.bodies();
            starts.push(body.clone());
            self.mode.start.snakes = Some(starts);
        }
        self.mode.play.bots += 1;

        // It takes the first snake's components, since a twist may expect some on every head.
        let mut components = self.snapshot.snakes[0].components.clone();
        replace(&mut components, &Score(0));
        self.snapshot.snakes.push(Snake {
            head: Head::new(number, number, facing),
            body,
            lumps: Vec::new(),
            components,
        });
        Ok(format!("Added {} at {head}", snake_name(number)))
    }

    /// Finds a straight body behind this head, with a free cell ahead of it.
    fn room_for_snake(&self, head: Cell) -> Option<(Vec<Cell>, Direction)> {
        for facing in Direction::ALL {
            let body: Vec<Cell> = (0..NEW_SNAKE_LENGTH)
                .map(|steps| head.shifted(facing, -steps))
                .collect();
            let has_way_ahead = self.is_free(head.shifted(facing, 1));
            if has_way_ahead && body.iter().all(|&cell| self.is_free(cell)) {
                return Some((body, facing));
            }
        }
        None
    }

    pub fn delete_snake(&mut self, number: usize) -> Result<String, String> {
        self.check_snakes_can_come_and_go()?;
        self.living_snake(number)?;
        if self.snapshot.snakes.len() == 1 {
            return Err("A run needs at least one snake.".into());
        }

        let mut starts = self.mode.bodies();
        starts.remove(number);
        self.mode.play.bots = bots_without(&self.mode, &[number]);
        if self.mode.coiled_snakes().is_some() {
            self.mode.start.coiled = Some(starts.len() as u32);
        } else {
            self.mode.start.snakes = Some(starts);
        }

        self.snapshot.snakes.remove(number);
        for (new_number, snake) in self.snapshot.snakes.iter_mut().enumerate() {
            snake.head.player = new_number;
            snake.head.snake = new_number;
        }
        Ok(format!("Deleted {}", snake_name(number)))
    }
}

/// The value of `play.bots` once these players are gone. At least one snake stays a person's.
pub(super) fn bots_without(mode: &Mode, gone: &[usize]) -> u32 {
    let mut players: u32 = 0;
    let mut bots = 0;
    for player in 0..mode.players() {
        if gone.contains(&player) {
            continue;
        }
        players += 1;
        if mode.gives_to_bot(player) {
            bots += 1;
        }
    }
    players.saturating_sub(1).min(bots)
}
