//! The lifetime totals, the days of the daily, and the ten best of each set of rules.

use std::time::Duration;

use coil_rules::mode::{Daily, journey::Level};

use super::{
    friends::table_items,
    prelude::*,
    puzzle_calendar,
    question::Question,
    table_words::{NamedTable, named_tables},
};
use crate::{
    rewards::LevelProgress,
    storage::{Contest, DailyBest, Entry, Matches, Records, Splits, Stored, Table},
    ui::charts::ShowInCharts,
};

const DAYS_PER_PAGE: usize = 31;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Records, describe)
        .add_menu(Menu::Table, describe_table)
        .add_menu(Menu::Days, describe_days);
}

/// Its key in the records.
#[derive(Resource, Clone)]
struct ShownTable(String);

/// How many later days there are, above the first that is shown.
#[derive(Resource, Clone)]
struct SkippedDays(usize);

fn describe(facts: Facts, matches: Res<Stored<Matches>>) -> Page {
    let (days, streak) = (
        facts.records.days_played(),
        facts.calendar.streak(&facts.records),
    );
    let mut items = Vec::new();
    if days > 0 {
        let daily = Item::link_with("daily", Menu::Days, SkippedDays(0))
            .note(phrase!("records.streak", count = streak))
            .value(phrase!("days", count = days));
        items.push(daily);
    }
    items.extend(puzzles_item(&facts));
    items.extend(named_tables(&facts).iter().map(|named| {
        let medal = Table::fingerprint(named.key)
            .and_then(|rules| facts.medal(rules, &named.table.name(named.key)));
        let link = Item::link_with(named.title(), Menu::Table, ShownTable(named.key.into()));
        named
            .with_best(link)
            .medal(medal)
            .on_focus(ShowInCharts::Table(named.key.into()))
    }));
    let mut lines = vec![summary(&facts.records)];
    lines.extend(items.is_empty().then(|| "records.empty".into()));
    if !matches.matches.is_empty() {
        items.push(Item::link("matches", Menu::Matches).value(matches.matches.len()));
    }
    items.push(Item::link("replays", Menu::Replays));
    Page {
        lines,
        items,
        beside: Beside::Charts,
        ..Page::list("records", 0.5)
    }
}

/// Makes a link to the calendar of the daily puzzles, once one is won.
fn puzzles_item(facts: &Facts) -> Option<Item> {
    let tables = facts.records.tables.iter();
    let count = tables
        .filter(|(key, table)| table.is_of_daily_puzzle(key))
        .count();
    let link = puzzle_calendar::link(facts.calendar.today).label("puzzle.heading");
    (count > 0).then(|| link.value(phrase!("days", count)))
}

/// Sums up all the runs that have counted.
fn summary(records: &Records) -> Phrase {
    let all = records.totals();
    let time = wording::clock(Duration::from_millis(all.millis));
    let totals = phrase!("records.totals", runs = all.runs, points = all.points, time);
    if records.longest == 0 {
        return totals;
    }
    phrase!("records.with-longest", totals, length = records.longest)
}

fn describe_table(facts: Facts, shown: Res<ShownTable>) -> Page {
    let Some(named) = named_tables(&facts)
        .into_iter()
        .find(|named| named.key == shown.0)
    else {
        return Page::list("records.gone", 0.3);
    };
    let mut items = Vec::new();
    if let Some(rules) = Table::fingerprint(named.key) {
        items.extend(table_items(Contest::Rules(rules), named.title(), &facts));
    }
    // Under the friends, the player's own runs need a heading too.
    let group = if items.is_empty() {
        Phrase::Empty
    } else {
        "records.own".into()
    };
    for item in place_items(&named, &facts) {
        items.push(item.group(group.clone()));
    }
    items.push(delete_item(named.key, named.title()));

    let attempts = phrase!(
        "records.attempts",
        count = facts.records.attempts(named.key)
    );
    let splits = Splits::best(named.key, &facts.records, &facts.catalog.twists)
        .0
        .into_iter()
        .map(|(milestone, millis)| {
            phrase!(
                "labelled",
                label = wording::milestone(milestone),
                value = wording::stopwatch(Duration::from_millis(millis))
            )
        });
    let splits = Phrase::list("score-notes", splits);
    let mut lines = vec![Phrase::list(
        "score-notes",
        [named.detail.clone(), attempts],
    )];
    lines.extend((!splits.is_empty()).then(|| phrase!("records.splits", splits)));
    Page {
        items,
        lines,
        beside: Beside::Charts,
        ..Page::list(named.title(), 0.72)
    }
}

/// Makes an item for each run of a table.
fn place_items(named: &NamedTable, facts: &Facts) -> Vec<Item> {
    let mut items = Vec::new();
    for (entry, place) in named.table.entries.iter().zip(1_u32..) {
        let result = wording::achievement(entry, named.table.by_time);
        let mut label = phrase!("records.place", place, result);
        if let Some(count) = entry.hints {
            label = Phrase::list("list-comma", [label, phrase!("mark-hints", count)]);
        }
        let item = entry_item(facts, label, entry).id(format!("place-{place}-of-{}", named.key));
        items.push(item.value(entry.date));
    }
    items
}

fn delete_item(key: &str, title: Phrase) -> Item {
    let key = key.to_owned();
    let delete = Item::action("delete-table", move |commands| {
        commands.run_system_cached_with(delete_table, key.clone());
        commands.trigger(Navigate::Back);
    });
    Question::new(title, ["delete-table.question".into()])
        .answer(Item::new("cancel"))
        .answer(delete)
        .into_item("delete-table")
}

fn delete_table(In(key): In<String>, mut records: ResMut<Stored<Records>>, mut commands: Commands) {
    // Its stars go, but the levels after it must not close again.
    let level = Table::fingerprint(&key).and_then(Level::with_rules);
    let passed_level = level.filter(|level| level.is_passed(&records));
    records.edit(move |records| {
        records.delete_table(&key);
        if let Some(level) = passed_level {
            records.skipped.insert(level.id().into());
        }
    });
    commands.notify("my-levels.deleted");
}

fn describe_days(facts: Facts, skipped: Res<SkippedDays>) -> Page {
    let (days, first, next) = (
        facts.records.dailies(),
        skipped.0,
        skipped.0 + DAYS_PER_PAGE,
    );
    let turn = |label: &'static str, first| {
        Item::action(label, move |commands| {
            commands.insert_resource(SkippedDays(first));
        })
    };
    let mut items = Vec::new();
    if first >= DAYS_PER_PAGE {
        items.push(turn("later-days", first - DAYS_PER_PAGE));
    }
    for &DailyBest { day, pace, entry } in days.iter().take(next).skip(first) {
        let item = entry_item(&facts, day.into(), entry)
            .id(day)
            .value(wording::daily_score(entry, pace));
        let medal = Daily(day)
            .mode()
            .medals()
            .and_then(|medals| medals.earned(entry));
        items.push(item.medal(medal).on_focus(ShowInCharts::Day(day)));
    }
    items.extend((next < days.len()).then(|| turn("earlier-days", next)));
    let lines = vec!["records.of-days".into()];
    Page {
        lines,
        items,
        beside: Beside::Charts,
        ..Page::list("daily", 0.62)
    }
}

fn entry_item(facts: &Facts, label: Phrase, entry: &Entry) -> Item {
    let time = wording::clock(Duration::from_millis(entry.millis));
    let item = match &entry.replay {
        Some(code) => facts.offer(label, code, Author::You),
        None => Item::new(label),
    };
    item.note(phrase!(
        "records.entry",
        score = entry.score,
        length = entry.length,
        time
    ))
}
