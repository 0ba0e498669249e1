//! The room that the game is in: entering it, polling it in each frame, and leaving it.

use bevy::prelude::*;
use coil_relay::protocol::Entry;
use coil_rules::{
    localization::{Phrase, phrase},
    twists::Twists,
};

#[cfg(not(target_arch = "wasm32"))]
use super::lan::LanRelay;
use super::{
    error::RoomError,
    invitation::{Invitation, new_code},
    known_rooms::KnownRooms,
    local_players::LocalPlayers,
    membership::Membership,
    options::OnlineOptions,
    play::FinishedRound,
    room::{ClientMessage, Player},
    socket,
};
use crate::{
    input::Reading,
    notice::Notify,
    screen::{Menu, Navigate, OnlineMenu, Screen},
    session::kinds::InRoom,
    storage::{Settings, Stored},
};

/// Opens the room's lobby, with the menus that lead there behind it for Back to return to.
pub(crate) const TO_ROOM: Navigate = Navigate::Path(&[
    Menu::Online(OnlineMenu::Together),
    Menu::Online(OnlineMenu::Start),
    Menu::Online(OnlineMenu::Room),
]);
/// Asks for the player's name, with the lobby behind that.
const TO_FIRST_NAME: Navigate = Navigate::Path(&[
    Menu::Online(OnlineMenu::Together),
    Menu::Online(OnlineMenu::Start),
    Menu::Online(OnlineMenu::Room),
    Menu::Online(OnlineMenu::Name(0)),
]);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter_room)
        .add_observer(leave_room)
        .add_systems(Startup, join_at_start)
        .add_systems(OnEnter(Menu::Title), leave_at_title)
        .add_systems(OnEnter(Screen::Viewer), stop_being_ready)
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
    /// Why this device is out of the room. Unless that may pass, polling stops until the player
    /// tries again.
    pub error: Option<RoomError>,
    /// Why the latest round has no result.
    pub notice: Option<Phrase>,
    /// Whether this device gives the room its first rules. A guest who finds the room empty waits
    /// for its host instead.
    pub is_founder: bool,
    /// The latest round that has been seen to its end.
    pub(super) last_finished: Option<FinishedRound>,
    /// The room's relay, if it runs in this program.
    #[cfg(not(target_arch = "wasm32"))]
    lan_relay: Option<LanRelay>,
}

impl CurrentRoom {
    pub fn try_again(&mut self) {
        self.error = None;
        self.membership.retry_now();
    }

    /// Says why this device is out of the room, if it is.
    pub fn trouble(&self) -> Option<Phrase> {
        Some(self.error.as_ref()?.phrase(&self.membership.invitation))
    }

    pub fn is_hosted_here(&self) -> bool {
        cfg_select! {
            target_arch = "wasm32" => false,
            _ => self.lan_relay.is_some(),
        }
    }

    /// Returns the link that invites a friend to this room.
    pub fn link(&self, web_address: Option<&str>) -> String {
        // A browser does not let a page from the internet reach into a private network.
        let page = if self.is_hosted_here() {
            None
        } else {
            web_address
        };
        let membership = &self.membership;
        membership.invitation.link(membership.relay_has_site, page)
    }
}

fn join_at_start(options: Res<OnlineOptions>, mut commands: Commands) {
    if let Some(invitation) = &options.join {
        commands.trigger(EnterRoom::Join(invitation.clone()));
    }
}

/// The room that a request leads to.
struct Destination {
    invitation: Invitation,
    entry: Entry,
    #[cfg(not(target_arch = "wasm32"))]
    lan_relay: Option<LanRelay>,
}

impl EnterRoom {
    fn destination(
        &self,
        options: &OnlineOptions,
        settings: &Settings,
    ) -> Result<Destination, Phrase> {
        let (invitation, entry) = match self {
            Self::Make => (Invitation::of_code(new_code()), Entry::Make),
            Self::Join(invitation) => (invitation.clone(), Entry::Join),
            #[cfg(not(target_arch = "wasm32"))]
            Self::HostOnLan => {
                let relay = LanRelay::start(options.lan_address())?;
                return Ok(Destination {
                    invitation: relay.invitation.clone(),
                    entry: Entry::Make,
                    lan_relay: Some(relay),
                });
            }
        };
        Ok(Destination {
            invitation: options.with_relay(invitation, settings)?,
            entry,
            #[cfg(not(target_arch = "wasm32"))]
            lan_relay: None,
        })
    }
}

