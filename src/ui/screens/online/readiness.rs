//! The items with which players say that they are ready. A round starts when all of them are.

use super::hosting::next_round_mode;
use crate::{
    online::{CurrentRoom, FEWEST_PLAYERS, Membership},
    session::Seeds,
    ui::screens::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_room);
}

#[derive(Event, Clone, Copy)]
enum Readiness {
    Ready,
    NotReady,
    /// The host will not wait for those who are not ready.
    StartWithoutRest,
}

fn tell_room(
    said: On<Readiness>,
    mut current_room: If<ResMut<CurrentRoom>>,
    mut seeds: ResMut<Seeds>,
) {
    let membership = &mut current_room.membership;
    match *said {
        Readiness::Ready => membership.say_ready(seeds.deal()),
        Readiness::NotReady => membership.say_not_ready(),
        Readiness::StartWithoutRest => membership.start_without_rest(),
    }
}

/// Makes the item that leads to the next round. `label` is what the host reads, and the item's id
/// for everyone.
pub(super) fn ready_item(membership: &Membership, label: &'static str, facts: &Facts) -> Item {
    if membership.room.is_playing() {
        let wait = Item::action("room.ready", |commands| commands.notify("room.playing"));
        return wait.id(label);
    }
    if membership.is_ready() {
        return Item::event("room.not-ready", Readiness::NotReady).id(label);
    }
    if !membership.is_host() {
        let words = if label == "rematch" {
            label
        } else {
            "room.ready"
        };
        return Item::event(words, Readiness::Ready)
            .id(label)
            .hero("icons/play");
    }

    let count = membership.room.players().len();
    let obstacle = if count < FEWEST_PLAYERS {
        Some("room.too-few".into())
    } else if let Err(reason) = next_round_mode(membership, facts) {
        Some(phrase!("start.failed", reason))
    } else {
        None
    };
    let start = Item::action(label, move |commands| match obstacle.clone() {
        None => commands.trigger(Readiness::Ready),
        Some(reason) => commands.notify(reason),
    });
    start
        .value(phrase!("start.players", count))
        .hero("icons/play")
}

/// Makes the [`ready_item`], and for a host who waits for others an item that starts without them.
pub(super) fn ready_items(
    membership: &Membership,
    label: &'static str,
    facts: &Facts,
) -> Vec<Item> {
    let mut items = vec![ready_item(membership, label, facts)];
    let are_enough_ready = membership.room.ready_players().len() >= FEWEST_PLAYERS;
    if membership.is_host() && membership.is_ready() && are_enough_ready {
        items.push(Item::event(
            "room.start-without",
            Readiness::StartWithoutRest,
        ));
    }
    items
}

/// Says whom the next round waits for. There is nothing to say if nobody else is in the room.
pub(super) fn waiting_line(membership: &Membership, is_rematch: bool) -> Option<Phrase> {
    let room = &membership.room;
    if room.is_playing() {
        return Some("room.playing".into());
    }
    let mut ready = Vec::new();
    let mut awaited = Vec::new();
    for player in room.people() {
        match player.member() {
            Some(member) if member == membership.me => {}
            Some(member) if room.is_ready(member) => ready.push(player.name.phrase()),
            _ => awaited.push(player.name.phrase()),
        }
    }

    if membership.is_ready() && !awaited.is_empty() {
        Some(phrase!(
            "room.waiting",
            names = Phrase::list("list-comma", awaited)
        ))
    } else if !ready.is_empty() {
        let id = if is_rematch {
            "room.want-rematch"
        } else {
            "room.are-ready"
        };
        Some(phrase!(id, names = Phrase::list("list-comma", ready)))
    } else if !awaited.is_empty() {
        Some("room.starts-when-ready".into())
    } else {
        None
    }
}
