//! With `food.every`, extra food appears at intervals, and with `food.lifetime` it vanishes again.

use std::collections::BTreeSet;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    game::{Board, Food, Run, Tick, food::spawn_food},
    grid::Cell,
    mode::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Expiries>();
    // These are not among the `SpecialRules`, since a twist's food can expire in any mode.
    // The three systems tell the `Board` what they do, so none needs another's commands applied.
    app.add_systems(
        FixedUpdate,
        (
            remove_expired_food
                .before_ignore_deferred(spawn_food)
                .run_if(can_food_expire),
            spawn_timed_food
                .after_ignore_deferred(spawn_food)
                .run_if(has_timed_food),
        )
            .in_set(Tick::Restock),
    );
}

fn can_food_expire(expiries: Res<Expiries>) -> bool {
    !expiries.0.is_empty()
}

fn has_timed_food(mode: Res<Mode>) -> bool {
    mode.food.every.is_some()
}

/// The tick in which each timed food vanishes, soonest first, so that a tick need not look at all
/// food.
///
/// An entry may be out of date, since it stays when its food is eaten or given more time.
#[derive(Resource, Default)]
pub(in crate::game) struct Expiries(pub BTreeSet<(u32, Entity)>);

pub(in crate::game) fn remove_expired_food(
    foods: Query<(&Food, &Cell)>,
    run: Res<Run>,
    mut expiries: ResMut<Expiries>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    while let Some(&(due, entity)) = expiries.0.first()
        && due <= run.tick
    {
        expiries.0.pop_first();
        let Ok((food, &cell)) = foods.get(entity) else {
            continue;
        };
        let is_up_to_date = food.expires == Some(due) && board.food_at(cell) == Some(entity);
        if is_up_to_date {
            board.take_food(cell);
            commands.entity(entity).despawn();
        }
    }
}

fn spawn_timed_food(
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut expiries: ResMut<Expiries>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let Some(interval) = mode.food.every else {
        return;
    };
    if !mode.has_snakes() || !run.tick.is_multiple_of(interval) || !board.has_free_cell() {
        return;
    }

    let now = run.tick;
    let food = Food {
        served: Some(now),
        expires: mode.food.lifetime.map(|ticks| now.saturating_add(ticks)),
        ..Food::worth(1, 1)
    };
    let cell = board.random_free_cell(run.next_rng());
    let entity = commands.spawn((food, cell)).id();
    board.add_food(cell, entity, &food);
    if let Some(due) = food.expires {
        expiries.0.insert((due, entity));
    }
}
