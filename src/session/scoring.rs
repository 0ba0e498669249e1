//! Writes a finished run into the records, in the frame that it finishes.

use bevy::prelude::*;
use chrono::Local;

use super::{Purpose, Session, replay_so_far, resume};
use crate::{
    game::{Body, Finished, Outcome, Run},
    mode::Record,
    storage::{Entry, LastRun, Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        settle_when_finished.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

fn settle_when_finished(
    mut finished: MessageReader<Finished>,
    run: Res<Run>,
    mut commands: Commands,
) {
    if finished.read().count() > 0 && !run.is_playing() {
        commands.queue(settle);
        commands.queue(resume::discard);
    }
}

pub(super) fn best(records: &Stored<Records>, session: &Session) -> Option<Entry> {
    match session.purpose {
        Purpose::Daily(day) => records.daily.get(&day),
        Purpose::Party(_) => None,
        _ => records.best(&session.mode, session.attempt.pace),
    }
    .cloned()
}

pub(super) fn settle(world: &mut World) {
    if !world.resource::<Session>().is_played() {
        return;
    }
    let replay = replay_so_far(world).and_then(|replay| replay.encode().ok());
    if replay.is_some() {
        world.resource_mut::<Stored<LastRun>>().replace(LastRun { replay: replay.clone() });
    }
    let length = world.query::<&Body>().iter(world).map(Body::length).max().unwrap_or(0) as u32;
    let run = world.resource::<Run>().clone();
    let mut session = world.resource_mut::<Session>();
    if session.mark().is_some() {
        return;
    }
    if let Purpose::Party(party) = &mut session.purpose {
        return party.finish_round(run.outcome());
    }

    let millis = run.elapsed().as_millis() as u64;
    let entry =
        Entry { date: Local::now().date_naive(), score: run.top_score(), length, millis, replay };
    let (earns_place, beats): (bool, fn(&Entry, &Entry) -> bool) = match session.mode.play.record {
        Record::Score => (entry.score > 0, |new, old| new.score > old.score),
        Record::Time => (run.outcome() == Outcome::Won, |new, old| new.millis < old.millis),
        Record::None => (false, |_, _| false),
    };
    // With bots among the snakes, the top score may be a bot's.
    let earns_place = earns_place
        && !session.attempt.seats.iter().any(|seat| matches!(seat, super::Seat::Bot(_)));
    session.attempt.is_record =
        earns_place && session.attempt.best.as_ref().is_none_or(|best| beats(&entry, best));

    let (purpose, mode, pace) =
        (session.purpose.clone(), session.mode.clone(), session.attempt.pace);
    world.resource_mut::<Stored<Records>>().edit(move |records| {
        records.totals.add(&entry);
        match purpose {
            Purpose::Daily(day) => records.enter_daily(day, &entry),
            _ if earns_place => records.enter(&mode, pace, entry.clone()),
            _ => {}
        }
    });
}
