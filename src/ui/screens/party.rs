//! The lobby, where players take their seats.

use std::sync::Arc;

use coil_bots::pilots::{OPPONENTS, STAND_IN};
use coil_rules::{
    catalog::CLASSIC,
    mode::{Mix, Mode, Theme},
};

use super::{ended_run::EndedRun, mix::EditMix, prelude::*};
use crate::{
    input::{Bindings, Cluster, Input, LastDevice},
    platform::OpenAtStart,
    session::{
        PlayKind, Seat, Seeds, Session,
        events::{Launch, Restart, Rewind},
        kinds::{Party, ShowBehindMenus, party::MOST_WINS},
    },
    ui::{key_names, menu::MenuSound},
    view::player_colours,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>()
        .add_systems(OnEnter(Menu::Party), open_lobby)
        .add_menu(Menu::Party, describe)
        .add_observer(join.run_if(in_state(Menu::Party)))
        .add_observer(edit_lobby)
        .add_observer(edit_mix.run_if(in_state(Menu::Party).or_else(in_state(Menu::PartyMix))))
        .add_observer(note_keys_in_use);
}

#[derive(Resource, Default)]
pub(super) struct Lobby {
    party: Party,
    pub mix: Mix,
    /// The bots that the command line has brought.
    guests: Vec<Seat>,
    /// The seat of the bot that plays whoever opens the lobby, until a friend joins.
    stand_in: Option<usize>,
    /// Devices whose seats were given away in the menu. Their directions only move through it.
    declined: Vec<Seat>,
    keys_in_use: Option<Cluster>,
}

fn note_keys_in_use(input: On<Input>, lobby: ResMut<Lobby>) {
    if let Some(Seat::Keys(cluster)) = Seat::of(*input) {
        lobby
            .map_unchanged(|lobby| &mut lobby.keys_in_use)
            .set_if_neq(Some(cluster));
    }
}

fn open_lobby(
    session: Res<Session>,
    mode: Res<Mode>,
    device: Res<LastDevice>,
    at_start: Res<OpenAtStart>,
    mut lobby: ResMut<Lobby>,
) {
    let opener = Some(match *device {
        LastDevice::Keyboard => Seat::Keys(lobby.keys_in_use.unwrap_or(Cluster::Arrows)),
        LastDevice::Pad(pad) => Seat::Pad { pad: Some(pad) },
        LastDevice::Mouse | LastDevice::Touch => Seat::Pointer,
    });
    let brought = at_start.party.iter().flat_map(Party::players);
    lobby.guests = brought
        .filter(|seat| seat.guest_number().is_some())
        .cloned()
        .collect();
    // The match may be one that Continue brought back.
    if let PlayKind::Party(party) = &session.kind {
        lobby.party = Party {
            wins: default(),
            ..party.clone()
        };
        if lobby.party.seats[0] == Some(Seat::Anyone) {
            lobby.party.seats[0] = opener;
        }
        lobby.mix.board = session.listing.clone().unwrap_or(CLASSIC.into());
        lobby.mix.twists.clone_from(&mode.twists);
    } else if lobby
        .party
        .players()
        .all(|seat| matches!(seat, Seat::Bot(_)))
    {
        lobby.party.seats = [opener, Some(Seat::Bot(STAND_IN.into())), None, None];
        lobby.stand_in = Some(1);
    }
}

/// Each has the step that was taken. Whatever changes, the board behind the menu follows.
#[derive(Event, Clone, Copy)]
enum EditLobby {
    Nothing,
    Seat(usize, i32),
    WinsNeeded(i32),
}

fn describe(
    facts: Facts,
    lobby: Res<Lobby>,
    theme: Res<Theme>,
    bindings: Res<Bindings>,
    device: Res<LastDevice>,
) -> Page {
    let mut items = vec![lobby.start_item(&facts).on_focus(EditLobby::Nothing)];
    for (place, seat) in lobby.party.seats.iter().enumerate() {
        let player = lobby.party.seats[..place].iter().flatten().count();
        let adjust =
            move |commands: &mut Commands, by| commands.trigger(EditLobby::Seat(place, by));
        let is_bot = matches!(seat, Some(Seat::Bot(_)));
        let label = if is_bot {
            wording::bot_name(player)
        } else {
            phrase!("seat", number = place + 1)
        };
        let swatch = seat.is_some().then(|| player_colours(player, &theme)[0]);
        items.push(
            Item::new(label)
                .id(format!("seat-{}", place + 1))
                .value(seat_name(seat, &bindings, *device))
                .kind(ItemKind::Stepper {
                    adjust: Arc::new(adjust),
                    swatch,
                }),
        );
    }
    let board = facts
        .catalog
        .setup(&lobby.mix.board)
        .map(|setup| wording::shortened(setup.mode.title()))
        .unwrap_or_default();
    items.push(Item::stepper("party-board", board, |commands, by| {
        commands.trigger(EditMix::Board(by))
    }));
    items.push(
        Item::link("option-twists", Menu::PartyMix).value(wording::twists(&lobby.mix.twists)),
    );
    let needed = lobby.party.wins_needed;
    items.push(Item::stepper("wins-needed", needed, |commands, by| {
        commands.trigger(EditLobby::WinsNeeded(by))
    }));
    let [wasd, ijkl] =
        [Cluster::Wasd, Cluster::Ijkl].map(|keys| key_names::cluster(keys, &bindings));
    let lines = vec![match *device {
        LastDevice::Touch => "party.how-to-join-by-touch".into(),
        _ => phrase!("party.how-to-join", wasd, ijkl),
    }];
    Page {
        lines,
        items,
        ..Page::new("party", 0.7)
    }
}

