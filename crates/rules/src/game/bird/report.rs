//! Reads Crashy Bird out of a snapshot, for the JSON and the text that `coil sim` prints.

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
    /// Returns `None` for a snapshot of Snake.
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let bird = snapshot.bird()?;
        let (_, score) = snapshot.find::<Score>().next()?;
        let mut pillars = Vec::new();
        for (gap, _) in snapshot.find::<Pillar>() {
            pillars.push(PillarLine {
                x: gap.x,
                gap: gap.y,
            });
        }
        pillars.sort_by_cached_key(|pillar| pillar.x);
        Some(Self {
            bird: [bird.x, bird.y],
            score: score.0,
            pillars,
        })
    }

    /// The characters that the pillars and the bird put on a board of text.
    pub fn marks(&self, height: i32, outcome: Outcome) -> Vec<(Cell, char)> {
        let mut marks = Vec::new();
        for pillar in &self.pillars {
            for cell in Pillar::cells(Cell::new(pillar.x, pillar.gap), height) {
                marks.push((cell, '#'));
            }
        }
        let [x, y] = self.bird;
        let bird_mark = if outcome == Outcome::Lost { 'X' } else { '@' };
        marks.push((Cell::new(x, y), bird_mark));
        marks
    }
}
