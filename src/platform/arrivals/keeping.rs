//! Keeps what has arrived, unless it is kept already.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    catalog::MODES,
    game::Run,
    localization::{Phrase, phrase},
    mode::Mode,
    replay::Replay,
};

use super::reading::Parcel;
use crate::{
    editor::Library,
    screen::Menu,
    session::{Calendar, Session},
    storage::{CatalogMut, Challenge, Challenges, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Offer), note_score_to_beat);
}

pub(super) enum Kept {
    Now(Place),
    Already(Place),
    NoRoom(Phrase),
    /// A room, a translation or a backup is only opened.
    NotToBe,
}

pub(super) enum Place {
    /// By its id in My levels.
    Level(u64),
    /// By the name of its file among the player's modes.
    ModeFile(String),
    Challenges,
}

#[derive(SystemParam)]
pub(super) struct Keeper<'w> {
    pub modes: CatalogMut<'w>,
    library: Library<'w>,
    challenges: ResMut<'w, Stored<Challenges>>,
    calendar: Res<'w, Calendar>,
}

impl Keeper<'_> {
    pub fn keep(&mut self, parcel: &Parcel, file: &str) -> Kept {
        match parcel {
            Parcel::LinkedLevel(level) | Parcel::LevelFile(level, _) => {
                self.keep_level(level, true)
            }
            // It has to be changed before it can be played, so it becomes the player's own.
            Parcel::UnfinishedLevel(level) => self.keep_level(level, false),
            Parcel::ModeFile(_, text) => self.keep_mode_file(file, text),
            Parcel::Replay(replay) => self.keep_challenge(replay),
            _ => Kept::NotToBe,
        }
    }

    fn keep_level(&mut self, level: &Mode, is_received: bool) -> Kept {
        if let Some(id) = self.library.find_same(level) {
            return Kept::Already(Place::Level(id));
        }
        match self.library.add(level.to_toml(), is_received) {
            Ok(id) => Kept::Now(Place::Level(id)),
            Err(reason) => Kept::NoRoom(reason),
        }
    }

    fn keep_mode_file(&mut self, file: &str, text: &str) -> Kept {
        let storage = &self.modes.storage;
        if let Some(copy) = MODES.texts(&**storage).find_copy(file, text) {
            return Kept::Already(Place::ModeFile(copy.clone()));
        }
        match storage.add_own_file(MODES, file, text) {
            Ok(file) => Kept::Now(Place::ModeFile(file)),
            Err(reason) => Kept::NoRoom(reason),
        }
    }

    fn keep_challenge(&mut self, replay: &Replay) -> Kept {
        // Made anew, since the text that came may have had any words around it.
        let code = match replay.encode() {
            Ok(code) => code,
            Err(error) => return Kept::NoRoom(error.phrase()),
        };
        self.challenges.sync();
        if self.challenges.find(&code).is_some() {
            return Kept::Already(Place::Challenges);
        }
        if self.challenges.is_full() {
            return Kept::NoRoom(phrase!("no-room.challenges", most = Challenges::MOST));
        }
        let date = self.calendar.local_date();
        let challenge = Challenge {
            code,
            name: replay.mode.name(),
            date,
            score: None,
        };
        if !self
            .challenges
            .edit_if_room(move |challenges| challenges.add(&challenge))
        {
            return Kept::NoRoom("no-room.storage".into());
        }
        Kept::Now(Place::Challenges)
    }
}

/// A replay holds no score. By the time that it is offered, it has been played through.
fn note_score_to_beat(
    session: Res<Session>,
    run: Res<Run>,
    mut challenges: ResMut<Stored<Challenges>>,
) {
    let Some(code) = session
        .replay
        .as_ref()
        .and_then(|replay| replay.encode().ok())
    else {
        return;
    };
    if challenges
        .find(&code)
        .is_some_and(|challenge| challenge.score.is_none())
    {
        let score = run.top_score();
        challenges.edit_if_room(move |challenges| challenges.note_score(&code, score));
    }
}
