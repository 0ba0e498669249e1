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

/// Why saving fails, by the name of each file for which it does.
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

/// Shows a notice when saving starts to fail, and another when it works again.
pub(super) fn announce_failures(
    failures: Res<SaveFailures>,
    mut was_failing: Local<bool>,
    mut notices: MessageWriter<Notice>,
) {
    let failure = failures.0.values().next();
    let is_failing = failure.is_some();
    if is_failing == *was_failing {
        return;
    }
    *was_failing = is_failing;

    let message = match failure {
        Some(&kind) => phrase!("cannot-save", reason = Storage::explain(kind)),
        None => "saving-works".into(),
    };
    notices.write(Notice(message));
}

/// Whether a write has failed because there is no room for it.
pub(super) fn is_lack_of_room(failure: ErrorKind) -> bool {
    matches!(
        failure,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}
