//! Crashy Bird in a snapshot, in JSON and as text.

use serde::Serialize;

use super::{Bird, Pillar};
use crate::{
    game::{Outcome, Score, Snapshot},
    grid::Cell,
};

/// The bird and its pillars, nearest first.
#[derive(Serialize)]
pub(in crate::game) struct Flight {
    bird: [i32; 2],
    pub score: u32,
    pillars: Vec<PillarLine>,
}

#[derive(Serialize)]
struct PillarLine {
    x: i32,
    gap: i32,
}

impl Snapshot {
    /// The bird's cell, in a run of Crashy Bird.
    pub fn bird(&self) -> Option<Cell> {
        self.find::<Bird>().next().map(|(cell, _)| cell)
    }
}

impl Flight {
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let (bird, (_, score)) = snapshot.bird().zip(snapshot.find::<Score>().next())?;
        let gaps = snapshot.find::<Pillar>().map(|(gap, _)| PillarLine {
            x: gap.x,
            gap: gap.y,
        });
        let mut pillars: Vec<_> = gaps.collect();
        pillars.sort_unstable_by_key(|pillar| pillar.x);
        Some(Self {
            bird: [bird.x, bird.y],
            score: score.0,
            pillars,
        })
    }

    /// The characters that it puts on a board of text.
    pub fn marks(&self, height: i32, outcome: Outcome) -> impl Iterator<Item = (Cell, char)> {
        let gaps = self
            .pillars
            .iter()
            .map(|pillar| Cell::new(pillar.x, pillar.gap));
        let bird = Cell::new(self.bird[0], self.bird[1]);
        gaps.flat_map(move |gap| Pillar::cells(gap, height))
            .map(|cell| (cell, '#'))
            .chain([(bird, if outcome == Outcome::Lost { 'X' } else { '@' })])
    }
}
