//! Shakes the gamepad of a player who has bitten or crashed.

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

/// How hard and how long a pad shakes.
struct Rumble {
    intensity: GamepadRumbleIntensity,
    duration: Duration,
}

const BITE: Rumble = Rumble {
    intensity: GamepadRumbleIntensity::weak_motor(0.4),
    duration: Duration::from_millis(60),
};
const CRASH: Rumble = Rumble {
    intensity: GamepadRumbleIntensity::strong_motor(0.9),
    duration: Duration::from_millis(280),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.after(Drawing::Cues));
}

/// Shakes a player's gamepad at each of their bites and crashes, if the settings allow it.
fn rumble(
    mut cues: MessageReader<Cue>,
    pads: Query<Entity, With<Gamepad>>,
    session: Res<Session>,
    last_device: Res<LastDevice>,
    settings: Res<Stored<Settings>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    if !settings.rumble {
        cues.clear();
        return;
    }

    for &cue in cues.read() {
        let (player, rumble) = match cue {
            Cue::Bite { player, .. } => (player, BITE),
            Cue::Crash { player, .. } => (player, CRASH),
            Cue::Turn(_) | Cue::Moment(_) | Cue::Bump(_) | Cue::Triumph => continue,
        };
        let Some(seat) = session.attempt.seats.get(player) else {
            continue;
        };

        // A player who may steer with any device is taken to hold the one that was used last.
        let pad = match *last_device {
            LastDevice::Pad(pad) if matches!(seat, Seat::Anyone) => Some(pad),
            _ => seat.pad(&pads_in_order(pads)),
        };
        if let Some(gamepad) = pad {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                duration: rumble.duration,
                intensity: rumble.intensity,
            });
        }
    }
}
