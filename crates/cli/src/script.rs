//! Reads a `--moves` script.

use coil_rules::grid::Direction;

/// For each tick, the presses before it.
#[derive(Clone)]
pub(super) struct Script(pub Vec<Vec<Direction>>);

pub(super) fn parse(text: &str) -> Result<Script, String> {
    let mut ticks = Vec::new();
    let mut group: Option<Vec<Direction>> = None;
    for (letter, place) in text
        .chars()
        .zip(1..)
        .filter(|(letter, _)| !letter.is_whitespace())
    {
        let direction = Direction::from_letter(letter);
        match (letter, direction, &mut group) {
            (_, Some(direction), Some(presses)) => presses.push(direction),
            (_, Some(direction), None) => ticks.push(vec![direction]),
            ('.', _, None) => ticks.push(Vec::new()),
            ('[', _, None) => group = Some(Vec::new()),
            (']', _, Some(_)) => ticks.extend(group.take()),
            (_, _, Some(_)) => {
                return Err(format!(
                    "{letter:?} at place {place} is inside [ ], where only U, D, L and R may stand"
                ));
            }
            (_, _, None) => {
                return Err(format!(
                    "{letter:?} at place {place} is no move; use U, D, L, R, '.' or a group such as [UL]"
                ));
            }
        }
    }
    if group.is_some() {
        Err("a '[' has no ']' to close it".into())
    } else {
        Ok(Script(ticks))
    }
}
