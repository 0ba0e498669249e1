//! The pause menu.

use coil_rules::{game::end_run, mode::Mode};

use super::{journey_runs, level, prelude::*};
use crate::{
    editor::Draft,
    input::{Action, UnclaimedInput},
    screen::Showing,
    session::{
        PlayKind, Session,
        events::{Restart, Resume},
    },
    storage::{Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Pause, describe)
        .add_observer(answer_shortcuts);
}

/// Describes the menu. It must not take `Run`: that goes on changing behind the pause menu of an
/// online round, and the menu would be described again at every tick.
fn describe(
    session: Res<Session>,
    mode: Res<Mode>,
    records: Res<Stored<Records>>,
    draft: Res<Draft>,
) -> Page {
    let is_online = session.kind.is_shared();
    let mut items = Vec::new();
    if let Some(item) = level::back_to_editor(&session) {
        items.push(item);
    }
    items.push(Item::event("resume", Resume));
    if !is_online {
        items.push(Item::event("restart", Restart));
    }
    if let PlayKind::Journey(level) = session.kind {
        items.extend(journey_runs::pause_items(level, &records));
    }
    if mode.play.confirm_ends {
        items.push(Item::action("end-run", |commands| commands.queue(end_run)));
    }
    items.push(Item::link("settings", Menu::Settings));
    if let Some(item) = level::back_to_level(&session, &mode, &draft) {
        items.push(item);
    }
    items.push(if is_online {
        Item::event("leave-room", Navigate::Title)
    } else {
        main_menu()
    });
    if let Some(item) = quit() {
        items.push(item);
    }

    let page = match session.kind {
        PlayKind::Journey(level) => Page {
            lines: vec![journey_runs::pause_line(level)],
            ..Page::new("paused", 0.66)
        },
        _ if is_online => Page::new("round-goes-on", 0.46),
        _ => Page::new("paused", 0.46),
    };
    Page { items, ..page }.back(Resume)
}

/// Lets the Pause key resume the run, and the Restart key work in the pause menu and on the result.
fn answer_shortcuts(input: On<UnclaimedInput>, showing: Showing, mut commands: Commands) {
    if input.repeat {
        return;
    }
    let is_paused = showing.menu() == Some(Menu::Pause);
    let is_on_result = showing.menu() == Some(Menu::Result);
    match input.action {
        Some(Action::Pause) if is_paused => commands.trigger(Resume),
        Some(Action::Restart) if is_paused || is_on_result => commands.trigger(Restart),
        _ => {}
    }
}
