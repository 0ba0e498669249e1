//! Reads a `--moves` script.

use coil_rules::grid::Direction;

/// The presses of one snake, written out beforehand.
#[derive(Clone)]
pub(super) struct Script {
    /// For each tick, the presses before it.
    pub ticks: Vec<Vec<Direction>>,
    /// Each change of the button: the index of the tick that it comes before, and whether it is
    /// down from then on.
    pub holds: Vec<(usize, bool)>,
}

/// Reads a script such as `RR.[UL]D`, in which a letter, a dot or a group in brackets is one tick.
/// A `+` puts the button down and a `-` lets it go, and neither takes a tick.
pub(super) fn parse(text: &str) -> Result<Script, String> {
    // Each letter comes with its place in the text, counting from 1, for messages.
    let mut letters = text
        .chars()
        .zip(1..)
        .filter(|(letter, _)| !letter.is_whitespace());

    let mut ticks = Vec::new();
    let mut holds = Vec::new();
    while let Some((letter, place)) = letters.next() {
        if let Some(direction) = Direction::from_letter(letter) {
            ticks.push(vec![direction]);
        } else if letter == '.' {
            ticks.push(Vec::new());
        } else if letter == '+' || letter == '-' {
            holds.push((ticks.len(), letter == '+'));
        } else if letter == '[' {
            ticks.push(parse_group(&mut letters)?);
        } else {
            return Err(format!(
                "{letter:?} at place {place} is no move; use U, D, L, R, '.' or a group such as [UL]"
            ));
        }
    }
    Ok(Script { ticks, holds })
}

/// Reads the presses after a `[`, up to and with its `]`.
fn parse_group(letters: impl Iterator<Item = (char, usize)>) -> Result<Vec<Direction>, String> {
    let mut presses = Vec::new();
    for (letter, place) in letters {
        if letter == ']' {
            return Ok(presses);
        }
        let Some(direction) = Direction::from_letter(letter) else {
            return Err(format!(
                "{letter:?} at place {place} is inside [ ], where only U, D, L and R may stand"
            ));
        };
        presses.push(direction);
    }
    Err("a '[' has no ']' to close it".into())
}

impl Script {
    /// The same presses with each in a tick of its own, as a turn-based mode takes them.
    pub fn one_press_per_tick(self) -> Self {
        let mut ticks = Vec::new();
        for presses in &self.ticks {
            if presses.is_empty() {
                ticks.push(Vec::new());
            }
            for &press in presses {
                ticks.push(vec![press]);
            }
        }
        Self { ticks, ..self }
    }
}
