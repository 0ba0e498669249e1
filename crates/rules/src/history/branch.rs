//! A [`Branch`] is one way that a run has gone: its presses, its edits and what happened.

use super::{Edit, EditId, Happening, RunEvent};
use crate::{
    game::{Departure, Position},
    replay::TimedPress,
};

/// The ticks from one checkpoint to the next, until memory runs short.
const FIRST_SPACING: u32 = 64;

/// A place in a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The branch's number.
    pub branch: u32,
    /// The tick. The place is after that tick, and after any edits that followed it.
    pub tick: u32,
}

/// One way that a run has gone. It has its own copy of the past that it shares with another.
#[derive(Clone)]
pub struct Branch {
    pub(super) number: u32,
    pub(super) forked_from: Option<Bookmark>,
    pub(super) last_tick: u32,
    /// Whether it is a replay that was loaded whole, to which nothing is added.
    pub(super) is_replay: bool,
    /// The positions from which it can be played on, oldest first. There is always at least one.
    pub(super) keyframes: Vec<Keyframe>,
    /// The ticks from one checkpoint to the next.
    pub(super) spacing: u32,
    /// Every press that counted since the run began. `Run::presses` is an index into this.
    pub(super) presses: Vec<TimedPress>,
    pub(super) departures: Vec<Departure>,
    pub(super) events: Vec<RunEvent>,
}

/// A stored position. It is either the result of an edit, or a *checkpoint* that only saves time.
#[derive(Clone)]
pub(super) struct Keyframe {
    pub position: Position,
    pub is_replayable: bool,
    pub edit: Option<EditId>,
    /// Whether its edit has changed snakes, food or things.
    sets_up: bool,
    /// The memory that it takes.
    pub bytes: usize,
}

impl Keyframe {
    pub fn new(position: Position, is_replayable: bool, edit: Option<EditId>) -> Self {
        let map = position.mode.board.map.as_deref().unwrap_or_default();
        let bytes = position.snapshot.bytes() + size_of_val(&*position.mode) + map.len();
        Self {
            position,
            is_replayable,
            edit,
            sets_up: false,
            bytes,
        }
    }

    fn presses_made(&self) -> usize {
        self.position.snapshot.run().presses as usize
    }
}

/// The presses of a list that were made between this tick and the next.
pub(super) fn presses_at(presses: &[TimedPress], tick: u32) -> &[TimedPress] {
    let first = presses.partition_point(|timed| timed.tick < tick);
    let count = presses[first..].partition_point(|timed| timed.tick == tick);
    &presses[first..first + count]
}

