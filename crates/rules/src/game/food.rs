//! Lets snakes eat, and puts new food on the board.
//!
//! `eat` only finds the meals, and writes an [`Ate`] *message* for each. Each system with a
//! `MessageReader` for that type then sees each message once. So scoring and growing are systems of
//! their own, and so is the sound.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Board, Body, Cell, Food, Head, Run, Score, Tick};
use crate::mode::{Growth, Mode};

pub(super) fn plugin(app: &mut App) {
    // Each type of message has to be registered.
    app.add_message::<Ate>();
    app.add_message::<GrowthPutOff>();

    // `FixedUpdate` runs once for each tick of the game. `Tick::Eat` and `Tick::Restock` are steps
    // of that.
    app.add_systems(FixedUpdate, eat.in_set(Tick::Eat));
    app.add_systems(
        FixedUpdate,
        (score, grow, remove_eaten_food).chain().in_set(AfterEating),
    );
    app.add_systems(FixedUpdate, spawn_food.in_set(Tick::Restock));

    // The systems labelled `AfterEating` run after `eat`, and only if it has written a message.
    let after_eating = AfterEating.after(eat).run_if(on_message::<Ate>);
    app.configure_sets(FixedUpdate, after_eating.in_set(Tick::Eat));
}

/// A *system set*, which is a label for systems. Those with this one respond to the meals of a
/// tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AfterEating;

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

/// The snake with this head has eaten so many segments, and has not grown them at once.
#[derive(Message)]
pub(super) struct GrowthPutOff {
    pub head: Entity,
    pub segments: i32,
}

/// Reports each head that has just moved onto food.
///
/// The `Board` resource knows what is on each cell. It gives no food that this head may not eat.
pub(super) fn eat(
    snakes: Query<(&Head, &Body, &Cell)>,
    foods: Query<&Food>,
    board: Res<Board>,
    mut meal_writer: MessageWriter<Ate>,
) {
    let mut meals = Vec::new();
    for (head, body, &cell) in &snakes {
        if body.moved
            && let Some(entity) = board.food_for(cell, head)
            && let Ok(food) = foods.get(entity)
        {
            meals.push(Ate {
                player: head.player,
                snake: head.snake,
                cell,
                points: food.points,
                segments: food.segments,
                // The `score` system below fills this in.
                score: 0,
                // Plain food has no kind. For special food, a system in another file fills it in.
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

/// Adds each meal to its player's score.
///
/// A `MessageMutator` is a reader that can also edit messages.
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

/// Lengthens the snake of each player who has eaten. If a player has several, all of them grow.
///
/// `Mode` holds the run's settings, which say when a snake grows and may limit its length.
fn grow(
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(Entity, &mut Head, &mut Body)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut put_off: MessageWriter<GrowthPutOff>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        for (entity, mut head, mut body) in &mut snakes {
            if head.player != meal.player {
                continue;
            }
            let segments = meal.segments.min(body.room_to_grow(&head, &mode));

            let has_tail_moved = body.vacated.is_some();
            if segments == 1 && has_tail_moved && mode.snake.growth == Growth::AtOnce {
                // This is plain Snake: a new tail is spawned on the cell that the old one has left.
                body.regrow_tail(&head, &mut board, &mut commands);
            } else {
                // Otherwise `movement.rs` adds the segments, one with each of the next moves. The
                // message is for the modes that make a snake wait longer still.
                head.grow_by(segments);
                put_off.write(GrowthPutOff {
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
/// The random numbers come from the `Run` resource, and follow from the run's seed. So the same
/// seed and the same presses always make the same game.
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
