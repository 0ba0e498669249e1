//! Writes a position as the JSON of Battlesnake's API. The fields here are named as they are there.

use std::{collections::BTreeSet, iter::repeat_n, sync::LazyLock};

use coil_rules::{
    game::{Board, Health, Sim, Snake, Snapshot},
    grid::{Cell, Grid},
    keyfile::word,
    mode::{MapTile, Mode},
    replay::{BotLog, Customizations},
    twists::Rival,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::ruleset::{FULL_HEALTH, hazard_damage, map_name, ruleset};

/// How a snake looks that has joined in mid-game.
static PLAIN: LazyLock<Customizations> = LazyLock::new(Customizations::default);

/// A cell in the protocol's coordinates, whose origin is at the bottom left and not at the top.
#[derive(Serialize, Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

/// What every bot is told in one turn.
pub(super) struct Position {
    pub turn: u32,
    /// Whether the game ends here, so that no move is wanted.
    pub is_last: bool,
    pub grid: Grid,
    game: Value,
    food: Vec<Point>,
    hazards: Vec<Point>,
    /// Every snake. The dead are here too, since their bots are told of the end.
    snakes: Vec<SnakeFields>,
    coil: CoilFields,
}

/// What one bot is sent.
#[derive(Serialize)]
struct Request<'a> {
    game: &'a Value,
    turn: u32,
    board: BoardFields<'a>,
    you: Option<DressedSnake<'a>>,
    coil: &'a CoilFields,
}

/// A request's `board`.
#[derive(Serialize)]
struct BoardFields<'a> {
    width: i32,
    height: i32,
    food: &'a [Point],
    hazards: &'a [Point],
    snakes: Vec<DressedSnake<'a>>,
}

/// A request's `you`, and each of its board's `snakes`.
#[derive(Serialize)]
struct DressedSnake<'a> {
    #[serde(flatten)]
    fields: &'a SnakeFields,
    customizations: &'a Customizations,
}

/// All that is known of a snake before its server has said how it looks.
#[derive(Serialize)]
struct SnakeFields {
    id: String,
    name: String,
    health: u32,
    head: Point,
    length: usize,
    body: Vec<Point>,
    latency: String,
    shout: String,
    squad: String,
    #[serde(skip)]
    player: usize,
    #[serde(skip)]
    is_alive: bool,
}

/// A request's `coil`, which Coil adds for what the protocol has no words for.
#[derive(Serialize)]
struct CoilFields {
    edge: String,
    walls: Vec<Point>,
    things: Vec<Value>,
}

impl Point {
    fn new(cell: Cell, board: &Board) -> Self {
        Self {
            x: cell.x,
            y: board.height() - 1 - cell.y,
        }
    }
}

/// The request that a player's bot is sent in the run's present position, as one line of JSON.
pub fn request_for(player: usize, sim: &Sim, log: &BotLog) -> String {
    let world = sim.world();
    let position = Position::new(&sim.snapshot(), world.resource(), world.resource(), log);
    let customizations: Vec<_> = log.players.iter().map(|own| &own.customizations).collect();
    position.request(player, &customizations)
}

impl Position {
    /// The log must have an entry for each of the mode's players.
    pub fn new(now: &Snapshot, mode: &Mode, board: &Board, log: &BotLog) -> Self {
        let mut snakes = Vec::new();
        for (index, snake) in now.snakes().iter().enumerate() {
            snakes.push(SnakeFields::new(index, snake, now, board, log));
        }
        let food = now.food_where(|food| food.points >= 0);

        Self {
            turn: now.run().tick(),
            is_last: false,
            grid: board.grid(),
            game: json!({
                "id": log.game_id,
                "ruleset": ruleset(mode),
                "map": map_name(mode),
                "source": "custom",
                "timeout": log.timeout_ms,
            }),
            food: food.map(|cell| Point::new(cell, board)).collect(),
            hazards: hazards(now, mode, board),
            snakes,
            coil: CoilFields::new(now, mode, board),
        }
    }

    /// The request for one player's bot, as one line of JSON. Each player has `customizations`.
    pub fn request<'a>(&'a self, player: usize, customizations: &[&'a Customizations]) -> String {
        let dressed = |fields: &'a SnakeFields| DressedSnake {
            fields,
            customizations: customizations.get(fields.player).copied().unwrap_or(&PLAIN),
        };
        let living = self.snakes.iter().filter(|snake| snake.is_alive);
        let request = Request {
            game: &self.game,
            turn: self.turn,
            board: BoardFields {
                width: self.grid.width,
                height: self.grid.height,
                food: &self.food,
                hazards: &self.hazards,
                snakes: living.map(dressed).collect(),
            },
            you: self.snakes.get(player).map(dressed),
            coil: &self.coil,
        };
        serde_json::to_string(&request).expect("numbers and words are valid JSON")
    }
}

