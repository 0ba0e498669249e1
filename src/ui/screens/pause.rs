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

/// The menu has room for so many rules of twists.
const MOST_RULES: usize = 3;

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
    let resume = Item::event("resume", Resume);
    let mut items = match level::back_to_editor(&session) {
        Some(to_editor) => vec![to_editor.hero("editor/pen"), resume.button("icons/play")],
        None => vec![resume.hero("icons/play")],
    };
    if !is_online {
        items.push(Item::event("restart", Restart).button("editor/undo"));
    }
    let mut page = Page::whole(if is_online { "round-goes-on" } else { "paused" });
    if let PlayKind::Journey(level) = session.kind {
        items.extend(journey_runs::pause_items(level, &records));
        page.lines.push(journey_runs::pause_line(level));
    }
    if mode.play.confirm_ends {
        let end = Item::action("end-run", |commands| commands.queue(end_run));
        items.push(end.button("icons/tick"));
    }
    items.push(Item::link("settings", Menu::Settings).button("icons/custom"));
    items.extend(level::back_to_level(&session, &mode, &draft));
    items.push(if is_online {
        Item::event("leave-room", Navigate::Title).button("icons/home")
    } else {
        main_menu_button()
    });
    if let Some(quit) = quit() {
        items.push(quit.button("things/exit-open"));
    }

    // The rules were shown before the run, when a player is keen to start.
    page.badges = wording::rules(&mode, &session.kind);
    page.badges.truncate(MOST_RULES);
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
