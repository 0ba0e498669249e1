//! Feeds the snakes that reach food, and keeps the board stocked.

use std::collections::BTreeSet;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, Body, Head, PartOfRun, Run, Score, Segment, Thing, Tick, snake::segment};
use crate::{
    grid::Cell,
    mode::{Growth, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .init_resource::<Expiries>()
        .add_systems(
            FixedUpdate,
            (eat.in_set(Tick::Eat), restock.in_set(Tick::Restock)),
        );
}

/// Something to eat. The entity's [`Cell`] says where.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
#[require(Name::new("Food"), PartOfRun)]
pub struct Food {
    /// What it adds to the score.
    pub points: i32,
    /// What it adds to the snake's length.
    pub segments: i32,
    /// Whether it counts towards `food.count`.
    pub lasting: bool,
    /// The tick in which it appeared, if it is the mode's own.
    pub served: Option<u32>,
    /// Whether a twist keeps it from being eaten or seen for now.
    pub is_withheld: bool,
    /// The tick in which it vanishes.
    pub expires: Option<u32>,
}

impl Food {
    pub(super) const LASTING: Self = Self {
        lasting: true,
        served: Some(0),
        ..Self::worth(1, 1)
    };

    /// Food for a twist to spawn, beside the mode's own. Either number may be negative.
    pub const fn worth(points: i32, segments: i32) -> Self {
        Self {
            points,
            segments,
            lasting: false,
            served: None,
            is_withheld: false,
            expires: None,
        }
    }

    /// A copy that does not count towards `food.count`.
    pub const fn as_extra(self) -> Self {
        Self {
            lasting: false,
            ..self
        }
    }
}

/// A snake has eaten. The meals of a tick come in the order of their players.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ate {
    /// Whose snake.
    pub player: usize,
    /// Where the food was.
    pub cell: Cell,
    /// What it was worth.
    pub points: i32,
    /// The player's score with it.
    pub score: u32,
    /// The kind of [`Thing`] that it was, or `None` for plain food.
    pub kind: Option<&'static str>,
    /// Which of the player's snakes.
    pub snake: usize,
    /// What it was to add to the snake's length.
    pub segments: i32,
}

/// Timed food in the order it will vanish, so that a tick need not look at all of it. A food
/// keeps its entry when it is eaten or given more time.
#[derive(Resource, Default)]
pub(super) struct Expiries(pub BTreeSet<(u32, Entity)>);

fn eat(
    mut heads: Query<(&mut Head, &Cell, &mut Segment, &mut Body, &mut Score)>,
    foods: Query<(&Food, Option<&Thing>)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut meals: Local<Vec<Ate>>,
    mut ate: MessageWriter<Ate>,
    mut commands: Commands,
) {
    for (head, &cell, _, body, _) in &heads {
        let reached = board
            .food_at(cell)
            .filter(|_| body.moved && !board.bars(cell, head.facing));
        if let Some((
            &Food {
                points, segments, ..
            },
            thing,
        )) = reached.and_then(|id| foods.get(id).ok())
        {
            let (&Head { player, snake, .. }, kind) = (head, thing.map(Thing::kind));
            meals.push(Ate {
                player,
                cell,
                points,
                score: 0,
                kind,
                snake,
                segments,
            });
        }
    }
    // Only now does any food go, since two heads on one food both score.
    meals.sort_unstable_by_key(|meal| (meal.player, meal.snake));
    for mut meal in meals.drain(..) {
        let eaters = heads
            .iter_mut()
            .filter(|(head, ..)| head.player == meal.player);
        for (mut head, _, mut mouth, mut body, mut score) in eaters {
            score.0 = score.0.saturating_add_signed(meal.points);
            meal.score = score.0;
            let gain = meal.segments.min(room_to_grow(&head, &body, &mode));
            if gain != 1 || mouth.lump || mode.snake.growth == Growth::NextMove {
                head.grow_by(gain);
            } else if mode.snake.growth == Growth::AtOnce
                && let Some(left) = body.left.take()
            {
                board.add_segment(left, head.snake);
                body.push_tail(commands.spawn(segment(left, false)).id());
            } else {
                mouth.lump = true;
                body.lumps += 1;
            }
        }
        if let Some(food) = board.take_food(meal.cell) {
            commands.entity(food).despawn();
        }
        ate.write(meal);
    }
}

fn room_to_grow(head: &Head, body: &Body, mode: &Mode) -> i32 {
    let length = (body.length() as u32 + body.lumps).saturating_add_signed(head.growth);
    let room = mode
        .snake
        .max_length
        .unwrap_or(u32::MAX)
        .saturating_sub(length);
    room.try_into().unwrap_or(i32::MAX)
}

pub(super) fn restock(
    foods: Query<(&Food, &Cell)>,
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut board: ResMut<Board>,
    mut expiries: ResMut<Expiries>,
    mut commands: Commands,
) {
    if !mode.has_snakes() {
        return;
    }
    while let Some(&(due, entity)) = expiries.0.first()
        && due <= run.tick
    {
        expiries.0.pop_first();
        let Ok((food, &cell)) = foods.get(entity) else {
            continue;
        };
        if food.expires == Some(due) && board.food_at(cell) == Some(entity) {
            board.take_food(cell);
            commands.entity(entity).despawn();
        }
    }

    let tick = run.tick;
    let missing = mode.food.count.saturating_sub(board.lasting_food());
    let timed = mode
        .food
        .every
        .filter(|&every| tick > 0 && tick.is_multiple_of(every))
        .map(|_| Food {
            expires: mode.food.lifetime.map(|ticks| tick.saturating_add(ticks)),
            ..Food::worth(1, 1)
        });
    for food in (0..missing).map(|_| Food::LASTING).chain(timed) {
        if !board.has_free_cell() {
            break;
        }
        let (food, cell) = (
            Food {
                served: Some(tick),
                ..food
            },
            board.draw_free_cell(run.next_stream()),
        );
        let entity = commands.spawn((food, cell)).id();
        board.add_food(cell, entity, food.lasting);
        expiries.0.extend(food.expires.map(|tick| (tick, entity)));
    }
}
