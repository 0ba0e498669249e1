//! The menu that shows how much of a long replay has been loaded.

use super::prelude::*;
use crate::session::kinds::viewer::{CloseViewer, Loading};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Loading, describe);
}

fn describe(loading: Res<Loading>) -> Page {
    // The percentage is rounded down to tens, since a screen reader says each change.
    let percent = (loading.progress() * 10.0) as u32 * 10;
    let so_far = phrase!("opening-replay.progress", percent);
    Page {
        progress: Some(loading.progress()),
        items: vec![Item::event("cancel", CloseViewer).value(so_far)],
        ..Page::new("opening-replay", 0.3).back(CloseViewer)
    }
}
