//! Tests Battlesnake's rules, in each of the ways in which they differ from Coil's usual ones.

mod eliminations;
mod food;
mod other_twists;
mod rulesets;
mod starts;

use coil_rules::{game::Sim, mode::Mode};
use serde_json::Value;

use crate::support::{json, start};

/// Starts a run under the twist on 11 by 11, with these snakes and no food but what `keys` lay.
fn position(snakes: &str, keys: &str) -> Sim {
    position_with("'battlesnake'", snakes, keys)
}

fn position_with(twists: &str, snakes: &str, keys: &str) -> Sim {
    start(&format!(
        "twists = [{twists}]\nboard = {{ width = 11, height = 11 }}\nfood.count = 0\n\
         battlesnake.food_chance = 0\nsnake.reverse = 'crash'\nsnake.growth = 'next_move'\n\
         start.snakes = {snakes}\n{keys}"
    ))
}

/// A shipped mode for so many snakes, on a board of this side.
fn sized(id: &str, snakes: usize, side: u32) -> Mode {
    let mut mode = Mode::shipped(id).unwrap().for_party(snakes).unwrap();
    mode.board.width = side;
    mode.board.height = side;
    mode.check().unwrap();
    mode
}

/// One field of each snake, as `coil sim --json` has it.
fn of_each(sim: &Sim, field: &str) -> Value {
    let position = json(&sim.snapshot().to_json());
    let snakes = position["snakes"].as_array().unwrap();
    snakes.iter().map(|snake| snake[field].clone()).collect()
}
