//! A level as bytes, for a link. `docs/editor.md` describes the format.

use miniz_oxide::deflate::compress_to_vec;

use super::{
    Refusal, ReplayError,
    bits::{Reader, Writer},
    format::inflate,
};
use crate::{
    grid::{Cell, Direction, Grid},
    keyfile,
    mode::{MAX_SNAKES, MapTile, Mode, SIDES},
    twists::Twists,
};

/// Its version is this much less than its first byte, which sets it apart from a replay.
const FIRST_BYTE: u8 = 128;
const VERSION: u8 = 1;

/// A tile is written as its place here, or as [`PORTAL`] and its digit.
const MARKS: &str = ".#*kKboE^>v<";
const PORTAL: u64 = 15;
/// Each of these keys is written as one byte, its place here. The list can only grow, up to 32.
const KEYS: [&str; 16] = [
    "name",
    "about",
    "theme",
    "twists",
    "board.edge",
    "food.count",
    "food.goal",
    "speed.tick_ms",
    "play.max_ticks",
    "play.record",
    "play.bots",
    "play.turns",
    "play.seed",
    "medals.bronze",
    "medals.silver",
    "medals.gold",
];
/// What ends each key's line in the place of a line break, which one of those bytes is.
const LINE_END: u8 = 0xff;

pub(super) fn is_level(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&first| first > FIRST_BYTE)
}

/// The stricter test, for bytes that no checksum vouches for.
pub(super) fn is_of_known_version(bytes: &[u8]) -> bool {
    is_level(bytes) && bytes[0] <= FIRST_BYTE + VERSION
}

/// Without the checksum. The level must have its snakes in `start.snakes`.
pub(super) fn to_bytes(level: &Mode) -> Vec<u8> {
    let (mut out, grid) = (Writer::default(), level.grid());
    let drawn = Mode {
        game: Mode::default().game,
        ..level.clone()
    };
    [grid.width, grid.height]
        .into_iter()
        .for_each(|side| out.bits(side as u64 - 1, 8));
    for tile in drawn.terrain().tiles {
        match tile {
            MapTile::Portal(digit) => out.bits(PORTAL << 4 | u64::from(digit), 8),
            _ => out.bits(MARKS.find(tile.mark()).unwrap_or(0) as u64, 4),
        }
    }
    let bodies = drawn.bodies();
    out.bits(bodies.len() as u64 - 1, MAX_SNAKES.ilog2());
    for body in bodies {
        [body[0].x, body[0].y]
            .into_iter()
            .for_each(|along| out.bits(along as u64, 8));
        out.number(body.len() as u32 - 1);
        let ways = body
            .array_windows()
            .filter_map(|&[from, to]| grid.direction(from, to));
        ways.for_each(|way| out.bits(way as u64, 2));
    }

    let (mut rest, defaults) = (level.clone(), Mode::default());
    (rest.board.width, rest.board.height) = (defaults.board.width, defaults.board.height);
    (rest.board.map, rest.start.snakes, rest.play.solution) = (None, None, None);
    for line in keyfile::write(&rest).lines() {
        let short = line
            .split_once(" = ")
            .and_then(|(key, value)| Some((KEYS.iter().position(|&own| own == key)? as u8, value)));
        out.bytes.extend(short.map(|(key, _)| key));
        out.bytes.extend(
            short
                .map_or(line, |(_, value)| value)
                .bytes()
                .chain([LINE_END]),
        );
    }
    [vec![FIRST_BYTE + VERSION], compress_to_vec(&out.bytes, 9)].concat()
}

pub(super) fn from_bytes(bytes: &[u8], twists: &Twists) -> Result<Mode, Refusal> {
    if bytes[0] > FIRST_BYTE + VERSION {
        return Err(Refusal::of_level(ReplayError::Newer(bytes[0] - FIRST_BYTE)));
    }
    let unpacked = inflate(&bytes[1..]).map_err(Refusal::of_level)?;
    let text = to_mode_file(&unpacked).ok_or_else(|| Refusal::of_level(ReplayError::Damaged))?;
    let level = Mode::read_packed(&text, &twists.0);
    level.map_err(|error| Refusal::of_rules(error.in_file("level-in-link".into()).phrase()))
}

