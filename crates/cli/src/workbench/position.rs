//! A *position file*: one request, and the moves that a bot may answer it with.

use std::path::Path;

use coil_bots::battlesnake::direction_named;
use coil_rules::{
    grid::Direction,
    keyfile::{clip, decode, word},
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{Failure, lookup::read_file, refuse};

const FORMAT: u64 = 1;
const MAX_QUOTED_CHARS: usize = 20;

/// What a position file holds.
pub(super) struct TestPosition {
    pub allowed: Vec<Direction>,
    /// The request, as one line of JSON.
    pub request: String,
}

/// The fields of the file. Any others, such as a note of the author's, are ignored.
#[derive(Deserialize)]
struct Fields {
    format: Option<u64>,
    allowed: Vec<String>,
    request: Map<String, Value>,
}

/// Reads `up`, `down`, `left` or `right`, as a person may type it.
pub(super) fn parse_move(text: &str) -> Result<Direction, String> {
    direction_named(&text.trim().to_ascii_lowercase()).ok_or_else(|| {
        let text = clip(text, MAX_QUOTED_CHARS);
        format!("a move is up, down, left or right, and not `{text}`")
    })
}

/// Lists moves for people, as in "up or left".
pub(super) fn either_of(moves: &[Direction]) -> String {
    let words: Vec<String> = moves.iter().map(|way| word(way)).collect();
    words.join(" or ")
}

impl TestPosition {
    /// The text of the file. The moves have a line of their own, so that they are easy to edit.
    pub fn to_text(&self) -> String {
        let allowed: Vec<String> = self.allowed.iter().map(|way| word(way)).collect();
        let allowed = json!(allowed);
        let request = &self.request;
        format!("{{\n\"format\": {FORMAT},\n\"allowed\": {allowed},\n\"request\": {request}\n}}\n")
    }

    pub fn read(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let text = decode(&name, &read_file(path)?).map_err(refuse)?;
        Self::parse(&text).map_err(|reason| refuse(format!("{name}: {reason}")))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let fields: Fields = serde_json::from_str(text)
            .map_err(|error| format!("{error}; `coil request --allow` prints a position file"))?;
        if let Some(format) = fields.format
            && format != FORMAT
        {
            return Err(format!("this Coil reads format {FORMAT}, and not {format}"));
        }
        if fields.allowed.is_empty() {
            return Err("`allowed` names no move, so no bot could pass".into());
        }

        let mut allowed = Vec::new();
        for text in &fields.allowed {
            allowed.push(parse_move(text)?);
        }
        let request = Value::Object(fields.request).to_string();
        Ok(Self { allowed, request })
    }
}
