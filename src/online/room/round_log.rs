//! A round as the devices have reported it: their inputs, who has left, and whether all agree.

use std::{collections::VecDeque, time::Duration};

use coil_relay::protocol::MemberId;
use coil_rules::{
    localization::Phrase,
    mode::{MAX_SNAKES, Mode},
    replay::PlayerName,
    twists::Twists,
};
use serde::{Deserialize, Serialize};

use super::{Input, Player, PlayerId, RoomClock, Strength, setup};
use crate::session::kinds::party::SEATS;

/// The time from the host's start to a round's first tick.
const COUNTDOWN: Duration = Duration::from_secs(2);
/// A device that reports no progress for this long counts as having left.
const TIMEOUT_MS: u64 = 2250;
/// A device that reports no progress for this long is named to the others.
const STALLING_MS: u64 = 800;
/// A limit on what a device may report. The longest round has fewer frames.
const MOST_FRAMES: usize = 100_000;

/// What a device has done since its last report.
#[derive(Serialize, Deserialize, Clone, Default, Debug)]
pub(in crate::online) struct Report {
    /// Its input for each frame that it has played.
    pub inputs: Vec<Input>,
    /// The world's hash after each tick of which it knows every input.
    pub hashes: Vec<u32>,
    /// How the round has ended, if the last of those ticks has ended it.
    pub ending: Option<Ending>,
}

/// How a round has ended on one device.
#[derive(Serialize, Deserialize, Clone, Copy, Debug)]
pub(in crate::online) struct Ending {
    pub winner: Option<usize>,
}

/// How a round has ended for the whole room.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// Every device that stayed has played it to the same end.
    Agreed {
        winner: Option<usize>,
        ticks: usize,
        /// The world's hash after the last tick.
        hash: u32,
    },
    /// Two devices have played it differently.
    Void,
    /// All of its devices have left.
    Abandoned,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
enum DeviceState {
    Playing,
    Finished,
    /// It has closed its connection, or has been removed.
    Left,
    /// It has been silent for too long.
    Stalled,
}

/// What one of a round's devices has reported so far.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(in crate::online) struct Device {
    pub member: MemberId,
    state: DeviceState,
    /// How many frames it has reported an input for.
    frames: usize,
    /// Those of its inputs that are not empty, in the order of their frames.
    inputs: Vec<FrameInput>,
    /// How many ticks it has reported a hash for.
    ticks: usize,
    /// When it last reported any progress, by the room's clock.
    heard_at: u64,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
struct FrameInput {
    frame: usize,
    input: Input,
}

impl Device {
    fn new(member: MemberId, heard_at: u64) -> Self {
        Self {
            member,
            state: DeviceState::Playing,
            frames: 0,
            inputs: Vec::new(),
            ticks: 0,
            heard_at,
        }
    }

    /// Whether it is out of the round, for whatever reason.
    pub fn has_left(&self) -> bool {
        matches!(self.state, DeviceState::Left | DeviceState::Stalled)
    }

    fn is_playing(&self) -> bool {
        self.state == DeviceState::Playing
    }

    /// Returns its input for a frame, or `None` if that has yet to come.
    ///
    /// A device that has left does so in the frame after its last report, and presses nothing
    /// later.
    pub fn input(&self, frame: usize) -> Option<Input> {
        if frame < self.frames {
            let found = self.inputs.binary_search_by_key(&frame, |own| own.frame);
            Some(found.map_or(Input::default(), |index| self.inputs[index].input))
        } else if !self.has_left() {
            None
        } else if frame == self.frames {
            Some(Input::LEFT)
        } else {
            Some(Input::default())
        }
    }

    fn add_inputs(&mut self, inputs: &[Input]) {
        for &input in inputs {
            if input != Input::default() {
                let frame = self.frames;
                self.inputs.push(FrameInput { frame, input });
            }
            self.frames += 1;
        }
    }
}

/// Tells a round from any other.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundId {
    /// Counts the room's rounds from 1.
    pub number: u32,
    /// The seed that the host has drawn for the round.
    pub seed: u64,
    /// A random number, by which the round is known in its match and in the records.
    pub key: u64,
}

