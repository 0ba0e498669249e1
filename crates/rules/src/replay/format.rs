//! Writes a replay as bytes, and reads it back. `docs/replays.md` describes the format.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{
    Aids, AnyPress, Assist, BotLog, PlayerName, Refusal, Replay, ReplayError, TimedPress,
    bits::{Reader, Writer},
    press_bits::{read_holds, read_turns, write_holds, write_turns},
};
use crate::{
    game::Departure,
    keyfile,
    mode::{Mode, Unreachable},
    twists::Twists,
};

const FIRST_VERSION: u8 = 1;
/// The version that added [`Aids`], and made floor that no snake can reach count as wall.
const VERSION_WITH_AIDS: u8 = 2;
/// The version that added players who leave during a run.
const VERSION_WITH_DEPARTURES: u8 = 3;
/// The version that added the players' names.
const VERSION_WITH_NAMES: u8 = 4;
/// The version that added the [`BotLog`].
const VERSION_WITH_BOT_LOG: u8 = 5;
/// The version that added the players' buttons.
const VERSION_WITH_BUTTONS: u8 = 6;
/// The version that added the number of hints.
const VERSION_WITH_HINTS: u8 = 7;
const NEWEST_VERSION: u8 = VERSION_WITH_HINTS;

/// The most bytes of a bot log's JSON.
const MAX_LOG_BYTES: usize = 8 << 20;
/// The most that it may take when it is compressed, which leaves most of a code for the presses.
const MAX_PACKED_LOG_BYTES: usize = 256 << 10;

/// A log is packed again whenever its run is saved.
const QUICK_COMPRESSION: u8 = 3;

const VERSION_BITS: u32 = 8;
const ASSIST_BITS: u32 = 2;
const SEED_WIDTH_BITS: u32 = 7;
const PLAYER_COUNT_BITS: u32 = 3;
const NAME_KIND_BITS: u32 = 2;

// The kinds of name.
const PERSON: u64 = 0;
const PLAYER: u64 = 1;
const BOT: u64 = 2;
/// The size of the longest name, in UTF-8.
const MAX_NAME_BYTES: usize = PlayerName::LONGEST * char::MAX_LEN_UTF8;

/// An assist is written as an index into this list.
const ASSISTS: [Option<Assist>; 4] = [
    None,
    Some(Assist::Rewound),
    Some(Assist::Piloted),
    Some(Assist::Edited),
];

/// A replay's rules as a compressed mode file. The default is Classic's, which take no bytes.
#[derive(Default)]
pub(super) struct PackedRules {
    bytes: Vec<u8>,
    /// Whether version 1 would read them as other rules, since it had no unreachable floor.
    need_version_2: bool,
}

impl PackedRules {
    pub fn of(mode: &Mode) -> Self {
        let text = mode.write_keys();
        let bytes = if text.is_empty() {
            Vec::new()
        } else {
            deflate(text.as_bytes())
        };
        let need_version_2 =
            mode.board.unreachable != Unreachable::Wall || !mode.unreachable_floor().is_empty();
        Self {
            bytes,
            need_version_2,
        }
    }
}

/// Writes a replay, without its checksum.
pub(super) fn to_bytes(replay: &Replay, rules: &PackedRules) -> Vec<u8> {
    let mut writer = Writer::default();
    let version = oldest_version_for(replay, rules);
    writer.bits(version.into(), VERSION_BITS);
    if version >= VERSION_WITH_AIDS {
        write_aids(&mut writer, replay.aids);
    }
    if version >= VERSION_WITH_HINTS {
        writer.number(replay.aids.hints);
    }

    let seed_width = u64::BITS - replay.seed.leading_zeros();
    writer.bits(seed_width.into(), SEED_WIDTH_BITS);
    writer.bits(replay.seed, seed_width);
    writer.number(replay.last_tick);
    writer.bit(replay.finished);
    let has_names = !replay.names.is_empty();
    let log = replay.bot_log.as_ref().map(pack_log).unwrap_or_default();
    if version >= VERSION_WITH_BOT_LOG {
        writer.bit(has_names);
        writer.number(log.len() as u32);
    }

    let players = replay.mode.players();
    writer.bits(players as u64 - 1, PLAYER_COUNT_BITS);
    for player in 0..players {
        write_turns(&mut writer, replay, player);
        if version >= VERSION_WITH_BUTTONS {
            write_holds(&mut writer, replay, player);
        }
        if version >= VERSION_WITH_DEPARTURES {
            // A player who stays is written as 0, so a tick is written as one more than it is.
            let departure = replay.departures.iter().find(|left| left.player == player);
            writer.number(departure.map_or(0, |left| left.tick + 1));
        }
        if has_names {
            let numbered = PlayerName::Player(player as u8);
            write_name(&mut writer, replay.names.get(player).unwrap_or(&numbered));
        }
    }

    let mut bytes = writer.into_bytes();
    bytes.extend(log);
    bytes.extend(&rules.bytes);
    bytes
}

