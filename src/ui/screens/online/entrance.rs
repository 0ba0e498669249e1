//! The way to a room: Together, Online, and typing a code.

use crate::{
    online::{
        CODE_LETTERS, EnterRoom, Invitation, LONGEST_CODE, LeaveRoom, OnlineOptions, grouped,
    },
    platform::Request,
    screen::OnlineMenu::{Code, Start, Together},
    ui::screens::{
        prelude::*,
        typing::{Typed, keyboard, start_typing, stop_typing},
    },
};

pub(super) fn plugin(app: &mut App) {
    let open_code = |mut commands: Commands| {
        start_typing(&mut commands, String::new(), LONGEST_CODE, CODE_LETTERS)
    };
    app.add_menu(Menu::Online(Together), describe_together)
        .add_systems(OnEnter(Menu::Online(Start)), |mut commands: Commands| {
            commands.trigger(LeaveRoom)
        })
        .add_menu(Menu::Online(Start), describe_start)
        .add_systems(OnEnter(Menu::Online(Code)), open_code)
        .add_systems(OnExit(Menu::Online(Code)), stop_typing)
        .add_menu(Menu::Online(Code), describe_code);
}

fn describe_together() -> Page {
    let items = vec![
        Item::link("party", Menu::Party).note("together.party"),
        Item::link("online", Menu::Online(Start)).note("together.online"),
    ];
    Page {
        items,
        ..Page::list("together", 0.5)
    }
}

fn describe_start(options: Res<OnlineOptions>) -> Page {
    let has_relay = options.relay().is_some();
    let items = [
        has_relay.then(|| Item::event("make-room", EnterRoom::Make).note("make-room.note")),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Item::event("host-here", EnterRoom::HostHere).note("host-here.note")),
        Some(Item::link("join-room", Menu::Online(Code)).note("join-room.note")),
    ];
    let lines = Vec::from_iter((!has_relay).then(|| "online.no-relay".into()));
    Page {
        announcement: Phrase::list("list-comma", lines.clone()),
        items: items.into_iter().flatten().collect(),
        lines,
        ..Page::list("online", 0.6)
    }
}

fn describe_code(typed: Res<Typed>) -> Page {
    let code = Invitation::find(&typed.text).and_then(Result::ok);
    let join = Item::action("join-room.go", move |commands| match code.clone() {
        Some(code) => commands.trigger(EnterRoom::Join(code)),
        None => commands.notify("join-room.too-short"),
    });
    let pills = [join, Item::event("join-room.paste", Request::Paste)];
    Page {
        items: keyboard(pills, CODE_LETTERS.chars()),
        lines: vec!["join-room.how".into()],
        announcement: "join-room.how".into(),
        ..Page::new(verbatim(grouped(&typed.text) + "_"), 0.8)
    }
}
