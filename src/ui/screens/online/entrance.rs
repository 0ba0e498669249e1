//! The menus that lead to a room: Together, Online, and those for a code and a relay's address.

use crate::{
    input::{FinishTyping, TextKind, Typed},
    online::{
        CODE_LETTERS, CurrentRoom, EnterRoom, Invitation, KnownRooms, LONGEST_ADDRESS,
        LONGEST_CODE, LeaveRoom, OnlineOptions, grouped, typed_relay_address,
    },
    platform::Request,
    screen::OnlineMenu,
    storage::{Settings, Stored},
    ui::screens::{
        prelude::*,
        typing::{Typing, describe_typing, stop_typing},
    },
};

const TOGETHER: Menu = Menu::Online(OnlineMenu::Together);
const START: Menu = Menu::Online(OnlineMenu::Start);
const CODE: Menu = Menu::Online(OnlineMenu::Code);
const RELAY: Menu = Menu::Online(OnlineMenu::Relay);

/// Goes back from a room that was not found to its code, so that this can be corrected.
pub(super) const TO_CODE: Navigate = Navigate::Path(&[TOGETHER, START, CODE]);

pub(super) fn plugin(app: &mut App) {
    app.add_menu(TOGETHER, describe_together)
        .add_systems(OnEnter(START), leave_room)
        .add_menu(START, describe_start);

    app.add_systems(OnEnter(CODE), (start_typing_code, leave_room).chain())
        .add_systems(OnExit(CODE), stop_typing)
        .add_observer(join_by_code.run_if(in_state(CODE)))
        .add_menu(CODE, describe_code);

    app.add_systems(OnEnter(RELAY), start_typing_relay)
        .add_systems(OnExit(RELAY), stop_typing)
        .add_observer(save_relay.run_if(in_state(RELAY)))
        .add_menu(RELAY, describe_typing);
}

/// Offers the two ways to play with others: a party at this device, and a room online.
fn describe_together() -> Page {
    let items = vec![
        party_item(),
        Item::link("online", START)
            .note("together.online")
            .with_icon("icons/globe"),
    ];
    Page {
        items,
        ..Page::list("together", 0.5)
    }
}

fn party_item() -> Item {
    Item::link("party", Menu::Party)
        .note("together.party")
        .with_icon("icons/party")
}

/// Leaves the room when the player goes back from its lobby.
fn leave_room(mut commands: Commands) {
    commands.trigger(LeaveRoom);
}

/// Asks for a room's code where one can be looked up, and otherwise for its link.
fn join_item(can_find_code: bool) -> Item {
    let item = if can_find_code {
        Item::link("join-room", CODE).note("join-room.note")
    } else {
        Item::event("open-link", Request::Paste).note("open-link.note")
    };
    item.with_icon("things/door")
}

/// Offers the ways into a room that work here. Making one needs a relay, and hosting one needs the
/// desktop.
fn describe_start(
    options: Res<OnlineOptions>,
    settings: Res<Stored<Settings>>,
    known_rooms: Res<Stored<KnownRooms>>,
) -> Page {
    let relay = options.default_relay(&settings);
    let is_page = cfg!(target_arch = "wasm32");

    let mut items = Vec::new();
    if relay.is_some() {
        items.push(
            Item::event("make-room", EnterRoom::Make)
                .note("make-room.note")
                .with_icon("icons/globe"),
        );
    }
    #[cfg(not(target_arch = "wasm32"))]
    items.push(
        Item::event("host-here", EnterRoom::HostOnLan)
            .note("host-here.note")
            .with_icon("icons/home"),
    );
    // Without a relay, only the desktop can find a room by its code.
    items.push(join_item(relay.is_some() || !is_page));
    if let Some(latest) = known_rooms.latest() {
        let back_in = Item::event("last-room", EnterRoom::Join(latest.clone()));
        items.push(
            back_in
                .note(verbatim(latest.code()))
                .with_icon("editor/undo"),
        );
    }

    let mut lines = Vec::new();
    if relay.is_none() {
        items.push(party_item());
        lines.push(Phrase::from(if is_page {
            "online.no-relay-on-page"
        } else {
            "online.no-relay"
        }));
    }
    // A relay that was asked for at the start comes before the one in the settings.
    if options.relay.is_none() {
        items.push(relay_item(relay));
    }
    Page {
        items,
        ..Page::list("online", 0.76)
    }
    .saying(lines)
}

fn relay_item(relay: Option<Result<String, Phrase>>) -> Item {
    let note = match relay {
        Some(Ok(address)) => verbatim(address),
        Some(Err(reason)) => reason,
        None => "relay.note".into(),
    };
    Item::link("relay", RELAY)
        .note(note)
        .with_icon("icons/custom")
}

/// Starts with the code of the room that was not found, if the player has come back from there.
fn start_typing_code(current_room: Option<Res<CurrentRoom>>, mut commands: Commands) {
    let code = match &current_room {
        Some(current) => current.membership.invitation.room.as_str(),
        None => "",
    };
    let mut typed = Typed::new(
        "join-room.how",
        TextKind::Code(CODE_LETTERS),
        "",
        LONGEST_CODE,
    );
    typed.replace(code);
    typed.start(&mut commands);
}

/// Shows the code as far as it has been typed.
fn describe_code(typing: Typing) -> Page {
    Page {
        heading: verbatim(grouped(&typing.typed.text) + "_"),
        ..typing.page(Item::event("join-room.go", FinishTyping))
    }
}

fn join_by_code(_: On<FinishTyping>, typed: Res<Typed>, mut commands: Commands) {
    match Invitation::find(&typed.text) {
        Some(Ok(invitation)) => commands.trigger(EnterRoom::Join(invitation)),
        _ => commands.notify("join-room.too-short"),
    }
}

fn start_typing_relay(settings: Res<Stored<Settings>>, mut commands: Commands) {
    let address = settings.relay.as_deref().unwrap_or_default();
    Typed::new("relay.how", TextKind::Address, address, LONGEST_ADDRESS).start(&mut commands);
}

/// Stores the typed address, or says what is wrong with it. An empty one forgets the relay.
fn save_relay(
    _: On<FinishTyping>,
    typed: Res<Typed>,
    mut settings: ResMut<Stored<Settings>>,
    mut commands: Commands,
) {
    let text = typed.text.trim();
    let relay = match typed_relay_address(text) {
        _ if text.is_empty() => None,
        Ok(address) => Some(address),
        Err(reason) => {
            commands.notify(reason);
            return;
        }
    };
    settings.edit(move |settings| settings.relay.clone_from(&relay));
    commands.trigger(Navigate::Back);
}
