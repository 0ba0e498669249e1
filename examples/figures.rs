//! Draws figures with the roaming snake, by making its presses and reading its cells.

use coil_snake::{Direction::*, Mode, Sim};

fn main() {
    let mode = Mode::shipped("roam").expect("roam comes with Coil");
    let stairs = [(Right, 6), (Down, 2)].repeat(12);
    let spiral: Vec<_> = (1..=6)
        .flat_map(|n| {
            if n % 2 == 1 {
                [(Right, 4 * n), (Down, n)]
            } else {
                [(Left, 4 * n), (Up, n)]
            }
        })
        .collect();

    for figure in [stairs, spiral] {
        let mut sim = Sim::new(mode.clone(), 0);
        let to_the_middle = [(Down, 4), (Left, 70), (Down, 1)];
        for (direction, steps) in to_the_middle.into_iter().chain(figure) {
            sim.press(0, direction);
            (0..steps).for_each(|_| sim.tick());
        }
        let position = sim.snapshot();
        println!("{}", position.to_text(&mode).replace('.', " "));
        println!("The head is at {}.\n", position.snakes()[0].body()[0]);
    }
}
