//! What a tick costs.

use std::sync::atomic::Ordering::Relaxed;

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
    let mut sim = Sim::new(
        Mode::parse("circuit", rules).expect("the rules are valid"),
        1,
    );
    let (mut head, mut heading) = (sim.snapshot().snakes()[0].body()[0], None);
    move || {
        if heading.replace(circuit(head)) != heading {
            sim.press(0, circuit(head));
        }
        head = onward(head);
        sim.tick();
        assert_eq!(sim.run().outcome(), Outcome::Playing);
    }
}

/// One call is one tick of a snake that goes round a square.
pub fn lapping(mut sim: Sim) -> impl FnMut() {
    move || {
        let tick = sim.run().tick();
        if tick % 6 == 5 {
            sim.press(0, Direction::Down.turned((tick / 6 % 4) as i32));
        }
        sim.tick();
        assert_eq!(sim.run().outcome(), Outcome::Playing);
    }
}

pub fn run() {
    let mut long = circling(60_000);
    compare(
        "a tick at length 60,000, against length 3",
        20_000,
        &mut long,
        circling(3),
    );
    let before = ALLOCATIONS.load(Relaxed);
    (0..100_000).for_each(|_| long());
    println!(
        "allocations in 100,000 such ticks: {}",
        ALLOCATIONS.load(Relaxed) - before
    );
}
