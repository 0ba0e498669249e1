//! Shows the room's round in the game's own world, as a kind of play.

use bevy::prelude::*;
use coil_rules::{
    game::{Press, Run},
    localization::phrase,
    replay::Recording,
    twists::Twists,
};

use super::{
    rollback::{Round, Table},
    room::{Ledger, Player, Room, Verdict, Who},
    trouble::Trouble,
    visit::{Companion, LeaveRoom, Listening, TO_ROOM, Visit},
};
use crate::{
    notice::Notify,
    screen::{Navigate, Phase},
    session::{Clock, PlayKind, Seat, Session, Settled, events::*, kinds::OnlineRound},
};

/// For a round that is shown much faster than it was played. It is past where sound is left out.
const HURRIED_RATE: f64 = 6.0;

pub(super) fn plugin(app: &mut App) {
    let frame = (
        give_up.run_if(resource_exists::<Shown>),
        launch_round.run_if(resource_exists::<Visit>),
        play_round.pipe(finish).run_if(resource_exists::<Shown>),
    );
    app.add_systems(PreUpdate, frame.chain().after(Listening))
        .add_observer(keep_only_what_is_settled)
        .add_observer(leave_for_other_play)
        .add_observer(|press: On<SharedPress>, shown: Option<ResMut<Shown>>| {
            shown
                .into_iter()
                .for_each(|mut shown| shown.presses.push(press.0))
        });
}

/// The round in the world, until its attempt is closed.
#[derive(Resource)]
struct Shown {
    round: Round,
    /// Those of this frame.
    presses: Vec<Press>,
    has_said_out: bool,
}

/// The round as a kind of play, with the tally as it stands in the room.
fn play_kind(ledger: &Ledger, room: &Room, seats: Vec<Seat>) -> PlayKind {
    let players = &ledger.players;
    PlayKind::Online(OnlineRound {
        names: players
            .iter()
            .enumerate()
            .map(|(place, player)| player.name(place))
            .collect(),
        skins: players
            .iter()
            .map(|player| player.person.skin.clone())
            .collect(),
        seats,
        wins: players.iter().map(|player| room.wins(player.who)).collect(),
        wins_needed: room.wins_needed(),
        has_champion: room.has_champion(),
    })
}

/// Goes to the lobby when the round in the world can no longer be followed.
fn give_up(
    (shown, session): (Res<Shown>, Res<Session>),
    visit: Option<Res<Visit>>,
    mut commands: Commands,
) {
    let inside = visit
        .as_ref()
        .map(|visit| &visit.membership)
        .filter(|own| own.is_inside());
    let ledger = inside.and_then(|membership| membership.room.round.as_ref());
    // The others cannot follow what the inspector has changed.
    let is_edited = session.aids().assist.is_some();
    if !is_edited && ledger.is_some_and(|ledger| ledger.id() == shown.round.id) {
        return;
    }
    commands.trigger(CloseAttempt);
    commands.remove_resource::<Shown>();
    if is_edited {
        commands.trigger(LeaveRoom);
        commands.trigger(Navigate::Title);
    } else if visit.is_some() && ledger.is_none() {
        commands.trigger(TO_ROOM);
    }
}

fn launch_round(
    (mut visit, shown): (ResMut<Visit>, Option<Res<Shown>>),
    (twists, companion): (Res<Twists>, Res<Companion>),
    mut commands: Commands,
) {
    let (me, room) = (visit.membership.me, &visit.membership.room);
    // One that ended while its player was away is shown too, for its result and its replay.
    let is_wanted = |ledger: &&Ledger| match ledger.verdict {
        _ if ledger.is_abridged || visit.seen == Some(ledger.id()) => false,
        Some(Verdict::Agreed { .. }) => ledger.device_of(me).is_some(),
        verdict => verdict.is_none(),
    };
    let ledger = room.round.as_ref().filter(is_wanted);
    let Some(ledger) = ledger.filter(|_| visit.membership.is_inside() && shown.is_none()) else {
        return;
    };
    let (mode, seed) = match ledger.mode_and_seed(&twists) {
        Ok(rules) => rules,
        Err(reason) => {
            visit.trouble = Some(Trouble::Other(phrase!("start.failed", reason)));
            visit.membership.disconnect();
            return commands.trigger(TO_ROOM);
        }
    };
    let seat = |player| match ledger.players.get(player).map(|own: &Player| own.who) {
        Some(Who::Person(member, 0)) if member == me => Seat::Anyone,
        Some(Who::Person(member, _)) if member == me => {
            companion.seat.clone().unwrap_or(Seat::Remote)
        }
        _ => Seat::Remote,
    };
    let kind = play_kind(ledger, room, (0..mode.players()).map(seat).collect());
    let round = Round::new(ledger, me, &mode, seed);
    commands.trigger(Launch::new(
        mode,
        Session {
            seed: Some(seed),
            ..Session::new(kind)
        },
    ));
    commands.insert_resource(Shown {
        round,
        presses: Vec::new(),
        has_said_out: false,
    });
    visit.news = None;
}

