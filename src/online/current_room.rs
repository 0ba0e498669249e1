//! The room that the game is in: entering it, polling it in each frame, and leaving it.

use std::net::SocketAddrV4;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_relay::protocol::Entry;
use coil_rules::{
    localization::{Phrase, phrase},
    twists::Twists,
};

#[cfg(not(target_arch = "wasm32"))]
use super::lan::{self, LanRelay};
use super::{
    error::RoomError,
    invitation::{Invitation, new_code, relay_address},
    membership::Membership,
    room::{Person, Player, RoundId},
    socket,
};
use crate::{
    input::Reading,
    notice::Notify,
    rewards::{Achievements, SKINS, Skin},
    screen::{Menu, Navigate, OnlineMenu},
    session::Seat,
    storage::{Settings, Stored},
};

/// Opens the room's lobby, with the menus that lead there behind it for Back to return to.
pub(crate) const TO_ROOM: Navigate = Navigate::Path(&[
    Menu::Online(OnlineMenu::Together),
    Menu::Online(OnlineMenu::Start),
    Menu::Online(OnlineMenu::Room),
]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SecondPlayer>()
        .add_observer(enter_room)
        .add_observer(leave_room)
        .add_systems(Startup, join_at_start)
        .add_systems(OnEnter(Menu::Title), leave_at_title)
        .add_systems(
            PreUpdate,
            poll_room
                .in_set(PollRoom)
                .after(Reading::Respond)
                .run_if(resource_exists::<CurrentRoom>),
        );
}

/// The system that takes in the relay's messages. What runs after it sees this frame's room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PollRoom;

/// Connects to a room, and opens its lobby.
#[derive(Event, Clone)]
pub(crate) enum EnterRoom {
    /// Makes a new room at the default relay.
    Make,
    /// Starts a relay in this program, and makes a new room there.
    #[cfg(not(target_arch = "wasm32"))]
    HostOnLan,
    Join(Invitation),
}

/// Leaves the room, if the game is in one.
#[derive(Event, Clone)]
pub(crate) struct LeaveRoom;

/// The room that the player is in, or is trying to get into. While this resource does not exist,
/// nothing on the network is contacted.
#[derive(Resource)]
pub(crate) struct CurrentRoom {
    pub membership: Membership,
    /// Why this device is out of the room. Polling stops until the player tries again.
    pub error: Option<RoomError>,
    /// Why the latest round has no result.
    pub notice: Option<Phrase>,
    /// The latest round that has been seen to its end.
    pub(super) last_finished: Option<RoundId>,
    /// The room's relay, if it runs in this program.
    #[cfg(not(target_arch = "wasm32"))]
    lan_relay: Option<LanRelay>,
}

impl CurrentRoom {
    pub fn try_again(&mut self) {
        self.error = None;
        self.membership.allow_retries();
    }

    /// Returns the link that invites a friend to this room.
    pub fn link(&self, web_address: Option<&str>) -> String {
        let is_on_lan = cfg_select! {
            target_arch = "wasm32" => false,
            _ => self.lan_relay.is_some(),
        };
        // A browser does not let a page from the internet reach into a private network.
        let page = if is_on_lan { None } else { web_address };
        let membership = &self.membership;
        membership.invitation.link(membership.relay_has_site, page)
    }
}

/// What the command line, or a program that adds the `CoilPlugin`, has asked for.
#[derive(Resource, Clone, Default)]
pub(crate) struct OnlineOptions {
    /// The relay at which rooms are made and codes are looked up.
    pub relay: Option<String>,
    /// A room to go straight to.
    pub join: Option<Invitation>,
    /// Where "Host on this network" listens.
    pub host_on: Option<SocketAddrV4>,
}

impl OnlineOptions {
    /// Returns the address of the relay that was asked for, or else of the page's own, or else of
    /// the one that was built in. The error says what is wrong with that address.
    pub fn default_relay(&self) -> Option<Result<String, Phrase>> {
        let built_in = option_env!("COIL_RELAY").filter(|address| !address.is_empty());
        let address = self
            .relay
            .clone()
            .or_else(socket::own_relay)
            .or(built_in.map(String::from))?;
        Some(relay_address(&address))
    }

    /// Returns this computer's address on the LAN. A page cannot find its own.
    fn lan_address(&self) -> Option<SocketAddrV4> {
        cfg_select! {
            target_arch = "wasm32" => self.host_on,
            _ => self.host_on.or_else(lan::own_address),
        }
    }

    /// Fills in the relay of a bare code: the host that a LAN code names, or else the default
    /// relay.
    fn with_relay(&self, mut invitation: Invitation) -> Result<Invitation, Phrase> {
        if invitation.relay.is_none()
            && let Some(own_address) = self.lan_address()
        {
            invitation.relay = invitation.lan_relay(own_address);
        }
        if invitation.relay.is_none() {
            let Some(relay) = self.default_relay() else {
                return Err("no-relay-for-code".into());
            };
            invitation.relay = Some(relay?);
        }
        Ok(invitation)
    }
}

