//! The menu of friends, and the ways on to their tables, their week and each one of them.

mod one_friend;
mod rows;
mod standings;
mod week;

use chrono::Days;
use coil_rules::mode::{shipped::MIX_NAME, translated_name};

pub(super) use self::{
    rows::{AfterRun, after_run, lead_of_friend, table_items, table_to_share},
    week::place_this_week,
};
use super::{prelude::*, question::Question};
use crate::{
    friends::{ShowStandings, monday_of},
    platform::Request,
    storage::{FriendRun, Friends, Stored},
};

/// The dailies of so many weeks before this one stay when the older ones are forgotten.
const WEEKS_KEPT: u64 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Friends, describe).add_plugins((
        one_friend::plugin,
        standings::plugin,
        week::plugin,
    ));
}

fn describe(facts: Facts) -> Page {
    let has_friends = !facts.friends.friends.is_empty();
    let mut items = Vec::new();
    if has_friends {
        items.push(week::link(&facts).with_icon("icons/friends"));
    }
    items.push(
        Item::event("paste-chat", Request::Paste)
            .id("paste")
            .with_icon("icons/paste"),
    );
    let own_name = facts.settings.name(0).unwrap_or_default();
    items.push(
        Item::link("own-name.yours", Menu::OwnName)
            .value(wording::shortened(verbatim(own_name)))
            .with_icon("editor/pen"),
    );
    items.extend(table_links(&facts));
    for &id in facts.friends.friends.keys() {
        items.push(one_friend::link(id, &facts).group("friends"));
    }
    if let Some(item) = forget_old_days(&facts) {
        items.push(item);
    }

    let mut lines = Vec::new();
    if !has_friends {
        lines.push("friends.empty".into());
    }
    Page {
        items,
        ..Page::list("friends", 0.7)
    }
    .saying(lines)
}

/// Makes a link to the table of each mode and level in which a friend has a run.
fn table_links(facts: &Facts) -> Vec<Item> {
    // One run stands for each table, and they are kept in the order of their names.
    let mut runs: Vec<&FriendRun> = Vec::new();
    for run in facts.friends.runs() {
        let is_daily = run.contest.day().is_some();
        if !is_daily && runs.iter().all(|other| other.contest != run.contest) {
            runs.insert(runs.partition_point(|other| other.name <= run.name), run);
        }
    }

    let mut items = Vec::new();
    for run in runs {
        let contest = run.contest;
        let open = facts.replay_item(
            title_of(run, facts),
            &run.replay,
            move |commands, replay| {
                let mode = replay.mode;
                ShowStandings { contest, mode }.open(commands);
            },
        );
        let id = format!("standings-{}", items.len() + 1);
        let place = rows::own_place(contest, facts);
        items.push(open.id(id).value(place).group("friends.tables"));
    }
    items
}

fn title_of(run: &FriendRun, facts: &Facts) -> Phrase {
    // A mix is named after its twists, so its title has to come from its rules.
    if run.name == MIX_NAME
        && let Ok(replay) = facts.catalog.twists.decode_replay(&run.replay)
    {
        return replay.mode.title();
    }
    translated_name(&run.name)
}

/// Makes the item that asks, and then makes room by dropping the runs of old dailies, if there are
/// any.
fn forget_old_days(facts: &Facts) -> Option<Item> {
    let date = monday_of(facts.calendar.today) - Days::new(7 * WEEKS_KEPT);
    let mut days = facts.friends.runs().filter_map(|run| run.contest.day());
    if !days.any(|day| day < date) {
        return None;
    }
    let forget = Item::action("delete-level", move |commands| {
        commands.queue(move |world: &mut World| {
            let mut friends = world.resource_mut::<Stored<Friends>>();
            friends.edit(move |friends| friends.forget_before(date));
        });
        commands.notify("my-levels.deleted");
    });
    let question = Question::new("forget-days", [phrase!("forget-days.question", date)])
        .answer(Item::new("cancel"))
        .answer(forget);
    Some(question.into_item("forget-days"))
}
