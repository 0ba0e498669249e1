//! The systems that keep a stored document in step with its file.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{ExitSystems, WindowFocused},
};

use super::{
    Document, Storage, Stored,
    trouble::{SaveFailures, announce_failures},
};
use crate::notice::Notice;

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// The plugin that loads a document, keeps trying to save it, and tells the player of any trouble.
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

fn follow_other_windows<T: Document>(
    mut focus: MessageReader<WindowFocused>,
    mut stored: ResMut<Stored<T>>,
) {
    let has_come_back = focus.read().last().is_some_and(|change| change.focused);
    if T::FOLLOWS_OTHER_WINDOWS && has_come_back {
        stored.sync();
    }
}

fn retry<T: Document>(mut stored: ResMut<Stored<T>>) {
    if stored.failure.is_none() {
        return;
    }
    // One more failure is no change, and must not wake the window.
    stored.bypass_change_detection().sync();
    if stored.failure.is_none() {
        stored.set_changed();
    }
}

/// This is the last chance to put back a file that was deleted or damaged while the game was open.
fn save_on_exit<T: Document>(mut stored: ResMut<Stored<T>>) {
    stored.sync();
}

fn report<T: Document>(
    stored: Res<Stored<T>>,
    mut told: Local<usize>,
    mut failures: ResMut<SaveFailures>,
    mut notices: MessageWriter<Notice>,
) {
    failures.set(T::FILE, stored.failure);
    for notice in &stored.notices[*told..] {
        notices.write(Notice(notice.clone()));
    }
    *told = stored.notices.len();
}
