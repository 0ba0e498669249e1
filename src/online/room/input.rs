//! What one device's players have pressed in one frame of a round, packed into a number.

use coil_rules::grid::Direction;
use serde::{Deserialize, Serialize};

const BITS_PER_PRESS: u32 = 4;
const MOST_PRESSES: u32 = u32::BITS / BITS_PER_PRESS;
/// This bit is set in every press, so the list ends at the first four bits that lack it.
const IS_PRESS: u32 = 0b1000;
/// This bit is set if the second of the device's two players has made the press.
const IS_SECOND_SEAT: u32 = 0b0100;
const DIRECTION: u32 = 0b0011;

/// Up to eight presses, with the first in the lowest bits.
///
/// Any number is a valid input, so one from another device needs no checking.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::online) struct Input(pub u32);

impl Input {
    /// The input which says that the device has left the round. It holds no press.
    pub const LEFT: Self = Self(1);

    /// Adds a press by the player in seat 0 or 1. Returns whether there was room for it.
    pub fn add(&mut self, seat: usize, direction: Direction) -> bool {
        let count = self.presses().count() as u32;
        if count == MOST_PRESSES {
            return false;
        }
        let mut press = IS_PRESS | direction as u32;
        if seat % 2 == 1 {
            press |= IS_SECOND_SEAT;
        }
        self.0 |= press << (count * BITS_PER_PRESS);
        true
    }

    /// Returns the seat and the direction of each press, in the order in which they were made.
    pub fn presses(self) -> impl Iterator<Item = (usize, Direction)> {
        (0..MOST_PRESSES)
            .map(move |place| self.0 >> (place * BITS_PER_PRESS))
            .take_while(|bits| bits & IS_PRESS != 0)
            .map(unpack_press)
    }
}

fn unpack_press(bits: u32) -> (usize, Direction) {
    let seat = if bits & IS_SECOND_SEAT == 0 { 0 } else { 1 };
    (seat, Direction::ALL[(bits & DIRECTION) as usize])
}
