//! Things that can be added to the board. Only a twist knows which components its things need, so
//! a new one is a copy of one that the rules have made.

use std::sync::Arc;

use crate::game::{
    Attached, Expires, Harmful, Linked, Portal,
    snapshot::{Piece, Snapshot, find, saved::replace},
};

/// A copy of a thing, from which more can be made.
#[derive(Clone, Debug)]
pub struct Sample {
    piece: Piece,
    /// The tick in which it was copied.
    tick: u32,
}

impl Sample {
    /// The thing's kind, such as `"mine"`.
    pub fn kind(&self) -> &'static str {
        self.piece.name()
    }

    /// The thing as it would be at another tick, with as long left to live as it had.
    pub(super) fn piece_at_tick(&self, tick: u32) -> Piece {
        let moved = |then: u32| tick.saturating_add(then.saturating_sub(self.tick));
        let mut piece = self.piece.clone();
        if let Some(food) = &mut piece.food {
            food.expires = food.expires.map(moved);
        }
        if let Some(expires) = find::<Expires>(&self.piece.components) {
            let until = moved(expires.until);
            replace(Arc::make_mut(&mut piece.components), &Expires { until });
        }
        piece
    }
}

impl Snapshot {
    /// Adds a sample of each kind of thing on this board that the list does not have yet.
    pub fn collect_samples(&self, samples: &mut Vec<Sample>) {
        for piece in self.pieces.iter() {
            let is_known = samples.iter().any(|sample| sample.kind() == piece.name());
            if stands_alone(piece) && !is_known {
                samples.push(Sample {
                    piece: piece.clone(),
                    tick: self.run.tick,
                });
            }
        }
    }
}

/// Whether a piece is a thing that needs no food under it and no partner, and is not going off.
fn stands_alone(piece: &Piece) -> bool {
    let components = &piece.components;
    let is_tied = find::<Attached>(components).is_some()
        || find::<Linked>(components).is_some()
        || find::<Portal>(components).is_some();
    let is_going_off = find::<Harmful>(components).is_some();
    piece.thing().is_some() && !is_tied && !is_going_off
}
