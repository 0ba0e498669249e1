//! Defines every key of a mode file, with its limits and its default. `docs/modes.md` has more.
//!
//! Files are read by reflection, so each field's name is a key and each variant's name is a value.
//! Renaming one would break the players' files and replays.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{TwistPlugin, TwistValues};
use crate::{
    grid::{Cell, Direction},
    keyfile::Limits,
};

/// The most players that a run can have.
pub const MAX_SNAKES: usize = 8;
/// The limits of the board's width and height.
const SIDE: Limits = Limits(4, 256);
const AT_LEAST_ONE: Limits = Limits(1, u32::MAX);
/// The limits of a tick's length.
pub(super) const TICK_MS: Limits = Limits(10, 5000);

/// A set of rules, read from a mode file. The default is Classic.
///
/// As a resource it holds the rules of the run in progress.
#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Default)]
pub struct Mode {
    /// The version of the file format.
    #[reflect(@Limits(1, 1))]
    pub format: u32,
    /// The name as the file has it. Menus show [`Mode::title`].
    pub name: String,
    /// A line that describes the mode in a menu.
    pub about: String,
    /// Which game is played.
    pub game: Game,
    /// The id of the theme that the mode prefers.
    pub theme: Option<String>,
    /// The names of the twists that are on.
    pub twists: Vec<String>,
    /// The code of the twists that `twists` names. Reflection ignores it, so it is no key.
    #[reflect(ignore, clone)]
    pub twist_plugins: Vec<TwistPlugin>,
    /// The numbers that the mode gives its twists. Their keys are declared by the twists.
    #[reflect(ignore, clone)]
    pub twist_values: TwistValues,
    /// The board's size, edges and map.
    pub board: BoardKeys,
    /// How a snake starts, moves and grows.
    pub snake: SnakeKeys,
    /// How much food there is.
    pub food: FoodKeys,
    /// How long a tick lasts.
    pub speed: SpeedKeys,
    /// How a run starts and ends, and who plays it.
    pub play: PlayKeys,
    /// What each medal asks for.
    pub medals: MedalKeys,
    /// The exact opening position.
    pub start: StartKeys,
}

/// The `[board]` table of a mode file.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct BoardKeys {
    #[reflect(@SIDE)]
    pub width: u32,
    #[reflect(@SIDE)]
    pub height: u32,
    pub edge: Edge,
    /// A line of text for each row, with a character for each [`MapTile`](super::MapTile).
    pub map: Option<String>,
    pub unreachable: Unreachable,
}

/// The `[snake]` table of a mode file.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct SnakeKeys {
    /// The number of cells at the start.
    #[reflect(@Limits(2, 65_536))]
    pub length: u32,
    /// The direction in which the snake starts.
    pub heading: Direction,
    /// Where the head starts. The body trails straight behind it.
    pub head: Option<Cell>,
    /// The length from which food still scores, but adds nothing.
    #[reflect(@AT_LEAST_ONE)]
    pub max_length: Option<u32>,
    /// Full health under the twists `hunger` and `battlesnake`, in ticks.
    #[reflect(@AT_LEAST_ONE)]
    pub health: Option<u32>,
    pub bite: Bite,
    pub tail: Tail,
    pub reverse: Reverse,
    pub growth: Growth,
    /// Whether the board's corners turn the snake clockwise.
    pub patrol: bool,
}

/// The `[food]` table of a mode file.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct FoodKeys {
    /// How many lasting foods are kept on the board.
    #[reflect(@Limits(0, 65_536))]
    pub count: u32,
    /// The ticks from one timed food to the next.
    #[reflect(@AT_LEAST_ONE)]
    pub every: Option<u32>,
    /// The ticks for which a timed food stays.
    #[reflect(@AT_LEAST_ONE)]
    pub lifetime: Option<u32>,
    /// The score that wins.
    #[reflect(@AT_LEAST_ONE)]
    pub goal: Option<u32>,
}

/// The `[speed]` table of a mode file.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct SpeedKeys {
    /// How long a tick lasts at the start.
    #[reflect(@TICK_MS)]
    pub tick_ms: u32,
    /// By how much each point shortens the tick.
    #[reflect(@Limits(0, 50))]
    pub speedup_percent: u32,
    /// The shortest that the tick gets.
    #[reflect(@Limits(1, 5000))]
    pub min_tick_ms: u32,
    /// By how much one step in the menu changes `tick_ms`.
    #[reflect(@Limits(1, 1000))]
    pub step_ms: u32,
}

