//! Plays the room's round in the game's own world, where the ordinary view draws it.

use bevy::prelude::*;
use coil_relay::protocol::MemberId;
use coil_rules::{
    game::Run,
    localization::phrase,
    replay::{AnyPress, Recording},
    twists::Twists,
};

use super::{
    current_room::{CurrentRoom, LeaveRoom, TO_ROOM},
    error::RoomError,
    keeping::KeepMatches,
    local_players::SecondPlayer,
    rollback::{Round, Table},
    room::{PlayerId, Room, RoundLog, Verdict},
};
use crate::{
    screen::{Menu, Navigate, OnlineMenu, Phase, Screen, Showing},
    session::{
        Clock, PlayKind, Seat, Session, Settled,
        events::{CloseAttempt, Launch, Launched, RunOver, SharedPress},
        kinds::{OnlineRound, Standing},
    },
    storage::{Matches, Stored},
};

/// The clock's rate while a round is shown much faster than it was played. It is high enough for
/// sounds to be left out.
const HURRIED_RATE: f64 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            abandon_lost_round.run_if(resource_exists::<ActiveRound>),
            launch_round.run_if(resource_exists::<CurrentRoom>),
            (play_round, show_progress, finish_round)
                .chain()
                .run_if(resource_exists::<ActiveRound>),
            keep_result_current.run_if(not(resource_exists::<ActiveRound>)),
        )
            .chain()
            .in_set(PlayRound)
            .after(KeepMatches),
    )
    .add_observer(keep_only_what_is_settled)
    .add_observer(leave_for_other_play)
    .add_observer(queue_press);
}

/// The systems that launch, play and finish a round.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlayRound;

/// A round that this device has seen to its end.
pub(super) struct FinishedRound {
    key: u64,
    /// Who had each snake.
    players: Vec<PlayerId>,
}

/// The round that is in the game's world. It exists until the round's attempt is closed.
#[derive(Resource)]
pub(super) struct ActiveRound {
    round: Round,
    /// What the players at this device have pressed in this frame.
    presses: Vec<AnyPress>,
    /// How the round has ended, once the world has been played that far.
    verdict: Option<Verdict>,
}

fn queue_press(press: On<SharedPress>, active: Option<ResMut<ActiveRound>>) {
    if let Some(mut active) = active {
        active.presses.push(press.0);
    }
}

/// Closes the round in the world when it can no longer be followed.
fn abandon_lost_round(
    active: Res<ActiveRound>,
    session: Res<Session>,
    current_room: Option<ResMut<CurrentRoom>>,
    mut commands: Commands,
) {
    let log = match &current_room {
        Some(current) if current.membership.is_inside() => current.membership.room.round.as_ref(),
        _ => None,
    };
    let is_rooms_round = log.is_some_and(|log| log.id == active.round.id);
    // The other devices cannot follow what the inspector has changed.
    let is_edited = session.aids().assist.is_some();
    let has_no_round = log.is_none();
    if is_rooms_round && !is_edited {
        return;
    }

    commands.trigger(CloseAttempt);
    commands.remove_resource::<ActiveRound>();
    if is_edited {
        commands.trigger(LeaveRoom);
        commands.trigger(Navigate::Title);
    } else if has_no_round
        && let Some(mut current) = current_room
        && current.membership.has_been_in()
    {
        current.notice = Some("round-cut-off".into());
        commands.trigger(TO_ROOM);
    }
}