fn enter_room(
    request: On<EnterRoom>,
    options: Res<OnlineOptions>,
    settings: Res<Stored<Settings>>,
    current_room: Option<ResMut<CurrentRoom>>,
    mut commands: Commands,
) {
    let destination = match request.destination(&options, &settings) {
        Ok(destination) => destination,
        Err(reason) => {
            commands.notify(reason);
            return;
        }
    };

    if let Some(mut current) = current_room
        && current.membership.invitation == destination.invitation
    {
        // The game is in that room already, and the page has taken the link out of its address.
        socket::show_in_address(&destination.invitation.fragment());
        if current.error.is_some() {
            current.try_again();
            commands.trigger(TO_ROOM);
        }
        return;
    }

    commands.trigger(LeaveRoom);
    commands.run_system_cached_with(set_out_for, destination);
    commands.trigger(if settings.name(0).is_some() {
        TO_ROOM
    } else {
        TO_FIRST_NAME
    });
}

/// Inserts the room's resource. A device that has been in the room comes back as the same member.
fn set_out_for(
    In(destination): In<Destination>,
    twists: Res<Twists>,
    mut known_rooms: ResMut<Stored<KnownRooms>>,
    mut commands: Commands,
) {
    known_rooms.sync();
    let known = known_rooms.find(&destination.invitation).cloned();
    let mut membership = Membership::new(destination.invitation, destination.entry, &twists);
    #[cfg(not(target_arch = "wasm32"))]
    let mut lan_relay = destination.lan_relay;

    if let Some(known) = known {
        #[cfg(not(target_arch = "wasm32"))]
        if known.was_hosted_here {
            lan_relay = LanRelay::restart(&known.invitation);
        }
        let ledger = known.ledger.validated().unwrap_or_default();
        membership = membership.returning(known.token, ledger);
        commands.insert_resource(known.second_player);
    }

    // The room is in the page's address from now on, so that a reload leads back at any moment.
    socket::show_in_address(&membership.invitation.fragment());
    commands.init_resource::<InRoom>();
    commands.insert_resource(CurrentRoom {
        membership,
        error: None,
        notice: None,
        is_founder: destination.entry == Entry::Make,
        last_finished: None,
        #[cfg(not(target_arch = "wasm32"))]
        lan_relay,
    });
}

fn leave_at_title(mut commands: Commands) {
    commands.trigger(LeaveRoom);
}

/// Removes the room's resource, which closes its connection and stops any relay of its own.
fn leave_room(_: On<LeaveRoom>, mut current_room: If<ResMut<CurrentRoom>>, mut commands: Commands) {
    current_room.membership.send(&ClientMessage::Goodbye);
    socket::show_in_address("");
    commands.remove_resource::<CurrentRoom>();
    commands.remove_resource::<InRoom>();
}

/// Lets the next round wait for a player who opens a replay.
fn stop_being_ready(mut current_room: If<ResMut<CurrentRoom>>) {
    current_room.membership.say_not_ready();
}

/// Exchanges messages with the relay, and tells the player who has come or gone.
fn poll_room(mut current_room: ResMut<CurrentRoom>, players: LocalPlayers, mut commands: Commands) {
    let Some(people) = players.people() else {
        return;
    };
    if current_room
        .error
        .as_ref()
        .is_some_and(|error| !error.may_pass())
    {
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

    membership.introduce(people);
    match membership.poll() {
        Err(new_error) => *error = Some(new_error),
        Ok(()) if membership.is_inside() => *error = None,
        Ok(()) => {}
    }
    if membership.revision == old_revision {
        return;
    }

    if membership.is_inside() && was_inside {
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
    for player in players {
        if others.iter().all(|other| other.id != player.id) {
            names.push(player.name.phrase());
        }
    }
    names
}
