//! Crashy Bird's buttons: A goes up, B goes down, and both together start.

use std::time::Duration;

use bevy::prelude::*;

use super::{Screen, screen};
use crate::{
    game::Press,
    grid::Direction,
    input::{Action, Bindings, Control, Input},
    mode::{Game, Mode},
    pilot::Pilots,
};

/// Two presses this close are together even if the first was let go, as with one mouse.
const TOGETHER: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>();
}

/// A press at ready, which the other button may yet join.
#[derive(Resource, Default)]
struct Waiting(Option<(Direction, Control, Duration)>);

fn button(world: &World, input: Input) -> Option<Direction> {
    let letter = |key| world.resource::<Bindings>().layout.character(key);
    match input.control {
        Control::Key(key) if letter(key) == Some('a') => Some(Direction::Up),
        Control::Key(key) if letter(key) == Some('b') => Some(Direction::Down),
        Control::PadButton(_, GamepadButton::South) => Some(Direction::Up),
        Control::PadButton(_, GamepadButton::East) => Some(Direction::Down),
        _ => input
            .direction()
            .filter(|direction| matches!(direction, Direction::Up | Direction::Down)),
    }
}

/// Whether the input is one of the two buttons here, and so not what it is bound to.
pub(super) fn claims(world: &World, input: Input) -> bool {
    world.resource::<Mode>().game == Game::Bird && button(world, input).is_some()
}

/// Says whether the input starts the run or moves the bird.
pub(super) fn respond(world: &mut World, input: Input) -> bool {
    let (now, button) = (world.resource::<Time<Real>>().elapsed(), button(world, input));
    let first = world
        .resource_mut::<Waiting>()
        .0
        .take()
        .filter(|&(other, ..)| button == Some(other.opposite()));
    let just_after = first.is_some_and(|(.., at)| now - at <= TOGETHER);

    if screen(world) == Screen::Ready {
        let together = just_after || first.is_some_and(|(_, control, _)| is_held(world, control));
        // Kept also when it starts the run as Confirm, so that its partner, a moment later, moves nothing.
        world.resource_mut::<Waiting>().0 =
            button.filter(|_| !together).map(|button| (button, input.control, now));
        return together || input.action == Some(Action::Confirm) || input.control == Control::Tap;
    }
    if let Some(direction) = button
        && !just_after
        && !world.resource::<Pilots>().steers(0)
    {
        world.trigger(Press { player: 0, direction });
        world.flush();
    }
    button.is_some()
}

fn is_held(world: &World, control: Control) -> bool {
    match control {
        Control::Key(key) => world.resource::<ButtonInput<KeyCode>>().pressed(key),
        Control::PadButton(pad, button) => {
            world.get::<Gamepad>(pad).is_some_and(|pad| pad.pressed(button))
        }
        Control::ScreenButton => world.resource::<Touches>().iter().count() > 1,
        _ => false,
    }
}