/// The choices of a second player at this device.
#[derive(Resource, Default)]
pub(crate) struct SecondPlayer {
    /// That player's controls. It is `None` while there is no second player.
    pub seat: Option<Seat>,
    pub chosen_skin: Option<&'static Skin>,
}

impl SecondPlayer {
    pub fn skin(&self) -> &'static Skin {
        self.chosen_skin.unwrap_or(&SKINS[0])
    }
}

/// The resources that say who plays at this device.
#[derive(SystemParam)]
struct LocalPlayers<'w> {
    /// These hold both players' names, and the first player's skin.
    settings: Res<'w, Stored<Settings>>,
    /// These say whether that skin has been earned.
    achievements: Res<'w, Achievements>,
    second_player: Res<'w, SecondPlayer>,
}

impl LocalPlayers<'_> {
    fn people(&self) -> Vec<Person> {
        let mut people = vec![self.person(0, self.achievements.skin(&self.settings))];
        if self.second_player.seat.is_some() {
            people.push(self.person(1, self.second_player.skin()));
        }
        people
    }

    fn person(&self, seat: usize, skin: &Skin) -> Person {
        Person {
            name: self.settings.names.get(seat).cloned().unwrap_or_default(),
            skin: skin.id.into(),
        }
    }
}

fn join_at_start(options: Res<OnlineOptions>, mut commands: Commands) {
    if let Some(invitation) = &options.join {
        commands.trigger(EnterRoom::Join(invitation.clone()));
    }
}

fn enter_room(
    request: On<EnterRoom>,
    options: Res<OnlineOptions>,
    twists: Res<Twists>,
    current_room: Option<Res<CurrentRoom>>,
    players: LocalPlayers,
    mut commands: Commands,
) {
    #[cfg(not(target_arch = "wasm32"))]
    let mut lan_relay = None;
    let invitation = match request.event() {
        EnterRoom::Make => options.with_relay(Invitation::of_code(new_code())),
        #[cfg(not(target_arch = "wasm32"))]
        EnterRoom::HostOnLan => LanRelay::start(options.lan_address()).map(|relay| {
            let invitation = relay.invitation.clone();
            lan_relay = Some(relay);
            invitation
        }),
        EnterRoom::Join(invitation) => options.with_relay(invitation.clone()),
    };
    let invitation = match invitation {
        Ok(invitation) => invitation,
        Err(reason) => {
            commands.notify(reason);
            return;
        }
    };

    // A link to the room that the game is already in changes nothing.
    if let Some(current) = current_room
        && current.error.is_none()
        && current.membership.invitation == invitation
    {
        return;
    }

    let entry = if matches!(request.event(), EnterRoom::Join(_)) {
        Entry::Join
    } else {
        Entry::Make
    };
    let mut membership = Membership::new(invitation, entry, players.people(), &twists);
    membership.allow_retries();
    commands.insert_resource(CurrentRoom {
        membership,
        error: None,
        notice: None,
        last_finished: None,
        #[cfg(not(target_arch = "wasm32"))]
        lan_relay,
    });
    commands.trigger(TO_ROOM);
}

fn leave_at_title(mut commands: Commands) {
    commands.trigger(LeaveRoom);
}

/// Removes the room's resource, which closes its connection and stops any relay of its own.
fn leave_room(_: On<LeaveRoom>, current_room: Option<Res<CurrentRoom>>, mut commands: Commands) {
    if current_room.is_some() {
        socket::show_in_address("");
        commands.remove_resource::<CurrentRoom>();
    }
}

/// Exchanges messages with the relay, and tells the player who has come or gone.
fn poll_room(mut current_room: ResMut<CurrentRoom>, players: LocalPlayers, mut commands: Commands) {
    if current_room.error.is_some() {
        return;
    }
    // Menus are rebuilt whenever this resource changes. So it is polled without change detection,
    // and marked as changed only if there is something new to show.
    let CurrentRoom {
        membership, error, ..
    } = current_room.bypass_change_detection();
    let old_revision = membership.revision;
    let was_inside = membership.is_inside();
    let old_people: Vec<Player> = membership.room.people().collect();

    membership.introduce(players.people());
    *error = membership.poll().err();
    if membership.revision == old_revision {
        return;
    }

    if error.is_some() {
        socket::show_in_address("");
    } else if membership.is_inside() && !was_inside {
        socket::show_in_address(&membership.invitation.fragment());
    } else if membership.is_inside() {
        let people: Vec<Player> = membership.room.people().collect();
        for name in names_only_in(&people, &old_people) {
            commands.notify(phrase!("came", name));
        }
        for name in names_only_in(&old_people, &people) {
            commands.notify(phrase!("went", name));
        }
    }
    current_room.set_changed();
}

/// Returns the names of the `players` who are not among the `others`.
fn names_only_in(players: &[Player], others: &[Player]) -> Vec<Phrase> {
    let mut names = Vec::new();
    for (place, player) in players.iter().enumerate() {
        if others.iter().all(|other| other.id != player.id) {
            names.push(player.name(place));
        }
    }
    names
}
