//! A month of dailies: which were played, and the medal of each.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use coil_rules::{
    localization::{phrase, verbatim},
    mode::Theme,
};

use crate::{
    rewards::medal_of_day,
    storage::Records,
    ui::{
        pictures::{medal_picture, picture},
        widgets::{Parent, centred_row, label},
    },
};

/// Draws the month of this day, and marks the day.
pub(super) fn draw(
    parent: &mut Parent,
    marked: NaiveDate,
    records: &Records,
    is_cramped: bool,
    theme: &Theme,
) {
    let title = phrase!(
        "month",
        month = marked.month(),
        year = verbatim(marked.year())
    );
    let weeks = Node {
        display: Display::Grid,
        flex_grow: 1.0,
        min_height: px(0),
        grid_template_columns: RepeatedGridTrack::flex(7, 1.0),
        grid_template_rows: vec![GridTrack::auto()],
        grid_auto_rows: vec![GridTrack::flex(1.0)],
        row_gap: px(2),
        column_gap: px(2),
        ..default()
    };
    super::card(parent, "Calendar", title, theme, |card| {
        card.spawn(weeks).with_children(|weeks| {
            for day in 1..=7_u32 {
                weeks.spawn((
                    centred_row(0.0),
                    children![label(phrase!("weekday", day), 12.0, theme.dim_text)],
                ));
            }
            for day in (1..=31).filter_map(|number| marked.with_day(number)) {
                draw_day(weeks, day, day == marked, records, is_cramped, theme);
            }
        });
    });
}

fn draw_day(
    weeks: &mut Parent,
    day: NaiveDate,
    is_marked: bool,
    records: &Records,
    is_cramped: bool,
    theme: &Theme,
) {
    let font_size = if is_cramped { 12.0 } else { 16.0 };
    let medal_size = if is_cramped { 14.0 } else { 30.0 };
    let was_played = records.best_of_day(day).is_some();
    let cell = Node {
        grid_column: GridPlacement::start(day.weekday().number_from_monday() as i16),
        border: UiRect::all(px(if is_marked { 2 } else { 0 })),
        border_radius: BorderRadius::all(px(7)),
        ..centred_row(0.0)
    };
    let (fill, ink) = if was_played {
        (theme.focus, theme.background)
    } else {
        (Color::NONE, theme.dim_text)
    };
    let name = Name::new(if was_played { "Played day" } else { "Day" });
    weeks
        .spawn((
            name,
            cell,
            BackgroundColor(fill),
            BorderColor::all(theme.text),
        ))
        .with_children(|cell| {
            cell.spawn(label(day.day(), font_size, ink));
            if let Some(medal) = medal_of_day(records, day) {
                cell.spawn(picture(medal_picture(medal), medal_size));
            }
        });
}
