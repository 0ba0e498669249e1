//! One file for each screen, which describes its menu.

mod controls;
mod daily;
mod loading;
mod modes;
mod offer;
mod option_words;
mod options;
mod party;
mod pause;
mod records;
mod replays;
mod result;
mod settings;
mod table_words;
mod title;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::controls::Listening;
use super::menu::{Item, Menu};
use crate::{
    input::{Action, Input},
    notice::notify,
    platform::{Request, WebAddress},
    replay::Replay,
    session::{Purpose, Screen, Session, launch, restart, session_for, show_behind_menus},
    storage::{Entry, Ranking, Records, Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_plugins((
        title::plugin,
        modes::plugin,
        options::plugin,
        loading::plugin,
        party::plugin,
        controls::plugin,
        settings::plugin,
    ));
}

/// What the options screen or a table of records is about, and the screen that led there.
#[derive(Resource, Default)]
struct Subject {
    id: String,
    parent: Screen,
}

pub(super) fn menu_for(screen: Screen) -> Option<fn(&World) -> Menu> {
    Some(match screen {
        Screen::Title => title::menu,
        Screen::Modes => modes::menu,
        Screen::Options => options::menu,
        Screen::Daily => daily::menu,
        Screen::Party => party::menu,
        Screen::Replays => replays::menu,
        Screen::Records => records::menu,
        Screen::Table => records::table_menu,
        Screen::Settings => settings::menu,
        Screen::Controls => controls::menu,
        Screen::Loading => loading::menu,
        Screen::Offer => offer::menu,
        Screen::Paused => pause::menu,
        Screen::Result => result::menu,
        Screen::Viewer | Screen::Ready | Screen::Countdown | Screen::Playing | Screen::Finish => {
            return None;
        }
    })
}

/// Lists keep the player's place. Elsewhere the first item is the one that a single press should give.
pub(super) fn remembers_focus(screen: Screen) -> bool {
    matches!(
        screen,
        Screen::Title
            | Screen::Modes
            | Screen::Replays
            | Screen::Records
            | Screen::Table
            | Screen::Settings
    )
}

fn open(label: impl Into<String>, screen: Screen, id: &str) -> Item {
    let id = id.to_owned();
    Item::action(label, move |world| {
        let parent = crate::session::screen(world);
        world.insert_resource(Subject { id: id.clone(), parent });
        crate::session::go(world, screen);
    })
}

fn preview(world: &mut World, id: &str) {
    if let Ok(session) = session_for(world, Purpose::Backdrop, id) {
        show_behind_menus(world, session);
    }
}

fn best_of<'a>(world: &'a World, mode: &crate::mode::Mode) -> Option<&'a Entry> {
    let pace = world.resource::<Stored<Settings>>().pace();
    world.resource::<Stored<Records>>().best(Ranking::Table { mode, pace })
}

/// An item that does something with a stored replay, if there is one.
fn with_replay(
    label: impl Into<String>,
    code: Option<&String>,
    act: fn(&mut World, Replay),
) -> Option<Item> {
    let code = code?.clone();
    Some(Item::action(label, move |world| match Replay::decode(&code) {
        Ok(replay) => act(world, replay),
        Err(error) => notify(world, format!("Cannot open that: {error}.")),
    }))
}

fn race(world: &mut World, replay: Replay) {
    launch(world, Session::of_replay(Purpose::Race, Arc::new(replay)));
}

/// A link to the replay, or its bare code where the web build has no known address.
fn share(world: &mut World, preface: &str, replay: &Replay) {
    match (replay.encode(), &world.resource::<WebAddress>().0) {
        (Ok(code), Some(address)) => {
            world.trigger(Request::Copy(format!("{preface}{address}#{code}")))
        }
        (Ok(code), None) => world.trigger(Request::Copy(format!("{preface}{code}"))),
        (Err(error), _) => notify(world, format!("Cannot copy that: {error}.")),
    }
}

fn share_label(world: &World) -> &'static str {
    if world.resource::<WebAddress>().0.is_some() {
        "Copy a challenge link"
    } else {
        "Copy a challenge code"
    }
}

fn restart_on_its_key(world: &mut World, input: Input) -> bool {
    let restarts = input.action == Some(Action::Restart) && !input.repeat;
    if restarts {
        restart(world);
    }
    restarts
}

/// A page has nothing to quit to.
fn quit() -> Option<Item> {
    let quit = |world: &mut World| {
        world.write_message(AppExit::Success);
    };
    cfg!(not(target_arch = "wasm32")).then(|| Item::action("Quit", quit))
}
