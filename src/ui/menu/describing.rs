//! Runs the system that describes the open menu: when it opens, and when a resource that it reads
//! changes.
//!
//! The engine knows each system's resources from its parameters, so no menu has to list them again.

use bevy::{
    ecs::{change_detection::Tick, component::ComponentId, system::SystemId},
    platform::collections::HashMap,
    prelude::*,
};

use super::{OpenMenu, Page, rows::spawn_rows};
use crate::{
    screen::{Menu, NextStates, Showing},
    ui::{Ui, areas::WindowShape},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuSystems>()
        .init_resource::<LastRead>()
        .add_systems(Update, refresh_menu.in_set(Ui::Think));
}

/// Adds `app.add_menu(…)`, with which each screen's plugin registers its menus.
pub(in crate::ui) trait AddMenu {
    /// Registers the system that describes a menu.
    ///
    /// The menu is rebuilt whenever one of the system's resources is changed, inserted or removed,
    /// so the system should take none that changes in every frame. Its queries are not watched.
    fn add_menu<M>(&mut self, menu: Menu, describe: impl IntoSystem<(), Page, M>) -> &mut Self;
}

impl AddMenu for App {
    fn add_menu<M>(&mut self, menu: Menu, describe: impl IntoSystem<(), Page, M>) -> &mut Self {
        let world = self.world_mut();
        let system = MenuSystem::register(Box::new(IntoSystem::into_system(describe)), world);
        world.resource_mut::<MenuSystems>().0.insert(menu, system);
        self
    }
}

/// The system that describes each menu.
#[derive(Resource, Default)]
struct MenuSystems(HashMap<Menu, MenuSystem>);

/// A menu's system, and the resources that it reads. It is a one-shot system, which is in no
/// schedule and is run by its id.
struct MenuSystem {
    id: SystemId<(), Page>,
    resources: Vec<ComponentId>,
}

impl MenuSystem {
    fn register(mut system: Box<dyn System<In = (), Out = Page>>, world: &mut World) -> Self {
        // Initializing a system tells what its parameters read and write.
        let access = system.initialize(world);
        let reads = access.combined_access().try_reads_and_writes();
        let reads = reads.expect("a menu's system names its resources, and takes no `&World`");
        let mut resources: Vec<ComponentId> = reads.iter().collect();
        // The window's shape decides how many items share a line, in every menu.
        resources.push(world.register_component::<WindowShape>());
        Self {
            id: world.register_boxed_system(system),
            resources,
        }
    }
}

/// The resources of the open menu's system, as they stood when that system last ran.
#[derive(Resource, Default)]
pub(super) struct LastRead(Vec<ResourceVersion>);

struct ResourceVersion {
    resource: ComponentId,
    changed_at: Option<Tick>,
}

impl LastRead {
    fn is_outdated(&self, world: &World) -> bool {
        self.0
            .iter()
            .any(|read| latest_change(read.resource, world) != read.changed_at)
    }
}

/// When a resource was last changed, by the engine's own count of change ticks.
///
/// It is `None` while the resource does not exist, so that a removal counts as a change too.
fn latest_change(resource: ComponentId, world: &World) -> Option<Tick> {
    world
        .get_resource_change_ticks_by_id(resource)
        .map(|ticks| ticks.changed)
}

/// Describes the menu again and respawns its items, if another has opened or this one is outdated.
pub(super) fn refresh_menu(
    world: &World,
    showing: Showing,
    next_states: NextStates,
    open: Res<OpenMenu>,
    last_read: Res<LastRead>,
    mut commands: Commands,
) {
    let menu = showing.menu();
    let is_another_menu = open.menu != menu;
    // A menu that is about to close is left as it is. Otherwise a run's result would show the next
    // run for one frame.
    let must_update = last_read.is_outdated(world) && !next_states.is_any_pending();
    if is_another_menu || must_update {
        commands.queue(move |world: &mut World| describe(menu, world));
        commands.run_system_cached_with(spawn_rows, menu);
    }
}

/// Runs a menu's system and keeps its [`Page`]. Running a system takes the whole `&mut World`, so
/// this is queued as a command.
fn describe(menu: Option<Menu>, world: &mut World) -> Result {
    let Some(menu) = menu else {
        world.resource_mut::<LastRead>().0.clear();
        return Ok(());
    };
    let system = &world.resource::<MenuSystems>().0[&menu];
    let id = system.id;
    let mut versions = Vec::new();
    for &resource in &system.resources {
        versions.push(ResourceVersion {
            resource,
            changed_at: latest_change(resource, world),
        });
    }
    world.resource_mut::<LastRead>().0 = versions;

    let page = world.run_system(id)?;
    *world.resource_mut::<Page>() = page;
    Ok(())
}
