//! Pilots steer like any player: they look at the board and make presses.

mod careful;
mod field;
mod flight;
mod greedy;
mod hunter;
mod perfect;
mod sight;

use bevy::prelude::*;

pub use sight::{Sight, SnakeSight};

use crate::{
    game::{Food, Head, Press, Sim, Tick},
    grid::{Cell, Direction},
    mode::MAX_SNAKES,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pilots>().add_systems(FixedUpdate, fly.in_set(Tick::Begin));
}

/// Steers one snake. `examples/pilot.rs` has a short one.
pub trait Pilot: Send + Sync + 'static {
    /// The press to make before the next tick, if any.
    fn steer(&mut self, sight: &Sight) -> Option<Direction>;

    /// The cells that the snake means to enter, in order, for a viewer to draw.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// The pilots that come with Coil: three opponents from weakest to strongest, and the autopilot.
#[cfg(any(feature = "inspector", not(target_arch = "wasm32")))]
pub(crate) const NAMES: [&str; 4] = ["greedy", "careful", "hunter", "perfect"];

/// One of the pilots that come with Coil: `greedy`, `careful`, `hunter` or `perfect`.
pub fn pilot_named(name: &str) -> Option<Box<dyn Pilot>> {
    Some(match name.to_ascii_lowercase().as_str() {
        "greedy" => Box::new(greedy::Greedy),
        "careful" => Box::<careful::Careful>::default(),
        "hunter" => Box::<hunter::Hunter>::default(),
        "perfect" => Box::<perfect::Perfect>::default(),
        _ => return None,
    })
}

/// The pilot of each player who has one.
#[derive(Resource, Default)]
pub(crate) struct Pilots(pub [Option<Box<dyn Pilot>>; MAX_SNAKES]);

impl Pilots {
    pub fn steers(&self, player: usize) -> bool {
        self.0.get(player).is_some_and(Option::is_some)
    }
}

impl Sim {
    /// Hands a player's snake to a pilot. In Crashy Bird every pilot flies the same, flawless way.
    pub fn set_pilot(&mut self, player: usize, pilot: Box<dyn Pilot>) {
        if !self.world().contains_resource::<Pilots>() {
            self.add_plugins(plugin);
        }
        if let Some(seat) = self.world_mut().resource_mut::<Pilots>().0.get_mut(player) {
            *seat = Some(pilot);
        }
    }
}

fn fly(
    world: &mut World,
    heads: &mut QueryState<(Entity, &Head)>,
    food: &mut QueryState<&Cell, With<Food>>,
) {
    if world.resource::<Pilots>().0.iter().all(Option::is_none) {
        return;
    }
    let mut pilots = std::mem::take(&mut *world.resource_mut::<Pilots>());
    // Sorted, so that no decision depends on the order of entities.
    let mut food: Vec<_> = food.iter(world).copied().collect();
    food.sort_unstable_by_key(|cell| (cell.y, cell.x));
    let mut snakes: Vec<_> =
        heads.iter(world).filter_map(|(entity, _)| SnakeSight::of(world, entity)).collect();
    snakes.sort_unstable_by_key(SnakeSight::player);

    // All look before any presses, so that none learns what another is about to do.
    let mut presses = Vec::new();
    for &me in &snakes {
        if let Some(Some(pilot)) = pilots.0.get_mut(me.player()) {
            let direction = pilot.steer(&Sight::new(world, me, &snakes, &food));
            presses.extend(direction.map(|direction| Press { player: me.player(), direction }));
        }
    }
    if heads.iter(world).next().is_none() && pilots.steers(0) {
        presses.extend(flight::presses(world));
    }
    *world.resource_mut::<Pilots>() = pilots;
    for press in presses {
        world.trigger(press);
    }
    world.flush();
}
