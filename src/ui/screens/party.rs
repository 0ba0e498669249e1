//! The lobby of a party, where players take their seats, and the result of a party's round.

use std::sync::Arc;

use coil_bots::pilots::{OPPONENTS, STAND_IN};
use coil_rules::{
    catalog::CLASSIC,
    mode::{Mix, Mode, Theme},
    replay::PlayerName,
};

use super::{
    ended_run::EndedRun,
    matches,
    mix::{EditMix, board_stepper},
    prelude::*,
};
use crate::{
    input::{Bindings, Cluster, Input, LastDevice},
    platform::OpenAtStart,
    session::{
        PlayKind, Seat, Seeds, Session,
        events::{Launch, Restart},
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

/// The party that is being set up.
#[derive(Resource, Default)]
pub(super) struct Lobby {
    party: Party,
    /// The board and the twists of each round.
    pub mix: Mix,
    /// The bots that the command line has brought.
    guests: Vec<Seat>,
    /// The seat of the bot that plays against whoever opened the lobby, until a friend joins.
    stand_in: Option<usize>,
    /// The devices whose seats were given away in the menu. Their directions only move through the
    /// menu, and do not take a seat again.
    declined: Vec<Seat>,
    /// The group of keys that was pressed last.
    keys_in_use: Option<Cluster>,
}

/// Notes which keys the player uses, so that the lobby can seat them at those. It writes only a
/// change, since the menu is described again whenever the lobby changes.
fn note_keys_in_use(input: On<Input>, mut lobby: ResMut<Lobby>) {
    if let Some(Seat::Keys(cluster)) = Seat::of(*input)
        && lobby.keys_in_use != Some(cluster)
    {
        lobby.keys_in_use = Some(cluster);
    }
}

/// Seats the players of the match that was just played, or else whoever opened the lobby and a bot.
fn open_lobby(
    session: Res<Session>,
    mode: Res<Mode>,
    device: Res<LastDevice>,
    at_start: Res<OpenAtStart>,
    mut lobby: ResMut<Lobby>,
) {
    let opener = match *device {
        LastDevice::Keyboard => Seat::Keys(lobby.keys_in_use.unwrap_or(Cluster::Arrows)),
        LastDevice::Pad(pad) => Seat::Pad { pad: Some(pad) },
        LastDevice::Touch => Seat::Pointer,
        // Few people steer with the mouse. So this seat takes any device, until one claims it.
        LastDevice::Mouse => Seat::Anyone,
    };
    lobby.guests.clear();
    if let Some(party) = &at_start.party {
        let guests = party.players().filter(|seat| seat.guest_number().is_some());
        lobby.guests.extend(guests.cloned());
    }

    let has_only_bots = lobby
        .party
        .players()
        .all(|seat| matches!(seat, Seat::Bot(_)));
    if let PlayKind::Party(party) = &session.kind {
        // The lobby may not know this match yet, if Continue brought it back.
        lobby.party = party.rematch();
        if lobby.party.seats[0] == Some(Seat::Anyone) {
            lobby.party.seats[0] = Some(opener);
        }
        lobby.mix.board = session.listing.clone().unwrap_or(CLASSIC.into());
        lobby.mix.twists.clone_from(&mode.twists);
    } else if has_only_bots {
        lobby.party.seats = [Some(opener), Some(Seat::Bot(STAND_IN.into())), None, None];
        lobby.stand_in = Some(1);
    }
}

/// Changes the lobby, and shows its board behind the menu. `by` is the step that the player took:
/// -1 for left, 1 for right and 0 for Confirm.
#[derive(Event, Clone, Copy)]
enum EditLobby {
    /// Changes nothing, and only shows the board.
    ShowBoard,
    Seat {
        place: usize,
        by: i32,
    },
    WinsNeeded {
        by: i32,
    },
}

fn describe(
    facts: Facts,
    lobby: Res<Lobby>,
    theme: Res<Theme>,
    bindings: Res<Bindings>,
    device: Res<LastDevice>,
) -> Page {
    let mut items = vec![lobby.start_item(&facts).on_focus(EditLobby::ShowBoard)];
    for (place, seat) in lobby.party.seats.iter().enumerate() {
        let name = seat_name(seat, &bindings, *device);
        items.push(seat_item(&lobby.party, place, &theme).value(name));
    }
    let twists = wording::twists(&lobby.mix.twists);
    items.extend([
        board_stepper(&lobby.mix, &facts),
        Item::link("option-twists", Menu::PartyMix).value(twists),
        Item::stepper("wins-needed", lobby.party.wins_needed, |commands, by| {
            commands.trigger(EditLobby::WinsNeeded { by });
        }),
    ]);

    let how_to_join = if *device == LastDevice::Touch {
        "party.how-to-join-by-touch".into()
    } else {
        let wasd = key_names::cluster(Cluster::Wasd, &bindings);
        let ijkl = key_names::cluster(Cluster::Ijkl, &bindings);
        phrase!("party.how-to-join", wasd, ijkl)
    };
    Page {
        lines: vec![how_to_join],
        items,
        portrait_share: 0.84,
        ..Page::whole("party")
    }
}

/// Makes the stepper that chooses who has a seat. It shows the colour of that seat's snake.
fn seat_item(party: &Party, place: usize, theme: &Theme) -> Item {
    // Players are numbered without the empty seats.
    let player = party.seats[..place].iter().flatten().count();
    let seat = &party.seats[place];
    let label = match seat {
        Some(Seat::Bot(_)) => PlayerName::Bot(player as u8).phrase(),
        _ => phrase!("seat", number = place + 1),
    };
    let swatch = if seat.is_some() {
        Some(player_colours(player, theme)[0])
    } else {
        None
    };
    let adjust = Arc::new(move |commands: &mut Commands, by| {
        commands.trigger(EditLobby::Seat { place, by });
    });
    Item::new(label)
        .id(format!("seat-{}", place + 1))
        .kind(ItemKind::Stepper { adjust, swatch })
}

/// Describes the result of a round, or that of the whole match if the round has decided it.
pub(super) fn result(ended: &EndedRun, party: &Party) -> Page {
    let next = if party.has_champion() {
        "rematch"
    } else {
        "next-round"
    };
    let mut items = vec![Item::event(next, Restart).hero("icons/play")];
    items.extend(ended.rewind_item("rewind.party"));
    let change_players = Item::link("change-players", Menu::Party).button("icons/party");
    let last = vec![change_players, main_menu_button()];
    if party.has_champion()
        && let Some(kept) = party.id.and_then(|id| ended.matches.find(id))
    {
        items.extend(last);
        return matches::result(ended, kept, items);
    }

    items.extend(ended.replay_items());
    items.extend(last);
    ended.round_page(&party.wins[..party.players().count()], items)
}

/// Says who has a seat: which keys, a pad, the pointer or which bot.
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
        Some(Seat::Anyone) => "seat.anyone".into(),
        Some(Seat::Pointer | Seat::Shared(_) | Seat::Remote) => "seat.touch".into(),
    }
}

