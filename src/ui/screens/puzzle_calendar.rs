//! The calendar of the daily puzzles, from which any day up to today can be played.

use chrono::{Datelike, Months, NaiveDate};
use coil_rules::mode::DailyPuzzle;

use super::{prelude::*, puzzle};
use crate::{
    friends::{ShowStandings, monday_of},
    session::kinds::ShowBehindMenus,
    ui::menu::Day,
};

const MONTH: Months = Months::new(1);

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::PuzzleCalendar, describe);
}

/// The day at which the calendar opens, whose month it shows.
#[derive(Resource, Clone)]
struct ShownDay(NaiveDate);

/// Makes a link to the calendar, which opens at this day.
pub(super) fn link(day: NaiveDate) -> Item {
    Item::link_with("puzzle.calendar", Menu::PuzzleCalendar, ShownDay(day)).id("calendar")
}

fn describe(facts: Facts, shown: Res<ShownDay>) -> Page {
    let latest = facts.calendar.today.min(DailyPuzzle::last_day());
    let latest = latest.max(DailyPuzzle::FIRST_DAY);
    let shown_day = shown.0.clamp(DailyPuzzle::FIRST_DAY, latest);

    let month = phrase!(
        "month",
        month = shown_day.month(),
        year = verbatim(shown_day.year())
    );
    let mut items = vec![Item::stepper("puzzle.month", month, move |commands, by| {
        let wanted = if by < 0 {
            shown_day - MONTH
        } else {
            shown_day + MONTH
        };
        commands.insert_resource(ShownDay(wanted));
    })];
    // Days of the neighbouring months fill up the first week and the last.
    let first = shown_day.with_day(1).unwrap_or(shown_day);
    let is_shown = |day: &NaiveDate| monday_of(*day) < first + MONTH;
    for day in monday_of(first).iter_days().take_while(is_shown) {
        items.push(day_item(day, &facts).id(day));
    }
    Page {
        items,
        first_focus: Some(shown_day.to_string()),
        ..Page::new("puzzle.calendar", 0.74)
    }
}

fn day_item(day: NaiveDate, facts: &Facts) -> Item {
    let puzzle = DailyPuzzle::of_day(day);
    let is_open = puzzle.is_some() && day <= facts.calendar.today;
    let kind = ItemKind::Day(Day {
        number: day.day(),
        is_open,
        is_today: day == facts.calendar.today,
    });
    let Some(puzzle) = puzzle else {
        return closed_day(day, "puzzle.none").kind(kind);
    };
    if !is_open {
        return closed_day(day, "puzzle.not-yet").kind(kind);
    }

    let mut item = Item::event(day, ShowStandings::of_puzzle(puzzle))
        .kind(kind)
        .value(puzzle::difficulty(puzzle))
        .medal(puzzle::medal(puzzle, facts))
        .on_focus(ShowBehindMenus(puzzle.mode(), None));
    if item.badge.is_none() && puzzle::own_best(puzzle, facts).is_some() {
        item.badge = Some((Picture::named("icons/tick"), "story-solved".into()));
    }
    item
}

/// Makes the item of a day that cannot be played, which says why.
fn closed_day(day: NaiveDate, reason: &'static str) -> Item {
    Item::action(day, move |commands| commands.notify(reason)).value(reason)
}
