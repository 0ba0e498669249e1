//! Writes a position as the JSON of Battlesnake's API. The fields here are named as they are there.

use std::{collections::BTreeSet, time::Duration};

use coil_rules::{
    game::{Board, Health, Snake, Snapshot},
    grid::Cell,
    keyfile::word,
    mode::{Edge, MapTile, Mode},
};
use serde::Serialize;
use serde_json::{Value, json};

/// The most health that the protocol allows. It is also what a snake has in a mode without health.
const FULL_HEALTH: u32 = 100;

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
    game_id: u64,
    ruleset: Value,
    board: BoardFields,
    /// Every snake, for a request's `you`. The dead are here too, since their bots are told of the
    /// end.
    snakes: Vec<SnakeFields>,
    coil: CoilFields,
}

/// What one bot is sent.
#[derive(Serialize)]
struct Request<'a> {
    game: Value,
    turn: u32,
    board: &'a BoardFields,
    you: Option<&'a SnakeFields>,
    coil: &'a CoilFields,
}

/// A request's `board`.
#[derive(Serialize)]
struct BoardFields {
    width: i32,
    height: i32,
    food: Vec<Point>,
    hazards: Vec<Point>,
    snakes: Vec<SnakeFields>,
}

/// A request's `you`, and each of its board's `snakes`.
#[derive(Serialize, Clone)]
struct SnakeFields {
    id: String,
    name: String,
    health: u32,
    head: Point,
    length: usize,
    body: Vec<Point>,
    latency: &'static str,
    shout: &'static str,
    squad: String,
    customizations: Value,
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

impl Position {
    pub fn new(game_id: u64, now: &Snapshot, mode: &Mode, board: &Board) -> Self {
        let mut snakes = Vec::new();
        let mut living_snakes = Vec::new();
        for (index, snake) in now.snakes().iter().enumerate() {
            let fields = SnakeFields::new(index, snake, board);
            if snake.death().is_none() {
                living_snakes.push(fields.clone());
            }
            snakes.push(fields);
        }

        Self {
            turn: now.run().tick(),
            is_last: false,
            game_id,
            ruleset: ruleset(mode),
            board: BoardFields::new(now, board, living_snakes),
            snakes,
            coil: CoilFields::new(now, mode, board),
        }
    }

    /// The request for one player's bot, as one line of JSON.
    pub fn request(&self, player: usize, timeout: Duration) -> String {
        let request = Request {
            game: json!({
                "id": format!("coil-{:x}", self.game_id),
                "ruleset": self.ruleset,
                "map": "standard",
                "source": "custom",
                "timeout": timeout.as_millis(),
            }),
            turn: self.turn,
            board: &self.board,
            you: self.snakes.get(player),
            coil: &self.coil,
        };
        serde_json::to_string(&request).expect("numbers and words are valid JSON")
    }
}

impl BoardFields {
    fn new(now: &Snapshot, board: &Board, snakes: Vec<SnakeFields>) -> Self {
        let food = now
            .food_where(|food| food.points >= 0)
            .map(|cell| Point::new(cell, board))
            .collect();

        // The protocol has no walls, so everything that a bot should keep off is a hazard.
        let harmful_food: BTreeSet<_> = now
            .food_where(|food| food.points < 0)
            .map(Cell::row_order)
            .collect();
        let hazards = board
            .grid()
            .cells()
            .filter(|&cell| !board.is_floor(cell) || harmful_food.contains(&cell.row_order()) )
            .map(|cell| Point::new(cell, board))
            .collect();

        Self {
            width: board.width(),
            height: board.height(),
            food,
            hazards,
            snakes,
        }
    }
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
        things.extend(fixed_tiles(mode, board));
        Self {
            edge: word(&mode.board.edge),
            walls,
            things,
        }
    }
}

impl SnakeFields {
    fn new(index: usize, snake: &Snake, board: &Board) -> Self {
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

        Self {
            id: format!("snake-{index}"),
            name: format!("Player {}", snake.player() + 1),
            health: health.min(FULL_HEALTH),
            head: body[0],
            length: body.len(),
            body,
            latency: "0",
            shout: "",
            squad: snake.player().to_string(),
            customizations: json!({ "color": "#888888", "head": "default", "tail": "default" }),
        }
    }
}

/// A request's `game.ruleset`: the nearest that Battlesnake's own settings come to this mode.
fn ruleset(mode: &Mode) -> Value {
    let name = if mode.board.edge == Edge::Wrap {
        "wrapped"
    } else if mode.players() == 1 {
        "solo"
    } else {
        "standard"
    };
    json!({
        "name": name,
        "version": concat!("coil-", env!("CARGO_PKG_VERSION")),
        "settings": {
            "foodSpawnChance": mode.food.every.map_or(0, |ticks| 100 / ticks),
            "minimumFood": mode.food.count,
            "hazardDamagePerTurn": FULL_HEALTH,
            "royale": { "shrinkEveryNTurns": 0 },
            "squad": {
                "allowBodyCollisions": false,
                "sharedElimination": false,
                "sharedHealth": false,
                "sharedLength": false,
            },
        },
    })
}

/// Describes the exits, arrows and portals. A snapshot leaves those to the map, which a bot never
/// sees.
fn fixed_tiles(mode: &Mode, board: &Board) -> Vec<Value> {
    let terrain = mode.terrain();
    let mut tiles = Vec::new();
    for (cell, tile) in terrain.cells() {
        let kind = tile.kind();
        let at = Point::new(cell, board);
        match tile {
            MapTile::Exit => tiles.push(json!({ "kind": kind, "at": at })),
            MapTile::OneWay(way) => {
                tiles.push(json!({ "kind": kind, "at": at, "way": word(&way) }));
            }
            MapTile::Portal(_) => {
                let portal = terrain.portals.iter().find(|&&(entry, _)| entry == cell);
                if let Some(&(_, exit)) = portal {
                    tiles.push(json!({ "kind": kind, "at": at, "exit": Point::new(exit, board) }));
                }
            }
            _ => {}
        }
    }
    tiles
}
