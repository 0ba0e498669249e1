//! Queues presses, and turns each snake by one of them a tick.

use std::mem::swap;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Board, Body, Head, Run, Segment, Tick};
use crate::{
    grid::{Cell, Direction},
    mode::{Mode, Reverse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(queue_press)
        .add_systems(FixedUpdate, steer.in_set(Tick::Steer));
}

/// Trigger this to steer. Keyboards, pads, fingers, pilots and replays all do just that.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// Whose snake or bird, counting from 0.
    pub player: usize,
    /// Which way.
    pub direction: Direction,
}

/// A press that counted. Dropped presses change nothing, so a replay needs only these.
#[derive(Event, Clone, Copy, Debug)]
pub struct Steered(pub Press);

fn queue_press(
    press: On<Press>,
    mut heads: Query<&mut Head>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let Some(mut head) = heads
        .iter_mut()
        .find(|head| head.player == press.player && head.is_main())
    else {
        return;
    };
    let repeats = press.direction == head.intent();
    let backwards = press.direction == head.last_queued().unwrap_or(head.facing).opposite();
    let ignored = backwards && mode.snake.reverse == Reverse::Ignore;
    if repeats || ignored || !head.is_alive() || !run.is_playing() {
        return;
    }
    if let Some(place) = head.queue.iter_mut().find(|place| place.is_none()) {
        *place = Some(press.direction);
        commands.trigger(Steered(*press));
    }
}

fn steer(
    mut heads: Query<(Entity, &mut Head, &mut Body)>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    mode: Res<Mode>,
    board: Res<Board>,
) {
    for (entity, mut head, mut body) in &mut heads {
        let ([Some(press), next], None) = (head.queue, head.death) else {
            continue;
        };
        head.queue = [next, None];
        if press != head.facing.opposite() || mode.snake.reverse == Reverse::Fold {
            head.heading = press;
        } else if mode.snake.reverse == Reverse::Swap
            && let Some(away) = swap_ends(entity, &mut body, &mut segments, &board)
        {
            (head.heading, head.facing) = (away, away);
        }
    }
}

/// Makes the tail the head, and gives the direction away from the new neck.
pub(super) fn swap_ends(
    head: Entity,
    body: &mut Body,
    segments: &mut Query<(&mut Cell, &mut Segment)>,
    board: &Board,
) -> Option<Direction> {
    let [mut front, mut back] = segments.get_many_mut([head, body.tail()?]).ok()?;
    swap(&mut *front.0, &mut *back.0);
    swap(&mut *front.1, &mut *back.1);
    body.reverse();
    let [(&neck, _), (&head, _)] = segments.get_many([body.iter().next()?, head]).ok()?;
    board.direction(neck, head)
}

pub(super) fn patrol(mut heads: Query<(&mut Head, &Cell)>, mode: Res<Mode>) {
    if !mode.snake.patrol {
        return;
    }
    let (right, bottom) = (mode.grid().width - 1, mode.grid().height - 1);
    for (mut head, cell) in heads.iter_mut().filter(|(head, _)| head.is_alive()) {
        head.heading = match (cell.x, cell.y) {
            (0, 0) => Direction::Right,
            (x, 0) if x == right => Direction::Down,
            (x, y) if x == right && y == bottom => Direction::Left,
            (0, y) if y == bottom => Direction::Up,
            _ => continue,
        };
    }
}
