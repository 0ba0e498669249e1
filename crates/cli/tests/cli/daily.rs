//! Tests what every daily puzzle promises, by the game's own rules and not the generator's model.

use std::{collections::HashSet, fs, time::Duration};

use chrono::{Datelike, NaiveDate, Weekday};
use coil_bots::{
    pilots::pilot_named,
    solver::{Limits, Solver, Verdict},
};
use coil_rules::{
    game::{Outcome, Sim},
    grid::Cell,
    mode::{Daily, DailyPuzzle, MapTile, Medal, Mode},
    replay::Replay,
};

use crate::support::{Script, coil, file, folder, printed, printed_json};

/// The puzzles that have been released, and the checksum of their lines. More may follow them.
const RELEASED: (usize, u32) = (738, 0x60c7_3eab);

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// The turns of a shortest win, or `None` if there is none.
fn par_of(mode: &Mode) -> Option<u32> {
    let time = Duration::from_secs(600);
    let bytes = 1_000_000_000;
    match Solver::new(mode, 0, Limits { time, bytes }).search_for(time) {
        Some(Verdict::Solved(moves)) => Some(moves.len() as u32),
        Some(Verdict::Impossible) => None,
        _ => panic!("{} is undecided", mode.name()),
    }
}

#[test]
fn a_released_puzzle_never_changes() {
    let text = fs::read_to_string(file("crates/rules/assets/daily/puzzles.txt")).unwrap();
    let (count, checksum) = RELEASED;
    let released: String = text
        .lines()
        .take(count)
        .flat_map(|line| [line, "\n"])
        .collect();
    assert_eq!(crc32fast::hash(released.as_bytes()), checksum);
    assert_eq!(DailyPuzzle::all().count(), text.lines().count());
    assert_eq!(DailyPuzzle::FIRST_DAY, date("2027-01-01"));
    assert!(DailyPuzzle::last_day() >= date("2028-12-31"));

    // Records and friends know a puzzle by its rules, so the way from a line to those is fixed too.
    let first = DailyPuzzle::of_day(DailyPuzzle::FIRST_DAY).unwrap();
    assert_eq!(first.mode().fingerprint(), 309_351_028);
}

#[test]
fn the_stored_win_of_every_puzzle_replays_and_earns_gold() {
    for puzzle in DailyPuzzle::all() {
        let mode = puzzle.mode();
        let day = puzzle.day();
        assert_eq!(
            Mode::parse("puzzle", mode.to_toml()).unwrap(),
            mode,
            "{day}"
        );

        let recorded = Sim::record(mode.clone(), 0, |sim| {
            sim.play(puzzle.solution());
        });
        let replay = Replay::decode(recorded.encode().unwrap()).unwrap();
        let end = replay.play_to(u32::MAX);
        assert_eq!(end.run().outcome(), Outcome::Won, "{day}");
        assert_eq!(end.run().tick(), puzzle.par(), "{day}");
        let medal = mode.medals().unwrap().earned(end.run().result(&mode));
        assert_eq!(medal, Some(Medal::Gold), "{day}");
        assert_eq!(DailyPuzzle::with_rules(&replay.mode), Some(puzzle));
    }
}

#[test]
fn the_solver_finds_no_win_under_par() {
    for puzzle in DailyPuzzle::all() {
        assert_eq!(
            par_of(&puzzle.mode()),
            Some(puzzle.par()),
            "{}",
            puzzle.day()
        );
    }
}

#[test]
fn greedy_wins_at_most_one_in_twenty() {
    let mut won = 0;
    for puzzle in DailyPuzzle::all() {
        let mut sim = Sim::new(puzzle.mode(), 0);
        sim.set_pilot(0, pilot_named("greedy").unwrap());
        while sim.run().is_playing() && sim.run().tick() < 500 {
            sim.tick();
        }
        won += usize::from(sim.run().outcome() == Outcome::Won);
    }
    println!("greedy wins {won}");
    assert!(won * 20 <= DailyPuzzle::all().count(), "{won}");
}

