//! What the players of a match are called, in a room and in its replays.

use serde::{Deserialize, Serialize};

use crate::{
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
};

/// A player's name. Only a person's own is text, so the others show in any language.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum PlayerName {
    /// The name that a person has chosen, for themselves or for a pilot on the command line.
    Person(String),
    /// A person who goes by a number, as in "Player 2". It is counted from 0.
    Player(u8),
    /// A bot, which has the name that goes with this number. It is counted from 0.
    Bot(u8),
}

impl PlayerName {
    /// The most characters in a person's name.
    pub const LONGEST: usize = 12;

    /// Cuts a name from elsewhere to one short line that is safe to show.
    pub fn clean(text: &str) -> String {
        visible(text, Self::LONGEST)
    }

    /// Returns the name as it is shown.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Person(name) => verbatim(Self::clean(name)),
            Self::Player(index) => phrase!("player", number = u32::from(*index) + 1),
            Self::Bot(index) => phrase!("bot-name", number = u32::from(*index) + 1),
        }
    }
}

/// Cuts text from elsewhere to one line of at most so many characters, all of which show.
pub(super) fn visible(text: &str, limit: usize) -> String {
    let visible = text.replace(is_invisible, "");
    clip(visible.trim(), limit).trim().into()
}

/// Whether a character has no width, breaks the line, or changes the direction of the text around
/// it.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}
