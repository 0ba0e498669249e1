//! The picture's own copy of a snake's cells, which is kept up to date by reading only the new
//! ones.
//!
//! Each cell is a *bead*, and beads are numbered in the order that the head entered them. A place
//! along the snake is then one `f32`: 7.25 is a quarter of the way from bead 7 to bead 8.

use std::{collections::VecDeque, ops::Range};

use bevy::{platform::collections::HashSet, prelude::*};
use coil_rules::{
    game::{Board, Body},
    grid::Cell,
};

use crate::view::{quads::Quad, stride::Stride};

/// Numbers start again from 0 past this, before an `f32` gets too coarse for a smooth glide.
const RENUMBER_AT: u32 = 20_000;

/// What the shader gets in place of a direction, where a bead has no neighbour to join.
const NO_DIRECTION: f32 = 4.0;

// These are the flags of a bead, as `snake.wgsl` reads them.
const LUMP_BEHIND: u8 = 1;
const LUMP_HERE: u8 = 2;
const LUMP_AHEAD: u8 = 4;
/// A head may cross this cell, so the body is drawn thin there.
const THIN: u8 = 8;
/// This cell is next to a thin one.
const THICK: u8 = 16;

/// One cell of a snake's picture.
#[derive(Clone, Copy)]
pub(super) struct Bead {
    pub cell: Cell,
    /// Whether the rules have a meal here, on its way to the tail.
    pub lump: bool,
    /// Whether a lump is drawn here only for show, since the snake has grown by that meal already.
    pub swallowed: bool,
}

impl Bead {
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            lump: false,
            swallowed: false,
        }
    }

    fn bulges(&self) -> bool {
        self.lump || self.swallowed
    }
}

/// A snake's beads, from the tail to the head.
#[derive(Component, Default)]
pub(super) struct Ribbon {
    beads: VecDeque<Bead>,
    /// The number of the bead at the tail.
    first: u32,
    last_read: Option<BodyCounters>,
}

/// The places along a [`Ribbon`] between which a snake is drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Ends {
    pub tail: f32,
    pub head: f32,
}

/// The counters of a [`Body`], which say how it has changed since it was last read.
#[derive(Clone, Copy)]
struct BodyCounters {
    steps: u32,
    revision: u32,
}

impl Ribbon {
    /// The numbers of all its beads.
    pub fn numbers(&self) -> Range<u32> {
        self.first..self.first + self.beads.len() as u32
    }

    /// The number of the bead at the head, as a place along the ribbon.
    pub fn head_number(&self) -> f32 {
        self.numbers().end as f32 - 1.0
    }

    /// Whether the body has changed other than by moving on.
    pub fn is_outdated(&self, body: &Body) -> bool {
        self.last_read
            .is_some_and(|read| read.revision != body.revision)
    }

    /// The number and the cell of each bead, from the head to the tail.
    pub fn cells_from_head(&self) -> impl Iterator<Item = (u32, Cell)> {
        let cells = self.beads.iter().rev().map(|bead| bead.cell);
        self.numbers().rev().zip(cells)
    }

    /// Catches up with a body, and returns the number of the first bead that has changed, if any
    /// has.
    pub fn follow(
        &mut self,
        body: &Body,
        stride: Stride,
        from_head: impl Iterator<Item = Bead>,
    ) -> Option<u32> {
        let first_changed = match self.steps_since_read(body) {
            Some(0) => None,
            Some(steps) if steps < body.length() && self.first < RENUMBER_AT => {
                // The old head's bead changes too, since it gets a neighbour.
                let old_head = self.numbers().end.saturating_sub(1);
                self.add_at_head(from_head.take(steps));
                Some(old_head)
            }
            _ => {
                self.rebuild(stride, from_head);
                Some(0)
            }
        };
        self.last_read = Some(BodyCounters {
            steps: body.steps,
            revision: body.revision,
        });

        self.trim_tail(body, stride);
        first_changed
    }

    /// How many cells the head has entered since the body was read, if nothing else has happened.
    fn steps_since_read(&self, body: &Body) -> Option<usize> {
        let read = self.last_read?;
        if read.revision != body.revision {
            return None;
        }
        Some(body.steps.wrapping_sub(read.steps) as usize)
    }

    fn add_at_head(&mut self, newest_first: impl Iterator<Item = Bead>) {
        // Each goes in before the newer ones, so that the head ends up last.
        let old_length = self.beads.len();
        for bead in newest_first {
            self.beads.insert(old_length, bead);
        }
    }

    /// Reads every cell again. A swallowed meal stays on its cell.
    fn rebuild(&mut self, stride: Stride, from_head: impl Iterator<Item = Bead>) {
        let swallowed: HashSet<Cell> = self
            .beads
            .iter()
            .filter(|bead| bead.swallowed)
            .map(|bead| bead.cell)
            .collect();

        self.beads.clear();
        self.first = 0;
        let left_by_tail = stride.vacated.map(Bead::new);
        for mut bead in from_head.chain(left_by_tail) {
            bead.swallowed = swallowed.contains(&bead.cell);
            self.beads.push_front(bead);
        }
    }

    /// Drops the beads that the tail has passed.
    fn trim_tail(&mut self, body: &Body, stride: Stride) {
        let mut length = body.length();
        if stride.vacated.is_some() {
            // The cell that the tail has just left stays until the picture has glided out of it.
            length += 1;
        }
        while self.beads.len() > length {
            self.beads.pop_front();
            self.first += 1;
        }
    }

    /// Shows a meal as a lump on the head's cell.
    pub fn swallow(&mut self) {
        if let Some(head) = self.beads.back_mut() {
            head.swallowed = true;
        }
    }

