//! What an edit does to the run: it goes on marked, or starts again.

use bevy::prelude::*;
use coil_rules::{
    catalog::Catalog,
    game::{Body, Run, reindex},
    mode::Mode,
    replay::Assist,
};

use crate::session::{
    PlayKind, Session,
    events::{CloseAttempt, Restart},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_edit).add_observer(change_rules);
}

/// An entity or a resource of the run has been changed by hand.
#[derive(Event)]
pub(super) struct RunEdited;

/// Changes the rules under the run, or restarts it if they lay the board out differently.
#[derive(Event)]
pub(super) struct ChangeRules(pub Mode);

fn follow_edit(
    _: On<RunEdited>,
    mut bodies: Query<&mut Body>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    // The picture must not go on gliding from where the snake no longer was.
    for mut body in &mut bodies {
        body.moved = false;
        body.vacated = None;
    }
    session.mark(Assist::Edited);
    commands.queue(reindex);
}

fn change_rules(
    change: On<ChangeRules>,
    old: Res<Mode>,
    run: Res<Run>,
    catalog: Res<Catalog>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let new = change.0.clone();
    if old.theme != new.theme
        && let Ok(theme) = catalog.theme(new.theme.as_deref())
    {
        commands.insert_resource(theme);
    }
    let opening = |mode: &Mode| {
        let size = (mode.board.width, mode.board.height);
        (
            mode.game,
            size,
            mode.terrain().tiles,
            mode.bodies(),
            mode.start.food.clone(),
            mode.twists.clone(),
        )
    };
    if opening(&old) != opening(&new) {
        let is_autopilot = !session.is_played() && session.replay.is_none();
        return restart_as(
            Session {
                tweaked: true,
                ..session.clone()
            },
            new,
            is_autopilot,
            &mut commands,
        );
    }
    session.tweaked = true;
    commands.insert_resource(new);
    if run.tick() > 0 {
        commands.trigger(RunEdited);
    } else {
        commands.queue(reindex);
    }
}

/// The old attempt is closed first, as what it was. With other rules or another seed, the new one
/// is no longer the day's board, the ghost's race or the replay.
pub(super) fn restart_as(
    mut session: Session,
    mode: Mode,
    keeps_kind: bool,
    commands: &mut Commands,
) {
    if !keeps_kind {
        (session.kind, session.replay) = (PlayKind::Solo, None);
    }
    session.attempt.is_closed = true;
    commands.trigger(CloseAttempt);
    commands.insert_resource(session);
    commands.insert_resource(mode);
    commands.trigger(Restart);
}
