//! Turns a player's input into a [`Press`] for their snake.
//!
//! `input` reports each key, button and swipe as an [`Input`] event, and knows nothing of snakes.
//! The rules take only [`Press`] events, and know nothing of devices. This file joins the two.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Head, Press, Run},
    grid::Direction,
    mode::{Mode, Reverse},
    pilot::Pilots,
    replay::AnyPress,
};

use super::{Seat, Session, events::SharedPress, pads_in_order, turns::TakeTurn};
use crate::{
    input::{Control, Input},
    screen::{Phase, Steering},
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    // An observer runs the moment that its event is triggered, so presses keep their order even
    // when several come in one frame.
    app.add_observer(press_for_player.run_if(in_state(Steering)));
}

/// Finds the snake that an input steers, and presses for it. The first press also starts the run.
fn press_for_player(
    mut input: On<Input>,
    snakes: SeatedSnakes,
    settings: Res<Stored<Settings>>,
    pilots: Res<Pilots>,
    mode: Res<Mode>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    if input.repeat {
        return;
    }
    let Some((head, pressed)) = snakes.steered_by(*input) else {
        return;
    };

    // A swipe points the way that it means, so it is never a relative turn.
    let direction = if settings.two_buttons && input.control != Control::Swipe {
        relative_turn(head, pressed, &mode)
    } else {
        Some(pressed)
    };

    let player = head.player();
    if let Some(direction) = direction
        && !pilots.steers(player)
        && !would_bite_neck(direction, head, &mode, &run)
    {
        let press = Press { player, direction };
        if snakes.session.kind.is_shared() {
            // An online round tells the other devices, and chooses the tick for the press.
            commands.trigger(SharedPress(AnyPress::Turn(press)));
        } else if mode.play.turns {
            // A turn-based mode checks first that the press would not kill the snake.
            commands.trigger(TakeTurn(press));
        } else {
            commands.trigger(press);
        }
    }

    if *phase == Phase::Ready {
        next_phase.set(Phase::Playing);
    }
    // A claimed input does not go on to the menus and shortcuts.
    input.claim();
}

/// Whether a press leads straight back, in a mode where that kills. A person never means that, so
/// it is dropped here, as the rules of other modes drop it.
fn would_bite_neck(direction: Direction, head: &Head, mode: &Mode, run: &Run) -> bool {
    // Before its first move a coiled snake has no neck to bite.
    let is_coiled = run.tick() == 0 && mode.coiled_snakes().is_some();
    let last_move = match head.queue.back() {
        Some(&queued) => queued,
        None if is_coiled => return false,
        None => head.facing(),
    };
    mode.snake.reverse == Reverse::Crash && direction == last_move.opposite()
}

/// Reads a press as two-button steering does: left and right turn the snake from its own course.
fn relative_turn(head: &Head, pressed: Direction, mode: &Mode) -> Option<Direction> {
    match pressed {
        Direction::Left => Some(head.intent().turned(-1)),
        Direction::Right => Some(head.intent().turned(1)),
        // A turn-based snake waits for a press even to go straight on.
        Direction::Up if mode.play.turns => Some(head.intent()),
        Direction::Up | Direction::Down => None,
    }
}

/// What it takes to tell whose snake an input steers.
///
/// Deriving `SystemParam` lets a system ask for all of these as one parameter.
#[derive(SystemParam)]
pub(super) struct SeatedSnakes<'w, 's> {
    /// The session, whose seats say which keys or pad each player has.
    session: Res<'w, Session>,
    heads: Query<'w, 's, &'static Head>,
    pads: Query<'w, 's, Entity, With<Gamepad>>,
}

impl SeatedSnakes<'_, '_> {
    /// Returns the head of the snake that this input steers, and the direction that was pressed.
    pub fn steered_by(&self, input: Input) -> Option<(&Head, Direction)> {
        let pads = pads_in_order(self.pads);
        let mut fallback = None;
        for (player, seat) in self.session.attempt.seats.iter().enumerate() {
            let Some(direction) = seat.direction(input, &pads) else {
                continue;
            };
            let Some(head) = self.heads.iter().find(|head| head.snake() == player) else {
                continue;
            };
            if *seat != Seat::Anyone {
                return Some((head, direction));
            }
            // A seat that takes any device gets only the inputs that no other seat takes.
            if fallback.is_none() {
                fallback = Some((head, direction));
            }
        }
        fallback
    }

    /// Returns the player whose control this is, for one that is no direction. A key such as Space
    /// is in nobody's group, so it is a player's only if nobody else uses the keyboard.
    pub fn owner_of(&self, control: Control) -> Option<usize> {
        let pads = pads_in_order(self.pads);
        let seats = &self.session.attempt.seats;
        let mut owners = Vec::new();
        for (player, seat) in seats.iter().enumerate() {
            if *seat != Seat::Anyone && seat.uses_device_of(control, &pads) {
                owners.push(player);
            }
        }
        let anyone = seats.iter().position(|seat| *seat == Seat::Anyone);
        let is_shared_keyboard = matches!(control, Control::Key(_)) && anyone.is_some();
        match owners[..] {
            [only] if !is_shared_keyboard => Some(only),
            _ => anyone,
        }
    }
}
