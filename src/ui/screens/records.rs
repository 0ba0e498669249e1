//! The lifetime totals, the days of the daily, and the ten best of each set of rules.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Subject, open,
    table_words::{NamedTable, named_tables},
    with_replay,
};
use crate::{
    keyfile::clip,
    session::{Calendar, Screen, viewer::offer},
    storage::{Entry, Records, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

/// With the number of rows to skip after it, the subject that stands for the days of the daily.
const DAYS: &str = "days from ";
const DAYS_PER_PAGE: usize = 31;

pub(super) fn menu(world: &World) -> Menu {
    let records = world.resource::<Stored<Records>>();
    let totals = &records.totals;
    let mut summary = format!(
        "{}, {} and {} of play.",
        wording::count(totals.runs, "run"),
        wording::count(totals.points, "point"),
        wording::clock(Duration::from_millis(totals.millis)),
    );
    if totals.longest > 0 {
        summary += &format!(" Longest snake: {}.", totals.longest);
    }
    let mut items = Vec::from_iter(days_item(world));
    items.extend(
        named_tables(records)
            .iter()
            .map(|named| with_best(open(clip(&named.name, 20), Screen::Table, named.key), named)),
    );
    let mut lines = vec![summary];
    lines.extend(
        items.is_empty().then(|| "Your ten best runs of each mode will stand here.".into()),
    );
    items.push(Item::link("Back", Screen::Title));
    Menu { lines, items, ..Menu::new("Records", 0.7).back_to(Screen::Title) }
}

/// Adds what an item that stands for a whole table says of it.
pub(super) fn with_best(item: Item, NamedTable { detail, table, .. }: &NamedTable) -> Item {
    let best = table.entries.first().map(|best| wording::achievement(best, table.by_time));
    item.note(detail).value(format!("Best {}", best.unwrap_or_default()))
}

fn days_item(world: &World) -> Option<Item> {
    let records = world.resource::<Stored<Records>>();
    let mut days: Vec<_> = records.dailies().into_iter().map(|(day, ..)| day).collect();
    days.dedup();
    let streak = records.streak(world.resource::<Calendar>().today);
    (!days.is_empty()).then(|| {
        open("Daily", Screen::Table, &format!("{DAYS}0"))
            .note(format!("Streak: {}", wording::count(streak as u64, "day")))
            .value(wording::count(days.len() as u64, "day"))
    })
}

pub(super) fn table_menu(world: &World) -> Menu {
    let (records, id) = (world.resource::<Stored<Records>>(), &world.resource::<Subject>().id);
    if let Some(first) = id.strip_prefix(DAYS).and_then(|first| first.parse().ok()) {
        return days_menu(records, first);
    }
    let tables = named_tables(records);
    let Some(NamedTable { name, detail, table, .. }) = tables.iter().find(|named| named.key == id)
    else {
        return menu(world);
    };
    let items = table.entries.iter().zip(1..).map(|(entry, place)| {
        let label = format!("{place}.  {}", wording::achievement(entry, table.by_time));
        entry_item(label, entry).value(entry.date.to_string())
    });
    Menu {
        lines: vec![detail.clone()],
        items: items.collect(),
        ..Menu::new(clip(name, 32), 1.0).back_to(Screen::Records)
    }
}

fn days_menu(records: &Records, first: usize) -> Menu {
    let (days, next) = (records.dailies(), first + DAYS_PER_PAGE);
    let page = |label, first: usize| open(label, Screen::Table, &format!("{DAYS}{first}"));
    let mut items = Vec::new();
    items.extend(first.checked_sub(DAYS_PER_PAGE).map(|first| page("Later days", first)));
    items.extend(days.iter().take(next).skip(first).map(|&(day, pace, best)| {
        entry_item(day.to_string(), best).value(wording::daily_score(best, pace))
    }));
    items.extend((next < days.len()).then(|| page("Earlier days", next)));
    let lines = vec!["Your best run of each day.".into()];
    Menu { lines, items, ..Menu::new("Daily", 1.0).back_to(Screen::Records) }
}

fn entry_item(label: String, entry: &Entry) -> Item {
    let time = wording::clock(Duration::from_millis(entry.millis));
    let item =
        with_replay(&label, entry.replay.as_ref(), offer).unwrap_or(Item { label, ..default() });
    item.note(format!("Score {}, length {}, time {time}", entry.score, entry.length))
}
