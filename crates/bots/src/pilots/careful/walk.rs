//! Moves that the snake only imagines, with the body that they would leave behind it.

use bevy_platform::collections::HashMap;
use coil_rules::{grid::Direction, mode::Tail, pilot::Sight};

use crate::pilots::field::Field;

/// A way to go, and the cell that it leads to.
pub(super) type Move = (Direction, usize);

#[derive(Clone)]
pub(super) struct Walk<'a> {
    pub field: &'a Field,
    /// The cells that a rival could enter in the next tick.
    contested: &'a [usize],
    player: u8,
    /// For how many ticks the body covers a cell that the head enters, unless it eats.
    body_ticks: i64,
    /// Where the head is now, and then where it is after each move.
    heads: Vec<ImaginedHead>,
    /// The tick in which the walk enters each of its cells.
    entered_in: HashMap<usize, usize>,
}

#[derive(Clone, Copy)]
struct ImaginedHead {
    cell: usize,
    heading: Direction,
    meals: u32,
    /// The walk may cross cells that the body has left by then. This is the latest `clear_in` of them.
    latest_crossing: u32,
}

impl<'a> Walk<'a> {
    /// A walk of no moves.
    pub fn new(sight: &Sight, field: &'a Field, contested: &'a [usize]) -> Option<Self> {
        let me = sight.me();
        let cell = field.grid.index(me.head())?;
        let tail_is_solid = sight.mode().snake.tail == Tail::Solid;
        let lingering = i64::from(me.growth()) + i64::from(me.wake()) + i64::from(tail_is_solid);
        Some(Self {
            field,
            contested,
            player: me.player() as u8,
            body_ticks: me.length() as i64 + lingering,
            heads: vec![ImaginedHead {
                cell,
                heading: me.heading(),
                meals: 0,
                latest_crossing: 0,
            }],
            entered_in: HashMap::new(),
        })
    }

    fn head(&self) -> ImaginedHead {
        self.heads[self.ticks()]
    }

    /// The cell of the real head.
    pub(crate) fn first_cell(&self) -> usize {
        self.heads[0].cell
    }

    /// The cell at which the walk ends.
    pub fn cell(&self) -> usize {
        self.head().cell
    }

    pub fn heading(&self) -> Direction {
        self.head().heading
    }

    pub fn ticks(&self) -> usize {
        self.heads.len() - 1
    }

    pub fn moves(&self) -> Vec<Move> {
        self.heads[1..]
            .iter()
            .map(|head| (head.heading, head.cell))
            .collect()
    }

    /// Where the next move leads if it goes this way, whatever lies there.
    pub(crate) fn cell_towards(&self, way: Direction) -> Option<usize> {
        if way == self.heading().opposite() {
            return None;
        }
        let from = self.field.grid.cell(self.cell());
        let cell = self.field.enter(from, way, self.ticks() as u32 + 1)?;
        let risks_a_meeting = self.ticks() == 0 && self.contested.contains(&cell);
        if risks_a_meeting { None } else { Some(cell) }
    }

    /// For how many ticks the cell will have been clear if the next move enters it. Below zero, the
    /// head would come too early.
    pub(crate) fn ticks_to_spare(&self, cell: usize) -> i64 {
        let arrival = self.ticks() as i64 + 1;
        let clear_in = match self.entered_in.get(&cell) {
            Some(&tick) => tick as i64 + self.body_ticks,
            None => i64::from(self.field.clear_in[cell]),
        };
        // Each meal on the way holds the tail back by a tick.
        let delay = if clear_in > 0 { self.head().meals } else { 0 };
        arrival - clear_in - i64::from(delay)
    }

    /// Whether the snake's own trail leads from this cell to the end of the walk, so that a move
    /// to it closes a loop.
    pub(crate) fn is_on_trail(&self, cell: usize) -> bool {
        let is_ahead_of_crossing = self.field.clear_in[cell] > self.head().latest_crossing;
        self.entered_in.contains_key(&cell) || (self.is_under_body(cell) && is_ahead_of_crossing)
    }

    fn is_under_body(&self, cell: usize) -> bool {
        self.field.owner[cell] == Some(self.player)
    }

    pub fn push(&mut self, (heading, cell): Move) {
        let mut head = ImaginedHead {
            cell,
            heading,
            ..self.head()
        };
        head.meals += u32::from(self.field.food[cell]);
        if self.is_under_body(cell) {
            head.latest_crossing = head.latest_crossing.max(self.field.clear_in[cell]);
        }
        self.heads.push(head);
        self.entered_in.insert(cell, self.ticks());
    }

    /// Takes back the last move.
    pub fn pop(&mut self) {
        self.entered_in.remove(&self.cell());
        self.heads.pop();
    }

    /// This walk with more moves, unless the snake would crash in one of them.
    pub(crate) fn followed_by(&self, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let mut walk = self.clone();
        for (way, cell) in moves {
            if walk.cell_towards(way) != Some(cell) || walk.ticks_to_spare(cell) < 0 {
                return None;
            }
            walk.push((way, cell));
        }
        Some(walk)
    }
}
