//! Where a rule from another file, or another crate, joins the tick.

mod bodies;
mod chance;
mod placement;
mod schedules;
mod servings;
mod shortening;
mod signs;
mod spread;

use std::{any::Any, hash::Hash};

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::ScheduleSystem};
use bevy_reflect::{FromType, GetTypeRegistration, TypeData, prelude::*};

use self::schedules::Addition;
pub use self::{
    bodies::Bodies,
    chance::Chance,
    placement::{FairPlacer, Fits, anywhere, seals_nothing},
    schedules::Twisting,
    servings::{Attached, Cover, Serving, Servings, meals, tidy_up},
    signs::{Announce, Expires, Harmful, Health, Linked, Moment, Wake, Wanted, expire},
    spread::Spread,
};
pub(super) use self::{
    chance::Draws,
    schedules::{install, run_twists},
};
use super::{Tick, snapshot::SavedTypes};
use crate::mode::{Amendments, TwistPlugin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draws>().add_message::<Moment>();
}

/// A rule that a mode turns on with `twists = ["name"]`. `CONTRIBUTING.md` builds a whole one.
///
/// A run must play the same in every world and after every restore. So keep all state in
/// registered components and resources, take chance from [`Chance`] or [`FairPlacer`], read a
/// message in the tick that wrote it, and let nothing depend on the order of a query.
pub trait Twist: 'static {
    /// What a mode calls it, in lower case. Unless it comes with Coil, it has a prefix: `example:comet`.
    const NAME: &'static str;

    /// Registers its state and its systems. This is called whenever a world starts to play it.
    fn rules(twist: &mut TwistBuilder);

    /// What it changes before a run starts, and what it promises.
    fn amendments() -> Amendments {
        Amendments::default()
    }

    /// Adds pictures or sounds, to the one world that is shown. Without them its
    /// [`Thing`](super::Thing)s are drawn as walls, food or discs.
    fn looks(_app: &mut App) {}
}

/// Takes a [`Twist`]'s components, resources and systems.
pub struct TwistBuilder<'w> {
    world: &'w mut World,
    turn: Turn,
    additions: &'w mut Vec<Addition>,
}

/// When in a step a twist's systems run. Those of one turn run in the order of their twists' names.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// Before the others.
    First,
    /// Where a twist's systems run unless it says otherwise.
    Usual,
    /// After the others.
    Last,
}

impl TwistPlugin {
    /// Takes the name, rules, looks and amendments of a twist.
    pub fn of<T: Twist>() -> Self {
        let install = |world: &mut World, additions: &mut dyn Any| {
            let additions = additions.downcast_mut().expect("`install` lends its list");
            T::rules(&mut TwistBuilder {
                world,
                turn: Turn::Usual,
                additions,
            });
        };
        Self {
            name: T::NAME,
            install,
            add_looks: T::looks,
            amendments: T::amendments(),
        }
    }
}

impl TwistBuilder<'_> {
    /// Makes a component part of the run, on a [`Thing`](super::Thing), a food, a head or an entity
    /// of its own. It must hold no [`Entity`], since those differ from world to world.
    pub fn add_component<C>(&mut self) -> &mut Self
    where
        C: Component + Clone + Hash + Reflect + TypePath + GetTypeRegistration,
    {
        self.world.resource_mut::<SavedTypes>().add_component::<C>();
        self.show_in_inspector::<C, ReflectComponent>()
    }

    /// Makes a resource part of the run. Each run starts with its default.
    pub fn add_resource<R>(&mut self) -> &mut Self
    where
        R: Resource + Default + Clone + Hash + FromReflect + TypePath + GetTypeRegistration,
    {
        self.world.resource_mut::<SavedTypes>().add_resource::<R>();
        self.add_setup_systems(|mut commands: Commands| commands.init_resource::<R>());
        self.show_in_inspector::<R, ReflectComponent>()
            .show_in_inspector::<R, ReflectResource>()
    }

    /// Adds systems that run one after another in a step of each tick, after the core's own.
    pub fn add_systems<M>(
        &mut self,
        step: Tick,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.additions.push(Addition {
            step: Some(step),
            turn: self.turn,
            systems: systems.into_configs(),
        });
        self
    }

    /// Adds systems that run once, on the opening position.
    pub fn add_setup_systems<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.additions.push(Addition {
            step: None,
            turn: self.turn,
            systems: systems.into_configs(),
        });
        self
    }

    /// Adds systems that run on the opening position, and then in [`Tick::Restock`].
    pub fn add_stocking_systems<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Copy,
    ) -> &mut Self {
        self.add_setup_systems(systems)
            .add_systems(Tick::Restock, systems)
    }

    /// Sets the turn of the systems that are added from here on.
    pub fn in_turn(&mut self, turn: Turn) -> &mut Self {
        self.turn = turn;
        self
    }

    fn show_in_inspector<T, As>(&mut self) -> &mut Self
    where
        T: Reflect + TypePath + GetTypeRegistration,
        As: TypeData + FromType<T>,
    {
        if cfg!(feature = "inspector") {
            let mut registry = self.world.resource::<AppTypeRegistry>().write();
            registry.register::<T>();
            registry.register_type_data::<T, As>();
        }
        self
    }
}
