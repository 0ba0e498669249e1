//! The menus that lead to a room: Together, Online, and the keyboard on which a code is typed.

use crate::{
    online::{
        CODE_LETTERS, EnterRoom, Invitation, LONGEST_CODE, LeaveRoom, OnlineOptions, grouped,
    },
    platform::Request,
    screen::OnlineMenu,
    ui::screens::{
        prelude::*,
        typing::{Typed, keyboard, start_typing, stop_typing},
    },
};

const TOGETHER: Menu = Menu::Online(OnlineMenu::Together);
const START: Menu = Menu::Online(OnlineMenu::Start);
const CODE: Menu = Menu::Online(OnlineMenu::Code);

pub(super) fn plugin(app: &mut App) {
    app.add_menu(TOGETHER, describe_together)
        .add_systems(OnEnter(START), leave_room)
        .add_menu(START, describe_start)
        .add_systems(OnEnter(CODE), start_typing_code)
        .add_systems(OnExit(CODE), stop_typing)
        .add_menu(CODE, describe_code);
}

/// Offers the two ways to play with others: a party at this device, and a room online.
fn describe_together() -> Page {
    let items = vec![
        Item::link("party", Menu::Party).note("together.party"),
        Item::link("online", START).note("together.online"),
    ];
    Page {
        items,
        ..Page::list("together", 0.5)
    }
}

/// Leaves the room when the player goes back from its lobby.
fn leave_room(mut commands: Commands) {
    commands.trigger(LeaveRoom);
}

/// Offers the ways into a room. Making one needs a relay, and hosting one needs the desktop.
fn describe_start(options: Res<OnlineOptions>) -> Page {
    let mut items = Vec::new();
    let mut lines: Vec<Phrase> = Vec::new();
    if options.default_relay().is_some() {
        items.push(Item::event("make-room", EnterRoom::Make).note("make-room.note"));
    } else {
        lines.push("online.no-relay".into());
    }
    #[cfg(not(target_arch = "wasm32"))]
    items.push(Item::event("host-here", EnterRoom::HostOnLan).note("host-here.note"));
    items.push(Item::link("join-room", CODE).note("join-room.note"));

    Page {
        announcement: Phrase::list("list-comma", lines.clone()),
        items,
        lines,
        ..Page::list("online", 0.6)
    }
}

fn start_typing_code(mut commands: Commands) {
    start_typing(&mut commands, String::new(), LONGEST_CODE, CODE_LETTERS);
}

/// Shows the code as far as it has been typed, over a keyboard of the letters that a code can have.
fn describe_code(typed: Res<Typed>) -> Page {
    let invitation = Invitation::find(&typed.text).and_then(Result::ok);
    let join = Item::action("join-room.go", move |commands| match &invitation {
        Some(invitation) => commands.trigger(EnterRoom::Join(invitation.clone())),
        None => commands.notify("join-room.too-short"),
    });
    let paste = Item::event("join-room.paste", Request::Paste);
    Page {
        items: keyboard([join, paste], CODE_LETTERS.chars()),
        lines: vec!["join-room.how".into()],
        announcement: "join-room.how".into(),
        ..Page::new(verbatim(grouped(&typed.text) + "_"), 0.8)
    }
}
