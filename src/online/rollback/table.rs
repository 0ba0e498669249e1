//! Plays the frames of a round in a world, which may be the window's or a `Sim`'s.
//!
//! A tick has several frames, so that a press is sent, and a wrong guess mended, well before the
//! next. If a twist splits a tick, the second half is played in the middle frame. So a frame comes
//! at the same time on every device, even on one that has guessed wrongly who dashes.

use std::{ops::Range, time::Duration};

use bevy::prelude::*;
use coil_rules::{
    game::{Leave, Press, Run, Snapshot, Split},
    mode::Mode,
    pilot::{Pilot, ask_pilot},
    replay::AnyPress,
};

use super::bots;
use crate::{
    online::room::{Input, PlayerId, RoundLog, Strength},
    session::Clock,
};

const FRAME_MS: u32 = 35;
const MOST_FRAMES_PER_TICK: u32 = 16;
/// The speed at which bots play on when no person is left.
const RUSH: u32 = 6;

pub(crate) struct Table<'w>(pub &'w mut World);

/// What never changes in a round.
pub(super) struct Plan {
    pub frames_per_tick: usize,
    /// The players of each device.
    pub players: Vec<Range<usize>>,
    /// Each with its player.
    pub bots: Vec<(usize, Strength)>,
}

/// What changes in a round beside its world.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub frames: usize,
    /// Both from the start of the round.
    pub next_frame_at: Duration,
    pub ticked_at: Duration,
    pub is_rushed: bool,
}

impl Plan {
    pub fn new(log: &RoundLog, mode: &Mode) -> Self {
        let players_of = |member| {
            let members = || log.players.iter().map(|player| player.member());
            let first = members().position(|own| own == Some(member)).unwrap_or(0);
            first
                ..first
                    + members()
                        .skip(first)
                        .take_while(|&own| own == Some(member))
                        .count()
        };
        let bot = |player: usize| match log.players.get(player).map(|player| player.id) {
            Some(PlayerId::Person { .. }) => None,
            Some(PlayerId::Bot { strength, .. }) => Some((player, strength)),
            // The mode has more snakes than the room has players.
            None => Some((player, Strength::Careful)),
        };
        Self {
            frames_per_tick: frames_per_tick(mode),
            players: log
                .devices
                .iter()
                .map(|device| players_of(device.member))
                .collect(),
            bots: (0..mode.players()).filter_map(bot).collect(),
        }
    }

    pub fn ticks_in(&self, frame: usize) -> bool {
        frame.is_multiple_of(self.frames_per_tick)
    }

    /// Whether this frame plays the second half of a tick, in a run that stands so before it.
    fn completes_tick_in(&self, frame: usize, run: &Run) -> bool {
        let is_middle = frame % self.frames_per_tick == self.frames_per_tick / 2;
        is_middle && run.split() == Split::FirstHalf
    }
}

fn frames_per_tick(mode: &Mode) -> usize {
    let frames = (mode.speed.tick_ms / FRAME_MS).clamp(1, MOST_FRAMES_PER_TICK) as usize;
    // A twist that has a button may split ticks, which needs a middle frame.
    if mode.amendments().uses_button {
        frames.next_multiple_of(2)
    } else {
        frames
    }
}

impl Progress {
    /// How long some of the run's time takes at the round's present speed.
    pub fn real_time(&self, game_time: Duration) -> Duration {
        game_time / if self.is_rushed { RUSH } else { 1 }
    }
}

impl Table<'_> {
    pub(super) fn run(&self) -> &Run {
        self.0.resource()
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.0)
    }

    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.restore(self.0);
        self.0.flush();
    }

    /// A guessed ending may be wrong, and the player's snake must not stop for it.
    pub(super) fn play_on(&mut self) {
        if !self.run().is_playing() {
            self.0.resource_mut::<Run>().reopen();
        }
    }

    pub(super) fn press(&mut self, press: AnyPress) {
        press.make(self.0);
    }

    pub(super) fn ask(
        &mut self,
        player: usize,
        pilot: &mut (dyn Pilot + 'static),
    ) -> Option<Press> {
        let direction = self
            .0
            .run_system_cached_with(ask_pilot, (player, pilot))
            .ok()??;
        Some(Press { player, direction })
    }

    /// Plays one frame, with an input for each device and then the bots'. Says whether the world
    /// may have changed.
    pub(super) fn play(&mut self, plan: &Plan, progress: &mut Progress, inputs: &[Input]) -> bool {
        for (players, &input) in plan.players.iter().zip(inputs) {
            for press in input.presses(players.start) {
                if players.contains(&press.player()) {
                    self.press(press);
                }
            }
            for player in players.clone().filter(|_| input == Input::LEFT) {
                self.0.trigger(Leave(player));
            }
        }
        let begins_tick = plan.ticks_in(progress.frames);
        if begins_tick {
            for press in bots::presses(self, plan, inputs[plan.players.len()]) {
                self.press(AnyPress::Turn(press));
            }
        }
        let ticks = begins_tick || plan.completes_tick_in(progress.frames, self.run());
        if ticks {
            if self.0.contains_resource::<Clock>() {
                Clock::take_turn(self.0);
            } else {
                self.0.run_schedule(FixedUpdate);
            }
            progress.ticked_at = progress.next_frame_at;
        }
        progress.frames += 1;
        let tick_length = progress.real_time(self.run().whole_tick_length());
        progress.next_frame_at += tick_length / plan.frames_per_tick as u32;
        ticks || inputs.iter().any(|&input| input != Input::default())
    }
}
