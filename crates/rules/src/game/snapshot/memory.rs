//! What a snapshot costs in memory, and how the many that a search holds can cost less.

use std::sync::Arc;

use bevy_platform::collections::HashSet;

use super::{Saved, Snapshot};

/// The two counts in front of what an [`Arc`] holds.
const ARC_COUNTS: usize = 2 * size_of::<usize>();
/// The one node of a small `BTreeMap`, which has room for eleven entries.
const MAP_NODE: usize = 240;

impl Snapshot {
    /// Holds whatever food and things it has in common with the other only once.
    pub fn share_with(&mut self, other: &Self) {
        if self.pieces == other.pieces {
            self.pieces = other.pieces.clone();
            return;
        }
        let known: HashSet<_> = other.pieces.iter().map(|piece| &piece.components).collect();
        for piece in Arc::make_mut(&mut self.pieces) {
            if let Some(&same) = known.get(&piece.components) {
                piece.components = same.clone();
            }
        }
    }

    /// The memory that dropping a boxed snapshot would give back. What it shares does not count.
    pub fn unshared_bytes(&self) -> usize {
        let mut bytes = block(size_of::<Self>()) + list(&self.snakes) + list(&self.last_moves);
        for snake in &self.snakes {
            bytes += list(&snake.body) + list(&snake.lumps);
            bytes += list(&snake.components) + values(&snake.components);
        }
        bytes += list(&self.resources) + values(&self.resources);
        if !self.draws.is_empty() {
            bytes += block(MAP_NODE);
        }
        if is_shared(&self.pieces) {
            return bytes;
        }
        bytes += block(ARC_COUNTS + size_of_val(&*self.pieces));
        for piece in self.pieces.iter() {
            if !is_shared(&piece.components) {
                bytes += block(ARC_COUNTS + size_of_val(&*piece.components));
                bytes += values(&piece.components);
            }
        }
        bytes
    }
}

fn is_shared<T>(items: &Arc<[T]>) -> bool {
    Arc::strong_count(items) > 1
}

fn values(all: &[Saved]) -> usize {
    let mut bytes = 0;
    for saved in all {
        bytes += block(ARC_COUNTS + size_of_val(saved.value())) + block(saved.hashed_capacity());
    }
    bytes
}

fn list<T>(items: &Vec<T>) -> usize {
    block(items.capacity() * size_of::<T>())
}

/// What an allocator sets aside for so many bytes: it adds a header, and rounds up.
fn block(bytes: usize) -> usize {
    if bytes == 0 {
        return 0;
    }
    (bytes + size_of::<usize>()).next_multiple_of(16).max(32)
}
