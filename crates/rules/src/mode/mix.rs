//! Makes a mode out of a set of twists, a board and a speed.

use serde::{Deserialize, Serialize};

use super::{Mode, Record, TwistPlugin, keys::TICK_MS, options::SPEED, shipped::MIX_NAME};
use crate::{keyfile::Limits, localization::Phrase};

/// What the player has chosen on the Mix screen.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub struct Mix {
    /// The names of the twists that are on.
    pub twists: Vec<String>,
    /// The id of the mode in the catalog that the twists are added to.
    pub board: String,
    /// The word of one of [`Mix::SPEEDS`].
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
    /// The word for each speed, with the length of its tick in percent of the board's own.
    pub const SPEEDS: [(&str, u32); 3] = SPEED.steps;

    /// Returns whether this twist is switched on.
    pub fn has(&self, twist: &str) -> bool {
        self.twists.iter().any(|name| name == twist)
    }

    /// Returns the mode `board` with this mix's twists and speed, or says why they do not fit.
    ///
    /// A twist that is not `known` is left out, since another program may have stored the mix.
    pub fn on(&self, board: &Mode, known: &[TwistPlugin]) -> Result<Mode, Phrase> {
        let mut mode = board.clone();
        let Limits(shortest, longest) = TICK_MS;
        let tick_ms = SPEED.scale(mode.speed.tick_ms, &self.speed);
        mode.speed.tick_ms = tick_ms.clamp(shortest, longest);

        for twist in known {
            if self.has(twist.name) {
                mode.twists.push(twist.name.into());
            }
        }
        mode.find_twists(known).map_err(|fault| fault.reason)?;
        mode.check().map_err(|fault| fault.reason)?;

        // With other twists it is another game, which the board's name and medals do not suit.
        if mode.twists != board.twists {
            mode.name = MIX_NAME.into();
            mode.about.clear();
            mode.medals = Mode::default().medals;
            mode.play.options.clear();
        }
        Ok(mode)
    }
}

impl Mode {
    /// Returns whether the mode makes sense as a board to mix twists on, or to fight on.
    pub(crate) fn is_arena(&self) -> bool {
        let has_one_snake = self.has_snakes() && self.players() == 1;
        let is_played_for_points = self.food.count > 0 && self.play.record == Record::Score;
        has_one_snake && is_played_for_points && !self.is_level()
    }
}
