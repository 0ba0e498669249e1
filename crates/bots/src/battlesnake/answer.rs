//! Reads a bot's answer, or says why there is no move in it.

use std::{fmt, process::ExitStatus, time::Duration};

use coil_rules::{
    grid::Direction,
    keyfile::{clip, word},
};
use serde_json::Value;

pub(super) const MAX_ANSWER_BYTES: usize = 64 * 1024;

pub(super) enum Fault {
    Late(Duration),
    /// A program that is late may only be holding its output back.
    Silent(Duration),
    /// A program has printed this line, and no JSON object in time.
    OnlyText(Duration, String),
    NoMove(String),
    TooLong,
    Status(u16),
    Unreachable(String),
    CannotStart(String),
    Exited(Option<ExitStatus>),
}

fn to_text(line: &[u8]) -> String {
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    text.trim().into()
}

/// A line as a message quotes it.
pub(super) fn quoted(line: &[u8]) -> String {
    clip(&to_text(line), 80)
}

/// Whether a line is a JSON object, and not a greeting or a note for the bot's author.
pub(super) fn is_answer(line: &[u8]) -> bool {
    let text = to_text(line);
    // A line past the limit has been cut, so only its start can tell.
    if line.len() > MAX_ANSWER_BYTES {
        return text.starts_with('{');
    }
    serde_json::from_str::<Value>(&text).is_ok_and(|json| json.is_object())
}

pub(super) fn read_move(answer: &[u8]) -> Result<Direction, Fault> {
    let json: Value = serde_json::from_str(&to_text(answer)).unwrap_or_default();
    let named = json["move"].as_str().unwrap_or_default();
    let direction = Direction::ALL
        .into_iter()
        .find(|way| word(way).eq_ignore_ascii_case(named));
    direction.ok_or_else(|| Fault::NoMove(quoted(answer)))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late(wait) => {
                write!(
                    f,
                    "it is late: no answer within the --timeout of {} ms",
                    wait.as_millis()
                )
            }
            Self::Silent(wait) => {
                write!(
                    f,
                    "{}. Does it flush its output after each line?",
                    Self::Late(*wait)
                )
            }
            Self::OnlyText(wait, text) => {
                let late = Self::Late(*wait);
                write!(
                    f,
                    r#"{late}. It printed `{text}`, but an answer is JSON such as {{"move":"up"}}"#
                )
            }
            Self::NoMove(text) => {
                write!(
                    f,
                    r#"it answered `{text}`, and not JSON such as {{"move":"up"}}"#
                )
            }
            Self::TooLong => write!(f, "its answer is over {} KiB", MAX_ANSWER_BYTES / 1024),
            Self::Status(status) => write!(f, "it answered with HTTP status {status}"),
            Self::Unreachable(cause) => write!(f, "it cannot be reached: {cause}"),
            Self::CannotStart(cause) => write!(f, "it cannot be started: {cause}"),
            Self::Exited(Some(status)) => write!(f, "it has exited ({status})"),
            Self::Exited(None) => write!(f, "it has closed its output"),
        }
    }
}
