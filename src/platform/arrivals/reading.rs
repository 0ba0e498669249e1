//! Finds out what a text or a file that has arrived holds.

use coil_rules::{
    keyfile,
    localization::{Locale, Phrase},
    mode::{Imported, Mode, Problems, import, is_foreign_level},
    replay::{Replay, ReplayError, Shared},
    translation::{is_translation, read_translation},
    twists::Twists,
};

use super::ArrivedFile;
use crate::{
    editor::is_kept_as_level,
    platform::backup::{self, OfferedBackup},
};

pub(super) enum Parcel {
    /// From a link or its code.
    LinkedLevel(Mode),
    /// With what had to change in it, if it is another game's.
    LevelFile(Mode, Vec<Phrase>),
    /// A level that cannot be played until it is mended in the editor.
    UnfinishedLevel(Mode),
    /// With its text.
    ModeFile(Mode, String),
    Replay(Replay),
    Backup(Box<OfferedBackup>),
    Translation(Locale),
    #[cfg(feature = "online")]
    Room(crate::online::Invitation),
}

pub(super) fn read_text(text: &str, twists: &Twists) -> Result<Parcel, Phrase> {
    #[cfg(feature = "online")]
    if let Some(invitation) = crate::online::Invitation::find(text) {
        return invitation.map(Parcel::Room);
    }
    if let Some(contents) = backup::link::find(text) {
        return read_backup("import.from-link".into(), &contents?);
    }
    twists
        .read_code(text.as_bytes())
        .map(Parcel::from)
        .map_err(|refusal| refusal.reason)
}

pub(super) fn read_file(file: &ArrivedFile, twists: &Twists) -> Result<Parcel, Phrase> {
    let (name, contents) = (&file.name, &*file.contents.clone()?);
    if is_translation(name) {
        let locale = read_translation(name, contents).map_err(|error| error.phrase())?;
        return Ok(Parcel::Translation(locale));
    }
    if is_backup(name) {
        return read_backup(coil_rules::localization::verbatim(name), contents);
    }
    if is_foreign_level(name) {
        let Imported { mode, changes } = import(name, contents).map_err(|error| error.phrase())?;
        return Ok(Parcel::LevelFile(mode, changes));
    }
    let text = keyfile::decode(name, contents).map_err(|error| error.phrase())?;
    let error = match twists.parse_mode(name, &text) {
        Ok(mode) if is_kept_as_level(&mode) => return Ok(Parcel::LevelFile(mode, Vec::new())),
        Ok(mode) => return Ok(Parcel::ModeFile(mode, text)),
        Err(error) => error.phrase(),
    };
    if let Some(level) = read_unfinished_level(&text, twists) {
        return Ok(Parcel::UnfinishedLevel(level));
    }
    match twists.read_code(contents) {
        Ok(shared) => Ok(shared.into()),
        Err(refusal) if refusal.error == ReplayError::NoCode || has_ending(name, ".toml") => {
            Err(error)
        }
        Err(refusal) => Err(refusal.reason),
    }
}

pub(super) fn is_backup(name: &str) -> bool {
    has_ending(name, ".json")
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.to_lowercase().ends_with(ending)
}

fn read_backup(source: Phrase, contents: &[u8]) -> Result<Parcel, Phrase> {
    Ok(Parcel::Backup(Box::new(OfferedBackup::read(
        source, contents,
    )?)))
}

/// Any other fault in a typed file is better told by its line, which the editor cannot do.
fn read_unfinished_level(text: &str, twists: &Twists) -> Option<Mode> {
    let level = Mode::read_draft(text, &twists.0).ok()?;
    let is_from_editor = level.to_toml() == text && level.board.map.is_some();
    let has_lone_portal = Problems::of(&level).refusal == Some("problem.lone-portal".into());
    (is_from_editor || has_lone_portal).then_some(level)
}

impl From<Shared> for Parcel {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Replay(replay) => Self::Replay(replay),
            Shared::Level(level) => Self::LinkedLevel(level),
        }
    }
}
