//! The one way into the game for whatever the player links to, drops, pastes or picks.
//!
//! Each thing is an [`Arrival`], which goes through `reading`, `keeping` and `opening` in turn. It
//! is kept only once, and never replaces anything.

mod at_start;
mod chats;
mod keeping;
mod opening;
mod reading;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use coil_rules::{
    keyfile,
    localization::{Phrase, phrase},
    twists::Twists,
};

pub(crate) use self::at_start::OpenAtStart;
use self::{
    keeping::{Keeper, Kept},
    opening::{open, refuse, show_menu},
    reading::{Content, read_file, read_text},
};
use crate::{screen::Menu, storage::MAX_DOCUMENT_BYTES};

/// The most files that can arrive together, which is as many as My levels has room for.
const MOST_FILES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArrivedTogether>()
        .add_plugins((at_start::plugin, keeping::plugin))
        .add_observer(receive);
}

/// Something has come into the game from outside.
#[derive(Event, Clone)]
pub(crate) enum Arrival {
    /// A link or a code, which may have other words around it, or a whole chat of them.
    Text(String),
    /// The files that were dropped or picked together.
    Files(Vec<ArrivedFile>),
}

/// A file that the platform has read for the game.
#[derive(Clone)]
pub(crate) struct ArrivedFile {
    pub name: String,
    /// What it holds, or why it could not be read.
    pub contents: Result<Arc<[u8]>, Phrase>,
    /// Where the file lies. It is `None` if the file cannot be read again, as on a page.
    pub path: Option<PathBuf>,
}

impl ArrivedFile {
    /// Returns how many bytes a file of this name may have.
    pub fn size_limit(name: &str) -> usize {
        if reading::is_backup(name) {
            MAX_DOCUMENT_BYTES
        } else {
            keyfile::MAX_BYTES
        }
    }
}

/// What became of each file when several last arrived together. A menu lists them.
#[derive(Resource, Default)]
pub(crate) struct ArrivedTogether(pub Vec<Receipt>);

/// What became of one of several files.
pub(crate) struct Receipt {
    pub file: ArrivedFile,
    /// A word or two that say whether it was kept.
    pub outcome: Phrase,
    /// Why it was not opened or not kept.
    pub reason: Phrase,
}

fn receive(arrival: On<Arrival>, twists: Res<Twists>, mut keeper: Keeper, mut commands: Commands) {
    let files = match arrival.event() {
        Arrival::Text(text) => {
            keep_and_open(read_text(text, &twists), None, &mut keeper, &mut commands);
            return;
        }
        Arrival::Files(files) => files,
    };

    if files.len() > MOST_FILES {
        refuse(phrase!("too-many-files", most = MOST_FILES), &mut commands);
    } else if files.len() > 1 {
        let mut receipts = Vec::new();
        for file in files {
            receipts.push(keep_file(file, &twists, &mut keeper));
        }
        commands.insert_resource(ArrivedTogether(receipts));
        show_menu(Menu::Arrived, &mut commands);
    } else if let Some(file) = files.first() {
        let content = read_file(file, &twists);
        keep_and_open(content, Some(file), &mut keeper, &mut commands);
    }
}

/// Keeps and opens something that has arrived alone, or says why it could not be read.
fn keep_and_open(
    content: Result<Content, Phrase>,
    file: Option<&ArrivedFile>,
    keeper: &mut Keeper,
    commands: &mut Commands,
) {
    match content {
        Ok(content) => {
            let kept = keeper.keep(&content, file.map_or("", |file| &file.name));
            let path = file.and_then(|file| file.path.clone());
            open(content, kept, path, &mut keeper.modes, commands);
        }
        Err(reason) => refuse(reason, commands),
    }
}

/// Keeps one of several files. None is opened until the player chooses it.
fn keep_file(file: &ArrivedFile, twists: &Twists, keeper: &mut Keeper) -> Receipt {
    let kept = read_file(file, twists).map(|content| keeper.keep(&content, &file.name));
    let (outcome, reason) = match kept {
        Ok(Kept::Now(_)) => ("arrived.kept", Phrase::Empty),
        Ok(Kept::Already(_)) => ("arrived.kept-already", Phrase::Empty),
        Ok(Kept::NotKeepable) => ("open", Phrase::Empty),
        Ok(Kept::NoRoom(reason)) => ("arrived.not-kept", reason),
        Err(reason) => ("modes.broken", reason),
    };
    Receipt {
        file: file.clone(),
        outcome: outcome.into(),
        reason,
    }
}
