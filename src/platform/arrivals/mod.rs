//! The one way in for whatever is linked, dropped, pasted or picked. Each thing is first read, then
//! kept, and then opened. It is kept once, and replaces nothing.

mod at_start;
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
};
use crate::{screen::Menu, storage::MAX_DOCUMENT_BYTES};

/// As many as My levels has room for.
const MOST_FILES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArrivedTogether>()
        .add_plugins((at_start::plugin, keeping::plugin))
        .add_observer(receive);
}

#[derive(Event, Clone)]
pub(crate) enum Arrival {
    Text(String),
    Files(Vec<ArrivedFile>),
}

#[derive(Clone)]
pub(crate) struct ArrivedFile {
    pub name: String,
    /// What it holds, or why it could not be read.
    pub contents: Result<Arc<[u8]>, Phrase>,
    /// It has none if it cannot be read again, as on a page.
    pub path: Option<PathBuf>,
}

impl ArrivedFile {
    /// How many bytes a file of this name may have.
    pub fn size_limit(name: &str) -> usize {
        if reading::is_backup(name) {
            MAX_DOCUMENT_BYTES
        } else {
            keyfile::MAX_BYTES
        }
    }
}

/// What became of the files that last came several at once.
#[derive(Resource, Default)]
pub(crate) struct ArrivedTogether(pub Vec<Receipt>);

pub(crate) struct Receipt {
    pub file: ArrivedFile,
    /// A word or two.
    pub outcome: Phrase,
    /// Why it was not opened or not kept.
    pub reason: Phrase,
}

fn receive(arrival: On<Arrival>, twists: Res<Twists>, mut keeper: Keeper, mut commands: Commands) {
    let (parcel, file) = match &*arrival {
        Arrival::Text(text) => (reading::read_text(text, &twists), None),
        Arrival::Files(files) => match &files[..] {
            [] => return,
            [file] => (reading::read_file(file, &twists), Some(file)),
            several if several.len() > MOST_FILES => {
                (Err(phrase!("too-many-files", most = MOST_FILES)), None)
            }
            several => {
                let receipts = several
                    .iter()
                    .map(|file| keep_file(file, &twists, &mut keeper));
                commands.insert_resource(ArrivedTogether(receipts.collect()));
                show_menu(Menu::Arrived, &mut commands);
                return;
            }
        },
    };
    match parcel {
        Ok(parcel) => {
            let kept = keeper.keep(&parcel, file.map_or("", |file| &file.name));
            let path = file.and_then(|file| file.path.clone());
            open(parcel, kept, path, &mut keeper.modes, &mut commands);
        }
        Err(reason) => refuse(reason, &mut commands),
    }
}

/// Keeps one of several files. None is opened until the player chooses it.
fn keep_file(file: &ArrivedFile, twists: &Twists, keeper: &mut Keeper) -> Receipt {
    let kept = reading::read_file(file, twists).map(|parcel| keeper.keep(&parcel, &file.name));
    let (outcome, reason) = match kept {
        Ok(Kept::Now(_)) => ("arrived.kept", Phrase::Empty),
        Ok(Kept::Already(_)) => ("arrived.kept-already", Phrase::Empty),
        Ok(Kept::NotToBe) => ("open", Phrase::Empty),
        Ok(Kept::NoRoom(reason)) => ("arrived.not-kept", reason),
        Err(reason) => ("modes.broken", reason),
    };
    Receipt {
        file: file.clone(),
        outcome: outcome.into(),
        reason,
    }
}
