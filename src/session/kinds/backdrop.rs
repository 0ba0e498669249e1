//! Keeps the autopilot playing behind the menus.

use bevy::prelude::*;
use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Run, Sim},
    mode::Mode,
};

use crate::session::{Clock, PlayKind, Seeds, Session, events::*, playing};

/// The autopilot has a head start, so that a menu opens on a snake worth looking at. Large boards
/// get less of one, since each of their ticks takes more thought.
const HEAD_START_TICKS: usize = 220;
const HEAD_START_CELLS: usize = 60_000;
/// A quicker thinker than the autopilot, because the menu waits for it.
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

/// Shows a mode, which may have an id in the catalog, unless it is showing already.
#[derive(Event, Clone)]
pub(crate) struct ShowBehindMenus(pub Mode, pub Option<String>);

fn show_behind_menus(
    show: On<ShowBehindMenus>,
    (session, shown, run): (Res<Session>, Res<Mode>, Res<Run>),
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let ShowBehindMenus(mode, listing) = show.clone();
    if mode.is_level() {
        let session = Session {
            listing,
            ..Session::new(PlayKind::Still)
        };
        return commands.trigger(Launch::new(mode, session));
    }
    if session.kind == PlayKind::Backdrop
        && *shown == mode
        && session.listing == listing
        && run.is_playing()
    {
        return commands.trigger(ApplyTheme);
    }
    let mut ahead = Sim::new(mode.clone(), seeds.deal());
    let opening = ahead.snapshot();
    for player in 0..mode.players() {
        ahead.set_pilot(player, pilot_named(HEAD_START_PILOT).expect("it ships"));
    }
    let ticks = HEAD_START_TICKS.min(HEAD_START_CELLS / mode.grid().area() / mode.players().pow(2));
    (0..ticks).for_each(|_| ahead.tick());
    let start = Start::At(
        if ahead.run().is_playing() {
            ahead.snapshot()
        } else {
            opening
        }
        .into(),
    );
    let session = Session {
        listing,
        ..Session::new(PlayKind::Backdrop)
    };
    commands.trigger(Launch {
        start,
        ..Launch::new(mode, session)
    });
}

fn play_again(run: Res<Run>, clock: Res<Clock>, mut commands: Commands) {
    if !run.is_playing() && clock.glide >= 1.0 {
        commands.trigger(Restart);
    }
}
