//! Plays an arena's games, several at once.

use std::{collections::BTreeMap, ops::ControlFlow, sync::mpsc::channel};

use coil_bots::battlesnake::ThinkingTimes;
use coil_rules::{game::Sim, mode::Mode, replay::Replay};
use rayon::{ThreadPoolBuilder, prelude::*};

use super::{
    results::GameResult,
    schedule::{Fixture, Schedule},
};
use crate::{
    Failure,
    pilots::Entrant,
    players::{Controller, Players},
    recording::mark_as_piloted,
    refuse,
};

/// What all the games share.
pub(super) struct Arena {
    pub mode: Mode,
    pub entrants: Vec<Entrant>,
    pub schedule: Schedule,
    /// A game is undecided after this many ticks.
    pub max_ticks: u32,
    pub is_recording: bool,
}

/// All that has come of one game.
pub(super) struct PlayedGame {
    /// Its number in the schedule.
    pub number: u32,
    pub result: GameResult,
    /// One entry for each seat.
    pub times: Vec<ThinkingTimes>,
    /// This is `None` unless the arena is recording.
    pub replay: Option<Replay>,
}

impl Arena {
    /// Plays the games on a pool of threads, until `take` says to stop. Each is handed to `take` in
    /// the order of the schedule, so the number of threads changes no result.
    pub fn play_all(
        &self,
        threads: usize,
        mut take: impl FnMut(PlayedGame) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(refuse)?;

        pool.in_place_scope(|scope| {
            let (sender, finished) = channel();
            scope.spawn(move |_| {
                // `par_bridge` starts the games in order, which a parallel range would not.
                let games = (0..self.schedule.games).par_bridge();
                // Sending fails once the loop below has returned, and that stops the games.
                let _ = games.try_for_each(|number| sender.send(self.play(number)).ok());
            });

            let mut finished_early = BTreeMap::new();
            let mut next_number = 0;
            for game in finished {
                finished_early.insert(game.number, game);
                while let Some(game) = finished_early.remove(&next_number) {
                    if take(game)?.is_break() {
                        return Ok(());
                    }
                    next_number += 1;
                }
            }
            Ok(())
        })
    }

    fn play(&self, number: u32) -> PlayedGame {
        let Fixture { seed, seating } = self.schedule.fixture(number);
        let mut sim = if self.is_recording {
            Sim::recording(self.mode.clone(), seed)
        } else {
            Sim::new(self.mode.clone(), seed)
        };

        let controllers = seating
            .iter()
            .map(|&pilot| Controller::Pilot(self.entrants[pilot].clone()));
        let mut players = Players::seat(&mut sim, controllers);
        while sim.run().is_playing() && sim.run().tick() < self.max_ticks {
            if !players.advance(&mut sim) {
                break;
            }
        }

        let mut replay = self.is_recording.then(|| sim.replay_so_far());
        if let Some(replay) = &mut replay {
            mark_as_piloted(replay);
            players.sign(replay);
        }
        let game = PlayedGame {
            number,
            result: GameResult::new(&sim.snapshot(), &seating, &players),
            times: (0..seating.len())
                .map(|seat| players.guests.times(seat))
                .collect(),
            replay,
        };
        players.leave(&sim);
        game
    }
}
