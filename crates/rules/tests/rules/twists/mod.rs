//! Tests the rule of each twist. The helpers are in `tests/support/twist_cases.rs`.

mod crowd;
mod dash;
mod food;
mod hazards;
mod rivals;
mod settings_in_files;
mod settings_in_play;
mod snakes;

use coil_rules::{
    game::{Cause, Outcome, Sim, Thing},
    grid::{
        Cell,
        Direction::{Left, Right},
    },
    mode::Mode,
};
use serde_json::Value;

use crate::support::{Script, json, twist_cases::*};

/// Moves the things of one kind to these cells. There must be a cell for each.
fn move_things(run: &mut Sim, kind: &str, cells: &[Cell]) {
    let world = run.world_mut();
    let mut query = world.query::<(&Thing, &mut Cell)>();
    let mut moved = 0;
    for (thing, mut cell) in query.iter_mut(world) {
        if thing.kind() == kind {
            *cell = cells[moved];
            moved += 1;
        }
    }
    assert_eq!(moved, cells.len());
}

#[test]
fn a_pair_that_cannot_work_and_a_board_with_no_room_are_refused_with_the_reason() {
    let lopsided = "
        twists = ['mirror']
        snake.head = [2, 0]
        board.map = '''
            .....
            .....
            #####
            #####
            #####
        '''";
    for (rules, reason) in [
        (
            "twists = ['trails', 'shed']",
            "both `shed` and `trails`: a tail that never moves leaves no skin behind",
        ),
        (
            "twists = ['storm']\nboard = { width = 4, height = 4 }",
            "no room for the twist `storm`",
        ),
        (lopsided, "no room for the twist `mirror`"),
        ("play.bots = 1", "less than the number of snakes"),
    ] {
        let message = Mode::parse("mine.toml", rules).unwrap_err().to_string();
        assert!(message.ends_with(reason), "{message}");
    }
}
