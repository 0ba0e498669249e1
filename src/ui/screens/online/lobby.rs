//! The room's lobby. It shows who is in the room, or else why this device is not.

use bevy::input_focus::InputFocus;
use coil_rules::mode::Theme;

use super::{hosting, own_players::OwnPlayers};
use crate::{
    online::{CurrentRoom, Membership, Player, PlayerId},
    screen::OnlineMenu,
    session::kinds::party::SEATS,
    ui::{menu::FocusItem, screens::prelude::*},
    view::Coat,
};

/// The id of the item that leaves the room.
const LEAVE_ROOM: &str = "leave-room";

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Online(OnlineMenu::Room), describe)
        .add_observer(back_out);
}

/// Back has been pressed in a lobby that has other members.
#[derive(Event, Clone)]
struct BackOut;

/// Moves the focus to Leave, and leaves only if it is there already. One press too many on the way
/// out of a result must not take a player from their friends.
fn back_out(_: On<BackOut>, focus: Res<InputFocus>, items: Query<&Item>, mut commands: Commands) {
    let focused = focus.get().and_then(|entity| items.get(entity).ok());
    if focused.is_some_and(|item| item.id == LEAVE_ROOM) {
        commands.trigger(Navigate::Back);
    } else {
        commands.trigger(FocusItem(LEAVE_ROOM.into()));
    }
}

fn describe(
    facts: Facts,
    current_room: Option<Res<CurrentRoom>>,
    theme: Res<Theme>,
    own_players: OwnPlayers,
) -> Page {
    let Some(current_room) = current_room else {
        return connecting_page("room.connecting");
    };
    let membership = &current_room.membership;
    if !membership.is_inside() {
        return outside_page(&current_room);
    }

    let code = verbatim(membership.invitation.code());
    let mut items = vec![
        hosting::start_item(membership, "start", &facts),
        Item::link("invite", Menu::Online(OnlineMenu::Invite)).value(code),
    ];
    items.extend(seat_items(membership, &theme));
    items.extend(hosting::rules_items(membership, &facts));
    items.extend(own_players.items(&facts.settings));
    items.push(Item::event(LEAVE_ROOM, Navigate::Back));

    let mut page = Page {
        items,
        ..Page::list("room", 0.72)
    };
    if let Some(notice) = &current_room.notice {
        page.announcement = notice.clone();
        page.lines = vec![notice.clone()];
    } else {
        page.announcement = who_is_here(membership);
    }

    let is_alone = membership
        .room
        .people()
        .all(|player| player.member() == Some(membership.me));
    if is_alone { page } else { page.back(BackOut) }
}

/// Names the people in the room, for a screen reader.
fn who_is_here(membership: &Membership) -> Phrase {
    let people = membership.room.people().enumerate();
    let names = people.map(|(place, player)| player.name(place));
    phrase!("room.with", names = Phrase::list("list-comma", names))
}

/// Says why this device is not in the room: it is still connecting, or something has gone wrong.
fn outside_page(current_room: &CurrentRoom) -> Page {
    match &current_room.error {
        Some(error) => error_page(error.phrase()),
        None if current_room.membership.has_been_in() => connecting_page("room.reconnecting"),
        None => connecting_page("room.connecting"),
    }
}

fn connecting_page(heading: &'static str) -> Page {
    // Cancel has the id of the lobby's first item, so that the focus is on that when the lobby
    // appears.
    let cancel = Item::event("hint-cancel", Navigate::Back).id("start");
    Page {
        items: vec![cancel],
        ..Page::new(heading, 0.4)
    }
}

fn error_page(reason: Phrase) -> Page {
    let retry = Item::action("try-again", |commands| {
        commands.run_system_cached(try_again);
    });
    Page {
        lines: vec![reason.clone()],
        announcement: reason,
        items: vec![retry, Item::event("hint-back", Navigate::Back)],
        ..Page::new("trouble", 0.6)
    }
}

fn try_again(mut current_room: If<ResMut<CurrentRoom>>) {
    current_room.try_again();
}

/// Makes an item for each seat, with the name and the colours of whoever has it.
fn seat_items(membership: &Membership, theme: &Theme) -> Vec<Item> {
    let players = membership.room.players();
    let skins = players
        .iter()
        .map(|player| Some(player.person.skin.as_str()));
    let coats = Coat::of_skins(skins, theme);

    let mut items = Vec::new();
    for seat in 0..SEATS {
        let item = match place_in_seat(&players, seat) {
            Some(place) => {
                let mut item = player_item(membership, &players[place], place);
                item.badge = Some((coats[place].sample(), Phrase::Empty));
                item
            }
            None => hosting::bot_item(membership, seat, phrase!("seat", number = seat + 1)),
        };
        items.push(item.id(format!("seat-{}", seat + 1)));
    }
    items
}

/// Finds the place among the players of whoever has a seat. People fill the seats from the first,
/// but there may be empty ones before a bot's.
fn place_in_seat(players: &[Player], seat: usize) -> Option<usize> {
    for (place, player) in players.iter().enumerate() {
        let own_seat = match player.id {
            PlayerId::Person { .. } => place,
            PlayerId::Bot { seat, .. } => seat,
        };
        if own_seat == seat {
            return Some(place);
        }
    }
    None
}

/// Makes the item for a seat that is taken. That of a person at this device opens their name.
fn player_item(membership: &Membership, player: &Player, place: usize) -> Item {
    let name = player.name(place);
    match player.id {
        PlayerId::Bot { seat, .. } => hosting::bot_item(membership, seat, name),
        PlayerId::Person { member, seat } => {
            let item = if member == membership.me {
                Item::link(name, Menu::Online(OnlineMenu::Name(seat)))
            } else {
                Item::new(name)
            };
            item.value(notes_on(player, membership))
        }
    }
}

/// Says whether a person plays at this device, whether they are the host, and how often they have
/// won.
fn notes_on(person: &Player, membership: &Membership) -> Phrase {
    let mut notes = Vec::new();
    if person.member() == Some(membership.me) {
        notes.push("room.you".into());
    }
    if person.member() == membership.room.host() {
        notes.push("room.host".into());
    }
    let wins = membership.room.wins(person.id);
    if wins > 0 {
        notes.push(phrase!("room.wins", count = wins));
    }
    Phrase::list("list-comma", notes)
}
