//! Advances a run with no window: by a tick, or in a turn-based mode by a press that is not refused.

use coil_bots::{battlesnake::Guests, pilots::pilot_named};
use coil_rules::{
    game::{Press, Sim},
    grid::Direction,
    mode::Mode,
};

use super::{pilots::Entrant, script::Script};

/// A pilot that is asked again may choose otherwise.
const OFFERS: usize = 4;

/// What steers one snake.
#[derive(Clone)]
pub(super) enum Steerer {
    Script(Script),
    Pilot(Entrant),
}

/// Whoever steers the snakes of a [`Sim`].
pub(super) struct Players {
    /// Each with its player, and for each tick the presses before it.
    scripts: Vec<(usize, Vec<Vec<Direction>>)>,
    /// The players who have a pilot, of Coil's own or not.
    piloted: Vec<usize>,
    pub guests: Guests,
    takes_turns: bool,
    /// How many items of the scripts have been used.
    used: usize,
}

impl Players {
    /// Takes them in the order of their players.
    pub fn seat(sim: &mut Sim, steerers: impl IntoIterator<Item = Steerer>) -> Self {
        let takes_turns = sim.world().resource::<Mode>().play.turns;
        let apart = |item: &Vec<Direction>| match item.is_empty() || !takes_turns {
            true => vec![item.clone()],
            false => item.iter().map(|&press| vec![press]).collect(),
        };
        let (mut scripts, mut piloted, mut bots) = (Vec::new(), Vec::new(), Vec::new());
        for (player, steerer) in steerers.into_iter().enumerate() {
            piloted.extend(matches!(steerer, Steerer::Pilot(_)).then_some(player));
            match steerer {
                Steerer::Script(script) => {
                    scripts.push((player, script.0.iter().flat_map(apart).collect()));
                }
                Steerer::Pilot(Entrant::Own(name)) => {
                    sim.set_pilot(
                        player,
                        pilot_named(&name).expect("`--pilot` has checked it"),
                    );
                }
                Steerer::Pilot(Entrant::Guest(bot)) => bots.push((player, bot)),
            }
        }
        Self {
            scripts,
            piloted,
            guests: Guests::new(bots.into_iter()),
            takes_turns,
            used: 0,
        }
    }

    pub(crate) fn longest_script(&self) -> u32 {
        self.scripts
            .iter()
            .map(|(_, script)| script.len())
            .max()
            .unwrap_or(0) as u32
    }

    /// Says whether a tick has run.
    pub fn advance(&mut self, sim: &mut Sim) -> bool {
        if !self.takes_turns {
            for press in self
                .next_presses()
                .into_iter()
                .chain(self.guests.presses(sim))
            {
                sim.press(press.player, press.direction);
            }
            sim.tick();
            return true;
        }
        if self.scripts.is_empty() && !self.piloted.is_empty() {
            return self.offer_turn(sim, &[], Vec::new());
        }
        while self.used < self.longest_script() as usize {
            let mut movers = Vec::from_iter(self.items().map(|(player, _)| player));
            let presses = self.next_presses();
            for &press in &presses {
                if sim.is_backwards(press) {
                    movers.retain(|&player| player != press.player);
                }
            }
            if !movers.is_empty() && self.offer_turn(sim, &presses, movers) {
                return true;
            }
        }
        false
    }

    fn offer_turn(&mut self, sim: &mut Sim, scripted: &[Press], mut guarded: Vec<usize>) -> bool {
        let mode = sim.world().resource::<Mode>();
        guarded.extend(
            self.piloted
                .iter()
                .filter(|&&player| !mode.gives_to_bot(player)),
        );
        let offers = if self.piloted.is_empty() { 1 } else { OFFERS };
        (0..offers).any(|_| {
            let presses = [scripted, &self.guests.presses(sim)].concat();
            sim.take_turn(&presses, &guarded)
        })
    }

    fn items(&self) -> impl Iterator<Item = (usize, &Vec<Direction>)> {
        self.scripts
            .iter()
            .filter_map(|(player, script)| Some((*player, script.get(self.used)?)))
    }

    fn next_presses(&mut self) -> Vec<Press> {
        let presses = self.items().flat_map(|(player, item)| {
            item.iter()
                .map(move |&direction| Press { player, direction })
        });
        let presses = presses.collect();
        self.used += 1;
        presses
    }
}
