//! The settled world, which gets only the frames of which every input is known.

use coil_rules::{
    game::{Sim, Snapshot, Split},
    mode::Mode,
};

use super::{
    bots::Bots,
    table::{Plan, Progress, Table},
};
use crate::online::room::{Input, RoundLog};

pub(super) struct Truth {
    pub sim: Sim,
    pub progress: Progress,
    /// Of the latest tick.
    pub latest: Snapshot,
    bots: Bots,
}

impl Truth {
    pub fn new(mode: Mode, seed: u64, plan: &Plan) -> Self {
        let (mut sim, mut bots) = (Sim::recording(mode, seed), Bots::new(plan));
        bots.think(&mut Table(sim.world_mut()), plan);
        Self {
            latest: sim.snapshot(),
            sim,
            progress: Progress::default(),
            bots,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.sim.run().is_playing()
    }

    /// The device after the last is the bots.
    pub fn input(&self, device: usize, frame: usize, log: &RoundLog, plan: &Plan) -> Option<Input> {
        match log.devices.get(device) {
            Some(device) => device.input(frame),
            None => self.bots.input(frame, plan),
        }
    }

    /// Those of its next frame. Once only bots are left, no device is waited for.
    pub fn next_inputs(&self, log: &RoundLog, plan: &Plan) -> Option<Vec<Input>> {
        let input = |device| {
            if self.progress.is_rushed && device < plan.players.len() {
                Some(Input::default())
            } else {
                self.input(device, self.progress.frames, log, plan)
            }
        };
        (0..=plan.players.len()).map(input).collect()
    }

    /// Says whether the frame had a tick.
    pub fn play(&mut self, inputs: &[Input], plan: &Plan) -> bool {
        let tick_before = self.sim.run().tick();
        let table = &mut Table(self.sim.world_mut());
        table.play(plan, &mut self.progress, inputs);
        let ticks = table.run().tick() != tick_before;
        if ticks {
            // Bots decide once for each whole tick, when all of the one before has been played.
            if table.run().split() != Split::FirstHalf {
                self.bots.think(table, plan);
            }
            self.latest = self.sim.snapshot();
            let is_out = |player: usize| self.latest.snakes()[player].death().is_some();
            self.progress.is_rushed = plan.players.iter().cloned().flatten().all(is_out)
                && self.sim.world().resource::<Mode>().respawns_for().is_none();
        }
        ticks
    }
}
