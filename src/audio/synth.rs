//! Turns notes into samples.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

/// The engine's mixer takes the first 512 samples of any sound to be at this rate.
const SAMPLES_PER_SECOND: u32 = 48_000;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.006;

/// A plucked tone, which dies away over its length.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start: f32,
    pub seconds: f32,
    /// In semitones above middle C.
    pub pitch: f32,
    /// Semitones by which it slides over its length.
    pub slide: f32,
    pub gain: f32,
    /// From 0 for a pure tone to about 3 for a rasp.
    pub edge: f32,
}

#[derive(Asset, TypePath, Clone)]
pub(super) struct Tune {
    /// In the order that they start.
    notes: Arc<[Note]>,
    /// Seconds after which it begins again.
    period: Option<f32>,
}

impl Tune {
    pub fn new(notes: impl IntoIterator<Item = Note>, period: Option<f32>) -> Self {
        let mut notes: Vec<_> = notes.into_iter().collect();
        notes.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
        Self {
            notes: notes.into(),
            period,
        }
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs_f32(
            self.notes
                .iter()
                .map(|note| note.start + note.seconds)
                .fold(0.0, f32::max),
        )
    }
}

pub(super) struct Performance {
    tune: Tune,
    sample: u32,
    next_note: usize,
    voices: Vec<Voice>,
}

struct Voice {
    note: Note,
    age: f32,
    phase: f32,
    hertz: f32,
    /// What the frequency is multiplied by at each sample.
    bend: f32,
}

impl Voice {
    fn new(note: Note) -> Self {
        let bend = (note.slide / 12.0 / (note.seconds * SAMPLES_PER_SECOND as f32)).exp2();
        Self {
            note,
            age: 0.0,
            phase: 0.0,
            hertz: 261.63 * (note.pitch / 12.0).exp2(),
            bend,
        }
    }

    fn sample(&mut self) -> f32 {
        self.age += 1.0 / SAMPLES_PER_SECOND as f32;
        self.hertz *= self.bend;
        self.phase = (self.phase + self.hertz / SAMPLES_PER_SECOND as f32).fract();
        let left = (1.0 - self.age / self.note.seconds).max(0.0);
        let envelope = (self.age / ATTACK_SECONDS).min(1.0) * left * left * left;
        // The tone bends its own phase, which adds overtones that fade before it does.
        let angle = self.phase * TAU;
        self.note.gain * envelope * (angle + self.note.edge * envelope * (2.0 * angle).sin()).sin()
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let now = self.sample as f32 / SAMPLES_PER_SECOND as f32;
        while let Some(&note) = self
            .tune
            .notes
            .get(self.next_note)
            .filter(|note| note.start <= now)
        {
            self.voices.push(Voice::new(note));
            self.next_note += 1;
        }
        self.sample += 1;
        self.voices.retain(|voice| voice.age < voice.note.seconds);
        match self.tune.period {
            Some(period) if now >= period => (self.sample, self.next_note) = (0, 0),
            None if self.voices.is_empty() && self.next_note == self.tune.notes.len() => {
                return None;
            }
            _ => {}
        }
        Some(self.voices.iter_mut().map(Voice::sample).sum())
    }
}

impl Source for Performance {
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

impl Decodable for Tune {
    type Decoder = Performance;

    fn decoder(&self) -> Performance {
        Performance {
            tune: self.clone(),
            sample: 0,
            next_note: 0,
            voices: Vec::new(),
        }
    }
}
