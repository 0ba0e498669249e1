//! Draws figures with the roaming snake, by making its presses and reading its cells.

use coil_snake::{
    Direction::{self, Down, Left, Right, Up},
    Mode, Sim,
};

/// A straight line: its direction, and its length in cells.
type Line = (Direction, u32);

const TO_THE_MIDDLE: [Line; 3] = [(Down, 4), (Left, 70), (Down, 1)];

fn main() {
    let stairs = [(Right, 6), (Down, 2)].repeat(12);
    draw(&stairs);
    draw(&spiral());
}

/// The lines across are four times as long as the others, since the board is wide and low.
fn spiral() -> Vec<Line> {
    let mut lines = Vec::new();
    for size in 1..=6 {
        if size % 2 == 1 {
            lines.extend([(Right, 4 * size), (Down, size)]);
        } else {
            lines.extend([(Left, 4 * size), (Up, size)]);
        }
    }
    lines
}

/// Steers a new snake along these lines, and prints the board.
fn draw(figure: &[Line]) {
    let mode = Mode::shipped("roam").expect("roam comes with Coil");
    let mut sim = Sim::new(mode.clone(), 0);
    for &(direction, length) in TO_THE_MIDDLE.iter().chain(figure) {
        sim.press(0, direction);
        for _ in 0..length {
            sim.tick();
        }
    }

    let position = sim.snapshot();
    println!("{}", position.to_text(&mode).replace('.', " "));
    println!("The head is at {}.\n", position.snakes()[0].body()[0]);
}
