//! Stores a level, a mode file or a challenge that has arrived, unless the player has it already.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    catalog::MODES,
    game::Run,
    localization::{Phrase, phrase},
    mode::Mode,
    replay::{Chat, Replay, Shared},
};

use super::reading::Content;
use crate::{
    editor::Library,
    friends::{Inbox, Unrankable},
    notice::Notify,
    screen::Menu,
    session::{Calendar, Session},
    storage::{CatalogMut, Challenge, Challenges, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Offer), note_score_to_beat)
        .add_observer(keep_as_challenge);
}

/// What has come of trying to keep something.
pub(super) enum Kept {
    Now(Place),
    /// The player had the same thing before.
    Already(Place),
    /// It could not be stored, for this reason.
    NoRoom(Phrase),
    /// An invitation, a translation or a backup is only opened.
    NotKeepable,
}

impl Kept {
    /// Tells the player if the thing has just been kept, or could not be. Returns where it is kept.
    pub fn announce(self, commands: &mut Commands) -> Option<Place> {
        match self {
            Self::Now(Place::Inbox) => Some(Place::Inbox),
            Self::Now(place) => {
                commands.notify("my-levels.kept");
                Some(place)
            }
            Self::Already(place) => Some(place),
            Self::NoRoom(reason) => {
                commands.notify(phrase!("not-kept", reason));
                None
            }
            Self::NotKeepable => None,
        }
    }
}

/// Where something is kept.
pub(super) enum Place {
    /// In My levels, under this id.
    Level(u64),
    /// Among the player's modes, in the file of this name.
    ModeFile(String),
    Challenges,
    /// In the [`Inbox`], which tells the player what comes of each run.
    Inbox,
}

/// The resources that are needed to keep any kind of thing.
#[derive(SystemParam)]
pub(super) struct Keeper<'w> {
    /// The player's mode files.
    pub modes: CatalogMut<'w>,
    /// The player's levels.
    library: Library<'w>,
    /// The replays that others have sent.
    challenges: ResMut<'w, Stored<Challenges>>,
    /// The signed runs, on their way to the friends' tables.
    inbox: ResMut<'w, Inbox>,
    /// This gives a challenge its date.
    calendar: Res<'w, Calendar>,
}

impl Keeper<'_> {
    /// Keeps what has arrived. `file` is the name of the file that it came in, if any.
    pub fn keep(&mut self, content: &Content, file: &str) -> Kept {
        match content {
            Content::LinkedLevel(level)
            | Content::LevelFile { level, .. }
            | Content::UnfinishedLevel(level) => {
                // An unfinished level has to be changed before it can be played, so it
                // becomes the player's own.
                let is_received = !matches!(content, Content::UnfinishedLevel(_));
                self.keep_level(level, is_received)
            }
            Content::ModeFile { text, .. } => self.keep_mode_file(file, text),
            Content::Replay(replay) => self.keep_challenge(replay),
            Content::Chat(chat) => self.keep_chat(chat),
            _ => Kept::NotKeepable,
        }
    }

    /// Keeps all that a chat holds, and returns what the player most needs to be told.
    fn keep_chat(&mut self, chat: &Chat) -> Kept {
        let mut refusal = None;
        let mut newly_kept = None;
        for shared in &chat.found {
            let kept = match shared {
                Shared::Replay(replay) => self.keep_challenge(replay),
                Shared::Level(level) => self.keep_level(level, true),
                Shared::Runs(runs) => {
                    self.inbox.add(runs);
                    continue;
                }
            };
            match kept {
                Kept::NoRoom(_) => refusal = Some(kept),
                Kept::Now(_) => newly_kept = Some(kept),
                _ => {}
            }
        }
        refusal.or(newly_kept).unwrap_or(Kept::Now(Place::Inbox))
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
        // The code is made anew, since the text that came may have had any words around it.
        let code = match replay.encode() {
            Ok(code) => code,
            Err(error) => return Kept::NoRoom(error.phrase()),
        };

        // Another window may have kept the same challenge.
        self.challenges.sync();
        if self.challenges.find(&code).is_some() {
            return Kept::Already(Place::Challenges);
        }
        if self.challenges.is_full() {
            return Kept::NoRoom(phrase!("no-room.challenges", most = Challenges::MOST));
        }

        let challenge = Challenge {
            code,
            name: replay.mode.name(),
            date: self.calendar.local_date(),
            score: None,
        };
        let had_room = self
            .challenges
            .edit_if_room(move |challenges| challenges.add(&challenge));
        if had_room {
            Kept::Now(Place::Challenges)
        } else {
            Kept::NoRoom("no-room.storage".into())
        }
    }
}

/// Keeps a friend's run among the challenges, since it can stand in no table.
fn keep_as_challenge(run: On<Unrankable>, mut keeper: Keeper, mut commands: Commands) {
    keeper.keep_challenge(&run.0).announce(&mut commands);
}

/// Stores a challenge's score as it is offered. A replay holds no score, but by then it has been
/// played through.
fn note_score_to_beat(
    session: Res<Session>,
    run: Res<Run>,
    mut challenges: ResMut<Stored<Challenges>>,
) {
    let Some(replay) = &session.replay else {
        return;
    };
    let Ok(code) = replay.encode() else {
        return;
    };
    let lacks_score = challenges
        .find(&code)
        .is_some_and(|challenge| challenge.score.is_none());
    if lacks_score {
        let score = run.top_score();
        challenges.edit_if_room(move |challenges| challenges.note_score(&code, score));
    }
}
