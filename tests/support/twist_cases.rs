//! Sets a twist up, and reads from JSON what it has done.

use std::collections::HashSet;

use coil_rules::{
    game::{Board, Sim},
    grid::{Cell, Direction},
};
use serde_json::Value;

use super::{Script, json, start};

pub type Place = (i32, i32);

/// Classic with these twists and rules. Its snake is at [4, 7], heading right.
pub fn with(twists: &str, rules: &str) -> Sim {
    start(&format!(
        "twists = {:?}\n{rules}",
        Vec::from_iter(twists.split(' '))
    ))
}

/// So many foods straight ahead of the snake, and no others.
pub fn meals_ahead(count: i32) -> String {
    format!(
        "food.count = 0\nstart.food = {:?}",
        Vec::from_iter((0..count).map(|meal| [5 + meal, 7]))
    )
}

pub fn line(sim: &Sim) -> Value {
    json(&sim.snapshot().to_json())
}

pub fn place(pair: &Value) -> Place {
    (
        pair[0].as_i64().unwrap() as i32,
        pair[1].as_i64().unwrap() as i32,
    )
}

pub fn things(sim: &Sim, kind: &str) -> Vec<Value> {
    line(sim)["things"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|thing| thing["kind"] == kind)
        .cloned()
        .collect()
}

pub fn places(sim: &Sim, kind: &str) -> Vec<Place> {
    things(sim, kind)
        .iter()
        .map(|thing| place(&thing["at"]))
        .collect()
}

pub fn death(sim: &Sim) -> Value {
    line(sim)["snakes"][0]["death"].take()
}

pub fn steps(a: Place, b: Place) -> u32 {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// Plays a tick in which the first head lands on this cell, going this way.
pub fn arrive(sim: &mut Sim, (x, y): Place, way: Direction) -> &mut Sim {
    let world = sim.world_mut();
    let mut heads = world.query::<&mut coil_rules::game::Head>();
    heads
        .iter_mut(world)
        .find(|head| head.player() == 0)
        .unwrap()
        .move_to(Cell::new(x, y));
    sim.press(0, way);
    sim.play(".")
}

/// All the floor hangs together, and none of it is a dead end.
pub fn assert_is_open(board: &Board, is_floor: impl Fn(Cell) -> bool) {
    let cells = (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Cell::new(x, y)));
    let floor: Vec<_> = cells.filter(|&cell| is_floor(cell)).collect();
    let (mut reached, mut frontier) = (HashSet::from([floor[0]]), vec![floor[0]]);
    while let Some(cell) = frontier.pop() {
        let ways = Direction::ALL
            .map(|way| board.step(cell, way))
            .into_iter()
            .filter(|&to| is_floor(to));
        assert!(ways.clone().count() >= 2, "{cell} is a dead end");
        frontier.extend(ways.filter(|&to| reached.insert(to)));
    }
    assert_eq!(reached.len(), floor.len());
}

pub const NAMES: [&str; 18] = [
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison", "mines",
    "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
];
