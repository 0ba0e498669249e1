//! The player among their friends, as the rows and the words that other menus include.

use coil_rules::replay::{Sender, SignedRun};

use crate::{
    friends::{Placing, WereAhead, Who},
    storage::{Contest, Feat, name_or_friend},
    ui::screens::{
        prelude::*,
        sharing::{ToCopy, lines_of_text, share_table},
    },
};

/// A result names so many friends that were passed. It only counts any more.
const MOST_NAMED: usize = 3;

/// Returns what the player or a friend is called on this device.
pub(super) fn name_of(who: Who, facts: &Facts) -> Phrase {
    match who {
        Who::You => "friends.you".into(),
        Who::Friend(id) => facts.friends.name_of(id),
    }
}

/// Says what a run has achieved, and with what help.
fn achievement(feat: Feat) -> Phrase {
    let mut parts = vec![result_of(feat)];
    parts.extend(feat.aids.marks());
    Phrase::list("list-comma", parts)
}

fn result_of(feat: Feat) -> Phrase {
    if feat.by_time {
        wording::time_taken(feat.into())
    } else {
        feat.score.into()
    }
}

/// Makes a row for everyone in a contest, and the item that shares them. There are none while no
/// friend has a run in it.
pub(in crate::ui::screens) fn table_items(
    contest: Contest,
    title: Phrase,
    facts: &Facts,
) -> Vec<Item> {
    if !facts.circle().has_friends_in(contest) {
        return Vec::new();
    }
    let mut items = Vec::new();
    for placing in facts.circle().standings(contest) {
        let item = race_item(name_of(placing.who, facts), placing, contest, facts)
            .id(format!("rank-{}", items.len() + 1))
            .kind(ItemKind::Entry(Lead::Place(placing.place)))
            .value(result_of(placing.feat))
            .note(Phrase::list("list-comma", placing.feat.aids.marks()));
        items.push(item.group("friends.race"));
    }
    items.push(share_table(contest, title).group("friends.race"));
    items
}

/// Makes an item that races a run's ghost, unless that would give the day's puzzle away.
fn race_item(label: Phrase, placing: Placing, contest: Contest, facts: &Facts) -> Item {
    let is_puzzle = matches!(contest, Contest::Puzzle(_));
    if is_puzzle && facts.circle().own_best(contest).is_none() {
        let mut item = Item::action(label, |commands| commands.notify("puzzle.hidden"));
        let lock = Picture::named("icons/lock");
        item.badge = Some((lock, "puzzle.hidden".into()));
        return item;
    }
    match placing.replay {
        Some(code) => facts.race(label, code),
        None => Item::new(label),
    }
}

/// Says how the player stands in a contest, such as "Place 2 of 3", or else who leads it.
pub(super) fn own_place(contest: Contest, facts: &Facts) -> Phrase {
    let standings = facts.circle().standings(contest);
    match standings.iter().find(|placing| placing.who == Who::You) {
        Some(own) => phrase!(
            "friends.own-place",
            place = own.place,
            count = standings.len()
        ),
        None => lead_of_friend(contest, facts).unwrap_or_default(),
    }
}

/// Says which friend leads a contest, if one does.
pub(in crate::ui::screens) fn lead_of_friend(contest: Contest, facts: &Facts) -> Option<Phrase> {
    let id = facts.circle().leading_friend(contest)?;
    Some(phrase!("friends.leads", name = facts.friends.name_of(id)))
}

/// What friends add to the result of a run.
#[derive(Default)]
pub(in crate::ui::screens) struct AfterRun {
    /// Whom the run has passed, and who is next.
    pub lines: Vec<Phrase>,
    /// The race against the next, and sharing the table.
    pub items: Vec<Item>,
}

/// Describes how the run that has just ended has changed a contest.
pub(in crate::ui::screens) fn after_run(
    contest: Contest,
    title: Phrase,
    before: &WereAhead,
    facts: &Facts,
) -> AfterRun {
    let mut after = AfterRun::default();
    if !facts.circle().has_friends_in(contest) {
        return after;
    }
    let standings = facts.circle().standings(contest);

    let passed = before.passed(&standings);
    if passed.len() > MOST_NAMED {
        after
            .lines
            .push(phrase!("friends.passed-many", count = passed.len()));
    } else if !passed.is_empty() {
        let names = passed.iter().map(|&who| name_of(who, facts));
        let names = Phrase::list("list-comma", names);
        after.lines.push(phrase!("friends.passed", names));
    }

    if let Some(next) = Placing::next_to_beat(&standings) {
        let name = name_of(next.who, facts);
        let race = race_item(
            phrase!("friends.race-one", name = name.clone()),
            next,
            contest,
            facts,
        );
        after.items.push(race.id("race-next").button("icons/ghost"));
        let result = achievement(next.feat);
        after.lines.push(phrase!("friends.next", name, result));
    } else if standings.get(1).is_some_and(|second| second.place == 1) {
        after.lines.push("friends.lead-shared".into());
    } else {
        after.lines.push("friends.you-lead".into());
    }
    after
        .items
        .push(share_table(contest, title).button("icons/friends"));
    after
}

/// Makes the code of a contest's best runs, under a line for each. The player's own is always one.
pub(in crate::ui::screens) fn table_to_share(
    contest: Contest,
    title: Phrase,
    you: &Sender,
    facts: &Facts,
) -> ToCopy {
    let mut standings = facts.circle().standings(contest);
    standings.retain(|placing| placing.replay.is_some());
    while standings.len() > SignedRun::MOST_IN_CODE
        && let Some(last) = standings
            .iter()
            .rposition(|placing| placing.who != Who::You)
    {
        standings.remove(last);
    }

    let mut runs = Vec::new();
    let mut lines = vec![phrase!("labelled", label = verbatim("Coil"), value = title)];
    for placing in standings {
        let signed = match placing.who {
            Who::You => placing.replay.map(|replay| SignedRun {
                sender: you.clone(),
                replay: replay.clone(),
            }),
            Who::Friend(id) => facts.friends.signed_run(id, contest),
        };
        let Some(signed) = signed else {
            continue;
        };
        let name = name_or_friend(&signed.sender.name);
        let label = phrase!("friends.place", place = placing.place, name);
        lines.push(phrase!(
            "labelled",
            label,
            value = achievement(placing.feat)
        ));
        runs.push(signed);
    }
    ToCopy {
        preface: lines_of_text(lines),
        code: SignedRun::encode(&runs).map_err(|error| error.phrase()),
    }
}
