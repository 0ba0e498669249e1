//! Feeds the snakes that reach food, and keeps the board stocked.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Board, Body, Head, PartOfRun, Run, Score, Segment, Tick, snake::segment};
use crate::{
    grid::Cell,
    mode::{Game, Growth, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .init_resource::<Expiries>()
        .add_systems(FixedUpdate, (eat.in_set(Tick::Eat), restock.in_set(Tick::Restock)));
}

/// Something to eat. The entity's [`Cell`] says where.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Food {
    /// Whether it counts towards `food.count`.
    pub(super) lasting: bool,
    /// The tick in which it vanishes.
    pub(crate) expires: Option<u32>,
}

impl Food {
    pub(super) const LASTING: Self = Self { lasting: true, expires: None };

    pub(super) fn at(self, cell: Cell) -> (Name, PartOfRun, Self, Cell) {
        (Name::new("Food"), PartOfRun, self, cell)
    }
}

/// A snake has scored by eating.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ate {
    /// Whose snake.
    pub player: usize,
    /// Where the food was.
    pub cell: Cell,
}

/// Timed food in the order it will vanish, so that a tick need not look at all of it.
#[derive(Resource, Default)]
pub(super) struct Expiries(pub VecDeque<(u32, Cell, Entity)>);

fn eat(
    mut heads: Query<(&Head, &Cell, &mut Segment, &mut Body, &mut Score)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut ate: MessageWriter<Ate>,
    mut commands: Commands,
) {
    let mut anyone_ate = false;
    for (head, &cell, mut mouth, mut body, mut score) in &mut heads {
        if !body.moved || board.food_at(cell).is_none() {
            continue;
        }
        anyone_ate = true;
        score.0 = score.0.saturating_add(1);
        ate.write(Ate { player: head.player, cell });
        if mode.snake.max_length.is_some_and(|max| body.length() as u32 + body.lumps >= max) {
            continue;
        }
        if mode.snake.growth == Growth::AtOnce
            && let Some(left) = body.left.take()
        {
            board.add_segment(left, head.player);
            body.push_tail(commands.spawn(segment(left, false)).id());
        } else {
            mouth.lump = true;
            body.lumps += 1;
        }
    }
    // Only now, since two heads on one food both score.
    if anyone_ate {
        for (_, &cell, _, body, _) in &heads {
            if body.moved
                && let Some(food) = board.take_food(cell)
            {
                commands.entity(food).despawn();
            }
        }
    }
}

pub(super) fn restock(
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut board: ResMut<Board>,
    mut expiries: ResMut<Expiries>,
    mut commands: Commands,
) {
    if mode.game != Game::Snake {
        return;
    }
    while let Some((_, cell, food)) = expiries.0.pop_front_if(|(tick, ..)| *tick <= run.tick) {
        if board.food_at(cell) == Some(food) {
            board.take_food(cell);
            commands.entity(food).despawn();
        }
    }

    let tick = run.tick;
    let missing = mode.food.count.saturating_sub(board.lasting_food());
    let timed = mode.food.every.filter(|&every| tick > 0 && tick.is_multiple_of(every)).map(|_| {
        Food { lasting: false, expires: mode.food.lifetime.map(|ticks| tick.saturating_add(ticks)) }
    });
    for food in (0..missing).map(|_| Food::LASTING).chain(timed) {
        if !board.has_free_cell() {
            break;
        }
        let cell = board.draw_free_cell(run.next_stream());
        let entity = commands.spawn(food.at(cell)).id();
        board.add_food(cell, entity, food.lasting);
        expiries.0.extend(food.expires.map(|tick| (tick, cell, entity)));
    }
}
