//! Food starts as a solid lock, and opens when its key is taken.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Attached, Board, Cell, Cover, FairPlacer, Footing, Head, Servings,
    Spread, Temporary, Thing, Tick, Twist, TwistBuilder, Wanted, anywhere, seals_nothing, tidy_up,
};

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
            .add_stocking_systems((tidy_up, lock_up, drop_useless_keys, cut_keys, tidy_up));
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

/// It stands on a food, which nobody can eat until its key is taken.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Lock"), Thing::new("lock"), Temporary, Cover)]
pub struct Lock {
    /// The same as its key's.
    pub pair: u32,
}

/// Taking it opens one lock.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Key"), Thing::new("key"), Wanted::FROM_ANY_SIDE)]
pub struct Key {
    /// The same as its lock's.
    pub pair: u32,
}

fn lock_up(
    locks: Query<&Lock>,
    keys: Query<&Key>,
    mut servings: Servings,
    mut placer: FairPlacer<Locks>,
) {
    let used = || {
        locks
            .iter()
            .map(|lock| lock.pair)
            .chain(keys.iter().map(|key| key.pair))
    };
    let mut unused = (0..).filter(|&pair| used().all(|other| other != pair));
    for serving in servings.fresh(locks.count()) {
        if let Some(cell) = servings.settle(
            serving,
            &mut placer,
            Footing::SolidForNow,
            &[&seals_nothing, &anywhere],
        ) && let Some(pair) = unused.next()
        {
            servings.commands.spawn((Lock { pair }, cell));
        }
    }
}

/// Those whose lock has gone, and those that nobody could take.
fn drop_useless_keys(
    locks: Query<&Lock>,
    keys: Query<(Entity, &Key, &Cell)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (entity, key, &cell) in &keys {
        if !board.is_passable(cell) || locks.iter().all(|lock| lock.pair != key.pair) {
            commands.entity(entity).despawn();
        }
    }
}

fn cut_keys(
    locks: Query<(Entity, &Lock)>,
    keys: Query<&Key>,
    mut placer: FairPlacer<Locks>,
    mut commands: Commands,
) {
    let mut keyless = Vec::from_iter(
        locks
            .iter()
            .filter(|(_, lock)| keys.iter().all(|key| key.pair != lock.pair)),
    );
    keyless.sort_unstable_by_key(|(_, lock)| lock.pair);
    for (lock, &Lock { pair }) in keyless {
        let (board, heads) = (placer.board(), placer.living_heads());
        let reached = Spread::from(board.grid(), &heads, &|cell, _| board.is_passable(cell));
        match placer.best_cell(
            Footing::Clear,
            &[&|_, cell| heads.is_empty() || reached.reaches(cell)],
        ) {
            Some(cell) => _ = commands.spawn((Key { pair }, cell)),
            None => commands.entity(lock).despawn(),
        }
    }
}

fn take_keys(
    heads: Query<(&Head, &Cell)>,
    (keys, locks): (Query<(Entity, &Key, &Cell)>, Query<(Entity, &Lock, &Cell)>),
    mut commands: Commands,
) {
    for (entity, key, cell) in &keys {
        if heads.iter().any(|(head, at)| head.is_alive() && at == cell) {
            commands.entity(entity).despawn();
            for (lock, _, &at) in locks.iter().filter(|(_, lock, _)| lock.pair == key.pair) {
                commands.entity(lock).despawn();
                commands.announce("unlock", at);
            }
        }
    }
}
