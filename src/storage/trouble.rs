//! Tells the player once that saving fails, however many documents it fails for.

use std::{collections::BTreeMap, io::ErrorKind};

use bevy::prelude::*;
use coil_rules::localization::phrase;

use super::Storage;
use crate::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveFailures>().add_systems(
        Last,
        announce_failures.run_if(resource_changed::<SaveFailures>),
    );
}

/// By the name of the file.
#[derive(Resource, Default)]
pub(super) struct SaveFailures(BTreeMap<&'static str, ErrorKind>);

impl SaveFailures {
    pub fn set(&mut self, file: &'static str, failure: Option<ErrorKind>) {
        match failure {
            Some(kind) => self.0.insert(file, kind),
            None => self.0.remove(file),
        };
    }
}

pub(super) fn announce_failures(
    failures: Res<SaveFailures>,
    mut was_failing: Local<bool>,
    mut notices: MessageWriter<Notice>,
) {
    let failure = failures.0.values().next();
    if std::mem::replace(&mut *was_failing, failure.is_some()) != failure.is_some() {
        notices.write(Notice(match failure {
            Some(&kind) => phrase!("cannot-save", reason = Storage::explain(kind)),
            None => "saving-works".into(),
        }));
    }
}

pub(super) fn is_lack_of_room(failure: ErrorKind) -> bool {
    matches!(
        failure,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}
