//! Tests what every level of the Journey promises.
//!
//! `COIL_BLESS=1` records `tests/journey/` anew from the solutions.

use std::{collections::BTreeSet, env, fs};

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
    replay::Replay,
};

use crate::support::{Script, coil, file, printed_json};

/// One level of the Journey.
struct Level {
    id: String,
    /// The level's file as plain TOML.
    keys: toml::Table,
    mode: Mode,
}

fn levels() -> Vec<Level> {
    let mut levels = Vec::new();
    for entry in fs::read_dir(file("crates/rules/assets/journey")).unwrap() {
        let path = entry.unwrap().path();
        let id = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        levels.push(Level {
            id: id.into(),
            keys: text.parse().unwrap(),
            mode: Mode::parse(id, text).unwrap(),
        });
    }
    levels
}

impl Level {
    /// The value of a key such as `medals.gold`, if the file sets it.
    fn number(&self, table: &str, key: &str) -> Option<u64> {
        let value = self.keys.get(table)?.get(key)?;
        Some(value.as_integer()? as u64)
    }

    /// The name of the level's theme, which all the levels of one world share.
    fn theme(&self) -> &str {
        self.keys["theme"].as_str().unwrap()
    }

    fn is_puzzle(&self) -> bool {
        self.keys["play"].get("turns").is_some()
    }

    fn solution(&self) -> &str {
        self.keys["play"]["solution"].as_str().unwrap()
    }

    fn play_solution(&self) -> Replay {
        let seed = self.number("play", "seed").unwrap_or(0);
        Sim::record(self.mode.clone(), seed, |sim| {
            for bot in 1..sim.deaths().len() {
                sim.set_pilot(bot, pilot_named("careful").unwrap());
            }
            sim.play(self.solution());
        })
    }

    fn is_won_by_greedy(&self) -> bool {
        let sim = [
            "sim", "--mode", &self.id, "--pilot", "greedy", "--ticks", "3000", "--json", "--last",
        ];
        let end = printed_json(coil(&sim));
        end["state"] == "won" || end["winner"] == 0
    }
}

#[test]
fn there_are_five_worlds_of_eight_and_half_are_puzzles() {
    let levels = levels();
    let themes: BTreeSet<&str> = levels.iter().map(Level::theme).collect();
    assert_eq!(levels.len(), 40);
    assert_eq!(themes.len(), 5);

    for theme in themes {
        let world: Vec<&Level> = levels
            .iter()
            .filter(|level| level.theme() == theme)
            .collect();
        let puzzles = world.iter().filter(|level| level.is_puzzle()).count();
        assert_eq!(world.len(), 8);
        assert_eq!(puzzles, 4);
    }
    for Level { id, mode, .. } in &levels {
        assert!(Mode::shipped(id).is_none(), "{id}");
        assert_eq!(mode.name().to_lowercase().replace(' ', "-"), *id);
    }
}

#[test]
fn each_has_a_three_star_replay_which_is_its_solution() {
    for level in levels() {
        let id = &level.id;
        let path = file(&format!("tests/journey/{id}.coil"));
        if env::var_os("COIL_BLESS").is_some() {
            fs::write(&path, level.play_solution().encode().unwrap() + "\n").unwrap();
        }
        let replay = Replay::decode(fs::read(path).unwrap()).unwrap();
        assert_eq!(
            replay,
            level.play_solution(),
            "{id}: other rules would lose every player's stars"
        );

        let end = replay.play_to(u32::MAX);
        let run = end.run();
        let has_won = matches!(
            run.outcome(),
            Outcome::Won | Outcome::Over { winner: Some(0) }
        );
        assert!(has_won, "{id}");

        // The mark for three stars is in turns for a puzzle, and in seconds for any other level.
        let gold = level.number("medals", "gold").unwrap();
        if level.is_puzzle() {
            assert_eq!(u64::from(run.tick()), gold, "{id}");
        } else {
            let a_fifth_slower = run.elapsed().as_millis() as u64 * 6 / 5;
            assert!(
                a_fifth_slower <= gold * 1000,
                "{id} leaves no room for a slip"
            );
        }
    }
}

#[test]
fn a_person_could_press_each_solution_against_the_clock() {
    for level in levels().iter().filter(|level| !level.is_puzzle()) {
        let tick_ms = level.number("speed", "tick_ms").unwrap();
        assert!(tick_ms >= 160, "{}", level.id);

        let mut press_times = Vec::new();
        for (tick, letter) in level.solution().chars().enumerate() {
            if letter != '.' {
                press_times.push(tick as u64 * tick_ms);
            }
        }
        for [first, _, third] in press_times.array_windows() {
            assert!(third - first >= 500, "{}", level.id);
        }
        for [first, _, _, fourth] in press_times.array_windows() {
            assert!(fourth - first >= 1000, "{}", level.id);
        }
    }
}

#[test]
fn the_solver_sets_each_puzzles_three_star_mark() {
    for level in levels().iter().filter(|level| level.is_puzzle()) {
        let report = printed_json(coil(&["solve", &level.id, "--json"]));
        let turns = report["moves"].as_str().map(|moves| moves.len() as u64);
        assert_eq!(turns, level.number("medals", "gold"), "{}", level.id);
    }
}

#[test]
fn greedy_wins_at_most_ten_and_no_puzzle() {
    let won: Vec<Level> = levels()
        .into_iter()
        .filter(Level::is_won_by_greedy)
        .collect();
    let ids: Vec<&String> = won.iter().map(|level| &level.id).collect();
    assert!((1..=10).contains(&won.len()), "{ids:?}");
    assert!(!won.iter().any(Level::is_puzzle), "{ids:?}");
}
