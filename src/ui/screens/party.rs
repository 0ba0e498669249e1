//! The lobby, where players take their seats.

use bevy::prelude::*;

use crate::{
    input::{Cluster, Input},
    mode::Theme,
    notice::notify,
    session::{
        Party, Purpose, Screen, Seat, Session, launch,
        party::{MOST_WINS, SEATS, suits},
        session_for, show_behind_menus,
    },
    storage::{CLASSIC, Catalog},
    ui::{
        menu::{Item, Menu, MenuSound, cycle},
        wording,
    },
    view::player_colours,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lobby { party: default(), board: CLASSIC.into() });
}

#[derive(Resource)]
struct Lobby {
    party: Party,
    board: String,
}

pub(super) fn menu(world: &World) -> Menu {
    let lobby = world.resource::<Lobby>();
    let board = session_for(world, Purpose::Backdrop, &lobby.board)
        .map(|session| session.mode.name())
        .unwrap_or_default();
    let players = wording::count(lobby.party.players().count() as u64, "player");
    let mut items = vec![Item::action("Start", start).value(players).on_focus(preview)];
    let mut player = 0;
    for (place, seat) in lobby.party.seats.iter().enumerate() {
        let swatch = seat.as_ref().map(|_| player_colours(player, world.resource::<Theme>())[0]);
        player += usize::from(seat.is_some());
        items.push(Item {
            swatch,
            ..Item::choice(format!("Seat {}", place + 1), describe(seat), move |world, by| {
                change_seat(world, place, by)
            })
        });
    }
    items.push(Item::choice("Board", crate::keyfile::clip(&board, 14), change_board));
    items.push(Item::choice("Wins needed", lobby.party.wins_needed.to_string(), |world, by| {
        let needed = &mut world.resource_mut::<Lobby>().into_inner().party.wins_needed;
        *needed = cycle(*needed as usize - 1, by, MOST_WINS as usize) as u32 + 1;
    }));
    let lines = vec![
        "To join, press a pad button, an arrow, WASD or IJKL. Any seat can go to a bot.".into(),
    ];
    Menu { lines, items, intercept: Some(join), ..Menu::new("Party", 0.7).back_to(Screen::Title) }
}

fn describe(seat: &Option<Seat>) -> String {
    match seat {
        None => "Empty".into(),
        Some(Seat::Keys(Cluster::Arrows)) => "Arrows".into(),
        Some(Seat::Keys(Cluster::Wasd)) => "WASD".into(),
        Some(Seat::Keys(Cluster::Ijkl)) => "IJKL".into(),
        Some(Seat::Pad { .. }) => "Pad".into(),
        Some(Seat::Bot(name)) => format!("{} bot", wording::capitalised(name)),
        Some(Seat::Pointer | Seat::Anyone | Seat::Shared(_)) => "Touch".into(),
    }
}

/// The first press of a device with no seat takes one, and does nothing else.
fn join(world: &mut World, input: Input) -> bool {
    let seats = &world.resource::<Lobby>().party.seats;
    let newcomer = Seat::of(input).filter(|seat| !seats.contains(&Some(seat.clone())));
    let is_vacant = |seat: &Option<Seat>| match seat {
        Some(Seat::Pad { pad }) => pad.is_none_or(|pad| world.get::<Gamepad>(pad).is_none()),
        seat => seat.is_none(),
    };
    let place = seats.iter().position(is_vacant);
    // A seat given up by choice must not be taken again by the very next step through the menu.
    let (Some(seat), Some(place), false) = (newcomer, place, input.repeat) else {
        return false;
    };
    if world.get_resource_or_init::<Declined>().0.contains(&seat) && input.direction().is_some() {
        return false;
    }
    world.resource_mut::<Lobby>().party.seats[place] = Some(seat);
    world.trigger(MenuSound::Choose);
    preview(world);
    true
}

/// Devices whose seats were given away in the menu. Their directions only move through it.
#[derive(Resource, Default)]
struct Declined(Vec<Seat>);

fn change_seat(world: &mut World, place: usize, by: i32) {
    let pads: Vec<_> = world
        .query_filtered::<Entity, With<Gamepad>>()
        .iter(world)
        .map(|pad| Seat::Pad { pad: Some(pad) })
        .collect();
    let seats: &mut [_; SEATS] = &mut world.resource_mut::<Lobby>().into_inner().party.seats;
    let current = seats[place].take();
    let bots = ["greedy", "careful", "hunter"].map(|name| Seat::Bot(name.into()));
    let devices = Cluster::ALL.map(Seat::Keys).into_iter().chain(pads).chain([Seat::Pointer]);
    let free = devices.filter(|device| !seats.contains(&Some(device.clone())));
    let choices: Vec<_> =
        [None].into_iter().chain(bots.into_iter().chain(free).map(Some)).collect();
    let at = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    seats[place].clone_from(&choices[cycle(at, by, choices.len())]);
    world.get_resource_or_init::<Declined>().0.extend(current);
    preview(world);
}

fn change_board(world: &mut World, by: i32) {
    let listings = world.resource::<Catalog>().modes.iter();
    let boards: Vec<_> = listings
        .filter(|listing| listing.mode.as_ref().is_ok_and(suits))
        .map(|listing| listing.id.clone())
        .collect();
    let mut lobby = world.resource_mut::<Lobby>();
    let at = boards.iter().position(|id| *id == lobby.board).unwrap_or(0);
    lobby.board.clone_from(&boards[cycle(at, by, boards.len())]);
    preview(world);
}

fn round(world: &World) -> Result<Session, String> {
    let Lobby { party, board } = world.resource();
    let board = session_for(world, Purpose::Backdrop, board)?;
    Ok(Session::new(Purpose::Party(party.clone()), party.rules(&board.mode)?))
}

fn preview(world: &mut World) {
    if let Ok(session) = round(world) {
        show_behind_menus(world, session);
    }
}

fn start(world: &mut World) {
    match round(world) {
        _ if world.resource::<Lobby>().party.players().count() < 2 => {
            notify(world, "A party needs two players. Give a seat to a bot, or to a friend.")
        }
        Ok(session) => launch(world, session),
        Err(reason) => notify(world, wording::capitalised(&reason)),
    }
}
