//! Says why an edited position makes no sense.
//!
//! Some modes allow what others do not: a warped body has a gap, and a snake may lie across itself.
//! So an edit is refused only for a flaw that the position did not have before.

use bevy_platform::collections::{HashMap, HashSet};

use super::{Position, snake_name};
use crate::{
    game::{
        Score, Solid,
        snapshot::{Piece, Snake, find},
        steering::is_forbidden,
    },
    grid::{Cell, Direction},
    mode::{MapTile, Mode, Terrain},
};

/// The most segments that a snake may have waiting to grow or to lose, which is the largest board.
const MOST_GROWTH: u32 = 65_536;
/// The most presses that an edit may put in a snake's queue.
const MOST_QUEUED: usize = 16;

pub(super) const TOO_SHORT: &str = "A snake is at least 2 cells long.";

/// Something that is out of place.
#[derive(PartialEq, Eq, Hash)]
struct Flaw {
    /// What is out of place, such as "the food".
    subject: String,
    /// What is wrong with it, such as "lie on a wall".
    problem: &'static str,
    cell: Cell,
}

impl Position {
    /// Checks that this position, which an edit has made out of `before`, can be played on.
    ///
    /// The error is a sentence that says why not.
    pub fn check_edit_of(&self, before: &Self) -> Result<(), String> {
        let snakes = &self.snapshot.snakes;
        if snakes.len() != self.mode.snake_count() {
            return Err("A run must have as many snakes as its mode.".into());
        }
        for (number, snake) in snakes.iter().enumerate() {
            check_snake(snake, number, &self.mode)?;
        }

        let Some(flaw) = first_new_flaw(before.flaws(), self.flaws()) else {
            return Ok(());
        };
        let mut sentence = format!("{} would {} at {}.", flaw.subject, flaw.problem, flaw.cell);
        sentence[..1].make_ascii_uppercase();
        Err(sentence)
    }

    /// Checks that an edit of single fields has left alone those that only ticks may change, and
    /// has kept every number within [`LARGEST_NUMBER`](Self::LARGEST_NUMBER).
    pub fn check_progress_of(&self, before: &Self) -> Result<(), String> {
        if self.snapshot.run != before.snapshot.run {
            return Err("`Run` follows from the ticks. Use the timeline to change it.".into());
        }
        for (old, new) in before.snapshot.snakes.iter().zip(&self.snapshot.snakes) {
            if old.head.death != new.head.death {
                return Err("Only a tick can kill a snake. Go back to bring one to life.".into());
            }
            if new.component::<Score>().is_none() {
                return Err("Every head has a `Score`.".into());
            }
        }
        self.check_numbers_of(before)
    }

    fn flaws(&self) -> Vec<Flaw> {
        let mut survey = Survey {
            terrain: self.mode.terrain(),
            out_of_play: self.mode.out_of_play(),
            snake_cells: HashSet::new(),
            piece_cells: HashSet::new(),
            flaws: Vec::new(),
        };
        for snake in &self.snapshot.snakes {
            if snake.head.is_alive() {
                survey.look_at_cells_of(snake);
                survey.look_at_shape_of(snake, &self.mode);
            }
        }
        for piece in self.snapshot.pieces.iter() {
            survey.look_at_piece(piece);
        }
        survey.flaws
    }
}

/// Checks what holds for every snake in every mode.
fn check_snake(snake: &Snake, number: usize, mode: &Mode) -> Result<(), String> {
    let head = &snake.head;
    let is_wild = number >= mode.snake_count() - mode.wild_snakes();
    let player = if is_wild {
        number
    } else {
        number % mode.players()
    };
    if head.snake != number || head.player != player || head.is_wild != is_wild {
        return Err("A snake's number and its player cannot change.".into());
    }
    if snake.body.len() < 2 {
        return Err(TOO_SHORT.into());
    }
    if head.growth.unsigned_abs() > MOST_GROWTH {
        return Err(format!("A snake grows by at most {MOST_GROWTH} segments."));
    }
    if head.queue.len() > MOST_QUEUED {
        return Err(format!("A snake queues at most {MOST_QUEUED} presses."));
    }
    Ok(())
}

