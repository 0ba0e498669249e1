//! Turns a replay or a level into a *code*, which is text for a file, a chat or a link, and finds
//! a code in such text again.
//!
//! A code is `coil-`, and then the bytes and their checksum in base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Refusal, Replay, ReplayError, SignedRun,
    format::{self, PackedRules},
    level, signed,
};
use crate::{
    keyfile::{self, MAX_BYTES},
    mode::Mode,
    twists::Twists,
};

pub(super) const PREFIX: &str = "coil-";
const CHECKSUM_BYTES: usize = 4;
/// The most words of a text that are tried because they start like a code, so a refusal is quick.
const MAX_TRIES: usize = 16;
/// The character with which an address bar escapes a byte, as in `%20`.
const URL_ESCAPES: &[u8] = b"%";
/// That character, and the one with which mail escapes a byte, as in `=20`.
const URL_AND_MAIL_ESCAPES: &[u8] = b"%=";
/// Mail also ends a wrapped line with `=`, so that is taken for an escape only on a second try.
pub(super) const ESCAPES_TO_TRY: [&[u8]; 2] = [URL_ESCAPES, URL_AND_MAIL_ESCAPES];

/// What a code holds.
pub enum Shared {
    /// A run.
    Replay(Replay),
    /// A level.
    Level(Mode),
    /// One run or more, each with who has played it.
    Runs(Vec<SignedRun>),
}

/// Encodes replays, and remembers the rules that it packed last.
///
/// A run is saved again and again as it is played, and packing a large board's rules each time
/// would drop frames.
#[derive(Default)]
pub struct Encoder {
    mode: Mode,
    rules: PackedRules,
}

impl Encoder {
    /// Returns the same code as [`Replay::encode`].
    pub fn encode(&mut self, replay: &Replay) -> Result<String, ReplayError> {
        if replay.last_tick > Replay::MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        if self.mode != replay.mode {
            self.mode = replay.mode.clone();
            self.rules = PackedRules::of(&replay.mode);
        }
        to_code(format::to_bytes(replay, &self.rules))
    }
}

/// Returns a level's code. The level must have its snakes in `start.snakes`, as the editor's does.
pub fn encode_level(level: &Mode) -> Result<String, ReplayError> {
    to_code(level::to_bytes(level))
}

pub(super) fn to_code(mut bytes: Vec<u8>) -> Result<String, ReplayError> {
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_be_bytes());

    let code = format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes));
    if code.len() >= MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    Ok(code)
}

impl Replay {
    /// Returns the replay's code, which is also the contents of a replay file.
    pub fn encode(&self) -> Result<String, ReplayError> {
        Encoder::default().encode(self)
    }

    /// Returns whether the text is a code and nothing else, as a replay file is.
    pub fn is_bare_code(text: &str) -> bool {
        let text = text.trim();
        text.starts_with(PREFIX) && text.bytes().all(is_code_letter)
    }

    /// Reads the first whole code in a link, a message or the contents of a replay file.
    pub fn decode(text: impl AsRef<[u8]>) -> Result<Self, ReplayError> {
        Twists::default().decode_replay(text)
    }
}

impl Twists {
    /// Works like [`Replay::decode`], for a replay that may name any of these twists.
    pub fn decode_replay(&self, text: impl AsRef<[u8]>) -> Result<Replay, ReplayError> {
        self.read_replay(text).map_err(|refusal| refusal.error)
    }

    /// Works like [`read_code`](Self::read_code), but turns a level into an invitation to play it,
    /// and takes the first of several runs.
    pub fn read_replay(&self, text: impl AsRef<[u8]>) -> Result<Replay, Refusal> {
        match self.read_code(text.as_ref())? {
            Shared::Replay(replay) => Ok(replay),
            Shared::Level(level) => Ok(Replay::invitation(&level)),
            Shared::Runs(runs) => self.read_replay(&runs[0].replay),
        }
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

        let Some(bytes) = first_whole_code(&text) else {
            return Err(why_no_code_is_whole(&text));
        };
        self.read_bytes(&bytes)
    }

