//! Every key of a mode file, with its limits and its default. `docs/modes.md` explains each.

#![expect(missing_docs, reason = "`docs/modes.md` explains each key and value")]

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::TwistPlugin;
use crate::{
    grid::{Cell, Direction},
    keyfile::Limits,
};

pub const MAX_SNAKES: usize = 8;
const SIDE: Limits = Limits(4, 256);
const AT_LEAST_ONE: Limits = Limits(1, u32::MAX);

/// A set of rules, read from a mode file. The default is Classic.
///
/// As a resource it holds the rules of the run in progress.
#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Default)]
pub struct Mode {
    #[reflect(@Limits(1, 1))]
    pub format: u32,
    pub name: String,
    pub about: String,
    pub game: Game,
    pub theme: Option<String>,
    pub twists: Vec<String>,
    /// No key: the rules that `twists` names.
    #[reflect(ignore, clone)]
    pub twist_plugins: Vec<TwistPlugin>,
    pub board: BoardKeys,
    pub snake: SnakeKeys,
    pub food: FoodKeys,
    pub speed: SpeedKeys,
    pub play: PlayKeys,
    pub medals: MedalKeys,
    pub start: StartKeys,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct BoardKeys {
    #[reflect(@SIDE)]
    pub width: u32,
    #[reflect(@SIDE)]
    pub height: u32,
    pub edge: Edge,
    pub map: Option<String>,
    pub unreachable: Unreachable,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct SnakeKeys {
    #[reflect(@Limits(2, 65_536))]
    pub length: u32,
    pub heading: Direction,
    pub head: Option<Cell>,
    #[reflect(@AT_LEAST_ONE)]
    pub max_length: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub health: Option<u32>,
    pub bite: Bite,
    pub tail: Tail,
    pub reverse: Reverse,
    pub growth: Growth,
    pub patrol: bool,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct FoodKeys {
    #[reflect(@Limits(0, 65_536))]
    pub count: u32,
    #[reflect(@AT_LEAST_ONE)]
    pub every: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub lifetime: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub goal: Option<u32>,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct SpeedKeys {
    #[reflect(@Limits(10, 5000))]
    pub tick_ms: u32,
    #[reflect(@Limits(0, 50))]
    pub speedup_percent: u32,
    #[reflect(@Limits(1, 5000))]
    pub min_tick_ms: u32,
    #[reflect(@Limits(1, 1000))]
    pub step_ms: u32,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct PlayKeys {
    #[reflect(@AT_LEAST_ONE)]
    pub max_ticks: Option<u32>,
    pub wait_for_input: bool,
    pub record: Record,
    pub buttons: bool,
    pub options: Vec<String>,
    pub confirm_ends: bool,
    #[reflect(@Limits(500, 60_000))]
    pub restart_ms: Option<u32>,
    #[reflect(@Limits(0, MAX_SNAKES as u32 - 1))]
    pub bots: u32,
    pub turns: bool,
    pub seed: Option<u32>,
    pub solution: Option<String>,
}

#[derive(Reflect, Clone, Debug, Default, PartialEq)]
pub struct MedalKeys {
    #[reflect(@AT_LEAST_ONE)]
    pub bronze: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub silver: Option<u32>,
    #[reflect(@AT_LEAST_ONE)]
    pub gold: Option<u32>,
}

#[derive(Reflect, Clone, Debug, Default, PartialEq)]
pub struct StartKeys {
    pub snakes: Option<Vec<Vec<Cell>>>,
    pub food: Vec<Cell>,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Snake,
    Bird,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Wall,
    Wrap,
    Block,
}

/// What floor that no snake can reach counts as.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    Wall,
    /// The rule of replays in format 1.
    Floor,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bite {
    Die,
    Cross,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Safe,
    Solid,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reverse {
    Ignore,
    Swap,
    Fold,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    AtOnce,
    AtTail,
    NextMove,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Score,
    Time,
    None,
}

// Replays and records leave out keys that have these values, so they can never change.
impl Default for Mode {
    fn default() -> Self {
        Self {
            format: 1,
            name: "Classic".into(),
            about: String::new(),
            game: Game::Snake,
            theme: None,
            twists: Vec::new(),
            twist_plugins: Vec::new(),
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
