//! A pilot of your own, against the `greedy` one.

use coil_snake::{Direction, Mode, Pilot, Sight, Sim, pilot_named};

/// Goes for the food, but never into a dead end.
struct Wary;

impl Pilot for Wary {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (board, me) = (sight.board(), sight.me());
        me.ways().into_iter().min_by_key(|&way| {
            let next = board.step(me.head(), way);
            let has_exit = Direction::ALL
                .into_iter()
                .any(|on| board.is_open(board.step(next, on)));
            let to_food = sight
                .food()
                .iter()
                .map(|food| food.x.abs_diff(next.x) + food.y.abs_diff(next.y));
            (!board.is_open(next), !has_exit, to_food.min())
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mode = Mode::parse(
        "duel",
        "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]",
    )?;
    let mut sim = Sim::new(mode.clone(), 1);
    sim.set_pilot(0, Box::new(Wary));
    sim.set_pilot(1, pilot_named("greedy").ok_or("no such pilot")?);
    while sim.run().outcome() == coil_snake::Outcome::Playing {
        sim.tick();
    }
    println!("{}", sim.snapshot().to_text(&mode));
    Ok(())
}
