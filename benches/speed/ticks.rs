//! What a tick costs.

use std::sync::atomic::Ordering::Relaxed;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use coil_snake::{Cell, Direction, Mode, Outcome, Sim};

use crate::measure::{ALLOCATIONS, compare};

const SIDE: i32 = 256;

/// The way round a circuit of every cell: along the rows and back up column 0.
pub fn circuit(Cell { x, y }: Cell) -> Direction {
    match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x < SIDE - 1 => Direction::Right,
        (_, 1) if x > 1 || y == SIDE - 1 => Direction::Left,
        _ => Direction::Down,
    }
}

fn onward(cell: Cell) -> Cell {
    let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][circuit(cell) as usize];
    Cell::new(cell.x + x, cell.y + y)
}

/// A snake that never grows, lying on the circuit.
pub fn long_snake(length: usize) -> String {
    let mut body: Vec<_> = std::iter::successors(Some(Cell::new(0, 0)), |&cell| Some(onward(cell)))
        .take(length)
        .map(|cell| cell.to_string())
        .collect();
    body.reverse();
    format!(
        "board = {{ width = {SIDE}, height = {SIDE} }}\nsnake.max_length = {length}\nstart.snakes = [[{}]]\n",
        body.join(",")
    )
}

/// One call is one tick, in which one food vanishes and another is placed.
fn circling(length: usize) -> impl FnMut() {
    let rules = long_snake(length) + "food = { count = 0, every = 1, lifetime = 1 }";
    let mut sim = Sim::new(Mode::parse("circuit", rules).expect("the rules are valid"), 1);
    let (mut head, mut heading) = (sim.position().snakes()[0].body()[0], None);
    move || {
        if heading.replace(circuit(head)) != heading {
            sim.press(0, circuit(head));
        }
        head = onward(head);
        sim.tick();
        assert_eq!(sim.run().outcome(), Outcome::Playing);
    }
}

pub fn run() {
    let mut long = circling(60_000);
    compare("a tick at length 60,000, against length 3", 20_000, &mut long, circling(3));
    let before = ALLOCATIONS.load(Relaxed);
    (0..100_000).for_each(|_| long());
    println!("allocations in 100,000 such ticks: {}", ALLOCATIONS.load(Relaxed) - before);

    let mut classic = Sim::new(Mode::default(), 1);
    // Counted before the first run, and so without the engine's own sync points.
    let systems =
        classic.world().resource::<Schedules>().get(FixedUpdate).map_or(0, Schedule::systems_len);
    let (mut empty, mut world) = (Schedule::default(), World::new());
    empty.set_executor(SingleThreadedExecutor::new());
    (0..systems).for_each(|_| _ = empty.add_systems(|| {}));
    let mut ticks = 0;
    let lap = || {
        if ticks % 6 == 5 {
            classic.press(0, Direction::Down.turned((ticks / 6 % 4) as i32));
        }
        classic.tick();
        ticks += 1;
    };
    let tick =
        compare(&format!("a Classic tick, against {systems} empty systems"), 50_000, lap, || {
            empty.run(&mut world)
        });
    assert_eq!(classic.run().tick(), ticks, "the snake must live through every tick");
    println!("Classic ticks a second: {:.0}", tick.recip());
}
