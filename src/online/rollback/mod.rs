//! A round as one device plays it, in two worlds.
//!
//! The one that is shown runs on a [`Guess`], or for a watcher a little behind. Hashes, scores and
//! the replay come from the other, the [`Truth`].

mod bots;
mod guess;
mod table;
#[cfg(test)]
mod tests;
mod truth;

use std::time::Duration;

use bevy::platform::time::Instant;
use coil_relay::protocol::MemberId;
use coil_rules::{
    game::{Outcome, Run, Sim},
    mode::Mode,
    pilot::Pilot,
    replay::{AnyPress, PlayerName, Replay},
};

pub(crate) use self::table::Table;
use self::{
    guess::{Guess, Moment},
    table::{Plan, Progress},
    truth::Truth,
};
use super::{
    membership::Membership,
    room::{ClientMessage, Ending, Input, Report, RoundId, RoundLog, Verdict},
};
use crate::session::Settled;

/// Room for a watcher's messages to be late in.
const WATCHERS_DELAY: Duration = Duration::from_millis(500);
const FAR_BEHIND: Duration = Duration::from_secs(1);
/// Frames get this much of one update, so that a long way to catch up holds up no picture.
const UPDATE_BUDGET: Duration = Duration::from_millis(15);
/// Bots may think for a long time about many ticks that are settled at once. They get this share of
/// the time since the last update.
const SETTLING_SHARE: u32 = 5;
/// A report waits for a press or a tick, within these bounds.
const REPORT_GAPS: [Duration; 2] = [Duration::from_millis(25), Duration::from_millis(250)];

pub(crate) struct Round {
    pub id: RoundId,
    names: Vec<PlayerName>,
    plan: Plan,
    truth: Truth,
    /// Absent for a device that has nothing to steer.
    guess: Option<Guess>,
    delay: Duration,
    pilot: Option<Box<dyn Pilot>>,
    /// Absent for a watcher.
    unsent: Option<Report>,
    is_urgent: bool,
    reported_at: Duration,
    /// Whether the latest update has shown it much faster than it was played.
    pub is_hurried: bool,
    /// Since the countdown's end.
    now: Option<Duration>,
}

impl Round {
    /// The world that is shown must be at the opening of the same mode and seed.
    pub fn new(log: &RoundLog, me: MemberId, mode: &Mode, seed: u64) -> Self {
        let plan = Plan::new(log, mode);
        let mut truth = Truth::new(mode.clone(), seed, &plan);
        let device = log
            .device_of(me)
            .filter(|&own| !log.devices[own].has_left());
        let opening = Moment::opening(&Table(truth.sim.world_mut()));
        Self {
            id: log.id,
            names: log.names(mode.players()),
            guess: device.map(|device| Guess::new(device, opening)),
            plan,
            truth,
            delay: WATCHERS_DELAY,
            pilot: None,
            unsent: device.map(|_| Report::default()),
            is_urgent: false,
            reported_at: Duration::ZERO,
            is_hurried: false,
            now: None,
        }
    }

