//! Crashy Bird's buttons: A goes up, B goes down, and both together start.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{Press, bird::is_bird_game},
    grid::Direction,
    pilot::Pilots,
};

use crate::{
    input::{Action, Bindings, Control, Input},
    screen::{Phase, Steering},
};

/// Two presses this close are together even if the first was let go, as with one mouse.
const TOGETHER: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        answer_buttons
            .run_if(in_state(Steering))
            .run_if(is_bird_game),
    );
}

fn button(input: Input, bindings: &Bindings) -> Option<Direction> {
    match input.control {
        Control::Key(key) if bindings.layout.character(key) == Some('a') => Some(Direction::Up),
        Control::Key(key) if bindings.layout.character(key) == Some('b') => Some(Direction::Down),
        Control::PadButton(_, GamepadButton::South) => Some(Direction::Up),
        Control::PadButton(_, GamepadButton::East) => Some(Direction::Down),
        _ => input
            .direction()
            .filter(|way| matches!(way, Direction::Up | Direction::Down)),
    }
}

fn answer_buttons(
    mut input: On<Input>,
    (keys, pads, touches): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>, Res<Touches>),
    (bindings, pilots, time): (Res<Bindings>, Res<Pilots>, Res<Time<Real>>),
    (phase, mut next_phase): (Res<State<Phase>>, ResMut<NextState<Phase>>),
    // A press at ready, which the other button may yet join.
    mut waiting: Local<Option<(Direction, Control, Duration)>>,
    mut commands: Commands,
) {
    if input.repeat {
        return;
    }
    let (now, button) = (time.elapsed(), button(*input, &bindings));
    let first = waiting
        .take()
        .filter(|&(other, ..)| button == Some(other.opposite()));
    let just_after = first.is_some_and(|(.., at)| now - at <= TOGETHER);
    let is_held = |control| match control {
        Control::Key(key) => keys.pressed(key),
        Control::PadButton(pad, button) => pads.get(pad).is_ok_and(|pad| pad.pressed(button)),
        Control::ScreenButton => touches.iter().count() > 1,
        _ => false,
    };
    if *phase == Phase::Ready {
        let together = just_after || first.is_some_and(|(_, control, _)| is_held(control));
        // Kept also when it starts the run as Confirm, so that its partner, a moment later, moves nothing.
        *waiting = button
            .filter(|_| !together)
            .map(|button| (button, input.control, now));
        if together || input.action == Some(Action::Confirm) || input.control == Control::Tap {
            next_phase.set(Phase::Playing);
            input.claim();
        }
    } else if let Some(direction) = button.filter(|_| !just_after && !pilots.steers(0)) {
        commands.trigger(Press {
            player: 0,
            direction,
        });
    }
    if button.is_some() {
        input.claim();
    }
}
