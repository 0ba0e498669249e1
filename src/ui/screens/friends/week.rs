//! The menu of a week: its standing, and the dailies that went into it.

use chrono::{Days, NaiveDate};
use coil_rules::mode::{Daily, DailyPuzzle};

use super::rows::{name_of, own_place};
use crate::{
    friends::{ShowStandings, Week, Who, monday_of},
    storage::Contest,
    ui::screens::prelude::*,
};

const WEEK: Days = Days::new(7);

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Week, describe);
}

/// The Monday of the week that the menu shows.
#[derive(Resource, Clone)]
struct ShownWeek(NaiveDate);

/// Makes a link to this week, which says how the player stands in it.
pub(super) fn link(facts: &Facts) -> Item {
    let monday = monday_of(facts.calendar.today);
    let place = place_this_week(facts).unwrap_or_default();
    Item::link_with("week.this", Menu::Week, ShownWeek(monday)).value(place)
}

/// Says how the player stands this week, if they and a friend have both played in it.
pub(in crate::ui::screens) fn place_this_week(facts: &Facts) -> Option<Phrase> {
    if facts.friends.friends.is_empty() {
        return None;
    }
    let Week { totals, .. } = facts.circle().week(monday_of(facts.calendar.today));
    let own = totals.iter().find(|total| total.who == Who::You)?;
    let count = totals.len();
    (count > 1).then(|| phrase!("friends.own-place", place = own.place, count))
}

fn describe(facts: Facts, shown: Res<ShownWeek>) -> Page {
    let week = facts.circle().week(shown.0);
    let mut items = vec![week_stepper(shown.0, &facts)];
    for (index, total) in week.totals.iter().enumerate() {
        let name = name_of(total.who, &facts);
        let played = phrase!(
            "week.played",
            count = total.played,
            most = week.contests.len()
        );
        let item = Item::new(name)
            .kind(ItemKind::Entry(Lead::Place(total.place)))
            .id(format!("rank-{}", index + 1))
            .value(total.sum)
            .note(played);
        items.push(item);
    }
    for &contest in &week.contests {
        if let Some(item) = contest_link(contest, &facts) {
            items.push(item.note(own_place(contest, &facts)).group("week.dailies"));
        }
    }

    let about = if week.contests.is_empty() {
        "week.empty"
    } else {
        "week.about"
    };
    Page {
        items,
        ..Page::list("week", 0.8)
    }
    .saying(vec![about.into()])
}

/// Makes the stepper that goes from this week back to the first in which a friend has played.
fn week_stepper(monday: NaiveDate, facts: &Facts) -> Item {
    let latest = monday_of(facts.calendar.today);
    let days = facts.friends.runs().filter_map(|run| run.contest.day());
    // A stored file may hold any date, and the calendar's very first has no Monday before it.
    let first_played = days.min().unwrap_or(latest).max(Daily::EARLIEST_DAY);
    let earliest = monday_of(first_played).min(latest);
    Item::stepper("week.from", monday, move |commands, by| {
        let wanted = if by < 0 { monday - WEEK } else { monday + WEEK };
        commands.insert_resource(ShownWeek(wanted.clamp(earliest, latest)));
    })
}

/// Makes a link to a daily's table. A timed board has one only if a friend has played it.
fn contest_link(contest: Contest, facts: &Facts) -> Option<Item> {
    match contest {
        Contest::Puzzle(day) => {
            let puzzle = DailyPuzzle::of_day(day)?;
            let open = Item::action(puzzle.title(), move |commands| {
                ShowStandings::of_puzzle(puzzle).open(commands);
            });
            Some(open.id(format!("puzzle-{day}")))
        }
        Contest::Daily(date) if facts.circle().has_friends_in(contest) => {
            let open = Item::action(phrase!("past-daily", date), move |commands| {
                ShowStandings::of_daily(date).open(commands);
            });
            Some(open.id(format!("daily-{date}")))
        }
        _ => None,
    }
}
