//! Finds out what a text or a file that has arrived holds.

use coil_rules::{
    keyfile,
    localization::{Locale, Phrase, verbatim},
    mode::{Mode, Problems, import, is_foreign_level},
    replay::{Chat, Replay, ReplayError, Shared},
    translation::{is_translation, read_translation},
    twists::Twists,
};

use super::ArrivedFile;
use crate::{
    editor::is_kept_as_level,
    platform::backup::{self, OfferedBackup},
};

/// What a text or a file has turned out to hold.
pub(super) enum Content {
    /// A level from a link or its code.
    LinkedLevel(Mode),
    LevelFile {
        level: Mode,
        /// What had to be changed in it, if it is another game's.
        changes: Vec<Phrase>,
    },
    /// A level that cannot be played until it is mended in the editor.
    UnfinishedLevel(Mode),
    ModeFile {
        mode: Mode,
        /// The file as it was written, which is what is kept.
        text: String,
    },
    Replay(Replay),
    /// Runs that friends have signed, or several codes of any kind.
    Chat(Chat),
    Backup(Box<OfferedBackup>),
    Translation(Locale),
    /// A link to an online room, or its code.
    #[cfg(feature = "online")]
    Invitation(crate::online::Invitation),
}

/// Reads a link, a code or a whole chat.
pub(super) fn read_text(text: &str, twists: &Twists) -> Result<Content, Phrase> {
    if let Some(contents) = backup::link::find(text) {
        return read_backup("import.from-link".into(), &contents?);
    }
    // A chat may hold old invitations among its runs, and the player has not asked to join those.
    if let Some(chat) = read_chat(text, twists)? {
        return Ok(Content::Chat(chat));
    }
    #[cfg(feature = "online")]
    if let Some(invitation) = crate::online::Invitation::find(text) {
        return invitation.map(Content::Invitation);
    }
    twists
        .read_code(text.as_bytes())
        .map(Content::from)
        .map_err(|refusal| refusal.reason)
}

/// Reads a text that has several codes or any signed run. Returns `None` for any other.
fn read_chat(text: &str, twists: &Twists) -> Result<Option<Chat>, Phrase> {
    let chat = Chat::read(text, twists).map_err(|refusal| refusal.reason)?;
    let is_chat = match chat.found[..] {
        [] => false,
        [Shared::Runs(_)] => true,
        _ => chat.found.len() + chat.refused.len() > 1,
    };
    Ok(is_chat.then_some(chat))
}

/// Reads a file as the kind of thing that its name suggests, or else as a mode or a code.
pub(super) fn read_file(file: &ArrivedFile, twists: &Twists) -> Result<Content, Phrase> {
    let name = &file.name;
    let contents: &[u8] = &file.contents.clone()?;

    if is_translation(name) {
        let locale = read_translation(name, contents).map_err(|error| error.phrase())?;
        Ok(Content::Translation(locale))
    } else if is_backup(name) {
        read_backup(verbatim(name), contents)
    } else if is_foreign_level(name) {
        let imported = import(name, contents).map_err(|error| error.phrase())?;
        Ok(Content::LevelFile {
            level: imported.mode,
            changes: imported.changes,
        })
    } else {
        read_mode_or_code(name, contents, twists)
    }
}

/// Tries a file as a mode, then as an unfinished level, and then as a text with a code in it.
fn read_mode_or_code(name: &str, contents: &[u8], twists: &Twists) -> Result<Content, Phrase> {
    let text = keyfile::decode(name, contents).map_err(|error| error.phrase())?;
    let mode_error = match twists.parse_mode(name, &text) {
        Ok(level) if is_kept_as_level(&level) => {
            let changes = Vec::new();
            return Ok(Content::LevelFile { level, changes });
        }
        Ok(mode) => return Ok(Content::ModeFile { mode, text }),
        Err(error) => error.phrase(),
    };

    if let Some(level) = read_unfinished_level(&text, twists) {
        return Ok(Content::UnfinishedLevel(level));
    }

    if let Some(chat) = read_chat(&text, twists)? {
        return Ok(Content::Chat(chat));
    }
    let refusal = match twists.read_code(contents) {
        Ok(shared) => return Ok(shared.into()),
        Err(refusal) => refusal,
    };
    // The player is told of the fault in whichever of the two the file was meant to be.
    let is_meant_as_mode = refusal.error == ReplayError::NoCode || has_ending(name, ".toml");
    if is_meant_as_mode {
        Err(mode_error)
    } else {
        Err(refusal.reason)
    }
}

pub(super) fn is_backup(name: &str) -> bool {
    has_ending(name, ".json")
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.to_lowercase().ends_with(ending)
}

fn read_backup(source: Phrase, contents: &[u8]) -> Result<Content, Phrase> {
    let backup = OfferedBackup::read(source, contents)?;
    Ok(Content::Backup(Box::new(backup)))
}

/// Reads a level whose faults are best mended in the editor: one that the editor wrote, or one with
/// a portal that lacks its partner.
///
/// Any other fault in a typed file is better told by its line, which the editor cannot do.
fn read_unfinished_level(text: &str, twists: &Twists) -> Option<Mode> {
    let level = Mode::read_draft(text, &twists.0).ok()?;
    let is_from_editor = level.to_toml() == text && level.board.map.is_some();
    let has_lone_portal = Problems::of(&level).refusal == Some("problem.lone-portal".into());
    (is_from_editor || has_lone_portal).then_some(level)
}

impl From<Shared> for Content {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Replay(replay) => Self::Replay(replay),
            Shared::Level(level) => Self::LinkedLevel(level),
            Shared::Runs(_) => Self::Chat(Chat {
                found: vec![shared],
                refused: Vec::new(),
            }),
        }
    }
}
