//! The lifetime totals, the days of the daily, and the ten best of each set of rules.

use std::time::Duration;

use super::{prelude::*, table_words::named_tables};
use crate::storage::Entry;

const DAYS_PER_PAGE: usize = 31;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Records), describe)
        .add_systems(Describe(Menu::Table), describe_table)
        .add_systems(Describe(Menu::Days), describe_days);
}

/// Its key in the records.
#[derive(Resource, Clone)]
struct ShownTable(String);

/// How many later days there are, above the first that is shown.
#[derive(Resource, Clone)]
struct SkippedDays(usize);

fn describe(facts: Facts, mut page: ResMut<Page>) {
    let totals = &facts.records.totals;
    let (runs, points) =
        (wording::count(totals.runs, "run"), wording::count(totals.points, "point"));
    let mut summary = format!(
        "{runs}, {points} and {} of play.",
        wording::clock(Duration::from_millis(totals.millis))
    );
    if totals.longest > 0 {
        summary += &format!(" Longest snake: {}.", totals.longest);
    }
    let mut days: Vec<_> = facts.records.dailies().into_iter().map(|(day, ..)| day).collect();
    days.dedup();
    let streak = facts.records.streak(facts.calendar.today);
    let mut items = Vec::from_iter((!days.is_empty()).then(|| {
        Item::link_with("Daily", Menu::Days, SkippedDays(0))
            .note(format!("Streak: {}", wording::count(streak as u64, "day")))
            .value(wording::count(days.len() as u64, "day"))
    }));
    items.extend(named_tables(&facts).iter().map(|named| {
        named.with_best(Item::link_with(
            clip(&named.name, 20),
            Menu::Table,
            ShownTable(named.key.into()),
        ))
    }));
    let mut lines = vec![summary];
    lines.extend(
        items.is_empty().then(|| "Your ten best runs of each mode will stand here.".into()),
    );
    items.push(Item::event("Back", Navigate::Back));
    *page = Page { lines, items, ..Page::list("Records", 0.7) };
}

fn describe_table(facts: Facts, shown: Res<ShownTable>, mut page: ResMut<Page>) {
    let Some(named) = named_tables(&facts).into_iter().find(|named| named.key == shown.0) else {
        return *page = Page::list("This table is gone", 0.3);
    };
    let items = named.table.entries.iter().zip(1..).map(|(entry, place)| {
        let label = format!("{place}.  {}", wording::achievement(entry, named.table.by_time));
        entry_item(&facts, label, entry).value(entry.date.to_string())
    });
    *page = Page {
        items: items.collect(),
        lines: vec![named.detail],
        ..Page::list(clip(&named.name, 32), 1.0)
    };
}

fn describe_days(facts: Facts, skipped: Res<SkippedDays>, mut page: ResMut<Page>) {
    let (days, first, next) = (facts.records.dailies(), skipped.0, skipped.0 + DAYS_PER_PAGE);
    let turn = |label, first| {
        Item::action(label, move |commands| commands.insert_resource(SkippedDays(first)))
    };
    let mut items =
        Vec::from_iter(first.checked_sub(DAYS_PER_PAGE).map(|first| turn("Later days", first)));
    items.extend(days.iter().take(next).skip(first).map(|&(day, pace, best)| {
        entry_item(&facts, day.to_string(), best).value(wording::daily_score(best, pace))
    }));
    items.extend((next < days.len()).then(|| turn("Earlier days", next)));
    *page = Page {
        lines: vec!["Your best run of each day.".into()],
        items,
        ..Page::list("Daily", 1.0)
    };
}

fn entry_item(facts: &Facts, label: String, entry: &Entry) -> Item {
    let time = wording::clock(Duration::from_millis(entry.millis));
    let item = facts.offer(&label, entry.replay.as_ref()).unwrap_or(Item { label, ..default() });
    item.note(format!("Score {}, length {}, time {time}", entry.score, entry.length))
}
