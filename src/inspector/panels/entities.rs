//! The list of entities: snakes first, then what else is on the board, then the rest.

use bevy::{ecs::resource::IsResource, platform::collections::HashSet, prelude::*};
use bevy_egui::egui::{ScrollArea, TextWrapMode, Ui};
use coil_rules::{
    game::{Food, Head, Segment},
    grid::Cell,
};

use super::{
    Inspector, Tab,
    selection::{Selection, Snakes},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fold {
    Snake(usize),
    Rest,
}

/// Every entity that has a name, but for those that hold resources.
type Named<'w, 's> =
    Query<'w, 's, (Entity, &'static Name, Option<&'static Cell>, Has<Food>), Without<IsResource>>;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    snakes: Snakes,
    named: Named,
    segments: Query<(), With<Segment>>,
    mut selection: ResMut<Selection>,
    mut inspector: ResMut<Inspector>,
    mut unfolded: Local<HashSet<Fold>>,
) {
    let rows = list_rows(&snakes, &named, &segments, &unfolded);
    let label = |row: Selection| {
        let (_, name, cell, _) = row
            .entity(&snakes)
            .and_then(|entity| named.get(entity).ok())?;
        let name = match row {
            Selection::Segment { player, place: 0 } => format!("Head of player {}", player + 1),
            Selection::Segment { place, .. } => format!("Segment {place}"),
            _ => name.to_string(),
        };
        Some(cell.map_or(name.clone(), |cell| format!("{name} {cell}")))
    };
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    let height = ui.spacing().interact_size.y;
    // Only the rows in view are made, since a snake can have thousands.
    ScrollArea::vertical()
        .auto_shrink(false)
        .show_rows(ui, height, rows.len(), |ui, in_view| {
            for &(fold, row) in &rows[in_view] {
                ui.horizontal(|ui| {
                    match fold {
                        Some(fold) => fold_button(ui, fold, &mut unfolded),
                        None if matches!(row, Selection::Segment { .. }) => ui.add_space(36.0),
                        None => ui.add_space(24.0),
                    }
                    match label(row) {
                        Some(label) if ui.selectable_label(*selection == row, &label).clicked() => {
                            (*selection, inspector.tab) = (row, Tab::Selection);
                        }
                        Some(_) => {}
                        None => _ = ui.weak("Everything else"),
                    }
                });
            }
        });
}

/// Lists the rows. Each folds others, or selects something, or both.
fn list_rows(
    snakes: &Snakes,
    named: &Named,
    segments: &Query<(), With<Segment>>,
    unfolded: &HashSet<Fold>,
) -> Vec<(Option<Fold>, Selection)> {
    let mut rows: Vec<(Option<Fold>, Selection)> = Vec::new();
    for (_, head, body) in snakes.iter().sort_by_key::<&Head, _>(|head| head.snake()) {
        let (player, fold) = (head.snake(), Fold::Snake(head.snake()));
        let shown = if unfolded.contains(&fold) {
            body.length()
        } else {
            1
        };
        rows.extend((0..shown).map(|place| {
            (
                (place == 0).then_some(fold),
                Selection::Segment { player, place },
            )
        }));
    }
    let mut others: Vec<_> = named
        .iter()
        .filter(|&(entity, ..)| !segments.contains(entity))
        .collect();
    others.sort_by_key(|&(_, name, cell, is_food)| {
        (cell.is_none(), !is_food, name, cell.map(|at| (at.y, at.x)))
    });
    let (on_board, rest) =
        others.split_at(others.partition_point(|(_, _, cell, _)| cell.is_some()));
    let row = |&(entity, ..): &(Entity, _, _, _)| (None, Selection::Entity(entity));
    rows.extend(
        on_board
            .iter()
            .map(row)
            .chain([(Some(Fold::Rest), Selection::Nothing)]),
    );
    rows.extend(
        rest.iter()
            .filter(|_| unfolded.contains(&Fold::Rest))
            .map(row),
    );
    rows
}

fn fold_button(ui: &mut Ui, fold: Fold, unfolded: &mut HashSet<Fold>) {
    let sign = if unfolded.contains(&fold) {
        "⏷"
    } else {
        "⏵"
    };
    if ui.small_button(sign).clicked() && !unfolded.remove(&fold) {
        unfolded.insert(fold);
    }
}
