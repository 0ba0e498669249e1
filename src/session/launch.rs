//! Starts a session's run: from its opening, again, or from the end of a replay.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    catalog::Catalog,
    game::{self, Run},
    ids::unique_id,
    mode::{Mode, Theme},
    pilot::Pilots,
    replay::{Ghost, Playback, Recording},
};

use super::{Attempt, Clock, Seat, Seeds, Session, events::*};
use crate::{
    notice::Notify,
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .add_observer(launch)
        .add_observer(restart)
        .add_observer(rewind)
        .add_observer(apply_theme);
}

/// Leaves the run that is in the world, and puts the launched one in its place.
fn launch(launch: On<Launch>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let Launch {
        mode,
        mut session,
        start,
        keeps_screen,
    } = launch.clone();
    let is_new_attempt = !matches!(start, Start::After(_));
    let (snapshot, presses) = match start {
        Start::Opening => (None, Vec::new()),
        Start::At(snapshot) => (Some(snapshot), Vec::new()),
        Start::After(replay) => (Some(Arc::new(replay.last_moment())), replay.presses.clone()),
    };
    if is_new_attempt {
        begin_attempt(&mut session, &mode);
    }
    let fixed_seed = match &snapshot {
        Some(snapshot) => Some(snapshot.run().seed()),
        None => session.seed.or(mode.own_seed()),
    };
    let seed = fixed_seed.unwrap_or_else(|| seeds.deal());
    let pilots = pilots_for(&session.attempt.seats);
    // A restart keeps the theme that the inspector may have changed.
    let keeps_theme = session.tweaked;

    // Commands run in order, so the old run is left before anything of it is replaced.
    commands.trigger(LeaveRun);
    commands.queue(move |world: &mut World| {
        game::start(world, mode, seed);
        if let Some(snapshot) = snapshot {
            game::jump_to(world, &snapshot);
        }
    });
    commands.insert_resource(session);
    commands.insert_resource(pilots);
    commands.insert_resource(Recording {
        presses,
        bot_log: None,
    });
    commands.insert_resource(Clock::at_rate(1.0));
    commands.remove_resource::<Playback>();
    commands.remove_resource::<Ghost>();

    if !keeps_theme {
        commands.trigger(ApplyTheme);
    }
    if !keeps_screen {
        commands.trigger(Resume);
    }
    commands.trigger(Launched { is_new_attempt });
}

/// Gives the session a new attempt, with a new id and the seats of its kind of play.
fn begin_attempt(session: &mut Session, mode: &Mode) {
    session.attempt = Attempt {
        id: unique_id(),
        seats: session.kind.seats(mode),
        ..default()
    };
    // The attempt before this one may be waiting in the session's slot, and must not be
    // overwritten. Only the rounds of a match share a slot.
    if !session.kind.is_under_way() {
        session.slot = unique_id();
    }
}

/// Makes a pilot for each seat that a bot has.
fn pilots_for(seats: &[Seat]) -> Pilots {
    let mut pilots = Pilots::default();
    for (pilot, seat) in pilots.seated.iter_mut().zip(seats) {
        *pilot = seat.pilot();
    }
    pilots
}

/// Closes the attempt, and launches another of the same mode.
fn restart(_: On<Restart>, session: Res<Session>, mut commands: Commands) {
    if session.kind.is_shared() {
        return;
    }
    commands.trigger(CloseAttempt);
    commands.trigger(Restarting);
    // The launch is a system of its own, so that it sees what observers of those two have changed.
    commands.run_system_cached(launch_again);
}

fn launch_again(mode: Res<Mode>, session: Res<Session>, mut commands: Commands) {
    commands.trigger(Launch::new(mode.clone(), session.clone()));
}

/// Launches the run again from shortly before its end. Only a result offers this, so the old
/// attempt is closed already. The inspector answers for a run that it has left without a replay.
fn rewind(
    _: On<Rewind>,
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let Some(replay) = session.replay_so_far(&recording, &mode, &run) else {
        return;
    };
    let earlier = replay.cut_at(Rewind::tick_in(&run));

    let mut session = session.clone();
    session.begin_practice();
    commands.trigger(Launch::after(earlier.into(), mode.clone(), session));
    commands.trigger(Rewound(run.outcome()));
}

/// Sets the theme to the one that the player chose, or else to the mode's own.
fn apply_theme(
    _: On<ApplyTheme>,
    catalog: Res<Catalog>,
    settings: Res<Stored<Settings>>,
    session: Res<Session>,
    mode: Res<Mode>,
    mut theme: ResMut<Theme>,
    mut commands: Commands,
) {
    let mut wanted = match catalog.theme(settings.theme_for(&mode)) {
        Ok(wanted) => wanted,
        Err(reason) => {
            commands.notify(reason);
            theme.set_if_neq(catalog.theme(None).unwrap_or_default());
            return;
        }
    };
    // The options that are chosen for a mode may change its own theme.
    if settings.theme.is_none()
        && let Some(id) = &session.listing
        && let Ok(setup) = catalog.chosen(id, &settings.choices)
    {
        wanted = setup.theme;
    }
    theme.set_if_neq(wanted);
}
