//! Today's board, the streak, and a result to share.

use chrono::{NaiveDate, Timelike};

use super::{ended_run::EndedRun, medal_words, prelude::*};
use crate::{
    session::{
        Calendar, PlayKind,
        kinds::{Daily, ShowBehindMenus},
    },
    storage::Ranking,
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

/// The time until the next day's board. It changes once a minute, and the menu follows it.
#[derive(Resource, Default, PartialEq)]
struct MinutesLeft(u64);

fn count_minutes(calendar: Res<Calendar>, mut left: ResMut<MinutesLeft>) {
    left.set_if_neq(MinutesLeft(calendar.minutes_left_today()));
}

fn describe(facts: Facts, left: Res<MinutesLeft>) -> Page {
    let (day, pace) = (facts.calendar.today, facts.settings.pace());
    let (launch, best) = (
        Daily(day).launch(),
        facts.records.best(Ranking::Daily { day, pace }),
    );
    let (mode, value) = (
        launch.mode.clone(),
        best.map(|best| phrase!("best", result = wording::daily_score(best, pace))),
    );
    let play = Item::event("play", launch)
        .value(value.unwrap_or_default())
        .medal(Daily(day).medal_held(&facts.records));
    let items = [
        Some(play.on_focus(ShowBehindMenus(mode.clone(), None))),
        facts.race_best(best),
        copy_best(&facts, day),
    ];
    let streak = phrase!(
        "daily.streak",
        date = day,
        count = facts.calendar.streak(&facts.records)
    );
    let end = facts.calendar.local_end_of_day();
    let time = verbatim(format!("{}:{:02}", end.hour(), end.minute()));
    let time_left = phrase!(
        "daily.time-left",
        hours = left.0 / 60,
        minutes = left.0 % 60
    );
    // A screen reader would say the time left again each minute.
    let ends = phrase!("daily.ends", time);
    let rules = wording::rules(&mode, &PlayKind::Daily(day));
    let share = if rules.is_empty() { 0.54 } else { 0.7 };
    Page {
        lines: if rules.is_empty() {
            vec![mode.description(), streak, time_left]
        } else {
            vec![streak, time_left, mode.description()]
        },
        announcement: Phrase::list(
            "list-keys",
            rules.iter().map(|(_, rule)| rule.clone()).chain([ends]),
        ),
        badges: [
            rules,
            mode.medals()
                .as_ref()
                .map(medal_words::marks)
                .unwrap_or_default(),
        ]
        .concat(),
        items: items.into_iter().flatten().collect(),
        ..Page::new(mode.title(), share)
    }
}

pub(super) fn result(ended: &EndedRun, day: NaiveDate) -> Page {
    let mut items = ended.retry_items();
    items.extend(ended.replay_items());
    items.extend(copy_best(&ended.facts, day));
    items.push(main_menu());
    ended.page(items)
}

pub(super) fn past_result(ended: &EndedRun, date: NaiveDate) -> Page {
    let mut page = result(ended, date);
    page.lines.push(phrase!("past-daily", date));
    if ended.session.attempt.is_record {
        page.heading = "past-daily.best".into();
    }
    page
}

/// A result to paste into a chat, above its link.
fn copy_best(facts: &Facts, day: NaiveDate) -> Option<Item> {
    let (pace, best) = facts.records.best_of_day(day)?;
    let replay = facts
        .catalog
        .twists
        .decode_replay(best.replay.as_ref()?)
        .ok()?;
    let (mode, score, streak) = (
        replay.mode.title(),
        wording::daily_score(best, pace),
        facts.calendar.streak(&facts.records),
    );
    let boast = phrase!("daily.boast", date = day, mode, score, streak);
    let label = if day == facts.calendar.today {
        "copy-best-today"
    } else {
        "copy-best-of-day"
    };
    Some(facts.share(boast, replay.into()).id(label).label(label))
}
