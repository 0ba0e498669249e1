//! What one device's players have pressed in one frame of a round, packed into a number.

use coil_rules::{
    game::{Hold, Press},
    grid::Direction,
    replay::AnyPress,
};
use serde::{Deserialize, Serialize};

const BITS_PER_PRESS: u32 = 4;
const MOST_PRESSES: u32 = u32::BITS / BITS_PER_PRESS;

// A turn is the bits `1SDD`, with the seat and the direction.
const IS_TURN: u32 = 0b1000;
const TURN_OF_SECOND_SEAT: u32 = 0b0100;
const DIRECTION: u32 = 0b0011;
// A change of the button is `01SD`, with the seat and whether it is down. The list ends at `00..`.
const IS_BUTTON: u32 = 0b0100;
const BUTTON_OF_SECOND_SEAT: u32 = 0b0010;
const IS_DOWN: u32 = 0b0001;

/// Up to eight presses, with the first in the lowest bits.
///
/// Any number is a valid input, so one from another device needs no checking.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::online) struct Input(pub u32);

impl Input {
    /// The input which says that the device has left the round. It holds no press.
    pub const LEFT: Self = Self(1);

    /// Adds a press by a device's first player, who has this number, or by its second. Returns
    /// whether there was room for it.
    pub fn add(&mut self, press: AnyPress, first_player: usize) -> bool {
        let count = self.presses(first_player).count() as u32;
        if count == MOST_PRESSES {
            return false;
        }
        let seat = u32::from(press.player() != first_player);
        let bits = match press {
            AnyPress::Turn(turn) => IS_TURN | (seat * TURN_OF_SECOND_SEAT) | turn.direction as u32,
            AnyPress::Button(hold) => {
                IS_BUTTON | (seat * BUTTON_OF_SECOND_SEAT) | u32::from(hold.is_down)
            }
        };
        self.0 |= bits << (count * BITS_PER_PRESS);
        true
    }

    /// Returns the presses in the order in which they were made, given the number of the device's
    /// first player.
    pub fn presses(self, first_player: usize) -> impl Iterator<Item = AnyPress> {
        (0..MOST_PRESSES)
            .map(move |place| self.0 >> (place * BITS_PER_PRESS))
            .map_while(move |bits| unpack_press(bits, first_player))
    }
}

fn unpack_press(bits: u32, first_player: usize) -> Option<AnyPress> {
    if bits & IS_TURN != 0 {
        Some(AnyPress::Turn(Press {
            player: first_player + usize::from(bits & TURN_OF_SECOND_SEAT != 0),
            direction: Direction::ALL[(bits & DIRECTION) as usize],
        }))
    } else if bits & IS_BUTTON != 0 {
        Some(AnyPress::Button(Hold {
            player: first_player + usize::from(bits & BUTTON_OF_SECOND_SEAT != 0),
            is_down: bits & IS_DOWN != 0,
        }))
    } else {
        None
    }
}
