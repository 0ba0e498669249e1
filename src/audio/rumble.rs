//! Shakes the pad of the player who bit or crashed.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{
    input::LastDevice,
    session::{Seat, Session},
    storage::{Settings, Stored},
    view::{Cue, Drawing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.after(Drawing::Cues));
}

fn rumble(
    mut cues: MessageReader<Cue>,
    session: Res<Session>,
    device: Res<LastDevice>,
    settings: Res<Stored<Settings>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for cue in cues.read().filter(|_| settings.rumble) {
        let (player, millis, intensity) = match *cue {
            Cue::Bite { player, .. } => (player, 60, GamepadRumbleIntensity::weak_motor(0.4)),
            Cue::Crash { player, .. } => (player, 280, GamepadRumbleIntensity::strong_motor(0.9)),
            Cue::Triumph => continue,
        };
        if let (Some(Seat::Pad { pad: Some(gamepad) }), _)
        | (Some(Seat::Anyone), LastDevice::Pad(gamepad)) =
            (session.attempt.seats.get(player), &*device)
        {
            requests.write(GamepadRumbleRequest::Add {
                gamepad: *gamepad,
                duration: Duration::from_millis(millis),
                intensity,
            });
        }
    }
}
