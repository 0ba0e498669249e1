//! Pauses the run when a player's pad is unplugged.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*};
use coil_rules::localization::phrase;

use super::{Seat, Session, events::Pause};
use crate::{
    input::{LastDevice, Reading},
    notice::Notify,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_when_unplugged.after(Reading::Respond));
}

/// Pauses and says why, if a pad that was unplugged may have been steering.
fn pause_when_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    session: Res<Session>,
    mut device: ResMut<LastDevice>,
    mut commands: Commands,
) {
    for connection in connections.read() {
        if !connection.disconnected() {
            continue;
        }
        let pad = connection.gamepad;
        let was_in_use = *device == LastDevice::Pad(pad);
        if was_in_use {
            *device = LastDevice::Keyboard;
        }

        let seats = &session.attempt.seats;
        let its_seat = Seat::Pad { pad: Some(pad) };
        let message = if let Some(player) = seats.iter().position(|seat| *seat == its_seat) {
            phrase!("pad-lost.of-player", number = player + 1)
        } else if seats.iter().any(|seat| matches!(seat, Seat::Shared(_))) {
            "pad-lost.shared".into()
        } else if was_in_use && seats.contains(&Seat::Anyone) {
            "pad-lost".into()
        } else {
            continue;
        };
        commands.notify(message);
        commands.trigger(Pause);
    }
}
