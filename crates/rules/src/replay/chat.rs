//! Finds every code in a long text, such as a whole chat that was pasted.

use super::{
    Refusal, ReplayError, Shared,
    code::{
        ESCAPES_TO_TRY, code_letters, codes_in, from_base64, length_before_checksum,
        length_before_next_prefix,
    },
    signed,
};
use crate::{keyfile::MAX_BYTES, localization::phrase, twists::Twists};

/// What the codes in a text hold.
#[derive(Default)]
pub struct Chat {
    /// What each whole code holds, in the order of the text. A code that is repeated counts once.
    pub found: Vec<Shared>,
    /// Why each of the other codes was refused.
    pub refused: Vec<Refusal>,
}

/// The codes of a text, as bytes.
#[derive(Default)]
struct Codes {
    whole: Vec<Vec<u8>>,
    /// How many start as signed runs do, but lack their checksum.
    damaged: usize,
}

impl Chat {
    /// The most codes that a text may have.
    pub const MOST_CODES: usize = 500;
    /// The most bytes that the runs in them may unpack to.
    const MOST_UNPACKED_BYTES: usize = 16 << 20;

    /// Reads every code in a text. The error says which limit the text has passed.
    pub fn read(text: &str, twists: &Twists) -> Result<Self, Refusal> {
        let too_large = || Refusal {
            error: ReplayError::TooLarge,
            reason: phrase!("chat-too-large", most = Self::MOST_CODES),
        };
        if text.len() > MAX_BYTES {
            return Err(too_large());
        }
        let tries = ESCAPES_TO_TRY.map(|escapes| find_codes(text, escapes));
        let codes = tries.into_iter().max_by_key(|codes| codes.whole.len());
        let codes = codes.unwrap_or_default();
        if codes.whole.len() + codes.damaged > Self::MOST_CODES {
            return Err(too_large());
        }

        let mut chat = Self::default();
        let mut unpacked_bytes = 0;
        for bytes in &codes.whole {
            match twists.read_bytes(bytes) {
                Ok(shared) => {
                    unpacked_bytes += unpacked_size(&shared);
                    chat.found.push(shared);
                }
                Err(refusal) => chat.refused.push(refusal),
            }
            if unpacked_bytes > Self::MOST_UNPACKED_BYTES {
                return Err(too_large());
            }
        }
        for _ in 0..codes.damaged {
            chat.refused.push(ReplayError::Damaged.into());
        }
        Ok(chat)
    }
}

fn find_codes(text: &str, escapes: &[u8]) -> Codes {
    let letters = code_letters(text, escapes);
    let mut codes = Codes::default();
    for code in codes_in(&letters) {
        // Each code is read only up to the next, so that the time grows only as the text does.
        let mut bytes = from_base64(&code[..length_before_next_prefix(code)]);
        if let Some(length) = length_before_checksum(&bytes) {
            bytes.truncate(length);
            if !codes.whole.contains(&bytes) {
                codes.whole.push(bytes);
            }
        } else if signed::is_of_known_version(&bytes) {
            codes.damaged += 1;
        }
        if codes.whole.len() > Chat::MOST_CODES {
            break;
        }
    }
    codes
}

/// Returns about how much memory a code's contents take.
fn unpacked_size(shared: &Shared) -> usize {
    match shared {
        Shared::Runs(runs) => runs.iter().map(|run| run.replay.len()).sum(),
        Shared::Replay(replay) => replay.mode.grid().area() + size_of_val(&replay.presses[..]),
        Shared::Level(level) => level.grid().area(),
    }
}