/// Starts to show the room's round, if there is one that this device has yet to see.
fn launch_round(
    mut current_room: ResMut<CurrentRoom>,
    active: Option<Res<ActiveRound>>,
    twists: Res<Twists>,
    second_player: Res<SecondPlayer>,
    showing: Showing,
    mut commands: Commands,
) {
    if active.is_some() {
        return;
    }
    let Some(log) = round_to_show(&current_room, &showing) else {
        return;
    };
    let (mode, seed) = match log.mode_and_seed(&twists) {
        Ok(rules) => rules,
        Err(reason) => {
            current_room.error = Some(RoomError::Other(phrase!("start.failed", reason)));
            current_room.membership.disconnect();
            commands.trigger(TO_ROOM);
            return;
        }
    };

    let me = current_room.membership.me;
    let room = &current_room.membership.room;
    let players = player_ids(log, mode.players());
    let shown = OnlineRound {
        names: log.names(mode.players()),
        wardrobe: room.wardrobe(&log.players),
        seats: players
            .iter()
            .map(|&id| seat_of(id, me, &second_player))
            .collect(),
        standing: standing(room, log.id.key, &players),
    };
    let session = Session {
        seed: Some(seed),
        ..Session::new(PlayKind::Online(shown))
    };
    let round = Round::new(log, me, &mode, seed);

    commands.trigger(Launch::new(mode, session));
    commands.insert_resource(ActiveRound {
        round,
        presses: Vec::new(),
        verdict: None,
    });
    current_room.notice = None;
}

fn round_to_show<'a>(current_room: &'a CurrentRoom, showing: &Showing) -> Option<&'a RoundLog> {
    let membership = &current_room.membership;
    let log = membership.room.round.as_ref()?;
    let last_key = current_room.last_finished.as_ref().map(|last| last.key);
    if last_key == Some(log.id.key) || log.is_abridged || !membership.is_inside() {
        return None;
    }

    // A player who is not needed is not taken out of a replay, or away from typing a name.
    let is_waiting =
        showing.screen() == Screen::Run || showing.menu() == Some(Menu::Online(OnlineMenu::Room));
    let has_part = log.device_of(membership.me).is_some();
    let is_wanted = match log.verdict {
        None => is_waiting || (has_part && !log.is_out(membership.me)),
        // A round that ended while its player was away is shown too, for its result.
        Some(Verdict::Agreed { .. }) => is_waiting && has_part,
        Some(Verdict::Void | Verdict::Abandoned) => false,
    };
    is_wanted.then_some(log)
}

fn player_ids(log: &RoundLog, players: usize) -> Vec<PlayerId> {
    (0..players).map(|index| log.player(index).id).collect()
}

/// Returns which of this device's controls steer a player, if any do.
fn seat_of(player: PlayerId, me: MemberId, second_player: &SecondPlayer) -> Seat {
    match player {
        PlayerId::Person { member, seat: 0 } if member == me => Seat::Anyone,
        PlayerId::Person { member, .. } if member == me => {
            second_player.seat.clone().unwrap_or(Seat::Remote)
        }
        _ => Seat::Remote,
    }
}

/// Says how these players stand in the match that the round with this key belongs to.
fn standing(room: &Room, key: u64, players: &[PlayerId]) -> Standing {
    let ledger = &room.ledger;
    let counted_in = ledger.matches().iter().find(|played| played.has_round(key));
    let Some(played) = counted_in.or(ledger.open_match()) else {
        return Standing {
            wins: vec![0; players.len()],
            wins_needed: ledger.wins_needed(),
            won_match: None,
        };
    };
    Standing {
        wins: players.iter().map(|&id| played.wins(id)).collect(),
        wins_needed: played.wins_needed,
        won_match: played.champion().is_some().then_some(played.id),
    }
}

/// Plays the ticks that are due.
///
/// This is an exclusive system, since a rollback restores the whole world and runs its schedule
/// again. `resource_scope` takes a resource out of the world meanwhile, so that both can be
/// borrowed.
fn play_round(world: &mut World) {
    world.resource_scope(|world, mut active: Mut<ActiveRound>| {
        world.try_resource_scope(|world, mut current_room: Mut<CurrentRoom>| {
            let mut table = Table(world);
            for press in std::mem::take(&mut active.presses) {
                active.round.press(press, &mut table);
            }
            // Sending a report changes nothing that the menus show.
            let membership = &mut current_room.bypass_change_detection().membership;
            active.verdict = active.round.update(membership, &mut table);
        });

        if let Some(Verdict::Agreed { .. }) = active.verdict {
            active.round.settled().snapshot().restore(world);
        }
    });
}

