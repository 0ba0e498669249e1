//! Reads a bot's answer, or says why there is no move in it.

use std::{fmt, process::ExitStatus, time::Duration};

use coil_rules::{
    grid::Direction,
    keyfile::{clip, word},
};
use serde_json::Value;

/// A longer answer is refused.
pub(super) const MAX_ANSWER_BYTES: usize = 64 * 1024;
/// A message quotes no more of a bot's output than this.
const MAX_QUOTED_CHARS: usize = 80;
/// Messages show this as what an answer should look like.
const EXAMPLE_ANSWER: &str = r#"{"move":"up"}"#;

/// Why a bot has missed a move.
pub(super) enum Fault {
    /// No answer came within this timeout.
    Late(Duration),
    /// A program is late and has printed nothing yet, so it may only be holding its output back.
    Silent(Duration),
    /// A program has printed this line, and no JSON object in time.
    OnlyText { timeout: Duration, line: String },
    /// This answer names no direction.
    NoMove(String),
    /// The answer is over [`MAX_ANSWER_BYTES`].
    TooLong,
    /// A server has answered with this HTTP status, which is no success.
    Status(u16),
    /// A server cannot be reached, for this cause.
    Unreachable(String),
    /// A program cannot be started, for this cause.
    CannotStart(String),
    /// A program has closed its output. It has a status if it has also exited.
    Exited(Option<ExitStatus>),
}

/// Decodes a line, without a byte order mark or the space around it.
fn to_text(line: &[u8]) -> String {
    let (text, _had_errors) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    text.trim().into()
}

/// A line of a bot's output, cut short enough for a message to quote.
pub(super) fn quoted(line: &[u8]) -> String {
    clip(&to_text(line), MAX_QUOTED_CHARS)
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

/// The direction that an answer names as its `move`.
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
            Self::Late(timeout) => {
                let millis = timeout.as_millis();
                write!(
                    f,
                    "it is late: no answer within the --timeout of {millis} ms"
                )
            }
            Self::Silent(timeout) => {
                let late = Self::Late(*timeout);
                write!(f, "{late}. Does it flush its output after each line?")
            }
            Self::OnlyText { timeout, line } => {
                let late = Self::Late(*timeout);
                write!(
                    f,
                    "{late}. It printed `{line}`, but an answer is JSON such as {EXAMPLE_ANSWER}"
                )
            }
            Self::NoMove(text) => {
                write!(
                    f,
                    "it answered `{text}`, and not JSON such as {EXAMPLE_ANSWER}"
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
