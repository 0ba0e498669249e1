//! The game's visit to a room: going in, staying in touch, and leaving.

use std::net::SocketAddrV4;

use bevy::prelude::*;
use coil_relay::protocol::Entry;
use coil_rules::{
    localization::{Phrase, phrase},
    twists::Twists,
};

#[cfg(not(target_arch = "wasm32"))]
use super::household::{self, Household};
use super::{
    invitation::{Invitation, new_code, relay_address},
    membership::Membership,
    room::{Person, Player},
    socket,
    trouble::Trouble,
};
use crate::{
    input::Reading,
    notice::Notify,
    rewards::{Achievements, SKINS, Skin},
    screen::{Menu, Navigate, OnlineMenu},
    session::Seat,
    storage::{Settings, Stored},
};

pub(crate) const TO_ROOM: Navigate = Navigate::Path(&[
    Menu::Online(OnlineMenu::Together),
    Menu::Online(OnlineMenu::Start),
    Menu::Online(OnlineMenu::Room),
]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Companion>()
        .add_observer(enter)
        .add_observer(leave)
        .add_systems(Startup, follow_link)
        .add_systems(OnEnter(Menu::Title), |mut commands: Commands| {
            commands.trigger(LeaveRoom)
        })
        .add_systems(
            PreUpdate,
            stay_in_touch
                .in_set(Listening)
                .after(Reading::Respond)
                .run_if(resource_exists::<Visit>),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Listening;

/// What the command line or a program has asked for.
#[derive(Resource, Clone, Default)]
pub(crate) struct OnlineOptions {
    pub relay: Option<String>,
    pub join: Option<Invitation>,
    pub host_on: Option<SocketAddrV4>,
}

/// A second player at this device.
#[derive(Resource, Default)]
pub(crate) struct Companion {
    pub seat: Option<Seat>,
    pub skin: Option<&'static Skin>,
}

/// It exists from when the player asks for a room. Before that nothing is contacted.
#[derive(Resource)]
pub(crate) struct Visit {
    pub membership: Membership,
    pub trouble: Option<Trouble>,
    /// Why the latest round has no result.
    pub news: Option<Phrase>,
    /// The latest round that has been seen to its end.
    pub(super) seen: Option<(u32, u64)>,
    #[cfg(not(target_arch = "wasm32"))]
    household: Option<Household>,
}

#[derive(Event, Clone)]
pub(crate) enum EnterRoom {
    Make,
    #[cfg(not(target_arch = "wasm32"))]
    HostHere,
    Join(Invitation),
}

#[derive(Event, Clone)]
pub(crate) struct LeaveRoom;

impl OnlineOptions {
    pub fn relay(&self) -> Option<Result<String, Phrase>> {
        let built_in = option_env!("COIL_RELAY").filter(|address| !address.is_empty());
        let named = self
            .relay
            .clone()
            .or_else(socket::own_relay)
            .or(built_in.map(String::from));
        named.as_deref().map(relay_address)
    }

    fn household(&self) -> Option<SocketAddrV4> {
        cfg_select! {
            target_arch = "wasm32" => self.host_on,
            _ => self.host_on.or_else(household::own_address),
        }
    }

    fn completed(&self, invitation: Invitation) -> Result<Invitation, Phrase> {
        let near = || invitation.household_relay(self.household()?);
        let relay = invitation
            .relay
            .clone()
            .or_else(near)
            .map(Ok)
            .or_else(|| self.relay());
        Ok(Invitation {
            relay: Some(relay.ok_or("no-relay-for-code")??),
            ..invitation
        })
    }
}

impl Visit {
    pub fn try_again(&mut self) {
        self.trouble = None;
        self.membership.allow_retries();
    }

    pub fn link(&self, web_address: Option<&str>) -> String {
        let is_household = cfg_select! {
            target_arch = "wasm32" => false,
            _ => self.household.is_some(),
        };
        // A page from elsewhere may not reach into a private network.
        let page = web_address.filter(|_| !is_household);
        self.membership
            .invitation
            .link(self.membership.relay_has_site, page)
    }
}

fn follow_link(options: Res<OnlineOptions>, mut commands: Commands) {
    options
        .join
        .clone()
        .into_iter()
        .for_each(|link| commands.trigger(EnterRoom::Join(link)));
}

fn people(settings: &Settings, earned: &Achievements, companion: &Companion) -> Vec<Person> {
    let second = companion
        .seat
        .as_ref()
        .map(|_| companion.skin.unwrap_or(&SKINS[0]));
    let person = |(seat, skin): (usize, &Skin)| Person {
        name: settings.names.get(seat).cloned().unwrap_or_default(),
        skin: skin.id.into(),
    };
    [earned.skin(settings)]
        .into_iter()
        .chain(second)
        .enumerate()
        .map(person)
        .collect()
}

fn enter(
    wanted: On<EnterRoom>,
    (options, twists, visit): (Res<OnlineOptions>, Res<Twists>, Option<Res<Visit>>),
    (settings, earned, companion): (Res<Stored<Settings>>, Res<Achievements>, Res<Companion>),
    mut commands: Commands,
) {
    #[cfg(not(target_arch = "wasm32"))]
    let mut household = None;
    let (invitation, entry) = match wanted.clone() {
        EnterRoom::Make => (
            options.completed(Invitation {
                relay: None,
                room: new_code(None),
            }),
            Entry::Make,
        ),
        #[cfg(not(target_arch = "wasm32"))]
        EnterRoom::HostHere => {
            let opened = Household::open(options.household());
            (
                opened.map(|(own, link)| (household = Some(own), link).1),
                Entry::Make,
            )
        }
        EnterRoom::Join(invitation) => (options.completed(invitation), Entry::Join),
    };
    let invitation = match invitation {
        Ok(invitation) => invitation,
        Err(reason) => return commands.notify(reason),
    };
    if visit
        .is_some_and(|visit| visit.trouble.is_none() && visit.membership.invitation == invitation)
    {
        return;
    }
    let people = people(&settings, &earned, &companion);
    let mut membership = Membership::new(invitation, entry, people, &twists);
    membership.allow_retries();
    commands.insert_resource(Visit {
        membership,
        trouble: None,
        news: None,
        seen: None,
        #[cfg(not(target_arch = "wasm32"))]
        household,
    });
    commands.trigger(TO_ROOM);
}

fn leave(_: On<LeaveRoom>, visit: Option<Res<Visit>>, mut commands: Commands) {
    if visit.is_some() {
        socket::show_in_address("");
        commands.remove_resource::<Visit>();
    }
}

fn stay_in_touch(
    mut visit: ResMut<Visit>,
    (settings, earned, companion): (Res<Stored<Settings>>, Res<Achievements>, Res<Companion>),
    mut commands: Commands,
) {
    let Visit {
        membership,
        trouble: trouble @ None,
        ..
    } = visit.bypass_change_detection()
    else {
        return;
    };
    let (revision, was_inside) = (membership.revision, membership.is_inside());
    let before = Vec::from_iter(membership.room.people());
    membership.introduce(people(&settings, &earned, &companion));
    *trouble = membership.poll().err();
    if membership.revision == revision {
        return;
    }
    if trouble.is_some() {
        socket::show_in_address("");
    } else if membership.is_inside() && !was_inside {
        socket::show_in_address(&membership.invitation.fragment());
    } else if membership.is_inside() {
        let now = Vec::from_iter(membership.room.people());
        let only_in = |own: &[Player], other: &[Player]| {
            let is_new = |(_, player): &(_, &Player)| other.iter().all(|old| old.who != player.who);
            Vec::from_iter(
                own.iter()
                    .enumerate()
                    .filter(is_new)
                    .map(|(at, new)| new.name(at)),
            )
        };
        only_in(&now, &before)
            .into_iter()
            .for_each(|name| commands.notify(phrase!("came", name)));
        only_in(&before, &now)
            .into_iter()
            .for_each(|name| commands.notify(phrase!("went", name)));
    }
    visit.set_changed();
}
