//! Where a rule from another file, or another crate, joins the tick.

mod chance;
mod placement;
mod shortening;

use std::hash::Hash;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
    reflect::{FromType, GetTypeRegistration, TypeData},
};

pub(super) use self::chance::Draws;
pub use self::{chance::Chance, placement::FairPlacer};
use super::{
    AfterTick, Tick, Ticking,
    setup::{CoreSetup, RunSetup},
    snapshot::SavedTypes,
    thing::{index_pieces, note_removal, pieces_changed},
};
use crate::mode::{Mode, TwistPlugin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Installed>().init_resource::<Draws>();
}

/// A rule that a mode turns on with `twists = ["name"]`. `examples/bonus.rs` is a whole one.
///
/// A run must play the same in every world and after every restore. So keep all state in
/// registered components and resources, take chance from [`Chance`] or [`FairPlacer`], read a
/// message in the tick that wrote it, and let nothing depend on the order of a query.
pub trait Twist: 'static {
    /// What a mode calls it, in lower case. Outside this crate it has a prefix: `example:poison`.
    const NAME: &'static str;

    /// Registers its state and its systems. This is called once for each world that plays it.
    fn rules(twist: &mut TwistBuilder);

    /// Adds pictures or sounds, to the one world that is shown. Without them its
    /// [`Thing`](super::Thing)s are drawn as walls, food or discs.
    fn looks(_app: &mut App) {}
}

/// Takes a [`Twist`]'s components, resources and systems.
pub struct TwistBuilder<'w> {
    world: &'w mut World,
    name: &'static str,
}

#[derive(Resource, Default)]
struct Installed {
    twists: Vec<&'static str>,
    slots: Vec<Slot>,
}

/// The systems of one call to a builder. Those of a step run in the order of their twists' names, so
/// it does not matter which twists a world has, or which it met first.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Slot {
    /// `None` for the setup of a run.
    step: Option<Tick>,
    order: (&'static str, usize),
}

impl TwistPlugin {
    pub(crate) fn of<T: Twist>() -> Self {
        let install = |world: &mut World| T::rules(&mut TwistBuilder { world, name: T::NAME });
        Self { name: T::NAME, install, add_looks: T::looks }
    }
}

/// Adds those of the mode's twists that the world has not played yet. No other costs it anything.
pub(super) fn install(world: &mut World, mode: &Mode) {
    for twist in &mode.twist_plugins {
        let installed = &mut world.resource_mut::<Installed>().into_inner().twists;
        if installed.contains(&twist.name) {
            continue;
        }
        installed.push(twist.name);
        if installed.len() == 1 {
            world.add_observer(note_removal);
            // With no name, it comes before every twist.
            TwistBuilder { world, name: "" }
                .add_slot(Some(Tick::Eat), shortening::shorten.into_configs());
        }
        (twist.install)(world);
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
        self.show_in_inspector::<R, ReflectComponent>().show_in_inspector::<R, ReflectResource>()
    }

    /// Adds systems that run one after another in a step of each tick, after the core's own.
    pub fn add_systems<M>(
        &mut self,
        step: Tick,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_while_on(Some(step), systems.into_configs())
    }

    /// Adds systems that run once, on the opening position.
    pub fn add_setup_systems<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_while_on(None, systems.into_configs())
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

    fn add_while_on(
        &mut self,
        step: Option<Tick>,
        systems: ScheduleConfigs<ScheduleSystem>,
    ) -> &mut Self {
        let name = self.name;
        let is_on = move |mode: Res<Mode>| mode.twists.iter().any(|on| on == name);
        let then_index = (systems.chain(), index_pieces.run_if(pieces_changed)).chain();
        self.add_slot(step, then_index.run_if(is_on));
        self
    }

    fn add_slot(&mut self, step: Option<Tick>, systems: ScheduleConfigs<ScheduleSystem>) {
        let slots = &mut self.world.resource_mut::<Installed>().into_inner().slots;
        let slot = Slot { step, order: (self.name, slots.len()) };
        let set = slots.iter().filter(|other| other.step == step).fold(
            slot.into_configs(),
            |set, &other| {
                if other.order < slot.order { set.after(other) } else { set.before(other) }
            },
        );
        slots.push(slot);

        let mut schedules = self.world.resource_mut::<Schedules>();
        let (schedule, set) = match step.map(|step| (step, step.next())) {
            None => (schedules.entry(RunSetup), set.after(CoreSetup)),
            Some((step, next)) => {
                let set = set.in_set(Ticking).after(step);
                let set =
                    if let Some(next) = next { set.before(next) } else { set.before(AfterTick) };
                (schedules.entry(FixedUpdate), set)
            }
        };
        schedule.configure_sets(set).add_systems(systems.in_set(slot));
    }
}
