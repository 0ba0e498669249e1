//! A pilot is a program that steers a snake. This plays one of your own against the `greedy` one.

use coil_snake::{Cell, Direction, Mode, Outcome, Pilot, Sight, Sim, pilot_named};

/// Goes for the food, but never into a dead end.
struct Wary;

impl Pilot for Wary {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let board = sight.board();
        let me = sight.me();
        me.ways().into_iter().min_by_key(|&way| {
            let next = board.step(me.head(), way);
            let is_crash = !board.is_open(next);
            // Tuples compare field by field, and `false` is less than `true`.
            (
                is_crash,
                is_dead_end(next, sight),
                steps_to_food(next, sight),
            )
        })
    }
}

fn is_dead_end(cell: Cell, sight: &Sight) -> bool {
    let board = sight.board();
    Direction::ALL
        .into_iter()
        .all(|direction| !board.is_open(board.step(cell, direction)))
}

/// The steps to the nearest food if nothing were in the way, or `None` if there is no food.
fn steps_to_food(cell: Cell, sight: &Sight) -> Option<u32> {
    let steps = sight
        .food()
        .iter()
        .map(|food| food.x.abs_diff(cell.x) + food.y.abs_diff(cell.y));
    steps.min()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mode = Mode::parse(
        "duel",
        "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]",
    )?;
    let mut sim = Sim::new(mode.clone(), 1);
    sim.set_pilot(0, Box::new(Wary));
    sim.set_pilot(1, pilot_named("greedy").ok_or("no such pilot")?);
    while sim.run().outcome() == Outcome::Playing {
        sim.tick();
    }
    println!("{}", sim.snapshot().to_text(&mode));
    Ok(())
}
