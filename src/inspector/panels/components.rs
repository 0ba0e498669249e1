//! Shows the components of the selected entity, and the resources, with a widget for each field.
//!
//! A widget works on a copy. If it changes that, the copy goes into a request, which may be refused.

use bevy::prelude::*;
use bevy_egui::egui::{self, CollapsingHeader, RichText, Ui};
use bevy_inspector_egui::bevy_inspector;
use coil_rules::game::{Body, Run};

use super::values;
use crate::inspector::{
    Request, Requests,
    breakpoints::Breakpoints,
    fields::{self, ComponentEntry, Origin},
    selection::{self, Selection},
};

/// The entity whose components are being shown.
struct Owner {
    entity: Entity,
    selection: Selection,
    /// What a breakpoint on one of its fields calls it.
    name: String,
}

pub(super) fn show_selection(world: &mut World, ui: &mut Ui) {
    let selection = *world.resource::<Selection>();
    let name = selection::name_of(world, selection);
    let Some(entity) = selection::entity_of(world, selection) else {
        if let Selection::Cell(_) = selection {
            ui.strong(name);
            ui.weak("No entity is here. A map's walls are part of the mode.");
        } else {
            ui.weak("Click something on the board, or in the list.");
        }
        return;
    };
    ui.strong(format!("{name} ({entity})"));

    // The name is kept without its cell, which changes.
    let name = name.split(" [").next().unwrap_or_default().to_owned();
    let owner = Owner {
        entity,
        selection,
        name,
    };
    let (own, engines): (Vec<_>, Vec<_>) = fields::components(world, entity)
        .into_iter()
        .partition(|entry| entry.origin == Origin::Game);
    for entry in own {
        show_component(world, ui, &owner, entry, true);
    }
    ui.collapsing(
        format!("The engine's components: {}", engines.len()),
        |ui| {
            for entry in engines {
                show_component(world, ui, &owner, entry, false);
            }
        },
    );
}

pub(super) fn show_resources(world: &mut World, ui: &mut Ui) {
    show_resources_of(Origin::Game, world, ui);
    ui.collapsing("The engine's resources", |ui| {
        show_resources_of(Origin::Engine, world, ui);
    });
}

fn show_resources_of(origin: Origin, world: &mut World, ui: &mut Ui) {
    for (entity, name) in fields::resources(world, origin) {
        let mut entries = fields::components(world, entity).into_iter();
        let Some(entry) = entries.find(|entry| entry.name == name) else {
            continue;
        };
        let owner = Owner {
            entity,
            selection: entity.into(),
            name: "the resources".into(),
        };
        let is_of_rules = entry.is_of_rules();
        ui.push_id(entity, |ui| {
            show_component(world, ui, &owner, entry, is_of_rules);
        });
    }
}

fn show_component(
    world: &mut World,
    ui: &mut Ui,
    owner: &Owner,
    entry: ComponentEntry,
    starts_unfolded: bool,
) {
    let Some(mut value) = entry.value else {
        ui.weak(&entry.name)
            .on_hover_text("Reflection cannot show this type.");
        return;
    };
    if fields::describe(&*value) == entry.name {
        // It is a marker, with no fields.
        ui.label(&entry.name);
        return;
    }

    // Other components or the ticks depend on what these hold.
    let is_derived = value.is::<Body>() || value.is::<Run>() || value.is::<Children>();
    let can_edit = entry.is_mutable && !is_derived;
    let mut is_changed = false;
    let header = CollapsingHeader::new(&entry.name).default_open(starts_unfolded);
    header.show(ui, |ui| {
        is_changed = if entry.origin == Origin::Game {
            show_fields(world, ui, owner, &entry.name, &mut *value, can_edit)
        } else if can_edit {
            bevy_inspector::ui_for_value(&mut *value, ui, world)
        } else {
            ui.label(fields::describe(&*value));
            false
        };
    });
    if is_changed {
        let request = Request::SetComponent(owner.entity, value);
        world.resource_mut::<Requests>().push(request);
    }
}

/// Shows a row for each field of one of the game's components, and returns whether any has changed.
fn show_fields(
    world: &mut World,
    ui: &mut Ui,
    owner: &Owner,
    component: &str,
    value: &mut dyn Reflect,
    can_edit: bool,
) -> bool {
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut breakpoints = world.resource_mut::<Breakpoints>();
    let mut names = fields::field_names(value);
    if names.is_empty() {
        // The empty path leads to the component itself.
        names.push(String::new());
    }

    let mut is_changed = false;
    egui::Grid::new(component).num_columns(2).show(ui, |ui| {
        for name in &names {
            let Ok(field) = value.reflect_path_mut(name.as_str()) else {
                continue;
            };
            ui.horizontal(|ui| {
                watch_button(ui, owner, &fields::path(component, name), &mut breakpoints);
                ui.label(name);
            });
            ui.push_id(name, |ui| {
                if can_edit {
                    is_changed |= values::edit(ui, field, &registry.read());
                } else {
                    ui.add(egui::Label::new(fields::describe(field)).wrap());
                }
            });
            ui.end_row();
        }
    });
    is_changed
}

fn watch_button(ui: &mut Ui, owner: &Owner, path: &str, breakpoints: &mut Breakpoints) {
    let colour = if breakpoints.watches(owner.selection, path) {
        ui.visuals().error_fg_color
    } else {
        ui.visuals().weak_text_color()
    };
    let dot = egui::Button::new(RichText::new("⏺").color(colour)).frame(false);
    if ui
        .add(dot)
        .on_hover_text("Stop when this changes")
        .clicked()
    {
        breakpoints.toggle_field(owner.selection, &owner.name, path);
    }
}