/// A request's `board.hazards`.
///
/// The protocol has no walls, so all else that a bot should keep off is a hazard too. A cell costs
/// the damage once for each time that it is listed, and those are listed often enough to kill.
fn hazards(now: &Snapshot, mode: &Mode, board: &Board) -> Vec<Point> {
    let harmful_food: BTreeSet<_> = now
        .food_where(|food| food.points < 0)
        .map(Cell::row_order)
        .collect();
    let band = now.hazards().unwrap_or_default();
    let deadly_count = FULL_HEALTH.div_ceil(hazard_damage(mode).max(1)) as usize;

    let mut hazards = Vec::new();
    for cell in board.grid().cells() {
        let point = Point::new(cell, board);
        if !board.is_floor(cell) || harmful_food.contains(&cell.row_order()) {
            hazards.extend(repeat_n(point, deadly_count));
        } else if band.contains(cell, board.grid()) {
            hazards.push(point);
        }
    }
    hazards
}

impl CoilFields {
    fn new(now: &Snapshot, mode: &Mode, board: &Board) -> Self {
        let walls = board
            .grid()
            .cells()
            .filter(|&cell| !board.is_floor(cell) && !board.is_portal(cell))
            .map(|cell| Point::new(cell, board))
            .collect();
        let mut things = now.things_as_json(&|cell| json!(Point::new(cell, board)));
        things.extend(fixed_tiles(board));
        Self {
            edge: word(&mode.board.edge),
            walls,
            things,
        }
    }
}

impl SnakeFields {
    fn new(index: usize, snake: &Snake, now: &Snapshot, board: &Board, log: &BotLog) -> Self {
        let cells = snake.body().iter();
        let mut body: Vec<Point> = cells.map(|&cell| Point::new(cell, board)).collect();
        // A bot knows by a doubled tail that the tail will stay where it is.
        if snake.grows_with_next_move()
            && let Some(&tail) = body.last()
        {
            body.push(tail);
        }
        let health = snake
            .component::<Health>()
            .map_or(FULL_HEALTH, |health| health.health);

        let player = snake.player();
        let last_turn = now.run().tick().checked_sub(1);
        let last_answer = last_turn.and_then(|turn| log.answer(player, turn));
        let steered = now.snakes().iter().filter(|other| !other.is_wild());
        let has_twins = !snake.is_wild() && steered.count() > log.players.len();

        Self {
            id: format!("snake-{index}"),
            name: name_of(snake, log),
            health: health.min(FULL_HEALTH),
            head: body[0],
            length: body.len(),
            body,
            latency: last_answer
                .map_or(0, |answer| answer.micros / 1000)
                .to_string(),
            shout: last_answer.map_or_else(String::new, |answer| answer.shout.clone()),
            squad: if has_twins {
                player.to_string()
            } else {
                String::new()
            },
            player,
            is_alive: snake.death().is_none(),
        }
    }
}

/// A wild snake has no player, and so no name unless it is one of a crowd.
fn name_of(snake: &Snake, log: &BotLog) -> String {
    if let Some(rival) = snake.component::<Rival>() {
        return rival.name.clone();
    }
    match log.players.get(snake.player()) {
        Some(player) => player.name.clone(),
        None => String::new(),
    }
}

/// Describes the exits, arrows and portals. A snapshot leaves those to the map, which a bot never
/// sees.
fn fixed_tiles(board: &Board) -> Vec<Value> {
    let mut tiles = Vec::new();
    for &(cell, tile) in board.fixed_tiles() {
        let kind = tile.kind();
        let at = Point::new(cell, board);
        match tile {
            MapTile::OneWay(way) => {
                tiles.push(json!({ "kind": kind, "at": at, "way": word(&way) }));
            }
            MapTile::Portal(_) => {
                let portal = board.portals().iter().find(|&&(entry, _)| entry == cell);
                if let Some(&(_, exit)) = portal {
                    tiles.push(json!({ "kind": kind, "at": at, "exit": Point::new(exit, board) }));
                }
            }
            _ => tiles.push(json!({ "kind": kind, "at": at })),
        }
    }
    tiles
}
