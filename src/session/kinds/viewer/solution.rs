//! Shows the solution that a mode's file gives as `play.solution`.

use bevy::prelude::*;
use coil_bots::solution::play_solution;

use super::loading::OpenReplay;
use crate::session::events::Launch;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch);
}

/// Shows the solution of this launch's mode. The launch itself follows when the viewer is closed.
#[derive(Event, Clone)]
pub(crate) struct WatchSolution(pub Launch);

fn watch(wanted: On<WatchSolution>, mut commands: Commands) {
    let mut open = OpenReplay::to_watch(play_solution(&wanted.0.mode));
    open.way_back = Some(wanted.0.clone());
    commands.trigger(open);
}
