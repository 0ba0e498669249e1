//! A widget for each type that a key can have.

use bevy::prelude::*;
use bevy_egui::egui::{self, CollapsingHeader, ComboBox, DragValue, Ui};
use coil_rules::{
    grid::Cell,
    keyfile::{Key, Limits},
    mode::MAX_SNAKES,
};

pub(super) fn by_type(ui: &mut Ui, key: &Key, root: &mut dyn Reflect) {
    let Limits(least, most) = key.limits;
    let number = |ui: &mut Ui, number: &mut u32| {
        ui.add(DragValue::new(number).range(least..=most).speed(0.2));
    };
    let text = |ui: &mut Ui, text: &mut String| {
        ui.add(egui::TextEdit::singleline(text).desired_width(170.0));
    };
    let snake = || vec![Cell::new(1, 0), Cell::new(0, 0)];
    let snakes = |ui: &mut Ui, snakes: &mut Vec<Vec<Cell>>| {
        list(ui, snakes, "snake", MAX_SNAKES, snake(), cells);
    };

    let field = key.field_mut(root);
    let is_shown = typed(ui, field, 10.clamp(least, most), number)
        || typed(ui, field, false, |ui, flag| _ = ui.checkbox(flag, ""))
        || typed(ui, field, String::new(), text)
        || typed(ui, field, Color::WHITE, colour)
        || typed(ui, field, Cell::new(4, 2), cell)
        || typed(ui, field, Vec::new(), cells)
        || typed(ui, field, vec![snake()], snakes);
    if !is_shown {
        word(ui, key, root);
    }
}

/// Shows the field if it is a `T`, or an optional one, which `first` switches on.
fn typed<T: Reflect>(
    ui: &mut Ui,
    field: &mut dyn PartialReflect,
    first: T,
    show: impl Fn(&mut Ui, &mut T),
) -> bool
where
    Option<T>: Reflect,
{
    if let Some(optional) = field.try_downcast_mut::<Option<T>>() {
        if ui.checkbox(&mut optional.is_some(), "").changed() {
            *optional = optional.take().xor(Some(first));
        }
        if let Some(value) = optional {
            show(ui, value);
        }
        return true;
    }
    field
        .try_downcast_mut()
        .map(|value| show(ui, value))
        .is_some()
}

fn word(ui: &mut Ui, key: &Key, root: &mut dyn Reflect) {
    let now = key.get(root).unwrap_or_default();
    ComboBox::from_id_salt("word")
        .selected_text(now.trim_matches('"'))
        .show_ui(ui, |ui| {
            for choice in key.choices(root) {
                if ui
                    .selectable_label(now == choice, choice.trim_matches('"'))
                    .clicked()
                {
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

fn cell(ui: &mut Ui, cell: &mut Cell) {
    ui.add(
        DragValue::new(&mut cell.x)
            .range(0..=255)
            .speed(0.1)
            .prefix("x "),
    );
    ui.add(
        DragValue::new(&mut cell.y)
            .range(0..=255)
            .speed(0.1)
            .prefix("y "),
    );
}

fn cells(ui: &mut Ui, cells: &mut Vec<Cell>) {
    let next = cells
        .last()
        .map_or(Cell::default(), |last| Cell::new(last.x + 1, last.y));
    list(ui, cells, "cell", usize::MAX, next, cell);
}

fn list<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    noun: &str,
    most: usize,
    new: T,
    show: impl Fn(&mut Ui, &mut T),
) {
    ui.vertical(|ui| {
        CollapsingHeader::new(format!("{noun}s: {}", items.len()))
            .id_salt(noun)
            .show_unindented(ui, |ui| {
                let mut place = 0;
                items.retain_mut(|item| {
                    place += 1;
                    let row = |ui: &mut Ui| {
                        let is_kept = !ui.small_button("×").clicked();
                        show(ui, item);
                        is_kept
                    };
                    ui.push_id(place, |ui| ui.horizontal_top(row).inner).inner
                });
                if items.len() < most && ui.button(format!("Add a {noun}")).clicked() {
                    items.push(new);
                }
            });
    });
}

pub(in crate::inspector) fn one_of<'a>(
    ui: &mut Ui,
    chosen: &mut Option<String>,
    names: impl Iterator<Item = &'a str>,
) {
    const NONE: &str = "(default)";
    ComboBox::from_id_salt("one")
        .selected_text(chosen.as_deref().unwrap_or(NONE))
        .show_ui(ui, |ui| {
            for name in [None].into_iter().chain(names.map(Some)) {
                ui.selectable_value(chosen, name.map(String::from), name.unwrap_or(NONE));
            }
        });
}

pub(in crate::inspector) fn some_of(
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
        .width(170.0)
        .truncate();
    list.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .show_ui(ui, |ui| {
            for name in names {
                let place = chosen.iter().position(|own| *own == name);
                match (ui.checkbox(&mut place.is_some(), &name).changed(), place) {
                    (false, _) => {}
                    (true, Some(place)) => _ = chosen.remove(place),
                    (true, None) => chosen.push(name),
                }
            }
        });
}
