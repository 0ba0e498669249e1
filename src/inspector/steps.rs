//! Steps through a tick one `Tick` set at a time, and notes what each set has changed.
//!
//! Bevy's own `Stepping` would spread a tick over many frames, in which its messages would be
//! dropped. So the tick runs whole, with a snapshot after each set, and those are shown in turn.

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use coil_rules::game::{PartOfRun, Run, Snapshot, Tick};

use super::{
    Refusable,
    fields::{self, Field, Origin},
    selection::Occupants,
    travel,
};
use crate::{
    input::{InputQueue, Reading},
    session::{Clock, events::Launched},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_on_launch).add_systems(
        PreUpdate,
        finish_tick
            .after(Reading::Devices)
            .before(Reading::Respond)
            .run_if(resource_exists::<SteppedTick>.and_then(is_game_wanted)),
    );
}

/// The tick that is being stepped through, or that has just been.
#[derive(Resource)]
pub(super) struct SteppedTick {
    /// One for each of [`Tick::ALL`].
    pub reports: Vec<SetReport>,
    /// The index of the set after which the world stands.
    pub shown: usize,
}

/// What one set has done.
pub(super) struct SetReport {
    pub changes: Vec<EntityChange>,
    after: Snapshot,
}

pub(super) enum EntityChange {
    Spawned(String),
    Despawned(String),
    Changed {
        entity: String,
        field: String,
        /// It is `None` if the component is new, and `new` is if it has been removed.
        old: Option<String>,
        new: Option<String>,
    },
}

/// This resource exists while a tick runs that is to be stepped through.
#[derive(Resource)]
struct Tracing {
    latest: EntityHashMap<Record>,
    reports: Vec<SetReport>,
}

/// An entity or a resource of the run, with its fields as text.
struct Record {
    name: String,
    fields: Vec<Field>,
}

impl SteppedTick {
    pub fn is_finished(&self) -> bool {
        self.shown + 1 == self.reports.len()
    }
}

pub(super) fn is_in_mid_tick(world: &World) -> bool {
    let stepped = world.get_resource::<SteppedTick>();
    stepped.is_some_and(|stepped| !stepped.is_finished())
}

/// A run condition: the player has pressed something that the game is about to answer.
fn is_game_wanted(queue: Res<InputQueue>) -> bool {
    queue.inputs().any(|input| input.action.is_some())
}

fn forget_on_launch(_: On<Launched>, mut commands: Commands) {
    commands.remove_resource::<SteppedTick>();
}

pub(super) fn forget_tick(world: &mut World) {
    world.remove_resource::<SteppedTick>();
    world.resource_mut::<Clock>().is_in_mid_tick = false;
}

/// Goes to the end of the tick that is being stepped through, if one is.
pub(super) fn finish_tick(world: &mut World) {
    if is_in_mid_tick(world) {
        show_set(world, Tick::ALL.len() - 1);
    }
}

fn show_set(world: &mut World, index: usize) {
    let mut stepped = world.resource_mut::<SteppedTick>();
    stepped.shown = index;
    let snapshot = stepped.reports[index].after.clone();
    let is_finished = stepped.is_finished();
    world.resource_mut::<Clock>().is_in_mid_tick = !is_finished;
    snapshot.restore(world);
}

/// Plays one tick, or the rest of the one that is being stepped through.
pub(super) fn step_tick(world: &mut World) -> Refusable {
    if is_in_mid_tick(world) {
        finish_tick(world);
        return Ok(());
    }
    travel::check_has_run(world.resource())?;
    let run = world.resource::<Run>();
    if !run.is_playing() {
        return Err("The run is over.".into());
    }

    let tick_before = run.tick();
    Clock::step(world);
    if world.resource::<Run>().tick() == tick_before {
        return Err("No tick has run: the replay ends here, or a bot has yet to answer.".into());
    }
    travel::uncover_board(world);
    Ok(())
}

pub(super) fn step_set(world: &mut World) -> Refusable {
    if is_in_mid_tick(world) {
        show_set(world, world.resource::<SteppedTick>().shown + 1);
        return Ok(());
    }

    let latest = record_run(world);
    let reports = Vec::new();
    world.insert_resource(Tracing { latest, reports });
    let result = step_tick(world);
    let tracing = world.remove_resource::<Tracing>();
    result?;

    let mut reports = tracing.expect("it has just been inserted").reports;
    // A replay that was ended by hand ends after the last set.
    if let Some(last) = reports.last_mut() {
        last.after = Snapshot::of(world);
    }
    world.insert_resource(SteppedTick { reports, shown: 0 });
    show_set(world, 0);
    Ok(())
}

/// Notes what the set that has just run has done, if the tick is to be stepped through.
pub(super) fn trace_set(world: &mut World) {
    if !world.contains_resource::<Tracing>() {
        return;
    }
    let records = record_run(world);
    let after = Snapshot::of(world);
    let mut tracing = world.resource_mut::<Tracing>();
    let changes = compare(&tracing.latest, &records);
    tracing.latest = records;
    tracing.reports.push(SetReport { changes, after });
}

/// Writes down every field of the rules' entities and resources.
fn record_run(world: &mut World) -> EntityHashMap<Record> {
    let mut named = world
        .run_system_cached(name_entities_of_run)
        .expect("it needs only what `GamePlugin` adds");
    named.extend(fields::resources(world, Origin::Game));

    let mut records = EntityHashMap::new();
    for (entity, name) in named {
        let fields = fields::of_rules(world, entity);
        if !fields.is_empty() {
            records.insert(entity, Record { name, fields });
        }
    }
    records
}

fn name_entities_of_run(
    entities: Query<Entity, With<PartOfRun>>,
    occupants: Occupants,
) -> Vec<(Entity, String)> {
    let selections = occupants.segments();
    let mut named = Vec::new();
    for entity in &entities {
        let selection = selections.get(&entity).copied().unwrap_or(entity.into());
        named.push((entity, occupants.name_of_entity(entity, selection)));
    }
    named
}

fn compare(before: &EntityHashMap<Record>, after: &EntityHashMap<Record>) -> Vec<EntityChange> {
    let mut entities: Vec<Entity> = before.keys().chain(after.keys()).copied().collect();
    entities.sort_unstable_by_key(|entity| (entity.index_u32(), entity.to_bits()));
    entities.dedup();

    let mut changes = Vec::new();
    for entity in entities {
        match (before.get(&entity), after.get(&entity)) {
            (Some(old), Some(new)) => compare_fields(old, new, &mut changes),
            (Some(old), None) => changes.push(EntityChange::Despawned(old.name.clone())),
            (None, Some(new)) => changes.push(EntityChange::Spawned(new.name.clone())),
            (None, None) => {}
        }
    }
    changes
}

fn compare_fields(old: &Record, new: &Record, changes: &mut Vec<EntityChange>) {
    let mut paths: Vec<&String> = old.fields.iter().map(|field| &field.path).collect();
    for field in &new.fields {
        if !paths.contains(&&field.path) {
            paths.push(&field.path);
        }
    }
    for path in paths {
        let old_text = old.text_of(path);
        let new_text = new.text_of(path);
        if old_text != new_text {
            changes.push(EntityChange::Changed {
                entity: old.name.clone(),
                field: path.clone(),
                old: old_text.cloned(),
                new: new_text.cloned(),
            });
        }
    }
}

impl Record {
    fn text_of(&self, path: &str) -> Option<&String> {
        let field = self.fields.iter().find(|field| field.path == path)?;
        Some(&field.text)
    }
}