/// Tells the view how far the round has got.
fn show_progress(
    active: Res<ActiveRound>,
    run: Res<Run>,
    mut clock: ResMut<Clock>,
    settled: Option<ResMut<Settled>>,
    phase: Option<Res<State<Phase>>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let round = &active.round;
    clock.glide = round.glide(&run);
    clock.rate = if round.is_hurried { HURRIED_RATE } else { 1.0 };
    if let Some(mut settled) = settled {
        settled.set_if_neq(round.certainties());
    } else {
        commands.insert_resource(round.certainties());
    }
    if round.has_begun() && phase.is_some_and(|phase| *phase == Phase::Countdown) {
        next_phase.set(Phase::Playing);
    }
}

/// Closes the round once it has a verdict. One with no result leads back to the lobby, which says
/// why.
fn finish_round(
    active: Res<ActiveRound>,
    mut current_room: If<ResMut<CurrentRoom>>,
    mut session: ResMut<Session>,
    mut matches: ResMut<Stored<Matches>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(verdict) = active.verdict else {
        return;
    };
    let room = &current_room.membership.room;
    let Some(log) = &room.round else {
        return;
    };
    let PlayKind::Online(shown) = &mut session.kind else {
        return;
    };

    let key = log.id.key;
    let players = player_ids(log, shown.names.len());
    // The wins have changed with the verdict, and the result shows them.
    shown.standing = standing(room, key, &players);
    if matches!(verdict, Verdict::Agreed { .. })
        && let Ok(code) = active.round.replay().encode()
    {
        matches.edit(move |matches| matches.add_replay(key, &code));
    }

    clock.rate = 1.0;
    commands.trigger(CloseAttempt);
    commands.remove_resource::<ActiveRound>();
    current_room.last_finished = Some(FinishedRound { key, players });
    current_room.notice = match verdict {
        Verdict::Agreed { .. } => None,
        Verdict::Void => Some("round-void".into()),
        Verdict::Abandoned => Some("round-abandoned".into()),
    };
    if current_room.notice.is_some() {
        commands.trigger(TO_ROOM);
    }
}

/// Keeps a round's result in step with the room, which may learn of further rounds from a member
/// who comes back. A result that a later round has overtaken gives way to the lobby.
fn keep_result_current(
    current_room: If<Res<CurrentRoom>>,
    showing: Showing,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let Some(finished) = &current_room.last_finished else {
        return;
    };
    if !showing.is(Phase::Result) || !current_room.membership.is_inside() {
        return;
    }
    let room = &current_room.membership.room;
    let latest_round = room
        .ledger
        .matches()
        .last()
        .and_then(|latest| latest.rounds.last());
    if latest_round.is_none_or(|round| round.key != finished.key) {
        commands.trigger(TO_ROOM);
        return;
    }

    let standing = standing(room, finished.key, &finished.players);
    let is_outdated =
        matches!(&session.kind, PlayKind::Online(shown) if shown.standing != standing);
    if is_outdated && let PlayKind::Online(shown) = &mut session.kind {
        shown.standing = standing;
    }
}

/// Replaces the run and its presses with the settled ones, so that the replay holds no guess
/// however the round is left.
fn keep_only_what_is_settled(
    _: On<RunOver>,
    active: Option<Res<ActiveRound>>,
    mut run: ResMut<Run>,
    mut recording: ResMut<Recording>,
) {
    if let Some(active) = active {
        let settled = active.round.settled();
        *run = settled.run().clone();
        recording.presses = settled.replay_so_far().presses;
    }
}

/// Leaves the room when something else is launched. A round cannot be paused, and the others should
/// not wait for a member who has gone to play alone.
fn leave_for_other_play(
    _: On<Launched>,
    session: Res<Session>,
    active: Option<Res<ActiveRound>>,
    mut commands: Commands,
) {
    commands.remove_resource::<Settled>();
    if session.kind.is_shared() {
        return;
    }
    if active.is_some() || session.is_played() {
        commands.remove_resource::<ActiveRound>();
        commands.trigger(LeaveRoom);
    }
}