/// Finds a flaw of a sort that has become more common. One that has only moved does not count.
fn first_new_flaw(before: Vec<Flaw>, after: Vec<Flaw>) -> Option<Flaw> {
    let mut increase: HashMap<(String, &str), i32> = HashMap::new();
    for (flaws, change) in [(&before, -1), (&after, 1)] {
        for flaw in flaws {
            let sort = (flaw.subject.clone(), flaw.problem);
            *increase.entry(sort).or_default() += change;
        }
    }

    let known: HashSet<Flaw> = before.into_iter().collect();
    let mut candidates = Vec::new();
    for flaw in after {
        if increase[&(flaw.subject.clone(), flaw.problem)] > 0 {
            candidates.push(flaw);
        }
    }
    // One on a cell that had none is the one that the edit has caused.
    candidates
        .into_iter()
        .min_by_key(|flaw| known.contains(flaw))
}

/// Goes over a position once, and collects its flaws.
struct Survey {
    terrain: Terrain,
    out_of_play: Vec<bool>,
    snake_cells: HashSet<Cell>,
    piece_cells: HashSet<Cell>,
    flaws: Vec<Flaw>,
}

impl Survey {
    fn note(&mut self, subject: String, problem: &'static str, cell: Cell) {
        self.flaws.push(Flaw {
            subject,
            problem,
            cell,
        });
    }

    /// What is wrong with the ground on this cell, if nothing can lie there.
    fn bad_ground(&self, cell: Cell) -> Option<&'static str> {
        match self.terrain.tile(cell) {
            None => Some("be off the board"),
            Some(MapTile::Wall) => Some("lie on a wall"),
            Some(MapTile::Portal(_)) => Some("lie on a portal"),
            Some(_) => None,
        }
    }

    fn look_at_cells_of(&mut self, snake: &Snake) {
        let name = snake_name(snake.head.snake);
        for &cell in &snake.body {
            let is_taken = !self.snake_cells.insert(cell);
            let index = self.terrain.grid.index(cell);
            if let Some(problem) = self.bad_ground(cell) {
                self.note(name.clone(), problem, cell);
            } else if is_taken {
                self.note(name.clone(), "lie on a snake", cell);
            } else if index.is_some_and(|index| self.out_of_play[index]) {
                self.note(name.clone(), "be shut off from the start", cell);
            }
        }
    }

    fn look_at_shape_of(&mut self, snake: &Snake, mode: &Mode) {
        let name = snake_name(snake.head.snake);
        for &[ahead, behind] in snake.body.array_windows() {
            if self.direction(behind, ahead).is_none() {
                self.note(name.clone(), "be cut in two", ahead);
            }
        }

        let [head, neck, ..] = snake.body[..] else {
            return;
        };
        let Some(last_move) = self.direction(neck, head) else {
            return;
        };
        if snake.head.facing != last_move {
            self.note(name.clone(), "face another way than its neck does", head);
        }
        if is_forbidden(snake.head.heading, last_move, mode) {
            self.note(name, "turn into its own neck", neck);
        }
    }

    fn look_at_piece(&mut self, piece: &Piece) {
        let Some(cell) = piece.cell else {
            return;
        };
        let takes_up_cell = piece.food.is_some() || find::<Solid>(&piece.components).is_some();
        let is_taken = !self.piece_cells.insert(cell);

        let name = || format!("the {}", piece.name());
        if let Some(problem) = self.bad_ground(cell) {
            self.note(name(), problem, cell);
        } else if takes_up_cell && self.snake_cells.contains(&cell) {
            self.note(name(), "share a cell with a snake", cell);
        } else if is_taken {
            self.note("two things".into(), "share a cell", cell);
        }
    }

    /// The direction of the one step from a cell to the other, which may go through a portal.
    fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let Terrain { grid, portals, .. } = &self.terrain;
        grid.index(from)?;
        Direction::ALL
            .into_iter()
            .find(|&direction| grid.step_through(portals, from, direction) == to)
    }
}

impl Piece {
    /// What to call it in a sentence, such as "food" or "mine".
    pub(super) fn name(&self) -> &'static str {
        match self.thing() {
            Some(thing) => thing.kind(),
            None if self.food.is_some() => "food",
            None => "entity",
        }
    }
}
