//! Reads a bot's answer, or says why there is no move in it.

use std::{fmt, process::ExitStatus, time::Duration};

use serde_json::Value;

use crate::{
    grid::Direction,
    keyfile::{clip, word},
};

pub(super) const MAX_ANSWER_BYTES: usize = 64 * 1024;

pub(super) enum Fault {
    Late(Duration),
    /// A program that is late may only be holding its output back.
    Silent(Duration),
    NoMove(String),
    TooLong,
    Status(u16),
    Unreachable(String),
    CannotStart(String),
    Exited(Option<ExitStatus>),
}

pub(super) fn read_move(answer: &[u8]) -> Result<Direction, Fault> {
    let text = String::from_utf8_lossy(answer);
    let text = text.trim_start_matches('\u{feff}').trim();
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let named = json["move"].as_str().unwrap_or_default();
    let direction = Direction::ALL.into_iter().find(|way| word(way).eq_ignore_ascii_case(named));
    direction.ok_or_else(|| Fault::NoMove(clip(text, 80)))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late(wait) => {
                write!(f, "it is late: no answer within the --timeout of {} ms", wait.as_millis())
            }
            Self::Silent(wait) => {
                write!(f, "{}. Does it flush its output after each line?", Self::Late(*wait))
            }
            Self::NoMove(text) => {
                write!(f, r#"it answered `{text}`, and not JSON such as {{"move":"up"}}"#)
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
