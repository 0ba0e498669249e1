//! Shakes the pad of the player who bit or crashed.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{
    input::LastDevice,
    session::{Seat, Session, pads_in_order},
    storage::{Settings, Stored},
    view::{Cue, Drawing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.after(Drawing::Cues));
}

fn rumble(
    mut cues: MessageReader<Cue>,
    pads: Query<Entity, With<Gamepad>>,
    session: Res<Session>,
    device: Res<LastDevice>,
    settings: Res<Stored<Settings>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for cue in cues.read().filter(|_| settings.rumble) {
        let (player, millis, intensity) = match *cue {
            Cue::Bite { player, .. } => (player, 60, GamepadRumbleIntensity::weak_motor(0.4)),
            Cue::Crash { player, .. } => (player, 280, GamepadRumbleIntensity::strong_motor(0.9)),
            Cue::Turn(_) | Cue::Moment(_) | Cue::Bump(_) | Cue::Triumph => continue,
        };
        let pad = match (session.attempt.seats.get(player), *device) {
            (Some(Seat::Anyone), LastDevice::Pad(in_hand)) => Some(in_hand),
            (seat, _) => seat.and_then(|seat| seat.pad(&pads_in_order(pads))),
        };
        if let Some(gamepad) = pad {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                duration: Duration::from_millis(millis),
                intensity,
            });
        }
    }
}