#[test]
fn each_week_gets_longer_from_monday_to_sunday_and_fits_a_phone() {
    let mut day_before = 0;
    for puzzle in DailyPuzzle::all() {
        let day = puzzle.day();
        let par = puzzle.par();
        match day.weekday() {
            Weekday::Mon => assert!((12..=20).contains(&par), "{day}"),
            Weekday::Sun => assert!(par > 35 && par >= day_before, "{day}"),
            _ => assert!(par >= day_before, "{day}"),
        }
        day_before = par;

        let grid = puzzle.mode().grid();
        assert!(grid.width <= 7 && grid.height <= 7, "{day}");
    }
}

/// Every thirteenth puzzle is tried, which takes in all days of the week. The generator tries each.
#[test]
fn without_any_one_kind_of_tile_a_puzzle_has_another_par() {
    let kinds = ["#", "*", "kK", "bo", "1", "^v<>"];
    for puzzle in DailyPuzzle::all().step_by(13) {
        for marks in kinds {
            let mut mode = puzzle.mode();
            let map = mode.board.map.take().unwrap();
            let without = map.replace(|mark| marks.contains(mark), ".");
            if without == map {
                continue;
            }
            mode.board.map = Some(without);
            // A longer win would be another par too, so the search can stop there.
            mode.play.max_ticks = Some(puzzle.par());
            assert_ne!(
                par_of(&mode),
                Some(puzzle.par()),
                "{}: {marks}",
                puzzle.day()
            );
        }
    }
}

/// The places of a board's walls and its size, in each of the eight ways that it can lie.
fn ways_to_lie(mode: &Mode) -> HashSet<Vec<(i32, i32)>> {
    let terrain = mode.terrain();
    let corner = Cell::new(terrain.grid.width - 1, terrain.grid.height - 1);
    let mut ways = HashSet::new();
    for way in 0..8 {
        let mut places = Vec::new();
        for cell in terrain.cells_of(MapTile::Wall) {
            let x = if way & 1 == 0 {
                cell.x
            } else {
                corner.x - cell.x
            };
            let y = if way & 2 == 0 {
                cell.y
            } else {
                corner.y - cell.y
            };
            places.push(if way & 4 == 0 { (x, y) } else { (y, x) });
        }
        places.sort_unstable();
        places.push(if way & 4 == 0 {
            (corner.x, corner.y)
        } else {
            (corner.y, corner.x)
        });
        ways.insert(places);
    }
    ways
}

#[test]
fn no_two_puzzles_have_the_same_walls_however_they_are_turned_or_mirrored() {
    let mut seen = HashSet::new();
    for puzzle in DailyPuzzle::all() {
        for way in ways_to_lie(&puzzle.mode()) {
            assert!(seen.insert(way), "{}", puzzle.day());
        }
    }
}

#[test]
fn the_printed_puzzle_is_the_days_own_and_holds_no_solution() {
    let text = printed(coil(&["daily", "--puzzle", "2027-01-10"]));
    assert!(!text.contains("solution"), "{text}");
    let puzzle = DailyPuzzle::of_day(date("2027-01-10")).unwrap();
    assert_eq!(Mode::parse("day", &text).unwrap(), puzzle.mode());

    let folder = folder();
    let path = folder.path().join("day.toml");
    fs::write(&path, text).unwrap();
    let solved = printed_json(coil(&["solve", path.to_str().unwrap(), "--json"]));
    assert_eq!(solved["moves"].as_str().unwrap().len() as u32, puzzle.par());
}

#[test]
fn the_printed_timed_board_starts_as_the_days_own_does() {
    for day in ["2026-12-01", "2027-01-03", "2027-01-04", "2028-12-31"] {
        let mode = Mode::parse("day", printed(coil(&["daily", day]))).unwrap();
        let daily = Daily(date(day));
        let printed = Sim::new(mode.clone(), mode.own_seed().unwrap()).snapshot();
        let played = Sim::new(daily.mode(), daily.seed()).snapshot();
        assert_eq!(printed.to_json(), played.to_json(), "{day}");
    }
}

#[test]
fn a_day_that_has_nothing_is_refused_with_the_cause() {
    let cases = [
        (
            ["daily", "--puzzle", "2026-12-31"],
            "those from 2027-01-01 to 20",
        ),
        (["daily", "--puzzle", "2099-01-01"], "has no puzzle"),
        (["daily", "--puzzle", "2027-02-30"], "year-month-day"),
        (["daily", "--", "1999-01-01"], "the first is of 2026-12-01"),
    ];
    for (arguments, cause) in cases {
        let output = coil(&arguments);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
}
