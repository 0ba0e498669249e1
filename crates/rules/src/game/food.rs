//! Lets snakes eat, and puts new food on the board.
//!
//! `eat` only finds the meals, and writes an [`Ate`] *message* for each. Every system that reads
//! those gets all of them. So scoring and growing are systems of their own, and so is the sound.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Board, Body, Cell, Food, Head, Run, Score, Tick};
use crate::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>();
    app.add_message::<Grew>();
    // `chain` runs the systems in the order in which they are listed.
    let eating = (eat, score, grow, remove_eaten_food).chain();
    app.add_systems(FixedUpdate, eating.in_set(Tick::Eat));
    app.add_systems(FixedUpdate, spawn_food.in_set(Tick::Restock));
}

/// A snake has eaten. The meals of one tick come in the order of their players.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ate {
    /// The player who owns the snake, counting from 0.
    pub player: usize,
    /// The snake's own number.
    pub snake: usize,
    /// Where the food was.
    pub cell: Cell,
    /// What the food adds to the score.
    pub points: i32,
    /// What the food adds to the snake's length.
    pub segments: i32,
    /// The player's score after this meal.
    pub score: u32,
    /// The name that another rule has for special food, such as `"poison"`. Plain food has `None`.
    pub kind: Option<&'static str>,
}

/// A meal has added to a snake's `growth`.
#[derive(Message)]
pub(super) struct Grew {
    pub head: Entity,
    pub segments: i32,
}

/// Reports each head that has just moved onto food. The `Board` resource knows what is on each cell.
pub(super) fn eat(
    snakes: Query<(&Head, &Body, &Cell)>,
    foods: Query<&Food>,
    board: Res<Board>,
    mut meal_writer: MessageWriter<Ate>,
) {
    let mut meals = Vec::new();
    for (head, body, &cell) in &snakes {
        if body.moved
            && let Some(entity) = board.food_reached(cell, head)
            && let Ok(food) = foods.get(entity)
        {
            meals.push(Ate {
                player: head.player,
                snake: head.snake,
                cell,
                points: food.points,
                segments: food.segments,
                // Later systems fill in these two.
                score: 0,
                kind: None,
            });
        }
    }

    // A query has no fixed order, but a replay must report its meals just as the run did.
    meals.sort_by_key(|meal| (meal.player, meal.snake));
    for meal in meals {
        meal_writer.write(meal);
    }
}

/// Adds each meal to its player's score. A `MessageMutator` is a reader that can also edit messages.
pub(super) fn score(mut meals: MessageMutator<Ate>, mut scores: Query<(&Head, &mut Score)>) {
    for meal in meals.read() {
        for (head, mut score) in &mut scores {
            if head.player == meal.player {
                score.0 = score.0.saturating_add_signed(meal.points);
                meal.score = score.0;
            }
        }
    }
}

/// Adds each meal to its snake's `growth`, which `movement.rs` turns into segments.
///
/// Most modes do not wait for the next move: `special_rules/growth.rs` reads `Grew`, and adds the
/// segment at once. `Mode` holds the run's settings, which may limit a snake's length.
pub(super) fn grow(
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(Entity, &mut Head, &Body)>,
    mode: Res<Mode>,
    mut grew: MessageWriter<Grew>,
) {
    for meal in meals.read() {
        for (entity, mut head, body) in &mut snakes {
            if head.player == meal.player {
                let segments = meal.segments.min(body.room_to_grow(&head, &mode));
                head.grow_by(segments);
                grew.write(Grew {
                    head: entity,
                    segments,
                });
            }
        }
    }
}

/// Despawns what has been eaten. This comes last, so that two heads on one food both get it.
pub(super) fn remove_eaten_food(
    mut meals: MessageReader<Ate>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        if let Some(food) = board.take_food(meal.cell) {
            commands.entity(food).despawn();
        }
    }
}

/// Spawns food on random free cells, until the board has as much as the mode asks for.
///
/// The `Run` resource gives the random numbers. They follow from its seed, so that the same seed and
/// the same presses always make the same game.
pub(super) fn spawn_food(
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    while board.lacks_food(&mode) && board.has_free_cell() {
        let cell = board.random_free_cell(run.next_rng());
        let food = Food::ordinary(run.tick);
        let entity = commands.spawn((food, cell)).id();
        board.add_food(cell, entity, &food);
    }
}
