//! A position as Battlesnake's API describes one, with its origin at the bottom left.

use std::{collections::BTreeSet, time::Duration};

use coil_rules::{
    game::{Board, Food, Health, Snake, Snapshot},
    grid::Cell,
    keyfile::word,
    mode::{Edge, MapTile, Mode},
};
use serde::Serialize;
use serde_json::{Value, json};

/// The most that the protocol allows, and what a snake has in a mode without health.
const FULL_HEALTH: u32 = 100;

#[derive(Serialize, Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

/// What every bot is told in one turn.
pub(super) struct Position {
    pub turn: u32,
    /// Whether the game ends here, so that no move is wanted.
    pub(crate) is_last: bool,
    id: u64,
    ruleset: Value,
    board: BoardFields,
    /// The dead too, who are told of the end.
    snakes: Vec<SnakeFields>,
    coil: CoilFields,
}

#[derive(Serialize)]
struct Request<'a> {
    game: Value,
    turn: u32,
    board: &'a BoardFields,
    you: Option<&'a SnakeFields>,
    coil: &'a CoilFields,
}

#[derive(Serialize)]
struct BoardFields {
    width: i32,
    height: i32,
    food: Vec<Point>,
    hazards: Vec<Point>,
    snakes: Vec<SnakeFields>,
}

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

#[derive(Serialize)]
struct CoilFields {
    edge: String,
    walls: Vec<Point>,
    things: Vec<Value>,
}

impl Position {
    pub fn new(id: u64, now: &Snapshot, mode: &Mode, board: &Board) -> Self {
        let point = |cell: Cell| Point {
            x: cell.x,
            y: board.height() - 1 - cell.y,
        };
        let harmful_food: BTreeSet<_> = now
            .food_where(|food| food.points < 0)
            .map(Cell::row_order)
            .collect();
        let is_wall = |&cell: &Cell| !board.is_floor(cell) && !board.is_portal(cell);
        let is_hazard =
            |&cell: &Cell| !board.is_floor(cell) || harmful_food.contains(&cell.row_order());
        let snakes = now.snakes().iter().enumerate();
        let snakes = Vec::from_iter(snakes.map(|(at, snake)| SnakeFields::new(at, snake, point)));
        let living = snakes
            .iter()
            .zip(now.snakes())
            .filter(|(_, snake)| snake.death().is_none());
        let mut things = now.things_as_json(&|cell| json!(point(cell)));
        things.extend(fixed_tiles(mode, point));
        Self {
            turn: now.run().tick(),
            is_last: false,
            id,
            ruleset: ruleset(mode),
            board: BoardFields {
                width: board.width(),
                height: board.height(),
                food: now
                    .food_where(|food: &Food| food.points >= 0)
                    .map(point)
                    .collect(),
                hazards: board.grid().cells().filter(is_hazard).map(point).collect(),
                snakes: living.map(|(fields, _)| fields.clone()).collect(),
            },
            coil: CoilFields {
                edge: word(&mode.board.edge),
                walls: board.grid().cells().filter(is_wall).map(point).collect(),
                things,
            },
            snakes,
        }
    }

    /// One line of JSON.
    pub(crate) fn request(&self, player: usize, timeout: Duration) -> String {
        let game = json!({
            "id": format!("coil-{:x}", self.id),
            "ruleset": self.ruleset,
            "map": "standard",
            "source": "custom",
            "timeout": timeout.as_millis(),
        });
        let Self {
            turn, board, coil, ..
        } = self;
        let request = Request {
            game,
            turn: *turn,
            board,
            you: self.snakes.get(player),
            coil,
        };
        serde_json::to_string(&request).expect("numbers and words are valid JSON")
    }
}

impl SnakeFields {
    fn new(place: usize, snake: &Snake, point: impl Fn(Cell) -> Point) -> Self {
        let mut body = Vec::from_iter(snake.body().iter().copied().map(point));
        // A bot knows by a doubled tail that it will stay where it is.
        body.extend(
            body.last()
                .copied()
                .filter(|_| snake.grows_with_next_move()),
        );
        let health = snake
            .component::<Health>()
            .map_or(FULL_HEALTH, |own| own.health);
        Self {
            id: format!("snake-{place}"),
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

fn ruleset(mode: &Mode) -> Value {
    json!({
        "name": match (mode.board.edge, mode.players()) {
            (Edge::Wrap, _) => "wrapped",
            (_, 1) => "solo",
            _ => "standard",
        },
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

/// Those that a snapshot leaves to the map, which a bot never sees.
fn fixed_tiles(mode: &Mode, point: impl Fn(Cell) -> Point) -> Vec<Value> {
    let terrain = mode.terrain();
    let describe = |(cell, tile): (Cell, MapTile)| {
        let (kind, at) = (tile.kind(), point(cell));
        Some(match tile {
            MapTile::Exit => json!({ "kind": kind, "at": at }),
            MapTile::OneWay(way) => json!({ "kind": kind, "at": at, "way": word(&way) }),
            MapTile::Portal(_) => {
                let &(_, exit) = terrain.portals.iter().find(|&&(own, _)| own == cell)?;
                json!({ "kind": kind, "at": at, "exit": point(exit) })
            }
            _ => return None,
        })
    };
    terrain.cells().filter_map(describe).collect()
}