/// Compresses a log. One that is too large loses its earliest answers, since the last ones tell
/// why a game was lost.
fn pack_log(log: &BotLog) -> Vec<u8> {
    let mut log = log.clone();
    loop {
        let json = serde_json::to_vec(&log).expect("numbers and words are valid JSON");
        if json.len() <= MAX_LOG_BYTES {
            let packed = compress_to_vec(&json, QUICK_COMPRESSION);
            if packed.len() <= MAX_PACKED_LOG_BYTES {
                return packed;
            }
        }
        if !log.forget_earlier_half() {
            return Vec::new();
        }
    }
}

fn unpack_log(packed: &[u8]) -> Option<BotLog> {
    let json = decompress_to_vec_with_limit(packed, MAX_LOG_BYTES).ok()?;
    serde_json::from_slice(&json).ok()
}

/// Returns the oldest version that can hold the replay, so that a friend's older Coil may open it.
fn oldest_version_for(replay: &Replay, rules: &PackedRules) -> u8 {
    let is_button = |timed: &TimedPress| matches!(timed.press, AnyPress::Button(_));
    if replay.aids.hints > 0 {
        VERSION_WITH_HINTS
    } else if replay.presses.iter().any(is_button) {
        VERSION_WITH_BUTTONS
    } else if replay.bot_log.is_some() {
        VERSION_WITH_BOT_LOG
    } else if !replay.names.is_empty() {
        VERSION_WITH_NAMES
    } else if !replay.departures.is_empty() {
        VERSION_WITH_DEPARTURES
    } else if rules.need_version_2 || replay.aids != Aids::NONE {
        VERSION_WITH_AIDS
    } else {
        FIRST_VERSION
    }
}

fn write_aids(writer: &mut Writer, aids: Aids) {
    let index = ASSISTS
        .iter()
        .position(|&assist| assist == aids.assist)
        .expect("every assist is listed");
    writer.bits(index as u64, ASSIST_BITS);
    writer.number(Aids::FULL_PACE - aids.pace);
}

fn write_name(writer: &mut Writer, name: &PlayerName) {
    match name {
        PlayerName::Person(text) => {
            let text = PlayerName::clean(text);
            writer.bits(PERSON, NAME_KIND_BITS);
            writer.number(text.len() as u32);
            for byte in text.bytes() {
                writer.bits(byte.into(), u8::BITS);
            }
        }
        &PlayerName::Player(index) => {
            writer.bits(PLAYER, NAME_KIND_BITS);
            writer.number(index.into());
        }
        &PlayerName::Bot(index) => {
            writer.bits(BOT, NAME_KIND_BITS);
            writer.number(index.into());
        }
    }
}

/// Reads a replay from bytes whose checksum has been taken off.
pub(super) fn from_bytes(bytes: &[u8], twists: &Twists) -> Result<Replay, Refusal> {
    let (&version, body) = bytes.split_first().ok_or(ReplayError::Damaged)?;
    if version < FIRST_VERSION {
        return Err(ReplayError::Damaged.into());
    }
    if version > NEWEST_VERSION {
        return Err(ReplayError::Newer(version).into());
    }

    let mut reader = Reader::new(body);
    let mut replay = read_header(&mut reader, version).ok_or(ReplayError::Damaged)?;
    let contents = read_contents(&mut reader, version).ok_or(ReplayError::Damaged)?;
    let players = read_players(&mut reader, contents, &mut replay).ok_or(ReplayError::Damaged)?;
    if replay.last_tick > Replay::MAX_TICKS {
        return Err(ReplayError::TooLong.into());
    }

    let parts = reader.rest().split_at_checked(contents.log_bytes);
    let (log, rules) = parts.ok_or(ReplayError::Damaged)?;
    if !log.is_empty() {
        let log = unpack_log(log).filter(|log| log.players.len() == players);
        replay.bot_log = Some(log.ok_or(ReplayError::Damaged)?);
    }
    replay.mode = read_rules(rules, twists)?;
    if version == FIRST_VERSION && !replay.mode.unreachable_floor().is_empty() {
        // In version 1, food could appear on floor that no snake can reach.
        replay.mode.board.unreachable = Unreachable::Floor;
    }
    if replay.mode.players() != players {
        return Err(ReplayError::Damaged.into());
    }
    Ok(replay)
}

