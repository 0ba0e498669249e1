//! Moves that the snake only imagines, with the body that they would leave behind it.

use bevy_platform::collections::HashMap;
use coil_rules::{grid::Direction, mode::Tail, pilot::Sight};

use crate::pilots::field::{Field, Move};

/// Imagined moves that start from the real head. The *trail* of a walk is the snake's real body,
/// followed by the cells of these moves.
#[derive(Clone)]
pub(super) struct Walk<'a> {
    pub field: &'a Field,
    /// The cells that a rival could enter in the next tick.
    contested: &'a [usize],
    player: u16,
    /// For how many ticks the body covers a cell that the head enters, unless it eats.
    body_ticks: i64,
    /// Where the head is now, and then where it is after each move.
    heads: Vec<ImaginedHead>,
    /// The tick in which the walk enters each of its cells.
    entered_in: HashMap<usize, usize>,
}

/// The head at one tick of a walk.
#[derive(Clone, Copy)]
struct ImaginedHead {
    cell: usize,
    heading: Direction,
    /// How many meals the walk has had so far.
    meals: u32,
    /// A walk may cross cells of the real body once those are clear. This is the highest `clear_in`
    /// of the cells that it has crossed so far.
    latest_crossing: u32,
}

impl<'a> Walk<'a> {
    /// A walk of no moves.
    pub fn new(sight: &Sight, field: &'a Field, contested: &'a [usize]) -> Option<Self> {
        let me = sight.me();
        let cell = field.grid.index(me.head())?;
        let mut body_ticks = me.length() as i64 + i64::from(me.growth()) + i64::from(me.wake());
        if sight.mode().snake.tail == Tail::Solid {
            body_ticks += 1;
        }
        Some(Self {
            field,
            contested,
            player: me.player() as u16,
            body_ticks,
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
    pub fn first_cell(&self) -> usize {
        self.heads[0].cell
    }

    /// The cell at which the walk ends.
    pub fn cell(&self) -> usize {
        self.head().cell
    }

    /// The way of the last move.
    pub fn heading(&self) -> Direction {
        self.head().heading
    }

    /// How many moves the walk has.
    pub fn ticks(&self) -> usize {
        self.heads.len() - 1
    }

    pub fn moves(&self) -> Vec<Move> {
        self.heads[1..]
            .iter()
            .map(|head| Move {
                way: head.heading,
                cell: head.cell,
            })
            .collect()
    }

    /// Where the next move leads if it goes this way, whatever body lies there. It is `None` for a
    /// move that is impossible, and for a first move that could meet a rival's head.
    pub fn cell_towards(&self, way: Direction) -> Option<usize> {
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
    pub fn ticks_to_spare(&self, cell: usize) -> i64 {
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
    pub fn is_on_trail(&self, cell: usize) -> bool {
        let is_ahead_of_crossing = self.field.clear_in[cell] > self.head().latest_crossing;
        self.entered_in.contains_key(&cell) || (self.is_under_body(cell) && is_ahead_of_crossing)
    }

    fn is_under_body(&self, cell: usize) -> bool {
        self.field.owner[cell] == Some(self.player)
    }

    /// Adds a move, without checking it.
    pub fn push(&mut self, Move { way, cell }: Move) {
        let mut head = ImaginedHead {
            cell,
            heading: way,
            ..self.head()
        };
        if self.field.food[cell] {
            head.meals += 1;
        }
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
    pub fn followed_by(&self, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let mut walk = self.clone();
        for next in moves {
            let is_possible = walk.cell_towards(next.way) == Some(next.cell);
            if !is_possible || walk.ticks_to_spare(next.cell) < 0 {
                return None;
            }
            walk.push(next);
        }
        Some(walk)
    }
}
