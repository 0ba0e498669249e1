//! Remembers a run so that the inspector can go to any tick of it, with its edits and branches.
//!
//! A run is a mode, a seed and its presses, so the history need not watch the game tick. It has a
//! [`Sim`] of its own, in which it plays the recorded presses whenever it is asked to catch up. To
//! go to a tick, it restores the latest keyframe before that tick, and plays on from there.

mod branch;
mod deaths;
mod events;
mod memory;
mod replayer;

use bevy_ecs::prelude::*;

pub use self::{
    branch::{Bookmark, Branch},
    events::{EventKind, Happening, RunEvent},
    memory::MEMORY_LIMIT,
};
use self::{
    branch::{Keyframe, presses_at},
    replayer::Replayer,
};
use crate::{
    game::{Departure, Position, Run, Sim, Snapshot},
    mode::Mode,
    replay::{Recording, Replay, TimedPress},
};

/// The past of one run, and where in it the game is.
#[derive(Resource)]
pub struct History {
    /// The branches, oldest first. There is always at least one.
    branches: Vec<Branch>,
    /// Where the game is, as far as the history has caught up with it.
    here: Bookmark,
    replayer: Replayer,
    /// How many branches and edits have been made, from which each gets its number.
    branches_made: u32,
    edits_made: u32,
}

/// A change that something other than a tick has made.
#[derive(Clone)]
pub struct Edit {
    /// A few words for it.
    pub label: String,
    /// The position after it.
    pub position: Position,
    /// Whether the run's presses alone still lead to that position, under its rules.
    pub is_replayable: bool,
}

/// Names one [`Edit`] of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditId(u32);

