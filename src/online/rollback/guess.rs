//! Plays ahead of what is known, on the guess that nobody else presses.
//!
//! Each frame that holds a guess is kept, with the moment before it. When an input arrives that
//! differs from its guess, the world goes back to that moment and plays the frames since again.

use std::{collections::VecDeque, sync::Arc};

use coil_rules::{game::Snapshot, replay::AnyPress};

use super::table::{Plan, Progress, Table};
use crate::online::room::Input;

/// In Classic that is 3.5 s, which outlasts the wait for a silent device.
const MOST_GUESSED_FRAMES: usize = 110;

/// All that it takes to put a round back to where it stood between two frames.
#[derive(Clone)]
pub(super) struct Moment {
    /// Frames in which nothing happens share one snapshot.
    pub snapshot: Arc<Snapshot>,
    pub progress: Progress,
}

impl Moment {
    pub fn opening(table: &Table) -> Self {
        Self {
            snapshot: table.snapshot().into(),
            progress: Progress::default(),
        }
    }

    /// Plays a frame in a world that is at this moment, and becomes the moment after it.
    pub fn play(&mut self, inputs: &[Input], table: &mut Table, plan: &Plan) {
        let has_changed = table.play(plan, &mut self.progress, inputs);
        if has_changed {
            table.play_on();
            self.snapshot = table.snapshot().into();
        }
    }
}

/// A frame that was played before all of its inputs were known.
struct GuessedFrame {
    before: Moment,
    /// The input that it was played with, for each device and then for the bots.
    inputs: Vec<Input>,
}

/// The frames that this device has played ahead.
pub(super) struct Guess {
    /// This device's index among the round's devices.
    pub device: usize,
    /// The frames from the first that holds a guess to the latest.
    frames: VecDeque<GuessedFrame>,
    /// The moment after the latest frame.
    pub latest: Moment,
    /// This device's input for the next frame. The world has had these presses already.
    pressed: Input,
}

impl Guess {
    pub fn new(device: usize, opening: Moment) -> Self {
        Self {
            device,
            frames: VecDeque::new(),
            latest: opening,
            pressed: Input::default(),
        }
    }

    /// Takes a press of one of this device's players. It counts in the world at once, as it would
    /// offline.
    pub fn press(&mut self, press: AnyPress, table: &mut Table, plan: &Plan) {
        let own = &plan.players[self.device];
        if own.contains(&press.player()) && self.pressed.add(press, own.start) {
            table.press(press);
        }
    }

    /// Returns how many of the frames that have been played hold no guess.
    pub fn true_frames(&self) -> usize {
        self.latest.progress.frames - self.frames.len()
    }

    /// Returns the last tick that was played with no guess.
    pub fn true_tick(&self) -> u32 {
        let moment = match self.frames.front() {
            Some(first_guessed) => &first_guessed.before,
            None => &self.latest,
        };
        moment.snapshot.run().tick()
    }

    /// Mends any wrong guess, plays a frame, and returns this device's input for it. Returns `None`
    /// and does nothing if too much is a guess already.
    ///
    /// `known` takes a device and a frame, and gives that input if it has come.
    pub fn advance(
        &mut self,
        known: impl Fn(usize, usize) -> Option<Input>,
        table: &mut Table,
        plan: &Plan,
    ) -> Option<Input> {
        let others = OtherInputs {
            known: &known,
            own_device: self.device,
            count: plan.players.len() + 1,
        };
        if self.frames.len() >= MOST_GUESSED_FRAMES && !others.are_known(self.true_frames()) {
            return None;
        }

        let first_wrong = self.correct_inputs(&others);
        if let Some(index) = first_wrong {
            self.roll_back_to(index, table, plan);
        }

        let own_input = std::mem::take(&mut self.pressed);
        let inputs = others.guess(self.latest.progress.frames, own_input);
        let before = self.latest.clone();
        if first_wrong.is_some() {
            // The rollback has taken this device's latest presses out of the world again.
            self.latest.play(&inputs, table, plan);
        } else {
            self.play_after_own_presses(inputs.clone(), table, plan);
        }
        self.frames.push_back(GuessedFrame { before, inputs });

        while !self.frames.is_empty() && others.are_known(self.true_frames()) {
            self.frames.pop_front();
        }
        Some(own_input)
    }

    /// Puts the inputs that have come in the place of their guesses. Returns the index of the first
    /// frame that this changes.
    fn correct_inputs(&mut self, others: &OtherInputs) -> Option<usize> {
        let mut first_wrong = None;
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let inputs = others.guess(frame.before.progress.frames, frame.inputs[self.device]);
            if inputs != frame.inputs {
                frame.inputs = inputs;
                first_wrong = first_wrong.or(Some(index));
            }
        }
        first_wrong
    }

    /// Goes back to before one of the frames, and plays from there up to the latest again.
    fn roll_back_to(&mut self, index: usize, table: &mut Table, plan: &Plan) {
        self.latest = self.frames[index].before.clone();
        table.restore(&self.latest.snapshot);
        for frame in self.frames.range_mut(index..) {
            frame.before = self.latest.clone();
            self.latest.play(&frame.inputs, table, plan);
        }
    }

    /// Plays a frame in a world that has had this device's presses for it.
    fn play_after_own_presses(&mut self, mut inputs: Vec<Input>, table: &mut Table, plan: &Plan) {
        let own_input = std::mem::take(&mut inputs[self.device]);
        if own_input != Input::default() {
            self.latest.snapshot = table.snapshot().into();
        }
        self.latest.play(&inputs, table, plan);
    }
}

/// What is known of the inputs of the other devices, and of the bots.
struct OtherInputs<'a> {
    known: &'a dyn Fn(usize, usize) -> Option<Input>,
    own_device: usize,
    /// How many inputs a frame has.
    count: usize,
}

impl OtherInputs<'_> {
    fn are_known(&self, frame: usize) -> bool {
        (0..self.count)
            .all(|device| device == self.own_device || (self.known)(device, frame).is_some())
    }

    /// Returns all the inputs of a frame, with no press for each that has yet to come.
    fn guess(&self, frame: usize, own_input: Input) -> Vec<Input> {
        let mut inputs = Vec::new();
        for device in 0..self.count {
            inputs.push((self.known)(device, frame).unwrap_or_default());
        }
        inputs[self.own_device] = own_input;
        inputs
    }
}
