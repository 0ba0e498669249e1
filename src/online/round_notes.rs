//! Tells the player, during a round, that they only watch it or that someone holds it up.

use bevy::prelude::*;
use coil_rules::localization::{Phrase, phrase};

use super::{
    current_room::CurrentRoom,
    membership::Membership,
    play::{ActiveRound, PlayRound},
    room::PlayerId,
};
use crate::{notice::Notify, session::kinds::InRoom};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (update_note, announce_stalled_players)
            .after(PlayRound)
            .run_if(resource_exists::<CurrentRoom>),
    );
}

fn update_note(
    current_room: Res<CurrentRoom>,
    active: Option<Res<ActiveRound>>,
    mut in_room: ResMut<InRoom>,
) {
    let note = if active.is_some() {
        note_on_round(&current_room.membership)
    } else {
        Phrase::Empty
    };
    in_room.set_if_neq(InRoom { note });
}

fn note_on_round(membership: &Membership) -> Phrase {
    let Some(log) = &membership.room.round else {
        return Phrase::Empty;
    };
    if log.device_of(membership.me).is_none() {
        return "watching.late".into();
    }
    if log.is_out(membership.me) {
        return "watching.out".into();
    }

    let mut stalling = membership.room.stalling_players();
    stalling.retain(|player| player.member() != Some(membership.me));
    match stalling.first() {
        Some(player) => phrase!("stalling", name = player.name.phrase()),
        None => Phrase::Empty,
    }
}

/// Names each person whom a stall has put out of the round, once.
fn announce_stalled_players(
    current_room: Res<CurrentRoom>,
    mut announced: Local<Vec<(u64, PlayerId)>>,
    mut commands: Commands,
) {
    let membership = &current_room.membership;
    let Some(log) = &membership.room.round else {
        return;
    };
    // This is for those who play or watch, and not for whoever comes in afterwards.
    let has_part = log.device_of(membership.me).is_some();
    if log.is_out(membership.me) || !(has_part || membership.room.is_playing()) {
        return;
    }
    announced.retain(|&(key, _)| key == log.id.key);
    for player in log.stalled_players() {
        if !announced.contains(&(log.id.key, player.id)) {
            announced.push((log.id.key, player.id));
            commands.notify(phrase!("stalled", name = player.name.phrase()));
        }
    }
}
