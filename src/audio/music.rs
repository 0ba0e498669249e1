//! Keeps the right piece of music playing, at the volume that the settings give it.

use bevy::{audio::Volume, prelude::*};

use super::{pieces, synth::Tune, volume};
use crate::{
    screen::{Menu, Screen, Showing},
    session::{PlayKind, Session},
    storage::{Settings, Stored},
    ui::ShownLevel,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_piece, adjust_playback));
}

/// The entity that plays the music.
#[derive(Component)]
struct Music {
    /// The world of the journey whose piece it plays. With `None` it plays the main piece.
    world: Option<usize>,
}

/// Replaces the music when the player comes to a world of the journey, or leaves one.
fn choose_piece(
    playing: Query<(Entity, &Music)>,
    showing: Showing,
    session: Res<Session>,
    shown_level: Res<ShownLevel>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let playing = playing.single().ok();
    let world = match showing.screen() {
        Screen::Menus if showing.menu() == Some(Menu::Journey) => Some(shown_level.0.world()),
        Screen::Menus => None,
        Screen::Run => match session.kind {
            PlayKind::Journey(level) => Some(level.world()),
            _ => None,
        },
        // The viewer keeps whatever was playing when it opened.
        Screen::Viewer => playing.and_then(|(_, music)| music.world),
    };

    if let Some((entity, music)) = playing {
        if music.world == world {
            return;
        }
        commands.entity(entity).despawn();
    }

    // The tune repeats by itself. It starts paused, until `adjust_playback` has set its volume.
    commands.spawn((
        Name::new("Music"),
        Music { world },
        AudioPlayer(tunes.add(pieces::tune_of(world))),
        PlaybackSettings::ONCE.paused(),
    ));
}

/// Sets the music's volume. It pauses the music while that is silent, while the game is paused and
/// while the window has no focus.
///
/// Bevy adds an `AudioSink` to an entity once its sound has begun. Until then this does not run.
fn adjust_playback(
    mut sink: Single<&mut AudioSink, With<Music>>,
    window: Single<&Window>,
    showing: Showing,
    settings: Res<Stored<Settings>>,
    global: Res<GlobalVolume>,
) {
    let volume = volume(&settings, settings.music_percent) * global.volume;
    if sink.volume() != volume {
        sink.set_volume(volume);
    }

    let is_away = !window.focused || showing.menu() == Some(Menu::Pause);
    if is_away || volume == Volume::SILENT {
        sink.pause();
    } else {
        sink.play();
    }
}
