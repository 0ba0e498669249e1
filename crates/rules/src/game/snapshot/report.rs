//! Writes a snapshot out for programs, as JSON, and for people, as a board of text.

use bevy_reflect::{ReflectRef, prelude::*};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Piece, Saved, Snake, Snapshot, find};
use crate::{
    game::{Cause, Exit, Outcome, Solid, Thing, bird::Flight},
    grid::Cell,
    keyfile::word,
    mode::{MapTile, Mode},
};

#[derive(Serialize)]
struct Line {
    tick: u32,
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<usize>>,
    tick_ms: u128,
    #[serde(flatten)]
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<ThingLine>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Players {
    Snakes {
        food: Vec<[i32; 2]>,
        snakes: Vec<SnakeLine>,
    },
    Flight(Flight),
}

#[derive(Serialize)]
struct SnakeLine {
    body: Vec<[i32; 2]>,
    heading: String,
    score: u32,
    death: Option<String>,
    /// Whose it is, if it is not a player's main snake.
    #[serde(rename = "twin_of", skip_serializing_if = "Option::is_none")]
    owner: Option<usize>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

#[derive(Serialize)]
struct ThingLine {
    kind: &'static str,
    at: Value,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

fn pair(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

/// How a cell is written.
type CellFormat<'a> = &'a dyn Fn(Cell) -> Value;

const AS_PAIR: CellFormat = &|cell| pair(cell).as_slice().into();

impl Snake {
    /// As reports spell it.
    pub fn cause_of_death(&self) -> Option<String> {
        Some(match (self.head.killer, self.death()?) {
            (Some(killer), _) => killer.into(),
            (None, Cause::Itself) => "self".into(),
            (None, cause) => word(&cause),
        })
    }
}

/// The named fields of components, but for those that the line has of its own.
fn fields_of(components: &[Saved], taken: &[&str], cells: CellFormat) -> Map<String, Value> {
    let values = components
        .iter()
        .map(|saved| to_value(saved.value().as_partial_reflect(), cells));
    let tables = values.filter_map(|value| value.as_object().cloned());
    tables
        .flatten()
        .filter(|(name, _)| !taken.contains(&name.as_str()))
        .collect()
}

impl Piece {
    fn is_plain(self: &&Self) -> bool {
        find::<Thing>(&self.components).is_none()
    }
}

impl SnakeLine {
    fn of(snake: &Snake) -> Self {
        Self {
            body: snake.body.iter().copied().map(pair).collect(),
            heading: word(&snake.heading()),
            score: snake.score(),
            death: snake.cause_of_death(),
            owner: (!snake.head.is_main()).then_some(snake.head.player),
            fields: fields_of(
                &snake.components,
                &["body", "heading", "score", "death", "twin_of"],
                AS_PAIR,
            ),
        }
    }
}

impl ThingLine {
    fn of(piece: &Piece, cells: CellFormat) -> Option<Self> {
        let (kind, at) = (find::<Thing>(&piece.components)?.kind(), cells(piece.cell?));
        // The exit is one of the map's fixed tiles.
        let is_listed = find::<Exit>(&piece.components).is_none();
        is_listed.then(|| Self {
            kind,
            at,
            fields: fields_of(&piece.components, &["kind", "at"], cells),
        })
    }
}

fn to_value(value: &dyn PartialReflect, cells: CellFormat) -> Value {
    if let Some(&cell) = value.try_downcast_ref::<Cell>() {
        return cells(cell);
    }
    let to_value = |part| to_value(part, cells);
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            let names = (0..).map_while(|place| fields.name_at(place).zip(fields.field_at(place)));
            names
                .map(|(name, field)| (name.to_owned(), to_value(field)))
                .collect()
        }
        ReflectRef::List(items) => items.iter().map(to_value).collect(),
        ReflectRef::Array(items) => items.iter().map(to_value).collect(),
        ReflectRef::Enum(choice) => match (choice.variant_name(), choice.field_at(0)) {
            ("Some", Some(inner)) => to_value(inner),
            ("None", _) => Value::Null,
            _ => word(value).into(),
        },
        // Numbers, flags and text are written by `Debug` as JSON has them.
        _ => serde_json::from_str(&format!("{value:?}")).unwrap_or_default(),
    }
}

impl Snapshot {
    fn things(&self, cells: CellFormat) -> impl Iterator<Item = ThingLine> {
        self.pieces
            .iter()
            .filter_map(move |piece| ThingLine::of(piece, cells))
    }

