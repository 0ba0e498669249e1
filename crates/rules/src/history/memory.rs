//! Keeps a history within [`MEMORY_LIMIT`], by giving up what is missed least.

use super::{Branch, History, RunEvent};
use crate::replay::TimedPress;

/// The most bytes that a history keeps. Only what it needs for the very position that the game is
/// at can exceed this: one keyframe, and the run's own presses.
pub const MEMORY_LIMIT: usize = 64 << 20;

/// A branch with more checkpoints than this drops every other one.
const MOST_CHECKPOINTS: usize = 256;
/// Checkpoints are not thinned below this many to save memory, since going to a tick would be slow.
const FEWEST_CHECKPOINTS: usize = 8;

impl History {
    /// An estimate of the memory that it takes, which counts what branches share once for each.
    pub fn bytes(&self) -> usize {
        self.branches.iter().map(Branch::bytes).sum()
    }

    /// First thins out checkpoints, which loses nothing. Then drops the oldest other branches, and
    /// at last the oldest ticks of the game's own.
    pub(super) fn keep_to_memory_limit(&mut self) {
        if self.branch().checkpoints() > MOST_CHECKPOINTS {
            self.branch_mut().thin_checkpoints();
        }
        while self.bytes() > MEMORY_LIMIT {
            let has_saved = self.thin_densest_branch()
                || self.drop_oldest_other_branch()
                || self.forget_oldest_ticks();
            if !has_saved {
                return;
            }
        }
    }

    fn thin_densest_branch(&mut self) -> bool {
        let branches = self.branches.iter_mut();
        match branches.max_by_key(|branch| branch.checkpoints()) {
            Some(branch) if branch.checkpoints() > FEWEST_CHECKPOINTS => {
                branch.thin_checkpoints();
                true
            }
            _ => false,
        }
    }

    /// A replay's own branch stays, since the viewer goes on seeking in it.
    fn drop_oldest_other_branch(&mut self) -> bool {
        let is_spare = |branch: &Branch| branch.number != self.here.branch && !branch.is_replay;
        let Some(index) = self.branches.iter().position(is_spare) else {
            return false;
        };
        self.branches.remove(index);
        true
    }

    fn forget_oldest_ticks(&mut self) -> bool {
        let now = self.here.tick;
        let branch = self.branch_mut();
        let can_forget = branch.keyframes.len() > 1 && branch.keyframes[1].position.tick() <= now;
        if !can_forget {
            return false;
        }
        branch.keyframes.remove(0);
        let first_tick = branch.first_tick();
        branch.events.retain(|event| event.tick >= first_tick);
        branch.events.shrink_to_fit();
        true
    }
}

impl Branch {
    fn bytes(&self) -> usize {
        let keyframes: usize = self.keyframes.iter().map(|keyframe| keyframe.bytes).sum();
        let presses = self.presses.capacity() * size_of::<TimedPress>();
        let events = self.events.capacity() * size_of::<RunEvent>();
        keyframes + presses + events
    }

    /// How many keyframes could be dropped with nothing lost.
    fn checkpoints(&self) -> usize {
        let later = self.keyframes[1..].iter();
        later.filter(|keyframe| keyframe.edit.is_none()).count()
    }

    fn thin_checkpoints(&mut self) {
        self.spacing = self.spacing.saturating_mul(2);
        let spacing = self.spacing;
        let first_tick = self.first_tick();
        self.keyframes.retain(|keyframe| {
            let tick = keyframe.position.tick();
            keyframe.edit.is_some() || tick == first_tick || tick.is_multiple_of(spacing)
        });
    }
}