    /// Reads the bytes of a code, whose checksum has been taken off.
    pub(super) fn read_bytes(&self, bytes: &[u8]) -> Result<Shared, Refusal> {
        if level::is_level(bytes) {
            level::from_bytes(bytes, self).map(Shared::Level)
        } else if signed::is_signed(bytes) {
            Ok(Shared::Runs(signed::from_bytes(bytes)?))
        } else {
            format::from_bytes(bytes, self).map(Shared::Replay)
        }
    }
}

/// Finds the first code in a text whose checksum is right, and returns its bytes without that.
pub(super) fn first_whole_code(text: &str) -> Option<Vec<u8>> {
    for escapes in ESCAPES_TO_TRY {
        let letters = code_letters(text, escapes);
        for code in codes_in(&letters).take(MAX_TRIES) {
            let mut bytes = from_base64(code);
            if let Some(length) = length_before_checksum(&bytes) {
                bytes.truncate(length);
                return Some(bytes);
            }
        }
    }
    None
}

/// Finds where a code's bytes end, which is at the first place where their checksum follows.
///
/// Nothing else marks the end, and the words after a code in a message look like more of it.
pub(super) fn length_before_checksum(bytes: &[u8]) -> Option<usize> {
    let mut hasher = crc32fast::Hasher::new();
    for (index, &byte) in bytes.iter().enumerate() {
        hasher.update(&[byte]);
        let length = index + 1;
        let following = bytes.get(length..length + CHECKSUM_BYTES)?;
        if following == hasher.clone().finalize().to_be_bytes() {
            return Some(length);
        }
    }
    None
}

/// Says whether the text holds no code at all, a damaged level or a damaged replay.
fn why_no_code_is_whole(text: &str) -> Refusal {
    let letters = code_letters(text, URL_AND_MAIL_ESCAPES);
    // A word such as `coil-game` starts like a code too, so the longest is taken to be the real
    // one.
    let longest = codes_in(&letters)
        .take(MAX_TRIES)
        .max_by_key(|code| length_before_next_prefix(code));
    let Some(code) = longest else {
        return ReplayError::NoCode.into();
    };
    if level::is_of_known_version(&from_base64(code)) {
        Refusal::of_level(ReplayError::Damaged)
    } else {
        ReplayError::Damaged.into()
    }
}

pub(super) fn length_before_next_prefix(letters: &[u8]) -> usize {
    match codes_in(letters).next() {
        Some(next) => letters.len() - PREFIX.len() - next.len(),
        None => letters.len(),
    }
}

/// Undoes the `escapes`, and keeps only the characters that a code can hold. That drops the spaces
/// and line breaks which chat and mail put into a long word.
pub(super) fn code_letters(text: &str, escapes: &[u8]) -> Vec<u8> {
    let mut letters = Vec::new();
    let mut rest = text.as_bytes();
    while let Some((&first, after)) = rest.split_first() {
        let mut letter = first;
        rest = after;
        if escapes.contains(&first)
            && let Some(escaped) = leading_hex_byte(rest)
        {
            letter = escaped;
            rest = &rest[2..];
        }
        if is_code_letter(letter) {
            letters.push(letter);
        }
    }
    letters
}

fn is_code_letter(letter: u8) -> bool {
    letter.is_ascii_alphanumeric() || b"-_".contains(&letter)
}

/// Reads the two hexadecimal digits that a text starts with.
fn leading_hex_byte(text: &[u8]) -> Option<u8> {
    let digits = str::from_utf8(text.get(..2)?).ok()?;
    u8::from_str_radix(digits, 16).ok()
}

/// Iterates over all that follows each prefix. A phone's keyboard may have given that a capital.
pub(super) fn codes_in(letters: &[u8]) -> impl Iterator<Item = &[u8]> {
    letters
        .windows(PREFIX.len())
        .enumerate()
        .filter(|(_, word)| word.eq_ignore_ascii_case(PREFIX.as_bytes()))
        .map(|(start, _)| &letters[start + PREFIX.len()..])
}

/// Decodes every whole byte, wherever the letters stop.
pub(super) fn from_base64(letters: &[u8]) -> Vec<u8> {
    // Four letters make three bytes. The last group is filled up with `A`, which stands for zero.
    let mut groups = letters.to_vec();
    groups.resize(letters.len().next_multiple_of(4), b'A');
    let mut bytes = URL_SAFE_NO_PAD.decode(groups).unwrap_or_default();
    bytes.truncate(letters.len() * 3 / 4);
    bytes
}
