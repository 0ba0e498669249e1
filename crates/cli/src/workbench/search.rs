//! Searches a lost game, from the death backwards, for a move that would have lived.
//!
//! Up to the tick of the death the other snakes make the moves that they made. The replay says
//! nothing of what they would have done after that, so `careful` steers them from there on.

use coil_bots::pilots::{STAND_IN, pilot_named};
use coil_rules::{
    game::{Head, Leave, Press, Sim, Snapshot},
    grid::Direction,
    pilot::ask_pilot,
    replay::{AnyPress, Replay},
};

use super::Study;

/// The search goes back no more ticks than this.
pub(super) const MAX_TICKS_BACK: u32 = 200;
/// It plays at most this many ticks to try out one move.
const TICKS_PER_MOVE: u32 = 4_000;
/// It gives up when so many moves have used up their ticks.
const MAX_UNSETTLED_MOVES: u32 = 20;

/// A turn in which another move would have lived.
pub(super) struct Mistake {
    pub turn: u32,
    pub played: Direction,
    pub better: Vec<Direction>,
}

/// What a search has found.
pub(super) struct Finding {
    pub mistake: Option<Mistake>,
    /// Whether every move of the later turns was shown to lose. If not, one of those may live too.
    pub is_certain: bool,
}

/// Plays other moves than the recorded ones.
struct Search<'a> {
    sim: Sim,
    replay: &'a Replay,
    player: usize,
    death_tick: u32,
    /// A snake has lived if it is alive in this tick.
    goal_tick: u32,
    ticks_left: u32,
}

/// A try has used up its ticks before it could tell.
struct Unsettled;

/// Finds the last turn in which another move would have lived for `ahead` ticks past the death.
pub(super) fn find_mistake(study: &mut Study, death_tick: u32, ahead: u32) -> Finding {
    let player = study.player;
    let mut search = Search {
        sim: Sim::new(study.replay.mode.clone(), study.replay.seed),
        replay: &study.replay,
        player,
        death_tick,
        goal_tick: death_tick + ahead,
        ticks_left: 0,
    };

    let mut unsettled_moves = 0;
    for turn in (death_tick.saturating_sub(MAX_TICKS_BACK)..death_tick).rev() {
        let is_certain = unsettled_moves == 0;
        let position = study.timeline.seek(turn);
        let played = study.timeline.seek(turn + 1).snakes()[player].heading();
        let mut better = Vec::new();
        for way in Direction::ALL.into_iter().filter(|&way| way != played) {
            search.ticks_left = TICKS_PER_MOVE;
            match search.lives_by(way, &position) {
                Ok(true) => better.push(way),
                Ok(false) => {}
                Err(Unsettled) => unsettled_moves += 1,
            }
        }

        if !better.is_empty() {
            let mistake = Some(Mistake {
                turn,
                played,
                better,
            });
            return Finding {
                mistake,
                is_certain,
            };
        }
        if unsettled_moves >= MAX_UNSETTLED_MOVES {
            break;
        }
    }
    Finding {
        mistake: None,
        is_certain: unsettled_moves == 0 && death_tick <= MAX_TICKS_BACK,
    }
}

impl Search<'_> {
    /// Whether the snake can reach the goal from a position, if it first goes this way.
    fn lives_by(&mut self, way: Direction, position: &Snapshot) -> Result<bool, Unsettled> {
        let press = Press {
            player: self.player,
            direction: way,
        };
        if position.is_backwards(press, &self.replay.mode) {
            return Ok(false);
        }
        self.ticks_left = self.ticks_left.checked_sub(1).ok_or(Unsettled)?;
        self.sim.restore(position);
        self.play_tick(way);

        let next = self.sim.snapshot();
        if next.snakes()[self.player].death().is_some() {
            return Ok(false);
        }
        if !next.run().is_playing() || next.run().tick() >= self.goal_tick {
            return Ok(true);
        }

        // `careful` seldom needs a second try, so its move comes first.
        let advice = self.advice_for(self.player).unwrap_or(way);
        for turn in 0..4 {
            if self.lives_by(advice.turned(turn), &next)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn play_tick(&mut self, way: Direction) {
        let tick = self.sim.run().tick();
        let mut presses: Vec<AnyPress> = Vec::new();
        if tick < self.death_tick {
            presses.extend(self.replay.presses_after(tick).map(|timed| timed.press));
            presses.retain(|press| press.player() != self.player);
        } else {
            for player in 0..self.replay.mode.players() {
                if player != self.player
                    && let Some(direction) = self.advice_for(player)
                {
                    presses.push(AnyPress::Turn(Press { player, direction }));
                }
            }
        }

        self.forget_own_presses();
        self.sim.press(self.player, way);
        for press in presses {
            press.make(self.sim.world_mut());
        }
        for departure in &self.replay.departures {
            if departure.tick == tick {
                self.sim.world_mut().trigger(Leave(departure.player));
            }
        }
        self.sim.tick();
    }

    /// A person may have pressed ahead, and the move that is tried would have to wait for that.
    fn forget_own_presses(&mut self) {
        let world = self.sim.world_mut();
        for mut head in world.query::<&mut Head>().iter_mut(world) {
            if head.player() == self.player {
                head.queue.clear();
            }
        }
    }

    /// What `careful` would press for a player. It is a new pilot, so only the position counts.
    fn advice_for(&mut self, player: usize) -> Option<Direction> {
        let mut pilot = pilot_named(STAND_IN)?;
        let world = self.sim.world_mut();
        world
            .run_system_cached_with(ask_pilot, (player, pilot.as_mut()))
            .ok()?
    }
}