    /// The things as JSON lists them, with each cell written by `cells`.
    pub fn things_as_json(&self, cells: CellFormat) -> Vec<Value> {
        self.things(cells)
            .map(|thing| serde_json::json!(thing))
            .collect()
    }

    /// One line of JSON, as `coil sim --json` prints it.
    pub fn to_json(&self) -> String {
        let food = self
            .pieces
            .iter()
            .filter(Piece::is_plain)
            .filter_map(Piece::food_cell);
        let line = Line {
            tick: self.run.tick,
            state: word(&self.run.outcome),
            winner: match self.run.outcome {
                Outcome::Over { winner } => Some(winner),
                _ => None,
            },
            tick_ms: (self.run.tick_length.as_micros() + 500) / 1000,
            players: Flight::of(self)
                .map(Players::Flight)
                .unwrap_or_else(|| Players::Snakes {
                    food: food.map(pair).collect(),
                    snakes: self.snakes.iter().map(SnakeLine::of).collect(),
                }),
            things: self.has_things.then(|| self.things(AS_PAIR).collect()),
        };
        serde_json::to_string(&line).expect("numbers and words are valid JSON")
    }

    /// The board as text with the score and state below it, as `coil sim` prints it.
    pub fn to_text(&self, mode: &Mode) -> String {
        let rows: String = (self.marks(mode).chunks(mode.grid().width as usize))
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect();
        let score = |snake: &Snake| match snake.cause_of_death() {
            Some(cause) => format!("{} (died: {cause})", snake.score()),
            None => snake.score().to_string(),
        };
        let mut scores: Vec<_> = self.snakes.iter().take(mode.players()).map(score).collect();
        scores.extend(Flight::of(self).map(|flight| flight.score.to_string()));
        let winner = match self.run.outcome {
            Outcome::Over {
                winner: Some(winner),
            } => format!(", winner {winner}"),
            Outcome::Over { winner: None } => ", no winner".into(),
            _ => String::new(),
        };
        let state = word(&self.run.outcome);
        format!(
            "{rows}tick {}, score {}, {state}{winner}",
            self.run.tick,
            scores.join(" / ")
        )
    }

    /// A character for each cell, in row order.
    pub fn marks(&self, mode: &Mode) -> Vec<char> {
        let grid = mode.grid();
        let fixed = |tile: MapTile| match tile {
            MapTile::Wall | MapTile::OneWay(_) | MapTile::Portal(_) => tile.mark(),
            _ => '.',
        };
        let mut marks = Vec::from_iter(mode.terrain().tiles.into_iter().map(fixed));
        let mut mark = |cell, mark| grid.index(cell).into_iter().for_each(|at| marks[at] = mark);
        self.find::<Thing>().for_each(|(cell, _)| mark(cell, '?'));
        self.pieces
            .iter()
            .filter(Piece::is_plain)
            .filter_map(Piece::food_cell)
            .for_each(|cell| mark(cell, '*'));
        self.find::<Solid>().for_each(|(cell, _)| mark(cell, '#'));
        for tile in [
            MapTile::Exit,
            MapTile::Pad,
            MapTile::Key,
            MapTile::Door,
            MapTile::Crate,
        ] {
            self.laid(tile).for_each(|cell| mark(cell, tile.mark()));
        }
        let is_alone = self.snakes.len() == 1;
        for (snake, letter) in self.snakes.iter().zip('a'..) {
            let (body, head) = if is_alone {
                ('o', '@')
            } else {
                (letter, letter.to_ascii_uppercase())
            };
            if snake.death().is_none() || is_alone {
                snake.body.iter().for_each(|&cell| mark(cell, body));
                mark(
                    snake.body[0],
                    if snake.death().is_some() { 'X' } else { head },
                );
            }
        }
        if let Some(flight) = Flight::of(self) {
            flight
                .marks(grid.height, self.run.outcome)
                .for_each(|(cell, own)| mark(cell, own));
        }
        marks
    }
}
