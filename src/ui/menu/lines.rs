//! Puts a menu's items on lines, and finds the way from one to the next.

use std::{mem::discriminant, ops::Range};

use super::{Item, ItemKind, cycle};

#[derive(Default)]
pub(super) struct Lines {
    /// The places of the items on each, from the top.
    pub places: Vec<Range<usize>>,
    /// Where up and down aim for. A shorter line on the way does not change it.
    column: usize,
}

impl ItemKind {
    pub(super) fn per_line(&self, is_wide: bool) -> usize {
        match self {
            Self::Row | Self::Stepper { .. } | Self::Hero(_) => 1,
            Self::Tile(_) => 2,
            Self::Icon(_) | Self::Key => 6,
            Self::Stop(_) => usize::MAX,
            Self::Card { .. } | Self::Switch(_) if is_wide => 5,
            Self::Card { .. } | Self::Switch(_) | Self::Pill => 3,
        }
    }
}

impl Lines {
    pub fn arrange(&mut self, items: &[Item], is_wide: bool) {
        let are_alike = |a: &Item, b: &Item| {
            discriminant(&a.kind) == discriminant(&b.kind) && a.group == b.group
        };
        self.places.clear();
        let mut start = 0;
        for alike in items.chunk_by(are_alike) {
            for line in alike.chunks(alike[0].kind.per_line(is_wide)) {
                self.places.push(start..start + line.len());
                start += line.len();
            }
        }
    }

    fn line_of(&self, place: usize) -> usize {
        self.places
            .iter()
            .position(|line| line.contains(&place))
            .unwrap_or(0)
    }

    pub fn aim_at(&mut self, place: usize) {
        self.column = self
            .places
            .get(self.line_of(place))
            .map_or(0, |line| place.min(line.end - 1) - line.start);
    }

    /// The place a line up or down. Past the end comes the next column, so one key reaches every item.
    pub fn step(&mut self, place: usize, by: i32, may_wrap: bool) -> Option<usize> {
        let columns = self.places.iter().map(Range::len).max()?;
        let from = self.line_of(place);
        let to = cycle(from, by, self.places.len());
        if (to > from) != (by > 0) || to == from {
            self.column = may_wrap.then(|| cycle(self.column, by, columns))?;
        }
        let line = &self.places[to];
        Some(line.start + self.column.min(line.len() - 1))
    }
}
