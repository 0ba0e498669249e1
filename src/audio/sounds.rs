//! Plays a sound for each cue of the run, each beat of the countdown and each move in a menu.

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};
use coil_rules::{
    game::{Moment, Run},
    mode::Mode,
    pilot::Pilots,
};

use super::{synth::Tune, tunes, volume};
use crate::{
    screen::{Screen, Showing},
    session::{Clock, PhaseTimer, Session},
    storage::{Settings, Stored},
    ui::MenuSound,
    view::{Cue, Drawing, sound_of},
};

/// Bites that are at most this many ticks apart make a streak, which rises in pitch.
const STREAK_TICKS: u32 = 24;
/// Above this speed the viewer's sounds would be one long buzz.
const FASTEST_AUDIBLE_RATE: f64 = 4.0;
/// A frame's cues start at most this many sounds, and none twice. Online, many ticks may become
/// certain together, and their sounds would add up past full scale.
const MOST_SOUNDS_AT_ONCE: usize = 3;
/// How long a sound's entity is kept beyond the sound's length, since playback may start late.
const GRACE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_sound)
        .add_observer(sound_menu)
        .add_systems(
            Update,
            (
                sound_cues.after(Drawing::Cues),
                sound_countdown,
                despawn_finished,
            ),
        );
}

/// An event that plays a tune once, at the volume that the settings give to sounds.
#[derive(Event)]
struct PlaySound(Tune);

/// The real time at which a sound's entity is despawned. `PlaybackSettings::DESPAWN` would not do,
/// because with no sound device a sound never finishes.
#[derive(Component)]
struct EndsAt(Duration);

/// The bites that have followed each other quickly.
#[derive(Default)]
struct Streak {
    /// How many have followed the first.
    length: usize,
    last_bite_tick: u32,
}

impl Streak {
    fn add_bite(&mut self, run: &Run) {
        let is_first_of_run = run.top_score() <= 1;
        let is_quick = run.tick().wrapping_sub(self.last_bite_tick) <= STREAK_TICKS;
        if is_quick && !is_first_of_run {
            self.length += 1;
        } else {
            self.length = 0;
        }
        self.last_bite_tick = run.tick();
    }
}

/// Spawns an entity that plays the sound. In Bevy, every sound that plays is an entity.
fn play_sound(
    sound: On<PlaySound>,
    settings: Res<Stored<Settings>>,
    time: Res<Time<Real>>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let volume = volume(&settings, settings.sound_percent);
    if volume == Volume::SILENT {
        return;
    }

    let tune = &sound.0;
    commands.spawn((
        Name::new("Sound"),
        AudioPlayer(tunes.add(tune.clone())),
        PlaybackSettings::ONCE.with_volume(volume),
        EndsAt(time.elapsed() + tune.length() + GRACE),
    ));
}

fn sound_menu(sound: On<MenuSound>, mut commands: Commands) {
    commands.trigger(PlaySound(tunes::menu(*sound)));
}

/// Plays the sounds of this frame's cues.
fn sound_cues(
    mut cues: MessageReader<Cue>,
    session: Res<Session>,
    run: Res<Run>,
    mode: Res<Mode>,
    clock: Res<Clock>,
    pilots: Res<Pilots>,
    mut streak: Local<Streak>,
    mut commands: Commands,
) {
    let is_behind_menus = session.kind.screen() == Screen::Menus;
    if is_behind_menus || clock.rate > FASTEST_AUDIBLE_RATE {
        cues.clear();
        return;
    }

    let mut started = Vec::new();
    for &cue in cues.read() {
        if cue.is_of_wild_snake(&mode) {
            continue;
        }
        let (name, tune) = match cue {
            Cue::Turn(press) if is_steered_here(press.player, &session, &pilots) => {
                ("turn", tunes::turn(press.direction))
            }
            Cue::Turn(_) => continue,
            // A bite that costs points is a twist's, which announces a moment for its sound.
            Cue::Bite { points, .. } if points < 0 => continue,
            Cue::Bite { .. } => {
                streak.add_bite(&run);
                ("bite", tunes::bite(streak.length))
            }
            Cue::Moment(Moment(name, _)) => (name, tunes::moment(sound_of(name))),
            Cue::Crash { .. } => ("crash", tunes::crash()),
            Cue::Bump(_) => ("bump", tunes::bump()),
            Cue::Triumph => ("triumph", tunes::triumph()),
        };
        if !started.contains(&name) && started.len() < MOST_SOUNDS_AT_ONCE {
            started.push(name);
            commands.trigger(PlaySound(tune));
        }
    }
}

/// Whether a person at this window steers the player. Only their turns are heard.
fn is_steered_here(player: usize, session: &Session, pilots: &Pilots) -> bool {
    session.is_played() && !pilots.steers(player) && session.is_local(player)
}

/// Sounds each number of the countdown as it appears.
fn sound_countdown(
    showing: Showing,
    timer: Res<PhaseTimer>,
    mut last_beat: Local<Option<u32>>,
    mut commands: Commands,
) {
    let beat = timer.beat(&showing);
    if beat != *last_beat
        && let Some(number) = beat
    {
        commands.trigger(PlaySound(tunes::beat(number)));
    }
    *last_beat = beat;
}

fn despawn_finished(
    sounds: Query<(Entity, &EndsAt)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, ends_at) in &sounds {
        if ends_at.0 <= time.elapsed() {
            commands.entity(entity).despawn();
        }
    }
}
