//! Tests where the snakes of a party start, and that no seat is better than another.

use coil_rules::{
    game::Board,
    grid::Cell,
    mode::{Mode, shipped::RETIRED},
};
use serde_json::Value;

use crate::support::{coil, coil_with, printed_json, start};

/// A cell's column and row.
type Place = (i64, i64);

/// A board as a party opens on it.
struct Opening {
    width: i64,
    height: i64,
    wraps: bool,
    walls: Vec<Place>,
    /// The cells of each snake, head first.
    bodies: Vec<Vec<Place>>,
    food: Vec<Place>,
}

fn places(list: &Value) -> Vec<Place> {
    serde_json::from_value(list.clone()).unwrap()
}

impl Opening {
    fn new(rules: &str, snakes: usize) -> Self {
        let mut arguments = vec!["sim", "--mode", "own.toml", "--ticks", "0", "--json"];
        arguments.extend(["--pilot", "greedy"].repeat(snakes));
        let line = printed_json(coil_with("own.toml", rules, &arguments));
        let snakes = line["snakes"].as_array().unwrap();
        let bodies = snakes.iter().map(|snake| places(&snake["body"])).collect();

        let sim = start(rules);
        let board = sim.world().resource::<Board>();
        let mut walls = Vec::new();
        for y in 0..board.height() {
            for x in 0..board.width() {
                if !board.is_floor(Cell::new(x, y)) {
                    walls.push((x.into(), y.into()));
                }
            }
        }
        Self {
            width: board.width().into(),
            height: board.height().into(),
            wraps: rules.contains("edge = \"wrap\""),
            walls,
            bodies,
            food: places(&line["food"]),
        }
    }

    /// The steps between two cells, if nothing were in the way.
    fn distance(&self, (x, y): Place, (other_x, other_y): Place) -> i64 {
        let mut across = (x - other_x).abs();
        let mut down = (y - other_y).abs();
        if self.wraps {
            across = across.min(self.width - across);
            down = down.min(self.height - down);
        }
        across + down
    }

    fn steps_to_food(&self, body: &[Place]) -> i64 {
        let distances = self.food.iter().map(|&food| self.distance(body[0], food));
        distances.min().unwrap()
    }

    /// The cells straight ahead of a snake, up to a wall.
    fn ahead_of(&self, body: &[Place]) -> Vec<Place> {
        let (head_x, head_y) = body[0];
        let (neck_x, neck_y) = body[1];
        let mut cells = Vec::new();
        for steps in 1..self.width.max(self.height) {
            let x = head_x + (head_x - neck_x) * steps;
            let y = head_y + (head_y - neck_y) * steps;
            let cell = (x.rem_euclid(self.width), y.rem_euclid(self.height));
            let is_off_board = cell != (x, y) && !self.wraps;
            if is_off_board || self.walls.contains(&cell) {
                break;
            }
            cells.push(cell);
        }
        cells
    }

    /// Panics unless the snakes lie apart, none faces another, and each is as near to food.
    fn assert_fair(&self, board: &str) {
        let context = format!("{} snakes on {board}: {:?}", self.bodies.len(), self.bodies);
        for body in &self.bodies {
            let ahead = self.ahead_of(body);
            let others = self.bodies.iter().filter(|&other| other != body);
            for &theirs in others.flatten() {
                let touches = body.iter().any(|&cell| self.distance(cell, theirs) <= 1);
                assert!(!touches, "{context}");
                assert!(!ahead.contains(&theirs), "{context}");
            }

            let steps = self.steps_to_food(body);
            assert_eq!(steps, self.steps_to_food(&self.bodies[0]), "{context}");
            assert!(self.food.contains(&ahead[steps as usize - 1]), "{context}");
        }
    }
}

fn shipped_rules(name: &str) -> String {
    Mode::shipped(name).unwrap().to_toml()
}

#[test]
fn two_to_eight_snakes_start_apart_with_none_facing_another_and_food_as_near_to_each() {
    for name in [
        "classic",
        "wrap",
        "garden",
        "crossroads",
        "rooms",
        "spiral",
        "gauntlet",
    ] {
        for snakes in 2..=8 {
            Opening::new(&shipped_rules(name), snakes).assert_fair(name);
        }
    }
}

#[test]
fn boards_of_other_shapes_and_with_starts_of_their_own_are_as_fair() {
    for (width, height) in [(10, 9), (12, 12), (24, 21), (40, 10), (10, 40), (256, 256)] {
        let rules = format!("board = {{ width = {width}, height = {height} }}");
        for snakes in 2..=8 {
            Opening::new(&rules, snakes).assert_fair(&rules);
        }
    }
    let (_, with_own_starts) = RETIRED[0];
    for snakes in 3..=8 {
        Opening::new(with_own_starts, snakes).assert_fair("battlesnake");
    }
}

#[test]
fn on_a_symmetric_board_each_of_an_even_number_starts_opposite_another() {
    for name in ["classic", "wrap", "garden", "rooms", "gauntlet"] {
        for snakes in [2, 4] {
            let opening = Opening::new(&shipped_rules(name), snakes);
            for seat in 0..snakes / 2 {
                let turned_half_way: Vec<Place> = opening.bodies[seat]
                    .iter()
                    .map(|&(x, y)| (opening.width - 1 - x, opening.height - 1 - y))
                    .collect();
                assert_eq!(opening.bodies[seat + snakes / 2], turned_half_way, "{name}");
            }
        }
    }
}

fn chessboard_colour((x, y): Place) -> i64 {
    (x + y) % 2
}

#[test]
fn all_heads_start_on_one_colour_of_a_chessboard_so_that_any_two_can_meet() {
    for snakes in 2..=8 {
        let bodies = Opening::new(&shipped_rules("classic"), snakes).bodies;
        let first_colour = chessboard_colour(bodies[0][0]);
        for body in &bodies {
            assert_eq!(chessboard_colour(body[0]), first_colour, "{bodies:?}");
        }
    }
}

#[test]
fn a_cramped_board_still_seats_everyone() {
    let opening = Opening::new("board = { width = 4, height = 4 }", 6);
    let mut cells = opening.bodies.concat();
    cells.sort_unstable();
    cells.dedup();
    assert_eq!(cells.len(), 12);
}

/// How many of this many games each seat wins, when this pilot has them all.
fn wins_by_seat(pilot: &str, snakes: usize, games: usize) -> Vec<usize> {
    let games = games.to_string();
    let mut arguments = vec![
        "arena", "--json", "--ticks", "3000", "--games", &games, "--pilot",
    ];
    arguments.extend([pilot].repeat(snakes));
    let report = printed_json(coil(&arguments));
    let mut wins = vec![0; snakes];
    for game in report["results"].as_array().unwrap() {
        for (seat, wins) in wins.iter_mut().enumerate() {
            if game["seats"][seat]["result"] == "won" {
                *wins += 1;
            }
        }
    }
    wins
}

#[test]
fn among_pilots_that_are_alike_each_seat_wins_about_its_share() {
    for snakes in 2..=8 {
        let wins = wins_by_seat("greedy", snakes, 100 * snakes);
        let decided: usize = wins.iter().sum();
        let share = decided / snakes;
        assert!(share >= 60, "too many draws: {wins:?}");
        // By chance alone, a seat's wins stray by about a tenth. From five snakes on, some have to
        // start nearer to a corner than others.
        let leeway = if snakes <= 4 { share / 3 } else { share / 2 };
        for &seat_wins in &wins {
            assert!(seat_wins.abs_diff(share) <= leeway, "{wins:?}");
        }
    }
}
