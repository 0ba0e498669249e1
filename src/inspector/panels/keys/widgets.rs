//! A widget for each type that a key can have.

use bevy::prelude::*;
use bevy_egui::egui::{self, CollapsingHeader, ComboBox, DragValue, Slider, Ui};
use coil_rules::{
    grid::Cell,
    keyfile::{Key, Limits},
    mode::MAX_SNAKES,
};

use crate::inspector::panels::values::edit_cell;

const FIELD_WIDTH: f32 = 170.0;
/// The number that an optional key gets when it is switched on, if its limits allow that.
const FIRST_NUMBER: u32 = 10;
/// A number with no more values than this gets a slider.
const WIDEST_SLIDER: u32 = 500;

pub(super) fn by_type(ui: &mut Ui, key: &Key, root: &mut dyn Reflect) {
    let Limits(least, most) = key.limits;
    let field = key.field_mut(root);

    if let Some(value) = value_of(ui, field, FIRST_NUMBER.clamp(least, most)) {
        number(ui, value, key.limits);
    } else if let Some(value) = value_of(ui, field, false) {
        ui.checkbox(value, "");
    } else if let Some(value) = value_of(ui, field, String::new()) {
        ui.add(egui::TextEdit::singleline(value).desired_width(FIELD_WIDTH));
    } else if let Some(value) = value_of(ui, field, Color::WHITE) {
        colour(ui, value);
    } else if let Some(value) = value_of(ui, field, Cell::new(4, 2)) {
        edit_cell(ui, value);
    } else if let Some(value) = value_of(ui, field, Vec::new()) {
        cells(ui, value);
    } else if let Some(value) = value_of(ui, field, vec![short_snake()]) {
        list(ui, value, "snake", MAX_SNAKES, short_snake(), cells);
    } else if !key.choices(root).is_empty() {
        word(ui, key, root);
    }
}

/// Returns the field if it is a `T`, or an `Option<T>` that has a value.
///
/// An optional one first gets a checkbox, which switches it off, or on with the value `first`.
fn value_of<'a, T: Reflect>(
    ui: &mut Ui,
    field: &'a mut dyn PartialReflect,
    first: T,
) -> Option<&'a mut T>
where
    Option<T>: Reflect,
{
    if field.try_downcast_ref::<T>().is_some() {
        return field.try_downcast_mut();
    }
    let optional = field.try_downcast_mut::<Option<T>>()?;
    let mut is_on = optional.is_some();
    if ui.checkbox(&mut is_on, "").changed() {
        *optional = is_on.then_some(first);
    }
    optional.as_mut()
}

fn short_snake() -> Vec<Cell> {
    vec![Cell::new(1, 0), Cell::new(0, 0)]
}

/// A typed number counts only once it is whole, or else typing a width of 20 would restart at 4.
fn number(ui: &mut Ui, value: &mut u32, Limits(least, most): Limits) {
    if most - least <= WIDEST_SLIDER {
        ui.add(Slider::new(value, least..=most).update_while_editing(false));
        return;
    }
    let field = DragValue::new(value)
        .range(least..=most)
        .speed(0.2)
        .update_while_editing(false);
    ui.add(field);
}

/// A drop-down of the words that an enum's key can have.
fn word(ui: &mut Ui, key: &Key, root: &mut dyn Reflect) {
    let present = key.get(root).unwrap_or_default();
    let list = ComboBox::from_id_salt("word").selected_text(present.trim_matches('"'));
    list.show_ui(ui, |ui| {
        for choice in key.choices(root) {
            let row = ui.selectable_label(present == choice, choice.trim_matches('"'));
            if row.clicked() {
                key.set(root, Some(&choice))
                    .expect("a key takes its own choices");
            }
        }
    });
}

fn colour(ui: &mut Ui, colour: &mut Color) {
    let mut rgb = colour.to_srgba().to_u8_array_no_alpha();
    if ui.color_edit_button_srgb(&mut rgb).changed() {
        *colour = Srgba::from_u8_array_no_alpha(rgb).into();
    }
}

fn cells(ui: &mut Ui, cells: &mut Vec<Cell>) {
    let next = match cells.last() {
        Some(last) => Cell::new(last.x.saturating_add(1), last.y),
        None => Cell::default(),
    };
    list(ui, cells, "cell", usize::MAX, next, |ui, cell| {
        edit_cell(ui, cell);
    });
}

/// A folded list, in which each item can be removed, and `new_item` can be added.
fn list<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    noun: &str,
    most: usize,
    new_item: T,
    show_item: impl Fn(&mut Ui, &mut T),
) {
    let header = CollapsingHeader::new(format!("{noun}s: {}", items.len())).id_salt(noun);
    ui.vertical(|ui| {
        header.show_unindented(ui, |ui| {
            if let Some(place) = show_items(ui, items, show_item) {
                items.remove(place);
            }
            if items.len() < most && ui.button(format!("Add a {noun}")).clicked() {
                items.push(new_item);
            }
        });
    });
}

/// Returns the place of the item that is to be removed, if one is.
fn show_items<T>(
    ui: &mut Ui,
    items: &mut [T],
    show_item: impl Fn(&mut Ui, &mut T),
) -> Option<usize> {
    let mut removed = None;
    for (place, item) in items.iter_mut().enumerate() {
        ui.push_id(place, |ui| {
            ui.horizontal_top(|ui| {
                if ui.small_button("×").clicked() {
                    removed = Some(place);
                }
                show_item(ui, item);
            });
        });
    }
    removed
}

/// A drop-down from which one name is chosen, or none.
pub(in crate::inspector::panels) fn one_of<'a>(
    ui: &mut Ui,
    chosen: &mut Option<String>,
    names: impl Iterator<Item = &'a str>,
) {
    const NONE: &str = "(default)";

    let list = ComboBox::from_id_salt("one").selected_text(chosen.as_deref().unwrap_or(NONE));
    list.show_ui(ui, |ui| {
        ui.selectable_value(chosen, None, NONE);
        for name in names {
            ui.selectable_value(chosen, Some(name.into()), name);
        }
    });
}

/// A drop-down from which any number of names are chosen.
pub(in crate::inspector::panels) fn some_of(
    ui: &mut Ui,
    chosen: &mut Vec<String>,
    names: impl IntoIterator<Item = String>,
) {
    let summary = if chosen.is_empty() {
        "(none)".into()
    } else {
        chosen.join(", ")
    };
    let list = ComboBox::from_id_salt("some")
        .selected_text(summary)
        .width(FIELD_WIDTH)
        .truncate()
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    list.show_ui(ui, |ui| {
        for name in names {
            let mut is_chosen = chosen.contains(&name);
            if !ui.checkbox(&mut is_chosen, &name).changed() {
                continue;
            }
            chosen.retain(|other| *other != name);
            if is_chosen {
                chosen.push(name);
            }
        }
    });
}
