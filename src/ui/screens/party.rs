//! The lobby, where players take their seats.

use bevy::prelude::*;

use crate::{
    input::{Bindings, Cluster, Input, LastDevice},
    mode::Theme,
    notice::notify,
    session::{
        Party, Purpose, Screen, Seat, Session, launch,
        party::{MOST_WINS, suits},
        session_for, show_behind_menus,
    },
    storage::{CLASSIC, Catalog},
    ui::{
        menu::{Item, Menu, MenuSound, cycle},
        wording,
    },
    view::player_colours,
};

/// Plays whoever opens the lobby, until a friend joins.
const STAND_IN: &str = "careful";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lobby { board: CLASSIC.into(), ..default() })
        .add_systems(OnEnter(Screen::Party), open_lobby)
        .add_observer(|input: On<Input>, mut lobby: ResMut<Lobby>| {
            if let Some(Seat::Keys(cluster)) = Seat::of(*input) {
                lobby.keys_in_use = Some(cluster);
            }
        });
}

#[derive(Resource, Default)]
struct Lobby {
    party: Party,
    board: String,
    /// The seat of the bot that nobody asked for.
    stand_in: Option<usize>,
    /// Devices whose seats were given away in the menu. Their directions only move through it.
    declined: Vec<Seat>,
    keys_in_use: Option<Cluster>,
}

fn open_lobby(session: Res<Session>, device: Res<LastDevice>, mut lobby: ResMut<Lobby>) {
    // The match may be one that Continue brought back.
    if let Some(party) = session.party() {
        lobby.party = Party { wins: default(), ..party.clone() };
        lobby.board = session.listing.clone().unwrap_or(CLASSIC.into());
    } else if lobby.party.players().all(|seat| matches!(seat, Seat::Bot(_))) {
        let opener = match *device {
            LastDevice::Keyboard => Seat::Keys(lobby.keys_in_use.unwrap_or(Cluster::Arrows)),
            LastDevice::Pad(pad) => Seat::Pad { pad: Some(pad) },
            LastDevice::Mouse | LastDevice::Touch => Seat::Pointer,
        };
        lobby.party.seats = [Some(opener), Some(Seat::Bot(STAND_IN.into())), None, None];
        lobby.stand_in = Some(1);
    }
}

pub(super) fn menu(world: &World) -> Menu {
    let (lobby, bindings) = (world.resource::<Lobby>(), world.resource::<Bindings>());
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
            ..Item::choice(
                format!("Seat {}", place + 1),
                describe(seat, bindings, *world.resource()),
                move |world, by| change_seat(world, place, by),
            )
        });
    }
    items.push(Item::choice("Board", crate::keyfile::clip(&board, 14), change_board));
    items.push(Item::choice("Wins needed", lobby.party.wins_needed.to_string(), |world, by| {
        let needed = &mut world.resource_mut::<Lobby>().into_inner().party.wins_needed;
        *needed = cycle(*needed as usize - 1, by, MOST_WINS as usize) as u32 + 1;
    }));
    let [wasd, ijkl] = [Cluster::Wasd, Cluster::Ijkl].map(|keys| wording::cluster(keys, bindings));
    let lines = vec![match *world.resource::<LastDevice>() {
        LastDevice::Touch => "The Touch seat is yours: swipe to steer. Any other can go to a bot, or to a friend with a pad.".into(),
        _ => format!("To join, press a pad button, an arrow, {wasd} or {ijkl}. Any seat can go to a bot."),
    }];
    Menu { lines, items, intercept: Some(join), ..Menu::new("Party", 0.7).back_to(Screen::Title) }
}

fn describe(seat: &Option<Seat>, bindings: &Bindings, device: LastDevice) -> String {
    match seat {
        None => "Empty".into(),
        &Some(Seat::Keys(cluster)) => wording::cluster(cluster, bindings),
        Some(Seat::Pointer) if device == LastDevice::Mouse => "Mouse".into(),
        Some(Seat::Pad { .. }) => "Pad".into(),
        Some(Seat::Bot(name)) => format!("{} bot", wording::capitalised(name)),
        Some(Seat::Pointer | Seat::Anyone | Seat::Shared(_)) => "Touch".into(),
    }
}

/// The first press of a device with no seat takes one, and does nothing else.
fn join(world: &mut World, input: Input) -> bool {
    let Lobby { party: Party { seats, .. }, stand_in, declined, .. } = world.resource();
    let newcomer = Seat::of(input).filter(|seat| !seats.contains(&Some(seat.clone())));
    let is_vacant = |seat: &Option<Seat>| match seat {
        Some(Seat::Pad { pad }) => pad.is_none_or(|pad| world.get::<Gamepad>(pad).is_none()),
        seat => seat.is_none(),
    };
    let place = stand_in.or(seats.iter().position(is_vacant));
    // A seat given up by choice must not be taken again by the very next step through the menu.
    let (Some(seat), Some(place), false) = (newcomer, place, input.repeat) else {
        return false;
    };
    if declined.contains(&seat) && input.direction().is_some() {
        return false;
    }
    let mut lobby = world.resource_mut::<Lobby>();
    (lobby.party.seats[place], lobby.stand_in) = (Some(seat), None);
    world.trigger(MenuSound::Choose);
    preview(world);
    true
}

fn change_seat(world: &mut World, place: usize, by: i32) {
    let pads: Vec<_> = world
        .query_filtered::<Entity, With<Gamepad>>()
        .iter(world)
        .map(|pad| Seat::Pad { pad: Some(pad) })
        .collect();
    let Lobby { party: Party { seats, .. }, stand_in, declined, .. } =
        world.resource_mut::<Lobby>().into_inner();
    stand_in.take_if(|seat| *seat == place);
    let current = seats[place].take();
    let bots = ["greedy", "careful", "hunter"].map(|name| Seat::Bot(name.into()));
    let devices = Cluster::ALL.map(Seat::Keys).into_iter().chain(pads).chain([Seat::Pointer]);
    let free = devices.filter(|device| !seats.contains(&Some(device.clone())));
    let choices: Vec<_> =
        [None].into_iter().chain(bots.into_iter().chain(free).map(Some)).collect();
    let at = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    seats[place].clone_from(&choices[cycle(at, by, choices.len())]);
    declined.extend(current);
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
    let Lobby { party, board, .. } = world.resource();
    let board = session_for(world, Purpose::Backdrop, board)?;
    Ok(Session { purpose: Purpose::Party(party.clone()), mode: party.rules(&board.mode)?, ..board })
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
