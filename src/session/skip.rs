//! Hurries to the end of a round in which only bots are left.

use bevy::prelude::*;
use coil_rules::{game::Head, mode::Mode};

use super::{Clock, Session};
use crate::{
    input::{Action, UnclaimedInput},
    screen::Phase,
};

/// The round is still played, so its result is the one that waiting would give.
const SKIPPING_RATE: f64 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnlyBotsLeft>()
        .add_observer(skip)
        .add_systems(
            RunFixedMainLoop,
            count_the_living
                .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
                .run_if(in_state(Phase::Playing)),
        )
        .add_systems(OnExit(Phase::Playing), slow_down);
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct OnlyBotsLeft(pub bool);

fn count_the_living(
    heads: Query<&Head>,
    (session, mode): (Res<Session>, Res<Mode>),
    mut only_bots: ResMut<OnlyBotsLeft>,
) {
    let mut living = heads
        .iter()
        .filter(|head| head.is_alive() || mode.respawns_for().is_some())
        .peekable();
    let is_so = living.peek().is_some() && living.all(|head| session.is_bot(head.player()));
    only_bots.set_if_neq(OnlyBotsLeft(is_so));
}

fn skip(input: On<UnclaimedInput>, only_bots: Res<OnlyBotsLeft>, mut clock: ResMut<Clock>) {
    if only_bots.0 && input.action == Some(Action::Confirm) && !input.repeat {
        clock.rate = SKIPPING_RATE;
    }
}

fn slow_down(mut only_bots: ResMut<OnlyBotsLeft>, mut clock: ResMut<Clock>) {
    only_bots.set_if_neq(OnlyBotsLeft(false));
    clock.rate = 1.0;
}
