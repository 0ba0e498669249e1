//! The systems that keep a stored document in step with its file.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{ExitSystems, WindowFocused},
};

use super::{
    Document, Storage, Stored,
    save_failures::{SaveFailures, announce_failures},
};
use crate::notice::Notice;

/// How often a save that has failed is tried again.
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// The plugin that loads a document, keeps trying to save it, and tells the player of any problem.
///
/// It is generic, so `keep::<Settings>` and `keep::<Records>` each add systems of their own.
pub(crate) fn keep<T: Document>(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    app.insert_resource(Stored::<T>::load(storage))
        .add_systems(
            First,
            follow_other_windows::<T>.run_if(on_message::<WindowFocused>),
        )
        .add_systems(
            Last,
            (
                retry::<T>.run_if(on_real_timer(RETRY_EVERY)),
                save_on_exit::<T>.run_if(on_message::<AppExit>),
                report::<T>.run_if(resource_changed::<Stored<T>>),
            )
                .chain()
                .after(ExitSystems)
                .before(announce_failures),
        );
}

/// Takes in what other windows have saved, when the player comes back to this one.
fn follow_other_windows<T: Document>(
    mut focus: MessageReader<WindowFocused>,
    mut stored: ResMut<Stored<T>>,
) {
    let has_come_back = focus.read().last().is_some_and(|change| change.focused);
    if T::FOLLOWS_OTHER_WINDOWS && has_come_back {
        stored.sync();
    }
}

/// Tries again to save, if the latest attempt failed.
fn retry<T: Document>(mut stored: ResMut<Stored<T>>) {
    if stored.failure.is_none() {
        return;
    }
    // Only success counts as a change. A change at each failure would keep an idle window drawing.
    stored.bypass_change_detection().sync();
    if stored.failure.is_none() {
        stored.set_changed();
    }
}

/// Saves once more on quitting. It is the last chance to put back a file that was deleted or
/// damaged while the game was open.
fn save_on_exit<T: Document>(mut stored: ResMut<Stored<T>>) {
    stored.sync();
}

/// Passes on whether saving fails, and shows the document's new notices.
fn report<T: Document>(
    stored: Res<Stored<T>>,
    mut notices_shown: Local<usize>,
    mut failures: ResMut<SaveFailures>,
    mut notices: MessageWriter<Notice>,
) {
    failures.set(T::FILE, stored.failure);
    for notice in &stored.notices[*notices_shown..] {
        notices.write(Notice(notice.clone()));
    }
    *notices_shown = stored.notices.len();
}
