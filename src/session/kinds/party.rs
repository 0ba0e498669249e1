//! A match of several rounds between two to four snakes.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{Outcome, Run},
    ids::unique_id,
    localization::{Phrase, verbatim},
    mode::Mode,
    replay::{PlayerName, Recording},
};
use serde::{Deserialize, Serialize};

use crate::{
    input::{InputQueue, Reading},
    session::{Calendar, PlayKind, Seat, Session, events::*},
    storage::{KeptMatch, KeptPlayer, KeptRound, Matches, Stored},
};

/// The most players that a match can have.
pub(crate) const SEATS: usize = 4;
/// The highest number of wins that a match can be set to need.
pub(crate) const MOST_WINS: u32 = 7;
/// The time limit of a round, unless its mode has one of its own.
const ROUND_LIMIT: Duration = Duration::from_secs(90);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(award_round)
        .add_observer(take_back_round)
        .add_observer(prepare_round)
        .add_systems(
            PreUpdate,
            seat_new_pads
                .after(Reading::Devices)
                .before(Reading::Respond),
        );
}

/// A match at one device: who plays, and how many rounds each has won.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub seats: [Option<Seat>; SEATS],
    pub wins_needed: u32,
    /// The rounds that each player has won, in the order of the seats that are taken.
    pub wins: [u32; SEATS],
    /// The match's id in the records, which it gets with its first round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}

impl Default for Party {
    fn default() -> Self {
        Self {
            seats: Default::default(),
            wins_needed: 3,
            wins: [0; SEATS],
            id: None,
        }
    }
}

impl Party {
    /// Returns the seats that are taken.
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().flatten()
    }

    /// Returns what each player is called.
    pub fn names(&self) -> Vec<PlayerName> {
        let mut names = Vec::new();
        for (player, seat) in (0..).zip(self.players()) {
            names.push(match seat {
                Seat::Bot(_) => PlayerName::Bot(player),
                _ => PlayerName::Player(player),
            });
        }
        names
    }

    /// Returns the same players, before the first round of another match.
    pub fn rematch(&self) -> Self {
        Self {
            wins: [0; SEATS],
            id: None,
            ..self.clone()
        }
    }

    /// Returns the rules of a round on this board.
    pub fn rules(&self, board: &Mode) -> Result<Mode, Phrase> {
        let mut mode = round_rules(board, self.players().count())?;
        // The seats say which snakes are bots, so the mode must not.
        mode.play.bots = 0;
        Ok(mode)
    }

    /// Returns the wins of all players as one text.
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

/// Turns a board into the rules of a round for this many players, with enough food and a time
/// limit.
pub(crate) fn round_rules(board: &Mode, players: usize) -> Result<Mode, Phrase> {
    let players = players.max(2);
    let mut mode = board.for_party(players)?;
    if !mode.amendments().serves_food {
        mode.food.count = mode.food.count.max(players as u32 - 1);
    }
    mode.play.wait_for_input = false;
    if mode.play.max_ticks.is_none() {
        mode.play.max_ticks = Some(ROUND_LIMIT.as_millis() as u32 / mode.speed.tick_ms);
    }
    Ok(mode)
}

/// Writes each player's wins as one text, such as "1–0–2".
pub(crate) fn tally(wins: &[u32]) -> Phrase {
    let numbers: Vec<String> = wins.iter().map(u32::to_string).collect();
    verbatim(numbers.join("–"))
}

/// Gives a round to its winner, and keeps it with its match. One that was given up does not count.
fn award_round(
    over: On<RunOver>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    calendar: Res<Calendar>,
    mut session: ResMut<Session>,
    mut matches: ResMut<Stored<Matches>>,
) {
    let Outcome::Over { winner } = over.0 else {
        return;
    };
    if !matches!(session.kind, PlayKind::Party(_)) {
        return;
    }
    add_to_winner(&mut session, over.0, 1);
    let replay = session.replay_so_far(&recording, &mode, &run);
    let round = KeptRound {
        id: session.attempt.id,
        winner,
        replay: replay.and_then(|replay| replay.encode().ok()),
    };
    let PlayKind::Party(party) = &mut session.kind else {
        return;
    };

    let id = *party.id.get_or_insert_with(unique_id);
    let mut kept = to_kept(party, id, &matches, &calendar);
    kept.rounds.retain(|other| other.id != round.id);
    kept.rounds.push(round);
    matches.edit(move |matches| matches.put(&kept));
}

/// Takes a round back from its winner and out of its match, when it is rewound and played on.
fn take_back_round(
    rewound: On<Rewound>,
    calendar: Res<Calendar>,
    mut session: ResMut<Session>,
    mut matches: ResMut<Stored<Matches>>,
) {
    add_to_winner(&mut session, rewound.0, -1);
    let PlayKind::Party(party) = &session.kind else {
        return;
    };
    let was_kept = matches!(rewound.0, Outcome::Over { .. });
    let Some(id) = party.id else {
        return;
    };
    if !was_kept {
        return;
    }

    let mut kept = to_kept(party, id, &matches, &calendar);
    kept.rounds.pop();
    if kept.rounds.is_empty() {
        matches.edit(move |matches| matches.remove(id));
    } else {
        matches.edit(move |matches| matches.put(&kept));
    }
}

/// Describes a party's match as it is stored, with the rounds that have been kept of it so far.
fn to_kept(party: &Party, id: u64, matches: &Matches, calendar: &Calendar) -> KeptMatch {
    let mut players = Vec::new();
    for (name, wins) in party.names().into_iter().zip(party.wins) {
        players.push(KeptPlayer { name, wins });
    }
    KeptMatch {
        id,
        date: calendar.local_date(),
        champion: players
            .iter()
            .position(|player| player.wins >= party.wins_needed),
        players,
        rounds: matches
            .find(id)
            .map(|old| old.rounds.clone())
            .unwrap_or_default(),
    }
}

fn add_to_winner(session: &mut Session, outcome: Outcome, change: i32) {
    let Outcome::Over {
        winner: Some(player),
    } = outcome
    else {
        return;
    };
    if let PlayKind::Party(party) = &mut session.kind
        && let Some(wins) = party.wins.get_mut(player)
    {
        *wins = wins.saturating_add_signed(change);
    }
}

/// Sets up the next round, which begins a new match if the last one is won.
fn prepare_round(_: On<Restarting>, mut session: ResMut<Session>, mut mode: ResMut<Mode>) {
    let PlayKind::Party(party) = &mut session.kind else {
        return;
    };
    if party.has_champion() {
        *party = party.rematch();
    }
    // Everyone moves on to the next starting place, since three places cannot all be equally good.
    if let Some(bodies) = &mut mode.start.snakes {
        bodies.rotate_left(1);
    }
}

/// Gives a pad that has no seat the first seat whose pad is gone. A pad that is plugged in again
/// needs this if the operating system sees it as a new device.
fn seat_new_pads(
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
        if let Some(vacant) = seats.find(|seat| seat.lacks_its_pad(&pads)) {
            *vacant = newcomer;
            session.attempt.seats = party.players().cloned().collect();
            session.kind = PlayKind::Party(party);
        }
    }
}
