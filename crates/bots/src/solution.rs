//! Plays the moves that a mode file gives as its `play.solution`.

use coil_rules::{
    game::Sim,
    grid::Direction,
    mode::Mode,
    replay::{Assist, Replay},
};

use crate::pilots::{STAND_IN, pilot_named};

/// Records a run in which the first player makes the solution's moves. Pilots steer the snakes that
/// no person would.
pub fn play_solution(mode: &Mode) -> Replay {
    let seed = mode.own_seed().unwrap_or(0);
    let solution = mode.play.solution.as_deref().unwrap_or_default();

    let mut replay = Sim::record(mode.clone(), seed, |sim| {
        for player in 0..mode.players() {
            if !mode.is_steered_by_person(player) {
                sim.set_pilot(player, pilot_named(STAND_IN).expect("it comes with Coil"));
            }
        }
        for letter in solution.chars() {
            if letter.is_whitespace() {
                continue;
            }
            if let Some(direction) = Direction::from_letter(letter) {
                sim.press(0, direction);
            }
            sim.tick();
        }
    });
    replay.aids.assist = Some(Assist::Piloted);
    replay
}
