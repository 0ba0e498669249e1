//! How far a long replay has been played through.

use super::prelude::*;
use crate::{
    session::kinds::viewer::{CloseViewer, Loading},
    ui::Ui,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Loading), describe)
        .add_systems(Update, outdate_menu.before(Ui::Think).run_if(in_state(Menu::Loading)));
}

fn describe(loading: Res<Loading>, mut page: ResMut<Page>) {
    // In tens, since a screen reader says each change.
    let so_far =
        phrase!("opening-replay.progress", percent = (loading.progress() * 10.0) as u32 * 10);
    *page = Page {
        progress: Some(loading.progress()),
        items: vec![Item::event("cancel", CloseViewer).value(so_far)],
        ..Page::new("opening-replay", 0.3).back(CloseViewer)
    };
}
