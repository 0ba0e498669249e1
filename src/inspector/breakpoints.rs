//! Stops the run after a chosen tick, after a kind of event, or when a field has changed.

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    history::{EventKind, History},
};

use super::{
    Inspector, StatusLine, fields,
    selection::{self, Selection, Target},
};
use crate::session::Clock;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Breakpoints>();
}

#[derive(Resource, Default)]
pub(super) struct Breakpoints {
    pub ticks: Vec<u32>,
    pub events: Vec<EventKind>,
    pub fields: Vec<WatchedField>,
}

pub(super) struct WatchedField {
    pub owner: Selection,
    /// What its owner was called when it was chosen.
    pub owner_name: String,
    /// The component's name and the field's, as in `Head.growth`.
    pub path: String,
    /// Its value as text before the latest tick, or `None` if its owner did not have it.
    value_before: Option<String>,
}

impl Breakpoints {
    pub fn watches(&self, owner: Selection, path: &str) -> bool {
        self.place_of(owner, path).is_some()
    }

    /// Starts watching a field, or stops.
    pub fn toggle_field(&mut self, owner: Selection, owner_name: &str, path: &str) {
        if let Some(place) = self.place_of(owner, path) {
            self.fields.remove(place);
            return;
        }
        self.fields.push(WatchedField {
            owner,
            owner_name: owner_name.into(),
            path: path.into(),
            value_before: None,
        });
    }

    fn place_of(&self, owner: Selection, path: &str) -> Option<usize> {
        let mut fields = self.fields.iter();
        fields.position(|field| field.owner == owner && field.path == path)
    }
}

impl WatchedField {
    fn read(&self, world: &mut World) -> Option<String> {
        let entity = selection::entity_of(world, self.owner)?;
        fields::text_at(world, entity, &self.path)
    }
}

/// Notes each watched field's value just before a tick, so that an edit or a jump stops nothing.
pub(super) fn read_watched_fields(world: &mut World) {
    let mut watched = std::mem::take(&mut world.resource_mut::<Breakpoints>().fields);
    for field in &mut watched {
        field.value_before = field.read(world);
    }
    world.resource_mut::<Breakpoints>().fields = watched;
}

/// Stops the clock if the tick that has just run has hit a breakpoint, and says which.
pub(super) fn stop_if_one_is_hit(world: &mut World) {
    let tick = world.resource::<Run>().tick();
    let reason = find_event(world, tick)
        .or_else(|| find_changed_field(world))
        .or_else(|| find_tick(world, tick));
    if let Some(reason) = reason {
        world.resource_mut::<Clock>().hold();
        let note = format!("Stopped at tick {tick}: {reason}");
        world.resource_mut::<Inspector>().status = StatusLine::Note(note);
    }
}

fn find_tick(world: &World, tick: u32) -> Option<String> {
    let is_chosen = world.resource::<Breakpoints>().ticks.contains(&tick);
    is_chosen.then(|| "a breakpoint is set on it".into())
}

/// Also selects what the event is about.
fn find_event(world: &mut World, tick: u32) -> Option<String> {
    let kinds = &world.resource::<Breakpoints>().events;
    let mut events = world.resource::<History>().branch().events_at(tick).iter();
    let event = events.find(|event| kinds.contains(&event.happening.kind()))?;

    let reason = event.happening.to_string();
    if let Some(target) = Target::of(&event.happening) {
        selection::select(world, target);
    }
    Some(reason)
}

fn find_changed_field(world: &mut World) -> Option<String> {
    let watched = std::mem::take(&mut world.resource_mut::<Breakpoints>().fields);
    let mut reason = None;
    for field in &watched {
        let value = field.read(world);
        if value != field.value_before {
            let old = field.value_before.as_deref().unwrap_or(fields::ABSENT);
            let new = value.as_deref().unwrap_or(fields::ABSENT);
            reason = Some(format!("{} changed from {old} to {new}", field.path));
            break;
        }
    }
    world.resource_mut::<Breakpoints>().fields = watched;
    reason
}
