//! Copies the room's matches into the records, and gets the replays of rounds that were missed.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*, time::common_conditions::on_real_timer};
use chrono::NaiveDate;
use coil_relay::protocol::{LEAST_MESSAGE_BYTES, MAX_MESSAGE_BYTES};
use coil_rules::twists::Twists;

use super::{
    current_room::{CurrentRoom, PollRoom},
    room::{ClientMessage, Match, ReplayMessage},
};
use crate::{
    session::Calendar,
    storage::{KeptMatch, KeptPlayer, KeptRound, Matches, Stored},
};

/// How often replays are asked for and sent.
const BETWEEN_MESSAGES: Duration = Duration::from_secs(1);
/// How often the same people are asked for one replay.
const MOST_REQUESTS: u32 = 3;
/// How many replays one request may name.
const MOST_WANTED: usize = 200;
/// The size of the largest replay that is sent, which leaves room for the rest of its message.
const MAX_CODE_BYTES: usize = MAX_MESSAGE_BYTES - 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exchange>().add_systems(
        PreUpdate,
        (
            keep_matches.run_if(resource_exists_and_changed::<CurrentRoom>),
            take_replay_messages,
            (ask_for_replays, send_replays)
                .chain()
                .run_if(on_real_timer(BETWEEN_MESSAGES)),
        )
            .chain()
            .in_set(KeepMatches)
            .after(PollRoom)
            .run_if(resource_exists::<CurrentRoom>),
    );
}

/// The systems after which the records have every round that the room has counted.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct KeepMatches;

/// How far the passing of replays has got. Rounds are named by their keys.
#[derive(Resource, Default)]
struct Exchange {
    /// How often each replay has been asked for, since the room last changed.
    requests: HashMap<u64, u32>,
    /// The replays that others want, and that nobody has sent yet.
    to_send: VecDeque<u64>,
}

fn keep_matches(
    current_room: Res<CurrentRoom>,
    calendar: Res<Calendar>,
    mut matches: ResMut<Stored<Matches>>,
    mut exchange: ResMut<Exchange>,
) {
    let membership = &current_room.membership;
    if !membership.is_inside() {
        return;
    }
    exchange.requests.clear();

    let in_room = membership.room.ledger.matches();
    for (index, played) in in_room.iter().enumerate() {
        let old = matches.find(played.id);
        // A match from before this device came is not its own.
        let is_latest = index + 1 == in_room.len();
        if old.is_none() && !is_latest {
            continue;
        }
        let new = to_kept(played, calendar.local_date());
        if old.is_none_or(|old| new.completed_from(old) != *old) {
            matches.edit(move |matches| matches.put(&new));
        }
    }
}

/// Describes a match as it is stored, without its replays.
fn to_kept(played: &Match, date: NaiveDate) -> KeptMatch {
    let mut kept = KeptMatch {
        id: played.id,
        date,
        players: Vec::new(),
        champion: played.champion(),
        rounds: Vec::new(),
    };
    for player in &played.players {
        kept.players.push(KeptPlayer {
            name: player.name.clone(),
            wins: played.wins(player.id),
        });
    }
    for round in &played.rounds {
        kept.rounds.push(KeptRound {
            id: round.key,
            winner: round.winner,
            replay: None,
        });
    }
    kept
}

/// Returns the keys of the room's rounds. No replay of any other round is ever sent or taken.
fn round_keys(current_room: &CurrentRoom) -> Vec<u64> {
    let mut keys = Vec::new();
    for played in current_room.membership.room.ledger.matches() {
        keys.extend(played.rounds.iter().map(|round| round.key));
    }
    keys
}

fn lacks_replay(matches: &Matches, key: u64) -> bool {
    matches
        .round(key)
        .is_some_and(|round| round.replay.is_none())
}

fn take_replay_messages(
    mut current_room: ResMut<CurrentRoom>,
    twists: Res<Twists>,
    mut matches: ResMut<Stored<Matches>>,
    mut exchange: ResMut<Exchange>,
) {
    let membership = &mut current_room.bypass_change_detection().membership;
    for message in std::mem::take(&mut membership.replay_messages) {
        let keys_in_room = round_keys(&current_room);
        match message {
            ReplayMessage::Wanted { keys } => {
                for key in keys.into_iter().take(MOST_WANTED) {
                    if keys_in_room.contains(&key) && !exchange.to_send.contains(&key) {
                        exchange.to_send.push_back(key);
                    }
                }
            }
            ReplayMessage::Sent { key, code } => {
                exchange.to_send.retain(|&other| other != key);
                let is_wanted = keys_in_room.contains(&key) && lacks_replay(&matches, key);
                if is_wanted && twists.read_replay(&code).is_ok() {
                    matches.edit(move |matches| matches.add_replay(key, &code));
                }
            }
        }
    }
}

/// Asks for the replays that are missing. It waits while a round is played.
fn ask_for_replays(
    mut current_room: ResMut<CurrentRoom>,
    matches: Res<Stored<Matches>>,
    mut exchange: ResMut<Exchange>,
) {
    if !current_room.membership.is_inside() || current_room.membership.room.is_playing() {
        return;
    }
    let mut keys = Vec::new();
    for key in round_keys(&current_room) {
        let requests = exchange.requests.entry(key).or_default();
        if lacks_replay(&matches, key) && *requests < MOST_REQUESTS {
            *requests += 1;
            keys.push(key);
        }
    }
    if !keys.is_empty() {
        let membership = &mut current_room.bypass_change_detection().membership;
        membership.send(&ClientMessage::Replay(ReplayMessage::Wanted { keys }));
    }
}

/// Sends replays that others want, until that makes a quarter of what the relay allows in a second.
fn send_replays(
    mut current_room: ResMut<CurrentRoom>,
    matches: Res<Stored<Matches>>,
    mut exchange: ResMut<Exchange>,
) {
    let membership = &mut current_room.bypass_change_detection().membership;
    let mut sent_bytes = 0;
    while sent_bytes < MAX_MESSAGE_BYTES / 4
        && let Some(key) = exchange.to_send.pop_front()
    {
        if let Some(round) = matches.round(key)
            && let Some(code) = round.replay.clone()
            && code.len() <= MAX_CODE_BYTES
        {
            sent_bytes += code.len().max(LEAST_MESSAGE_BYTES);
            membership.send(&ClientMessage::Replay(ReplayMessage::Sent { key, code }));
        }
    }
}
