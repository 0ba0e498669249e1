//! What every level promises. `COIL_BLESS=1` records `tests/journey/` anew from the solutions.

use std::{collections::BTreeSet, fs};

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
    replay::Replay,
};

use crate::support::{Script, coil, file, json, printed};

struct Level {
    id: String,
    keys: toml::Table,
    mode: Mode,
}

fn levels() -> Vec<Level> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let (id, text) = (
            path.file_stem().unwrap().to_str().unwrap(),
            fs::read_to_string(&path).unwrap(),
        );
        Level {
            id: id.into(),
            keys: text.parse().unwrap(),
            mode: Mode::parse(id, text).unwrap(),
        }
    };
    fs::read_dir(file("crates/rules/assets/journey"))
        .unwrap()
        .map(read)
        .collect()
}

impl Level {
    fn number(&self, table: &str, key: &str) -> Option<u64> {
        Some(self.keys.get(table)?.get(key)?.as_integer()? as u64)
    }

    fn is_puzzle(&self) -> bool {
        self.keys["play"].get("turns").is_some()
    }

    fn solution(&self) -> &str {
        self.keys["play"]["solution"].as_str().unwrap()
    }

    fn play_solution(&self) -> Replay {
        Sim::record(
            self.mode.clone(),
            self.number("play", "seed").unwrap_or(0),
            |sim| {
                for bot in 1..sim.deaths().len() {
                    sim.set_pilot(bot, pilot_named("careful").unwrap());
                }
                sim.play(self.solution());
            },
        )
    }
}

#[test]
fn there_are_five_worlds_of_eight_and_half_are_puzzles() {
    let levels = levels();
    let themes = BTreeSet::from_iter(
        levels
            .iter()
            .map(|level| level.keys["theme"].as_str().unwrap()),
    );
    assert_eq!((levels.len(), themes.len()), (40, 5));
    for theme in themes {
        let world = Vec::from_iter(
            levels
                .iter()
                .filter(|level| level.keys["theme"].as_str() == Some(theme)),
        );
        assert_eq!(
            (
                world.len(),
                world.iter().filter(|level| level.is_puzzle()).count()
            ),
            (8, 4)
        );
    }
    for Level { id, mode, .. } in &levels {
        assert!(Mode::shipped(id).is_none(), "{id}");
        assert_eq!(mode.name().to_lowercase().replace(' ', "-"), *id);
    }
}

#[test]
fn each_has_a_three_star_replay_which_is_its_solution() {
    for level in levels() {
        let (id, path) = (&level.id, file(&format!("tests/journey/{}.coil", level.id)));
        if std::env::var_os("COIL_BLESS").is_some() {
            fs::write(&path, level.play_solution().encode().unwrap() + "\n").unwrap();
        }
        let replay = Replay::decode(fs::read(path).unwrap()).unwrap();
        assert_eq!(
            replay,
            level.play_solution(),
            "{id}: other rules would lose every player's stars"
        );
        let end = replay.play_to(u32::MAX);
        let (run, gold) = (end.run(), level.number("medals", "gold").unwrap());
        assert!(
            [Outcome::Won, Outcome::Over { winner: Some(0) }].contains(&run.outcome()),
            "{id}"
        );
        if level.is_puzzle() {
            assert_eq!(u64::from(run.tick()), gold, "{id}");
        } else {
            assert!(
                run.elapsed().as_millis() as u64 * 6 / 5 <= gold * 1000,
                "{id} leaves no room for a slip"
            );
        }
    }
}

#[test]
fn a_person_could_press_each_solution_against_the_clock() {
    for level in levels().iter().filter(|level| !level.is_puzzle()) {
        let tick_ms = level.number("speed", "tick_ms").unwrap();
        let presses = (0..)
            .zip(level.solution().chars())
            .filter(|&(_, letter)| letter != '.');
        let times = Vec::from_iter(presses.map(|(tick, _)| tick * tick_ms));
        assert!(tick_ms >= 160, "{}", level.id);
        assert!(
            times
                .array_windows()
                .all(|[first, _, third]| third - first >= 500),
            "{}",
            level.id
        );
        assert!(
            times
                .array_windows()
                .all(|[first, _, _, fourth]| fourth - first >= 1000),
            "{}",
            level.id
        );
    }
}

#[test]
fn the_solver_sets_each_puzzles_three_star_mark() {
    for level in levels().iter().filter(|level| level.is_puzzle()) {
        let report = json(&printed(coil(&["solve", &level.id, "--json"])));
        let turns = report["moves"].as_str().map(|moves| moves.len() as u64);
        assert_eq!(turns, level.number("medals", "gold"), "{}", level.id);
    }
}

#[test]
fn greedy_wins_at_most_ten_and_no_puzzle() {
    let wins = |level: &Level| {
        let arguments = [
            "sim", "--mode", &level.id, "--pilot", "greedy", "--ticks", "3000", "--json", "--last",
        ];
        let end = json(&printed(coil(&arguments)));
        end["state"] == "won" || end["winner"] == 0
    };
    let won = Vec::from_iter(levels().into_iter().filter(wins));
    let ids = Vec::from_iter(won.iter().map(|level| &level.id));
    assert!(
        (1..=10).contains(&won.len()) && !won.iter().any(Level::is_puzzle),
        "{ids:?}"
    );
}
