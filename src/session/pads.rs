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

fn pause_when_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    session: Res<Session>,
    mut device: ResMut<LastDevice>,
    mut commands: Commands,
) {
    for lost in connections.read().filter(|change| change.disconnected()) {
        let seats = &session.attempt.seats;
        let seat = seats.iter().position(|seat| {
            *seat
                == Seat::Pad {
                    pad: Some(lost.gamepad),
                }
        });
        let was_in_hand = *device == LastDevice::Pad(lost.gamepad);
        if was_in_hand {
            *device = LastDevice::Keyboard;
        }
        let news = match seat {
            Some(player) => phrase!("pad-lost.of-player", number = player + 1),
            None if seats.iter().any(|seat| matches!(seat, Seat::Shared(_))) => {
                "pad-lost.shared".into()
            }
            None if was_in_hand && seats.contains(&Seat::Anyone) => "pad-lost".into(),
            None => continue,
        };
        commands.notify(news);
        commands.trigger(Pause);
    }
}
