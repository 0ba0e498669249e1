//! Measures what a tick costs, and whether that depends on the snake's length.

use std::sync::atomic::Ordering::Relaxed;

use coil_snake::{Cell, Direction, Mode, Outcome, Sim};

use crate::measure::{ALLOCATIONS, compare};

/// The width and the height of the board.
const SIDE: i32 = 256;

/// The way round a circuit of every cell: to and fro along the rows, and back up column 0.
pub fn circuit(Cell { x, y }: Cell) -> Direction {
    let is_even_row = y % 2 == 0;
    let is_last_row = y == SIDE - 1;
    if x == 0 && y > 0 {
        Direction::Up
    } else if is_even_row && x < SIDE - 1 {
        Direction::Right
    } else if !is_even_row && (x > 1 || is_last_row) {
        Direction::Left
    } else {
        Direction::Down
    }
}

fn next_on_circuit(cell: Cell) -> Cell {
    cell.shifted(circuit(cell), 1)
}

/// The rules for a snake that lies on the circuit, and never grows.
pub fn long_snake(length: usize) -> String {
    let mut body = Vec::new();
    let mut cell = Cell::new(0, 0);
    for _ in 0..length {
        body.push(cell.to_string());
        cell = next_on_circuit(cell);
    }
    body.reverse();
    let body = body.join(",");
    format!(
        "board = {{ width = {SIDE}, height = {SIDE} }}\nsnake.max_length = {length}\nstart.snakes = [[{body}]]\n"
    )
}

/// Gives a closure that plays one tick on the circuit, in which one food vanishes and another is
/// placed.
fn circling(length: usize) -> impl FnMut() {
    let rules = long_snake(length) + "food = { count = 0, every = 1, lifetime = 1 }";
    let mode = Mode::parse("circuit", rules).expect("the rules are valid");
    let mut sim = Sim::new(mode, 1);
    let mut head = sim.snapshot().snakes()[0].body()[0];
    let mut last_press = None;
    move || {
        let way = circuit(head);
        if last_press != Some(way) {
            last_press = Some(way);
            sim.press(0, way);
        }
        head = next_on_circuit(head);
        sim.tick();
        assert_eq!(sim.run().outcome(), Outcome::Playing);
    }
}

/// Gives a closure that plays one tick of a snake that goes round a square.
pub fn lapping(mut sim: Sim) -> impl FnMut() {
    const TICKS_PER_SIDE: u32 = 6;
    move || {
        let tick = sim.run().tick();
        if tick % TICKS_PER_SIDE == TICKS_PER_SIDE - 1 {
            let side = tick / TICKS_PER_SIDE % 4;
            sim.press(0, Direction::Down.turned(side as i32));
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
    for _ in 0..100_000 {
        long();
    }
    let allocations = ALLOCATIONS.load(Relaxed) - before;
    println!("allocations in 100,000 such ticks: {allocations}");
}