/// Reads what comes before the players, and returns a replay that lacks its presses and its rules.
fn read_header(reader: &mut Reader, version: u8) -> Option<Replay> {
    let aids = read_aids(reader, version)?;
    let seed_width = reader.bits(SEED_WIDTH_BITS)? as u32;
    if seed_width > u64::BITS {
        return None;
    }
    let seed = reader.bits(seed_width)?;
    let last_tick = reader.number()?;
    let finished = reader.bit()?;

    Some(Replay {
        mode: Mode::default(),
        seed,
        presses: Vec::new(),
        departures: Vec::new(),
        last_tick,
        finished,
        aids,
        names: Vec::new(),
        bot_log: None,
    })
}

/// Which of its optional parts a replay has.
#[derive(Clone, Copy)]
struct Contents {
    has_buttons: bool,
    has_departures: bool,
    has_names: bool,
    /// The size of the packed bot log, or 0.
    log_bytes: usize,
}

fn read_contents(reader: &mut Reader, version: u8) -> Option<Contents> {
    let mut contents = Contents {
        has_buttons: version >= VERSION_WITH_BUTTONS,
        has_departures: version >= VERSION_WITH_DEPARTURES,
        has_names: version >= VERSION_WITH_NAMES,
        log_bytes: 0,
    };
    if version >= VERSION_WITH_BOT_LOG {
        contents.has_names = reader.bit()?;
        contents.log_bytes = reader.number()? as usize;
    }
    Some(contents)
}

fn read_aids(reader: &mut Reader, version: u8) -> Option<Aids> {
    let mut aids = Aids::NONE;
    if version >= VERSION_WITH_AIDS {
        aids.assist = ASSISTS[reader.bits(ASSIST_BITS)? as usize];
        aids.pace = Aids::FULL_PACE.checked_sub(reader.number()?)?;
    }
    if version >= VERSION_WITH_HINTS {
        aids.hints = reader.number()?;
    }
    Some(aids)
}

/// Adds each player's presses, departure and name to the replay, and returns how many play.
fn read_players(reader: &mut Reader, contents: Contents, replay: &mut Replay) -> Option<usize> {
    let players = reader.bits(PLAYER_COUNT_BITS)? as usize + 1;
    for player in 0..players {
        read_turns(reader, replay, player)?;
        if contents.has_buttons {
            read_holds(reader, replay, player)?;
        }
        if contents.has_departures
            && let Some(tick) = reader.number()?.checked_sub(1)
        {
            if tick > replay.last_tick {
                return None;
            }
            replay.departures.push(Departure { player, tick });
        }
        if contents.has_names {
            replay.names.push(read_name(reader)?);
        }
    }
    TimedPress::sort(&mut replay.presses);
    Some(players)
}

fn read_name(reader: &mut Reader) -> Option<PlayerName> {
    let kind = reader.bits(NAME_KIND_BITS)?;
    let number = u8::try_from(reader.number()?).ok()?;
    match kind {
        PLAYER => Some(PlayerName::Player(number)),
        BOT => Some(PlayerName::Bot(number)),
        PERSON if usize::from(number) <= MAX_NAME_BYTES => {
            let mut bytes = Vec::new();
            for _ in 0..number {
                bytes.push(reader.bits(u8::BITS)? as u8);
            }
            let text = str::from_utf8(&bytes).ok()?;
            Some(PlayerName::Person(PlayerName::clean(text)))
        }
        _ => None,
    }
}

fn read_rules(deflated: &[u8], twists: &Twists) -> Result<Mode, Refusal> {
    if deflated.is_empty() {
        return Ok(Mode::default());
    }
    let text = inflate(deflated)?;
    match Mode::read_packed(&text, &twists.0) {
        Ok(mode) => Ok(mode.without_menu_keys()),
        Err(error) => Err(Refusal::of_rules(error, "replay-rules")),
    }
}

/// Compresses bytes with raw DEFLATE.
pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    const COMPRESSION_LEVEL: u8 = 9;
    compress_to_vec(bytes, COMPRESSION_LEVEL)
}

/// Undoes [`deflate`], but refuses to make more bytes than a mode file may have.
pub(super) fn inflate(deflated: &[u8]) -> Result<Vec<u8>, ReplayError> {
    decompress_to_vec_with_limit(deflated, keyfile::MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
        _ => ReplayError::Damaged,
    })
}