/// The `[play]` table of a mode file.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct PlayKeys {
    /// The tick after which the run ends.
    #[reflect(@AT_LEAST_ONE)]
    pub max_ticks: Option<u32>,
    /// Whether a press starts the run. Otherwise a countdown does.
    pub wait_for_input: bool,
    pub record: Record,
    /// Whether the on-screen buttons are always shown.
    pub buttons: bool,
    /// The keys that the menu lets the player change.
    pub options: Vec<String>,
    /// Whether Confirm ends the run.
    pub confirm_ends: bool,
    /// How long an untouched result is shown before the next run starts.
    #[reflect(@Limits(500, 60_000))]
    pub restart_ms: Option<u32>,
    /// How many of the snakes are steered by bots. Those are the last ones.
    #[reflect(@Limits(0, MAX_SNAKES as u32 - 1))]
    pub bots: u32,
    /// Whether each press makes one tick, in place of the clock.
    pub turns: bool,
    /// The seed of every run, unless another is asked for.
    pub seed: Option<u32>,
    /// A way to win, with `U`, `D`, `L`, `R` or `.` for each tick.
    pub solution: Option<String>,
}

/// The `[medals]` table of a mode file. Each is the fewest points, or the most seconds or turns.
#[derive(Reflect, Clone, Debug, Default, PartialEq)]
pub struct MedalKeys {
    #[reflect(@AT_LEAST_ONE)]
    pub bronze: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub silver: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub gold: Option<u32>,
}

/// The `[start]` table of a mode file.
#[derive(Reflect, Clone, Debug, Default, PartialEq)]
pub struct StartKeys {
    /// Each player's cells, head first. They replace `snake.length`, `heading` and `head`.
    pub snakes: Option<Vec<Vec<Cell>>>,
    /// How many snakes start coiled on one cell each, unless `snakes` gives their cells.
    #[reflect(@Limits(1, MAX_SNAKES as u32))]
    pub coiled: Option<u32>,
    /// The cells that have lasting food at the start.
    pub food: Vec<Cell>,
}

/// The game that a mode is played as.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// Snake, to which every key applies.
    Snake,
    /// Crashy Bird, which uses only the board's size, `[speed]` and `[play]`.
    Bird,
}

/// What happens to a snake at the edge of the board.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// It dies.
    Wall,
    /// It comes in on the far side.
    Wrap,
    /// It stops, and stays alive.
    Block,
}

/// What floor that no snake can reach counts as.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    /// It gets no food, and need not be filled.
    Wall,
    /// It counts like any other floor, as it does in replays of format 1.
    Floor,
}

/// What happens to a snake that runs into its own body.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bite {
    /// It dies.
    Die,
    /// It passes over the body.
    Cross,
}

/// Whether a head may enter the cell that its own tail is leaving.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// That cell is free.
    Safe,
    /// That cell is deadly.
    Solid,
}

/// What a press against the snake's direction does.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reverse {
    /// It does nothing.
    Ignore,
    /// The tail becomes the head.
    Swap,
    /// The head runs back over the body, which needs [`Bite::Cross`].
    Fold,
    /// The head runs into the neck. The game holds back such a press if a person makes it.
    Crash,
}

/// When a meal makes the snake longer.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// It grows in the move in which it eats.
    AtOnce,
    /// It grows when the lump of the meal would leave as the tail.
    AtTail,
    /// It grows in the move after the meal.
    NextMove,
}

/// What the mode's table of records ranks runs by.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    /// The highest score is best.
    Score,
    /// The fastest win is best.
    Time,
    /// The mode keeps no records.
    None,
}

// These defaults can never change, because replays and records leave out the keys that have them.
impl Default for Mode {
    #[expect(clippy::too_many_lines, reason = "it is one flat table of every key")]
    fn default() -> Self {
        Self {
            format: 1,
            name: "Classic".into(),
            about: String::new(),
            game: Game::Snake,
            theme: None,
            twists: Vec::new(),
            twist_plugins: Vec::new(),
            twist_values: TwistValues::default(),
            board: BoardKeys {
                width: 17,
                height: 15,
                edge: Edge::Wall,
                map: None,
                unreachable: Unreachable::Wall,
            },
            snake: SnakeKeys {
                length: 3,
                heading: Direction::Right,
                head: None,
                max_length: None,
                health: None,
                bite: Bite::Die,
                tail: Tail::Safe,
                reverse: Reverse::Ignore,
                growth: Growth::AtOnce,
                patrol: false,
            },
            food: FoodKeys {
                count: 1,
                every: None,
                lifetime: None,
                goal: None,
            },
            speed: SpeedKeys {
                tick_ms: 135,
                speedup_percent: 0,
                min_tick_ms: 10,
                step_ms: 5,
            },
            play: PlayKeys {
                max_ticks: None,
                wait_for_input: true,
                record: Record::Score,
                buttons: false,
                options: Vec::new(),
                confirm_ends: false,
                restart_ms: None,
                bots: 0,
                turns: false,
                seed: None,
                solution: None,
            },
            medals: MedalKeys::default(),
            start: StartKeys::default(),
        }
    }
}
