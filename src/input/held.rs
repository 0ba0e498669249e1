//! Tells whether the control that made an [`Input`] is still held down.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Input, gamepad::StickDirections, presence::Presence};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerHolds>();
}

/// The latest swipe or on-screen button of each finger that is still down, with the finger's id.
#[derive(Resource, Default)]
pub(super) struct PointerHolds(Vec<(u64, Input)>);

impl PointerHolds {
    pub fn hold(&mut self, finger: u64, input: Input) {
        self.let_go(finger);
        self.0.push((finger, input));
    }

    pub fn let_go(&mut self, finger: u64) {
        self.0.retain(|&(other, _)| other != finger);
    }

    pub fn let_go_of_all(&mut self) {
        self.0.clear();
    }
}

/// The present state of every device.
#[derive(SystemParam)]
pub(crate) struct HeldControls<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    pads: Query<'w, 's, &'static Gamepad>,
    sticks: Res<'w, StickDirections>,
    pointers: Res<'w, PointerHolds>,
    presence: Res<'w, Presence>,
}

impl HeldControls<'_, '_> {
    pub fn is_held(&self, input: Input) -> bool {
        if *self.presence == Presence::Away {
            return false;
        }
        match input.control {
            Control::Key(key) => self.keys.pressed(key),
            Control::PadButton(pad, button) => {
                self.pads.get(pad).is_ok_and(|state| state.pressed(button))
            }
            Control::Stick(pad) => {
                self.pads.contains(pad) && self.sticks.0.get(&pad).copied() == input.direction()
            }
            Control::ScreenButton | Control::Swipe => {
                let mut holds = self.pointers.0.iter();
                holds.any(|(_, held)| held.control == input.control && held.action == input.action)
            }
            Control::Tap => false,
        }
    }
}
