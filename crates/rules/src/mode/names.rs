//! What modes are called in the player's language.
//!
//! Records and replays hold a mode's name as its file has it, and no id. So a shipped name finds its
//! translation wherever it turns up, and any other is shown as it is.

use std::sync::LazyLock;

use super::{LONGEST_NAME, MapTile, Mode, journey::Level, shipped};
use crate::{
    grid::Direction,
    keyfile::{self, clip},
    localization::{Phrase, phrase, verbatim},
};

const OTHERS: [(&str, &str); 3] = [
    ("custom", shipped::CUSTOM),
    ("mix", shipped::MIX),
    ("daily-mix", shipped::DAILY_MIX),
];

/// Each with the id of its message.
static SHIPPED: LazyLock<Vec<(String, Mode)>> = LazyLock::new(|| {
    let files = shipped::MODES.iter().chain(shipped::DAILIES).chain(&OTHERS);
    let read = |(id, text): &(&str, &str)| {
        Some((
            format!("mode-{id}"),
            keyfile::read(id, text.as_bytes()).ok()?.0,
        ))
    };
    files.filter_map(read).collect()
});

/// The name of a mode that has none, and no file to be called after.
pub(super) const UNNAMED: &str = "Unnamed";

/// Whether a menu would show nothing for this name.
pub(super) fn is_blank(name: &str) -> bool {
    let has_no_width = |letter| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    name.chars()
        .all(|letter| letter.is_whitespace() || letter.is_control() || has_no_width(letter))
}

/// The name as the player's language has it, if it is that of a shipped mode or level.
pub fn translated_name(name: &str) -> Phrase {
    // Records that were set under a blank name still hold it.
    if name == UNNAMED || is_blank(name) {
        return "unnamed-mode".into();
    }
    let shipped = SHIPPED.iter().find(|(_, mode)| mode.name == name);
    shipped
        .and_then(|(id, _)| Phrase::known(id.clone()))
        .or_else(|| {
            Level::named(&name.replace(' ', "-"))
                .map(Level::title)
                .filter(|own| own.to_string() == name)
        })
        .unwrap_or_else(|| verbatim(clip(name, LONGEST_NAME)))
}

/// One from outside Coil goes by the word after its prefix.
pub fn twist_name(twist: &str) -> Phrase {
    let word = twist.rsplit(':').next().unwrap_or(twist);
    Phrase::known(format!("mode-{twist}")).unwrap_or_else(|| verbatim(clip(word, 14)))
}

/// What one of Coil's twists or a kind of tile does, in a line.
pub fn rule_of(idea: &str) -> Option<Phrase> {
    ["mode", "tile"]
        .into_iter()
        .find_map(|group| Phrase::known(format!("{group}-{idea}.about")))
}

impl Level {
    /// Its name in the player's language.
    pub fn title(self) -> Phrase {
        phrase!(format!("level-{}", self.id()))
    }
}

impl Mode {
    /// The kinds of tile and the twists that a player may need to be told of.
    pub fn ideas(&self) -> Vec<&str> {
        let arrows = Direction::ALL.map(MapTile::OneWay).into_iter();
        let tiles = [MapTile::Exit, MapTile::Door, MapTile::Crate].into_iter();
        let tiles = tiles
            .chain(MapTile::PORTALS.map(MapTile::Portal))
            .chain(arrows);
        let mut ideas =
            Vec::from_iter(tiles.filter(|&tile| self.has_tile(tile)).map(MapTile::kind));
        ideas.dedup();
        ideas.extend(self.twists.iter().map(String::as_str));
        ideas
    }

    /// Its name in the player's language. A mix goes by its twists.
    pub fn title(&self) -> Phrase {
        let namesake = SHIPPED
            .iter()
            .find(|(_, mode)| mode.name == self.name)
            .map(|(_, mode)| mode);
        match (self.name == shipped::MIX_NAME, &self.twists[..]) {
            (true, few @ ([_] | [_, _])) => {
                Phrase::list("list-plus", few.iter().map(|twist| twist_name(twist)))
            }
            (true, many @ [_, ..]) => phrase!("mix.of", count = many.len()),
            // A player's own mode may have had a twist's name first.
            _ if namesake
                .is_some_and(|own| own.twists.iter().any(|twist| !self.twists.contains(twist))) =>
            {
                verbatim(self.name())
            }
            _ => translated_name(&self.name),
        }
    }

    /// Its `about`, in the player's language if it is a shipped one.
    pub fn description(&self) -> Phrase {
        let shipped = SHIPPED.iter().find(|(_, mode)| mode.about == self.about);
        let of_twist = self
            .twists
            .first()
            .and_then(|twist| Self::about_twist(twist));
        shipped
            .and_then(|(id, _)| Phrase::known(format!("{id}.about")))
            .or(of_twist.filter(|about| about.to_string() == self.about))
            .unwrap_or_else(|| verbatim(clip(&self.about, 120)))
    }

    /// Describes the mode that is listed for a program's own twist.
    pub(crate) fn about_twist(twist: &str) -> Option<Phrase> {
        Some(phrase!(
            "modes.twist",
            author = verbatim(twist.split_once(':')?.0)
        ))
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
        for (id, mode) in SHIPPED.iter() {
            assert_eq!(mode.title().id(), Some(id.as_str()));
            assert_eq!(
                mode.description().id(),
                Some(format!("{id}.about").as_str())
            );
            assert_eq!(mode.title().to_string(), mode.name);
            assert_eq!(mode.description().to_string(), mode.about);
        }
        for (id, _) in shipped::THEMES {
            assert!(Phrase::known(format!("theme-{id}")).is_some(), "{id}");
        }
    }
}
