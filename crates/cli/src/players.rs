//! Seats scripts and pilots in a run with no window, and advances the run with their presses.
//!
//! That is by a tick, or in a turn-based mode by a turn that is not refused.

use coil_bots::{battlesnake::Guests, pilots::pilot_named};
use coil_rules::{
    game::{Press, Sim},
    mode::Mode,
};

use super::{pilots::Entrant, script::Script};

/// A refused turn is tried this many times if there are pilots, since a pilot that is asked again
/// may choose otherwise.
const ATTEMPTS_WITH_PILOTS: usize = 4;

/// What steers one snake.
#[derive(Clone)]
pub(super) enum Controller {
    Script(Script),
    Pilot(Entrant),
}

/// Whoever steers the snakes of a [`Sim`].
pub(super) struct Players {
    scripted: Vec<ScriptedPlayer>,
    /// The players who have a pilot, of Coil's own or not.
    piloted: Vec<usize>,
    pub guests: Guests,
    is_turn_based: bool,
    /// The index of the scripts' next tick. Refused turns make it run ahead of the run's own tick.
    script_tick: usize,
}

struct ScriptedPlayer {
    player: usize,
    script: Script,
}

impl Players {
    /// Gives the first controller to the first player, and so on.
    pub fn seat(sim: &mut Sim, controllers: impl IntoIterator<Item = Controller>) -> Self {
        let is_turn_based = sim.world().resource::<Mode>().play.turns;
        let mut scripted = Vec::new();
        let mut piloted = Vec::new();
        let mut bots = Vec::new();

        for (player, controller) in controllers.into_iter().enumerate() {
            match controller {
                Controller::Script(mut script) => {
                    if is_turn_based {
                        script = script.one_press_per_tick();
                    }
                    scripted.push(ScriptedPlayer { player, script });
                }
                Controller::Pilot(Entrant::Own(name)) => {
                    let pilot = pilot_named(&name).expect("`--pilot` has checked it");
                    sim.set_pilot(player, pilot);
                    piloted.push(player);
                }
                Controller::Pilot(Entrant::Guest(bot)) => {
                    bots.push((player, bot));
                    piloted.push(player);
                }
            }
        }

        Self {
            scripted,
            piloted,
            guests: Guests::new(bots.into_iter()),
            is_turn_based,
            script_tick: 0,
        }
    }

    /// How many ticks the longest script has.
    pub fn longest_script(&self) -> u32 {
        let lengths = self.scripted.iter().map(|seat| seat.script.ticks.len());
        lengths.max().unwrap_or(0) as u32
    }

    /// Plays the next tick or turn. Says whether one has run.
    pub fn advance(&mut self, sim: &mut Sim) -> bool {
        if !self.is_turn_based {
            self.play_tick(sim);
            return true;
        }
        if self.scripted.is_empty() && !self.piloted.is_empty() {
            return self.try_turn(sim, &[], Vec::new());
        }
        self.play_scripted_turn(sim)
    }

    fn play_tick(&mut self, sim: &mut Sim) {
        let mut presses = self.take_scripted_presses();
        presses.extend(self.guests.presses(sim));
        for press in presses {
            sim.press(press.player, press.direction);
        }
        sim.tick();
    }

    /// Goes on through the scripts until one of their turns is not refused. Says whether one was.
    fn play_scripted_turn(&mut self, sim: &mut Sim) -> bool {
        while self.script_tick < self.longest_script() as usize {
            let mut movers: Vec<usize> = self
                .scripted
                .iter()
                .filter(|seat| self.script_tick < seat.script.ticks.len())
                .map(|seat| seat.player)
                .collect();
            let presses = self.take_scripted_presses();
            for &press in &presses {
                if sim.is_backwards(press) {
                    movers.retain(|&player| player != press.player);
                }
            }

            if !movers.is_empty() && self.try_turn(sim, &presses, movers) {
                return true;
            }
        }
        false
    }

    /// Tries a turn with the scripts' presses and the pilots', and says whether it was taken. It is
    /// refused if it kills a `guarded` player, or a pilot that sits where a person would.
    fn try_turn(&mut self, sim: &mut Sim, scripted: &[Press], mut guarded: Vec<usize>) -> bool {
        let mode = sim.world().resource::<Mode>();
        for &player in &self.piloted {
            if !mode.gives_to_bot(player) {
                guarded.push(player);
            }
        }

        let attempts = if self.piloted.is_empty() {
            1
        } else {
            ATTEMPTS_WITH_PILOTS
        };
        for _ in 0..attempts {
            let mut presses = scripted.to_vec();
            presses.extend(self.guests.presses(sim));
            if sim.take_turn(&presses, &guarded) {
                return true;
            }
        }
        false
    }

    /// Gives the presses of the scripts' next tick, and moves on to the one after.
    fn take_scripted_presses(&mut self) -> Vec<Press> {
        let mut presses = Vec::new();
        for seat in &self.scripted {
            let Some(directions) = seat.script.ticks.get(self.script_tick) else {
                continue;
            };
            for &direction in directions {
                presses.push(Press {
                    player: seat.player,
                    direction,
                });
            }
        }
        self.script_tick += 1;
        presses
    }
}
