//! The room's lobby. It shows who is in the room, or else why this device is not.

use bevy::input_focus::InputFocus;
use coil_relay::protocol::MemberId;
use coil_rules::mode::Theme;

use super::{
    entrance::TO_CODE,
    hosting,
    own_players::OwnPlayers,
    readiness::{ready_items, waiting_line},
};
use crate::{
    online::{CurrentRoom, Membership, Player, PlayerId},
    screen::OnlineMenu,
    session::kinds::party::SEATS,
    storage::{Matches, Stored},
    ui::{
        menu::FocusItem,
        screens::{matches, prelude::*, question::Question},
    },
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
    kept: Res<Stored<Matches>>,
    own_players: OwnPlayers,
) -> Page {
    let Some(current_room) = current_room else {
        return connecting_page("room.connecting");
    };
    let membership = &current_room.membership;
    if !membership.is_inside() {
        return outside_page(&current_room);
    }
    if membership.setup().is_none() {
        return page_without_rules(&current_room);
    }

    let code = verbatim(membership.invitation.code());
    let mut items = ready_items(membership, "start", &facts);
    let invite = Item::link("invite", Menu::Online(OnlineMenu::Invite)).value(code);
    items.push(invite.with_icon("icons/share"));
    items.extend(match_item(membership, &kept));
    for seat in seat_items(membership, &theme) {
        items.push(seat.group("room.players"));
    }
    for rule in hosting::rules_items(membership, &facts) {
        items.push(rule.group("level-rules"));
    }
    items.extend(own_players.items(&facts.settings));
    items.push(Item::event(LEAVE_ROOM, Navigate::Back));

    let mut page = Page {
        items,
        ..Page::list("room", 0.8)
    };
    page.lines.extend(current_room.notice.clone());
    page.lines.extend(waiting_line(membership, false));
    page.announcement = who_is_here(membership);

    let is_alone = membership
        .room
        .people()
        .all(|player| player.member() == Some(membership.me));
    if is_alone { page } else { page.back(BackOut) }
}

/// Names the people in the room, for a screen reader.
fn who_is_here(membership: &Membership) -> Phrase {
    let names = membership.room.people().map(|player| player.name.phrase());
    phrase!("room.with", names = Phrase::list("list-comma", names))
}

/// Makes the item that opens the room's latest match, if it has had one.
fn match_item(membership: &Membership, kept: &Matches) -> Option<Item> {
    let latest = membership.room.ledger.matches().last()?;
    let label = if latest.is_over() {
        "match.last"
    } else {
        "match"
    };
    Some(matches::link(label, kept.find(latest.id)?).id("match"))
}

/// Says that the host is away, to a guest who has found the room empty. Its rules come with the
/// host, so there is no lobby to show yet.
fn page_without_rules(current_room: &CurrentRoom) -> Page {
    if current_room.is_founder && current_room.membership.is_host() {
        return connecting_page("room.connecting");
    }
    // The focus is on an item that does no harm, and goes on to the lobby's first when that shows.
    let wait = Item::action("host-away.wait", |commands| {
        commands.notify("host-away.about");
    });
    let mut items = vec![wait.id("start")];
    if current_room.membership.is_host() {
        items.push(Item::action("host-away.take-over", |commands| {
            commands.run_system_cached(become_founder);
        }));
    }
    items.push(Item::event(LEAVE_ROOM, Navigate::Back));
    Page {
        items,
        ..Page::new("host-away", 0.6)
    }
    .saying(vec!["host-away.about".into()])
}

fn become_founder(mut current_room: If<ResMut<CurrentRoom>>) {
    current_room.is_founder = true;
}

/// Says why this device is not in the room: it is still connecting, or something has gone wrong.
fn outside_page(current_room: &CurrentRoom) -> Page {
    match current_room.trouble() {
        Some(reason) => error_page(reason, current_room),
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

fn error_page(reason: Phrase, current_room: &CurrentRoom) -> Page {
    let retry = Item::action("try-again", |commands| {
        commands.run_system_cached(try_again);
    });
    let mut page = Page::new("trouble", 0.6).saying(vec![reason]);
    let is_wrong_code = current_room
        .error
        .as_ref()
        .is_some_and(|error| error.is_wrong_code());
    if is_wrong_code && current_room.membership.invitation.has_code() {
        page.items = vec![retry, Item::event("change-code", TO_CODE)];
        return page.back(TO_CODE);
    }
    page.items = vec![retry, Item::event("hint-back", Navigate::Back)];
    page
}

fn try_again(mut current_room: If<ResMut<CurrentRoom>>) {
    current_room.try_again();
}

/// Makes an item for each seat, with the name and the colours of whoever has it.
fn seat_items(membership: &Membership, theme: &Theme) -> Vec<Item> {
    let players = membership.room.players();
    let coats = Coat::of_wardrobe(&membership.room.wardrobe(&players), players.len(), theme);

    let mut items = Vec::new();
    for seat in 0..SEATS {
        let item = match place_in_seat(&players, seat) {
            Some(place) => {
                let mut item = player_item(membership, &players[place]);
                let snake = coats[place].sample();
                if matches!(item.kind, ItemKind::Row) {
                    item.kind = ItemKind::Entry(Lead::Picture(snake.framed(1.0, 0.8)));
                } else {
                    item.badge = Some((snake, Phrase::Empty));
                }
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

/// Makes the item for a seat that is taken. That of a person at this device opens their name, and
/// any other person's lets the host remove them.
fn player_item(membership: &Membership, player: &Player) -> Item {
    let name = player.name.phrase();
    let (member, seat) = match player.id {
        PlayerId::Bot { seat, .. } => return hosting::bot_item(membership, seat, name),
        PlayerId::Person { member, seat } => (member, seat),
    };
    let item = if member == membership.me {
        Item::link(name, Menu::Online(OnlineMenu::Name(seat)))
    } else if membership.is_host() {
        removal_question(member, name.clone()).into_item(name)
    } else {
        Item::new(name)
    };
    item.value(notes_on(player, membership))
}

fn removal_question(member: MemberId, name: Phrase) -> Question {
    let remove = Item::action("remove-member", move |commands| {
        commands.run_system_cached_with(remove_member, member);
    });
    Question::new(name, ["remove-member.question".into()])
        .answer(Item::new("cancel"))
        .answer(remove)
}

fn remove_member(In(member): In<MemberId>, mut current_room: If<ResMut<CurrentRoom>>) {
    current_room.membership.remove(member);
}

/// Says whether a person plays at this device, is the host or is ready, and how often they have won
/// in this match.
fn notes_on(person: &Player, membership: &Membership) -> Phrase {
    let room = &membership.room;
    let mut notes = Vec::new();
    if person.member() == Some(membership.me) {
        notes.push("room.you".into());
    }
    if person.member() == room.host() {
        notes.push("room.host".into());
    } else if person.member().is_some_and(|member| room.is_ready(member)) {
        notes.push("room.ready".into());
    }
    let wins = room
        .ledger
        .open_match()
        .map_or(0, |open| open.wins(person.id));
    if wins > 0 {
        notes.push(phrase!("room.wins", count = wins));
    }
    Phrase::list("list-comma", notes)
}
