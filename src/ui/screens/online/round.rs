//! The result of an online round.

use super::hosting::start_item;
use crate::{
    online::{TO_ROOM, Visit},
    session::kinds::{OnlineRound, party::tally},
    ui::screens::{ended_run::EndedRun, prelude::*},
};

pub(in crate::ui::screens) fn result(
    ended: &EndedRun,
    round: &OnlineRound,
    visit: Option<&Visit>,
) -> Page {
    let figure = Some(tally(&round.wins));
    let Some(visit) = visit else {
        let mut items = ended.replay_items();
        items.push(main_menu());
        return Page {
            figure,
            ..ended.page(items)
        };
    };
    let label = if round.has_champion {
        "rematch"
    } else {
        "next-round"
    };
    let first = match &visit.trouble {
        None if visit.membership.is_inside() => start_item(&visit.membership, label, &ended.facts),
        None => Item::new("room.reconnecting").id(label),
        Some(trouble) => Item::event("trouble", TO_ROOM).note(trouble.phrase()),
    };
    let mut items = vec![first];
    items.extend(ended.replay_items());
    items.push(Item::event("to-room", TO_ROOM));

    let mut page = Page {
        figure,
        ..ended.page(items)
    }
    .back(TO_ROOM);
    if let Some(trouble) = &visit.trouble {
        page.announcement = trouble.phrase();
    }
    page
}
