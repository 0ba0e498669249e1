//! Plays the room's round in the game's own world, where the ordinary view draws it.

use bevy::prelude::*;
use coil_relay::protocol::MemberId;
use coil_rules::{
    game::{Press, Run},
    localization::phrase,
    replay::Recording,
    twists::Twists,
};

use super::{
    current_room::{CurrentRoom, LeaveRoom, PollRoom, SecondPlayer, TO_ROOM},
    error::RoomError,
    rollback::{Round, Table},
    room::{PlayerId, Room, RoundLog, Verdict},
};
use crate::{
    notice::Notify,
    screen::{Navigate, Phase},
    session::{
        Clock, PlayKind, Seat, Session, Settled,
        events::{CloseAttempt, Launch, Launched, RunOver, SharedPress},
        kinds::OnlineRound,
    },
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
        )
            .chain()
            .after(PollRoom),
    )
    .add_observer(keep_only_what_is_settled)
    .add_observer(leave_for_other_play)
    .add_observer(queue_press);
}

/// The round that is in the game's world. It exists until the round's attempt is closed.
#[derive(Resource)]
struct ActiveRound {
    round: Round,
    /// What the players at this device have pressed in this frame.
    presses: Vec<Press>,
    /// How the round has ended, once the world has been played that far.
    verdict: Option<Verdict>,
    /// Whether the player has been told that this device only watches.
    has_announced_watching: bool,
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
    current_room: Option<Res<CurrentRoom>>,
    mut commands: Commands,
) {
    let log = match &current_room {
        Some(current) if current.membership.is_inside() => current.membership.room.round.as_ref(),
        _ => None,
    };
    let is_rooms_round = log.is_some_and(|log| log.id == active.round.id);
    // The other devices cannot follow what the inspector has changed.
    let is_edited = session.aids().assist.is_some();
    if is_rooms_round && !is_edited {
        return;
    }

    commands.trigger(CloseAttempt);
    commands.remove_resource::<ActiveRound>();
    if is_edited {
        commands.trigger(LeaveRoom);
        commands.trigger(Navigate::Title);
    } else if current_room.is_some() && log.is_none() {
        commands.trigger(TO_ROOM);
    }
}

/// Starts to show the room's round, if there is one that this device has yet to see.
fn launch_round(
    mut current_room: ResMut<CurrentRoom>,
    active: Option<Res<ActiveRound>>,
    twists: Res<Twists>,
    second_player: Res<SecondPlayer>,
    mut commands: Commands,
) {
    if active.is_some() {
        return;
    }
    let Some(log) = round_to_show(&current_room) else {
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
    let seats = (0..mode.players())
        .map(|player| seat_of(player, log, me, &second_player))
        .collect();
    let session = Session {
        seed: Some(seed),
        ..Session::new(play_kind(log, &current_room.membership.room, seats))
    };
    let round = Round::new(log, me, &mode, seed);

    commands.trigger(Launch::new(mode, session));
    commands.insert_resource(ActiveRound {
        round,
        presses: Vec::new(),
        verdict: None,
        has_announced_watching: false,
    });
    current_room.notice = None;
}

fn round_to_show(current_room: &CurrentRoom) -> Option<&RoundLog> {
    let membership = &current_room.membership;
    let log = membership.room.round.as_ref()?;
    let has_been_seen = current_room.last_finished == Some(log.id);
    if has_been_seen || log.is_abridged || !membership.is_inside() {
        return None;
    }

    let is_wanted = match log.verdict {
        None => true,
        // A round that ended while its player was away is shown too, for its result and its replay.
        Some(Verdict::Agreed { .. }) => log.device_of(membership.me).is_some(),
        Some(Verdict::Void | Verdict::Abandoned) => false,
    };
    is_wanted.then_some(log)
}

/// Returns which of this device's controls steer a player, if any do.
fn seat_of(player: usize, log: &RoundLog, me: MemberId, second_player: &SecondPlayer) -> Seat {
    match log.players.get(player).map(|player| player.id) {
        Some(PlayerId::Person { member, seat }) if member == me => {
            if seat == 0 {
                Seat::Anyone
            } else {
                second_player.seat.clone().unwrap_or(Seat::Remote)
            }
        }
        _ => Seat::Remote,
    }
}

/// Describes the round for the session, with the wins as they stand in the room.
fn play_kind(log: &RoundLog, room: &Room, seats: Vec<Seat>) -> PlayKind {
    let mut round = OnlineRound {
        names: Vec::new(),
        skins: Vec::new(),
        seats,
        wins: Vec::new(),
        wins_needed: room.wins_needed(),
        has_champion: room.has_champion(),
    };
    for (place, player) in log.players.iter().enumerate() {
        round.names.push(player.name(place));
        round.skins.push(player.person.skin.clone());
        round.wins.push(room.wins(player.id));
    }
    PlayKind::Online(round)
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

/// Tells the view how far the round has got, and the player if this device only watches it.
fn show_progress(
    mut active: ResMut<ActiveRound>,
    current_room: If<Res<CurrentRoom>>,
    run: Res<Run>,
    mut clock: ResMut<Clock>,
    settled: Option<ResMut<Settled>>,
    phase: Option<Res<State<Phase>>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let Some(log) = &current_room.membership.room.round else {
        return;
    };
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

    if !active.has_announced_watching
        && let Some(reason) = reason_for_watching(log, current_room.membership.me)
    {
        active.has_announced_watching = true;
        commands.notify(reason);
    }
}

/// Returns the id of the message that says why this device does not play, or `None` if it does.
fn reason_for_watching(log: &RoundLog, me: MemberId) -> Option<&'static str> {
    match log.device_of(me) {
        None => Some("watching.late"),
        Some(device) if log.devices[device].has_left() => Some("watching.out"),
        Some(_) => None,
    }
}

/// Closes the round once it has a verdict. One with no result leads back to the lobby, which says
/// why.
fn finish_round(
    active: Res<ActiveRound>,
    mut current_room: If<ResMut<CurrentRoom>>,
    mut session: ResMut<Session>,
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

    // The wins have changed with the verdict, and the result shows them.
    session.kind = play_kind(log, room, session.attempt.seats.clone());
    clock.rate = 1.0;
    commands.trigger(CloseAttempt);
    commands.remove_resource::<ActiveRound>();

    current_room.last_finished = Some(active.round.id);
    current_room.notice = match verdict {
        Verdict::Agreed { .. } => None,
        Verdict::Void => Some("round-void".into()),
        Verdict::Abandoned => Some("round-abandoned".into()),
    };
    if current_room.notice.is_some() {
        commands.trigger(TO_ROOM);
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
        recording.0 = settled.replay_so_far().presses;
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
