//! Shows the solution that a mode's file gives as `play.solution`.

use bevy::prelude::*;
use coil_bots::solution::play_solution;

use super::loading::OpenReplay;
use crate::session::events::{Launch, Restart, Start};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch);
}

/// Shows the solution of a mode, and then offers to try it.
#[derive(Event, Clone)]
pub(crate) struct WatchSolution {
    /// The launch that follows when the viewer is closed.
    pub way_back: Launch,
    /// The run that "Try it now" starts.
    pub attempt: Launch,
}

impl WatchSolution {
    /// Shows the solution from a menu, to which Back returns.
    pub fn from_menu(attempt: Launch) -> Self {
        Self {
            way_back: Launch::still(attempt.mode.clone()),
            attempt,
        }
    }

    /// Shows the solution from a run, to which Back returns.
    pub fn from_run(run: Launch) -> Self {
        Self {
            way_back: run.clone(),
            attempt: run,
        }
    }
}

fn watch(wanted: On<WatchSolution>, mut commands: Commands) {
    let mut open = OpenReplay::to_watch(play_solution(&wanted.attempt.mode));
    open.way_back = Some(wanted.way_back.clone());
    open.attempt = Some(wanted.attempt.clone());
    commands.trigger(open);
}

/// Starts the run that follows a solution. One that was under way starts again, as the solution
/// did.
pub(super) fn try_now(attempt: &Launch, commands: &mut Commands) {
    commands.trigger(attempt.clone());
    if matches!(attempt.start, Start::After(_)) {
        commands.trigger(Restart);
    }
}
