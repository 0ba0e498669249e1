//! Starts a session's run, from its opening or from the end of a replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Attempt, Calendar, Clock, Purpose, Session, daily, ending,
    flow::go_on,
    replay_so_far, seats,
    seeds::{new_attempt_id, new_seed},
};
use crate::{
    game::{self, Run},
    mode::Theme,
    notice::notify,
    replay::{Ghost, Help, Playback, Recording, Replay},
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
    begin(world, session);
    go_on(world);
}

/// Lays out a new attempt, and leaves the screen as it is.
pub(super) fn begin(world: &mut World, session: Session) {
    let session = daily::as_of(world.resource::<Calendar>().today, session);
    let seed = session.seed.unwrap_or_else(|| new_seed(world));
    lay_out(world, session, seed);
}

/// Another attempt at the same thing. A score given up in this way still counts.
pub(crate) fn restart(world: &mut World) {
    restart_with(world, |_| {});
}

/// The same with a changed session. The old attempt is closed first, as what it was.
pub(crate) fn restart_with(world: &mut World, change: impl FnOnce(&mut Session)) {
    ending::close(world);
    let mut session = world.resource::<Session>().clone();
    change(&mut session);
    if let Purpose::Party(party) = &mut session.purpose {
        party.prepare_round(&mut session.mode);
    }
    launch(world, session);
}

/// Goes back a few seconds from the end of a run, to practise. A party plays that round on.
pub(crate) fn rewind(world: &mut World) {
    let Some(replay) = replay_so_far(world) else {
        return;
    };
    ending::close(world);
    let (mut session, run) = (world.resource::<Session>().clone(), world.resource::<Run>());
    let ticks = REWIND.div_duration_f32(run.tick_length()).ceil() as u32;
    if let Purpose::Party(party) = &mut session.purpose {
        party.count_round(run.outcome(), -1);
    }
    session.was_helped(Help::Rewound);
    session.attempt =
        Attempt { id: new_attempt_id(), is_closed: false, is_record: false, ..session.attempt };
    take_up(world, session, &replay.cut_at(replay.last_tick.saturating_sub(ticks)));
    go_on(world);
}

/// Puts the world where a replay stops, as if the player had just played it.
pub(super) fn take_up(world: &mut World, session: Session, replay: &Replay) {
    let attempt = session.attempt.clone();
    lay_out(world, session, replay.seed);
    world.resource_mut::<Session>().attempt = attempt;
    seats::seat_pilots(world);

    let mut sim = replay.play_to(replay.last_tick);
    for timed in replay.presses_after(replay.last_tick) {
        sim.press(timed.press.player, timed.press.direction);
    }
    game::jump_to(world, &sim.snapshot());
    world.insert_resource(Recording(replay.presses.clone()));
    if let Some(mut ghost) = world.get_resource_mut::<Ghost>() {
        (0..replay.last_tick).for_each(|_| ghost.0.tick());
    }
}

/// The only place where one run takes the place of another.
pub(super) fn lay_out(world: &mut World, mut session: Session, seed: u64) {
    ending::leave(world);
    session.attempt =
        Attempt { id: new_attempt_id(), seats: seats::for_session(&session), ..default() };
    game::start(world, session.mode.clone(), seed);

    world.insert_resource(Recording::default());
    world.insert_resource(Clock::default());
    world.remove_resource::<Playback>();
    world.remove_resource::<Ghost>();
    match (&session.purpose, &session.replay) {
        (Purpose::Review, Some(replay)) => world.insert_resource(Playback(replay.clone())),
        (_, Some(replay)) => world.insert_resource(Ghost(replay.play())),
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
