//! The daily's menu, with today's board and the streak, and the result of a daily run.

use chrono::{NaiveDate, Timelike};

use super::{ended_run::EndedRun, friends::table_items, medal_words, prelude::*};
use crate::{
    rewards::medal_of_day,
    session::{Calendar, PlayKind, events::Launch, kinds::ShowBehindMenus},
    storage::{Contest, Ranking},
    ui::Ui,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MinutesLeft>()
        .add_menu(Menu::Daily, describe)
        .add_systems(OnEnter(Menu::Daily), count_minutes)
        .add_systems(
            Update,
            count_minutes
                .before(Ui::Think)
                .run_if(in_state(Menu::Daily)),
        );
}

/// The minutes until the next day's board. It is a resource so that the menu is described again
/// once a minute, when this changes.
#[derive(Resource, Default, PartialEq)]
struct MinutesLeft(u64);

fn count_minutes(calendar: Res<Calendar>, mut left: ResMut<MinutesLeft>) {
    left.set_if_neq(MinutesLeft(calendar.minutes_left_today()));
}

fn describe(facts: Facts, left: Res<MinutesLeft>) -> Page {
    let day = facts.calendar.today;
    let launch = Launch::of_daily(day);
    let mode = launch.mode.clone();
    let rules = wording::rules(&mode, &PlayKind::Daily(day));

    let count = facts.calendar.streak(&facts.records);
    let streak = phrase!("daily.streak", date = day, count);
    let hours = left.0 / 60;
    let minutes = left.0 % 60;
    let time_left = phrase!("daily.time-left", hours, minutes);
    let mut lines = vec![streak, mode.description()];
    // With rules to show, the description comes last, where it leads into them.
    if rules.is_empty() {
        lines.reverse();
    }

    let mut badges = rules;
    if let Some(medals) = mode.medals() {
        badges.extend(medal_words::marks(
            &medals,
            medal_of_day(&facts.records, day),
        ));
    }
    let end = facts.calendar.local_end_of_day();
    let time = verbatim(format!("{}:{:02}", end.hour(), end.minute()));
    Page {
        lines,
        countdown: Some(time_left),
        announcement: phrase!("daily.ends", time),
        badges,
        items: items(launch, day, &facts),
        portrait_share: 0.82,
        ..Page::whole(mode.title())
    }
}

/// Makes Play, and once the day has a run that has scored, the items that race it and share it.
/// Friends come after those.
fn items(launch: Launch, day: NaiveDate, facts: &Facts) -> Vec<Item> {
    let pace = facts.settings.pace();
    let best = facts.records.best(Ranking::Daily { day, pace });
    let best = best.filter(|best| best.score > 0);
    let value = match best {
        Some(best) => phrase!("best", result = wording::daily_score(best, pace)),
        None => Phrase::Empty,
    };
    let show_board = ShowBehindMenus(launch.mode.clone(), None);
    let play = Item::event("play", launch)
        .hero("icons/play")
        .value(value)
        .medal(medal_of_day(&facts.records, day))
        .on_focus(show_board);

    let mut items = vec![play];
    items.extend(facts.race_best(best));
    items.extend(copy_best(facts, day));
    let title = phrase!("past-daily", date = day);
    items.extend(table_items(Contest::Daily(day), title, facts));
    items
}

/// Describes the result of a run on this day's board.
pub(super) fn result(ended: &EndedRun, day: NaiveDate) -> Page {
    let mut items = ended.retry_items();
    items.extend(ended.replay_items());
    if let Some(copy) = copy_best(&ended.facts, day) {
        items.push(copy);
    }
    items.push(main_menu_button());
    ended.page(items)
}

/// Describes the result of a race on an earlier day's board, and says which day that is.
pub(super) fn past_result(ended: &EndedRun, date: NaiveDate) -> Page {
    let mut page = result(ended, date);
    page.lines.push(phrase!("past-daily", date));
    if ended.session.attempt.is_record {
        page.heading = "past-daily.best".into();
    }
    page
}

/// Makes the item that copies the day's best result and its link, to paste into a chat.
fn copy_best(facts: &Facts, day: NaiveDate) -> Option<Item> {
    let best = facts.records.best_of_day(day)?;
    let code = best.entry.replay.as_ref()?;
    let replay = facts.catalog.twists.decode_replay(code).ok()?;

    let mode = replay.mode.title();
    let score = wording::daily_score(best.entry, best.pace);
    let streak = facts.calendar.streak(&facts.records);
    let summary = phrase!("daily.boast", date = day, mode, score, streak);
    let label = if day == facts.calendar.today {
        "copy-best-today"
    } else {
        "copy-best-of-day"
    };
    Some(
        facts
            .share_own_run(summary, replay.into())
            .id(label)
            .label(label)
            .button("icons/daily"),
    )
}
