//! Says what hit what, and where, from the world as it stands after the tick of a death.

use bevy_ecs::prelude::*;

use crate::{
    game::{Board, Cause, Died, Snake, Snapshot, Thing, bird::Bird},
    grid::{Cell, Direction},
};

/// Returns a sentence such as "Snake 1 hit segment 3 of snake 2 at [4, 7]".
pub(super) fn explain(death: &Died, world: &World) -> String {
    let snapshot = Snapshot::of(world);
    if let Some((cell, _)) = snapshot.find::<Bird>().next() {
        return format!("The bird hit a pillar at {cell}");
    }
    let name = format!("Snake {}", death.snake + 1);
    let Some(snake) = snapshot.snakes().get(death.snake) else {
        return format!("{name} died");
    };

    let cell = snake.body()[0];
    let story = match death.cause {
        Cause::Wall => what_was_in_the_way(snake, &snapshot, world.resource()),
        Cause::Itself => match place_behind_head(snake, cell) {
            Some(place) => format!("hit its own segment {place}"),
            None => "hit the cell that its tail was leaving".into(),
        },
        Cause::Snake => which_body(death.snake, cell, &snapshot),
        Cause::Head => which_head(death.snake, cell, &snapshot),
        Cause::Rule => format!("was killed by \"{}\"", death.killer.unwrap_or("a rule")),
    };
    format!("{name} {story} at {cell}")
}

/// The place of the segment on this cell, counting from the head, which is left out.
fn place_behind_head(snake: &Snake, cell: Cell) -> Option<usize> {
    (1..snake.body().len()).find(|&place| snake.body()[place] == cell)
}

fn what_was_in_the_way(snake: &Snake, snapshot: &Snapshot, board: &Board) -> String {
    let cell = snake.body()[0];
    if board.grid().index(cell).is_none() {
        let edge = match snake.heading() {
            Direction::Up => "top",
            Direction::Right => "right",
            Direction::Down => "bottom",
            Direction::Left => "left",
        };
        return format!("hit the {edge} edge");
    }

    let thing = snapshot.find::<Thing>().find(|&(at, _)| at == cell);
    match thing {
        Some((_, thing)) if !board.is_floor(cell) => format!("hit the {}", thing.kind()),
        _ if board.is_one_way(cell) => "went against the arrow".into(),
        Some((_, thing)) => format!("hit a closed side of the {}", thing.kind()),
        None => "hit a wall".into(),
    }
}

/// The other snakes, with their numbers. The living come first, since one that died long ago still
/// has its cells.
fn others(number: usize, snapshot: &Snapshot) -> Vec<(usize, &Snake)> {
    let mut others: Vec<_> = snapshot.snakes().iter().enumerate().collect();
    others.remove(number);
    others.sort_by_key(|(_, other)| other.death().is_some());
    others
}

fn which_body(number: usize, cell: Cell, snapshot: &Snapshot) -> String {
    for (other_number, other) in others(number, snapshot) {
        if let Some(place) = place_behind_head(other, cell) {
            return format!("hit segment {place} of snake {}", other_number + 1);
        }
    }
    "hit another snake".into()
}

fn which_head(number: usize, cell: Cell, snapshot: &Snapshot) -> String {
    let length = snapshot.snakes()[number].body().len();
    for (other_number, other) in others(number, snapshot) {
        let other_length = other.body().len();
        if other.body()[0] == cell && other_length >= length {
            let other_name = other_number + 1;
            return format!(
                "met the head of snake {other_name}, {length} long against {other_length},"
            );
        }
    }
    "met another head".into()
}