    /// It steers this device's first player.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn piloted(self, pilot: Option<Box<dyn Pilot>>) -> Self {
        Self { pilot, ..self }
    }

    pub fn settled(&self) -> &Sim {
        &self.truth.sim
    }

    /// Returns the replay of as much of the round as is certain.
    pub fn replay(&self) -> Replay {
        Replay {
            names: self.names.clone(),
            ..self.truth.sim.replay_so_far()
        }
    }

    /// Of no later tick than the shown world has right, since that world's cues are shown by it.
    pub fn certainties(&self) -> Settled {
        let true_tick = self.guess.as_ref().map_or(u32::MAX, Guess::true_tick);
        let snakes = self.truth.latest.snakes().iter();
        Settled {
            tick: true_tick.min(self.truth.sim.run().tick()),
            is_over: self.truth.is_over(),
            players: snakes
                .filter(|snake| !snake.is_wild())
                .map(|snake| (snake.score(), snake.death().is_none()))
                .collect(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.now.is_some()
    }

    fn shown(&self) -> (Progress, Duration) {
        let now = self.now.unwrap_or_default();
        match &self.guess {
            Some(guess) => (guess.latest.progress, now),
            None => (self.truth.progress, now.saturating_sub(self.delay)),
        }
    }

    /// How much of the time from the shown tick to the next has passed.
    pub fn glide(&self, shown: &Run) -> f64 {
        let (progress, now) = self.shown();
        let passed = now.saturating_sub(progress.ticked_at);
        passed
            .div_duration_f64(progress.real_time(shown.tick_length()))
            .min(1.0)
    }

    pub fn press(&mut self, press: AnyPress, table: &mut Table) {
        if let Some(guess) = &mut self.guess {
            guess.press(press, table, &self.plan);
        }
    }

    /// Plays and reports what is due. Gives the verdict once the shown world has got there.
    pub fn update(&mut self, membership: &mut Membership, table: &mut Table) -> Option<Verdict> {
        let (log, now) = (membership.room.round.as_ref()?, membership.relay_time());
        let verdict = self.play_until(now, log, table);
        if let Some(report) = self.report(now).filter(|_| log.verdict.is_none()) {
            membership.send(&ClientMessage::Report {
                round: self.id.number,
                report,
            });
        }
        verdict
    }

    fn play_until(&mut self, now: Duration, log: &RoundLog, table: &mut Table) -> Option<Verdict> {
        let before = std::mem::replace(&mut self.now, now.checked_sub(log.begins_at));
        let passed = self
            .now
            .unwrap_or_default()
            .saturating_sub(before.unwrap_or_default());
        self.settle_guesses(log, Instant::now() + passed / SETTLING_SHARE);

        let (progress, shown_time) = self.shown();
        self.is_hurried = progress.is_rushed || shown_time > progress.next_frame_at + FAR_BEHIND;
        let (deadline, mut is_stuck) = (Instant::now() + UPDATE_BUDGET, false);
        while self.has_begun() && (self.guess.is_some() || !self.truth.is_over()) && !is_stuck {
            let (progress, now) = self.shown();
            if now < progress.next_frame_at || Instant::now() > deadline {
                break;
            }
            is_stuck = !self.play_frame(log, table);
        }
        let was_guessing = self.guess.is_some();
        self.stop_guessing_if_idle(log, table, is_stuck);

        let ticks = self.truth.sim.run().tick() as usize;
        let has_more = |last| !self.truth.is_over() && ticks < last && !is_stuck;
        match log.verdict? {
            Verdict::Agreed { ticks: last, .. } if was_guessing || has_more(last) => None,
            Verdict::Agreed { hash, .. } if hash != self.truth.latest.checksum() => {
                Some(Verdict::Void)
            }
            verdict => Some(verdict),
        }
    }

    /// Says whether it could.
    fn play_frame(&mut self, log: &RoundLog, table: &mut Table) -> bool {
        let (plan, truth) = (&self.plan, &self.truth);
        let Some(guess) = &mut self.guess else {
            let Some(inputs) = truth.next_inputs(log, plan) else {
                return false;
            };
            table.play(plan, &mut { truth.progress }, &inputs);
            table.play_on();
            self.settle(&inputs);
            return true;
        };
        let ticks = plan.ticks_in(guess.latest.progress.frames);
        if let Some(pilot) = self.pilot.as_mut().filter(|_| ticks) {
            let press = table.ask(plan.players[guess.device].start, &mut **pilot);
            press.inspect(|&press| guess.press(AnyPress::Turn(press), table, plan));
        }
        let known = |device, frame| truth.input(device, frame, log, plan);
        let Some(input) = guess.advance(known, table, plan) else {
            return false;
        };
        if let Some(report) = &mut self.unsent {
            report.inputs.push(input);
        }
        self.is_urgent |= ticks || input != Input::default();
        true
    }

    fn needs_people(&self) -> bool {
        !self.truth.is_over() && !self.truth.progress.is_rushed
    }

    /// At least one tick, however late it is.
    fn settle_guesses(&mut self, log: &RoundLog, deadline: Instant) {
        let played = self
            .guess
            .as_ref()
            .map_or(0, |guess| guess.latest.progress.frames);
        while self.needs_people()
            && self.truth.progress.frames < played
            && let Some(inputs) = self.truth.next_inputs(log, &self.plan)
        {
            if self.settle(&inputs) && Instant::now() > deadline {
                break;
            }
        }
    }

    /// It first waits for the shown world to have played the settled ticks rightly, for their cues.
    fn stop_guessing_if_idle(&mut self, log: &RoundLog, table: &mut Table, is_stuck: bool) {
        let Some(guess) = &self.guess else { return };
        let (has_left, truth) = (log.devices[guess.device].has_left(), &self.truth);
        let is_mended = is_stuck || guess.true_frames() >= truth.progress.frames;
        if has_left || (!self.needs_people() && is_mended) {
            let behind = self
                .now
                .unwrap_or_default()
                .saturating_sub(truth.progress.next_frame_at);
            self.delay = if truth.is_over() {
                Duration::ZERO
            } else {
                behind.min(WATCHERS_DELAY)
            };
            table.restore(&truth.sim.snapshot());
            table.play_on();
            self.guess = None;
            self.unsent.take_if(|_| has_left);
        }
    }

    /// Says whether the frame had a tick.
    fn settle(&mut self, inputs: &[Input]) -> bool {
        let has_ticked = self.truth.play(inputs, &self.plan);
        if let Some(report) = self.unsent.as_mut().filter(|_| has_ticked) {
            report.hashes.push(self.truth.latest.checksum());
            if let Outcome::Over { winner } = self.truth.latest.run().outcome() {
                report.ending = Some(Ending { winner });
                self.is_urgent = true;
            }
        }
        has_ticked
    }

    /// Even an empty one moves the room's clock on, by which a silent device is found out.
    fn report(&mut self, now: Duration) -> Option<Report> {
        let gap = REPORT_GAPS[usize::from(!self.is_urgent)];
        let unsent = self
            .unsent
            .as_mut()
            .filter(|_| now.abs_diff(self.reported_at) >= gap)?;
        (self.reported_at, self.is_urgent) = (now, false);
        Some(std::mem::take(unsent))
    }
}
