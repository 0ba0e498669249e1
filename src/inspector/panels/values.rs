//! A widget for a value of any reflected type.

use bevy::{prelude::*, reflect::TypeRegistry};
use bevy_egui::egui::{DragValue, Ui, emath::Numeric};
use bevy_inspector_egui::reflect_inspector;
use coil_rules::{game::Position, grid::Cell};

use crate::inspector::fields;

/// Returns whether the value has been changed.
pub(super) fn edit(ui: &mut Ui, value: &mut dyn PartialReflect, registry: &TypeRegistry) -> bool {
    if let Some(cell) = value.try_downcast_mut::<Cell>() {
        return ui.horizontal(|ui| edit_cell(ui, cell)).inner;
    }
    if let Some(number) = value.try_downcast_mut::<i32>() {
        return edit_number(ui, number, "");
    }
    if let Some(number) = value.try_downcast_mut::<u32>() {
        return edit_number(ui, number, "");
    }
    // Such a text is part of the program, so no other can be made while that runs.
    if value.reflect_type_path().contains("&str") {
        ui.label(fields::describe(value));
        return false;
    }
    reflect_inspector::ui_for_value(value, ui, registry)
}

pub(super) fn edit_cell(ui: &mut Ui, cell: &mut Cell) -> bool {
    let has_new_x = edit_number(ui, &mut cell.x, "x ");
    let has_new_y = edit_number(ui, &mut cell.y, "y ");
    has_new_x || has_new_y
}

/// A typed number counts only once it is whole, or else typing 40 would first set 4.
fn edit_number<N: Numeric>(ui: &mut Ui, number: &mut N, prefix: &str) -> bool {
    let before = *number;
    let field = DragValue::new(number)
        .range(-Position::LARGEST_NUMBER..=Position::LARGEST_NUMBER)
        .clamp_existing_to_range(false)
        .speed(0.1)
        .prefix(prefix)
        .update_while_editing(false);
    ui.add(field);
    *number != before
}
