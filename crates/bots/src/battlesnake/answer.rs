//! Reads a bot's answer as Battlesnake's engine does, or says why there is no move in it.

use std::{fmt, process::ExitStatus, time::Duration};

use bevy_color::{ColorToPacked, Srgba};
use coil_rules::{
    grid::{Direction, Grid},
    keyfile::{clip, word},
    replay::{Answer, Customizations, MarkedCell},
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
    /// This answer names a direction, but Battlesnake's engine would not take it for this reason.
    Invalid(&'static str),
    /// The answer is over [`MAX_ANSWER_BYTES`].
    TooLong,
    /// A server has answered with this HTTP status, and not with 200.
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

/// What a bot has answered, if its move counts.
pub(super) struct Reply {
    pub direction: Direction,
    pub shout: String,
    pub marks: Vec<MarkedCell>,
    /// Whether some of its `marks` had to be left out.
    pub has_bad_marks: bool,
}

impl Reply {
    pub fn read(answer: &[u8], grid: Grid) -> Result<Self, Fault> {
        let json: Value = serde_json::from_str(&to_text(answer)).unwrap_or_default();
        let named = field(&json, "move").as_str().unwrap_or_default();
        let Some(direction) = direction_named(named) else {
            if direction_named(&named.to_ascii_lowercase()).is_some() {
                return Err(Fault::Invalid("its `move` is not in lower case"));
            }
            return Err(Fault::NoMove(quoted(answer)));
        };
        let shout = match field(&json, "shout") {
            Value::Null => String::new(),
            Value::String(text) => text.chars().take(Answer::MAX_SHOUT_CHARS).collect(),
            _ => return Err(Fault::Invalid("its `shout` is not a string")),
        };

        let listed = match &json["marks"] {
            Value::Null => &[],
            Value::Array(marks) => marks.as_slice(),
            other => std::slice::from_ref(other),
        };
        let usable = listed.iter().filter_map(|mark| read_mark(mark, grid));
        let marks: Vec<MarkedCell> = usable.take(Answer::MAX_MARKS).collect();
        Ok(Self {
            direction,
            shout,
            has_bad_marks: marks.len() < listed.len(),
            marks,
        })
    }
}

/// The direction that Battlesnake has this word for.
pub fn direction_named(name: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| word(way) == name)
}

/// A field of an object. Battlesnake's engine takes a field's name in any letter case.
fn field<'a>(json: &'a Value, name: &str) -> &'a Value {
    let mut fields = json.as_object().into_iter().flatten();
    match fields.rfind(|(own_name, _)| own_name.eq_ignore_ascii_case(name)) {
        Some((_, value)) => value,
        None => &Value::Null,
    }
}

/// Reads a mark such as `{"x":1,"y":2,"color":"#ff0000"}`, whose `y` counts from the bottom.
fn read_mark(mark: &Value, grid: Grid) -> Option<MarkedCell> {
    let x = u8::try_from(mark["x"].as_u64()?).ok()?;
    let from_bottom = u8::try_from(mark["y"].as_u64()?).ok()?;
    let y = u8::try_from(grid.height - 1 - i32::from(from_bottom)).ok()?;
    let color = match &mark["color"] {
        Value::Null => None,
        color => Some(Srgba::hex(color.as_str()?).ok()?.to_u8_array_no_alpha()),
    };
    let mark = MarkedCell { x, y, color };
    grid.index(mark.cell())?;
    Some(mark)
}

/// Reads how a server has said that its snake looks. What it leaves out keeps its default.
pub(super) fn read_customizations(answer: &[u8]) -> Customizations {
    let json: Value = serde_json::from_str(&to_text(answer)).unwrap_or_default();
    let text_or = |name: &str, default: String| match field(&json, name).as_str() {
        Some(text) => clip(text, MAX_QUOTED_CHARS),
        None => default,
    };
    let defaults = Customizations::default();
    Customizations {
        color: text_or("color", defaults.color),
        head: text_or("head", defaults.head),
        tail: text_or("tail", defaults.tail),
    }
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
            Self::Invalid(reason) => write!(f, "{reason}"),
            Self::TooLong => write!(f, "its answer is over {} KiB", MAX_ANSWER_BYTES / 1024),
            Self::Status(status) => write!(f, "it answered with HTTP status {status}, and not 200"),
            Self::Unreachable(cause) => write!(f, "it cannot be reached: {cause}"),
            Self::CannotStart(cause) => write!(f, "it cannot be started: {cause}"),
            Self::Exited(Some(status)) => write!(f, "it has exited ({status})"),
            Self::Exited(None) => write!(f, "it has closed its output"),
        }
    }
}
