//! Plays sound, music and rumble.
//!
//! There are no sound files. Every sound is a few notes, which `synth.rs` turns into samples as the
//! sound plays.

mod music;
mod pieces;
mod rumble;
mod sounds;
mod synth;
mod tunes;

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use self::synth::Tune;
use crate::storage::Settings;

pub(crate) fn plugin(app: &mut App) {
    // This lets an `AudioPlayer` play a `Tune` as it would a sound file.
    app.add_audio_source::<Tune>();
    app.add_plugins((sounds::plugin, music::plugin, rumble::plugin));
}

/// The volume that a slider of the settings gives at this percentage.
fn volume(settings: &Settings, percent: u32) -> Volume {
    if settings.muted {
        return Volume::SILENT;
    }
    // The share is squared, because the ear hears that as even steps.
    let share = percent.min(100) as f32 / 100.0;
    Volume::Linear(share.powi(2))
}
