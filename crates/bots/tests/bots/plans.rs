//! Tests that what a pilot says that it plans is what it then does.

use coil_bots::pilots::{NAMES, pilot_named};
use coil_rules::{
    game::{Board, Sim},
    grid::Cell,
    pilot::Pilots,
};

use crate::support::{shipped, start};

const DUEL: &str = "start.snakes = [[[4, 3], [3, 3], [2, 3]], [[12, 11], [13, 11], [14, 11]]]";

/// One tick of the first player.
struct Step {
    /// What its pilot planned when it chose this tick's move.
    plan: Vec<Cell>,
    /// Whether that plan ended on food.
    is_for_food: bool,
    /// The cell that its head then entered.
    entered: Cell,
}

/// Lets a pilot steer the first snake, and `careful` any other, for at most this many ticks. Each
/// plan must begin with the move that is made, and go on from cell to neighbouring cell.
fn checked_steps(mut sim: Sim, name: &str, ticks: u32) -> Vec<Step> {
    sim.set_pilot(0, pilot_named(name).unwrap());
    sim.set_pilot(1, pilot_named("careful").unwrap());
    let mut steps = Vec::new();
    while sim.run().is_playing() && sim.run().tick() < ticks {
        let food: Vec<Cell> = sim.snapshot().food().collect();
        sim.tick();
        let pilots = sim.world().resource::<Pilots>();
        let plan = pilots.seated[0].as_ref().unwrap().plan();
        let entered = sim.snapshot().snakes()[0].body()[0];

        let tick = sim.run().tick();
        assert_eq!(plan.first(), Some(&entered), "{name} in tick {tick}");
        let board = sim.world().resource::<Board>();
        for &[from, to] in plan.array_windows() {
            assert!(board.direction(from, to).is_some(), "{name}: {plan:?}");
        }
        steps.push(Step {
            is_for_food: food.contains(&plan[plan.len() - 1]),
            plan,
            entered,
        });
    }
    steps
}

#[test]
fn every_pilots_plan_is_a_path_that_starts_with_its_next_move() {
    for name in NAMES {
        assert_eq!(pilot_named(name).unwrap().plan(), []);
        for sim in [shipped("wrap"), shipped("rooms"), shipped("spiral")] {
            assert!(checked_steps(sim, name, 300).len() > 5, "{name}");
        }
        assert!(checked_steps(start(DUEL), name, 40).len() > 5, "{name}");
    }
}

#[test]
fn a_pilot_with_no_move_left_plans_the_cell_of_its_crash() {
    let dead_end = "food.count = 0\nstart.snakes = [[[1, 0], [0, 0]]]\nboard.map = '''\n...#\n####\n....\n....'''";
    for name in NAMES {
        let steps = checked_steps(start(dead_end), name, 10);
        assert_eq!(steps.last().unwrap().plan, [Cell::new(3, 0)], "{name}");
    }
}

#[test]
fn careful_follows_each_trip_that_it_plans_to_the_food() {
    let steps = checked_steps(shipped("rooms"), "careful", 1500);
    let entered: Vec<Cell> = steps.iter().map(|step| step.entered).collect();
    let mut trips = 0;
    for (index, step) in steps.iter().enumerate() {
        let ahead = entered.get(index..index + step.plan.len());
        if step.is_for_food
            && step.plan.len() > 3
            && let Some(ahead) = ahead
        {
            assert_eq!(step.plan, ahead);
            trips += 1;
        }
    }
    assert!(trips > 0);
}

#[test]
fn perfect_plans_all_the_way_to_the_food_even_on_a_board_with_odd_sides() {
    let crowded = start("board = { width = 7, height = 7 }");
    let steps = checked_steps(crowded, "perfect", 2000);
    let routes: Vec<&Step> = steps.iter().filter(|step| step.plan.len() > 1).collect();
    assert!(routes.len() > steps.len() / 2);
    assert!(routes.iter().all(|step| step.is_for_food));
}

#[test]
fn champion_plans_several_moves_ahead_in_a_duel() {
    let steps = checked_steps(start(DUEL), "champion", 20);
    let lines = steps.iter().filter(|step| step.plan.len() >= 3).count();
    assert!(lines > steps.len() / 2, "{lines} of {}", steps.len());
}
