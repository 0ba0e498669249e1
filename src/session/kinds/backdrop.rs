//! Keeps the autopilot playing behind the menus.

use std::sync::Arc;

use bevy::prelude::*;
use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Run, Sim, Snapshot},
    mode::Mode,
};

use crate::session::{Clock, PlayKind, Seeds, Session, events::*, playing};

/// The ticks that are played in advance, so that a menu opens on a snake worth looking at.
const HEAD_START_TICKS: usize = 220;
/// A limit on those ticks times the board's cells, since a pilot thinks longer on a large board.
const HEAD_START_CELLS: usize = 60_000;
/// The pilot that plays them. It thinks faster than the autopilot, because the menu waits for it.
const HEAD_START_PILOT: &str = "careful";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Session::new(PlayKind::Backdrop))
        .add_observer(show_behind_menus)
        .add_systems(Update, play_again.run_if(playing(PlayKind::Backdrop)));
}

impl Launch {
    /// Shows a mode's opening position behind the menus.
    pub fn still(mode: Mode) -> Self {
        Self::new(mode, Session::new(PlayKind::Still))
    }
}

/// Shows a mode behind the menus, unless it is showing already. The second field is its id in the
/// catalog, if it has one.
#[derive(Event, Clone)]
pub(crate) struct ShowBehindMenus(pub Mode, pub Option<String>);

/// Launches a mode for the autopilot to play. A level only stands still, so that it is not spoiled.
fn show_behind_menus(
    show: On<ShowBehindMenus>,
    session: Res<Session>,
    shown_mode: Res<Mode>,
    run: Res<Run>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let ShowBehindMenus(mode, listing) = show.clone();
    if mode.is_level() {
        let mut launch = Launch::still(mode);
        launch.session.listing = listing;
        commands.trigger(launch);
        return;
    }

    let is_backdrop_playing = session.kind == PlayKind::Backdrop && run.is_playing();
    let is_same_mode = *shown_mode == mode && session.listing == listing;
    if is_backdrop_playing && is_same_mode {
        commands.trigger(ApplyTheme);
        return;
    }

    let start = play_head_start(&mode, seeds.deal());
    let mut launch = Launch::new(mode, Session::new(PlayKind::Backdrop));
    launch.session.listing = listing;
    launch.start = Start::At(Arc::new(start));
    commands.trigger(launch);
}

/// Returns the position after the head start, or the opening one if the run has ended by then.
fn play_head_start(mode: &Mode, seed: u64) -> Snapshot {
    let mut sim = Sim::new(mode.clone(), seed);
    let opening = sim.snapshot();
    for player in 0..mode.players() {
        sim.set_pilot(player, pilot_named(HEAD_START_PILOT).expect("it ships"));
    }

    let affordable_ticks = HEAD_START_CELLS / mode.grid().area() / mode.players().pow(2);
    for _ in 0..HEAD_START_TICKS.min(affordable_ticks) {
        sim.tick();
    }
    if sim.run().is_playing() {
        sim.snapshot()
    } else {
        opening
    }
}

/// Restarts the backdrop when its run has ended and the last move has been shown.
fn play_again(run: Res<Run>, clock: Res<Clock>, mut commands: Commands) {
    if !run.is_playing() && clock.glide >= 1.0 {
        commands.trigger(Restart);
    }
}
