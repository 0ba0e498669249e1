//! Writes a level as bytes for a link, and reads it back. `docs/editor.md` describes the format.

use super::{
    Refusal, ReplayError,
    bits::{Reader, Writer},
    format::{deflate, inflate},
};
use crate::{
    grid::{Cell, Direction, Grid},
    keyfile,
    mode::{MAX_SNAKES, MapTile, Mode, SIDES},
    twists::Twists,
};

/// A level's first byte is its version plus this, which sets it apart from a replay's.
const VERSION_OFFSET: u8 = 128;
const VERSION: u8 = 1;
const FIRST_BYTE: u8 = VERSION_OFFSET + VERSION;

const COORDINATE_BITS: u32 = 8;
const TILE_BITS: u32 = 4;
const SNAKE_COUNT_BITS: u32 = MAX_SNAKES.ilog2();
const DIRECTION_BITS: u32 = 2;

/// A tile is written as the index of its character here, or as [`PORTAL`] and then its digit.
const MARKS: &str = ".#*kKboE^>v<";
const PORTAL: u64 = 15;
/// The name of each of these keys is written as one byte, which is its index here.
///
/// The list may only be added to at its end. It can hold 32, since later bytes are ordinary text.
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
/// The byte that ends each key's line. A line break cannot, since its byte is an index of [`KEYS`].
const LINE_END: u8 = 0xff;

/// Returns whether the bytes are a level of any version, and not a replay.
pub(super) fn is_level(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&first| first > VERSION_OFFSET)
}

/// Returns whether the bytes start like a level that this release can read. This stricter test is
/// for bytes that no checksum vouches for.
pub(super) fn is_of_known_version(bytes: &[u8]) -> bool {
    is_level(bytes) && bytes[0] <= FIRST_BYTE
}

/// Writes a level, without its checksum. The level must have its snakes in `start.snakes`.
pub(super) fn to_bytes(level: &Mode) -> Vec<u8> {
    // Crashy Bird ignores the map and the snakes, so those are read as if the game were Snake.
    let as_snake = Mode {
        game: Mode::default().game,
        ..level.clone()
    };
    let mut writer = Writer::default();
    write_map(&mut writer, &as_snake);
    write_snakes(&mut writer, &as_snake);

    let mut contents = writer.into_bytes();
    write_other_keys(&mut contents, level);

    let mut bytes = vec![FIRST_BYTE];
    bytes.extend(deflate(&contents));
    bytes
}

fn write_map(writer: &mut Writer, level: &Mode) {
    let grid = level.grid();
    writer.bits(grid.width as u64 - 1, COORDINATE_BITS);
    writer.bits(grid.height as u64 - 1, COORDINATE_BITS);
    for tile in level.terrain().tiles {
        if let MapTile::Portal(digit) = tile {
            writer.bits(PORTAL, TILE_BITS);
            writer.bits(digit.into(), TILE_BITS);
        } else {
            let index = MARKS.find(tile.mark()).unwrap_or(0);
            writer.bits(index as u64, TILE_BITS);
        }
    }
}

/// Writes each snake as its head, its length and the direction from each cell to the next.
fn write_snakes(writer: &mut Writer, level: &Mode) {
    let grid = level.grid();
    let bodies = level.bodies();
    writer.bits(bodies.len() as u64 - 1, SNAKE_COUNT_BITS);
    for body in bodies {
        let head = body[0];
        writer.bits(head.x as u64, COORDINATE_BITS);
        writer.bits(head.y as u64, COORDINATE_BITS);
        writer.number(body.len() as u32 - 1);
        for &[from, to] in body.array_windows() {
            if let Some(direction) = grid.direction(from, to) {
                writer.bits(direction as u64, DIRECTION_BITS);
            }
        }
    }
}

/// Writes a line for each key that the map and the snakes do not cover, except the solution.
fn write_other_keys(bytes: &mut Vec<u8>, level: &Mode) {
    let defaults = Mode::default();
    let mut rest = level.clone();
    rest.board.width = defaults.board.width;
    rest.board.height = defaults.board.height;
    rest.board.map = None;
    rest.start.snakes = None;
    rest.play.solution = None;

    for line in rest.write_keys().lines() {
        if let Some((key, value)) = line.split_once(" = ")
            && let Some(index) = KEYS.iter().position(|&listed| listed == key)
        {
            bytes.push(index as u8);
            bytes.extend(value.bytes());
        } else {
            bytes.extend(line.bytes());
        }
        bytes.push(LINE_END);
    }
}

/// Reads a level from bytes that pass [`is_level`], and whose checksum has been taken off.
pub(super) fn from_bytes(bytes: &[u8], twists: &Twists) -> Result<Mode, Refusal> {
    let version = bytes[0] - VERSION_OFFSET;
    if version > VERSION {
        return Err(Refusal::of_level(ReplayError::Newer(version)));
    }
    let contents = inflate(&bytes[1..]).map_err(Refusal::of_level)?;
    let Some(text) = to_mode_file(&contents) else {
        return Err(Refusal::of_level(ReplayError::Damaged));
    };
    Mode::read_packed(&text, &twists.0).map_err(|error| Refusal::of_rules(error, "level-in-link"))
}

