//! The Mix screen of the party's lobby.

use super::{mix::page_for, party::Lobby, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::PartyMix, describe);
}

fn describe(facts: Facts, lobby: Res<Lobby>) -> Page {
    page_for(&lobby.mix, lobby.start_item(&facts), &facts)
}
