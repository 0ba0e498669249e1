//! Writes a snapshot as JSON, as `coil sim --json` prints it and as bots receive its things.

use bevy_reflect::{ReflectRef, prelude::*};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Piece, Saved, Snake, Snapshot, find};
use crate::{
    game::{Cause, Exit, Outcome, bird::Flight},
    grid::Cell,
    keyfile::word,
};

/// One line of the output, which describes one tick.
#[derive(Serialize)]
struct Line {
    tick: u32,
    state: String,
    /// A player's number, or `null` for a tie. It is left out until a run of several snakes is
    /// over.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Value>,
    tick_ms: u128,
    #[serde(flatten)]
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<ThingLine>>,
    /// How deep the hazards reach from each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    hazards: Option<[u32; 4]>,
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
    /// The player who owns it, if it is not that player's main snake.
    #[serde(rename = "twin_of", skip_serializing_if = "Option::is_none")]
    owner: Option<usize>,
    /// The fields of the components that twists have put on its head.
    #[serde(flatten)]
    fields: Map<String, Value>,
}

#[derive(Serialize)]
struct ThingLine {
    kind: &'static str,
    at: Value,
    /// The fields of its components.
    #[serde(flatten)]
    fields: Map<String, Value>,
}

/// A function that writes a cell. Coil's own JSON and Battlesnake's do that differently.
type CellFormat<'a> = &'a dyn Fn(Cell) -> Value;

const AS_PAIR: CellFormat = &|cell| pair(cell).as_slice().into();

fn pair(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

impl Snapshot {
    /// One line of JSON, as `coil sim --json` prints it.
    pub fn to_json(&self) -> String {
        let winner = match self.run.outcome {
            Outcome::Over { winner } => Some(winner.into()),
            _ => None,
        };
        let players = match Flight::of(self) {
            Some(flight) => Players::Flight(flight),
            None => Players::Snakes {
                food: self.plain_food().map(pair).collect(),
                snakes: self.snakes.iter().map(SnakeLine::of).collect(),
            },
        };
        let things = if self.has_things {
            Some(self.things(AS_PAIR).collect())
        } else {
            None
        };
        let line = Line {
            tick: self.run.tick,
            state: word(&self.run.outcome),
            winner,
            // The length is rounded to the nearest millisecond.
            tick_ms: (self.run.tick_length.as_micros() + 500) / 1000,
            players,
            things,
            hazards: self.hazards().map(|hazards| hazards.depths),
        };
        serde_json::to_string(&line).expect("numbers and words are valid JSON")
    }

    /// The things as JSON lists them, with each cell written by `cell_format`.
    pub fn things_as_json(&self, cell_format: CellFormat) -> Vec<Value> {
        self.things(cell_format)
            .map(|thing| serde_json::json!(thing))
            .collect()
    }

    /// The cells of the food that can be eaten and is not also a thing, in row order.
    pub(super) fn plain_food(&self) -> impl Iterator<Item = Cell> {
        self.pieces
            .iter()
            .filter(|piece| piece.thing().is_none())
            .filter_map(Piece::food_cell)
    }

    fn things(&self, cell_format: CellFormat) -> impl Iterator<Item = ThingLine> {
        self.pieces
            .iter()
            .filter_map(move |piece| ThingLine::of(piece, cell_format))
    }
}

impl Snake {
    /// The word that reports use for its death, such as `"wall"`, or `None` while it lives.
    pub fn cause_of_death(&self) -> Option<String> {
        let cause = self.death()?;
        if let Some(killer) = self.head.killer {
            return Some(killer.into());
        }
        if cause == Cause::Itself {
            return Some("self".into());
        }
        Some(word(&cause))
    }
}

impl SnakeLine {
    fn of(snake: &Snake) -> Self {
        let own_names = ["body", "heading", "score", "death", "twin_of"];
        let owner = if snake.head.is_main() || snake.head.is_wild {
            None
        } else {
            Some(snake.head.player)
        };
        Self {
            body: snake.body.iter().copied().map(pair).collect(),
            heading: word(&snake.heading()),
            score: snake.score(),
            death: snake.cause_of_death(),
            owner,
            fields: fields_of(&snake.components, &own_names, AS_PAIR),
        }
    }
}

impl ThingLine {
    /// Returns `None` for a piece that JSON does not list among the things.
    fn of(piece: &Piece, cell_format: CellFormat) -> Option<Self> {
        // The exit never moves, so it counts as part of the map.
        if find::<Exit>(&piece.components).is_some() {
            return None;
        }
        Some(Self {
            kind: piece.thing()?.kind(),
            at: cell_format(piece.cell?),
            fields: fields_of(&piece.components, &["kind", "at"], cell_format),
        })
    }
}

/// The named fields of all these components, except those with a name that is taken.
fn fields_of(
    components: &[Saved],
    taken_names: &[&str],
    cell_format: CellFormat,
) -> Map<String, Value> {
    let mut all_fields = Map::new();
    for component in components {
        let value = to_value(component.value().as_partial_reflect(), cell_format);
        let Value::Object(fields) = value else {
            continue;
        };
        for (name, field) in fields {
            if !taken_names.contains(&name.as_str()) {
                all_fields.insert(name, field);
            }
        }
    }
    all_fields
}

/// Turns any value into JSON by reflection, so that a twist's components need not derive
/// `Serialize`.
fn to_value(value: &dyn PartialReflect, cell_format: CellFormat) -> Value {
    if let Some(&cell) = value.try_downcast_ref::<Cell>() {
        return cell_format(cell);
    }
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            let mut object = Map::new();
            for (name, field) in fields.iter_fields() {
                object.insert(name.to_owned(), to_value(field, cell_format));
            }
            Value::Object(object)
        }
        ReflectRef::List(items) => items
            .iter()
            .map(|item| to_value(item, cell_format))
            .collect(),
        ReflectRef::Array(items) => items
            .iter()
            .map(|item| to_value(item, cell_format))
            .collect(),
        ReflectRef::Enum(choice) => match (choice.variant_name(), choice.field_at(0)) {
            ("Some", Some(inner)) => to_value(inner, cell_format),
            ("None", _) => Value::Null,
            _ => word(value).into(),
        },
        // `Debug` writes numbers, flags and text just as JSON does. Anything else becomes `null`.
        _ => serde_json::from_str(&format!("{value:?}")).unwrap_or_default(),
    }
}
