//! The page that shows the result of an online round or match, and leads on to the next round.

use super::readiness::{ready_items, waiting_line};
use crate::{
    online::{CurrentRoom, TO_ROOM},
    session::kinds::OnlineRound,
    ui::screens::{ended_run::EndedRun, matches, prelude::*},
};

pub(in crate::ui::screens) fn result(
    ended: &EndedRun,
    round: &OnlineRound,
    current_room: Option<&CurrentRoom>,
) -> Page {
    let Some(current_room) = current_room else {
        return page_with(ended, round, Vec::new(), main_menu_button());
    };
    let membership = &current_room.membership;
    let is_rematch = round.standing.won_match.is_some();
    let label = if is_rematch { "rematch" } else { "next-round" };

    let (first, line) = if let Some(trouble) = current_room.trouble() {
        (
            vec![Item::event("trouble", TO_ROOM).id(label)],
            Some(trouble),
        )
    } else if membership.is_inside() {
        (
            ready_items(membership, label, &ended.facts),
            waiting_line(membership, is_rematch),
        )
    } else {
        (vec![Item::new("room.reconnecting").id(label)], None)
    };

    let to_room = Item::event("to-room", TO_ROOM).button("icons/party");
    let mut page = page_with(ended, round, first, to_room).back(TO_ROOM);
    page.lines.extend(line);
    page
}

/// Describes the result of the match if it has been won, and otherwise that of the round.
fn page_with(ended: &EndedRun, round: &OnlineRound, mut first: Vec<Item>, last: Item) -> Page {
    let won_match = round.standing.won_match;
    if let Some(kept) = won_match.and_then(|id| ended.matches.find(id)) {
        first.push(last);
        return matches::result(ended, kept, first);
    }
    first.extend(ended.replay_items());
    first.push(last);
    ended.round_page(&round.standing.wins, first)
}
