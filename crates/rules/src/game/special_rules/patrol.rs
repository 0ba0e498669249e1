//! With `snake.patrol`, a snake turns by itself in each corner, and so circles the board clockwise.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::SpecialRules;
use crate::{
    game::{Head, Tick, run::keep_pace},
    grid::{Cell, Direction},
    mode::Mode,
};

pub(super) fn plugin(app: &mut App) {
    // It runs at the end of a tick, so that a press before the next one overrules it.
    app.add_systems(
        FixedUpdate,
        patrol
            .in_set(Tick::Judge)
            .in_set(SpecialRules)
            .after(keep_pace),
    );
}

fn patrol(mut heads: Query<(&mut Head, &Cell)>, mode: Res<Mode>) {
    if !mode.snake.patrol {
        return;
    }
    let right = mode.grid().width - 1;
    let bottom = mode.grid().height - 1;
    for (mut head, &cell) in &mut heads {
        if !head.is_alive() {
            continue;
        }
        if cell == Cell::new(0, 0) {
            head.heading = Direction::Right;
        } else if cell == Cell::new(right, 0) {
            head.heading = Direction::Down;
        } else if cell == Cell::new(right, bottom) {
            head.heading = Direction::Left;
        } else if cell == Cell::new(0, bottom) {
            head.heading = Direction::Up;
        }
    }
}
