//! What an online round changes in the pause menu and the result.

use super::hosting::start_item;
use crate::{
    online::{Online, TO_ROOM, Visit},
    session::{Session, kinds::party::tally, playing},
    ui::screens::{pause, prelude::*, result},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Describe(Menu::Pause),
        amend_pause.after(pause::describe).run_if(playing::<Online>),
    )
    .add_systems(Describe(Menu::Result), amend_result.after(result::describe));
}

fn amend_pause(mut page: ResMut<Page>) {
    page.heading = "round-goes-on".into();
    page.items.retain(|item| item.id != "restart");
    for item in page.items.iter_mut().filter(|item| item.id == "main-menu") {
        *item = Item::event("leave-room", Navigate::Title);
    }
}

fn amend_result(
    (session, visit, facts): (Res<Session>, Option<Res<Visit>>, Facts),
    mut page: ResMut<Page>,
) {
    let Some(online) = session.kind::<Online>() else { return };
    page.figure = Some(tally(&online.wins));
    page.items.retain(|item| !["play-again", "rewind"].contains(&&*item.id));
    let Some(visit) = visit else { return };
    let label = if session.kind.has_champion() { "rematch" } else { "next-round" };
    let first = match &visit.trouble {
        None if visit.membership.is_inside() => start_item(&visit.membership, label, &facts),
        None => Item::new("room.reconnecting").id(label),
        Some(trouble) => {
            page.announcement = trouble.phrase();
            Item::event("trouble", TO_ROOM).note(trouble.phrase())
        }
    };
    page.items.pop();
    page.items.insert(0, first);
    page.items.push(Item::event("to-room", TO_ROOM));
    *page = std::mem::take(&mut *page).back(TO_ROOM);
}
