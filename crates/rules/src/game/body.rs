//! Reads and changes the list of segments in a [`Body`], whichever way round it is stored.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::{Board, Body, Head, components::new_segment};
use crate::mode::Mode;

impl Body {
    /// An empty body to take this one's place. It keeps the count of revisions.
    pub(super) fn emptied(&self) -> Self {
        Self {
            revision: self.revision,
            ..default()
        }
    }

    /// The snake's length, head included.
    pub fn length(&self) -> usize {
        self.segments.len() + 1
    }

    /// The entities of the segments, from the neck to the tail.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Entity> {
        let count = self.segments.len();
        (0..count).map(move |place| {
            if self.is_reversed {
                self.segments[count - 1 - place]
            } else {
                self.segments[place]
            }
        })
    }

    /// The entities of the whole snake, from `head` to the tail.
    pub fn with_head(&self, head: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(head).chain(self.iter())
    }

    /// How many more segments the mode's `snake.max_length` allows, beyond those on their way.
    pub(super) fn room_to_grow(&self, head: &Head, mode: &Mode) -> i32 {
        let full_length = (self.length() as u32 + self.lumps).saturating_add_signed(head.growth);
        let max_length = mode.snake.max_length.unwrap_or(u32::MAX);
        let room = max_length.saturating_sub(full_length);
        room.try_into().unwrap_or(i32::MAX)
    }

    pub(super) fn neck(&self) -> Option<Entity> {
        self.iter().next()
    }

    pub(super) fn tail(&self) -> Option<Entity> {
        self.iter().next_back()
    }

    pub(super) fn pop_tail(&mut self) -> Option<Entity> {
        if self.is_reversed {
            self.segments.pop_front()
        } else {
            self.segments.pop_back()
        }
    }

    pub(super) fn push_tail(&mut self, segment: Entity) {
        if self.is_reversed {
            self.segments.push_front(segment);
        } else {
            self.segments.push_back(segment);
        }
    }

    pub(super) fn push_neck(&mut self, segment: Entity) {
        if self.is_reversed {
            self.segments.push_back(segment);
        } else {
            self.segments.push_front(segment);
        }
    }

    /// Reverses the order of all segments but the tail, whose entity stays last.
    pub(super) fn reverse(&mut self) {
        let Some(tail) = self.pop_tail() else {
            return;
        };
        self.is_reversed = !self.is_reversed;
        self.push_tail(tail);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Grows the snake at once, by a new tail on the cell that the old one has just moved out of.
    /// It does nothing if the tail has not moved.
    pub(super) fn regrow_tail(&mut self, head: &Head, board: &mut Board, commands: &mut Commands) {
        let Some(cell) = self.vacated.take() else {
            return;
        };
        board.add_segment(cell, head.snake);
        self.push_tail(commands.spawn(new_segment(cell)).id());
    }
}
