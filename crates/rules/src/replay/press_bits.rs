//! Writes one player's presses as bits, and reads them back. Each is written as its difference from
//! the one before, which takes only a few.

use super::{
    AnyPress, Replay, TimedPress,
    bits::{Reader, Writer},
};
use crate::{
    game::{Hold, Press},
    grid::Direction,
};

/// A turn is written as an index into this list: its quarter turns from that player's previous
/// one. The commonest come first, since they take the fewest bits.
const TURNS: [i32; 4] = [1, -1, 0, 2];
const LAST_TURN_INDEX: u32 = TURNS.len() as u32 - 1;
/// The direction that each player's first turn is counted from.
const FIRST_DIRECTION: Direction = Direction::Right;

pub(super) fn write_turns(writer: &mut Writer, replay: &Replay, player: usize) {
    let mut turns = Vec::new();
    for timed in &replay.presses {
        if let AnyPress::Turn(press) = timed.press
            && press.player == player
        {
            turns.push((timed.tick, press.direction));
        }
    }
    writer.number(turns.len() as u32);

    let mut last_tick = 0;
    let mut last_direction = FIRST_DIRECTION;
    for (tick, direction) in turns {
        let turn_index = TURNS
            .iter()
            .position(|&turn| last_direction.turned(turn) == direction)
            .expect("every turn is listed");
        writer.number(tick - last_tick);
        writer.unary(turn_index as u32, LAST_TURN_INDEX);
        last_tick = tick;
        last_direction = direction;
    }
}

/// Adds one player's turns to the replay.
pub(super) fn read_turns(reader: &mut Reader, replay: &mut Replay, player: usize) -> Option<()> {
    let count = reader.number()?;
    let mut tick = 0;
    let mut direction = FIRST_DIRECTION;
    for _ in 0..count {
        tick = read_tick(reader, tick, replay)?;
        let turn_index = reader.unary(LAST_TURN_INDEX)?;
        direction = direction.turned(TURNS[turn_index as usize]);

        let press = AnyPress::Turn(Press { player, direction });
        replay.presses.push(TimedPress { tick, press });
    }
    Some(())
}

/// Writes when the player's button changes. It goes down and comes up in turn, since a hold that
/// changes nothing is not recorded.
pub(super) fn write_holds(writer: &mut Writer, replay: &Replay, player: usize) {
    let mut ticks = Vec::new();
    for timed in &replay.presses {
        if let AnyPress::Button(hold) = timed.press
            && hold.player == player
        {
            ticks.push(timed.tick);
        }
    }
    writer.number(ticks.len() as u32);

    let mut last_tick = 0;
    for tick in ticks {
        writer.number(tick - last_tick);
        last_tick = tick;
    }
}

/// Adds the changes of one player's button to the replay.
pub(super) fn read_holds(reader: &mut Reader, replay: &mut Replay, player: usize) -> Option<()> {
    let count = reader.number()?;
    let mut tick = 0;
    let mut is_down = false;
    for _ in 0..count {
        tick = read_tick(reader, tick, replay)?;
        is_down = !is_down;

        let press = AnyPress::Button(Hold { player, is_down });
        replay.presses.push(TimedPress { tick, press });
    }
    Some(())
}

/// Reads a press's tick, given that of the one before. None can come after the replay's end.
fn read_tick(reader: &mut Reader, previous: u32, replay: &Replay) -> Option<u32> {
    let tick = previous.checked_add(reader.number()?)?;
    if tick > replay.last_tick {
        return None;
    }
    Some(tick)
}
