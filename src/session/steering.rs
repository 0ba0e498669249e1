//! Turns a player's input into a press of their snake.

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Press},
    grid::Direction,
    mode::Mode,
    pilot::Pilots,
};

use super::{Seat, Session, events::SharedPress, pads_in_order, turns::TakeTurn};
use crate::{
    input::{Control, Input},
    screen::{Phase, Steering},
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_for_player.run_if(in_state(Steering)));
}

fn press_for_player(
    mut input: On<Input>,
    (heads, pads): (Query<&Head>, Query<Entity, With<Gamepad>>),
    (session, settings, pilots): (Res<Session>, Res<Stored<Settings>>, Res<Pilots>),
    mode: Res<Mode>,
    (phase, mut next_phase): (Res<State<Phase>>, ResMut<NextState<Phase>>),
    mut commands: Commands,
) {
    let pads = pads_in_order(pads);
    let seats = || {
        session
            .attempt
            .seats
            .iter()
            .enumerate()
            .filter(|_| !input.repeat)
    };
    // A seat for any device gets those that no other seat has.
    let group = |any| seats().filter(move |(_, seat)| (**seat == Seat::Anyone) == any);
    let Some((head, direction)) = group(false).chain(group(true)).find_map(|(player, seat)| {
        heads
            .iter()
            .find(|head| head.snake() == player)
            .zip(seat.direction(*input, &pads))
    }) else {
        return;
    };
    // A swipe shows the way it means, so it is never a relative turn.
    let direction = match (
        settings.two_buttons && input.control != Control::Swipe,
        direction,
    ) {
        (false, _) => Some(direction),
        (true, Direction::Left) => Some(head.intent().turned(-1)),
        (true, Direction::Right) => Some(head.intent().turned(1)),
        (true, Direction::Up) if mode.play.turns => Some(head.intent()),
        (true, _) => None,
    };
    if let Some(direction) = direction.filter(|_| !pilots.steers(head.player())) {
        let press = Press {
            player: head.player(),
            direction,
        };
        match mode.play.turns {
            _ if session.kind.is_shared() => commands.trigger(SharedPress(press)),
            true => commands.trigger(TakeTurn(press)),
            false => commands.trigger(press),
        }
    }
    if *phase == Phase::Ready {
        next_phase.set(Phase::Playing);
    }
    input.claim();
}
