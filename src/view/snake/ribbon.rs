//! A snake's cells as a few meshes, of which a tick rewrites only the newest.

use std::{collections::VecDeque, ops::Range};

use bevy::{platform::collections::HashSet, prelude::*};
use coil_rules::{
    game::{Board, Body},
    grid::Cell,
};

use crate::view::quads::Quad;

pub(super) const BEADS_PER_CHUNK: u32 = 256;
/// Numbers start again from 0 past this, before an `f32` gets too coarse for a smooth glide.
const RENUMBER_AT: u32 = 20_000;
const NO_WAY: f32 = 4.0;
/// Bits beside those of the lumps, for a cell that a head may cross, and for one between two such.
const THIN: u8 = 8;
const THICK: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Bead {
    pub cell: Cell,
    lump: bool,
    /// A lump that is only in the picture, since the snake has grown by it already.
    swallowed: bool,
}

impl Bead {
    pub fn new(cell: Cell, lump: bool) -> Self {
        Self {
            cell,
            lump,
            swallowed: false,
        }
    }
}

/// The cells from tail to head, numbered in the order that the head entered them.
#[derive(Default)]
pub(super) struct Ribbon {
    beads: VecDeque<Bead>,
    first: u32,
    /// The body's strides and revision when it was last read.
    seen: Option<(u32, u32)>,
}

impl Ribbon {
    pub fn numbers(&self) -> Range<u32> {
        self.first..self.first + self.beads.len() as u32
    }

    /// Whether the body has changed other than by moving on.
    pub fn is_outdated(&self, body: &Body) -> bool {
        self.seen
            .is_some_and(|(_, revision)| revision != body.revision)
    }

    /// Each with its number.
    pub fn cells_from_head(&self) -> impl Iterator<Item = (u32, Cell)> {
        self.numbers()
            .rev()
            .zip(self.beads.iter().rev().map(|bead| bead.cell))
    }

    /// Catches up with a body, given head first. Gives the number from which beads have changed.
    pub fn follow(&mut self, body: &Body, from_head: impl Iterator<Item = Bead>) -> Option<u32> {
        let (strides, revision) = (body.strides, body.revision);
        let before = self.seen.replace((strides, revision));
        let new = before
            .filter(|before| before.1 == revision)
            .map(|before| strides.wrapping_sub(before.0) as usize);
        // The cell that the tail has left stays until the picture has glided out of it.
        let wanted = body.length() + usize::from(body.left.is_some());
        let changed = match new {
            Some(0) => None,
            Some(new) if new < body.length() && self.first < RENUMBER_AT => {
                let old_head = self.numbers().end.saturating_sub(1);
                let kept = self.beads.len();
                from_head
                    .take(new)
                    .for_each(|bead| self.beads.insert(kept, bead));
                Some(old_head)
            }
            _ => {
                let swallowed: HashSet<_> = self
                    .beads
                    .iter()
                    .filter(|bead| bead.swallowed)
                    .map(|bead| bead.cell)
                    .collect();
                let beads = from_head.chain(body.left.map(|cell| Bead::new(cell, false)));
                self.beads = beads
                    .map(|bead| Bead {
                        swallowed: swallowed.contains(&bead.cell),
                        ..bead
                    })
                    .collect();
                self.beads.make_contiguous().reverse();
                self.first = 0;
                Some(0)
            }
        };
        while self.beads.len() > wanted {
            self.beads.pop_front();
            self.first += 1;
        }
        changed
    }

    pub fn swallow(&mut self) {
        if let Some(head) = self.beads.back_mut() {
            head.swallowed = true;
        }
    }

    /// The numbers of the tail and the head, part of the way through the latest tick's move.
    /// A dead head stops short of what it hit, however long ago that was.
    pub fn ends(&self, body: &Body, glide: f32, is_dead: bool, board: &Board) -> Vec2 {
        let Range { start, end } = self.numbers();
        let tail = match (body.left, self.beads.get(1)) {
            (None, _) => start as f32,
            // A tail that has jumped leaves nothing behind.
            (Some(left), Some(tail)) if board.direction(left, tail.cell).is_none() => {
                start as f32 + 1.0
            }
            (Some(_), _) => start as f32 + glide,
        };
        Vec2::new(
            tail,
            end as f32
                - 1.0
                - if body.moved || is_dead {
                    1.0 - glide
                } else {
                    0.0
                },
        )
    }