/// Seats a device at its first press, which then does nothing else.
fn join(
    mut input: On<Input>,
    pads: Query<(), With<Gamepad>>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let Some(newcomer) = Seat::of(*input) else {
        return;
    };
    let is_seated = lobby.has_seated(&newcomer);
    // A seat given up by choice must not be taken again by the very next step through the menu.
    let is_browsing = lobby.declined.contains(&newcomer) && input.direction().is_some();
    if is_seated || is_browsing || input.repeat {
        return;
    }

    let first_vacant = lobby.party.seats.iter().position(|seat| match seat {
        Some(seat) => seat.lacks_its_pad(&pads),
        None => true,
    });
    let Some(place) = lobby.unclaimed_seat().or(lobby.stand_in).or(first_vacant) else {
        return;
    };
    lobby.party.seats[place] = Some(newcomer);
    if lobby.stand_in == Some(place) {
        lobby.stand_in = None;
    }

    input.claim();
    commands.trigger(MenuSound::Choose);
    commands.trigger(EditLobby::ShowBoard);
}

/// Applies an edit to the seats or to the wins needed, and shows the round's board behind the menu.
fn edit_lobby(
    edit: On<EditLobby>,
    facts: Facts,
    pads: Query<Entity, With<Gamepad>>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    match *edit {
        EditLobby::ShowBoard => {}
        EditLobby::Seat { place, by } => lobby.change_seat(place, by, pads),
        EditLobby::WinsNeeded { by } => {
            lobby.party.wins_needed = step_wins_needed(lobby.party.wins_needed, by);
        }
    }
    if let Ok(mode) = lobby.rules(&lobby.mix, &facts) {
        commands.trigger(ShowBehindMenus(mode, Some(lobby.mix.board.clone())));
    }
}

