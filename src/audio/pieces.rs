//! The notes of the music: one piece for the game, and one for each world of the journey.

use coil_rules::mode::journey::WORLDS;

use super::{
    synth::{Note, Tune},
    tunes::note,
};

/// A piece has two verses of this many bars.
const BARS_PER_VERSE: usize = 8;
const BARS: usize = 2 * BARS_PER_VERSE;
const BASS_GAIN: f32 = 0.22;
/// How loud the chords and the melody are.
const UPPER_GAIN: f32 = 0.1;

/// A piece of music. Each bar has a bass note with a broken chord above it, and in the second verse
/// a melody joins them. Pitches are steps of the scale that the sounds are in.
struct Piece {
    beat_seconds: f32,
    beats_per_bar: u8,
    /// The [`Note::brightness`] of every note.
    brightness: f32,
    /// How long a note of a chord rings.
    ring_seconds: f32,
    /// The bass note of each bar.
    roots: [i32; BARS_PER_VERSE],
    /// The chord of the even bars, and that of the odd ones. Each note is its beat, and its steps
    /// above the root.
    chords: [[(u8, i32); 4]; 2],
    /// The beats of a bar on which the melody has its notes.
    melody_beats: [u8; 3],
    /// The pitches of those notes, for each bar.
    melody: [[i32; 3]; BARS_PER_VERSE],
}

/// The piece that plays everywhere outside the journey.
const MAIN: Piece = Piece {
    beat_seconds: 0.36,
    beats_per_bar: 8,
    brightness: 0.35,
    ring_seconds: 1.3,
    roots: [-5, -6, -4, -7, -5, -3, -6, -7],
    chords: [
        [(0, 5), (2, 7), (3, 8), (6, 7)],
        [(0, 5), (2, 8), (5, 7), (6, 6)],
    ],
    melody_beats: [1, 4, 6],
    melody: [
        [7, 8, 7],
        [9, 7, 5],
        [6, 7, 9],
        [8, 6, 3],
        [7, 8, 10],
        [9, 8, 7],
        [5, 4, 7],
        [6, 3, 5],
    ],
};

