//! Starts a session's run: from its opening, again, or from the end of a replay.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use coil_bots::pilots::{STAND_IN, pilot_named};
use coil_rules::{
    catalog::Catalog,
    game::{self, Run},
    ids::unique_id,
    mode::{Mode, Theme},
    pilot::Pilots,
    replay::{Assist, Ghost, Playback, Recording},
};

use super::{Attempt, Clock, Seat, Seeds, Session, events::*};
use crate::{
    notice::Notify,
    storage::{Settings, Stored},
};

const REWIND: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .add_observer(launch)
        .add_observer(restart)
        .add_observer(rewind)
        .add_observer(apply_theme);
}

fn launch(launch: On<Launch>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let Launch {
        mode,
        mut session,
        start,
        keeps_screen,
    } = launch.clone();
    let (snapshot, presses) = match &start {
        Start::Opening => (None, Vec::new()),
        Start::At(snapshot) => (Some(snapshot.clone()), Vec::new()),
        Start::After(replay) => (Some(Arc::new(replay.last_moment())), replay.presses.clone()),
    };
    let is_new_attempt = !matches!(start, Start::After(_));
    if is_new_attempt {
        session.attempt = Attempt {
            id: unique_id(),
            seats: session.kind.seats(&mode),
            ..default()
        };
    }
    // The attempt before this one may be waiting in the session's slot.
    if is_new_attempt && !session.kind.is_under_way() {
        session.slot = unique_id();
    }
    let seed = snapshot
        .as_ref()
        .map(|snapshot| snapshot.run().seed())
        .or(session.seed)
        .or(mode.own_seed());
    let seed = seed.unwrap_or_else(|| seeds.deal());
    let mut pilots = Pilots::default();
    for (pilot, seat) in pilots.seated.iter_mut().zip(&session.attempt.seats) {
        if let Seat::Bot(name) = seat {
            // A run may be continued without the bot that the command line once gave it.
            *pilot = pilot_named(name).or_else(|| pilot_named(STAND_IN));
        }
    }
    // A restart keeps the theme that the inspector may have changed.
    let keeps_theme = session.tweaked;

    commands.trigger(LeaveRun);
    commands.queue(move |world: &mut World| {
        game::start(world, mode, seed);
        snapshot.inspect(|snapshot| game::jump_to(world, snapshot));
    });
    commands.insert_resource(session);
    commands.insert_resource(pilots);
    commands.insert_resource(Recording(presses));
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

fn restart(_: On<Restart>, session: Res<Session>, mut commands: Commands) {
    if session.kind.is_shared() {
        return;
    }
    commands.trigger(CloseAttempt);
    commands.trigger(Restarting);
    commands.run_system_cached(
        |mode: Res<Mode>, session: Res<Session>, mut commands: Commands| {
            commands.trigger(Launch::new(mode.clone(), session.clone()));
        },
    );
}

/// It is offered on a result, whose attempt is closed.
fn rewind(
    _: On<Rewind>,
    (session, recording, mode, run): (Res<Session>, Res<Recording>, Res<Mode>, Res<Run>),
    mut commands: Commands,
) {
    let Some(replay) = session.replay_so_far(&recording, &mode, &run) else {
        return;
    };
    let ticks = REWIND.div_duration_f32(run.tick_length()).ceil() as u32;
    let mut session = session.clone();
    session.mark(Assist::Rewound);
    let Attempt { seats, aids, .. } = session.attempt;
    session.attempt = Attempt {
        id: unique_id(),
        seats,
        aids,
        ..default()
    };
    let earlier = replay.cut_at(replay.last_tick.saturating_sub(ticks));
    commands.trigger(Launch::after(earlier.into(), mode.clone(), session));
    commands.trigger(Rewound(run.outcome()));
}

fn apply_theme(
    _: On<ApplyTheme>,
    (catalog, settings): (Res<Catalog>, Res<Stored<Settings>>),
    (session, mode): (Res<Session>, Res<Mode>),
    mut theme: ResMut<Theme>,
    mut commands: Commands,
) {
    let own = catalog.theme(settings.theme_for(&mode));
    let listed = session
        .listing
        .as_ref()
        .filter(|_| settings.theme.is_none());
    theme.set_if_neq(
        match (
            own,
            listed.and_then(|id| catalog.chosen(id, &settings.choices).ok()),
        ) {
            (Ok(_), Some(setup)) => setup.theme,
            (Ok(own), None) => own,
            (Err(reason), _) => {
                commands.notify(reason);
                catalog.theme(None).unwrap_or_default()
            }
        },
    );
}
