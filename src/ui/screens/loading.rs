//! How far a long replay has been played through.

use super::prelude::*;
use crate::session::kinds::viewer::{CloseViewer, Loading};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Loading, describe);
}

fn describe(loading: Res<Loading>) -> Page {
    // In tens, since a screen reader says each change.
    let so_far = phrase!(
        "opening-replay.progress",
        percent = (loading.progress() * 10.0) as u32 * 10
    );
    Page {
        progress: Some(loading.progress()),
        items: vec![Item::event("cancel", CloseViewer).value(so_far)],
        ..Page::new("opening-replay", 0.3).back(CloseViewer)
    }
}