pub(super) fn result(ended: &EndedRun, party: &Party) -> Page {
    let next = if party.has_champion() {
        "rematch"
    } else {
        "next-round"
    };
    let mut items = vec![Item::event(next, Restart)];
    if ended.can_rewind() {
        items.push(Item::event("rewind", Rewind).value("rewind.party"));
    }
    items.extend(ended.replay_items());
    items.push(Item::link("change-players", Menu::Party));
    items.push(main_menu());
    Page {
        figure: Some(party.tally()),
        ..ended.page(items)
    }
}

pub(super) fn seat_name(seat: &Option<Seat>, bindings: &Bindings, device: LastDevice) -> Phrase {
    if let Some(number) = seat.as_ref().and_then(Seat::guest_number) {
        return phrase!("seat.guest", number = number + 1);
    }
    match seat {
        None => "seat.empty".into(),
        &Some(Seat::Keys(cluster)) => key_names::cluster(cluster, bindings),
        Some(Seat::Pointer) if device == LastDevice::Mouse => "seat.mouse".into(),
        Some(Seat::Pad { .. }) => "seat.pad".into(),
        Some(Seat::Bot(name)) => phrase!("seat.bot", name = wording::name_of("bot", name)),
        Some(Seat::Pointer | Seat::Anyone | Seat::Shared(_) | Seat::Remote) => "seat.touch".into(),
    }
}

/// The first press of a device with no seat takes one, and does nothing else.
fn join(
    mut input: On<Input>,
    pads: Query<(), With<Gamepad>>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let Some(newcomer) = Seat::of(*input) else {
        return;
    };
    let is_seated = lobby.party.players().any(|seat| *seat == newcomer);
    // A seat given up by choice must not be taken again by the very next step through the menu.
    let is_browsing = lobby.declined.contains(&newcomer) && input.direction().is_some();
    if is_seated || is_browsing || input.repeat {
        return;
    }
    let is_vacant =
        |seat: &Option<Seat>| seat.as_ref().is_none_or(|seat| seat.lacks_its_pad(&pads));
    let Some(place) = lobby
        .stand_in
        .or(lobby.party.seats.iter().position(is_vacant))
    else {
        return;
    };
    lobby.party.seats[place] = Some(newcomer);
    lobby.stand_in = None;
    input.claim();
    commands.trigger(MenuSound::Choose);
    commands.trigger(EditLobby::Nothing);
}

fn edit_lobby(
    edit: On<EditLobby>,
    (facts, pads): (Facts, Query<Entity, With<Gamepad>>),
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    match *edit {
        EditLobby::Nothing => {}
        EditLobby::Seat(place, by) => lobby.change_seat(place, by, pads),
        EditLobby::WinsNeeded(by) => {
            lobby.party.wins_needed = step_wins_needed(lobby.party.wins_needed, by)
        }
    }
    if let Ok(mode) = lobby.rules(&lobby.mix, &facts) {
        commands.trigger(ShowBehindMenus(mode, Some(lobby.mix.board.clone())));
    }
}

pub(super) fn step_wins_needed(needed: u32, by: i32) -> u32 {
    cycle((needed as usize).saturating_sub(1), by, MOST_WINS as usize) as u32 + 1
}

fn edit_mix(
    edit: On<EditMix>,
    facts: Facts,
    (mut lobby, mut seeds): (ResMut<Lobby>, ResMut<Seeds>),
    mut commands: Commands,
) {
    let rules = |mix: &Mix| lobby.rules(mix, &facts);
    lobby.mix = edit.apply(
        &lobby.mix,
        &rules,
        &facts.catalog,
        &mut seeds,
        &mut commands,
    );
}

impl Lobby {
    fn change_seat(&mut self, place: usize, by: i32, pads: impl IntoIterator<Item = Entity>) {
        self.stand_in.take_if(|seat| *seat == place);
        let (current, seats) = (self.party.seats[place].take(), &mut self.party.seats);
        let bots = OPPONENTS
            .iter()
            .map(|&name| Seat::Bot(name.into()))
            .chain(self.guests.clone());
        let pads = pads.into_iter().map(|pad| Seat::Pad { pad: Some(pad) });
        let devices = Cluster::ALL
            .map(Seat::Keys)
            .into_iter()
            .chain(pads)
            .chain([Seat::Pointer]);
        let free = devices.filter(|device| !seats.contains(&Some(device.clone())));
        let choices: Vec<_> = [None]
            .into_iter()
            .chain(bots.chain(free).map(Some))
            .collect();
        let at = choices
            .iter()
            .position(|choice| *choice == current)
            .unwrap_or(0);
        seats[place].clone_from(&choices[cycle(at, by, choices.len())]);
        self.declined.extend(current);
    }

    pub(super) fn start_item(&self, facts: &Facts) -> Item {
        let players = self.party.players().count();
        let start = match self.rules(&self.mix, facts) {
            _ if players < 2 => Err("party.too-few".into()),
            Ok(mode) => Ok(Launch::listed(
                PlayKind::Party(self.party.clone()),
                &self.mix.board,
                mode,
            )),
            Err(reason) => Err(phrase!("start.failed", reason)),
        };
        let start = Item::action("start", move |commands| match start.clone() {
            Ok(launch) => commands.trigger(launch),
            Err(reason) => commands.notify(reason),
        });
        start.value(phrase!("start.players", count = players))
    }

    /// Those of a round.
    fn rules(&self, mix: &Mix, facts: &Facts) -> Result<Mode, Phrase> {
        let board = facts
            .catalog
            .chosen(&mix.board, &facts.settings.choices)?
            .mode;
        self.party.rules(&mix.on(&board, &facts.catalog.twists.0)?)
    }
}
