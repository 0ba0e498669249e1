//! A round as one device plays it, in two worlds.
//!
//! The one that is shown runs on a [`Guess`], or for a watcher a little behind. The settled one gets
//! only the frames of which every input is known. Hashes, scores and the replay come from that.

mod guess;
mod packets;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::platform::time::Instant;

pub(crate) use self::table::Table;
use self::{
    guess::{Guess, Moment},
    table::{Plan, Progress},
};
use super::{
    membership::Membership,
    protocol::Member,
    room::{Input, Ledger, Report, Say, Verdict},
};
use crate::{
    game::{Outcome, Press, Run, Sim, Snapshot},
    mode::Mode,
    pilot::Pilot,
};

/// Room for a watcher's news to be late in.
const WATCHERS_DELAY: Duration = Duration::from_millis(500);
const FAR_BEHIND: Duration = Duration::from_secs(1);
/// Frames get this much of one update, so that a long way to catch up holds up no picture.
const UPDATE_BUDGET: Duration = Duration::from_millis(15);
/// A report waits for a press or a tick, within these bounds.
const REPORT_GAPS: [Duration; 2] = [Duration::from_millis(25), Duration::from_millis(250)];

pub(crate) struct Round {
    pub id: (u32, u64),
    plan: Plan,
    settled: Sim,
    progress: Progress,
    /// Of the settled world's latest tick.
    pub latest: Snapshot,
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
    pub fn new(ledger: &Ledger, me: Member, mode: &Mode, seed: u64) -> Self {
        let (plan, progress) = Plan::new(ledger, mode);
        let mut settled = Sim::recording(mode.clone(), seed);
        let device = ledger.device_of(me).filter(|&own| !ledger.devices[own].has_left());
        let opening = Moment::new(&Table(settled.world_mut()), progress.clone());
        Self {
            id: ledger.id(),
            guess: device.map(|device| Guess::new(device, &plan, opening)),
            latest: settled.snapshot(),
            plan,
            settled,
            progress,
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
        &self.settled
    }

    pub fn has_begun(&self) -> bool {
        self.now.is_some()
    }

    fn shown(&self) -> (&Progress, Duration) {
        let now = self.now.unwrap_or_default();
        match &self.guess {
            Some(guess) => (&guess.latest.progress, now),
            None => (&self.progress, now.saturating_sub(self.delay)),
        }
    }

    /// How much of the time from the shown tick to the next has passed.
    pub fn glide(&self, shown: &Run) -> f64 {
        let (progress, now) = self.shown();
        let passed = now.saturating_sub(progress.ticked_at);
        passed.div_duration_f64(progress.tick_length(shown)).min(1.0)
    }

    pub fn press(&mut self, press: Press, table: &mut Table) {
        self.guess.iter_mut().for_each(|guess| guess.press(press, table, &self.plan));
    }

    /// Plays and reports what is due. Gives the verdict once the shown world has got there.
    pub fn update(&mut self, membership: &mut Membership, table: &mut Table) -> Option<Verdict> {
        let (ledger, now) = (membership.room.round.as_ref()?, membership.relay_time());
        let verdict = self.play_until(now, ledger, table);
        if let Some(report) = self.report(now).filter(|_| ledger.verdict.is_none()) {
            membership.say(&Say::Report { round: self.id.0, report });
        }
        verdict
    }

    fn play_until(&mut self, now: Duration, ledger: &Ledger, table: &mut Table) -> Option<Verdict> {
        self.now = now.checked_sub(ledger.begins_at);
        let (progress, shown_time) = self.shown();
        self.is_hurried = progress.is_rushed || shown_time > progress.next_frame_at + FAR_BEHIND;
        let deadline = Instant::now() + UPDATE_BUDGET;
        let mut is_stuck = false;
        while self.has_begun() && self.settled.run().is_playing() && !is_stuck {
            let (progress, now) = self.shown();
            if now < progress.next_frame_at || Instant::now() > deadline {
                break;
            }
            is_stuck = !self.play_frame(ledger, table);
        }
        self.settle_guesses(ledger, table);

        let ticks = self.settled.run().tick() as usize;
        match ledger.verdict? {
            Verdict::Agreed { ticks: last, .. }
                if self.settled.run().is_playing() && ticks < last && !is_stuck =>
            {
                None
            }
            Verdict::Agreed { hash, .. } if hash != self.latest.checksum() => Some(Verdict::Void),
            verdict => Some(verdict),
        }
    }

    /// Says whether it could.
    fn play_frame(&mut self, ledger: &Ledger, table: &mut Table) -> bool {
        let Some(guess) = &mut self.guess else {
            let Some(inputs) = self.known_inputs(ledger) else { return false };
            table.play(&self.plan, &mut self.progress.clone(), &inputs);
            table.play_on();
            self.settle(&inputs);
            return true;
        };
        let ticks = self.plan.ticks_in(guess.latest.progress.frames);
        if let Some(pilot) = self.pilot.as_mut().filter(|_| ticks) {
            let player = self.plan.players[guess.device].start;
            let press = table.ask(player, &mut **pilot);
            press.inspect(|&press| guess.press(press, table, &self.plan));
        }
        let Some(input) = guess.advance(ledger, table, &self.plan) else { return false };
        self.unsent.iter_mut().for_each(|report| report.inputs.push(input));
        self.is_urgent |= ticks || input != Input::default();
        true
    }

    /// Those of the settled world's next frame.
    fn known_inputs(&self, ledger: &Ledger) -> Option<Vec<Input>> {
        let inputs = ledger.devices.iter().map(|device| device.input(self.progress.frames));
        if self.progress.is_rushed { Some(Vec::new()) } else { inputs.collect() }
    }

    /// Never past what the shown world has right, since that world's cues are shown once settled.
    fn settle_guesses(&mut self, ledger: &Ledger, table: &mut Table) {
        let Some(guess) = &self.guess else { return };
        let (true_frames, has_left) =
            (guess.true_frames(), ledger.devices[guess.device].has_left());
        let goes_on = |round: &Self| round.settled.run().is_playing() && !round.progress.is_rushed;
        while goes_on(self)
            && self.progress.frames < true_frames
            && let Some(inputs) = self.known_inputs(ledger)
        {
            self.settle(&inputs);
        }
        if has_left || !goes_on(self) {
            let behind = self.now.unwrap_or_default().saturating_sub(self.progress.next_frame_at);
            let is_over = !self.settled.run().is_playing();
            self.delay = if is_over { Duration::ZERO } else { behind.min(WATCHERS_DELAY) };
            self.guess = None;
            self.unsent.take_if(|_| has_left);
            table.restore(&self.settled.snapshot());
            table.play_on();
        }
    }

    fn settle(&mut self, inputs: &[Input]) {
        let ticks = self.plan.ticks_in(self.progress.frames);
        Table(self.settled.world_mut()).play(&self.plan, &mut self.progress, inputs);
        if !ticks {
            return;
        }
        self.latest = self.settled.snapshot();
        let mut people = self.plan.players.iter().cloned().flatten();
        let is_out = |player: usize| self.latest.snakes()[player].death().is_some();
        self.progress.is_rushed =
            people.all(is_out) && self.settled.world().resource::<Mode>().respawns_for().is_none();
        if let Some(report) = &mut self.unsent {
            report.hashes.push(self.latest.checksum());
            if let Outcome::Over { winner } = self.latest.run().outcome() {
                (report.ending, self.is_urgent) = (Some(winner), true);
            }
        }
    }

    /// Even an empty one moves the room's clock on, by which a silent device is found out.
    fn report(&mut self, now: Duration) -> Option<Report> {
        let gap = REPORT_GAPS[usize::from(!self.is_urgent)];
        let unsent = self.unsent.as_mut().filter(|_| now.abs_diff(self.reported_at) >= gap)?;
        (self.reported_at, self.is_urgent) = (now, false);
        Some(std::mem::take(unsent))
    }
}
