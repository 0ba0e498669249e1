//! Runs the system that describes the open menu: when it opens, and when a resource that it reads changes.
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

#[derive(Resource, Default)]
struct MenuSystems(HashMap<Menu, MenuSystem>);

struct MenuSystem {
    id: SystemId<(), Page>,
    resources: Vec<ComponentId>,
}

impl MenuSystem {
    fn register(mut system: Box<dyn System<In = (), Out = Page>>, world: &mut World) -> Self {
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

/// Each resource of the open menu's system, with its latest change as of that system's last run.
#[derive(Resource, Default)]
pub(super) struct LastRead(Vec<(ComponentId, Option<Tick>)>);

impl LastRead {
    fn is_outdated(&self, world: &World) -> bool {
        self.0
            .iter()
            .any(|&(resource, seen)| latest_change(resource, world) != seen)
    }
}

/// It is `None` while the resource does not exist, so that a removal counts as a change too.
fn latest_change(resource: ComponentId, world: &World) -> Option<Tick> {
    world
        .get_resource_change_ticks_by_id(resource)
        .map(|ticks| ticks.changed)
}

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
    // A result that is about to close would otherwise show the next run for one frame.
    let must_update = last_read.is_outdated(world) && !next_states.is_any_pending();
    if is_another_menu || must_update {
        commands.queue(move |world: &mut World| describe(menu, world));
        commands.run_system_cached_with(spawn_rows, menu);
    }
}

fn describe(menu: Option<Menu>, world: &mut World) -> Result {
    let Some(menu) = menu else {
        world.resource_mut::<LastRead>().0.clear();
        return Ok(());
    };
    let system = &world.resource::<MenuSystems>().0[&menu];
    let id = system.id;
    let mut changes = Vec::new();
    for &resource in &system.resources {
        changes.push((resource, latest_change(resource, world)));
    }
    world.resource_mut::<LastRead>().0 = changes;

    let page = world.run_system(id)?;
    *world.resource_mut::<Page>() = page;
    Ok(())
}
