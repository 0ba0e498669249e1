//! What one device's players have pressed in one frame of a round.

use coil_rules::grid::Direction;
use serde::{Deserialize, Serialize};

const BITS_PER_PRESS: u32 = 4;
const IS_PRESS: u32 = 0b1000;

/// Up to eight presses, the first lowest. Each has two bits for its direction, and one for which of
/// the device's two players made it. Any number is a valid one.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::online) struct Input(pub u32);

impl Input {
    /// The device has left the round.
    pub const LEFT: Self = Self(1);

    /// Says whether there was room for it.
    pub fn add(&mut self, seat: usize, direction: Direction) -> bool {
        let press = IS_PRESS | (seat as u32 & 1) << 2 | direction as u32;
        let shifted = press.checked_shl(self.presses().count() as u32 * BITS_PER_PRESS);
        shifted.map(|press| self.0 |= press).is_some()
    }

    pub fn presses(self) -> impl Iterator<Item = (usize, Direction)> {
        (0..u32::BITS / BITS_PER_PRESS)
            .map(move |place| self.0 >> (place * BITS_PER_PRESS))
            .take_while(|bits| bits & IS_PRESS != 0)
            .map(|bits| ((bits >> 2 & 1) as usize, Direction::ALL[bits as usize & 3]))
    }
}
