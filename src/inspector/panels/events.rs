//! The list of the run's events, with its filter. A click on one goes to its tick.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, ScrollArea, TextWrapMode, Ui};
use coil_rules::history::{Bookmark, EventKind, History, RunEvent};

use super::timeline::colour_of;
use crate::inspector::{Request, Requests, selection::Target};

const ROW_HEIGHT: f32 = 17.0;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Filter {
    hidden_kinds: Vec<EventKind>,
    /// Words that an event's text must contain, in any letter case.
    words: String,
}

/// The events that pass the filter. A long run has too many to go through in every frame.
#[derive(Default)]
pub(super) struct Matches {
    filter: Filter,
    branch: u32,
    /// How many of the branch's events have been looked at, and the text of the last of those.
    checked: usize,
    last_checked: String,
    /// The indexes of those that have passed.
    indexes: Vec<usize>,
}

/// What the list showed in the frame before.
#[derive(Default)]
pub(super) struct View {
    tick: u32,
    rows: Range<usize>,
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    history: Res<History>,
    mut filter: Local<Filter>,
    mut matches: Local<Matches>,
    mut view: Local<View>,
    mut requests: ResMut<Requests>,
) {
    show_filter(ui, &mut filter);
    let here = history.here();
    let events = history.branch().events();
    matches.update(&filter, here.branch, events);

    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut list = ScrollArea::vertical()
        .id_salt("Events")
        .auto_shrink(false)
        .stick_to_bottom(here.tick == history.branch().last_tick());
    // After a jump in time, the list scrolls to the present unless that is in view already.
    let rows_so_far = matches
        .indexes
        .partition_point(|&index| events[index].tick <= here.tick);
    let is_in_view = (view.rows.start + 1..=view.rows.end).contains(&rows_so_far);
    if view.tick != here.tick && !is_in_view {
        let present = rows_so_far as f32 * ROW_HEIGHT;
        list = list.vertical_scroll_offset((present - ui.available_height() / 2.0).max(0.0));
    }
    view.tick = here.tick;

    list.show_rows(ui, ROW_HEIGHT, matches.indexes.len(), |ui, in_view| {
        view.rows = in_view.clone();
        for &index in &matches.indexes[in_view] {
            show_event(ui, &events[index], here, &mut requests);
        }
    });
}

fn show_filter(ui: &mut Ui, filter: &mut Filter) {
    ui.horizontal(|ui| {
        for kind in EventKind::ALL {
            let is_shown = !filter.hidden_kinds.contains(&kind);
            let text = RichText::new(format!("{kind:?}")).color(colour_of(kind));
            let button = egui::Button::new(text).frame_when_inactive(is_shown);
            if !ui.add(button).on_hover_text("Show or hide these").clicked() {
                continue;
            }
            if is_shown {
                filter.hidden_kinds.push(kind);
            } else {
                filter.hidden_kinds.retain(|&hidden| hidden != kind);
            }
        }
        let field = egui::TextEdit::singleline(&mut filter.words)
            .hint_text("Filter events")
            .desired_width(ui.available_width() - 12.0);
        ui.add(field);
    });
    ui.add_space(3.0);
}

fn show_event(ui: &mut Ui, event: &RunEvent, here: Bookmark, requests: &mut Requests) {
    let mut colour = colour_of(event.happening.kind());
    if event.tick > here.tick {
        colour = colour.gamma_multiply(0.7);
    }
    let text = RichText::new(text_of(event)).color(colour);
    let row = egui::Button::new(text)
        .frame_when_inactive(event.tick == here.tick)
        .small();
    let size = egui::vec2(0.0, ROW_HEIGHT);
    if !ui.add(row.min_size(size)).clicked() {
        return;
    }
    let tick = event.tick;
    requests.push(Request::GoTo(Bookmark { tick, ..here }));
    if let Some(target) = Target::of(&event.happening) {
        requests.push(Request::Select(target));
    }
}

fn text_of(event: &RunEvent) -> String {
    format!("{}: {}", event.tick, event.happening)
}

impl Matches {
    /// Looks at the events that are new, or at all of them if the earlier ones may have changed.
    fn update(&mut self, filter: &Filter, branch: u32, events: &[RunEvent]) {
        let last_checked = self
            .checked
            .checked_sub(1)
            .and_then(|last| events.get(last));
        let has_same_past = last_checked.map(text_of).unwrap_or_default() == self.last_checked;
        if self.filter != *filter || self.branch != branch || !has_same_past {
            *self = Self {
                filter: filter.clone(),
                branch,
                ..default()
            };
        }

        let words = filter.words.trim().to_lowercase();
        for (index, event) in events.iter().enumerate().skip(self.checked) {
            let is_hidden = filter.hidden_kinds.contains(&event.happening.kind());
            if !is_hidden && (words.is_empty() || text_of(event).to_lowercase().contains(&words)) {
                self.indexes.push(index);
            }
        }
        self.checked = events.len();
        self.last_checked = events.last().map(text_of).unwrap_or_default();
    }
}
