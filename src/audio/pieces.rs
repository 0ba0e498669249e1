//! The music: one piece for the game, and one for each world of the journey.

use coil_rules::mode::journey::WORLDS;

use super::{
    synth::{Note, Tune},
    tunes::note,
};

/// Sixteen bars: a bass note, a broken chord above it, and a melody in the second half.
/// Pitches are steps of the scale that the sounds are in.
struct Piece {
    beat_seconds: f32,
    beats_per_bar: u8,
    /// How bright it is, and for how many seconds a note of the chord rings.
    edge: f32,
    ring: f32,
    roots: [i32; 8],
    /// For even and odd bars: each note's beat, and its steps above the root.
    figures: [[(u8, i32); 4]; 2],
    melody_beats: [u8; 3],
    melody: [[i32; 3]; 8],
}

const MAIN: Piece = Piece {
    beat_seconds: 0.36,
    beats_per_bar: 8,
    edge: 0.35,
    ring: 1.3,
    roots: [-5, -6, -4, -7, -5, -3, -6, -7],
    figures: [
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

const OF_WORLDS: [Piece; WORLDS.len()] = [
    // A plucked jig.
    Piece {
        beat_seconds: 0.24,
        beats_per_bar: 6,
        edge: 0.7,
        ring: 0.6,
        roots: [-5, -5, -7, -5, -6, -4, -7, -5],
        figures: [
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
    // Slow waves, up and down.
    Piece {
        beat_seconds: 0.33,
        beats_per_bar: 9,
        edge: 0.12,
        ring: 2.2,
        roots: [-7, -5, -7, -4, -6, -5, -4, -7],
        figures: [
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
    // A stroll in a minor key, off the beat.
    Piece {
        beat_seconds: 0.3,
        beats_per_bar: 8,
        edge: 0.9,
        ring: 0.9,
        roots: [-6, -6, -4, -3, -6, -7, -4, -6],
        figures: [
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
    // High bells, five to the bar.
    Piece {
        beat_seconds: 0.48,
        beats_per_bar: 5,
        edge: 1.5,
        ring: 2.0,
        roots: [-1, -3, -4, -1, 0, -2, -3, -4],
        figures: [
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
    // Hammers, in threes and a two.
    Piece {
        beat_seconds: 0.19,
        beats_per_bar: 8,
        edge: 2.0,
        ring: 0.35,
        roots: [-8, -8, -7, -8, -6, -6, -7, -9],
        figures: [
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

pub(super) fn music(world: Option<usize>) -> Tune {
    let piece = world.map_or(&MAIN, |world| &OF_WORLDS[world]);
    let (bar_seconds, bars) = (
        f32::from(piece.beats_per_bar) * piece.beat_seconds,
        piece.roots.len(),
    );
    let mut notes = Vec::new();
    for bar in 0..2 * bars {
        let (start, root) = (bar as f32 * bar_seconds, piece.roots[bar % bars]);
        let soft = |step, beat: u8, seconds, gain| Note {
            edge: piece.edge,
            ..note(
                step,
                start + f32::from(beat) * piece.beat_seconds,
                seconds,
                gain,
            )
        };
        notes.push(soft(root, 0, bar_seconds * 1.3, 0.22));
        notes.extend(
            piece.figures[bar % 2].map(|(beat, above)| soft(root + above, beat, piece.ring, 0.1)),
        );
        if let Some(phrase) = bar.checked_sub(bars) {
            let melody = piece.melody_beats.into_iter().zip(piece.melody[phrase]);
            notes.extend(melody.map(|(beat, step)| soft(step, beat, piece.ring + 0.4, 0.1)));
        }
    }
    Tune::new(notes, Some(2.0 * bars as f32 * bar_seconds))
}
