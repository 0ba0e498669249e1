//! Writes a position out for programs, as JSON, and for people, as a board of text.

use serde::Serialize;

use super::{Cause, Outcome, Position};
use crate::{grid::Cell, keyfile::word, mode::Mode};

#[derive(Serialize)]
struct Line {
    tick: u32,
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<usize>>,
    tick_ms: u128,
    #[serde(flatten)]
    pieces: Pieces,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Pieces {
    Snake { food: Vec<[i32; 2]>, snakes: Vec<SnakeLine> },
    Bird { bird: [i32; 2], score: u32, pillars: Vec<PillarLine> },
}

#[derive(Serialize)]
struct SnakeLine {
    body: Vec<[i32; 2]>,
    heading: String,
    score: u32,
    death: Option<String>,
}

#[derive(Serialize)]
struct PillarLine {
    x: i32,
    gap: i32,
}

fn pair(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

fn death(cause: Cause) -> String {
    if cause == Cause::Itself { "self".into() } else { word(&cause) }
}

impl Position {
    /// One line of JSON, as `coil sim --json` prints it.
    pub fn to_json(&self) -> String {
        let pieces = match &self.flight {
            Some(flight) => Pieces::Bird {
                bird: pair(flight.bird),
                score: flight.score,
                pillars: flight.pillars.iter().map(|p| PillarLine { x: p.x, gap: p.gap }).collect(),
            },
            None => Pieces::Snake {
                food: self.food().map(pair).collect(),
                snakes: self
                    .snakes
                    .iter()
                    .map(|snake| SnakeLine {
                        body: snake.body.iter().copied().map(pair).collect(),
                        heading: word(&snake.heading()),
                        score: snake.score,
                        death: snake.death().map(death),
                    })
                    .collect(),
            },
        };
        let line = Line {
            tick: self.run.tick,
            state: word(&self.run.outcome),
            winner: match self.run.outcome {
                Outcome::Over { winner } => Some(winner),
                _ => None,
            },
            tick_ms: (self.run.tick_length.as_micros() + 500) / 1000,
            pieces,
        };
        serde_json::to_string(&line).expect("numbers and words are valid JSON")
    }

    /// The board as text with the score and state below it, as `coil sim` prints it.
    pub fn to_text(&self, mode: &Mode) -> String {
        let grid = mode.grid();
        let mut marks: Vec<_> =
            mode.walls().into_iter().map(|wall| if wall { '#' } else { '.' }).collect();
        let mut mark = |cell, mark| {
            if let Some(index) = grid.index(cell) {
                marks[index] = mark;
            }
        };
        self.food().for_each(|cell| mark(cell, '*'));
        let mut scores = Vec::new();
        for (snake, letter) in self.snakes.iter().zip('a'..) {
            let (body, head) = if self.snakes.len() == 1 {
                ('o', '@')
            } else {
                (letter, letter.to_ascii_uppercase())
            };
            if snake.death().is_none() || self.snakes.len() == 1 {
                snake.body.iter().for_each(|&cell| mark(cell, body));
                mark(snake.body[0], if snake.death().is_some() { 'X' } else { head });
            }
            let end = snake.death().map(|cause| format!(" (died: {})", death(cause)));
            scores.push(format!("{}{}", snake.score, end.unwrap_or_default()));
        }
        if let Some(flight) = &self.flight {
            for pillar in &flight.pillars {
                (0..grid.height)
                    .filter(|&y| y != pillar.gap)
                    .for_each(|y| mark(Cell::new(pillar.x, y), '#'));
            }
            mark(flight.bird, if self.run.outcome == Outcome::Lost { 'X' } else { '@' });
            scores.push(flight.score.to_string());
        }

        let rows: String =
            marks.chunks(grid.width as usize).flat_map(|row| row.iter().chain(&['\n'])).collect();
        let winner = match self.run.outcome {
            Outcome::Over { winner: Some(winner) } => format!(", winner {winner}"),
            Outcome::Over { winner: None } => ", no winner".into(),
            _ => String::new(),
        };
        let state = word(&self.run.outcome);
        format!("{rows}tick {}, score {}, {state}{winner}", self.run.tick, scores.join(" / "))
    }
}