impl Branch {
    pub(super) fn opening(number: u32, position: Position) -> Self {
        Self {
            number,
            forked_from: None,
            last_tick: position.tick(),
            is_replay: false,
            keyframes: vec![Keyframe::new(position, true, None)],
            spacing: FIRST_SPACING,
            presses: Vec::new(),
            departures: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Its number, which counts from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Where it parted from another branch. One that began with a restart has no such place.
    pub fn forked_from(&self) -> Option<Bookmark> {
        self.forked_from
    }

    /// Whether it is the replay that the history was made of.
    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// The earliest tick that it remembers, which is 0 unless memory has run short.
    pub fn first_tick(&self) -> u32 {
        self.keyframes[0].position.tick()
    }

    /// The latest tick that has been played on it.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// Every press that counted.
    pub fn presses(&self) -> &[TimedPress] {
        &self.presses
    }

    /// All that has happened, in order.
    pub fn events(&self) -> &[RunEvent] {
        &self.events
    }

    /// All that happened in one tick.
    pub fn events_at(&self, tick: u32) -> &[RunEvent] {
        let first = self.events.partition_point(|event| event.tick < tick);
        let count = self.events[first..].partition_point(|event| event.tick == tick);
        &self.events[first..first + count]
    }

    /// The position just after the latest edit that was made up to this tick, if any was.
    pub fn latest_edited_position(&self, tick: u32) -> Option<&Position> {
        Some(&self.latest_edited_keyframe(tick)?.position)
    }

    pub(super) fn latest_set_up(&self, tick: u32) -> Option<&Position> {
        let mut keyframes = self.keyframes[..self.keyframes_up_to(tick)].iter();
        Some(&keyframes.rfind(|keyframe| keyframe.sets_up)?.position)
    }

    pub(super) fn latest_edit_at(&self, tick: u32) -> Option<EditId> {
        self.latest_edited_keyframe(tick)?.edit
    }

    fn latest_edited_keyframe(&self, tick: u32) -> Option<&Keyframe> {
        let mut keyframes = self.keyframes[..self.keyframes_up_to(tick)].iter();
        keyframes.rfind(|keyframe| keyframe.edit.is_some())
    }

    pub(super) fn start(&self) -> Bookmark {
        Bookmark {
            branch: self.number,
            tick: self.first_tick(),
        }
    }

    /// How many keyframes are from this tick or an earlier one. The first always counts.
    fn keyframes_up_to(&self, tick: u32) -> usize {
        let keyframes = &self.keyframes;
        let count = keyframes.partition_point(|keyframe| keyframe.position.tick() <= tick);
        count.max(1)
    }

    /// The keyframe from which this tick is reached.
    pub(super) fn keyframe_at(&self, tick: u32) -> &Keyframe {
        &self.keyframes[self.keyframes_up_to(tick) - 1]
    }

    pub(super) fn is_checkpoint_due(&self) -> bool {
        self.last_tick.is_multiple_of(self.spacing)
    }

    pub(super) fn tick_of_edit(&self, id: EditId) -> Option<u32> {
        let index = self.index_of_edit(id)?;
        Some(self.keyframes[index].position.tick())
    }

    /// The first keyframe is passed over, since what came before it has been forgotten.
    fn index_of_edit(&self, id: EditId) -> Option<usize> {
        (1..self.keyframes.len()).find(|&index| self.keyframes[index].edit == Some(id))
    }

    /// Whether making these presses after this tick leads to the branch's next position.
    pub(super) fn goes_on_with(&self, presses: &[TimedPress], tick: u32) -> bool {
        if tick >= self.last_tick {
            return false;
        }
        let next = self.keyframe_at(tick + 1);
        let is_next_edited = next.edit.is_some() && next.position.tick() == tick + 1;
        !is_next_edited && presses_at(&self.presses, tick) == presses
    }

    /// Makes a branch that is the same as this one up to a tick, and ends there.
    pub(super) fn fork(&self, tick: u32, number: u32) -> Self {
        let earlier_presses = self.presses.partition_point(|timed| timed.tick < tick);
        // An edit at that tick may have been made with presses already waiting.
        let presses = earlier_presses.max(self.keyframe_at(tick).presses_made());
        let events = self.events.partition_point(|event| event.tick <= tick);
        let mut departures = self.departures.clone();
        departures.retain(|departure| departure.tick < tick);
        Self {
            number,
            forked_from: Some(Bookmark {
                branch: self.number,
                tick,
            }),
            last_tick: tick,
            is_replay: false,
            keyframes: self.keyframes[..self.keyframes_up_to(tick)].to_vec(),
            spacing: self.spacing,
            presses: self.presses.iter().take(presses).copied().collect(),
            departures,
            events: self.events[..events].to_vec(),
        }
    }

    /// Adds an edit at the end. `waiting` are the presses that have been made since the last tick.
    pub(super) fn add_edit(
        &mut self,
        id: EditId,
        edit: Edit,
        sets_up: bool,
        waiting: &[TimedPress],
    ) {
        let tick = edit.position.tick();
        let earlier_presses = self.presses.partition_point(|timed| timed.tick < tick);
        self.presses.truncate(earlier_presses);
        self.presses.extend(waiting);

        self.last_tick = tick;
        self.events.push(RunEvent {
            tick,
            happening: Happening::Edit(id, edit.label.into()),
        });
        self.keyframes.push(Keyframe {
            sets_up,
            ..Keyframe::new(edit.position, edit.is_replayable, Some(id))
        });
    }

    /// Drops an edit at the branch's last tick, and those that came after it.
    pub(super) fn drop_edits_from(&mut self, id: EditId) {
        let Some(index) = self.index_of_edit(id) else {
            return;
        };
        self.keyframes.truncate(index);

        let mut events = self.events.iter();
        let is_that_edit =
            |event: &RunEvent| matches!(event.happening, Happening::Edit(own, _) if own == id);
        if let Some(first_dropped) = events.rposition(is_that_edit) {
            self.events.truncate(first_dropped);
        }

        let tick = self.last_tick;
        let earlier_presses = self.presses.partition_point(|timed| timed.tick < tick);
        let presses = earlier_presses.max(self.keyframe_at(tick).presses_made());
        self.presses.truncate(presses);
    }
}
