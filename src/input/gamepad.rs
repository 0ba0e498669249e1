//! Reads the buttons and the left stick of every pad, whenever it was plugged in.

use std::time::Duration;

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    input::gamepad::GamepadButtonStateChangedEvent,
    prelude::*,
};
use coil_rules::grid::Direction;

use super::{Bindings, Control, Input, InputQueue, LastDevice, Reading, presence::Presence};

/// A stick presses when it is pushed beyond this radius.
const PRESS_RADIUS: f32 = 0.55;
/// It lets go only inside this smaller one, so that a trembling thumb does not press again and
/// again.
const RELEASE_RADIUS: f32 = 0.35;
/// A held stick changes direction only when it leans this many times more the new way than the old,
/// so that a wobble on a diagonal makes one press.
const LEAD: f32 = 1.6;
/// A held direction repeats after this long, as a key does, so that it can run through a menu.
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StickDirections>();
    app.init_resource::<Repeating>();
    let systems = (read_buttons, read_sticks, repeat_held_direction).chain();
    app.add_systems(PreUpdate, systems.in_set(Reading::Devices));
}

/// The direction in which each pad's stick is held. A pad whose stick is at rest has no entry.
#[derive(Resource, Default)]
pub(super) struct StickDirections(pub EntityHashMap<Direction>);

/// The latest press of any pad, if that was a direction and is still held.
#[derive(Resource, Default)]
struct Repeating(Option<HeldInput>);

struct HeldInput {
    input: Input,
    next_repeat: Duration,
}

/// All that a new press of a button or a stick changes.
#[derive(SystemParam)]
struct PadPresses<'w> {
    presence: Res<'w, Presence>,
    time: Res<'w, Time<Real>>,
    last_device: ResMut<'w, LastDevice>,
    repeating: ResMut<'w, Repeating>,
    queue: ResMut<'w, InputQueue>,
}

impl PadPresses<'_> {
    fn press(&mut self, pad: Entity, input: Input) {
        // Unlike keys, a pad reaches every window, even while the player is using it in another
        // game.
        if *self.presence == Presence::Away {
            return;
        }
        self.last_device.set_if_neq(LastDevice::Pad(pad));
        self.queue.push_input(input);

        self.repeating.0 = None;
        if input.direction().is_some() {
            let next_repeat = self.time.elapsed() + FIRST_REPEAT;
            self.repeating.0 = Some(HeldInput { input, next_repeat });
        }
    }
}

fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    bindings: Res<Bindings>,
    mut presses: PadPresses,
) {
    for change in changes.read() {
        if change.state.is_pressed() {
            let control = Control::PadButton(change.entity, change.button);
            presses.press(change.entity, Input::new(control, bindings.action(control)));
        }
    }
}

/// Makes a press whenever a stick comes to lean in a new direction.
fn read_sticks(
    pads: Query<(Entity, &Gamepad)>,
    mut sticks: ResMut<StickDirections>,
    mut presses: PadPresses,
) {
    for (pad, state) in &pads {
        let before = sticks.0.remove(&pad);
        let Some(now) = stick_direction(state.left_stick(), before) else {
            continue;
        };
        sticks.0.insert(pad, now);
        if before != Some(now) {
            presses.press(pad, Input::new(Control::Stick(pad), Some(now.into())));
        }
    }
}

/// Queues the held direction again each time that a repeat is due, until it is let go.
fn repeat_held_direction(
    pads: Query<&Gamepad>,
    sticks: Res<StickDirections>,
    presence: Res<Presence>,
    time: Res<Time<Real>>,
    mut repeating: ResMut<Repeating>,
    mut queue: ResMut<InputQueue>,
) {
    let Some(held) = &mut repeating.0 else {
        return;
    };
    let is_still_held = match held.input.control {
        Control::PadButton(pad, button) => pads.get(pad).is_ok_and(|state| state.pressed(button)),
        Control::Stick(pad) => pads.contains(pad) && sticks.0.contains_key(&pad),
        _ => false,
    };
    if !is_still_held || *presence == Presence::Away {
        repeating.0 = None;
        return;
    }

    if time.elapsed() >= held.next_repeat {
        held.next_repeat = time.elapsed() + NEXT_REPEAT;
        queue.push_input(Input {
            repeat: true,
            ..held.input
        });
    }
}

/// The direction that a stick counts as, given the one that it counted as in the frame before.
fn stick_direction(stick: Vec2, before: Option<Direction>) -> Option<Direction> {
    if stick.length() < RELEASE_RADIUS {
        return None;
    }
    if stick.length() < PRESS_RADIUS {
        return before;
    }
    let strongest = Direction::ALL
        .into_iter()
        .max_by(|&first, &second| lean(stick, first).total_cmp(&lean(stick, second)))?;
    let Some(held) = before else {
        return Some(strongest);
    };
    if lean(stick, strongest) > LEAD * lean(stick, held) {
        Some(strongest)
    } else {
        Some(held)
    }
}

/// How far a stick leans in a direction. A stick's y grows upwards, and the board's downwards.
fn lean(stick: Vec2, direction: Direction) -> f32 {
    let on_board = Vec2::new(stick.x, -stick.y);
    direction.offset().as_vec2().dot(on_board)
}
