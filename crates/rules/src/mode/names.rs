//! Finds what a mode is called in the player's language.
//!
//! Records and replays hold a mode's name as its file has it, and no id. So a shipped name finds
//! its translation wherever it turns up, and any other is shown as it is.

use std::sync::LazyLock;

use super::{DailyPuzzle, LONGEST_NAME, MapTile, Mode, journey::Level, shipped};
use crate::{
    grid::Direction,
    keyfile::{self, clip},
    localization::{Phrase, phrase, verbatim},
};

/// The name of a mode that has none, and no file to be named after.
pub(super) const UNNAMED: &str = "Unnamed";
/// The most characters that are shown of the name of a twist from outside Coil.
const LONGEST_TWIST_NAME: usize = 14;
/// The most characters that are shown of a mode's `about`.
const LONGEST_ABOUT: usize = 120;

/// The id and the text of each shipped mode file that is in none of the lists.
const OTHERS: [(&str, &str); 3] = [
    ("custom", shipped::CUSTOM),
    ("mix", shipped::MIX),
    ("daily-mix", shipped::DAILY_MIX),
];

/// A mode whose name and description are translated.
struct ShippedMode {
    /// The id of the message with its name. The description is that message's `about` attribute.
    message_id: String,
    mode: Mode,
}

static SHIPPED: LazyLock<Vec<ShippedMode>> = LazyLock::new(|| {
    let mut modes = Vec::new();
    for ((id, _), (_, mode)) in shipped::MODES.iter().zip(Mode::all_shipped()) {
        let message_id = format!("mode-{id}");
        let mode = mode.clone();
        modes.push(ShippedMode { message_id, mode });
    }
    for (id, text) in shipped::DAILIES.iter().chain(&OTHERS) {
        if let Ok((mode, _)) = keyfile::read(id, text.as_bytes()) {
            let message_id = format!("mode-{id}");
            modes.push(ShippedMode { message_id, mode });
        }
    }
    modes
});

fn shipped_named(name: &str) -> Option<&'static ShippedMode> {
    SHIPPED.iter().find(|shipped| shipped.mode.name == name)
}

/// Returns whether a menu would show nothing for this name.
pub(super) fn is_blank(name: &str) -> bool {
    name.chars().all(is_invisible)
}

fn is_invisible(letter: char) -> bool {
    let has_no_width = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    has_no_width || letter.is_whitespace() || letter.is_control()
}

/// Translates the name of a shipped mode or level. Any other name is shown as it is.
pub fn translated_name(name: &str) -> Phrase {
    // Records that were set under a blank name still hold it.
    if name == UNNAMED || is_blank(name) {
        return "unnamed-mode".into();
    }
    if let Some(shipped) = shipped_named(name)
        && let Some(title) = Phrase::known(shipped.message_id.clone())
    {
        return title;
    }
    // A level's id is its English name with hyphens for spaces.
    if let Some(level) = Level::named(&name.replace(' ', "-"))
        && level.title().to_string() == name
    {
        return level.title();
    }
    if let Some(puzzle) = DailyPuzzle::named(name) {
        return puzzle.title();
    }
    verbatim(clip(name, LONGEST_NAME))
}

/// Translates a twist's name. A twist from outside Coil goes by the word after its `author:`.
pub fn twist_name(twist: &str) -> Phrase {
    if let Some(name) = Phrase::known(format!("mode-{twist}")) {
        return name;
    }
    let word = twist.rsplit(':').next().unwrap_or(twist);
    verbatim(clip(word, LONGEST_TWIST_NAME))
}

/// Returns a line that says what one of Coil's twists or a kind of tile does.
pub fn rule_of(idea: &str) -> Option<Phrase> {
    Phrase::known(format!("mode-{idea}.about"))
        .or_else(|| Phrase::known(format!("tile-{idea}.about")))
}

impl Level {
    /// Returns the level's name in the player's language.
    pub fn title(self) -> Phrase {
        phrase!(format!("level-{}", self.id()))
    }
}

impl DailyPuzzle {
    /// Returns the puzzle's name in the player's language.
    pub fn title(self) -> Phrase {
        phrase!("puzzle.of-day", date = self.day())
    }
}