/// The piece of each world of the journey.
const OF_WORLDS: [Piece; WORLDS.len()] = [
    // This is a plucked jig.
    Piece {
        beat_seconds: 0.24,
        beats_per_bar: 6,
        brightness: 0.7,
        ring_seconds: 0.6,
        roots: [-5, -5, -7, -5, -6, -4, -7, -5],
        chords: [
            [(0, 5), (2, 7), (3, 8), (5, 7)],
            [(0, 8), (2, 7), (3, 5), (4, 6)],
        ],
        melody_beats: [0, 2, 3],
        melody: [
            [5, 7, 8],
            [9, 8, 7],
            [8, 6, 3],
            [5, 6, 7],
            [9, 10, 9],
            [8, 7, 6],
            [3, 6, 8],
            [7, 6, 5],
        ],
    },
    // This one rises and falls in slow waves.
    Piece {
        beat_seconds: 0.33,
        beats_per_bar: 9,
        brightness: 0.12,
        ring_seconds: 2.2,
        roots: [-7, -5, -7, -4, -6, -5, -4, -7],
        chords: [
            [(0, 3), (1, 5), (2, 7), (3, 9)],
            [(0, 10), (1, 8), (2, 6), (3, 5)],
        ],
        melody_beats: [4, 6, 7],
        melody: [
            [8, 6, 8],
            [7, 5, 3],
            [8, 9, 11],
            [9, 6, 4],
            [7, 9, 10],
            [10, 8, 7],
            [6, 4, 6],
            [8, 6, 3],
        ],
    },
    // This is a stroll in a minor key, off the beat.
    Piece {
        beat_seconds: 0.3,
        beats_per_bar: 8,
        brightness: 0.9,
        ring_seconds: 0.9,
        roots: [-6, -6, -4, -3, -6, -7, -4, -6],
        chords: [
            [(1, 5), (3, 6), (4, 3), (7, 5)],
            [(1, 6), (3, 8), (6, 5), (7, 4)],
        ],
        melody_beats: [0, 3, 5],
        melody: [
            [4, 5, 7],
            [4, 3, 2],
            [6, 4, 6],
            [7, 8, 7],
            [9, 7, 5],
            [6, 3, 6],
            [4, 6, 5],
            [5, 3, 4],
        ],
    },
    // These are high bells, five to the bar.
    Piece {
        beat_seconds: 0.48,
        beats_per_bar: 5,
        brightness: 1.5,
        ring_seconds: 2.0,
        roots: [-1, -3, -4, -1, 0, -2, -3, -4],
        chords: [
            [(0, 10), (1, 8), (3, 11), (4, 8)],
            [(0, 8), (2, 10), (3, 13), (4, 10)],
        ],
        melody_beats: [0, 2, 4],
        melody: [
            [14, 12, 11],
            [12, 9, 7],
            [11, 9, 11],
            [9, 12, 14],
            [15, 12, 10],
            [13, 11, 8],
            [12, 11, 9],
            [11, 9, 9],
        ],
    },
    // These are hammers, which group each bar as three, three and two.
    Piece {
        beat_seconds: 0.19,
        beats_per_bar: 8,
        brightness: 2.0,
        ring_seconds: 0.35,
        roots: [-8, -8, -7, -8, -6, -6, -7, -9],
        chords: [
            [(0, 5), (3, 5), (6, 7), (7, 6)],
            [(0, 5), (3, 7), (5, 8), (6, 5)],
        ],
        melody_beats: [0, 3, 6],
        melody: [
            [2, 2, 4],
            [3, 2, 1],
            [3, 3, 6],
            [4, 3, 2],
            [4, 5, 7],
            [6, 5, 4],
            [3, 6, 8],
            [6, 3, 1],
        ],
    },
];

/// The music of a world of the journey, or the main piece, as a tune that repeats.
pub(super) fn tune_of(world: Option<usize>) -> Tune {
    let piece = match world {
        Some(world) => &OF_WORLDS[world],
        None => &MAIN,
    };

    let mut notes = Vec::new();
    for bar in 0..BARS {
        piece.add_bar(bar, &mut notes);
    }
    Tune::repeating(notes, BARS as f32 * piece.bar_seconds())
}

impl Piece {
    fn bar_seconds(&self) -> f32 {
        f32::from(self.beats_per_bar) * self.beat_seconds
    }

    /// When a beat of a bar begins, in seconds from the start of the piece.
    fn time_of(&self, bar: usize, beat: u8) -> f32 {
        bar as f32 * self.bar_seconds() + f32::from(beat) * self.beat_seconds
    }

    fn note(&self, step: i32, start: f32, seconds: f32, gain: f32) -> Note {
        Note {
            brightness: self.brightness,
            ..note(step, start, seconds, gain)
        }
    }

    fn add_bar(&self, bar: usize, notes: &mut Vec<Note>) {
        let bar_of_verse = bar % BARS_PER_VERSE;
        let root = self.roots[bar_of_verse];

        // The bass rings on into the next bar.
        let bass_seconds = self.bar_seconds() * 1.3;
        notes.push(self.note(root, self.time_of(bar, 0), bass_seconds, BASS_GAIN));

        for (beat, above_root) in self.chords[bar % 2] {
            let start = self.time_of(bar, beat);
            notes.push(self.note(root + above_root, start, self.ring_seconds, UPPER_GAIN));
        }

        let is_second_verse = bar >= BARS_PER_VERSE;
        if is_second_verse {
            let seconds = self.ring_seconds + 0.4;
            for (beat, step) in self.melody_beats.into_iter().zip(self.melody[bar_of_verse]) {
                notes.push(self.note(step, self.time_of(bar, beat), seconds, UPPER_GAIN));
            }
        }
    }
}