/// All that the room knows of a round, which is enough to play it from its start.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct RoundLog {
    pub id: RoundId,
    /// The board with its twists, as the setup had it when the round started.
    rules: String,
    pub players: Vec<Player>,
    pub(in crate::online) devices: Vec<Device>,
    /// When the countdown ends, by the relay's clock.
    pub(in crate::online) begins_at: Duration,
    /// The hashes that some device has yet to report, and the latest one in any case.
    hashes: VecDeque<u32>,
    /// How many ticks came before the first of those hashes. All devices have agreed on them.
    compared_ticks: usize,
    /// The ending that was reported first. It becomes the verdict if the other devices report the
    /// same.
    first_ending: Option<Verdict>,
    /// How the round has ended. It is `None` while the round is under way.
    pub verdict: Option<Verdict>,
    /// Whether this copy came without its inputs, so that the round cannot be watched.
    pub is_abridged: bool,
}

impl RoundLog {
    pub(super) fn new(id: RoundId, rules: String, players: Vec<Player>, clock: RoomClock) -> Self {
        // The players of one device are neighbours in the list.
        let mut members: Vec<MemberId> = players.iter().filter_map(Player::member).collect();
        members.dedup();
        // Nobody is expected to report during the countdown.
        let heard_at = clock.now.saturating_add(COUNTDOWN.as_millis() as u64);
        let devices = members
            .into_iter()
            .map(|member| Device::new(member, heard_at))
            .collect();

        Self {
            id,
            rules,
            players,
            devices,
            begins_at: Duration::from_millis(clock.relay_time) + COUNTDOWN,
            hashes: VecDeque::new(),
            compared_ticks: 0,
            first_ending: None,
            verdict: None,
            is_abridged: false,
        }
    }

    /// Works out the mode and the seed that every device plays this round with.
    pub fn mode_and_seed(&self, twists: &Twists) -> Result<(Mode, u64), Phrase> {
        let board = setup::read_rules(&self.rules, twists)?;
        let mut mode = setup::online_rules(&board, self.players.len())?;

        // With each round every player moves on to the next starting place, as in a party.
        let shift = self.id.number.saturating_sub(1) as usize % mode.players();
        if let Some(snakes) = &mut mode.start.snakes {
            snakes.rotate_left(shift);
        }

        let seed = mode.own_seed().unwrap_or(self.id.seed);
        Ok((mode, seed))
    }

    /// Returns a member's index among the devices, or `None` if it came after the round had
    /// started.
    pub fn device_of(&self, member: MemberId) -> Option<usize> {
        self.devices
            .iter()
            .position(|device| device.member == member)
    }

    /// Whether a member has played in this round, and has dropped out of it.
    pub fn is_out(&self, member: MemberId) -> bool {
        self.device_of(member)
            .is_some_and(|device| self.devices[device].has_left())
    }

    /// Returns who steers a snake. A mode may have more snakes than the room has players, and each
    /// of those gets a bot with a name that no other has.
    pub fn player(&self, index: usize) -> Player {
        if let Some(player) = self.players.get(index) {
            return player.clone();
        }
        let index = index.min(MAX_SNAKES);
        let is_unused = |name: &PlayerName| self.players.iter().all(|other| other.name != *name);
        let mut names = (self.players.len() as u8..)
            .map(PlayerName::Bot)
            .filter(is_unused);
        Player {
            id: PlayerId::Bot {
                seat: SEATS + index,
                strength: Strength::Careful,
            },
            name: names
                .nth(index - self.players.len())
                .expect("there are more names than snakes"),
        }
    }

    /// Returns the names of the players of a mode that has this many.
    pub fn names(&self, players: usize) -> Vec<PlayerName> {
        (0..players).map(|index| self.player(index).name).collect()
    }

    /// Returns the people who have been dropped from the round, because their device went silent.
    pub fn stalled_players(&self) -> Vec<&Player> {
        self.people_at(|device| device.state == DeviceState::Stalled)
    }

    /// Returns the people who are still in the round, but whose device has been silent for a while.
    pub(super) fn stalling_players(&self, now: u64) -> Vec<&Player> {
        self.people_at(|device| {
            device.is_playing() && now.saturating_sub(device.heard_at) > STALLING_MS
        })
    }

    fn people_at(&self, is_wanted: impl Fn(&Device) -> bool) -> Vec<&Player> {
        let mut people = Vec::new();
        for device in self.devices.iter().filter(|device| is_wanted(device)) {
            let is_at_device = |player: &&Player| player.member() == Some(device.member);
            people.extend(self.players.iter().filter(is_at_device));
        }
        people
    }

