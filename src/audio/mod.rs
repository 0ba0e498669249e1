//! Sound, music and rumble. Every sound is a few notes, synthesised as it plays.

mod music;
mod rumble;
mod synth;
mod tunes;

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};
use coil_rules::{
    game::{Moment, Run},
    pilot::Pilots,
};

use self::synth::Tune;
use crate::{
    screen::{Menu, Screen, Showing},
    session::{Clock, PhaseTimer, PlayKind, Session},
    storage::{Settings, Stored},
    ui::{MenuSound, ShownLevel},
    view::{Cue, Drawing, sound_of},
};

/// Bites this close together make a streak, which rises in pitch.
const STREAK_TICKS: u32 = 24;
/// Above this speed the viewer's sounds would be one long buzz.
const FASTEST_AUDIBLE_RATE: f64 = 4.0;
/// In one frame, and each only once. Online, many ticks may become certain together, and their sounds
/// would add up past full scale.
const MOST_SOUNDS_AT_ONCE: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.add_audio_source::<Tune>()
        .add_observer(play)
        .add_observer(|sound: On<MenuSound>, mut commands: Commands| {
            commands.trigger(Play(tunes::menu(*sound)))
        })
        .add_systems(
            Update,
            (
                sound_cues.after(Drawing::Cues),
                sound_countdown,
                clear_finished,
                choose_music,
                mix_music,
            ),
        )
        .add_plugins(rumble::plugin);
}

#[derive(Event)]
struct Play(Tune);

/// With no sound device a sound never finishes, so each is removed by the clock.
#[derive(Component)]
struct EndsAt(Duration);

#[derive(Component)]
struct Music {
    /// Of the journey.
    world: Option<usize>,
}

fn volume(settings: &Settings, percent: u32) -> Volume {
    // Squared, because the ear hears that as even steps.
    Volume::Linear(if settings.muted {
        0.0
    } else {
        (percent.min(100) as f32 / 100.0).powi(2)
    })
}

fn play(
    tune: On<Play>,
    settings: Res<Stored<Settings>>,
    time: Res<Time<Real>>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let volume = volume(&settings, settings.sound_percent);
    if volume != Volume::SILENT {
        let ends = EndsAt(time.elapsed() + tune.0.length() + Duration::from_millis(300));
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer(tunes.add(tune.0.clone())),
            PlaybackSettings::ONCE.with_volume(volume),
            ends,
        ));
    }
}

fn sound_cues(
    mut cues: MessageReader<Cue>,
    (session, run, clock): (Res<Session>, Res<Run>, Res<Clock>),
    pilots: Res<Pilots>,
    (mut streak, mut last_bite): (Local<usize>, Local<u32>),
    mut commands: Commands,
) {
    let audible = session.kind.screen() != Screen::Menus && clock.rate <= FASTEST_AUDIBLE_RATE;
    let mut heard = Vec::new();
    for cue in cues.read().filter(|_| audible) {
        let (name, tune) = match cue {
            Cue::Turn(press) if !session.is_played() || pilots.steers(press.player) => continue,
            Cue::Turn(press) if !session.is_local(press.player) => continue,
            Cue::Turn(press) => ("turn", tunes::turn(press.direction)),
            // Its twist has a sound for it.
            Cue::Bite { points: ..0, .. } => continue,
            Cue::Moment(Moment(name, _)) => (*name, tunes::chirps(sound_of(name))),
            Cue::Bite { .. } => {
                let goes_on =
                    run.top_score() > 1 && run.tick().wrapping_sub(*last_bite) <= STREAK_TICKS;
                (*streak, *last_bite) = (if goes_on { *streak + 1 } else { 0 }, run.tick());
                ("bite", tunes::bite(*streak))
            }
            Cue::Crash { .. } => ("crash", tunes::crash()),
            Cue::Bump(_) => ("bump", tunes::bump()),
            Cue::Triumph => ("triumph", tunes::triumph()),
        };
        if !heard.contains(&name) && heard.len() < MOST_SOUNDS_AT_ONCE {
            heard.push(name);
            commands.trigger(Play(tune));
        }
    }
}

fn sound_countdown(
    showing: Showing,
    timer: Res<PhaseTimer>,
    mut heard: Local<Option<u32>>,
    mut commands: Commands,
) {
    let beat = timer.beat(&showing);
    if std::mem::replace(&mut *heard, beat) != beat
        && let Some(beat) = beat
    {
        commands.trigger(Play(tunes::beat(beat)));
    }
}

fn clear_finished(sounds: Query<(Entity, &EndsAt)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (entity, _) in sounds.iter().filter(|(_, ends)| ends.0 <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

fn choose_music(
    playing: Query<(Entity, &Music)>,
    (showing, session, shown): (Showing, Res<Session>, Res<ShownLevel>),
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let old = playing.single().ok();
    let world = match showing.screen() {
        Screen::Menus => (showing.menu() == Some(Menu::Journey)).then(|| shown.0.world()),
        Screen::Run => match session.kind {
            PlayKind::Journey(level) => Some(level.world()),
            _ => None,
        },
        Screen::Viewer => old.and_then(|(_, music)| music.world),
    };
    if old.is_none_or(|(_, music)| music.world != world) {
        old.inspect(|&(entity, _)| commands.entity(entity).despawn());
        let player = AudioPlayer(tunes.add(music::music(world)));
        commands.spawn((
            Name::new("Music"),
            Music { world },
            player,
            PlaybackSettings::ONCE.paused(),
        ));
    }
}

fn mix_music(
    mut music: Single<&mut AudioSink, With<Music>>,
    window: Single<&Window>,
    showing: Showing,
    (settings, global): (Res<Stored<Settings>>, Res<GlobalVolume>),
) {
    let volume = volume(&settings, settings.music_percent) * global.volume;
    if music.volume() != volume {
        music.set_volume(volume);
    }
    if volume == Volume::SILENT || !window.focused || showing.menu() == Some(Menu::Pause) {
        music.pause()
    } else {
        music.play()
    }
}
