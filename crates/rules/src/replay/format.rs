//! A replay as bytes. `docs/replays.md` describes the format.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{
    Aids, Assist, Refusal, Replay, ReplayError, TimedPress,
    bits::{Reader, Writer},
};
use crate::{
    game::{Departure, Press},
    grid::Direction,
    keyfile,
    mode::{Mode, Unreachable},
    twists::Twists,
};

const NEWEST_VERSION: u8 = 3;
const CHECKSUM_BYTES: usize = 4;
/// Quarter turns from a player's previous press, the commonest first.
const TURNS: [i32; 4] = [1, -1, 0, 2];
const ASSISTS: [Option<Assist>; 4] = [
    None,
    Some(Assist::Rewound),
    Some(Assist::Piloted),
    Some(Assist::Edited),
];

#[derive(Default)]
pub(super) struct PackedRules {
    bytes: Vec<u8>,
    /// Whether format 1 would read them as other rules.
    need_format_2: bool,
}

impl PackedRules {
    pub fn of(mode: &Mode) -> Self {
        let rules = keyfile::write(mode);
        Self {
            bytes: if rules.is_empty() {
                Vec::new()
            } else {
                compress_to_vec(rules.as_bytes(), 9)
            },
            need_format_2: mode.board.unreachable != Unreachable::Wall
                || !mode.unreachable_floor().is_empty(),
        }
    }
}

/// In the oldest format that holds the replay, so that a friend's older Coil opens it if it can.
pub(super) fn to_bytes(replay: &Replay, rules: &PackedRules) -> Vec<u8> {
    let mut out = Writer::default();
    let version = match replay.departures[..] {
        [_, ..] => 3,
        [] if rules.need_format_2 || replay.aids != Aids::NONE => 2,
        [] => 1,
    };
    out.bits(version, 8);
    if version >= 2 {
        out.bits(
            ASSISTS
                .iter()
                .take_while(|&&assist| assist != replay.aids.assist)
                .count() as u64,
            2,
        );
        out.number(100 - replay.aids.pace);
    }
    let seed_width = u64::BITS - replay.seed.leading_zeros();
    out.bits(seed_width.into(), 7);
    out.bits(replay.seed, seed_width);
    out.number(replay.last_tick);
    out.bits(replay.finished.into(), 1);
    out.bits(replay.mode.players() as u64 - 1, 3);
    for player in 0..replay.mode.players() {
        let presses = || {
            replay
                .presses
                .iter()
                .filter(|timed| timed.press.player == player)
        };
        out.number(presses().count() as u32);
        let (mut tick, mut direction) = (0, Direction::Right);
        for timed in presses() {
            let turn = TURNS
                .iter()
                .take_while(|&&turn| direction.turned(turn) != timed.press.direction);
            out.number(timed.tick - tick);
            out.unary(turn.count() as u32, 3);
            (tick, direction) = (timed.tick, timed.press.direction);
        }
        if version >= 3 {
            let departure = replay.departures.iter().find(|left| left.player == player);
            out.number(departure.map_or(0, |left| left.tick + 1));
        }
    }

    out.bytes.extend(&rules.bytes);
    out.bytes
}

pub(super) fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    bytes
}

/// The bytes before the first checksum that is true of them, which is how a code's end is found.
pub(super) fn cut_at_checksum(bytes: &[u8]) -> Option<&[u8]> {
    let mut sum = crc32fast::Hasher::new();
    let last = bytes.windows(1 + CHECKSUM_BYTES).position(|window| {
        sum.update(&window[..1]);
        sum.clone().finalize().to_be_bytes() == window[1..]
    })?;
    Some(&bytes[..=last])
}

/// Takes the bytes without their checksum.
pub(super) fn from_bytes(bytes: &[u8], twists: &Twists) -> Result<Replay, Refusal> {
    let (version, mut bits) = match *bytes {
        [version, ..] if version > NEWEST_VERSION => return Err(ReplayError::Newer(version).into()),
        [version @ 1..=NEWEST_VERSION, ref body @ ..] => (version, Reader::new(body)),
        _ => return Err(ReplayError::Damaged.into()),
    };
    let (mut replay, players) = read_run(&mut bits, version).ok_or(ReplayError::Damaged)?;
    if replay.last_tick > Replay::MAX_TICKS {
        return Err(ReplayError::TooLong.into());
    }
    replay.mode = read_rules(bits.rest(), twists)?;
    if version == 1 && !replay.mode.unreachable_floor().is_empty() {
        replay.mode.board.unreachable = Unreachable::Floor;
    }
    if replay.mode.players() == players {
        Ok(replay)
    } else {
        Err(ReplayError::Damaged.into())
    }
}

/// Everything but the rules, and the number of players.
fn read_run(bits: &mut Reader, version: u8) -> Option<(Replay, usize)> {
    let aids = match version {
        1 => Aids::NONE,
        _ => Aids {
            assist: ASSISTS[bits.bits(2)? as usize],
            pace: 100_u32.checked_sub(bits.number()?)?,
        },
    };
    let seed_width = Some(bits.bits(7)? as u32).filter(|&width| width <= u64::BITS)?;
    let seed = bits.bits(seed_width)?;
    let last_tick = bits.number()?;
    let finished = bits.bits(1)? == 1;
    let players = bits.bits(3)? as usize + 1;
    let (mut presses, mut departures) = (Vec::new(), Vec::new());
    for player in 0..players {
        let (mut tick, mut direction) = (0_u32, Direction::Right);
        for _ in 0..bits.number()? {
            tick = tick
                .checked_add(bits.number()?)
                .filter(|&tick| tick <= last_tick)?;
            direction = direction.turned(TURNS[bits.unary(3)? as usize]);
            presses.push(TimedPress {
                tick,
                press: Press { player, direction },
            });
        }
        if version >= 3
            && let Some(tick) = bits.number()?.checked_sub(1)
        {
            departures.push((tick <= last_tick).then_some(Departure { player, tick })?);
        }
    }
    TimedPress::sort(&mut presses);
    let mode = Mode::default();
    Some((
        Replay {
            mode,
            seed,
            presses,
            departures,
            last_tick,
            finished,
            aids,
        },
        players,
    ))
}

fn read_rules(deflated: &[u8], twists: &Twists) -> Result<Mode, Refusal> {
    if deflated.is_empty() {
        return Ok(Mode::default());
    }
    Mode::read_packed(&inflate(deflated)?, &twists.0)
        .map(|mode| mode.without_menu_keys())
        .map_err(|error| Refusal::of_rules(error.in_file("replay-rules".into()).phrase()))
}

pub(super) fn inflate(deflated: &[u8]) -> Result<Vec<u8>, ReplayError> {
    decompress_to_vec_with_limit(deflated, keyfile::MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
        _ => ReplayError::Damaged,
    })
}
