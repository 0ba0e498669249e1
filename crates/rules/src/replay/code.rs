//! A replay or a level as text, for a file, a chat or the fragment of a link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Refusal, Replay, ReplayError, format, level};
use crate::{
    keyfile::{self, MAX_BYTES},
    mode::Mode,
    twists::Twists,
};

pub(super) const PREFIX: &str = "coil-";
/// So many words of a text that start like a code are tried, which keeps a refusal quick.
const MOST_TRIES: usize = 16;

/// Remembers the rules that it packed last. A run is saved again and again as it is played, and
/// packing a large board's rules each time would drop frames.
#[derive(Default)]
pub struct Encoder {
    mode: Mode,
    rules: format::PackedRules,
}

impl Encoder {
    /// The replay's code, as [`Replay::encode`] gives it.
    pub fn encode(&mut self, replay: &Replay) -> Result<String, ReplayError> {
        if replay.last_tick > Replay::MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        if self.mode != replay.mode {
            *self = Self {
                mode: replay.mode.clone(),
                rules: format::PackedRules::of(&replay.mode),
            };
        }
        to_code(format::to_bytes(replay, &self.rules))
    }
}

/// What a code holds.
pub enum Shared {
    /// A run.
    Replay(Replay),
    /// A level.
    Level(Mode),
}

fn to_code(bytes: Vec<u8>) -> Result<String, ReplayError> {
    let code = format!(
        "{PREFIX}{}",
        URL_SAFE_NO_PAD.encode(format::with_checksum(bytes))
    );
    if code.len() < MAX_BYTES {
        Ok(code)
    } else {
        Err(ReplayError::TooLarge)
    }
}

/// Of a level as the editor has it.
pub fn encode_level(level: &Mode) -> Result<String, ReplayError> {
    to_code(level::to_bytes(level))
}

impl Replay {
    /// The replay's code, which is also the contents of a replay file.
    pub fn encode(&self) -> Result<String, ReplayError> {
        Encoder::default().encode(self)
    }

    /// Whether this is all of a replay file, and not some other text that holds a code.
    pub fn is_bare_code(text: &str) -> bool {
        let text = text.trim();
        text.starts_with(PREFIX) && code_letters(text, b"") == text.as_bytes()
    }

    /// Reads the first whole code in a link, a message or the contents of a replay file.
    pub fn decode(text: impl AsRef<[u8]>) -> Result<Self, ReplayError> {
        Twists::default().decode_replay(text)
    }
}

impl Twists {
    /// As [`Replay::decode`], for a replay that may name any of these twists.
    pub fn decode_replay(&self, text: impl AsRef<[u8]>) -> Result<Replay, ReplayError> {
        self.read_replay(text).map_err(|refusal| refusal.error)
    }

    /// A level counts as an invitation to play it.
    pub fn read_replay(&self, text: impl AsRef<[u8]>) -> Result<Replay, Refusal> {
        Ok(match self.read_code(text.as_ref())? {
            Shared::Replay(replay) => replay,
            Shared::Level(level) => Replay::invitation(&level),
        })
    }

    /// Finds the code of a replay or a level in a file, a link or a message.
    pub fn read_code(&self, text: &[u8]) -> Result<Shared, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(ReplayError::TooLarge.into());
        }
        let text = keyfile::decode("", text).map_err(|error| Refusal {
            error: ReplayError::NoCode,
            reason: error.reason(),
        })?;
        // An address bar escapes with `%`. Mail does so with `=`, but also ends wrapped lines with it.
        for escapes in [&b"%"[..], b"%="] {
            let letters = code_letters(&text, escapes);
            for code in codes_in(&letters).take(MOST_TRIES) {
                let bytes = from_base64(code);
                let Some(whole) = format::cut_at_checksum(&bytes) else {
                    continue;
                };
                if level::is_level(whole) {
                    return level::from_bytes(whole, self).map(Shared::Level);
                }
                return format::from_bytes(whole, self).map(Shared::Replay);
            }
        }
        Err(why_no_code_is_whole(&text))
    }
}

fn why_no_code_is_whole(text: &str) -> Refusal {
    let letters = code_letters(text, b"%=");
    // A word such as `coil-game` starts like a code too, so the longest is taken to be the real one.
    let length = |code: &[u8]| match codes_in(code).next() {
        Some(next) => code.len() - PREFIX.len() - next.len(),
        None => code.len(),
    };
    let Some(code) = codes_in(&letters)
        .take(MOST_TRIES)
        .max_by_key(|code| length(code))
    else {
        return ReplayError::NoCode.into();
    };
    if level::is_of_known_version(&from_base64(code)) {
        return Refusal::of_level(ReplayError::Damaged);
    }
    ReplayError::Damaged.into()
}

/// Only the characters that a code can hold, which drops whatever chat and mail put into a long word.
fn code_letters(text: &str, escapes: &[u8]) -> Vec<u8> {
    let (mut letters, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digits = after.get(..2).filter(|_| escapes.contains(first));
        let escaped = digits.and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        let letter = escaped.unwrap_or(*first);
        if letter.is_ascii_alphanumeric() || b"-_".contains(&letter) {
            letters.push(letter);
        }
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    letters
}

/// All that follows each prefix. A phone's keyboard may have given that a capital.
fn codes_in(letters: &[u8]) -> impl Iterator<Item = &[u8]> {
    let starts = letters.windows(PREFIX.len()).zip(PREFIX.len()..);
    starts
        .filter(|(word, _)| word.eq_ignore_ascii_case(PREFIX.as_bytes()))
        .map(|(_, at)| &letters[at..])
}

/// Every whole byte, wherever the letters stop.
fn from_base64(letters: &[u8]) -> Vec<u8> {
    let mut groups = letters.to_vec();
    groups.resize(letters.len().next_multiple_of(4), b'A');
    let mut bytes = URL_SAFE_NO_PAD.decode(groups).unwrap_or_default();
    bytes.truncate(letters.len() * 3 / 4);
    bytes
}
