//! Hands a player's snake to a pilot and takes it back, in a run or in a replay.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    history::History,
    mode::Mode,
    pilot::Pilots,
    replay::{Assist, Playback, Replay},
};

use super::{Refusable, edits, forecast::Forecast, steps, travel};
use crate::{
    screen::{Navigate, Phase},
    session::{Seat, Session, events::Launched, kinds::viewer::Viewer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HandedOver>().add_observer(forget_seats);
}

/// The players whose snakes the inspector has handed to pilots.
#[derive(Resource, Default, Clone)]
pub(super) struct HandedOver(BTreeMap<usize, Handover>);

#[derive(Clone)]
struct Handover {
    pilot: &'static str,
    /// Who steered before.
    old_seat: Seat,
}

fn forget_seats(_: On<Launched>, mut handed_over: ResMut<HandedOver>) {
    handed_over.0.clear();
}

pub(super) fn hand_over(world: &mut World, player: usize, pilot: &'static str) -> Refusable {
    prepare_change(world)?;
    let players = world.resource::<Mode>().players();
    let mut session = world.resource_mut::<Session>();
    // A replay has no seats until one is handed over.
    session.attempt.seats.resize(players, Seat::Remote);
    let Some(seat) = session.attempt.seats.get_mut(player) else {
        return Err(format!("There is no player {}.", player + 1));
    };
    let old_seat = std::mem::replace(seat, Seat::Bot(pilot.into()));
    session.mark(Assist::Piloted);
    let has_person = session.has_person();

    let handover = Handover { pilot, old_seat };
    world
        .resource_mut::<HandedOver>()
        .0
        .insert(player, handover);
    seat_pilots(world);

    // Nobody is left to make the first press.
    let phase = world.get_resource::<State<Phase>>();
    let next_phase = world.resource::<NextState<Phase>>();
    let is_ready = phase.is_some_and(|phase| *phase == Phase::Ready)
        || matches!(next_phase, NextState::Pending(Phase::Ready));
    if is_ready && !has_person {
        world.trigger(Navigate::Run(Phase::Playing));
    }
    Ok(())
}

pub(super) fn take_back(world: &mut World, player: usize) -> Refusable {
    prepare_change(world)?;
    let handover = world.resource_mut::<HandedOver>().0.remove(&player);
    // Whoever steers a rival in place of its bot can make it lose, so that is an edit.
    if handover.is_none() {
        edits::mark_as_edited(world);
    }
    let mut session = world.resource_mut::<Session>();
    if let Some(seat) = session.attempt.seats.get_mut(player) {
        *seat = handover.map_or(Seat::Anyone, |handover| handover.old_seat);
    }
    seat_pilots(world);
    Ok(())
}

fn prepare_change(world: &mut World) -> Refusable {
    travel::check_has_run(world.resource())?;
    steps::finish_tick(world);
    if world.resource::<Run>().is_playing() {
        travel::reopen_attempt(world);
    }
    if travel::watched_replay(world.resource()).is_some() {
        travel::catch_up(world)?;
    }
    Ok(())
}

/// Hands the same snakes to the same pilots as before a restart.
pub(super) fn hand_over_again(world: &mut World, before: &HandedOver) -> Refusable {
    for (&player, handover) in &before.0 {
        if player < world.resource::<Mode>().players() {
            hand_over(world, player, handover.pilot)?;
        }
    }
    Ok(())
}

/// Takes every pilot out of a replay.
pub(super) fn dismiss_pilots(world: &mut World) {
    world.resource_mut::<HandedOver>().0.clear();
    world.resource_mut::<Session>().attempt.seats.clear();
}

/// Seats everyone anew if the mode's players have changed, and gives each pilot a fresh start.
pub(super) fn follow_mode(world: &mut World, old_mode: &Mode) {
    let kind = &world.resource::<Session>().kind;
    let seats = kind.seats(world.resource());
    if seats != kind.seats(old_mode) {
        world.resource_mut::<Session>().attempt.seats = seats;
        world.resource_mut::<HandedOver>().0.clear();
    }
    seat_pilots(world);
}

/// Makes a new pilot for each bot's seat, since an old one may remember a plan for another
/// position.
fn seat_pilots(world: &mut World) {
    let seats = world.resource::<Session>().attempt.seats.clone();
    let mut pilots = world.resource_mut::<Pilots>();
    for player in 0..pilots.seated.len() {
        if pilots.is_guest(player) {
            continue;
        }
        pilots.seat(player, seats.get(player).and_then(Seat::pilot));
    }
    world.resource_mut::<Forecast>().reset();
    update_playback(world);
}

/// Lets a replay play as it was recorded for as long as nothing has been changed. After that, it
/// presses only for the players that no pilot steers, and the run may go on past its end.
fn update_playback(world: &mut World) {
    let Some(replay) = travel::watched_replay(world.resource()) else {
        return;
    };
    let is_on_own_branch = world.resource::<History>().branch().is_replay();
    let is_as_recorded = is_on_own_branch && world.resource::<HandedOver>().0.is_empty();
    world.resource_mut::<Viewer>().has_left_replay = !is_as_recorded;
    if is_as_recorded {
        world.insert_resource(Playback(replay));
        return;
    }

    let pilots = world.resource::<Pilots>();
    let mut rest = Replay {
        last_tick: Replay::MAX_TICKS,
        finished: false,
        ..Replay::clone(&replay)
    };
    rest.presses
        .retain(|timed| !pilots.steers(timed.press.player()));
    world.insert_resource(Playback(Arc::new(rest)));
}
