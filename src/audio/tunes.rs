//! The notes of every sound. All are in one pentatonic scale, so that any two can sound together.

use coil_rules::grid::Direction;

use super::synth::{Note, Tune};
use crate::{ui::MenuSound, view::Chirp};

/// The highest that a streak of bites climbs, in steps of the scale.
const TOP_OF_STREAK: usize = 9;

/// A note so many steps up the scale from middle C.
pub(super) fn note(step: i32, start: f32, seconds: f32, gain: f32) -> Note {
    let pitch =
        [0.0, 2.0, 4.0, 7.0, 9.0][step.rem_euclid(5) as usize] + 12.0 * step.div_euclid(5) as f32;
    Note {
        start,
        seconds,
        pitch,
        slide: 0.0,
        gain,
        edge: 0.8,
    }
}

fn once(notes: impl IntoIterator<Item = Note>) -> Tune {
    Tune::new(notes, None)
}

pub(super) fn turn(direction: Direction) -> Tune {
    once([Note {
        edge: 0.3,
        ..note([3, 2, 0, 1][direction as usize], 0.0, 0.07, 0.14)
    }])
}

pub(super) fn bite(streak: usize) -> Tune {
    let step = 3 + streak.min(TOP_OF_STREAK) as i32;
    once([
        Note {
            slide: 3.0,
            ..note(step, 0.0, 0.09, 0.3)
        },
        note(step + 2, 0.055, 0.26, 0.34),
    ])
}

pub(super) fn crash() -> Tune {
    once([
        Note {
            slide: -18.0,
            edge: 3.0,
            ..note(-4, 0.0, 0.4, 0.5)
        },
        Note {
            slide: -7.0,
            edge: 2.0,
            ..note(-1, 0.02, 0.22, 0.25)
        },
    ])
}

pub(super) fn bump() -> Tune {
    once([Note {
        slide: -5.0,
        edge: 1.2,
        ..note(-3, 0.0, 0.13, 0.4)
    }])
}

pub(super) fn chirps(chirps: &[Chirp]) -> Tune {
    once(chirps.iter().map(
        |&Chirp {
             step,
             start,
             seconds,
             slide,
             edge,
             gain,
         }| Note {
            slide,
            edge,
            ..note(step, start, seconds, gain)
        },
    ))
}

pub(super) fn triumph() -> Tune {
    let run_up = [3, 5, 7, 8]
        .into_iter()
        .zip(0u8..)
        .map(|(step, i)| note(step, 0.3 + 0.09 * f32::from(i), 0.3, 0.24));
    once(run_up.chain([5, 8, 10].map(|step| note(step, 0.7, 1.1, 0.2))))
}

pub(super) fn beat(number: u32) -> Tune {
    once([note(if number == 1 { 8 } else { 5 }, 0.0, 0.18, 0.22)])
}

pub(super) fn menu(sound: MenuSound) -> Tune {
    match sound {
        MenuSound::Move => once([note(6, 0.0, 0.06, 0.12)]),
        MenuSound::Choose => once([note(5, 0.0, 0.1, 0.18), note(8, 0.05, 0.16, 0.18)]),
        MenuSound::Back => once([note(5, 0.0, 0.1, 0.16), note(3, 0.05, 0.14, 0.16)]),
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};

    use super::*;
    use crate::audio::music::music;
    use coil_rules::mode::journey::WORLDS;

    fn samples(tune: &Tune) -> Vec<f32> {
        let performance = tune.decoder();
        let a_minute = performance.sample_rate().get() as usize * 60;
        performance.take(a_minute).collect()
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
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "peak {peak}");
            assert!(samples.last().unwrap().abs() < 0.001);
        }
    }

    #[test]
    fn every_moment_of_a_twist_has_a_sound_of_its_own() {
        let sounds = Vec::from_iter(
            crate::view::moment_names().map(|name| samples(&chirps(crate::view::sound_of(name)))),
        );
        for (place, sound) in sounds.iter().enumerate() {
            let peak = sound
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(
                (0.04..0.8).contains(&peak) && sound.last().unwrap().abs() < 0.001,
                "{place}: {peak}"
            );
            assert!(!sounds[..place].contains(sound), "{place}");
        }
    }

    #[test]
    fn bites_rise_with_the_streak() {
        let crossings = |streak| {
            samples(&bite(streak))
                .array_windows()
                .filter(|[a, b]| a * b < 0.0)
                .count()
        };
        assert!((0..TOP_OF_STREAK).all(|streak| crossings(streak) < crossings(streak + 1)));
    }

    #[test]
    fn each_piece_of_music_is_quiet_goes_round_and_is_its_own() {
        let worlds = (0..WORLDS.len()).map(Some).chain([None]);
        let pieces = Vec::from_iter(worlds.map(|world| samples(&music(world))));
        for (place, samples) in pieces.iter().enumerate() {
            assert!(samples.iter().all(|sample| sample.abs() < 0.6));
            assert!(
                samples[samples.len() - 48_000..]
                    .iter()
                    .any(|sample| sample.abs() > 0.02)
            );
            assert!(!pieces[..place].contains(samples));
        }
    }
}
