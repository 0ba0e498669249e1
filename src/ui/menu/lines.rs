//! Puts a menu's items on lines, and finds the way from one to the next.

use std::{mem::discriminant, ops::Range};

use super::{Item, ItemKind, cycle};

/// How the open menu's items are split into lines.
#[derive(Default)]
pub(super) struct Lines {
    /// The indices of the items on each line, from the top.
    pub ranges: Vec<Range<usize>>,
    /// The column that up and down aim for. A shorter line on the way does not change it.
    column: usize,
}

impl ItemKind {
    /// How many items of this kind fit on one line.
    pub(in crate::ui) fn per_line(&self, is_wide: bool) -> usize {
        match self {
            Self::Row | Self::Stepper { .. } | Self::Entry(_) | Self::Hero(_) => 1,
            Self::Button(_) => 4,
            Self::Tile(_) => 2,
            Self::Icon(_) | Self::Key(_) => 6,
            Self::Day(_) => 7,
            Self::Stop(_) => usize::MAX,
            Self::Card { .. } | Self::Switch(_) if is_wide => 5,
            Self::Card { .. } | Self::Switch(_) | Self::Pill => 3,
        }
    }
}

/// Whether two neighbours are of one kind and under one heading.
fn may_share_line(first: &Item, second: &Item) -> bool {
    discriminant(&first.kind) == discriminant(&second.kind) && first.group == second.group
}

impl Lines {
    /// Splits the items into lines, each with as many alike as fit.
    pub fn arrange(&mut self, items: &[Item], is_wide: bool) {
        self.ranges.clear();
        let mut start = 0;
        for alike in items.chunk_by(may_share_line) {
            let mut per_line = alike[0].kind.per_line(is_wide);
            // Buttons fill their lines, so those are made equally long.
            if matches!(alike[0].kind, ItemKind::Button(_)) {
                per_line = alike.len().div_ceil(alike.len().div_ceil(per_line));
            }
            for line in alike.chunks(per_line) {
                self.ranges.push(start..start + line.len());
                start += line.len();
            }
        }
    }

    fn line_of(&self, index: usize) -> usize {
        self.ranges
            .iter()
            .position(|line| line.contains(&index))
            .unwrap_or(0)
    }

    /// Makes this item's column the one that up and down aim for.
    pub fn aim_at(&mut self, index: usize) {
        self.column = match self.ranges.get(self.line_of(index)) {
            Some(line) => index.min(line.end - 1) - line.start,
            None => 0,
        };
    }

    /// The index of the item that is a line up or down from this one.
    ///
    /// Past the end comes the top of the next column, so that one key reaches every item.
    pub fn step(&mut self, index: usize, by: i32, may_wrap: bool) -> Option<usize> {
        let columns = self.ranges.iter().map(Range::len).max()?;
        let from = self.line_of(index);
        let to = cycle(from, by, self.ranges.len());

        let wraps = if by > 0 { to <= from } else { to >= from };
        if wraps {
            if !may_wrap {
                return None;
            }
            self.column = cycle(self.column, by, columns);
        }
        let line = &self.ranges[to];
        Some(line.start + self.column.min(line.len() - 1))
    }
}
