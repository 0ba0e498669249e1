//! Keeps the autopilot playing behind the menus.

use bevy::prelude::*;

use super::{Clock, Purpose, Session, launch::lay_out, seeds::new_seed};
use crate::{
    game::{Run, Sim, jump_to},
    pilot::pilot_named,
};

/// The autopilot has a head start, so that a menu opens on a snake worth looking at. Large boards
/// get less of one, since each of their ticks takes more thought.
const HEAD_START_TICKS: usize = 220;
const HEAD_START_CELLS: usize = 60_000;
/// A quicker thinker than the autopilot, because the menu waits for it.
const HEAD_START_PILOT: &str = "careful";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_again.run_if(has_finished));
}

/// Shows a session's mode, unless it is showing already.
pub(crate) fn show_behind_menus(world: &mut World, session: Session) {
    let shown = world.resource::<Session>();
    if shown.purpose == Purpose::Backdrop
        && shown.mode == session.mode
        && shown.listing == session.listing
        && world.resource::<Run>().is_playing()
    {
        return super::dress(world);
    }
    let seed = new_seed(world);
    let mut ahead = Sim::new(session.mode.clone(), seed);
    let ticks = HEAD_START_TICKS
        .min(HEAD_START_CELLS / session.mode.grid().area() / session.mode.players().pow(2));
    for player in 0..session.mode.players() {
        ahead.set_pilot(player, pilot_named(HEAD_START_PILOT).expect("it ships"));
    }
    lay_out(world, Session { purpose: Purpose::Backdrop, ..session }, seed);
    (0..ticks).for_each(|_| ahead.tick());
    if ahead.run().is_playing() {
        jump_to(world, &ahead.snapshot());
    }
}

fn has_finished(session: Res<Session>, run: Res<Run>, clock: Res<Clock>) -> bool {
    session.purpose == Purpose::Backdrop && !run.is_playing() && clock.glide >= 1.0
}

fn play_again(world: &mut World) {
    let (session, seed) = (world.resource::<Session>().clone(), new_seed(world));
    lay_out(world, session, seed);
}
