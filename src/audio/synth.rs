//! Turns notes into samples.
//!
//! Bevy can play any asset that implements `Decodable`. A [`Tune`] is such an asset, and its
//! decoder works out each sample when the sound device asks for it.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

/// The sample rate. The engine's mixer takes the first 512 samples of any sound to be at this one.
const SAMPLES_PER_SECOND: u32 = 48_000;
/// The time in which a note swells to full strength. One that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.006;
const MIDDLE_C_HERTZ: f32 = 261.63;
pub(super) const SEMITONES_PER_OCTAVE: f32 = 12.0;

/// A plucked tone, which dies away over its length.
#[derive(Clone, Copy)]
pub(super) struct Note {
    /// When it starts, in seconds from the start of its tune.
    pub start: f32,
    /// How long it lasts.
    pub seconds: f32,
    /// Its pitch at the start, in semitones above middle C.
    pub pitch: f32,
    /// The semitones by which it slides over its length.
    pub slide: f32,
    /// How loud it is, from 0 to 1.
    pub gain: f32,
    /// How many overtones it has, from 0 for a pure tone to about 3 for a rasp.
    pub brightness: f32,
}

/// A sound or a piece of music.
#[derive(Asset, TypePath, Clone)]
pub(super) struct Tune {
    /// Its notes, in the order that they start.
    notes: Arc<[Note]>,
    /// The seconds after which it begins again, if it does.
    period: Option<f32>,
}

impl Tune {
    /// A tune that ends when its last note has died away.
    pub fn once(notes: impl IntoIterator<Item = Note>) -> Self {
        let mut notes: Vec<Note> = notes.into_iter().collect();
        notes.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
        Self {
            notes: notes.into(),
            period: None,
        }
    }

    /// A tune that begins again after so many seconds, while its last notes ring on.
    pub fn repeating(notes: impl IntoIterator<Item = Note>, period: f32) -> Self {
        Self {
            period: Some(period),
            ..Self::once(notes)
        }
    }

    /// The time until its last note has died away.
    pub fn length(&self) -> Duration {
        let ends = self.notes.iter().map(|note| note.start + note.seconds);
        Duration::from_secs_f32(ends.fold(0.0, f32::max))
    }
}

impl Decodable for Tune {
    type Decoder = TuneDecoder;

    fn decoder(&self) -> TuneDecoder {
        TuneDecoder {
            tune: self.clone(),
            next_sample: 0,
            next_note: 0,
            voices: Vec::new(),
        }
    }
}

/// A tune that is being played, as an iterator over its samples.
pub(super) struct TuneDecoder {
    tune: Tune,
    next_sample: u32,
    /// The index of the first note that has not started yet.
    next_note: usize,
    voices: Vec<Voice>,
}

impl Iterator for TuneDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let now = self.next_sample as f32 / SAMPLES_PER_SECOND as f32;
        self.next_sample += 1;

        while let Some(&note) = self.tune.notes.get(self.next_note)
            && note.start <= now
        {
            self.voices.push(Voice::new(note));
            self.next_note += 1;
        }
        self.voices.retain(|voice| voice.age < voice.note.seconds);

        if let Some(period) = self.tune.period {
            if now >= period {
                self.next_sample = 0;
                self.next_note = 0;
            }
        } else if self.voices.is_empty() && self.next_note == self.tune.notes.len() {
            return None;
        }

        Some(self.voices.iter_mut().map(Voice::next_sample).sum())
    }
}

// This tells the mixer how to read the samples: as one channel, at one rate, of unknown length.
impl Source for TuneDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLES_PER_SECOND).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// A note that is sounding.
struct Voice {
    note: Note,
    /// The seconds since it started.
    age: f32,
    /// How far it is through one cycle of its wave, from 0 to 1.
    phase: f32,
    hertz: f32,
    /// What the frequency is multiplied by at each sample, which makes the note slide.
    bend: f32,
}

impl Voice {
    fn new(note: Note) -> Self {
        let samples = note.seconds * SAMPLES_PER_SECOND as f32;
        let octaves_per_sample = note.slide / SEMITONES_PER_OCTAVE / samples;
        Self {
            note,
            age: 0.0,
            phase: 0.0,
            hertz: MIDDLE_C_HERTZ * (note.pitch / SEMITONES_PER_OCTAVE).exp2(),
            bend: octaves_per_sample.exp2(),
        }
    }

    fn next_sample(&mut self) -> f32 {
        self.age += 1.0 / SAMPLES_PER_SECOND as f32;
        self.hertz *= self.bend;
        self.phase = (self.phase + self.hertz / SAMPLES_PER_SECOND as f32).fract();

        // The loudness rises quickly, and then falls with the cube of the time that is left.
        let attack = (self.age / ATTACK_SECONDS).min(1.0);
        let left = (1.0 - self.age / self.note.seconds).max(0.0);
        let envelope = attack * left * left * left;

        // A wave an octave higher shifts the tone's phase, which adds overtones that fade first.
        let angle = self.phase * TAU;
        let shift = self.note.brightness * envelope * (2.0 * angle).sin();
        self.note.gain * envelope * (angle + shift).sin()
    }
}
