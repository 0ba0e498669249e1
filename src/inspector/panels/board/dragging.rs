//! A drag on the board, from the press to the edit that letting go makes.

use coil_rules::game::{BoardEdit, Cell};

use crate::inspector::selection::Selection;

pub(in crate::inspector::panels) enum Drag {
    /// A head leads its body along the pointer's way. The path begins on the head's own cell.
    Head { snake: usize, path: Vec<Cell> },
    /// Any other segment takes the whole snake along.
    Body { snake: usize, from: Cell, to: Cell },
    /// Food, a thing or a wall.
    Piece { from: Cell, to: Cell },
}

impl Drag {
    /// Takes hold of what is on a cell.
    pub(super) fn of(occupant: Selection, cell: Cell) -> Self {
        match occupant {
            Selection::Segment { snake, place: 0 } => Self::Head {
                snake,
                path: vec![cell],
            },
            Selection::Segment { snake, .. } => Self::Body {
                snake,
                from: cell,
                to: cell,
            },
            _ => Self::Piece {
                from: cell,
                to: cell,
            },
        }
    }

    pub(super) fn move_to(&mut self, cell: Cell) {
        match self {
            Self::Head { path, .. } => extend_path(path, cell),
            Self::Body { to, .. } | Self::Piece { to, .. } => *to = cell,
        }
    }

    /// Returns `None` if the pointer is back where it began.
    pub(super) fn into_edit(self) -> Option<BoardEdit> {
        match self {
            Self::Head { snake, path } if path.len() > 1 => {
                Some(BoardEdit::LeadSnake(snake, path[1..].to_vec()))
            }
            Self::Body { snake, from, to } if from != to => {
                Some(BoardEdit::ShiftSnake(snake, from, to))
            }
            Self::Piece { from, to } if from != to => Some(BoardEdit::Move { from, to }),
            _ => None,
        }
    }
}

/// Adds a cell for each step to the goal, since a quick pointer skips some. A step back along the
/// path takes one off instead.
fn extend_path(path: &mut Vec<Cell>, goal: Cell) {
    while let Some(&end) = path.last()
        && end != goal
    {
        let across = goal.x - end.x;
        let down = goal.y - end.y;
        let next = if across.abs() >= down.abs() {
            Cell::new(end.x + across.signum(), end.y)
        } else {
            Cell::new(end.x, end.y + down.signum())
        };

        let steps_back = path.len() > 1 && path[path.len() - 2] == next;
        if steps_back {
            path.pop();
        } else {
            path.push(next);
        }
    }
}