    /// Drops the inputs, to make the log small enough to send.
    pub(super) fn abridge(&mut self) {
        for device in &mut self.devices {
            device.inputs.clear();
        }
        self.is_abridged = true;
    }

    /// Whether a log that another device has sent is within the bounds that any round keeps.
    pub(super) fn is_valid(&self) -> bool {
        let has_sane_counts =
            self.players.len() <= SEATS && (1..=self.players.len()).contains(&self.devices.len());
        let has_sane_devices = self
            .devices
            .iter()
            .all(|device| device.frames <= MOST_FRAMES && device.ticks <= MOST_FRAMES);
        has_sane_counts && has_sane_devices && self.compared_ticks <= MOST_FRAMES
    }

    /// Records a member's report. The round is void if that differs from what another has reported.
    pub(super) fn add_report(&mut self, from: MemberId, report: &Report, now: u64) {
        let Some(index) = self.device_of(from) else {
            return;
        };
        let device = &mut self.devices[index];
        if !device.is_playing() {
            return;
        }
        let has_too_many_frames = device.frames + report.inputs.len() > MOST_FRAMES;
        let has_too_many_ticks = device.ticks + report.hashes.len() > MOST_FRAMES;
        if has_too_many_frames || has_too_many_ticks {
            device.state = DeviceState::Left;
            return;
        }

        if !report.inputs.is_empty() || !report.hashes.is_empty() {
            device.heard_at = device.heard_at.max(now);
        }
        device.add_inputs(&report.inputs);

        self.add_hashes(index, &report.hashes);
        if let Some(ending) = report.ending {
            self.add_ending(index, ending);
        }
        // No device may play on past the tick in which another has ended.
        if let Some(Verdict::Agreed { ticks, .. }) = self.first_ending
            && ticks != self.compared_ticks + self.hashes.len()
        {
            self.verdict = Some(Verdict::Void);
        }
    }

    /// Keeps each hash that is the first for its tick, and compares any other with that first one.
    fn add_hashes(&mut self, device: usize, hashes: &[u32]) {
        let device = &mut self.devices[device];
        for &hash in hashes {
            let index = device.ticks.saturating_sub(self.compared_ticks);
            match self.hashes.get(index) {
                None => self.hashes.push_back(hash),
                Some(&first) if first != hash => self.verdict = Some(Verdict::Void),
                Some(_) => {}
            }
            device.ticks += 1;
        }
    }

    /// Keeps the ending if it is the first, and otherwise compares it with that.
    fn add_ending(&mut self, device: usize, ending: Ending) {
        let device = &mut self.devices[device];
        device.state = DeviceState::Finished;

        let reported = Verdict::Agreed {
            winner: ending.winner,
            ticks: device.ticks,
            hash: self.hashes.back().copied().unwrap_or(0),
        };
        let first = *self.first_ending.get_or_insert(reported);
        if reported != first {
            self.verdict = Some(Verdict::Void);
        }
    }

    /// Notes that a member has left, unless it had finished the round already.
    pub(super) fn remove_member(&mut self, member: MemberId) {
        for device in &mut self.devices {
            if device.member == member && device.is_playing() {
                device.state = DeviceState::Left;
            }
        }
    }

    /// Drops the devices that have gone silent, and gives the verdict once none is playing.
    pub(super) fn update(&mut self, now: u64) {
        for device in &mut self.devices {
            if device.is_playing() && now.saturating_sub(device.heard_at) > TIMEOUT_MS {
                device.state = DeviceState::Stalled;
            }
        }

        let playing = self.devices.iter().filter(|device| device.is_playing());
        if let Some(fewest_ticks) = playing.map(|device| device.ticks).min() {
            self.forget_hashes_before(fewest_ticks);
        } else if self.verdict.is_none() {
            self.verdict = Some(self.first_ending.unwrap_or(Verdict::Abandoned));
        }
    }

    /// Forgets the hashes that every device has reported. The latest stays, since an ending needs
    /// it.
    fn forget_hashes_before(&mut self, tick: usize) {
        while self.compared_ticks < tick && self.hashes.len() > 1 {
            self.hashes.pop_front();
            self.compared_ticks += 1;
        }
    }
}
