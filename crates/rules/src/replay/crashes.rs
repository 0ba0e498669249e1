//! Works out who hit what in a run of several snakes. That can be told only in the tick of the
//! crash, since the other snake moves on.

use crate::{
    game::{Cause, Died, Snake, Snapshot, Thing},
    grid::Cell,
};

/// What has ended a player's snake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash {
    /// The player whose snake it was.
    pub player: usize,
    /// What it hit.
    pub obstacle: Obstacle,
    /// The tick in which that happened.
    pub tick: u32,
}

/// What a snake can hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A wall, or the board's edge.
    Wall,
    /// Its own body, or another snake of the same player.
    Itself,
    /// The body of this player's snake.
    BodyOf(usize),
    /// The head of this player's snake.
    HeadOf(usize),
    /// A kind of thing or a rule, by its own word, such as `crate`, `hunger` or `left`.
    Named(&'static str),
}

impl Crash {
    /// Explains a death, given the position after its tick.
    pub(super) fn of(death: &Died, after: &Snapshot) -> Self {
        Self {
            player: death.player,
            obstacle: find_obstacle(death, after).unwrap_or(Obstacle::Named("")),
            tick: after.run().tick(),
        }
    }
}

fn find_obstacle(death: &Died, after: &Snapshot) -> Option<Obstacle> {
    let cell = after.snakes().get(death.snake)?.body()[0];
    let obstacle = match death.cause {
        Cause::Wall => wall_or_thing(cell, after),
        Cause::Itself => Obstacle::Itself,
        Cause::Snake => {
            let has_body_there = |other: &Snake| other.body()[1..].contains(&cell);
            Obstacle::BodyOf(other_player(death, after, has_body_there)?)
        }
        Cause::Head => {
            let has_head_there = |other: &Snake| other.body()[0] == cell;
            Obstacle::HeadOf(other_player(death, after, has_head_there)?)
        }
        Cause::Rule => Obstacle::Named(death.killer?),
    };
    match obstacle {
        Obstacle::BodyOf(other) | Obstacle::HeadOf(other) if other == death.player => {
            Some(Obstacle::Itself)
        }
        _ => Some(obstacle),
    }
}

fn wall_or_thing(cell: Cell, after: &Snapshot) -> Obstacle {
    match after.find::<Thing>().find(|&(at, _)| at == cell) {
        Some((_, thing)) => Obstacle::Named(thing.kind()),
        None => Obstacle::Wall,
    }
}

/// Finds the player of another snake that was in the way. A living one is preferred, since a snake
/// that died long ago still has its cells.
fn other_player(
    death: &Died,
    after: &Snapshot,
    was_in_the_way: impl Fn(&Snake) -> bool,
) -> Option<usize> {
    let mut dead_one = None;
    for (number, other) in after.snakes().iter().enumerate() {
        if number == death.snake || !was_in_the_way(other) {
            continue;
        }
        if other.death().is_none() {
            return Some(other.player());
        }
        dead_one = Some(other.player());
    }
    dead_one
}
