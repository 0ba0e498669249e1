//! The menus of online play: the way into a room, its lobby, and the result of a round.

mod entrance;
mod hosting;
mod invite;
mod lobby;
mod own_players;
mod readiness;
mod round;

pub(super) use self::round::result;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entrance::plugin,
        lobby::plugin,
        hosting::plugin,
        own_players::plugin,
        invite::plugin,
        readiness::plugin,
    ));
}
