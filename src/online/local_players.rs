//! The one or two people who play at this device.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    ids::random_number,
    localization::{Locale, phrase},
};
use serde::{Deserialize, Serialize};

use super::{
    current_room::{CurrentRoom, PollRoom},
    room::Person,
};
use crate::{
    notice::Notify,
    rewards::{Achievements, SKINS, Skin},
    session::{Seat, pads_in_order},
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SecondPlayer>().add_systems(
        PreUpdate,
        (
            (name_second_player, find_second_players_pad).before(PollRoom),
            send_unseated_player_away.after(PollRoom),
        )
            .distributive_run_if(resource_exists::<CurrentRoom>),
    );
}

/// The choices of a second player at this device. They are stored with the room.
#[derive(Resource, Serialize, Deserialize, Clone, Default, PartialEq)]
pub(crate) struct SecondPlayer {
    /// That player's controls. It is `None` while there is no second player.
    pub seat: Option<Seat>,
    /// The id of that player's skin.
    pub skin: Option<String>,
}

impl SecondPlayer {
    pub fn skin(&self) -> &'static Skin {
        let chosen = SKINS
            .iter()
            .find(|skin| Some(skin.id) == self.skin.as_deref());
        chosen.unwrap_or(&SKINS[0])
    }
}

/// The resources that say who plays at this device.
#[derive(SystemParam)]
pub(super) struct LocalPlayers<'w> {
    /// These hold both players' names, and the first player's skin.
    settings: Res<'w, Stored<Settings>>,
    /// These say whether that skin has been earned.
    achievements: Res<'w, Achievements>,
    second_player: Res<'w, SecondPlayer>,
}

impl LocalPlayers<'_> {
    /// Returns the people, or `None` while the first of them has yet to choose a name.
    pub fn people(&self) -> Option<Vec<Person>> {
        let mut people = vec![self.person(0, self.achievements.skin(&self.settings))?];
        if self.second_player.seat.is_some() {
            people.extend(self.person(1, self.second_player.skin()));
        }
        Some(people)
    }

    fn person(&self, seat: usize, skin: &Skin) -> Option<Person> {
        Some(Person {
            name: self.settings.name(seat)?.into(),
            skin: skin.id.into(),
        })
    }
}

/// Picks one of the language's names, for a player who has typed none.
pub(crate) fn made_up_name(locale: &Locale) -> String {
    let list = locale.say(&phrase!("made-up-names"));
    let names: Vec<&str> = list.split_whitespace().collect();
    let index = random_number() as usize % names.len().max(1);
    names.get(index).copied().unwrap_or("?").into()
}

/// Gives a second player a name to begin with, which the lobby lets them change.
fn name_second_player(
    second_player: Res<SecondPlayer>,
    locale: Res<Locale>,
    mut settings: ResMut<Stored<Settings>>,
) {
    if second_player.seat.is_some() && settings.name(1).is_none() {
        let name = made_up_name(&locale);
        settings.edit(move |settings| settings.set_name(1, &name));
    }
}

/// Gives the latest pad to a second player whose own is gone, as it is after a reload.
fn find_second_players_pad(
    pads: Query<Entity, With<Gamepad>>,
    mut second_player: ResMut<SecondPlayer>,
) {
    let Some(Seat::Pad { pad }) = second_player.seat else {
        return;
    };
    let has_own_pad = pad.is_some_and(|pad| pads.contains(pad));
    if !has_own_pad && let Some(latest) = pads_in_order(pads).pop() {
        second_player.seat = Some(Seat::Pad { pad: Some(latest) });
    }
}

/// Switches the second player off, and says why, if the room has had no place for them.
fn send_unseated_player_away(
    current_room: Res<CurrentRoom>,
    mut second_player: ResMut<SecondPlayer>,
    mut commands: Commands,
) {
    let membership = &current_room.membership;
    let is_unseated =
        membership.is_inside() && membership.room.has_too_few_places_for(membership.me);
    if is_unseated && second_player.seat.is_some() {
        second_player.seat = None;
        commands.notify("companion.no-place");
    }
}
