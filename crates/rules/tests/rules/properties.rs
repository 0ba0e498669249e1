//! Tests what must hold for any mode and any presses, on seeded random ones.

use coil_rules::{
    game::{Board, Outcome, Press, Sim, Snapshot},
    grid::{Cell, Direction},
    mode::Mode,
    replay::{Replay, Timeline},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use crate::support::json;

const CASES: u64 = 150;
const TICKS: usize = 80;

/// A case's rules take one line from each of these lists. A repeated line is picked more often.
const RULE_CHOICES: [&[&str]; 8] = [
    &[
        "board.edge = 'wall'",
        "board.edge = 'wrap'",
        "board.edge = 'wrap'",
        "board.edge = 'block'",
    ],
    &[
        "",
        "snake.reverse = 'swap'",
        "snake.bite = 'cross'",
        "snake.bite = 'cross'\nsnake.reverse = 'swap'",
        "snake.bite = 'cross'\nsnake.reverse = 'fold'\nsnake.patrol = true",
    ],
    &["", "snake.tail = 'solid'"],
    &["", "snake.growth = 'at_tail'", "snake.growth = 'next_move'"],
    &["", "", "snake.max_length = 5"],
    &[
        "food.count = 0",
        "food.count = 1",
        "food.count = 6",
        "food.count = 25",
    ],
    &["", "food.every = 2", "food.every = 3\nfood.lifetime = 4"],
    &["", "speed.speedup_percent = 7"],
];

/// One random run.
struct Case {
    /// The mode file, without its snakes.
    rules: String,
    /// Each player's cells, as TOML.
    bodies: Vec<String>,
    /// The presses before each tick.
    presses: Vec<Vec<Press>>,
    seed: u64,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let players = rng.random_range(1..=3);

        let mut rules = format!("board.map = '''\n{}'''\n", random_map(&mut rng));
        for choices in RULE_CHOICES {
            rules += choices[rng.random_range(0..choices.len())];
            rules.push('\n');
        }

        let mut bodies = Vec::new();
        for player in 0..players {
            let row = 2 * player;
            bodies.push(format!("[[2, {row}], [1, {row}], [0, {row}]]"));
        }

        let presses = (0..TICKS)
            .map(|_| random_presses(&mut rng, players))
            .collect();
        Self {
            rules,
            bodies,
            presses,
            seed: rng.random(),
        }
    }

    fn mode(&self) -> Mode {
        let text = format!("{}start.snakes = [{}]", self.rules, self.bodies.join(", "));
        Mode::parse("random", text).unwrap()
    }

    /// Makes the presses until the run ends, and lets `inspect` see every position on the way.
    fn play(&self, sim: &mut Sim, mut inspect: impl FnMut(&Sim)) {
        inspect(sim);
        for presses in &self.presses {
            if sim.run().outcome() != Outcome::Playing {
                break;
            }
            for press in presses {
                sim.press(press.player, press.direction);
            }
            sim.tick();
            inspect(sim);
        }
    }

    fn positions(&self) -> Vec<Snapshot> {
        let mut positions = Vec::new();
        let mut sim = Sim::new(self.mode(), self.seed);
        self.play(&mut sim, |sim| positions.push(sim.snapshot()));
        positions
    }

    fn positions_as_json(&self) -> Vec<Value> {
        self.positions()
            .iter()
            .map(|position| json(&position.to_json()))
            .collect()
    }
}

/// Draws a small map with a few walls, which keep off the cells where snakes start.
fn random_map(rng: &mut Xoshiro256PlusPlus) -> String {
    let width = rng.random_range(5..9);
    let height = rng.random_range(6..9);
    let mut map = String::new();
    for y in 0..height {
        for x in 0..width {
            let is_kept_for_a_snake = x <= 3 && y % 2 == 0;
            let is_wall = !is_kept_for_a_snake && rng.random_ratio(1, 25);
            map.push(if is_wall { '#' } else { '.' });
        }
        map.push('\n');
    }
    map
}

/// Draws the presses before one tick.
fn random_presses(rng: &mut Xoshiro256PlusPlus, players: usize) -> Vec<Press> {
    let mut presses = Vec::new();
    for _ in 0..rng.random_range(0..2 + players) {
        let player = rng.random_range(0..players);
        let direction = Direction::ALL[rng.random_range(0..4)];
        presses.push(Press { player, direction });
    }
    presses
}

#[test]
fn a_body_stays_connected_and_food_lies_only_on_free_floor() {
    let mut ticks = 0;
    for case in (0..CASES).map(Case::new) {
        let mut sim = Sim::new(case.mode(), case.seed);
        case.play(&mut sim, |sim| {
            let board = sim.world().resource::<Board>();
            let position = sim.snapshot();
            assert_bodies_are_connected(board, &position, &case.rules);
            assert_board_and_food_agree_with_bodies(board, &position, &case.rules);
            ticks += 1;
        });
    }
    assert!(
        ticks > 10 * CASES,
        "the runs are too short to show much: {ticks} ticks"
    );
}

fn assert_bodies_are_connected(board: &Board, position: &Snapshot, rules: &str) {
    for snake in position.snakes() {
        for &[ahead, behind] in snake.body().array_windows() {
            let are_neighbours = Direction::ALL
                .into_iter()
                .any(|direction| board.step(behind, direction) == ahead);
            assert!(are_neighbours, "{rules}");
        }
    }
}

/// Checks that no food is under a living snake, and that all other floor counts as open.
fn assert_board_and_food_agree_with_bodies(board: &Board, position: &Snapshot, rules: &str) {
    let mut occupied: Vec<Cell> = Vec::new();
    for snake in position.snakes() {
        if snake.death().is_none() {
            occupied.extend(snake.body());
        }
    }

    for food in position.food() {
        assert!(board.is_floor(food), "{rules}");
        assert!(!occupied.contains(&food), "{rules}");
    }
    for cell in board.grid().cells() {
        if board.is_floor(cell) {
            assert_ne!(board.is_open(cell), occupied.contains(&cell), "{rules}");
        }
    }
}

#[test]
fn renumbering_the_players_only_renumbers_the_result() {
    for seed in 0..CASES {
        let case = Case::new(seed);
        let last_player = case.bodies.len() - 1;

        let mut reversed = Case::new(seed);
        reversed.bodies.reverse();
        for press in reversed.presses.iter_mut().flatten() {
            press.player = last_player - press.player;
        }

        let mut positions = reversed.positions_as_json();
        for position in &mut positions {
            position["snakes"].as_array_mut().unwrap().reverse();
            if let Some(winner) = position.get("winner").and_then(Value::as_u64) {
                position["winner"] = (last_player as u64 - winner).into();
            }
        }
        assert_eq!(positions, case.positions_as_json(), "{}", case.rules);
    }
}

#[test]
fn a_replay_survives_its_code_and_seeks_to_every_position_of_the_run() {
    for case in (0..CASES).map(Case::new) {
        let replay = Sim::record(case.mode(), case.seed, |sim| case.play(sim, |_| {}));
        let code = replay.encode().unwrap();
        assert_eq!(Replay::decode(code).as_ref(), Ok(&replay));

        // The seeks go backwards, so that each has to restore a snapshot.
        let mut timeline = Timeline::new(&replay);
        for (tick, position) in case.positions().into_iter().enumerate().rev().step_by(3) {
            assert_eq!(timeline.seek(tick as u32), position, "{}", case.rules);
        }
    }
}
