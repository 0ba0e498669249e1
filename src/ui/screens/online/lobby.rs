//! The room: who is in it, or why this device is not.

use bevy::input_focus::InputFocus;
use coil_rules::mode::Theme;

use super::{hosting, own_players};
use crate::{
    input::{Bindings, LastDevice},
    online::{Companion, Visit, Who},
    rewards::Achievements,
    screen::OnlineMenu::{self, Invite, Room},
    session::kinds::party::SEATS,
    ui::{menu::FocusItem, screens::prelude::*},
    view::Coat,
};

const LEAVE_ROOM: &str = "leave-room";

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Online(Room), describe)
        .add_observer(back_out);
}

#[derive(Event, Clone)]
struct BackOut;

/// One press too many on the way out of a result must not take a player from their friends.
fn back_out(_: On<BackOut>, focus: Res<InputFocus>, items: Query<&Item>, mut commands: Commands) {
    match focus.get().and_then(|item| items.get(item).ok()) {
        Some(item) if item.id == LEAVE_ROOM => commands.trigger(Navigate::Back),
        _ => commands.trigger(FocusItem(LEAVE_ROOM.into())),
    }
}

fn describe(
    facts: Facts,
    visit: Option<Res<Visit>>,
    theme: Res<Theme>,
    companion: Res<Companion>,
    earned: Res<Achievements>,
    bindings: Res<Bindings>,
    device: Res<LastDevice>,
) -> Page {
    let Some(visit) = visit.as_ref().filter(|visit| visit.membership.is_inside()) else {
        return outside(visit.as_deref());
    };
    let (membership, room) = (&visit.membership, &visit.membership.room);
    let code = verbatim(membership.invitation.code());
    let invite = Item::link("invite", Menu::Online(Invite)).value(code);
    let start = hosting::start_item(membership, "start", &facts);
    let mut items = vec![start, invite];
    items.extend(seats(visit, &theme));
    items.extend(hosting::rules_items(membership, &facts));
    items.extend(own_players::items(
        &facts,
        (&companion, &earned),
        (&bindings, *device),
    ));
    items.push(Item::event(LEAVE_ROOM, Navigate::Back));

    let names = room
        .people()
        .enumerate()
        .map(|(place, player)| player.name(place));
    let roll = phrase!("room.with", names = Phrase::list("list-comma", names));
    let lobby = Page {
        announcement: visit.news.clone().unwrap_or(roll),
        lines: Vec::from_iter(visit.news.clone()),
        items,
        ..Page::list("room", 0.72)
    };
    if room.people().all(|own| own.member() == Some(membership.me)) {
        lobby
    } else {
        lobby.back(BackOut)
    }
}

fn outside(visit: Option<&Visit>) -> Page {
    let Some(trouble) = visit.and_then(|visit| visit.trouble.as_ref()) else {
        let is_return = visit.is_some_and(|visit| visit.membership.has_been_in());
        let heading = if is_return {
            "room.reconnecting"
        } else {
            "room.connecting"
        };
        let items = vec![Item::event("hint-cancel", Navigate::Back).id("start")];
        return Page {
            items,
            ..Page::new(heading, 0.4)
        };
    };
    let try_again = Item::action("try-again", |commands| {
        commands.run_system_cached(|mut visit: If<ResMut<Visit>>| visit.try_again())
    });
    Page {
        lines: vec![trouble.phrase()],
        announcement: trouble.phrase(),
        items: vec![try_again, Item::event("hint-back", Navigate::Back)],
        ..Page::new("trouble", 0.6)
    }
}

fn seats(visit: &Visit, theme: &Theme) -> Vec<Item> {
    let (membership, room) = (&visit.membership, &visit.membership.room);
    let players = room.players();
    let coats = Coat::of_skins(
        players.iter().map(|own| Some(own.person.skin.as_str())),
        theme,
    );
    let seat = |seat: usize| {
        let place = players
            .iter()
            .enumerate()
            .position(|(place, player)| match player.who {
                Who::Person(..) => place == seat,
                Who::Bot(own, _) => own == seat,
            });
        let name = place.map_or(phrase!("seat", number = seat + 1), |at| {
            players[at].name(at)
        });
        let item = match place.map(|place| players[place].who) {
            Some(who @ Who::Person(member, own)) => {
                let notes = [
                    (member == membership.me).then(|| "room.you".into()),
                    (Some(member) == room.host()).then(|| "room.host".into()),
                    (room.wins(who) > 0).then(|| phrase!("room.wins", count = room.wins(who))),
                ];
                let item = match member == membership.me {
                    true => Item::link(name, Menu::Online(OnlineMenu::Name(own))),
                    false => Item::new(name),
                };
                item.value(Phrase::list("list-comma", notes.into_iter().flatten()))
            }
            _ => hosting::bot_item(membership, seat, name),
        };
        Item {
            badge: place.map(|place| (coats[place].sample(), Phrase::Empty)),
            ..item.id(format!("seat-{}", seat + 1))
        }
    };
    (0..SEATS).map(seat).collect()
}
