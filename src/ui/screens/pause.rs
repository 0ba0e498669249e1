//! A run, stopped.

use super::prelude::*;
use crate::{
    game::end_run,
    input::{Action, UnclaimedInput},
    mode::Mode,
    screen::Showing,
    session::events::{Restart, Resume},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Pause), describe).add_observer(answer_shortcuts);
}

pub(super) fn describe(mode: Res<Mode>, mut page: ResMut<Page>) {
    let items = [
        Some(Item::event("resume", Resume)),
        Some(Item::event("restart", Restart)),
        mode.play.confirm_ends.then(|| Item::action("end-run", |commands| commands.queue(end_run))),
        Some(Item::link("settings", Menu::Settings)),
        Some(Item::event("main-menu", Navigate::Title)),
        quit(),
    ];
    *page = Page {
        items: items.into_iter().flatten().collect(),
        ..Page::new("paused", 0.46).back(Resume)
    };
}

fn answer_shortcuts(input: On<UnclaimedInput>, showing: Showing, mut commands: Commands) {
    match (input.action.filter(|_| !input.repeat), showing.menu()) {
        (Some(Action::Pause), Some(Menu::Pause)) => commands.trigger(Resume),
        (Some(Action::Restart), Some(Menu::Pause | Menu::Result)) => commands.trigger(Restart),
        _ => {}
    }
}