fn play_round(world: &mut World) -> Option<Verdict> {
    world.resource_scope(|world, mut shown: Mut<Shown>| {
        let Shown { round, presses, .. } = &mut *shown;
        let verdict = world.try_resource_scope(|world, mut visit: Mut<Visit>| {
            let table = &mut Table(world);
            presses
                .drain(..)
                .for_each(|press| round.press(press, table));
            round.update(&mut visit.bypass_change_detection().membership, table)
        })?;
        if let Some(Verdict::Agreed { .. }) = verdict {
            round.settled().snapshot().restore(world);
        }
        verdict
    })
}

/// Tells the picture how far the round has got, and the session how it has ended.
fn finish(
    In(verdict): In<Option<Verdict>>,
    (mut shown, visit, mut session): (ResMut<Shown>, Option<ResMut<Visit>>, ResMut<Session>),
    (run, mut clock, settled): (Res<Run>, ResMut<Clock>, Option<ResMut<Settled>>),
    (phase, mut next_phase): (Option<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    mut commands: Commands,
) {
    let Shown {
        round,
        has_said_out,
        ..
    } = &mut *shown;
    let Some(mut visit) = visit else { return };
    let (me, room) = (visit.membership.me, &visit.membership.room);
    let Some(ledger) = &room.round else { return };
    (clock.glide, clock.rate) = (
        round.glide(&run),
        if round.is_hurried { HURRIED_RATE } else { 1.0 },
    );
    let now = round.certainties();
    match settled {
        Some(mut settled) => _ = settled.set_if_neq(now),
        None => commands.insert_resource(now),
    }
    if round.has_begun() && phase.is_some_and(|phase| *phase == Phase::Countdown) {
        next_phase.set(Phase::Playing);
    }
    let is_out = ledger
        .device_of(me)
        .map(|own| ledger.devices[own].has_left());
    if is_out != Some(false) && !std::mem::replace(has_said_out, true) {
        commands.notify(if is_out.is_some() {
            "watching.out"
        } else {
            "watching.late"
        });
    }

    let news = match verdict {
        None => return,
        Some(Verdict::Agreed { .. }) => None,
        Some(Verdict::Void) => Some("round-void".into()),
        Some(Verdict::Abandoned) => Some("round-abandoned".into()),
    };
    session.kind = play_kind(ledger, room, session.attempt.seats.clone());
    clock.rate = 1.0;
    commands.trigger(CloseAttempt);
    commands.remove_resource::<Shown>();
    if news.is_some() {
        commands.trigger(TO_ROOM);
    }
    (visit.seen, visit.news) = (Some(round.id), news);
}

/// However the round is left, its replay holds no guess.
fn keep_only_what_is_settled(
    _: On<RunOver>,
    shown: Option<Res<Shown>>,
    (mut run, mut recording): (ResMut<Run>, ResMut<Recording>),
) {
    if let Some(settled) = shown.as_ref().map(|shown| shown.round.settled()) {
        (*run, recording.0) = (settled.run().clone(), settled.replay_so_far().presses);
    }
}

/// A round cannot wait, and nor can a room whose member has gone to play something else.
fn leave_for_other_play(
    _: On<Launched>,
    (session, shown): (Res<Session>, Option<Res<Shown>>),
    mut commands: Commands,
) {
    commands.remove_resource::<Settled>();
    if !session.kind.is_shared() && (shown.is_some() || session.is_played()) {
        commands.remove_resource::<Shown>();
        commands.trigger(LeaveRoom);
    }
}
