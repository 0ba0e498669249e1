//! The Mix screen of the party's lobby.

use super::{mix::page_for, party::Lobby, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let describe = |facts: Facts, lobby: Res<Lobby>, mut page: ResMut<Page>| {
        *page = page_for(&lobby.mix, lobby.start_item(&facts), &facts);
    };
    app.add_systems(Describe(Menu::PartyMix), describe);
}
