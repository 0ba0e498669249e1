//! A replay as bytes. `docs/replays.md` describes the format.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{
    Replay, ReplayError, TimedPress,
    bits::{Reader, Writer},
};
use crate::{game::Press, grid::Direction, keyfile, mode::Mode};

const VERSION: u8 = 1;
/// Quarter turns from a player's previous press, the commonest first.
const TURNS: [i32; 4] = [1, -1, 0, 2];
/// Also the default name, so that the rules of Classic take no bytes at all.
const RULES_FILE: &str = "Classic";

pub(super) fn pack_rules(mode: &Mode) -> Vec<u8> {
    let rules = keyfile::write(mode);
    if rules.is_empty() { Vec::new() } else { compress_to_vec(rules.as_bytes(), 9) }
}

pub(super) fn to_bytes(replay: &Replay, packed_rules: &[u8]) -> Vec<u8> {
    let mut out = Writer::default();
    out.bits(VERSION.into(), 8);
    let seed_width = u64::BITS - replay.seed.leading_zeros();
    out.bits(seed_width.into(), 7);
    out.bits(replay.seed, seed_width);
    out.number(replay.last_tick);
    out.bits(replay.finished.into(), 1);
    out.bits(replay.mode.players() as u64 - 1, 3);
    for player in 0..replay.mode.players() {
        let presses = || replay.presses.iter().filter(|timed| timed.press.player == player);
        out.number(presses().count() as u32);
        let (mut tick, mut direction) = (0, Direction::Right);
        for timed in presses() {
            let turn =
                TURNS.iter().take_while(|&&turn| direction.turned(turn) != timed.press.direction);
            out.number(timed.tick - tick);
            out.unary(turn.count() as u32, 3);
            (tick, direction) = (timed.tick, timed.press.direction);
        }
    }

    let mut bytes = out.bytes;
    bytes.extend(packed_rules);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    bytes
}

pub(super) fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (contents, checksum) = bytes.split_last_chunk().ok_or(ReplayError::Damaged)?;
    let body = match *contents {
        [version, ..] if version > VERSION => return Err(ReplayError::Newer(version)),
        [VERSION, ref body @ ..] if crc32fast::hash(contents).to_be_bytes() == *checksum => body,
        _ => return Err(ReplayError::Damaged),
    };
    let mut bits = Reader::new(body);
    let (mut replay, players) = read_run(&mut bits).ok_or(ReplayError::Damaged)?;
    if replay.last_tick > Replay::MAX_TICKS {
        return Err(ReplayError::TooLong);
    }
    replay.mode = read_rules(bits.rest())?;
    if replay.mode.players() == players { Ok(replay) } else { Err(ReplayError::Damaged) }
}

/// Everything but the rules, and the number of players.
fn read_run(bits: &mut Reader) -> Option<(Replay, usize)> {
    let seed_width = Some(bits.bits(7)? as u32).filter(|&width| width <= u64::BITS)?;
    let seed = bits.bits(seed_width)?;
    let last_tick = bits.number()?;
    let finished = bits.bits(1)? == 1;
    let players = bits.bits(3)? as usize + 1;
    let mut presses = Vec::new();
    for player in 0..players {
        let (mut tick, mut direction) = (0_u32, Direction::Right);
        for _ in 0..bits.number()? {
            tick = tick.checked_add(bits.number()?).filter(|&tick| tick <= last_tick)?;
            direction = direction.turned(TURNS[bits.unary(3)? as usize]);
            presses.push(TimedPress { tick, press: Press { player, direction } });
        }
    }
    presses.sort_by_key(|timed| timed.tick);
    Some((Replay { mode: Mode::default(), seed, presses, last_tick, finished }, players))
}

fn read_rules(deflated: &[u8]) -> Result<Mode, ReplayError> {
    if deflated.is_empty() {
        return Ok(Mode::default());
    }
    let text =
        decompress_to_vec_with_limit(deflated, keyfile::MAX_BYTES).map_err(|error| match error
            .status
        {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Damaged,
        })?;
    Mode::parse(RULES_FILE, text)
        .map(|mode| mode.without_menu_keys())
        .map_err(|error| ReplayError::Rules(error.in_file("the replay's rules").to_string()))
}
