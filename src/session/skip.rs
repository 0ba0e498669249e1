//! Hurries to the end of a round in which only bots are left.

use bevy::prelude::*;
use coil_rules::{game::Head, mode::Mode};

use super::{Clock, Session};
use crate::{
    input::{Action, UnclaimedInput},
    screen::Phase,
};

/// The clock's rate while skipping. The round is still played, so it ends as it would by waiting.
const SKIPPING_RATE: f64 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnlyBotsLeft>()
        .add_observer(skip)
        .add_systems(
            RunFixedMainLoop,
            check_who_is_left
                .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
                .run_if(in_state(Phase::Playing)),
        )
        .add_systems(OnExit(Phase::Playing), stop_skipping);
}

/// Whether bots steer all the snakes that are still in the round.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OnlyBotsLeft(pub bool);

/// Keeps [`OnlyBotsLeft`] up to date. A snake that will respawn is still in the round.
fn check_who_is_left(
    heads: Query<&Head>,
    session: Res<Session>,
    mode: Res<Mode>,
    mut only_bots: ResMut<OnlyBotsLeft>,
) {
    let mut is_bot_left = false;
    let mut is_person_left = false;
    for head in &heads {
        let is_out = !head.is_alive() && mode.respawns_for().is_none();
        if is_out || head.is_wild() {
            continue;
        }
        if session.is_bot(head.player()) {
            is_bot_left = true;
        } else {
            is_person_left = true;
        }
    }
    only_bots.set_if_neq(OnlyBotsLeft(is_bot_left && !is_person_left));
}

/// Speeds the clock up when the player presses Confirm.
fn skip(input: On<UnclaimedInput>, only_bots: Res<OnlyBotsLeft>, mut clock: ResMut<Clock>) {
    let is_confirm = input.action == Some(Action::Confirm) && !input.repeat;
    if only_bots.0 && is_confirm {
        clock.rate = SKIPPING_RATE;
    }
}

/// Puts the clock back to its normal rate when play stops.
fn stop_skipping(mut only_bots: ResMut<OnlyBotsLeft>, mut clock: ResMut<Clock>) {
    only_bots.set_if_neq(OnlyBotsLeft(false));
    clock.rate = 1.0;
}
