//! Where the snakes of a party start, and that no seat is better than another.

use coil_rules::{game::Board, grid::Cell, mode::Mode};
use serde_json::Value;

use crate::support::{coil, coil_with, json, printed, start};

type Place = (i64, i64);

/// A board as a party opens on it.
struct Opening {
    width: i64,
    height: i64,
    wraps: bool,
    walls: Vec<Place>,
    /// Each is head first.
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
        let line = json(&printed(coil_with("own.toml", rules, &arguments)));
        let bodies = line["snakes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|snake| places(&snake["body"]));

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
            bodies: bodies.collect(),
            food: places(&line["food"]),
        }
    }

    fn distance(&self, a: Place, b: Place) -> i64 {
        let along = |gap: i64, side: i64| if self.wraps { gap.min(side - gap) } else { gap };
        along((a.0 - b.0).abs(), self.width) + along((a.1 - b.1).abs(), self.height)
    }

    /// The cells straight ahead of a snake, up to a wall.
    fn ahead_of(&self, body: &[Place]) -> Vec<Place> {
        let (right, down) = (body[0].0 - body[1].0, body[0].1 - body[1].1);
        let mut cells = Vec::new();
        for steps in 1..self.width.max(self.height) {
            let straight = (body[0].0 + right * steps, body[0].1 + down * steps);
            let cell = (
                straight.0.rem_euclid(self.width),
                straight.1.rem_euclid(self.height),
            );
            let is_off_board = cell != straight && !self.wraps;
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
        let steps_to_food = |body: &[Place]| {
            self.food
                .iter()
                .map(|&food| self.distance(body[0], food))
                .min()
        };
        for body in &self.bodies {
            let ahead = self.ahead_of(body);
            for &theirs in self.bodies.iter().filter(|&other| other != body).flatten() {
                assert!(
                    body.iter().all(|&own| self.distance(own, theirs) > 1),
                    "{context}"
                );
                assert!(!ahead.contains(&theirs), "{context}");
            }
            let steps = steps_to_food(body).unwrap();
            assert_eq!(Some(steps), steps_to_food(&self.bodies[0]), "{context}");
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
    for snakes in 3..=8 {
        Opening::new(&shipped_rules("battlesnake"), snakes).assert_fair("battlesnake");
    }
}

#[test]
fn on_a_symmetric_board_each_of_an_even_number_starts_opposite_another() {
    for name in ["classic", "wrap", "garden", "rooms", "gauntlet"] {
        for snakes in [2, 4] {
            let Opening {
                width,
                height,
                bodies,
                ..
            } = Opening::new(&shipped_rules(name), snakes);
            for seat in 0..snakes / 2 {
                let turned = bodies[seat]
                    .iter()
                    .map(|&(x, y)| (width - 1 - x, height - 1 - y));
                assert_eq!(
                    bodies[seat + snakes / 2],
                    turned.collect::<Vec<_>>(),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn all_heads_start_on_one_colour_of_a_chessboard_so_that_any_two_can_meet() {
    for snakes in 2..=8 {
        let bodies = Opening::new(&shipped_rules("classic"), snakes).bodies;
        let colour = |body: &[Place]| (body[0].0 + body[0].1) % 2;
        for body in &bodies {
            assert_eq!(colour(body), colour(&bodies[0]), "{bodies:?}");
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

/// How many of so many games each seat wins, when this pilot has them all.
fn wins_by_seat(pilot: &str, snakes: usize, games: usize) -> Vec<usize> {
    let games = games.to_string();
    let mut arguments = vec![
        "arena", "--json", "--ticks", "3000", "--games", &games, "--pilot",
    ];
    arguments.extend([pilot].repeat(snakes));
    let report = json(&printed(coil(&arguments)));
    let mut wins = vec![0; snakes];
    for game in report["results"].as_array().unwrap() {
        for (seat, wins) in wins.iter_mut().enumerate() {
            *wins += usize::from(game["seats"][seat]["result"] == "won");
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
        for &own in &wins {
            assert!(own.abs_diff(share) <= leeway, "{wins:?}");
        }
    }
}
