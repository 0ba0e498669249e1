//! Shows a mode's `play.solution`.

use bevy::prelude::*;

use super::loading::OpenReplay;
use crate::{
    game::Sim,
    grid::Direction,
    mode::Mode,
    pilot::pilot_named,
    replay::{Assist, Replay},
    session::{Seat, events::Launch},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch);
}

/// Of this launch's mode. The launch follows when the viewer is closed.
#[derive(Event, Clone)]
pub(crate) struct WatchSolution(pub Launch);

fn watch(wanted: On<WatchSolution>, mut commands: Commands) {
    let mut open = OpenReplay::to_watch(play_solution(&wanted.0.mode));
    open.way_back = Some(wanted.0.clone());
    commands.trigger(open);
}

pub(crate) fn play_solution(mode: &Mode) -> Replay {
    let mut replay = Sim::record(mode.clone(), mode.own_seed().unwrap_or(0), |sim| {
        for (player, seat) in Seat::for_people(mode).into_iter().enumerate() {
            if let Seat::Bot(name) = seat {
                pilot_named(&name).into_iter().for_each(|pilot| sim.set_pilot(player, pilot));
            }
        }
        let letters = mode.play.solution.iter().flat_map(|moves| moves.chars());
        for letter in letters.filter(|letter| !letter.is_whitespace()) {
            Direction::from_letter(letter).inspect(|&direction| sim.press(0, direction));
            sim.tick();
        }
    });
    replay.aids.assist = Some(Assist::Piloted);
    replay
}
