//! The menus of online play.

mod entrance;
mod hosting;
mod invite;
mod lobby;
mod own_players;
mod round;

use super::prelude::*;
use crate::{online::Visit, ui::Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entrance::plugin,
        lobby::plugin,
        hosting::plugin,
        own_players::plugin,
        invite::plugin,
        round::plugin,
    ))
    .add_systems(
        Update,
        outdate_menu.before(Ui::Think).run_if(resource_exists_and_changed::<Visit>),
    );
}
