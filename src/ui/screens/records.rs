//! The ten best runs of each set of rules, the days of the daily, and the lifetime totals.

use std::time::Duration;

use coil_rules::mode::{Daily, Setup, journey::Level};

use super::{
    friends::table_items,
    modes::card_icon,
    prelude::*,
    puzzle_calendar,
    question::Question,
    table_words::{NamedTable, named_tables},
};
use crate::{
    rewards::LevelProgress,
    session::{PlayKind, Session, events::Launch},
    storage::{Contest, DailyBest, Entry, FULL_PACE, Matches, Records, Splits, Stored, Table},
    ui::charts::ShowInChart,
    view::thumbnail,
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
    let mut items = Vec::new();
    let mut levels = Vec::new();
    for named in named_tables(&facts) {
        let item = table_link(&named, &facts);
        if named.level().is_some() {
            levels.push(item.group("journey"));
        } else if facts
            .records
            .latest_table()
            .is_some_and(|key| key == named.key)
        {
            items.insert(0, item);
        } else {
            items.push(item);
        }
    }
    items.extend(daily_item(&facts));
    items.extend(puzzles_item(&facts));
    items.extend(levels);

    let mut page = Page::list("records", 1.0);
    if items.is_empty() {
        page = Page::whole("records").saying(vec!["records.empty".into()]);
    } else {
        page.beside = Beside::Charts;
    }
    // The totals come last, as the heading of the other items.
    let group = summary(&facts.records);
    page.announcement = group.clone();

    let mut others = vec![Item::link("replays", Menu::Replays).button("icons/eye")];
    if !matches.matches.is_empty() {
        let link = Item::link("matches", Menu::Matches).value(matches.matches.len());
        others.push(link.button("icons/party"));
    }
    for other in others {
        items.push(other.group(group.clone()).on_focus(ShowInChart::nothing()));
    }
    Page { items, ..page }
}

fn table_link(named: &NamedTable, facts: &Facts) -> Item {
    let medal = Table::fingerprint(named.key)
        .and_then(|rules| facts.medal(rules, &named.table.name(named.key)));
    let link = Item::link_with(
        named.title.clone(),
        Menu::Table,
        ShownTable(named.key.into()),
    );
    named
        .with_best(link, &facts.catalog)
        .medal(medal)
        .on_focus(ShowInChart::table(named.key, &facts.records))
}

/// Makes a link to the days of the daily, once one has been played.
fn daily_item(facts: &Facts) -> Option<Item> {
    let latest = facts.records.dailies().first()?.day;
    let streak = facts.calendar.streak(&facts.records);
    let link = Item::link_with("daily", Menu::Days, SkippedDays(0))
        .kind(ItemKind::Entry(Lead::Picture(card_icon("icons/daily"))))
        .note(phrase!("records.streak", count = streak))
        .value(phrase!("days", count = facts.records.days_played()));
    Some(link.on_focus(ShowInChart::day(latest, &facts.records)))
}

/// Makes a link to the calendar of the daily puzzles, once one is won.
fn puzzles_item(facts: &Facts) -> Option<Item> {
    let tables = facts.records.tables.iter();
    let count = tables
        .filter(|(key, table)| table.is_of_daily_puzzle(key))
        .count();
    if count == 0 {
        return None;
    }
    let link = puzzle_calendar::link(facts.calendar.today)
        .label("puzzle.heading")
        .kind(ItemKind::Entry(Lead::Picture(card_icon("things/key"))))
        .value(phrase!("days", count));
    Some(link.on_focus(ShowInChart::nothing()))
}

/// Sums up all the runs that have counted, if any has.
fn summary(records: &Records) -> Phrase {
    let all = records.totals();
    if all.runs == 0 {
        return Phrase::default();
    }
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
    let mut items: Vec<Item> = play_item(&named, &facts).into_iter().collect();
    items.extend(place_items(&named, &facts));
    if let Some(rules) = Table::fingerprint(named.key) {
        items.extend(table_items(
            Contest::Rules(rules),
            named.title.clone(),
            &facts,
        ));
    }
    items.push(delete_item(named.key, named.title.clone()));

    let count = facts.records.attempts(named.key);
    let mut about = vec![named.detail(), phrase!("records.attempts", count)];
    about.retain(|part| !part.is_empty());
    let mut lines = vec![Phrase::list("score-notes", about)];
    lines.extend(best_splits(named.key, &facts));
    Page {
        items,
        lines,
        beside: Beside::Charts,
        ..Page::list(named.title, 0.74)
    }
}

/// Makes the item that starts a run by a table's rules, if those are known.
fn play_item(named: &NamedTable, facts: &Facts) -> Option<Item> {
    let launch = match named.level() {
        Some(level) if level.is_open(&facts.records) => Launch::of_level(level),
        _ => Launch::new(named.mode.clone()?, Session::new(PlayKind::Solo)),
    };
    Some(Item::event("play", launch).hero("icons/play"))
}

/// Gives the quickest time to each milestone, if a run has reached any.
fn best_splits(key: &str, facts: &Facts) -> Option<Phrase> {
    let mut splits = Vec::new();
    for (milestone, millis) in Splits::best(key, &facts.records, &facts.catalog.twists).0 {
        let label = wording::milestone(milestone);
        let value = wording::stopwatch(Duration::from_millis(millis));
        splits.push(phrase!("labelled", label, value));
    }
    if splits.is_empty() {
        return None;
    }
    let splits = Phrase::list("score-notes", splits);
    Some(phrase!("records.splits", splits))
}

/// Makes an item for each run of a table.
fn place_items(named: &NamedTable, facts: &Facts) -> Vec<Item> {
    let mut items = Vec::new();
    for (entry, place) in named.table.entries.iter().zip(1..) {
        let item = entry_item(facts, entry.date.into(), entry)
            .id(format!("place-{place}-of-{}", named.key))
            .kind(ItemKind::Entry(Lead::Place(place)))
            .value(wording::achievement(entry, named.table.by_time));
        items.push(item);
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
    let days = facts.records.dailies();
    let first = skipped.0;
    let next = first + DAYS_PER_PAGE;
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
        let mode = Daily(day).mode();
        let medal = mode.medals().and_then(|medals| medals.earned(entry));
        let theme = facts
            .catalog
            .theme(mode.theme.as_deref())
            .unwrap_or_default();
        let mut note = vec![mode.title()];
        if pace < FULL_PACE {
            note.push(phrase!("mark-slowed", percent = pace));
        }
        let item = entry_item(&facts, day.into(), entry)
            .id(day)
            .kind(ItemKind::Entry(Lead::Picture(thumbnail(&Setup {
                mode,
                theme,
            }))))
            .note(Phrase::list("list-comma", note))
            .value(entry.score)
            .medal(medal);
        items.push(item.on_focus(ShowInChart::day(day, &facts.records)));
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
    let mut parts = vec![phrase!("records.entry", length = entry.length, time)];
    if let Some(count) = entry.hints {
        parts.push(phrase!("mark-hints", count));
    }
    item.note(Phrase::list("list-comma", parts))
}
