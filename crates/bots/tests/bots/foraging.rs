//! Tests that pilots keep eating: through doors, along corridors and past food that would trap
//! them.

use std::{env, fs, ops::Range};

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Board, Outcome, Sim},
    grid::{Cell, Direction},
    mode::{Mode, import},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::Script;

/// The pilots that should find food wherever it lies.
const FORAGERS: [&str; 4] = ["careful", "hunter", "champion", "perfect"];

/// Two rooms with a door between them. The snake starts in one, and the food lies in the other.
const DOORWAY: &str = "
board.map = '''
......#......
......#......
......#......
......#......
.............
'''
start.snakes = [[[2, 4], [1, 4], [0, 4]]]
start.food = [[10, 1]]";

/// A run in which this pilot steers every snake.
fn piloted(rules: &str, pilot: &str, seed: u64) -> Sim {
    let mut sim = Sim::new(Mode::parse("test", rules).unwrap(), seed);
    for player in 0..sim.deaths().len() {
        sim.set_pilot(player, pilot_named(pilot).unwrap());
    }
    sim
}

/// How many meals all the snakes have had together.
fn meals(sim: &Sim) -> u32 {
    sim.snapshot()
        .snakes()
        .iter()
        .map(|snake| snake.score())
        .sum()
}

/// Plays until any snake eats, and says whether one did within this many ticks.
fn eats_within(sim: &mut Sim, ticks: u32) -> bool {
    let before = meals(sim);
    for _ in 0..ticks {
        if meals(sim.play_on(1)) > before {
            return true;
        }
    }
    false
}

#[test]
fn pilots_go_straight_through_a_door_to_food_and_keep_eating_on_both_sides() {
    for pilot in FORAGERS {
        let mut sim = piloted(DOORWAY, pilot, 1);
        assert!(
            eats_within(&mut sim, 11),
            "{pilot} does not take the shortest way"
        );
        for meal in 2..=15 {
            assert!(eats_within(&mut sim, 60), "{pilot} misses meal {meal}");
        }
    }
}

#[test]
fn a_snake_longer_than_a_lap_of_the_room_winds_about_until_its_tail_is_through_the_door() {
    // A lap of the right room has 20 cells, and the room has 36.
    let map = "......#......\n".repeat(5) + ".............\n";
    let mut body = Vec::new();
    for y in (1..6).rev() {
        for step in 0..6 {
            let x = if y % 2 == 1 { 5 - step } else { step };
            body.push([x, y]);
        }
    }
    let rules =
        format!("board.map = '''\n{map}'''\nstart.snakes = [{body:?}]\nstart.food = [[10, 2]]");
    let mut sim = piloted(&format!("{rules}\nfood.count = 0"), "careful", 1);
    assert!(eats_within(&mut sim, 40));
    assert_eq!(sim.play_on(200).run().outcome(), Outcome::Playing);
}

#[test]
fn food_in_a_dead_end_is_passed_over_for_safe_food_and_is_the_last_meal() {
    let rules = "
board.map = '''
###...........
###...........
..............
###...........
'''
start.snakes = [[[4, 2], [5, 2], [6, 2]]]
start.food = [[0, 2], [13, 0]]
food.count = 0";
    for pilot in FORAGERS {
        let mut sim = piloted(rules, pilot, 1);
        assert!(eats_within(&mut sim, 20), "{pilot}");
        assert_eq!(sim.food(), [(0, 2)], "{pilot}");
        assert!(
            eats_within(&mut sim, 100),
            "{pilot} circles though nothing else is left"
        );
    }
}

/// A board with a wall down the middle that is open only at the bottom. The food is just across it.
fn divided_board(side: usize) -> String {
    let half = ".".repeat(side / 2);
    let divided_rows = format!("{half}#{half}\n").repeat(side - 2);
    let open_rows = format!("{half}.{half}\n").repeat(2);
    let head = [side / 2 - 3, 0];
    let food = [side / 2 + 1, 0];
    format!(
        "board.map = '''\n{divided_rows}{open_rows}'''\nsnake.head = {head:?}\nstart.food = [{food:?}]"
    )
}

#[test]
fn a_wall_that_is_longer_than_a_pilots_search_does_not_hold_it_up() {
    let mut sim = piloted(&divided_board(160), "careful", 1);
    let shortest_way = 320;
    assert!(eats_within(&mut sim, shortest_way * 3 / 2));
}

#[test]
fn even_greedy_finds_its_way_round_a_wall_in_the_end() {
    let mut sim = piloted(&divided_board(12), "greedy", 1);
    assert!(eats_within(&mut sim, 200));
}

/// Rooms in rows and columns, with walls between them. A door through a thick wall is a corridor.
struct House {
    map: Vec<Vec<char>>,
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
}

/// Where this many rooms lie along one side of a house. Each is large enough to turn round in.
fn room_spans(rng: &mut Xoshiro256PlusPlus, count: usize) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for _ in 0..count {
        let end = start + rng.random_range(4..8);
        spans.push(start..end);
        start = end + rng.random_range(1..5);
    }
    spans
}

impl House {
    fn random(seed: u64) -> Self {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let column_count = rng.random_range(2..5);
        let row_count = rng.random_range(1..4);
        let columns = room_spans(rng, column_count);
        let rows = room_spans(rng, row_count);
        let map = vec![vec!['#'; columns[column_count - 1].end]; rows[row_count - 1].end];
        let mut house = Self { map, columns, rows };
        for row in 0..row_count {
            for column in 0..column_count {
                house.add_room(rng, column, row);
            }
        }
        house
    }

