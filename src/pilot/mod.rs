//! Pilots steer like any player: they look at the board and make presses.

mod careful;
mod field;
mod flight;
mod greedy;
mod hunter;
mod perfect;
mod sight;

use bevy::{platform::time::Instant, prelude::*};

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

#[derive(Resource, Default)]
pub(crate) struct Pilots {
    /// The pilot of each player who has one.
    pub seated: [Option<Box<dyn Pilot>>; MAX_SNAKES],
    /// What those who have thought about the next tick will press.
    decided: [Option<Option<Direction>>; MAX_SNAKES],
}

impl Pilots {
    pub fn steers(&self, player: usize) -> bool {
        self.seated.get(player).is_some_and(Option::is_some)
    }

    fn has_to_decide(&self, player: usize) -> bool {
        self.steers(player) && self.decided[player].is_none()
    }
}

impl Sim {
    /// Hands a player's snake to a pilot. In Crashy Bird every pilot flies the same, flawless way.
    pub fn set_pilot(&mut self, player: usize, pilot: Box<dyn Pilot>) {
        if !self.world().contains_resource::<Pilots>() {
            self.add_plugins(plugin);
        }
        if let Some(seat) = self.world_mut().resource_mut::<Pilots>().seated.get_mut(player) {
            *seat = Some(pilot);
        }
    }
}

type Heads = QueryState<(Entity, &'static Head)>;
type FoodCells = QueryState<&'static Cell, With<Food>>;

/// Lets the pilots decide on the next tick, one after another, and says whether all have. At least
/// one does, however late it is.
pub(crate) fn think_until(
    In(deadline): In<Option<Instant>>,
    world: &mut World,
    heads: &mut Heads,
    food: &mut FoodCells,
) -> bool {
    let pilots = world.resource::<Pilots>();
    if !heads.iter(world).any(|(_, head)| head.is_alive() && pilots.has_to_decide(head.player())) {
        return true;
    }
    let mut pilots = std::mem::take(&mut *world.resource_mut::<Pilots>());
    // Sorted, so that no decision depends on the order of entities.
    let mut food: Vec<_> = food.iter(world).copied().collect();
    food.sort_unstable_by_key(|cell| (cell.y, cell.x));
    let mut snakes: Vec<_> =
        heads.iter(world).filter_map(|(entity, _)| SnakeSight::of(world, entity)).collect();
    snakes.sort_unstable_by_key(SnakeSight::player);

    for &me in &snakes {
        if pilots.has_to_decide(me.player())
            && let Some(pilot) = &mut pilots.seated[me.player()]
        {
            pilots.decided[me.player()] = Some(pilot.steer(&Sight::new(world, me, &snakes, &food)));
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
    }
    let all_have = !snakes.iter().any(|snake| pilots.has_to_decide(snake.player()));
    *world.resource_mut::<Pilots>() = pilots;
    all_have
}

fn fly(world: &mut World, heads: &mut Heads, food: &mut FoodCells) {
    if world.resource::<Pilots>().seated.iter().all(Option::is_none) {
        return;
    }
    // All look before any presses, so that none learns what another is about to do.
    think_until(In(None), world, heads, food);
    let decided = std::mem::take(&mut world.resource_mut::<Pilots>().decided);
    let press = |(player, decision): (usize, Option<Option<Direction>>)| {
        Some(Press { player, direction: decision?? })
    };
    let mut presses: Vec<_> = decided.into_iter().enumerate().filter_map(press).collect();
    if heads.iter(world).next().is_none() && world.resource::<Pilots>().steers(0) {
        presses.extend(flight::presses(world));
    }
    for press in presses {
        world.trigger(press);
    }
    world.flush();
}
