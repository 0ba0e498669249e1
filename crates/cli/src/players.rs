//! Seats scripts and pilots in a run with no window, and advances the run with their presses.
//!
//! That is by a tick, or in a turn-based mode by a turn that is not refused.

use coil_bots::{battlesnake::Guests, pilots::pilot_named};
use coil_rules::{
    game::{Press, Sim},
    mode::Mode,
    replay::{BotLog, PlayerName, Replay},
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
    pub log: BotLog,
    is_turn_based: bool,
    /// The index of the scripts' next tick. Refused turns make it run ahead of the run's own tick.
    script_tick: usize,
}

struct ScriptedPlayer {
    player: usize,
    script: Script,
}

/// The name of a snake that has no pilot.
pub(super) fn numbered_name(player: usize) -> String {
    PlayerName::Player(player as u8).phrase().to_string()
}

impl Players {
    /// Gives the first controller to the first player, and so on.
    pub fn seat(sim: &mut Sim, controllers: impl IntoIterator<Item = Controller>) -> Self {
        let mode = sim.world().resource::<Mode>();
        let is_turn_based = mode.play.turns;
        let mut names: Vec<String> = (0..mode.players()).map(numbered_name).collect();
        let mut scripted = Vec::new();
        let mut piloted = Vec::new();
        let mut bots = Vec::new();

        for (player, controller) in controllers.into_iter().enumerate() {
            // The run may have been taken over in the middle of a dash.
            sim.hold(player, false);
            match controller {
                Controller::Script(mut script) => {
                    if is_turn_based {
                        script = script.one_press_per_tick();
                    }
                    scripted.push(ScriptedPlayer { player, script });
                }
                Controller::Pilot(Entrant::Own { pilot, name }) => {
                    names[player] = name;
                    let pilot = pilot_named(&pilot).expect("`--pilot` has checked it");
                    sim.set_pilot(player, pilot);
                    piloted.push(player);
                }
                Controller::Pilot(Entrant::Guest(bot)) => {
                    names[player].clone_from(&bot.name);
                    bots.push((player, bot));
                    piloted.push(player);
                }
            }
        }

        let (guests, log) = Guests::seat(bots, names);
        Self {
            scripted,
            piloted,
            guests,
            log,
            is_turn_based,
            script_tick: 0,
        }
    }

    /// Adds the pilots' names to the run's replay, and what the bots from outside have answered.
    pub fn sign(&self, replay: &mut Replay) {
        if self.log.players.len() > 1 && !self.piloted.is_empty() {
            for (player, own) in self.log.players.iter().enumerate() {
                replay.names.push(if self.piloted.contains(&player) {
                    PlayerName::Person(PlayerName::clean(&own.name))
                } else {
                    PlayerName::Player(player as u8)
                });
            }
        }
        if !self.guests.is_empty() {
            replay.bot_log = Some(self.log.clone());
        }
    }

    /// Tells the bots from outside how the run has ended.
    pub fn leave(self, sim: &Sim) {
        self.guests.end_and_wait(sim, &self.log);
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
        for seat in &self.scripted {
            for &(tick, is_down) in &seat.script.holds {
                if tick == self.script_tick {
                    sim.hold(seat.player, is_down);
                }
            }
        }
        let mut presses = self.take_scripted_presses();
        presses.extend(self.guests.presses(sim, &mut self.log));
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
            presses.extend(self.guests.presses(sim, &mut self.log));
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
