//! Spells a number in lamps, for the score at the end of Crashy Bird.

use std::time::Duration;

use coil_rules::grid::{Cell, Grid};

/// The time in which a scrolling number moves by one lamp.
const SCROLL_STEP: Duration = Duration::from_millis(200);
const DIGIT_WIDTH: i32 = 3;
const DIGIT_HEIGHT: i32 = 5;
const DIGIT_LAMPS: i32 = DIGIT_WIDTH * DIGIT_HEIGHT;
/// The distance from one digit to the next, with a dark column between them.
const DIGIT_SPACING: i32 = DIGIT_WIDTH + 1;
/// The lamps of each digit, row by row. The highest bit is the top left lamp.
const DIGITS: [u16; 10] = [
    0b111_101_101_101_111,
    0b010_110_010_010_111,
    0b111_001_111_100_111,
    0b111_001_011_001_111,
    0b101_101_111_001_001,
    0b111_100_111_001_111,
    0b111_100_111_101_111,
    0b111_001_010_010_010,
    0b111_101_111_101_111,
    0b111_101_111_001_111,
];

/// The lamps that spell a number. It stands in the middle if it fits, and scrolls through if not.
pub(super) fn lamps_of(number: u32, panel: Grid, shown_for: Duration) -> Vec<Cell> {
    let text = number.to_string();
    let width = text.len() as i32 * DIGIT_SPACING - 1;
    let top = (panel.height - DIGIT_HEIGHT) / 2;
    let mut left = if width <= panel.width {
        (panel.width - width) / 2
    } else {
        let steps = (shown_for.as_millis() / SCROLL_STEP.as_millis()) as i32;
        panel.width - 1 - steps % (width + panel.width)
    };

    let mut lamps = Vec::new();
    for digit in text.bytes() {
        let bits = DIGITS[usize::from(digit - b'0')];
        for lamp in 0..DIGIT_LAMPS {
            let is_lit = bits & (1 << (DIGIT_LAMPS - 1 - lamp)) != 0;
            let cell = Cell::new(left + lamp % DIGIT_WIDTH, top + lamp / DIGIT_WIDTH);
            if is_lit && panel.index(cell).is_some() {
                lamps.push(cell);
            }
        }
        left += DIGIT_SPACING;
    }
    lamps
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANEL: Grid = Grid {
        width: 5,
        height: 5,
        wraps: false,
    };

    #[test]
    fn one_digit_stands_in_the_middle_of_the_panel() {
        let seven = [(1, 0), (2, 0), (3, 0), (3, 1), (2, 2), (2, 3), (2, 4)];
        assert_eq!(
            lamps_of(7, PANEL, Duration::from_secs(9)),
            seven.map(|(x, y)| Cell::new(x, y))
        );
    }

    #[test]
    fn two_digits_scroll_through_it() {
        let after_three_steps = lamps_of(17, PANEL, SCROLL_STEP * 3);
        for cell in lamps_of(1, PANEL, Duration::ZERO) {
            assert!(after_three_steps.contains(&cell));
        }

        let after_seven_steps = lamps_of(17, PANEL, SCROLL_STEP * 7);
        assert_eq!(after_seven_steps, lamps_of(7, PANEL, Duration::ZERO));
    }
}
