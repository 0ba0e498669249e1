//! Adds a level from a link or a file to My levels. It is kept only once, and replaces no other.

use bevy::prelude::*;
use coil_rules::{
    ids::unique_id,
    localization::{Phrase, phrase},
    mode::Mode,
};

use super::{Draft, Library};
use crate::storage::{Levels, OwnLevel};

/// Whether a mode file is one board that someone has drawn for one player.
///
/// Any other is a set of rules, which stays a file, so that it keeps its options and can be the
/// board of a party or a mix.
pub(crate) fn is_kept_as_level(mode: &Mode) -> bool {
    let is_drawn = mode.board.map.is_some() && mode.start.snakes.is_some();
    let is_one_board = (mode.is_level() || is_drawn) && mode.play.options.is_empty();
    is_one_board && mode.is_for_one_person()
}

impl Library<'_> {
    /// The id of this level in My levels, however it came there.
    pub fn find_same(&mut self, level: &Mode) -> Option<u64> {
        self.file_drafts();
        let wanted = identity_of(level);
        for own in &self.levels.levels {
            if let Ok(mode) = Mode::read_draft(&own.text, &self.twists.0)
                && mode.name == level.name
                && identity_of(&mode) == wanted
            {
                return Some(own.id);
            }
        }
        None
    }

    /// Adds a level that is new here, and gives its id or why there is no room for it.
    pub fn add(&mut self, text: String, is_received: bool) -> Result<u64, Phrase> {
        if self.levels.is_full() {
            return Err(phrase!("no-room.levels", most = Levels::MOST));
        }
        let id = unique_id();
        let level = OwnLevel {
            id,
            text,
            date: Some(self.calendar.local_date()),
            is_received,
            ..default()
        };
        if !self.levels.edit_if_room(move |levels| levels.put(&level)) {
            return Err("no-room.storage".into());
        }
        Ok(id)
    }
}

/// The part of a level that its file and its link have in common, by which it is recognised.
fn identity_of(level: &Mode) -> Mode {
    let mut mode = Draft::new(level).mode;
    mode.play.solution = None;
    // The solver gives a puzzle its marks, and it may not have finished when the link was made.
    if mode.play.turns {
        mode.medals = default();
    }
    mode
}
