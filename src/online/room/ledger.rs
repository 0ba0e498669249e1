//! A round as the room has heard it: each device's inputs, who has left, and whether all agree.

use std::{collections::VecDeque, time::Duration};

use coil_relay::protocol::Member;
use coil_rules::{localization::Phrase, mode::Mode, twists::Twists};
use serde::{Deserialize, Serialize};

use super::{Input, Player, setup};

pub(in crate::online) const COUNTDOWN: Duration = Duration::from_secs(2);
/// A device that gets no further for so long has left.
const PATIENCE_MS: u64 = 2250;
/// More than the longest round has.
const MOST_FRAMES: usize = 100_000;

/// What a device has done since its last report.
#[derive(Serialize, Deserialize, Clone, Default, Debug)]
pub(in crate::online) struct Report {
    /// One for each frame.
    pub inputs: Vec<Input>,
    /// One for each tick of which it knows every input.
    pub hashes: Vec<u32>,
    /// The winner, if the last of those ticks has ended the round.
    pub ending: Option<Option<usize>>,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Agreed {
        winner: Option<usize>,
        ticks: usize,
        hash: u32,
    },
    /// Two devices have played it differently.
    Void,
    /// All of its devices have left.
    Abandoned,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
enum Standing {
    Playing,
    Finished,
    Left,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(in crate::online) struct Device {
    pub member: Member,
    standing: Standing,
    frames: usize,
    /// By frame, without the empty ones.
    inputs: Vec<(usize, Input)>,
    ticks: usize,
    heard_at: u64,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Ledger {
    /// Counts the room's rounds from 1.
    pub number: u32,
    pub(super) seed: u64,
    pub(super) rules: String,
    pub players: Vec<Player>,
    pub(in crate::online) devices: Vec<Device>,
    /// By the relay's clock.
    pub(in crate::online) begins_at: Duration,
    /// Those that a device has yet to report, and the latest. The first is of tick `compared` + 1.
    hashes: VecDeque<u32>,
    compared: usize,
    ending: Option<Verdict>,
    pub verdict: Option<Verdict>,
    /// Whether a latecomer could not be sent its inputs, and so cannot watch.
    pub is_abridged: bool,
}

impl Device {
    pub fn has_left(&self) -> bool {
        self.standing == Standing::Left
    }

    /// `None` until it has come.
    pub fn input(&self, frame: usize) -> Option<Input> {
        if frame < self.frames {
            let place = self.inputs.binary_search_by_key(&frame, |&(own, _)| own);
            return Some(place.map_or(Input::default(), |place| self.inputs[place].1));
        }
        self.has_left().then_some(if frame == self.frames {
            Input::LEFT
        } else {
            Input::default()
        })
    }
}

impl Ledger {
    /// `now` is by the room's clock, and `at` by the relay's.
    pub(super) fn new(
        (number, seed): (u32, u64),
        rules: String,
        players: Vec<Player>,
        (now, at): (u64, u64),
    ) -> Self {
        let mut members = Vec::from_iter(players.iter().filter_map(Player::member));
        members.dedup();
        let heard_at = now.saturating_add(COUNTDOWN.as_millis() as u64);
        let device = |member| {
            let (standing, inputs) = (Standing::Playing, Vec::new());
            Device {
                member,
                standing,
                frames: 0,
                inputs,
                ticks: 0,
                heard_at,
            }
        };
        Self {
            number,
            seed,
            rules,
            players,
            devices: members.into_iter().map(device).collect(),
            begins_at: Duration::from_millis(at) + COUNTDOWN,
            hashes: VecDeque::new(),
            compared: 0,
            ending: None,
            verdict: None,
            is_abridged: false,
        }
    }

    /// Tells it from any other round.
    pub fn id(&self) -> (u32, u64) {
        (self.number, self.seed)
    }

    pub fn mode_and_seed(&self, twists: &Twists) -> Result<(Mode, u64), Phrase> {
        let board = setup::read_rules(&self.rules, twists)?;
        let mut mode = setup::online_rules(&board, self.players.len())?;
        // Everyone moves to the next start, as in a party.
        let turn = self.number.saturating_sub(1) as usize % mode.players();
        mode.start
            .snakes
            .iter_mut()
            .for_each(|bodies| bodies.rotate_left(turn));
        let seed = mode.own_seed().unwrap_or(self.seed);
        Ok((mode, seed))
    }

    pub fn device_of(&self, member: Member) -> Option<usize> {
        self.devices
            .iter()
            .position(|device| device.member == member)
    }

    pub(super) fn abridge(&mut self) {
        self.devices
            .iter_mut()
            .for_each(|device| device.inputs.clear());
        self.is_abridged = true;
    }

    /// Whether one that a stranger has sent is within the bounds that any round keeps.
    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |device: &Device| device.frames.max(device.ticks) <= MOST_FRAMES;
        (1..=self.players.len()).contains(&self.devices.len())
            && self.devices.iter().all(is_sound)
            && self.compared <= MOST_FRAMES
    }

    pub(super) fn hear(&mut self, from: Member, report: &Report, now: u64) {
        let speaker = self.devices.iter_mut().find(|device| device.member == from);
        let Some(device) = speaker.filter(|device| device.standing == Standing::Playing) else {
            return;
        };
        if device.frames + report.inputs.len() > MOST_FRAMES
            || device.ticks + report.hashes.len() > MOST_FRAMES
        {
            return device.standing = Standing::Left;
        }
        if !report.inputs.is_empty() || !report.hashes.is_empty() {
            device.heard_at = device.heard_at.max(now);
        }
        let numbered = (device.frames..).zip(report.inputs.iter().copied());
        device
            .inputs
            .extend(numbered.filter(|&(_, input)| input != Input::default()));
        device.frames += report.inputs.len();

        let mut agrees = true;
        for &hash in &report.hashes {
            match self.hashes.get(device.ticks.saturating_sub(self.compared)) {
                Some(&known) => agrees &= known == hash,
                None => self.hashes.push_back(hash),
            }
            device.ticks += 1;
        }
        if let Some(winner) = report.ending {
            let hash = self.hashes.back().copied().unwrap_or(0);
            let own = Verdict::Agreed {
                winner,
                ticks: device.ticks,
                hash,
            };
            agrees &= *self.ending.get_or_insert(own) == own;
            device.standing = Standing::Finished;
        }
        if let Some(Verdict::Agreed { ticks, .. }) = self.ending {
            agrees &= ticks == self.compared + self.hashes.len();
        }
        if !agrees {
            self.verdict = Some(Verdict::Void);
        }
    }

    pub(super) fn drop_out(&mut self, is_out: impl Fn(&Device) -> bool) {
        let playing = self
            .devices
            .iter_mut()
            .filter(|device| device.standing == Standing::Playing);
        playing
            .filter(|device| is_out(device))
            .for_each(|device| device.standing = Standing::Left);
    }

    /// Drops the silent, and gives the verdict once nobody is playing.
    pub(super) fn review(&mut self, now: u64) {
        self.drop_out(|device| now.saturating_sub(device.heard_at) > PATIENCE_MS);
        let playing = self
            .devices
            .iter()
            .filter(|device| device.standing == Standing::Playing);
        match playing.map(|device| device.ticks).min() {
            Some(ticks) => {
                while self.compared < ticks && self.hashes.len() > 1 {
                    self.hashes.pop_front();
                    self.compared += 1;
                }
            }
            None => self.verdict = self.verdict.or(self.ending).or(Some(Verdict::Abandoned)),
        }
    }
}
