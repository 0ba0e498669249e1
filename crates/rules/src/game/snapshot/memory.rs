//! Estimates the memory that a snapshot takes, and lets snapshots share it. The solver holds very
//! many, and has a limit to keep to.

use std::sync::Arc;

use bevy_platform::collections::HashSet;

use super::{Saved, Snapshot};

/// The bytes of the two reference counts in front of what an [`Arc`] holds.
const ARC_COUNTS: usize = 2 * size_of::<usize>();
/// The bytes of the one node of a small `BTreeMap`, which has room for eleven entries.
const MAP_NODE: usize = 240;

impl Snapshot {
    /// Drops its own copy of the food and things that the other has too, and points to the other's.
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

    /// The memory that a boxed snapshot takes, if it shares none.
    pub fn bytes(&self) -> usize {
        let mut bytes = self.bytes_without_pieces();
        bytes += allocation(ARC_COUNTS + size_of_val(&*self.pieces));
        for piece in self.pieces.iter() {
            if !piece.components.is_empty() {
                bytes += component_bytes(&piece.components);
            }
        }
        bytes
    }

    /// The memory that dropping a boxed snapshot would give back. What it shares does not count.
    pub fn unshared_bytes(&self) -> usize {
        let mut bytes = self.bytes_without_pieces();
        if is_shared(&self.pieces) {
            return bytes;
        }
        bytes += allocation(ARC_COUNTS + size_of_val(&*self.pieces));
        for piece in self.pieces.iter() {
            if !is_shared(&piece.components) {
                bytes += component_bytes(&piece.components);
            }
        }
        bytes
    }

    fn bytes_without_pieces(&self) -> usize {
        let mut bytes =
            allocation(size_of::<Self>()) + vec_bytes(&self.snakes) + vec_bytes(&self.last_moves);
        for snake in &self.snakes {
            bytes += vec_bytes(&snake.body) + vec_bytes(&snake.lumps);
            bytes += vec_bytes(&snake.components) + saved_bytes(&snake.components);
        }
        bytes += vec_bytes(&self.resources) + saved_bytes(&self.resources);
        if !self.draws.is_empty() {
            bytes += allocation(MAP_NODE);
        }
        bytes
    }
}

fn component_bytes(components: &[Saved]) -> usize {
    allocation(ARC_COUNTS + size_of_val(components)) + saved_bytes(components)
}

fn is_shared<T>(items: &Arc<[T]>) -> bool {
    Arc::strong_count(items) > 1
}

fn saved_bytes(all: &[Saved]) -> usize {
    let mut bytes = 0;
    for saved in all {
        bytes += allocation(ARC_COUNTS + size_of_val(saved.value()))
            + allocation(saved.hashed_capacity());
    }
    bytes
}

fn vec_bytes<T>(items: &Vec<T>) -> usize {
    allocation(items.capacity() * size_of::<T>())
}

/// The bytes that an allocator sets aside for a request. It adds a header, and rounds up.
fn allocation(bytes: usize) -> usize {
    if bytes == 0 {
        return 0;
    }
    (bytes + size_of::<usize>()).next_multiple_of(16).max(32)
}
