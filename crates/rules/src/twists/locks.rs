//! Food starts as a solid lock, and opens when its key is taken.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Attached, Board, Cell, Cover, FairPlacer, Fits, Footing, Head, Limits,
    Meaning, Mode, Servings, Settings, Spread, Temporary, Thing, Tick, Twist, TwistBuilder, Wanted,
    anywhere, seals_nothing, tidy_up,
};

/// The `[locks]` table of a mode file.
#[derive(Reflect, Default)]
struct LocksSettings {
    #[reflect(@Limits(0, 40))]
    #[reflect(@Meaning("The fewest steps from a lock to its key, where there is room."))]
    gap: u32,
}

pub(super) struct Locks;

impl Twist for Locks {
    const NAME: &'static str = "locks";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Lock>()
            .add_component::<Key>()
            .add_component::<Wanted>();
        twist.add_component::<Attached>().add_component::<Cover>();
        twist
            .add_systems(Tick::Eat, (take_keys, tidy_up))
            .add_stocking_systems((tidy_up, lock_up, drop_useless_keys, place_keys, tidy_up));
    }

    fn settings() -> Settings {
        Settings::of::<LocksSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            extra_trips: 1,
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// A lock stands on a food, which nobody can eat until its key is taken.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Lock"), Thing::new("lock"), Temporary, Cover)]
pub struct Lock {
    /// A number that the lock shares with its key.
    pub pair: u32,
}

/// A head that enters the cell of a key opens one lock.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Key"), Thing::new("key"), Wanted::FROM_ANY_SIDE)]
pub struct Key {
    /// A number that the key shares with its lock.
    pub pair: u32,
}

/// Puts a lock on each new food.
fn lock_up(
    locks: Query<&Lock>,
    keys: Query<&Key>,
    mut servings: Servings,
    mut placer: FairPlacer<Locks>,
) {
    let is_used = |pair| {
        locks.iter().any(|lock| lock.pair == pair) || keys.iter().any(|key| key.pair == pair)
    };
    let mut pair = 0;
    for serving in servings.fresh(locks.count()) {
        let tests: [Fits; 2] = [&seals_nothing, &anywhere];
        let Some(cell) = servings.settle(serving, &mut placer, Footing::SolidForNow, &tests) else {
            continue;
        };
        while is_used(pair) {
            pair += 1;
        }
        servings.commands.spawn((Lock { pair }, cell));
        pair += 1;
    }
}

/// Despawns the keys whose lock has gone, and those that nobody could take.
fn drop_useless_keys(
    locks: Query<&Lock>,
    keys: Query<(Entity, &Key, &Cell)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (entity, key, &cell) in &keys {
        let has_lock = locks.iter().any(|lock| lock.pair == key.pair);
        if !has_lock || !board.is_passable(cell) {
            commands.entity(entity).despawn();
        }
    }
}

/// Spawns a key for each lock that has none. A lock opens by itself if there is no room for its
/// key.
fn place_keys(
    locks: Query<(Entity, &Lock, &Cell)>,
    keys: Query<&Key>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Locks>,
    mut commands: Commands,
) {
    let settings: LocksSettings = mode.settings();
    let mut keyless = Vec::new();
    for (entity, lock, &cell) in &locks {
        if !keys.iter().any(|key| key.pair == lock.pair) {
            keyless.push((lock.pair, entity, cell));
        }
    }
    // A query's order differs from world to world, and would change where the keys land.
    keyless.sort_by_cached_key(|&(pair, ..)| pair);

    for (pair, lock, lock_cell) in keyless {
        let board = placer.board();
        let heads = placer.living_heads();
        let reached = Spread::from(board.grid(), &heads, &|cell, _| board.is_passable(cell));
        let can_be_reached = |_: &Board, cell| heads.is_empty() || reached.reaches(cell);
        let is_ideal = |board: &Board, cell| {
            can_be_reached(board, cell) && board.distance(lock_cell, cell) >= settings.gap
        };
        if let Some(cell) = placer.best_cell(Footing::Clear, &[&is_ideal, &can_be_reached]) {
            commands.spawn((Key { pair }, cell));
        } else {
            commands.entity(lock).despawn();
        }
    }
}

/// Despawns each key that a living head is on, and its lock.
fn take_keys(
    heads: Query<(&Head, &Cell)>,
    keys: Query<(Entity, &Key, &Cell)>,
    locks: Query<(Entity, &Lock, &Cell)>,
    mut commands: Commands,
) {
    for (key_entity, key, key_cell) in &keys {
        let is_taken = heads
            .iter()
            .any(|(head, cell)| head.is_alive() && cell == key_cell);
        if !is_taken {
            continue;
        }
        commands.entity(key_entity).despawn();
        for (lock_entity, lock, &lock_cell) in &locks {
            if lock.pair == key.pair {
                commands.entity(lock_entity).despawn();
                commands.announce("unlock", lock_cell);
            }
        }
    }
}
