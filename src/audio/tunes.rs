//! The notes of every sound. All are in one pentatonic scale, so that any two can sound together.

use coil_rules::grid::Direction;

use super::synth::{Note, SEMITONES_PER_OCTAVE, Tune};
use crate::{ui::MenuSound, view::ScaleNote};

/// The steps of the scale, in semitones above C.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
/// The highest that a streak of bites climbs, in steps of the scale.
const TOP_OF_STREAK: usize = 9;

/// A note that is `step` steps of the scale above middle C, and lasts from `start` for `seconds`.
pub(super) fn note(step: i32, start: f32, seconds: f32, gain: f32) -> Note {
    let octave = step.div_euclid(SCALE.len() as i32);
    let step_in_octave = step.rem_euclid(SCALE.len() as i32);
    Note {
        start,
        seconds,
        pitch: SCALE[step_in_octave as usize] + SEMITONES_PER_OCTAVE * octave as f32,
        slide: 0.0,
        gain,
        brightness: 0.8,
    }
}

/// A short, soft tick, with a pitch of its own for each direction.
pub(super) fn turn(direction: Direction) -> Tune {
    let step = match direction {
        Direction::Up => 3,
        Direction::Right => 2,
        Direction::Left => 1,
        Direction::Down => 0,
    };
    Tune::once([Note {
        brightness: 0.3,
        ..note(step, 0.0, 0.07, 0.14)
    }])
}

/// Two rising notes, which are a step higher for each bite of a streak.
pub(super) fn bite(streak: usize) -> Tune {
    let step = 3 + streak.min(TOP_OF_STREAK) as i32;
    Tune::once([
        Note {
            slide: 3.0,
            ..note(step, 0.0, 0.09, 0.3)
        },
        note(step + 2, 0.055, 0.26, 0.34),
    ])
}

/// Two low, falling rasps.
pub(super) fn crash() -> Tune {
    Tune::once([
        Note {
            slide: -18.0,
            brightness: 3.0,
            ..note(-4, 0.0, 0.4, 0.5)
        },
        Note {
            slide: -7.0,
            brightness: 2.0,
            ..note(-1, 0.02, 0.22, 0.25)
        },
    ])
}

/// A dull knock, for a press that has been refused.
pub(super) fn bump() -> Tune {
    Tune::once([Note {
        slide: -5.0,
        brightness: 1.2,
        ..note(-3, 0.0, 0.13, 0.4)
    }])
}

/// The sound of a twist's moment, from the notes that the twist's look gives it.
pub(super) fn moment(notes: &[ScaleNote]) -> Tune {
    Tune::once(notes.iter().map(|given| Note {
        slide: given.slide,
        brightness: given.brightness,
        ..note(given.step, given.start, given.seconds, given.gain)
    }))
}

/// A run of four notes up to a chord.
pub(super) fn triumph() -> Tune {
    let mut notes = Vec::new();
    for (index, step) in [3, 5, 7, 8].into_iter().enumerate() {
        notes.push(note(step, 0.3 + 0.09 * index as f32, 0.3, 0.24));
    }
    for step in [5, 8, 10] {
        notes.push(note(step, 0.7, 1.1, 0.2));
    }
    Tune::once(notes)
}

/// The beep for a number of the countdown. That of the last is higher.
pub(super) fn beat(number: u32) -> Tune {
    let step = if number == 1 { 8 } else { 5 };
    Tune::once([note(step, 0.0, 0.18, 0.22)])
}

pub(super) fn menu(sound: MenuSound) -> Tune {
    match sound {
        MenuSound::Move => Tune::once([note(6, 0.0, 0.06, 0.12)]),
        MenuSound::Choose => Tune::once([note(5, 0.0, 0.1, 0.18), note(8, 0.05, 0.16, 0.18)]),
        MenuSound::Star(index) => Tune::once([note(10 + 2 * index as i32, 0.0, 0.35, 0.18)]),
        MenuSound::Back => Tune::once([note(5, 0.0, 0.1, 0.16), note(3, 0.05, 0.14, 0.16)]),
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};
    use coil_rules::mode::journey::WORLDS;

    use super::*;
    use crate::{
        audio::pieces,
        view::{moment_names, sound_of},
    };

    /// The samples of a tune, or those of its first minute.
    fn samples(tune: &Tune) -> Vec<f32> {
        let decoder = tune.decoder();
        let a_minute = decoder.sample_rate().get() as usize * 60;
        decoder.take(a_minute).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        let levels = samples.iter().map(|sample| sample.abs());
        levels.fold(0.0, f32::max)
    }

    /// How often the wave changes its sign, which is more often for a higher pitch.
    fn zero_crossings(tune: &Tune) -> usize {
        let samples = samples(tune);
        samples.array_windows().filter(|[a, b]| a * b < 0.0).count()
    }

    #[test]
    fn every_sound_is_audible_never_clips_and_ends_without_a_click() {
        for tune in [
            turn(Direction::Up),
            bite(0),
            bite(99),
            crash(),
            bump(),
            triumph(),
            beat(1),
            menu(MenuSound::Choose),
        ] {
            let samples = samples(&tune);
            let peak = peak(&samples);
            assert!((0.05..1.0).contains(&peak), "peak {peak}");
            assert!(samples.last().unwrap().abs() < 0.001);
        }
    }

    #[test]
    fn every_moment_of_a_twist_has_a_sound_of_its_own() {
        let mut earlier_sounds = Vec::new();
        for name in moment_names() {
            let sound = samples(&moment(sound_of(name)));
            let peak = peak(&sound);
            assert!((0.04..0.8).contains(&peak), "{name}: {peak}");
            assert!(sound.last().unwrap().abs() < 0.001, "{name}");
            assert!(!earlier_sounds.contains(&sound), "{name}");
            earlier_sounds.push(sound);
        }
    }

    #[test]
    fn bites_rise_with_the_streak() {
        for streak in 0..TOP_OF_STREAK {
            assert!(zero_crossings(&bite(streak)) < zero_crossings(&bite(streak + 1)));
        }
    }

    #[test]
    fn each_piece_of_music_is_quiet_goes_round_and_is_its_own() {
        let mut earlier_pieces = Vec::new();
        for world in (0..WORLDS.len()).map(Some).chain([None]) {
            let piece = samples(&pieces::tune_of(world));
            assert!(piece.iter().all(|sample| sample.abs() < 0.6));

            let last_second = &piece[piece.len() - 48_000..];
            assert!(peak(last_second) > 0.02);
            assert!(!earlier_pieces.contains(&piece));
            earlier_pieces.push(piece);
        }
    }
}
