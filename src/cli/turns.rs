//! Advances a run with no window: by a tick, or in a turn-based mode by a press that is not refused.

use super::script::Script;
use crate::{
    game::{Press, Sim},
    grid::Direction,
    mode::Mode,
};

/// A pilot that is asked again may choose otherwise.
const OFFERS: usize = 4;

/// Whoever steers the snakes of a [`Sim`].
pub(super) struct Players {
    /// For each snake and then each tick, the presses before it.
    scripts: Vec<Vec<Vec<Direction>>>,
    pilots: usize,
    takes_turns: bool,
    /// How many items of the scripts have been used.
    used: usize,
}

impl Players {
    pub fn new(mode: &Mode, scripts: &[Script], pilots: usize) -> Self {
        let apart = |item: &Vec<Direction>| match item.is_empty() || !mode.play.turns {
            true => vec![item.clone()],
            false => item.iter().map(|&press| vec![press]).collect(),
        };
        let scripts = scripts.iter().map(|script| script.0.iter().flat_map(apart).collect());
        Self { scripts: scripts.collect(), pilots, takes_turns: mode.play.turns, used: 0 }
    }

    pub fn longest_script(&self) -> u32 {
        self.scripts.iter().map(Vec::len).max().unwrap_or(0) as u32
    }

    /// Says whether a tick has run.
    pub fn advance(&mut self, sim: &mut Sim) -> bool {
        if !self.takes_turns {
            self.next_presses().iter().for_each(|press| sim.press(press.player, press.direction));
            sim.tick();
            return true;
        }
        if self.pilots > 0 {
            let mode = sim.world().resource::<Mode>();
            let guarded = Vec::from_iter((0..self.pilots).filter(|&seat| !mode.gives_to_bot(seat)));
            return (0..OFFERS).any(|_| sim.take_turn(&[], &guarded));
        }
        while self.used < self.longest_script() as usize {
            let mut movers = Vec::from_iter(self.items().map(|(player, _)| player));
            let (presses, now) = (self.next_presses(), sim.snapshot());
            for &press in &presses {
                movers.retain(|&own| {
                    own != press.player || !now.is_backwards(press, sim.world().resource())
                });
            }
            if !movers.is_empty() && sim.take_turn(&presses, &movers) {
                return true;
            }
        }
        false
    }

    fn items(&self) -> impl Iterator<Item = (usize, &Vec<Direction>)> {
        let scripts = self.scripts.iter().enumerate();
        scripts.filter_map(|(player, script)| Some((player, script.get(self.used)?)))
    }

    fn next_presses(&mut self) -> Vec<Press> {
        let presses = self.items().flat_map(|(player, item)| {
            item.iter().map(move |&direction| Press { player, direction })
        });
        let presses = presses.collect();
        self.used += 1;
        presses
    }
}
