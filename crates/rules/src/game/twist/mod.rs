//! A *twist* is an optional rule, such as mines or darkness. This is how one joins the tick.
//!
//! Coil's own twists are in `twists/`, and a twist from another crate is written in the same way.

mod bodies;
mod button;
mod chance;
mod markers;
mod placement;
mod schedules;
mod sealing;
mod servings;
mod shortening;
mod split_ticks;
mod spread;

use std::{any::Any, hash::Hash};

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::ScheduleSystem};
use bevy_reflect::{FromType, GetTypeRegistration, TypeData, prelude::*};

use self::schedules::Addition;
pub use self::{
    bodies::Bodies,
    button::{Held, Hold, Holding},
    chance::Chance,
    markers::{Announce, Expires, Harmful, Hazards, Health, Linked, Moment, Wake, Wanted, expire},
    placement::{FairPlacer, Fits, anywhere},
    schedules::{Twisting, TwistsAfter},
    sealing::seals_nothing,
    servings::{Attached, Cover, Serving, Servings, meals, tidy_up},
    split_ticks::{Gait, Split},
    spread::Spread,
};
pub(super) use self::{
    chance::Draws,
    schedules::{Stage, install, run_twists},
};
use super::{Tick, snapshot::SavedTypes};
use crate::mode::{Amendments, Settings, TwistPlugin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draws>().add_message::<Moment>();
    app.add_plugins(button::plugin);
}

/// A rule that a mode turns on with `twists = ["name"]`. `CONTRIBUTING.md` builds a whole one.
///
/// A run must play the same in every world and after every restore. So keep all state in registered
/// components and resources, take random numbers from [`Chance`] or [`FairPlacer`], read a message
/// in the tick that wrote it, and let nothing depend on the order of a query.
pub trait Twist: 'static {
    /// Its name in a mode file, in lower case. A twist from outside Coil has a prefix, as in
    /// `example:comet`.
    const NAME: &'static str;

    /// Registers its state and its systems. This is called whenever a world starts to play it.
    fn rules(twist: &mut TwistBuilder);

    /// What must be known of the twist before a run starts, such as a board that is too small for
    /// it.
    fn amendments() -> Amendments {
        Amendments::default()
    }

    /// The numbers that a mode can change, as `Settings::of::<MySettings>()`. A system reads them
    /// with [`Mode::settings`](crate::mode::Mode::settings).
    fn settings() -> Settings {
        Settings::NONE
    }

    /// Adds pictures or sounds. It is called only for the game that is on screen. Without it, the
    /// twist's [`Thing`](super::Thing)s are drawn as walls, food or discs.
    fn looks(_app: &mut App) {}
}

/// What a [`Twist`] registers its components, resources and systems with, as a plugin does with an
/// `App`.
pub struct TwistBuilder<'w> {
    world: &'w mut World,
    turn: Turn,
    additions: &'w mut Vec<Addition>,
}

/// Whether a twist's systems run before or after those of other twists in the same step. Within one
/// turn, twists run in the order of their names.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// They run before the others.
    First,
    /// They run between the first and the last. This is the default.
    Usual,
    /// They run after the others.
    Last,
}

impl TwistPlugin {
    /// Turns a twist, which is a type, into a value that a mode can hold.
    pub fn of<T: Twist>() -> Self {
        // The list comes as `Any` because `mode`, where this struct is defined, knows nothing of
        // `game`.
        let install = |world: &mut World, additions: &mut dyn Any| {
            let additions = additions.downcast_mut().expect("`install` lends its list");
            T::rules(&mut TwistBuilder::new(world, additions));
        };
        Self {
            name: T::NAME,
            install,
            add_looks: T::looks,
            amendments: T::amendments(),
            settings: T::settings(),
        }
    }
}

impl<'w> TwistBuilder<'w> {
    fn new(world: &'w mut World, additions: &'w mut Vec<Addition>) -> Self {
        Self {
            world,
            turn: Turn::Usual,
            additions,
        }
    }

    /// Makes a component part of the run, so that snapshots save it.
    ///
    /// It may be on a [`Thing`](super::Thing), a food, a head or an entity of its own.
    /// It must hold no [`Entity`], since those differ from world to world.
    pub fn add_component<C>(&mut self) -> &mut Self
    where
        C: Component + Clone + Hash + Reflect + TypePath + GetTypeRegistration,
    {
        self.world.resource_mut::<SavedTypes>().add_component::<C>();
        self.show_in_inspector::<C, ReflectComponent>()
    }

    /// Makes a resource part of the run, so that snapshots save it. Each run starts with its
    /// default.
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
        self.add_to_stage(Stage::After(step), systems)
    }

    /// Adds systems that run once, on the opening position.
    pub fn add_setup_systems<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_to_stage(Stage::Setup, systems)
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

    fn add_to_stage<M>(
        &mut self,
        stage: Stage,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.additions.push(Addition {
            stage,
            turn: self.turn,
            systems: systems.into_configs(),
        });
        self
    }

    /// Registers `T` for reflection as a component or a resource, so that a twist needs no
    /// `#[reflect]`.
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
