//! Helpers that set a twist up, and read what it has done from the run's JSON.

use std::collections::HashSet;

use coil_rules::{
    game::{Board, Head, Sim},
    grid::{Cell, Direction},
};
use serde_json::Value;

use super::{Script, json, start};

/// A cell as `(x, y)`.
pub type Place = (i32, i32);

/// Starts Classic with these twists, separated by spaces, and these further rules. The snake's head
/// is at [4, 7], heading right.
pub fn with(twists: &str, rules: &str) -> Sim {
    let twists: Vec<_> = twists.split(' ').collect();
    start(&format!("twists = {twists:?}\n{rules}"))
}

/// Returns rules that put this many foods straight ahead of the snake, and none elsewhere.
pub fn meals_ahead(count: i32) -> String {
    let cells: Vec<_> = (0..count).map(|meal| [5 + meal, 7]).collect();
    format!("food.count = 0\nstart.food = {cells:?}")
}

/// Returns the run's state as the line of JSON that `coil sim --json` would print.
pub fn line(sim: &Sim) -> Value {
    json(&sim.snapshot().to_json())
}

/// Reads a cell from a JSON array of two numbers.
pub fn place(pair: &Value) -> Place {
    let x = pair[0].as_i64().unwrap() as i32;
    let y = pair[1].as_i64().unwrap() as i32;
    (x, y)
}

/// Returns the JSON of each thing of this kind on the board.
pub fn things(sim: &Sim, kind: &str) -> Vec<Value> {
    line(sim)["things"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|thing| thing["kind"] == kind)
        .cloned()
        .collect()
}

/// Returns the cell of each thing of this kind on the board.
pub fn places(sim: &Sim, kind: &str) -> Vec<Place> {
    things(sim, kind)
        .iter()
        .map(|thing| place(&thing["at"]))
        .collect()
}

/// Returns what the first snake died of, or null while it is alive.
pub fn death(sim: &Sim) -> Value {
    line(sim)["snakes"][0]["death"].take()
}

/// Counts the steps between two cells on an empty board.
pub fn steps(a: Place, b: Place) -> u32 {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// Plays a tick in which the first head lands on this cell, going this way.
pub fn arrive(sim: &mut Sim, (x, y): Place, way: Direction) -> &mut Sim {
    let world = sim.world_mut();
    let mut heads = world.query::<&mut Head>();
    let mut head = heads
        .iter_mut(world)
        .find(|head| head.player() == 0)
        .unwrap();
    head.move_to(Cell::new(x, y));

    sim.press(0, way);
    sim.play(".")
}

/// Asserts that every floor cell can be reached from every other, and that none is a dead end.
pub fn assert_is_open(board: &Board, is_floor: impl Fn(Cell) -> bool) {
    let cells = board.grid().cells();
    let floor: Vec<_> = cells.filter(|&cell| is_floor(cell)).collect();

    let mut reached = HashSet::from([floor[0]]);
    let mut frontier = vec![floor[0]];
    while let Some(cell) = frontier.pop() {
        let mut exits = 0;
        for way in Direction::ALL {
            let neighbour = board.step(cell, way);
            if !is_floor(neighbour) {
                continue;
            }
            exits += 1;
            if reached.insert(neighbour) {
                frontier.push(neighbour);
            }
        }
        assert!(exits >= 2, "{cell} is a dead end");
    }
    assert_eq!(reached.len(), floor.len());
}

/// The names of the twists that come with the game.
pub const NAMES: [&str; 18] = [
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison", "mines",
    "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
];
