//! A match of several rounds between two to four snakes.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::Outcome,
    localization::{Phrase, verbatim},
    mode::Mode,
};
use serde::{Deserialize, Serialize};

use crate::{
    input::{InputQueue, Reading},
    session::{PlayKind, Seat, Session, events::*},
};

pub(crate) const SEATS: usize = 4;
pub(crate) const MOST_WINS: u32 = 7;
const ROUND: Duration = Duration::from_secs(90);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|over: On<RunOver>, session: ResMut<Session>| count_round(session, over.0, 1))
        .add_observer(|undone: On<Rewound>, session: ResMut<Session>| {
            count_round(session, undone.0, -1)
        })
        .add_observer(prepare_round)
        .add_systems(
            PreUpdate,
            adopt_seats.after(Reading::Devices).before(Reading::Respond),
        );
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub seats: [Option<Seat>; SEATS],
    pub wins_needed: u32,
    /// For each player, in the order of the seats that are taken.
    pub wins: [u32; SEATS],
}

impl Default for Party {
    fn default() -> Self {
        Self {
            seats: Default::default(),
            wins_needed: 3,
            wins: [0; SEATS],
        }
    }
}

impl Party {
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().flatten()
    }

    /// The rules of a round on this board.
    pub fn rules(&self, board: &Mode) -> Result<Mode, Phrase> {
        let mut mode = round_rules(board, self.players().count())?;
        // The seats say who steers.
        mode.play.bots = 0;
        Ok(mode)
    }

    pub fn tally(&self) -> Phrase {
        tally(&self.wins[..self.players().count()])
    }

    pub fn has_champion(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.wins_needed)
    }

    /// Whether a round has been won, and the match has not.
    pub fn is_under_way(&self) -> bool {
        !self.has_champion() && self.wins != [0; SEATS]
    }
}

pub(crate) fn round_rules(board: &Mode, players: usize) -> Result<Mode, Phrase> {
    let players = players.max(2);
    let mut mode = board.for_party(players)?;
    mode.food.count = mode.food.count.max(players as u32 - 1);
    mode.play.wait_for_input = false;
    mode.play.max_ticks = mode
        .play
        .max_ticks
        .or(Some(ROUND.as_millis() as u32 / mode.speed.tick_ms));
    Ok(mode)
}

/// Such as "1–0–2".
pub(crate) fn tally(wins: &[u32]) -> Phrase {
    verbatim(Vec::from_iter(wins.iter().map(u32::to_string)).join("–"))
}

/// Gives the round to its winner with 1, or takes it back with -1.
fn count_round(mut session: ResMut<Session>, outcome: Outcome, change: i32) {
    if let Outcome::Over {
        winner: Some(player),
    } = outcome
        && let PlayKind::Party(party) = &mut session.kind
        && let Some(wins) = party.wins.get_mut(player)
    {
        *wins = wins.saturating_add_signed(change);
    }
}

/// Moves everyone to the next start, since three snakes cannot all mirror each other.
fn prepare_round(_: On<Restarting>, mut session: ResMut<Session>, mut mode: ResMut<Mode>) {
    let PlayKind::Party(party) = &mut session.kind else {
        return;
    };
    if party.has_champion() {
        party.wins = [0; SEATS];
    }
    mode.start
        .snakes
        .iter_mut()
        .for_each(|bodies| bodies.rotate_left(1));
}

/// A pad that comes back as the same device finds its seat waiting. One that the system sees as new
/// takes the first seat whose pad is gone.
fn adopt_seats(
    queue: Res<InputQueue>,
    pads: Query<(), With<Gamepad>>,
    mut session: ResMut<Session>,
) {
    for pad in queue.inputs().filter_map(|input| input.control.pad()) {
        let newcomer = Seat::Pad { pad: Some(pad) };
        if session.attempt.seats.contains(&newcomer) {
            continue;
        }
        // This works on a copy, so that the session counts as changed only if a seat is taken.
        let PlayKind::Party(party) = &session.kind else {
            return;
        };
        let mut party = party.clone();
        let mut seats = party.seats.iter_mut().flatten();
        if let Some(orphan) = seats.find(|seat| seat.lacks_its_pad(&pads)) {
            *orphan = newcomer;
            session.attempt.seats = party.players().cloned().collect();
            session.kind = PlayKind::Party(party);
        }
    }
}