    pub fn quads(&self, chunk: u32, board: &Board) -> impl Iterator<Item = Quad> {
        let bead = |number: u32| self.beads.get(number.wrapping_sub(self.first) as usize);
        let Range { start, end } = self.numbers();
        let numbers = start.max(chunk * BEADS_PER_CHUNK)..end.min((chunk + 1) * BEADS_PER_CHUNK);
        numbers.filter_map(move |number| {
            let own = bead(number).filter(|own| board.grid().index(own.cell).is_some())?;
            let (behind, ahead) = (bead(number.wrapping_sub(1)), bead(number + 1));
            let way = |other: Option<&Bead>| {
                other
                    .and_then(|other| board.direction(own.cell, other.cell))
                    .map_or(NO_WAY, |way| f32::from(way as u8))
            };
            let lumps: u8 = [behind, Some(own), ahead]
                .iter()
                .zip(0..)
                .map(|(bead, bit)| {
                    u8::from(bead.is_some_and(|bead| bead.lump || bead.swallowed)) << bit
                })
                .sum();
            let is_thin =
                |bead: Option<&Bead>| bead.is_some_and(|bead| board.is_crossable(bead.cell));
            let beading = if is_thin(Some(own)) {
                THIN
            } else {
                THICK * u8::from(is_thin(behind) || is_thin(ahead))
            };
            Some(Quad::around(
                own.cell.centre(),
                [
                    number as f32,
                    way(behind),
                    way(ahead),
                    (lumps + beading).into(),
                ],
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::{
        game::{Sim, Stream},
        grid::Direction,
        mode::Mode,
    };

    #[test]
    fn following_only_the_new_cells_keeps_the_whole_body() {
        let rules =
            "board.edge = 'wrap'\nfood.count = 9\nsnake = { bite = 'cross', reverse = 'swap' }";
        let mut sim = Sim::new(Mode::parse("test", rules).unwrap(), 1);
        let (mut ribbon, mut rng) = (Ribbon::default(), Stream::new(1, 1));
        for _ in 0..2000 {
            sim.press(0, Direction::ALL[rng.below(4)]);
            // A frame may hold no tick or several.
            (0..rng.below(5)).for_each(|_| sim.tick());
            let cells = sim.snapshot().snakes()[0].body().to_vec();
            let body = sim
                .world_mut()
                .query::<&Body>()
                .single(sim.world())
                .unwrap();
            ribbon.follow(body, cells.iter().map(|&cell| Bead::new(cell, false)));

            let drawn: Vec<_> = ribbon.beads.iter().rev().map(|bead| bead.cell).collect();
            assert_eq!(drawn, [cells, Vec::from_iter(body.left)].concat());
            let ends = ribbon.ends(body, 1.0, false, sim.world().resource());
            assert_eq!(ends.y - ends.x, body.length() as f32 - 1.0);
        }
    }

    #[test]
    fn a_tail_glides_out_of_a_neighbouring_cell_but_not_across_a_jump() {
        let mut sim = Sim::new(Mode::default(), 1);
        let mut heads = sim.world_mut().query::<&mut coil_rules::game::Head>();
        heads
            .single_mut(sim.world_mut())
            .unwrap()
            .move_to(Cell::new(9, 1));
        let tails = [(); 4].map(|()| {
            sim.tick();
            let (mut ribbon, snapshot) = (Ribbon::default(), sim.snapshot());
            let body = sim
                .world_mut()
                .query::<&Body>()
                .single(sim.world())
                .unwrap();
            ribbon.follow(
                body,
                snapshot.snakes()[0]
                    .body()
                    .iter()
                    .map(|&cell| Bead::new(cell, false)),
            );
            ribbon.ends(body, 0.25, false, sim.world().resource()).x
        });
        assert_eq!(tails, [0.25, 0.25, 1.0, 0.25]);
    }
}
