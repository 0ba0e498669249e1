//! The round's bots, which every device plays alike. Their input follows those of the devices.
//!
//! A bot thinks once for each tick, in the settled world. Any world also asks a quick stand-in that
//! remembers nothing, and the bots' input holds only where they differ from that. So a rollback
//! makes no bot think again, and is mostly not needed.

use coil_bots::pilots::pilot_named;
use coil_rules::{game::Press, grid::Direction, pilot::Pilot};

use super::table::{Plan, Table};
use crate::online::room::{Input, Strength};

/// Each bot has four bits of the input: none, `NO_PRESS`, or `PRESS` and a direction.
const BITS: usize = 4;
const NO_PRESS: u32 = 0b0100;
const PRESS: u32 = 0b1000;

pub(super) struct Bots {
    minds: Vec<Box<dyn Pilot>>,
    /// For each tick that has been thought about.
    inputs: Vec<Input>,
}

fn pilot(strength: Strength) -> Box<dyn Pilot> {
    pilot_named(strength.name()).expect("it ships")
}

fn stand_in(table: &mut Table, player: usize, strength: Strength) -> Option<Press> {
    let quick = match strength {
        Strength::Greedy => Strength::Greedy,
        Strength::Careful | Strength::Hunter | Strength::Champion => Strength::Careful,
    };
    table.ask(player, &mut *pilot(quick))
}

/// What the bots press for the next tick.
pub(super) fn presses(table: &mut Table, plan: &Plan, input: Input) -> Vec<Press> {
    let mut presses = Vec::new();
    for (place, &(player, strength)) in plan.bots.iter().enumerate() {
        let press = match input.0 >> (BITS * place) & 0b1111 {
            0 => stand_in(table, player, strength),
            NO_PRESS => None,
            bits => Some(Press {
                player,
                direction: Direction::ALL[bits as usize & 3],
            }),
        };
        if let Some(press) = press {
            presses.push(press);
        }
    }
    presses
}

impl Bots {
    pub fn new(plan: &Plan) -> Self {
        let minds = plan
            .bots
            .iter()
            .map(|&(_, strength)| pilot(strength))
            .collect();
        Self {
            minds,
            inputs: Vec::new(),
        }
    }

    /// Before the first tick, and after each.
    pub fn think(&mut self, settled: &mut Table, plan: &Plan) {
        let mut input = Input::default();
        for (place, (mind, &(player, strength))) in
            self.minds.iter_mut().zip(&plan.bots).enumerate()
        {
            let press = settled.ask(player, &mut **mind);
            if press != stand_in(settled, player, strength) {
                input.0 |=
                    press.map_or(NO_PRESS, |own| PRESS | own.direction as u32) << (BITS * place);
            }
        }
        self.inputs.push(input);
    }

    /// `None` until they have thought that far.
    pub fn input(&self, frame: usize, plan: &Plan) -> Option<Input> {
        let input = self.inputs.get(frame / plan.frames_per_tick)?;
        Some(if plan.ticks_in(frame) {
            *input
        } else {
            Input::default()
        })
    }
}