/// Steps the number of wins that a match needs. It goes round from [`MOST_WINS`] to 1.
pub(super) fn step_wins_needed(needed: u32, by: i32) -> u32 {
    let index = (needed as usize).saturating_sub(1);
    cycle(index, by, MOST_WINS as usize) as u32 + 1
}

/// Applies an edit to the party's mix.
fn edit_mix(
    edit: On<EditMix>,
    facts: Facts,
    mut lobby: ResMut<Lobby>,
    mut seeds: ResMut<Seeds>,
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
    /// Gives a seat to the next or the previous of those who could have it.
    fn change_seat(&mut self, place: usize, by: i32, pads: impl IntoIterator<Item = Entity>) {
        if self.stand_in == Some(place) {
            self.stand_in = None;
        }
        // The seat is emptied first, so that its own device is among the free ones.
        let current = self.party.seats[place].take();
        let choices = self.choices_for_a_seat(pads);
        let index = choices.iter().position(|choice| *choice == current);
        let next = cycle(index.unwrap_or(0), by, choices.len());
        self.party.seats[place].clone_from(&choices[next]);

        if let Some(seat) = current {
            self.declined.push(seat);
        }

        // A seat that takes any device would also take the presses of the person just seated.
        let is_person = !matches!(self.party.seats[place], None | Some(Seat::Bot(_)));
        if is_person && let Some(unclaimed) = self.unclaimed_seat() {
            let mut free = [Seat::Keys(Cluster::Arrows), Seat::Pointer].into_iter();
            self.party.seats[unclaimed] = free.find(|seat| !self.has_seated(seat));
        }
    }

    /// Returns the place of whoever has opened the lobby with the mouse, and used no device since.
    fn unclaimed_seat(&self) -> Option<usize> {
        let seats = &self.party.seats;
        seats.iter().position(|seat| *seat == Some(Seat::Anyone))
    }

    fn has_seated(&self, device: &Seat) -> bool {
        self.party.players().any(|seat| seat == device)
    }

    /// Lists who can have a seat: nobody, each bot, and each device that has no seat yet.
    fn choices_for_a_seat(&self, pads: impl IntoIterator<Item = Entity>) -> Vec<Option<Seat>> {
        let mut choices = vec![None];
        for name in OPPONENTS {
            choices.push(Some(Seat::Bot(name.into())));
        }
        for guest in &self.guests {
            choices.push(Some(guest.clone()));
        }

        let mut devices = Cluster::ALL.map(Seat::Keys).to_vec();
        for pad in pads {
            devices.push(Seat::Pad { pad: Some(pad) });
        }
        devices.push(Seat::Pointer);
        for device in devices {
            if !self.has_seated(&device) {
                choices.push(Some(device));
            }
        }
        choices
    }

    /// Makes the item that starts the match, or says why it cannot start.
    pub(super) fn start_item(&self, facts: &Facts) -> Item {
        let start = match self.launch(facts) {
            Ok(launch) => Item::event("start", launch),
            Err(reason) => Item::action("start", move |commands| commands.notify(reason.clone())),
        };
        let count = self.party.players().count();
        start
            .value(phrase!("start.players", count))
            .hero("icons/play")
    }

    fn launch(&self, facts: &Facts) -> Result<Launch, Phrase> {
        if self.party.players().count() < 2 {
            return Err("party.too-few".into());
        }
        let mode = self
            .rules(&self.mix, facts)
            .map_err(|reason| phrase!("start.failed", reason))?;
        let kind = PlayKind::Party(self.party.clone());
        Ok(Launch::listed(kind, &self.mix.board, mode))
    }

    /// Returns the rules of a round with this mix, or says why there are none.
    fn rules(&self, mix: &Mix, facts: &Facts) -> Result<Mode, Phrase> {
        let board = facts.catalog.chosen(&mix.board, &facts.settings.choices)?;
        let mixed = mix.on(&board.mode, &facts.catalog.twists.0)?;
        self.party.rules(&mixed)
    }
}
