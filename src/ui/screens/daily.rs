//! Today's board, the streak, and a result to share.

use chrono::{NaiveDate, Timelike};

use super::{medal_words, prelude::*, result};
use crate::{
    session::{
        Calendar, Session,
        kinds::{Daily, PastDaily, ShowBehindMenus},
    },
    storage::Ranking,
    ui::Ui,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Daily), describe)
        .add_systems(Describe(Menu::Result), add_to_result.after(result::describe))
        .add_systems(
            Update,
            outdate_menu
                .before(Ui::Think)
                .run_if(in_state(Menu::Daily).and_then(minute_has_passed)),
        );
}

fn minute_has_passed(calendar: Res<Calendar>, mut shown: Local<u64>) -> bool {
    let left = calendar.minutes_left_today();
    std::mem::replace(&mut *shown, left) != left
}

fn describe(facts: Facts, mut page: ResMut<Page>) {
    let (day, pace) = (facts.calendar.today, facts.settings.pace());
    let (launch, best) = (Daily(day).launch(), facts.records.best(Ranking::Daily { day, pace }));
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
    let streak = phrase!("daily.streak", date = day, count = facts.calendar.streak(&facts.records));
    let left = facts.calendar.minutes_left_today();
    let end = facts.calendar.local_end_of_day();
    let time = verbatim(format!("{}:{:02}", end.hour(), end.minute()));
    let time_left = phrase!("daily.time-left", hours = left / 60, minutes = left % 60);
    // A screen reader would say the time left again each minute.
    let ends = phrase!("daily.ends", time);
    let rules = wording::rules(&mode, &Daily(day));
    let share = if rules.is_empty() { 0.54 } else { 0.7 };
    *page = Page {
        lines: if rules.is_empty() {
            vec![mode.description(), streak, time_left]
        } else {
            vec![streak, time_left, mode.description()]
        },
        announcement: Phrase::list(
            "list-keys",
            rules.iter().map(|(_, rule)| rule.clone()).chain([ends]),
        ),
        badges: [rules, mode.medals().as_ref().map(medal_words::marks).unwrap_or_default()]
            .concat(),
        items: items.into_iter().flatten().collect(),
        ..Page::new(mode.title(), share)
    };
}

fn add_to_result(facts: Facts, session: Res<Session>, mut page: ResMut<Page>) {
    if let Some(item) = session.day().and_then(|day| copy_best(&facts, day)) {
        result::add_item(&mut page, item);
    }
    if let Some(&PastDaily(date)) = session.kind() {
        page.lines.push(phrase!("past-daily", date));
        if session.attempt.is_record {
            page.heading = "past-daily.best".into();
        }
    }
}

/// A result to paste into a chat, above its link.
fn copy_best(facts: &Facts, day: NaiveDate) -> Option<Item> {
    let (pace, best) = facts.records.best_of_day(day)?;
    let replay = facts.catalog.twists.decode_replay(best.replay.as_ref()?).ok()?;
    let (mode, score, streak) = (
        replay.mode.title(),
        wording::daily_score(best, pace),
        facts.calendar.streak(&facts.records),
    );
    let boast = phrase!("daily.boast", date = day, mode, score, streak);
    let label = if day == facts.calendar.today { "copy-best-today" } else { "copy-best-of-day" };
    Some(Item { label: label.into(), ..facts.share(boast, replay.into()).id(label) })
}