impl Mode {
    /// Returns the kinds of tile and the twists in this mode that a player may need to be told of.
    pub fn ideas(&self) -> Vec<&str> {
        let mut tiles = vec![MapTile::Exit, MapTile::Door, MapTile::Crate];
        tiles.extend(MapTile::PORTALS.map(MapTile::Portal));
        tiles.extend(Direction::ALL.map(MapTile::OneWay));

        let mut ideas = Vec::new();
        for tile in tiles {
            if self.has_tile(tile) && !ideas.contains(&tile.kind()) {
                ideas.push(tile.kind());
            }
        }
        ideas.extend(self.leading_twists());
        ideas
    }

    /// Iterates over the twists that no other one needs. A twist's rule and its icon stand for the
    /// one that it builds on too.
    pub fn leading_twists(&self) -> impl Iterator<Item = &str> {
        self.twists.iter().map(String::as_str).filter(|&twist| {
            let mut others = self.twist_plugins.iter();
            !others.any(|other| other.amendments.needs == Some(twist))
        })
    }

    /// Returns a twist's rule with this mode's numbers in it, if the usual line may state others.
    ///
    /// The arguments of a `.tuned` message are the twist's settings, by their names.
    pub fn tuned_rule_of(&self, twist: &str) -> Option<Phrase> {
        let mut settings = self.twist_settings();
        settings.retain(|setting| setting.twist == twist);
        let has_defaults = settings.iter().all(|own| own.value == own.default);
        let id = format!("mode-{twist}.tuned");
        if has_defaults || Phrase::known(id.clone()).is_none() {
            return None;
        }

        let mut arguments = Vec::new();
        for setting in settings {
            arguments.push((setting.name, setting.value.into()));
        }
        let id = id.into();
        Some(Phrase::Message { id, arguments })
    }

    /// Returns the mode's name in the player's language. A mix goes by its twists.
    pub fn title(&self) -> Phrase {
        if self.name == shipped::MIX_NAME && !self.twists.is_empty() {
            return self.title_of_mix();
        }
        // A player's own mode may be older than a twist of the same name. It keeps its own word.
        if let Some(namesake) = shipped_named(&self.name)
            && !self.has_twists_of(&namesake.mode)
        {
            return verbatim(self.name());
        }
        translated_name(&self.name)
    }

    /// Names one or two twists, and only counts any more.
    fn title_of_mix(&self) -> Phrase {
        if self.twists.len() > 2 {
            return phrase!("mix.of", count = self.twists.len());
        }
        let names = self.twists.iter().map(|twist| twist_name(twist));
        Phrase::list("list-plus", names)
    }

    fn has_twists_of(&self, other: &Self) -> bool {
        other.twists.iter().all(|twist| self.twists.contains(twist))
    }

    /// Returns the mode's `about`, which is translated if Coil wrote it.
    pub fn description(&self) -> Phrase {
        let shipped = SHIPPED.iter().find(|own| own.mode.about == self.about);
        // A copy of a twist's own mode has the rule as its `about`, and may have other numbers.
        if let Some(shipped) = shipped
            && let [twist] = &shipped.mode.twists[..]
            && shipped.message_id == format!("mode-{twist}")
            && let Some(rule) = self.tuned_rule_of(twist)
        {
            return rule;
        }
        if let Some(shipped) = shipped
            && let Some(about) = Phrase::known(format!("{}.about", shipped.message_id))
        {
            return about;
        }
        if let Some(twist) = self.twists.first()
            && let Some(about) = Self::about_twist(twist)
            && about.to_string() == self.about
        {
            return about;
        }
        verbatim(clip(&self.about, LONGEST_ABOUT))
    }

    /// Describes the mode that is listed for a twist from outside Coil, by naming its author.
    pub(crate) fn about_twist(twist: &str) -> Option<Phrase> {
        let (author, _) = twist.split_once(':')?;
        Some(phrase!("modes.twist", author = verbatim(author)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_says_what_each_shipped_file_says() {
        assert_eq!(
            SHIPPED.len(),
            shipped::MODES.len() + shipped::DAILIES.len() + OTHERS.len()
        );
        for ShippedMode { message_id, mode } in SHIPPED.iter() {
            let about_id = format!("{message_id}.about");
            assert_eq!(mode.title().id(), Some(message_id.as_str()));
            assert_eq!(mode.description().id(), Some(about_id.as_str()));
            assert_eq!(mode.title().to_string(), mode.name);
            assert_eq!(mode.description().to_string(), mode.about);
        }
        for (id, _) in shipped::THEMES {
            assert!(Phrase::known(format!("theme-{id}")).is_some(), "{id}");
        }
    }
}