impl History {
    /// Starts the history of a run, at its opening position.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let sim = Sim::new(mode, seed);
        let first = Branch::opening(1, Position::of(sim.world()));
        Self {
            here: first.start(),
            branches: vec![first],
            replayer: Replayer::new(sim),
            branches_made: 1,
            edits_made: 0,
        }
    }

    /// Plays a whole replay through. It becomes the first branch, which nothing ever changes.
    pub fn of_replay(replay: &Replay) -> Self {
        let mut history = Self::new(replay.mode.clone(), replay.seed);
        history.play_along(&replay.presses, &replay.departures, replay.last_tick);
        if replay.finished {
            history.end_by_hand();
        }
        history.branches[0].is_replay = true;
        history
    }

    /// Begins a branch from the opening of another mode or seed. The old branches stay.
    pub fn start_over(&mut self, opening: Position) {
        self.branches_made += 1;
        let branch = Branch::opening(self.branches_made, opening);
        self.here = branch.start();
        self.branches.push(branch);
        self.keep_to_memory_limit();
    }

    /// Drops a branch, unless the game is on it.
    pub fn drop_branch(&mut self, number: u32) {
        if number != self.here.branch {
            self.branches.retain(|branch| branch.number != number);
        }
    }

    /// Where the game is.
    pub fn here(&self) -> Bookmark {
        self.here
    }

    /// Every branch, oldest first.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// The branch that the game is on.
    pub fn branch(&self) -> &Branch {
        &self.branches[self.index_of_branch()]
    }

    fn branch_mut(&mut self) -> &mut Branch {
        let index = self.index_of_branch();
        &mut self.branches[index]
    }

    fn index_of_branch(&self) -> usize {
        self.branches
            .iter()
            .position(|branch| branch.number == self.here.branch)
            .expect("the branch that the game is on is never dropped")
    }

    /// Notes that the game is at this tick of its branch, having got there by other means.
    pub fn move_along_branch(&mut self, tick: u32) {
        let branch = self.branch();
        self.here.tick = tick.clamp(branch.first_tick(), branch.last_tick);
    }

    /// Catches up with the ticks that a world has played since the last call.
    pub fn follow(&mut self, world: &World) {
        let run = world.resource::<Run>();
        let presses = &world.resource::<Recording>().presses;
        self.play_along(presses, &run.departures, run.tick());
        self.notice_outside_change(world);
    }

    /// Goes along with these presses up to a tick. It stays on the branch for as long as they are
    /// the branch's own, and makes a new one at the first tick that differs.
    fn play_along(&mut self, presses: &[TimedPress], departures: &[Departure], until: u32) {
        while self.here.tick < until {
            let tick = self.here.tick;
            let made = presses_at(presses, tick);
            if self.branch().goes_on_with(made, tick) {
                self.here.tick += 1;
                continue;
            }
            let index = self.branch_that_ends_here();
            if !self
                .replayer
                .extend(&mut self.branches[index], made, departures)
            {
                return;
            }
            self.here.tick += 1;
            if self.branches[index].is_checkpoint_due() {
                self.add_checkpoint(index);
            }
        }
    }

    /// Returns the index of a branch that can be added to at this tick. If the game's branch goes
    /// on from here, that is a new one.
    fn branch_that_ends_here(&mut self) -> usize {
        let branch = self.branch();
        if self.here.tick < branch.last_tick || branch.is_replay {
            let fork = branch.fork(self.here.tick, self.branches_made + 1);
            self.branches_made += 1;
            self.here.branch = fork.number;
            self.branches.push(fork);
            self.keep_to_memory_limit();
        }
        self.index_of_branch()
    }

    fn add_checkpoint(&mut self, index: usize) {
        let branch = &mut self.branches[index];
        let position = self.replayer.position_at(branch, branch.last_tick);
        let is_replayable = branch.keyframe_at(branch.last_tick).is_replayable;
        branch
            .keyframes
            .push(Keyframe::new(position, is_replayable, None));
        self.keep_to_memory_limit();
    }

    /// Ends the run where it is, as a player may do between two ticks.
    fn end_by_hand(&mut self) {
        let index = self.index_of_branch();
        if let Some(position) = self.replayer.ended(&self.branches[index], self.here.tick) {
            let edit = Edit {
                label: "The player ended the run".into(),
                position,
                is_replayable: true,
            };
            self.add_edit(edit, &[]);
        }
    }

    /// Records a change that no tick and no edit explains, such as one by another plugin. Without
    /// this, going back and forth would lose it.
    fn notice_outside_change(&mut self, world: &World) {
        let index = self.index_of_branch();
        let own_world = self
            .replayer
            .world_at(&self.branches[index], self.here.tick);
        let own_run = own_world.resource::<Run>();
        let run = world.resource::<Run>();

        let has_ended = own_run.is_playing() && !run.is_playing();
        // Presses that wait for the next tick make the two differ, until that tick is played.
        let has_waiting_presses = own_run.presses != run.presses && own_run.tick() == run.tick();
        let is_same = own_world.resource::<Mode>() == world.resource::<Mode>()
            && Snapshot::without_pieces(own_world) == Snapshot::without_pieces(world);
        if is_same || (has_waiting_presses && !has_ended) {
            return;
        }

        let label = if has_ended {
            "The player ended the run"
        } else {
            "Something outside the rules changed the run"
        };
        let edit = Edit {
            label: label.into(),
            position: Position::of(world),
            is_replayable: has_ended && self.is_replayable(),
        };
        self.add_edit(edit, &world.resource::<Recording>().presses);
    }

    /// Goes to a tick of a branch, or as near as that branch reaches. Returns the position there,
    /// or `None` if the branch has been forgotten.
    pub fn go_to(&mut self, place: Bookmark) -> Option<Position> {
        let mut branches = self.branches.iter();
        let branch = branches.find(|branch| branch.number == place.branch)?;
        let tick = place.tick.clamp(branch.first_tick(), branch.last_tick);
        let position = self.replayer.position_at(branch, tick);
        self.here = Bookmark {
            branch: branch.number,
            tick: position.tick(),
        };
        Some(position)
    }

    /// Whether the presses alone lead to where the game is, so that the run has a replay.
    pub fn is_replayable(&self) -> bool {
        self.branch().keyframe_at(self.here.tick).is_replayable
    }

    /// Whether any edit is part of how the game got to where it is.
    pub fn has_edits_in_force(&self) -> bool {
        self.branch().latest_edit_at(self.here.tick).is_some()
    }

    /// The position after the latest edit that has changed snakes, food or things, if one is in
    /// force. A change of the rules or of the map's walls does not count.
    pub fn set_up_by_hand(&self) -> Option<&Position> {
        self.branch().latest_set_up(self.here.tick)
    }

    /// Records an edit of the position that the game is at, on a new branch if this one goes on.
    ///
    /// `presses` are the run's recorded ones, of which some may be waiting for the next tick.
    pub fn add_edit(&mut self, edit: Edit, presses: &[TimedPress]) -> EditId {
        self.edits_made += 1;
        let id = EditId(self.edits_made);
        let index = self.branch_that_ends_here();
        self.append_edit(index, id, edit, presses);
        id
    }

    fn append_edit(&mut self, index: usize, id: EditId, edit: Edit, presses: &[TimedPress]) {
        let branch = &mut self.branches[index];
        let before = self.replayer.position_at(branch, branch.last_tick);
        let sets_up = !edit.position.has_same_board_as(&before);

        self.here.tick = edit.position.tick();
        branch.add_edit(id, edit, sets_up, presses_at(presses, self.here.tick));
        self.replayer.forget_place();
        self.keep_to_memory_limit();
    }

    /// Puts another edit in the place of the latest one, as each move of a slider does. Returns
    /// false, and does nothing, if anything has come after that one.
    pub fn replace_edit(&mut self, id: EditId, edit: Edit, presses: &[TimedPress]) -> bool {
        let now = self.here.tick;
        let branch = self.branch_mut();
        let is_latest = branch.last_tick == now
            && branch.tick_of_edit(id) == Some(now)
            && branch.latest_edit_at(now) == Some(id);
        if !is_latest {
            return false;
        }
        branch.drop_edits_from(id);
        self.replayer.forget_place();
        self.append_edit(self.index_of_branch(), id, edit, presses);
        true
    }

    /// The tick of an edit, if it is part of how the game got to where it is.
    pub fn tick_of_edit_in_force(&self, id: EditId) -> Option<u32> {
        let tick = self.branch().tick_of_edit(id)?;
        (tick <= self.here.tick).then_some(tick)
    }

    /// Goes to the moment just before an edit, and returns the position there. What was played
    /// after the edit stays as a branch. It returns `None` if the edit has been forgotten.
    pub fn take_back(&mut self, id: EditId) -> Option<Position> {
        let mut candidates = std::iter::once(self.branch()).chain(&self.branches);
        self.here = candidates.find_map(|branch| {
            Some(Bookmark {
                branch: branch.number,
                tick: branch.tick_of_edit(id)?,
            })
        })?;
        let index = self.branch_that_ends_here();
        self.branches[index].drop_edits_from(id);
        self.replayer.forget_place();
        self.drop_branch_if_needless(index);
        self.go_to(self.here)
    }

    /// Drops the game's branch if it is only the beginning of the one that it was forked from.
    fn drop_branch_if_needless(&mut self, index: usize) {
        let branch = &self.branches[index];
        let Some(fork) = branch.forked_from else {
            return;
        };
        let mut others = self.branches.iter();
        let Some(parent) = others.find(|other| other.number == fork.branch) else {
            return;
        };
        let has_nothing_new = branch.last_tick == fork.tick
            && parent.last_tick >= fork.tick
            && branch.latest_edit_at(fork.tick) == parent.latest_edit_at(fork.tick);
        if has_nothing_new {
            self.here = fork;
            self.branches.remove(index);
        }
    }
}