    /// Each room but the first has a door to the left, or upwards, or both. So all hang together.
    fn add_room(&mut self, rng: &mut Xoshiro256PlusPlus, column: usize, row: usize) {
        let xs = self.columns[column].clone();
        let ys = self.rows[row].clone();
        self.clear(xs.clone(), ys.clone());

        let opens_left = column > 0 && (row == 0 || rng.random_bool(0.5));
        let opens_up = row > 0 && (!opens_left || rng.random_bool(0.25));
        let door_width = if rng.random_bool(0.8) { 1 } else { 2 };
        if opens_left {
            let y = rng.random_range(ys.start..=ys.end - door_width);
            self.clear(self.columns[column - 1].end..xs.start, y..y + door_width);
        }
        if opens_up {
            let x = rng.random_range(xs.start..=xs.end - door_width);
            self.clear(x..x + door_width, self.rows[row - 1].end..ys.start);
        }
    }

    fn clear(&mut self, xs: Range<usize>, ys: Range<usize>) {
        for y in ys {
            self.map[y][xs.clone()].fill('.');
        }
    }

    /// The steps that it takes to walk along the house and across it.
    fn crossing(&self) -> u32 {
        (self.map[0].len() + self.map.len()) as u32
    }

    /// One snake starts in the top left corner, and a second in the bottom right.
    fn rules(&self, snakes: usize) -> String {
        let right = self.map[0].len() - 1;
        let bottom = self.map.len() - 1;
        let bodies = [
            [[2, 0], [1, 0], [0, 0]],
            [[right - 2, bottom], [right - 1, bottom], [right, bottom]],
        ];
        let rows: Vec<String> = self.map.iter().map(|row| row.iter().collect()).collect();
        format!(
            "board.map = '''\n{}'''\nstart.snakes = {:?}",
            rows.join("\n"),
            &bodies[..snakes]
        )
    }
}

/// The seeds of the houses to try: the `usual` number, unless `COIL_HOUSES` asks for another.
fn houses(usual: u64) -> Range<u64> {
    0..env::var("COIL_HOUSES").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn alone_in_any_house_of_rooms_doors_and_corridors_a_pilot_keeps_eating() {
    for seed in houses(25) {
        let house = House::random(seed);
        let rules = house.rules(1);
        for pilot in FORAGERS {
            let mut sim = piloted(&rules, pilot, seed);
            // After these meals the snake still fits into the smallest room.
            for meal in 1..=10 {
                let eats = eats_within(&mut sim, 3 * house.crossing());
                assert!(
                    eats,
                    "{pilot} misses meal {meal} with seed {seed}:\n{rules}"
                );
            }
        }
    }
}

#[test]
fn two_rivals_in_any_house_keep_eating_for_as_long_as_both_live() {
    for seed in houses(8) {
        let house = House::random(seed);
        let rules = house.rules(2);
        for pilot in FORAGERS {
            let mut sim = piloted(&rules, pilot, seed);
            for meal in 1..=5 {
                let eats = eats_within(&mut sim, 10 * house.crossing());
                let is_over = sim.run().outcome() != Outcome::Playing;
                assert!(
                    eats || is_over,
                    "{pilot} misses meal {meal} with seed {seed}:\n{rules}"
                );
            }
        }
    }
}

/// Whether the only food lies in a nook with one way in, so that the next meal is the last.
fn only_food_is_in_a_nook(sim: &Sim) -> bool {
    let [(x, y)] = sim.food()[..] else {
        return false;
    };
    let board = sim.world().resource::<Board>();
    let mut ways_in = 0;
    for way in Direction::ALL {
        if board.is_floor(board.step(Cell::new(x, y), way)) {
            ways_in += 1;
        }
    }
    ways_in == 1
}

/// How a pilot's attempt to score three has ended.
#[derive(PartialEq)]
enum Attempt {
    ScoredThree,
    /// The seed put the first or the second food in a nook, so no play scores three.
    Hopeless,
    FellShort,
}

fn try_to_score_three(mut sim: Sim) -> Attempt {
    while sim.run().outcome() == Outcome::Playing && sim.run().tick() < 900 {
        if sim.run().top_score() < 2 && only_food_is_in_a_nook(&sim) {
            return Attempt::Hopeless;
        }
        if sim.play_on(1).run().top_score() >= 3 {
            return Attempt::ScoredThree;
        }
    }
    Attempt::FellShort
}

#[test]
#[ignore = "needs Debian's levels, which scripts/test fetches"]
fn careful_scores_three_in_900_ticks_on_all_57_levels_of_debians_packages() {
    const LEVELS_WITH_NOOKS: [&str; 3] = ["balls.nsnake", "retro03.nsnake", "tricky.nsnake"];
    let folder = env::var_os("COIL_FOREIGN_LEVELS").expect("scripts/test sets it");
    let mut levels = 0;
    let mut shortfalls = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let imported = import(name, &fs::read(&path).unwrap()).unwrap();
        let rules = imported.mode.to_toml();
        levels += 1;
        for seed in 1..=10 {
            let attempt = try_to_score_three(piloted(&rules, "careful", seed));
            let is_excused = attempt == Attempt::Hopeless && LEVELS_WITH_NOOKS.contains(&name);
            if attempt != Attempt::ScoredThree && !is_excused {
                shortfalls.push(format!("{name}, seed {seed}"));
            }
        }
    }
    assert_eq!(levels, 57);
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}
