//! Notes which friends the player had yet to beat as a run ends, so that its result can name those
//! whom it has passed.

use bevy::prelude::*;
use coil_rules::mode::Mode;

use super::{Circle, Placing, Who};
use crate::{
    session::{Session, events::RunOver},
    storage::{Contest, Friends, Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WereAhead>()
        .add_observer(note_who_is_ahead);
}

/// The friends who were ahead of the player or level with them, before the latest run was filed.
#[derive(Resource, Default)]
pub(crate) struct WereAhead(Vec<Who>);

/// [`RunOver`] comes before the run enters the records.
fn note_who_is_ahead(
    _: On<RunOver>,
    session: Res<Session>,
    mode: Res<Mode>,
    records: Res<Stored<Records>>,
    friends: Res<Stored<Friends>>,
    mut were_ahead: ResMut<WereAhead>,
) {
    were_ahead.0.clear();
    let Some(contest) = Contest::of_session(&session, &mode) else {
        return;
    };
    let circle = Circle {
        records: &records,
        friends: &friends,
        own_id: None,
    };
    let standings = circle.standings(contest);
    let own_place = own_place(&standings);
    for placing in standings {
        if placing.who != Who::You && placing.place <= own_place {
            were_ahead.0.push(placing.who);
        }
    }
}

/// Returns the player's place. Without a run, that is behind everyone.
fn own_place(standings: &[Placing]) -> usize {
    let own = standings.iter().find(|placing| placing.who == Who::You);
    own.map_or(usize::MAX, |own| own.place)
}

impl WereAhead {
    /// Returns those of them who are behind the player in these standings.
    pub fn passed(&self, standings: &[Placing]) -> Vec<Who> {
        let own_place = own_place(standings);
        let mut passed = Vec::new();
        for placing in standings {
            if placing.place > own_place && self.0.contains(&placing.who) {
                passed.push(placing.who);
            }
        }
        passed
    }
}

impl<'a> Placing<'a> {
    /// Returns the friend whom the player has to beat next: the last who is ahead of them.
    pub fn next_to_beat(standings: &[Self]) -> Option<Self> {
        let own_place = own_place(standings);
        let is_ahead = |placing: &&Self| placing.place < own_place;
        standings.iter().rfind(is_ahead).copied()
    }
}
