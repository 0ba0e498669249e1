//! The page that shows the result of an online round, and leads on to the next.

use super::hosting::start_item;
use crate::{
    online::{CurrentRoom, TO_ROOM},
    session::kinds::{OnlineRound, party::tally},
    ui::screens::{ended_run::EndedRun, prelude::*},
};

pub(in crate::ui::screens) fn result(
    ended: &EndedRun,
    round: &OnlineRound,
    current_room: Option<&CurrentRoom>,
) -> Page {
    let mut page = match current_room {
        Some(current_room) => page_in_room(ended, round, current_room),
        None => page_after_leaving(ended),
    };
    page.figure = Some(tally(&round.wins));
    page
}

fn page_in_room(ended: &EndedRun, round: &OnlineRound, current_room: &CurrentRoom) -> Page {
    let label = if round.has_champion {
        "rematch"
    } else {
        "next-round"
    };
    let first = if let Some(error) = &current_room.error {
        Item::event("trouble", TO_ROOM).note(error.phrase())
    } else if current_room.membership.is_inside() {
        start_item(&current_room.membership, label, &ended.facts)
    } else {
        Item::new("room.reconnecting").id(label)
    };

    let mut items = vec![first];
    items.extend(ended.replay_items());
    items.push(Item::event("to-room", TO_ROOM));

    let mut page = ended.page(items).back(TO_ROOM);
    if let Some(error) = &current_room.error {
        page.announcement = error.phrase();
    }
    page
}

/// Offers only the replay and the title, since there is no room to go back to.
fn page_after_leaving(ended: &EndedRun) -> Page {
    let mut items = ended.replay_items();
    items.push(main_menu());
    ended.page(items)
}
