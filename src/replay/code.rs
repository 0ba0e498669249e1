//! A replay as text, for a file, a chat or the fragment of a link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Replay, ReplayError, format};
use crate::{
    keyfile::{self, MAX_BYTES},
    mode::Mode,
};

pub(super) const PREFIX: &str = "coil-";

/// Remembers the rules that it packed last. A run is saved again and again as it is played, and
/// packing a large board's rules each time would drop frames.
#[derive(Default)]
pub(crate) struct Encoder {
    mode: Mode,
    packed_rules: Vec<u8>,
}

impl Encoder {
    pub fn encode(&mut self, replay: &Replay) -> Result<String, ReplayError> {
        if replay.last_tick > Replay::MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        if self.mode != replay.mode {
            *self =
                Self { mode: replay.mode.clone(), packed_rules: format::pack_rules(&replay.mode) };
        }
        let code = format!(
            "{PREFIX}{}",
            URL_SAFE_NO_PAD.encode(format::to_bytes(replay, &self.packed_rules))
        );
        if code.len() < MAX_BYTES { Ok(code) } else { Err(ReplayError::TooLarge) }
    }
}

impl Replay {
    /// The replay's code, which is also the contents of a replay file.
    pub fn encode(&self) -> Result<String, ReplayError> {
        Encoder::default().encode(self)
    }

    /// Reads a code, a link or the contents of a replay file.
    pub fn decode(text: impl AsRef<[u8]>) -> Result<Self, ReplayError> {
        if text.as_ref().len() > MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let text = keyfile::decode("", text.as_ref()).map_err(|_| ReplayError::NoCode)?;
        let fragment = text.rsplit_once('#').map_or(&*text, |(_, fragment)| fragment);
        let joined = without_gaps(fragment);
        let (_, code) = joined.split_once(PREFIX).ok_or(ReplayError::NoCode)?;
        // Quotes, brackets or a full stop may follow.
        let code = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next();
        let bytes =
            URL_SAFE_NO_PAD.decode(code.unwrap_or_default()).map_err(|_| ReplayError::Damaged)?;
        format::from_bytes(&bytes)
    }
}

/// Drops what chat and mail programs put into a long word, also as an address bar escapes it.
fn without_gaps(text: &str) -> String {
    const UNSEEN: [char; 5] = ['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}'];
    let mut kept = String::new();
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        if c == '%' {
            // No character of a code is ever escaped, so this is one of the gaps.
            characters.nth(1);
        } else if !c.is_whitespace() && c != '>' && !UNSEEN.contains(&c) {
            kept.push(c);
        }
    }
    kept
}