fn to_mode_file(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut bits, mut drawn) = (Reader::new(bytes), Mode::default());
    let mut side = || Some(bits.bits(8)? as usize + 1).filter(|side| SIDES.contains(side));
    let (width, height) = (side()?, side()?);
    let tiles: Option<Vec<_>> = (0..width * height).map(|_| read_tile(&mut bits)).collect();
    drawn.set_map(width, &tiles?);
    // A body that crosses an edge which does not wrap is refused with the rest of the rules.
    let grid = Grid {
        wraps: true,
        ..drawn.grid()
    };
    let mut bodies = Vec::new();
    for _ in 0..=bits.bits(MAX_SNAKES.ilog2())? {
        let mut body = vec![Cell::new(bits.bits(8)? as i32, bits.bits(8)? as i32)];
        for behind in 0..(bits.number()? as usize).min(grid.area()) {
            body.push(grid.step(body[behind], Direction::ALL[bits.bits(2)? as usize]));
        }
        bodies.push(body);
    }
    drawn.start.snakes = Some(bodies);

    let mut text = keyfile::write(&drawn).into_bytes();
    for line in bits.rest().split(|&byte| byte == LINE_END) {
        match line
            .split_first()
            .and_then(|(&key, value)| Some((KEYS.get(key as usize)?, value)))
        {
            Some((key, value)) => text.extend([key.as_bytes(), b" = ", value].concat()),
            None => text.extend(line),
        }
        text.push(b'\n');
    }
    Some(text)
}

fn read_tile(bits: &mut Reader) -> Option<MapTile> {
    MapTile::from_mark(match bits.bits(4)? {
        PORTAL => char::from_digit(bits.bits(4)? as u32, 10)?,
        place => MARKS.chars().nth(place as usize)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Stream,
        mode::journey::Level,
        replay::{Shared, encode_level},
    };

    const ADDRESS: &str = "https://example.github.io/coil/#";

    fn assert_round_trip(level: &Mode) -> usize {
        let code = encode_level(level).unwrap();
        let Ok(Shared::Level(read)) = Twists::default().read_code(code.as_bytes()) else {
            panic!("{}", level.to_toml());
        };
        let mut expected = level.clone();
        expected.play.solution = None;
        assert_eq!(read, expected);
        ADDRESS.len() + code.len()
    }

    /// Noise with no floor to speak of, which is the worst that a map can be.
    fn crowded(seed: u64) -> Mode {
        let rules = "name = 'The longest name there can be 32'\ntheme = 'orchard'\ntwists = ['flip', 'holes']
            board.edge = 'wrap'\nfood.count = 0\nspeed.tick_ms = 150\nmedals = { silver = 140, gold = 112 }
            play = { turns = true, record = 'time', seed = 1 }\nstart.snakes = [[[1, 0], [0, 0], [16, 0]]]";
        let (mut level, mut chance) = (Mode::parse("own", rules).unwrap(), Stream::new(seed, 0));
        let mut marks = Vec::from_iter((0..17 * 15).map(|_| b".#*kKboE^>v<"[chance.below(12)]));
        (marks[0], marks[1], marks[16]) = (b'.', b'>', b'o');
        marks[100..118].copy_from_slice(b"123456789987654321");
        level.set_map(
            17,
            &Vec::from_iter(
                marks
                    .into_iter()
                    .filter_map(|mark| MapTile::from_mark(mark.into())),
            ),
        );
        level
    }

    #[test]
    fn a_link_to_any_level_of_17_by_15_reads_back_and_is_under_400_characters() {
        let journey = Level::all().map(|level| level.mode().clone());
        let longest = (0..50)
            .map(crowded)
            .chain(journey)
            .map(|level| assert_round_trip(&level))
            .max();
        assert!(longest < Some(400), "{longest:?}");
    }

    #[test]
    fn altered_bytes_are_refused_or_make_a_level_that_reads_back() {
        let whole = inflate(&to_bytes(&crowded(1))[1..]).unwrap();
        let (mut chance, mut accepted) = (Stream::new(1, 1), 0);
        for round in 0..1500 {
            let mut bytes = whole.clone();
            bytes[chance.below(whole.len())] ^= 1 << chance.below(8);
            bytes.truncate(if round % 5 == 0 {
                chance.below(whole.len())
            } else {
                usize::MAX
            });
            let bytes = [vec![FIRST_BYTE + VERSION], compress_to_vec(&bytes, 1)].concat();
            accepted += from_bytes(&bytes, &Twists::default())
                .iter()
                .map(assert_round_trip)
                .count();
        }
        assert!((50..1400).contains(&accepted), "{accepted}");
        let newer = from_bytes(&[FIRST_BYTE + VERSION + 1], &Twists::default());
        assert_eq!(
            newer.err().map(|refusal| refusal.error),
            Some(ReplayError::Newer(2))
        );
    }
}
