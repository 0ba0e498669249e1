//! Reads the buttons and the left stick of every pad, whenever it was plugged in.

use std::time::Duration;

use bevy::{
    ecs::entity::EntityHashMap, input::gamepad::GamepadButtonStateChangedEvent, prelude::*,
};
use coil_rules::grid::Direction;

use super::{
    Action, Bindings, Control, Input, InputQueue, LastDevice, Queued, Reading, presence::Presence,
};

/// A stick presses beyond one radius and lets go inside a smaller one, so that drift makes no press.
const PRESS_RADIUS: f32 = 0.55;
const RELEASE_RADIUS: f32 = 0.35;
/// A held stick changes direction only when the new one leads by this much, so that a wobble on a
/// diagonal makes one press.
const LEAD: f32 = 1.6;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_pads.in_set(Reading::Devices));
}

fn read_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    mut sticks: Local<EntityHashMap<Direction>>,
    mut held: Local<Option<(Input, Duration)>>,
    bindings: Res<Bindings>,
    (time, presence): (Res<Time<Real>>, Res<Presence>),
    mut device: ResMut<LastDevice>,
    mut queue: ResMut<InputQueue>,
) {
    // Unlike keys, a pad reaches every window, and so also while another game is using it.
    let is_away = *presence == Presence::Away;
    held.take_if(|_| is_away);
    let mut press = |input: Input| {
        if is_away {
            return;
        }
        if let Some(pad) = input.control.pad() {
            device.set_if_neq(LastDevice::Pad(pad));
        }
        *held = input
            .direction()
            .map(|_| (input, time.elapsed() + FIRST_REPEAT));
        queue.0.push(Queued::Input(input));
    };
    for button in buttons.read().filter(|button| button.state.is_pressed()) {
        let control = Control::PadButton(button.entity, button.button);
        press(Input::new(control, bindings.action(control)));
    }
    for (pad, state) in &pads {
        let before = sticks.remove(&pad);
        if let Some(now) = lean(state.left_stick(), before) {
            sticks.insert(pad, now);
            if before != Some(now) {
                press(Input::new(Control::Stick(pad), Action::from(now)));
            }
        }
    }

    held.take_if(|(input, _)| match input.control {
        Control::PadButton(pad, button) => {
            !pads.get(pad).is_ok_and(|(_, state)| state.pressed(button))
        }
        Control::Stick(pad) => !pads.contains(pad) || !sticks.contains_key(&pad),
        _ => true,
    });
    if let Some((input, due)) = &mut *held
        && time.elapsed() >= *due
    {
        *due = time.elapsed() + NEXT_REPEAT;
        queue.0.push(Queued::Input(Input {
            repeat: true,
            ..*input
        }));
    }
}

fn lean(stick: Vec2, before: Option<Direction>) -> Option<Direction> {
    let along = |direction: Direction| {
        direction
            .offset()
            .as_vec2()
            .dot(Vec2::new(stick.x, -stick.y))
    };
    let strongest = Direction::ALL
        .into_iter()
        .max_by(|&a, &b| along(a).total_cmp(&along(b)));
    match before {
        _ if stick.length() < RELEASE_RADIUS => None,
        _ if stick.length() < PRESS_RADIUS => before,
        Some(held) => strongest
            .filter(|&new| along(new) > LEAD * along(held))
            .or(before),
        None => strongest,
    }
}
