//! Crashy Bird's buttons: A goes up, B goes down, and both together start.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Press, bird::is_bird_game},
    grid::Direction,
    pilot::Pilots,
};

use crate::{
    input::{Action, Bindings, Control, Input},
    screen::{Phase, Steering},
};

/// Two presses this close count as together even if the first was let go, as it must be with a
/// mouse.
const TOGETHER: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        answer_buttons
            .run_if(in_state(Steering))
            .run_if(is_bird_game),
    );
}

/// Returns the button that an input stands for: `Up` for A, and `Down` for B.
fn button_of(input: Input, bindings: &Bindings) -> Option<Direction> {
    match input.control {
        Control::Key(key) if bindings.layout.character(key) == Some('a') => Some(Direction::Up),
        Control::Key(key) if bindings.layout.character(key) == Some('b') => Some(Direction::Down),
        Control::PadButton(_, GamepadButton::South) => Some(Direction::Up),
        Control::PadButton(_, GamepadButton::East) => Some(Direction::Down),
        _ => input
            .direction()
            .filter(|direction| matches!(direction, Direction::Up | Direction::Down)),
    }
}

/// A press on the ready screen, which the other button may yet join.
#[derive(Clone, Copy)]
struct FirstPress {
    button: Direction,
    control: Control,
    time: Duration,
}

/// The state of the devices, and the time, which tell whether two buttons are pressed together.
#[derive(SystemParam)]
struct Devices<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    pads: Query<'w, 's, &'static Gamepad>,
    touches: Res<'w, Touches>,
    time: Res<'w, Time<Real>>,
}

impl Devices<'_, '_> {
    fn is_held(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.pressed(key),
            Control::PadButton(pad, button) => {
                self.pads.get(pad).is_ok_and(|pad| pad.pressed(button))
            }
            Control::ScreenButton => self.touches.iter().count() > 1,
            _ => false,
        }
    }
}

/// Starts the run when both buttons are pressed together, and after that moves the bird.
fn answer_buttons(
    mut input: On<Input>,
    devices: Devices,
    bindings: Res<Bindings>,
    pilots: Res<Pilots>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut first_press: Local<Option<FirstPress>>,
    mut commands: Commands,
) {
    if input.repeat {
        return;
    }
    let now = devices.time.elapsed();
    let button = button_of(*input, &bindings);

    let mut follows_other = false;
    let mut is_other_held = false;
    if let Some(first) = first_press.take()
        && button == Some(first.button.opposite())
    {
        follows_other = now - first.time <= TOGETHER;
        is_other_held = devices.is_held(first.control);
    }

    if *phase == Phase::Ready {
        let are_together = follows_other || is_other_held;
        // A press is remembered even if it starts the run as Confirm, so that the other button, a
        // moment later, does not move the bird.
        if !are_together && let Some(button) = button {
            *first_press = Some(FirstPress {
                button,
                control: input.control,
                time: now,
            });
        }
        let confirms = input.action == Some(Action::Confirm) || input.control == Control::Tap;
        if are_together || confirms {
            next_phase.set(Phase::Playing);
            input.claim();
        }
    } else if let Some(direction) = button
        && !follows_other
        && !pilots.steers(0)
    {
        commands.trigger(Press {
            player: 0,
            direction,
        });
    }

    if button.is_some() {
        input.claim();
    }
}
