//! Starts a session's run, from its opening or from the end of a replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Attempt, Clock, Help, Purpose, Session, flow::go_on, replay_so_far, resume, scoring, seats,
    seeds::new_seed,
};
use crate::{
    game::{self, Run},
    mode::Theme,
    notice::notify,
    replay::{Ghost, Playback, Recording, Replay},
    storage::{Catalog, Settings, Stored},
};

const REWIND: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>();
}

/// A session of a mode in the catalog, with the options that the player chose.
pub(crate) fn session_for(world: &World, purpose: Purpose, id: &str) -> Result<Session, String> {
    let catalog = world.resource::<Catalog>();
    let id = catalog.find(id).map_or(id, |listing| &listing.id);
    let setup = catalog.chosen(id, world.resource::<Stored<Settings>>())?;
    Ok(Session { listing: Some(id.into()), ..Session::new(purpose, setup.mode) })
}

pub(crate) fn launch_listed(world: &mut World, purpose: Purpose, id: &str) {
    match session_for(world, purpose, id) {
        Ok(session) => launch(world, session),
        Err(reason) => notify(world, reason),
    }
}

pub(crate) fn launch(world: &mut World, session: Session) {
    resume::save(world);
    let seed = session.seed.unwrap_or_else(|| new_seed(world));
    lay_out(world, session, seed);
    go_on(world);
}

/// Another attempt at the same thing. A score given up in this way still counts.
pub(crate) fn restart(world: &mut World) {
    let run = world.resource::<Run>();
    if run.is_playing() && run.tick() > 0 && world.resource::<Session>().party().is_none() {
        scoring::settle(world);
    }
    resume::discard(world);
    let mut session = world.resource::<Session>().clone();
    if let Purpose::Party(party) = &mut session.purpose {
        party.prepare_round(&mut session.mode);
    }
    let seed = session.seed.unwrap_or_else(|| new_seed(world));
    lay_out(world, session, seed);
    go_on(world);
}

/// Goes back a few seconds, to practise.
pub(crate) fn rewind(world: &mut World) {
    let Some(replay) = replay_so_far(world) else {
        return;
    };
    let ticks = REWIND.div_duration_f32(world.resource::<Run>().tick_length()).ceil() as u32;
    let mut session = world.resource::<Session>().clone();
    session.was_helped(Help::Rewound);
    session.attempt.is_record = false;
    take_up(world, session, &replay.cut_at(replay.last_tick.saturating_sub(ticks)));
    go_on(world);
}

/// Puts the world where a replay stops, as if the player had just played it.
pub(super) fn take_up(world: &mut World, session: Session, replay: &Replay) {
    let attempt = session.attempt.clone();
    lay_out(world, session, replay.seed);
    let best = world.resource::<Session>().attempt.best.clone();
    world.resource_mut::<Session>().attempt = Attempt { best: attempt.best.or(best), ..attempt };
    seats::seat_pilots(world);

    let mut sim = replay.play_to(replay.last_tick);
    for timed in replay.presses_after(replay.last_tick) {
        sim.press(timed.press.player, timed.press.direction);
    }
    game::restore(world, &sim.position());
    world.insert_resource(Recording(replay.presses.clone()));
    if let Some(ghost) = &mut world.non_send_mut::<Ghost>().0 {
        (0..replay.last_tick).for_each(|_| ghost.tick());
    }
}

pub(super) fn lay_out(world: &mut World, mut session: Session, seed: u64) {
    let pace = world.resource::<Stored<Settings>>().pace();
    session.attempt = Attempt { seats: seats::for_session(&session), pace, ..default() };
    session.attempt.best = scoring::best(world.resource(), &session);
    game::start(world, session.mode.clone(), seed);

    world.insert_resource(Recording::default());
    world.insert_resource(Clock::default());
    world.remove_resource::<Playback>();
    world.non_send_mut::<Ghost>().0 = None;
    match (&session.purpose, &session.replay) {
        (Purpose::Review, Some(replay)) => world.insert_resource(Playback(replay.clone())),
        (_, Some(replay)) => world.non_send_mut::<Ghost>().0 = Some(replay.play()),
        _ => {}
    }
    // A restart keeps the theme that the inspector may have changed.
    let keeps_theme = session.tweaked;
    world.insert_resource(session);
    seats::seat_pilots(world);
    if !keeps_theme {
        dress(world);
    }
}

/// Sets the theme: the player's if they chose one, or else the mode's with its options.
pub(crate) fn dress(world: &mut World) {
    let (catalog, session) = (world.resource::<Catalog>(), world.resource::<Session>());
    let settings = world.resource::<Stored<Settings>>();
    let own = catalog.theme(settings.theme.as_deref().or(session.mode.theme.as_deref()));
    let listed = session.listing.as_ref().filter(|_| settings.theme.is_none());
    let theme = match (own, listed.and_then(|id| catalog.chosen(id, settings).ok())) {
        (Ok(_), Some(setup)) => setup.theme,
        (Ok(theme), None) => theme,
        (Err(reason), _) => {
            let fallback = catalog.theme(None).unwrap_or_default();
            notify(world, reason);
            fallback
        }
    };
    world.resource_mut::<Theme>().set_if_neq(theme);
}