    /// The places of the tail and the head, `glide` of the way through the latest move.
    ///
    /// A head that has crashed stops short of what it hit, however long ago that was.
    pub fn ends(&self, stride: Stride, glide: f32, has_crashed: bool, board: &Board) -> Ends {
        let mut tail = self.first as f32;
        if let Some(left) = stride.vacated {
            // A tail that has jumped, as through a portal, leaves nothing behind.
            let next = self.beads.get(1);
            let has_jumped = next.is_some_and(|next| board.direction(left, next.cell).is_none());
            tail += if has_jumped { 1.0 } else { glide };
        }

        let mut head = self.head_number();
        if stride.moved || has_crashed {
            head -= 1.0 - glide;
        }
        Ends { tail, head }
    }

    /// A quad for each bead that has one of these numbers and lies on the board.
    pub fn quads(&self, wanted: Range<u32>, board: &Board) -> impl Iterator<Item = Quad> {
        let held = self.numbers();
        let numbers = held.start.max(wanted.start)..held.end.min(wanted.end);
        numbers.filter_map(|number| self.quad(number, board))
    }

    /// The quad of one bead. The shader gets its number, the ways to its neighbours and its flags.
    fn quad(&self, number: u32, board: &Board) -> Option<Quad> {
        // A head that has crashed into the edge is off the board, and has no quad.
        let bead = self.bead(number)?;
        let is_on_board = board.grid().index(bead.cell).is_some();
        if !is_on_board {
            return None;
        }

        let behind = self.bead(number.wrapping_sub(1));
        let ahead = self.bead(number + 1);
        let data = [
            number as f32,
            direction_code(bead, behind, board),
            direction_code(bead, ahead, board),
            f32::from(flags(behind, bead, ahead, board)),
        ];
        Some(Quad {
            colour: data,
            ..Quad::square(bead.cell.centre(), 1.0)
        })
    }

    fn bead(&self, number: u32) -> Option<&Bead> {
        self.beads.get(number.wrapping_sub(self.first) as usize)
    }
}

/// The way from a bead to its neighbour, as the number that the shader knows it by.
fn direction_code(bead: &Bead, neighbour: Option<&Bead>, board: &Board) -> f32 {
    if let Some(neighbour) = neighbour
        && let Some(direction) = board.direction(bead.cell, neighbour.cell)
    {
        f32::from(direction as u8)
    } else {
        NO_DIRECTION
    }
}

/// The bits that tell the shader where the body bulges around a bead, and where it is thin.
fn flags(behind: Option<&Bead>, bead: &Bead, ahead: Option<&Bead>, board: &Board) -> u8 {
    let mut flags = 0;
    if behind.is_some_and(Bead::bulges) {
        flags |= LUMP_BEHIND;
    }
    if bead.bulges() {
        flags |= LUMP_HERE;
    }
    if ahead.is_some_and(Bead::bulges) {
        flags |= LUMP_AHEAD;
    }

    let is_thin = |bead: &Bead| board.is_crossable(bead.cell);
    if is_thin(bead) {
        flags |= THIN;
    } else if board.has_crossable_cells()
        || behind.is_some_and(is_thin)
        || ahead.is_some_and(is_thin)
    {
        flags |= THICK;
    }
    flags
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::{
        game::{Head, SeededRng, Sim},
        grid::Direction,
        mode::Mode,
    };

    #[test]
    fn following_only_the_new_cells_keeps_the_whole_body() {
        let rules =
            "board.edge = 'wrap'\nfood.count = 9\nsnake = { bite = 'cross', reverse = 'swap' }";
        let mut sim = Sim::new(Mode::parse("test", rules).unwrap(), 1);
        let mut bodies = sim.world_mut().query::<&Body>();
        let mut ribbon = Ribbon::default();
        let mut rng = SeededRng::new(1, 1);

        for _ in 0..2000 {
            sim.press(0, Direction::ALL[rng.below(4)]);
            // A frame may hold no tick or several.
            for _ in 0..rng.below(5) {
                sim.tick();
            }
            let mut cells = sim.snapshot().snakes()[0].body().to_vec();
            let body = bodies.single(sim.world()).unwrap();
            let stride = Stride::of(body, None, sim.run());
            ribbon.follow(body, stride, cells.iter().copied().map(Bead::new));

            if let Some(left) = body.vacated {
                cells.push(left);
            }
            let drawn: Vec<_> = ribbon.beads.iter().rev().map(|bead| bead.cell).collect();
            assert_eq!(drawn, cells);
            let ends = ribbon.ends(stride, 1.0, false, sim.world().resource());
            assert_eq!(ends.head - ends.tail, body.length() as f32 - 1.0);
        }
    }

    #[test]
    fn a_tail_glides_out_of_a_neighbouring_cell_but_not_across_a_jump() {
        let mut sim = Sim::new(Mode::default(), 1);
        let mut bodies = sim.world_mut().query::<&Body>();
        let mut heads = sim.world_mut().query::<&mut Head>();
        let mut head = heads.single_mut(sim.world_mut()).unwrap();
        head.move_to(Cell::new(9, 1));

        let mut tails = Vec::new();
        for _ in 0..4 {
            sim.tick();
            let cells = sim.snapshot().snakes()[0].body().to_vec();
            let body = bodies.single(sim.world()).unwrap();
            let mut ribbon = Ribbon::default();
            let stride = Stride::of(body, None, sim.run());
            ribbon.follow(body, stride, cells.into_iter().map(Bead::new));
            tails.push(
                ribbon
                    .ends(stride, 0.25, false, sim.world().resource())
                    .tail,
            );
        }
        assert_eq!(tails, [0.25, 0.25, 1.0, 0.25]);
    }
}
