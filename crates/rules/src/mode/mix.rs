//! A set of twists, a board and a speed, which together make a mode.

use serde::{Deserialize, Serialize};

use super::{Mode, TwistPlugin, options::PRESETS, shipped::MIX_NAME};
use crate::localization::Phrase;

/// What the player has chosen on the Mix screen.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub struct Mix {
    /// Their names.
    pub twists: Vec<String>,
    /// The id of a mode in the catalog.
    pub board: String,
    /// One of [`Mix::SPEEDS`].
    pub speed: String,
}

impl Default for Mix {
    fn default() -> Self {
        Self {
            twists: Vec::new(),
            board: "classic".into(),
            speed: "normal".into(),
        }
    }
}

impl Mix {
    /// Each with the percent of the board's own tick.
    pub const SPEEDS: [(&str, u32); 3] = PRESETS[0].steps;

    /// Whether this twist is switched on.
    pub fn has(&self, twist: &str) -> bool {
        self.twists.iter().any(|own| own == twist)
    }

    /// Leaves out a twist that is not known, since another program may have stored it.
    pub fn on(&self, board: &Mode, known: &[TwistPlugin]) -> Result<Mode, Phrase> {
        let mut mode = board.clone();
        let percent = Self::SPEEDS
            .iter()
            .find(|(word, _)| *word == self.speed)
            .map_or(100, |own| own.1);
        mode.speed.tick_ms = (mode.speed.tick_ms * percent / 100).clamp(10, 5000);
        mode.twists.extend(
            known
                .iter()
                .filter(|twist| self.has(twist.name))
                .map(|twist| twist.name.into()),
        );
        mode.find_twists(known)
            .and_then(|()| mode.check())
            .map_err(|fault| fault.reason)?;
        if mode.twists != board.twists {
            (mode.name, mode.about, mode.medals) =
                (MIX_NAME.into(), String::new(), Mode::default().medals);
            mode.play.options.clear();
        }
        Ok(mode)
    }
}

impl Mode {
    /// Whether it makes sense as a board to mix twists on, or to fight on.
    pub(crate) fn is_arena(&self) -> bool {
        self.has_snakes()
            && self.players() == 1
            && self.food.count > 0
            && !self.is_level()
            && self.play.record == super::Record::Score
    }
}