/// Turns a level's contents into the text of a mode file, which is then checked like any other.
fn to_mode_file(contents: &[u8]) -> Option<Vec<u8>> {
    let mut reader = Reader::new(contents);
    let mut level = read_map(&mut reader)?;
    level.start.snakes = Some(read_snakes(&mut reader, level.grid())?);

    let mut text = keyfile::write(&level).into_bytes();
    for line in reader.rest().split(|&byte| byte == LINE_END) {
        if let Some((&index, value)) = line.split_first()
            && let Some(key) = KEYS.get(usize::from(index))
        {
            text.extend(format!("{key} = ").bytes());
            text.extend(value);
        } else {
            text.extend(line);
        }
        text.push(b'\n');
    }
    Some(text)
}

/// Reads the size and the tiles, and returns Classic with that map.
fn read_map(reader: &mut Reader) -> Option<Mode> {
    let width = reader.bits(COORDINATE_BITS)? as usize + 1;
    let height = reader.bits(COORDINATE_BITS)? as usize + 1;
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return None;
    }

    let mut tiles = Vec::new();
    for _ in 0..width * height {
        tiles.push(read_tile(reader)?);
    }
    let mut level = Mode::default();
    level.set_map(width, &tiles);
    Some(level)
}

fn read_tile(reader: &mut Reader) -> Option<MapTile> {
    let mark = match reader.bits(TILE_BITS)? {
        PORTAL => char::from_digit(reader.bits(TILE_BITS)? as u32, 10)?,
        index => MARKS.chars().nth(index as usize)?,
    };
    MapTile::from_mark(mark)
}

fn read_snakes(reader: &mut Reader, mut grid: Grid) -> Option<Vec<Vec<Cell>>> {
    // Whether the edges wrap is not known yet. If they do not, a body that crosses one is refused
    // when the rules are checked.
    grid.wraps = true;

    let count = reader.bits(SNAKE_COUNT_BITS)? + 1;
    let mut bodies = Vec::new();
    for _ in 0..count {
        let x = reader.bits(COORDINATE_BITS)? as i32;
        let y = reader.bits(COORDINATE_BITS)? as i32;
        let segments = (reader.number()? as usize).min(grid.area());

        let mut cell = Cell::new(x, y);
        let mut body = vec![cell];
        for _ in 0..segments {
            let direction = Direction::ALL[reader.bits(DIRECTION_BITS)? as usize];
            cell = grid.step(cell, direction);
            body.push(cell);
        }
        bodies.push(body);
    }
    Some(bodies)
}

#[cfg(test)]
mod tests {
    use miniz_oxide::deflate::compress_to_vec;

    use super::*;
    use crate::{
        game::SeededRng,
        mode::journey::Level,
        replay::{Shared, encode_level},
    };

    const ADDRESS: &str = "https://example.github.io/coil/#";
    const MANY_RULES: &str = "
        name = 'The longest name there can be 32'
        theme = 'orchard'
        twists = ['flip', 'holes']
        board.edge = 'wrap'
        food.count = 0
        speed.tick_ms = 150
        medals = { silver = 140, gold = 112 }
        play = { turns = true, record = 'time', seed = 1 }
        start.snakes = [[[1, 0], [0, 0], [16, 0]]]";

    /// Checks that a level's code reads back as that level, and returns the length of its link.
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

    /// Makes a level of random tiles, which is the worst that a map can be for compression.
    fn crowded(seed: u64) -> Mode {
        let mut rng = SeededRng::new(seed, 0);
        let mut marks = Vec::new();
        for _ in 0..17 * 15 {
            marks.push(b".#*kKboE^>v<"[rng.below(12)]);
        }
        // The snake starts on these three cells, and every portal has both its ends.
        marks[0] = b'.';
        marks[1] = b'>';
        marks[16] = b'o';
        marks[100..118].copy_from_slice(b"123456789987654321");

        let tiles: Vec<MapTile> = marks
            .into_iter()
            .filter_map(|mark| MapTile::from_mark(mark.into()))
            .collect();
        let mut level = Mode::parse("own", MANY_RULES).unwrap();
        level.set_map(17, &tiles);
        level
    }

    #[test]
    fn a_link_to_any_level_of_17_by_15_reads_back_and_is_under_400_characters() {
        let mut levels: Vec<Mode> = (0..50).map(crowded).collect();
        levels.extend(Level::all().map(|level| level.mode().clone()));
        for level in levels {
            let length = assert_round_trip(&level);
            assert!(length < 400, "{length}");
        }
    }

    #[test]
    fn altered_bytes_are_refused_or_make_a_level_that_reads_back() {
        let whole = inflate(&to_bytes(&crowded(1))[1..]).unwrap();
        let mut rng = SeededRng::new(1, 1);
        let mut accepted = 0;
        for round in 0..1500 {
            let mut contents = whole.clone();
            let bit = 1 << rng.below(8);
            contents[rng.below(whole.len())] ^= bit;
            if round % 5 == 0 {
                contents.truncate(rng.below(whole.len()));
            }

            let bytes = [vec![FIRST_BYTE], compress_to_vec(&contents, 1)].concat();
            if let Ok(level) = from_bytes(&bytes, &Twists::default()) {
                assert_round_trip(&level);
                accepted += 1;
            }
        }
        assert!((50..1400).contains(&accepted), "{accepted}");

        let newer = from_bytes(&[FIRST_BYTE + 1], &Twists::default());
        assert_eq!(
            newer.err().map(|refusal| refusal.error),
            Some(ReplayError::Newer(2))
        );
    }
}
