//! Runs of friends, as the codes that they would send, and the tables that those end up in.

use bevy::prelude::KeyCode;
use chrono::NaiveDate;
use coil_rules::{
    mode::{Daily, DailyPuzzle},
    replay::{Sender, SignedRun},
};
use coil_snake::{Direction, Mode, Replay, Sim, pilot_named};

use super::{Game, calendar::today};

/// Records a run that is given up as soon as it has this score.
pub fn run_of(mode: &Mode, seed: u64, score: u32) -> Replay {
    Sim::record(mode.clone(), seed, |sim| {
        sim.set_pilot(0, pilot_named("careful").unwrap());
        while sim.run().top_score() < score {
            assert!(sim.run().is_playing());
            sim.tick();
        }
    })
}

pub fn classic_run(score: u32) -> Replay {
    run_of(&Mode::default(), 1, score)
}

pub fn daily_run(day: NaiveDate, score: u32) -> Replay {
    run_of(&Daily(day).mode(), Daily(day).seed(), score)
}

/// Records a run of these moves, one in each turn.
pub fn run_of_moves(mode: &Mode, letters: &str) -> Replay {
    Sim::record(mode.clone(), 0, |sim| {
        for direction in letters.chars().filter_map(Direction::from_letter) {
            sim.press(0, direction);
            sim.tick();
        }
    })
}

pub fn todays_puzzle() -> DailyPuzzle {
    DailyPuzzle::of_day(today()).unwrap()
}

pub fn puzzle_win(puzzle: DailyPuzzle) -> Replay {
    run_of_moves(&puzzle.mode(), puzzle.solution())
}

/// Returns the code of some runs, each with its player's id and name.
pub fn signed(runs: &[(u32, &str, Replay)]) -> String {
    let mut all = Vec::new();
    for (id, name, replay) in runs {
        let sender = Sender {
            id: *id,
            name: (*name).into(),
        };
        let replay = replay.encode().unwrap();
        all.push(SignedRun { sender, replay });
    }
    SignedRun::encode(&all).unwrap()
}

impl Game {
    /// Drops a text with runs in it, and waits until the game has said what came of them.
    pub fn receive(&mut self, text: &str) -> &mut Self {
        // The wait lets earlier notices go away.
        self.until(|game| game.notice().is_empty())
            .drop_file("chat.txt", text)
            .until(|game| !game.notice().is_empty())
            .frames(20)
    }

    /// Returns what is said for each row of the table or the week that is showing.
    pub fn ranks(&mut self) -> Vec<String> {
        let mut rows = Vec::new();
        self.focus("rank-1");
        while self.focused_id() == format!("rank-{}", rows.len() + 1) {
            rows.push(match &self.status().note {
                Some(note) => format!("{}, {note}", self.focused()),
                None => self.focused().to_owned(),
            });
            self.key(KeyCode::ArrowDown);
        }
        rows
    }

    /// Presses Back until the title shows.
    pub fn back_to_title(&mut self) -> &mut Self {
        for _ in 0..10 {
            if self.frames(1).state() == "Title" {
                return self;
            }
            self.key(KeyCode::Escape);
        }
        panic!("Back does not lead from {} to the title", self.state());
    }

    /// Wins a daily puzzle, from its opening position.
    pub fn solve(&mut self, puzzle: DailyPuzzle) -> &mut Self {
        self.arrows(puzzle.solution()).until_result()
    }
}
