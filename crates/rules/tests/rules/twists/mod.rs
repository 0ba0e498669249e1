//! The rule of each twist.

mod food;
mod hazards;
mod snakes;

use coil_rules::{
    game::{Outcome, Sim},
    grid::{Cell, Direction::*},
    mode::Mode,
};
use serde_json::Value;

use crate::support::{Script, json, twist_cases::*};

#[test]
fn a_pair_that_cannot_work_and_a_board_with_no_room_are_refused_with_the_reason() {
    let error = |rules| Mode::parse("mine.toml", rules).unwrap_err().to_string();
    assert!(
        error("twists = ['trails', 'shed']")
            .ends_with("both `shed` and `trails`: a tail that never moves leaves no skin behind")
    );
    assert!(
        error("twists = ['storm']\nboard = { width = 4, height = 4 }")
            .ends_with("no room for the twist `storm`")
    );
    let lopsided = "twists = ['mirror']\nsnake.head = [2, 0]\nboard.map = '''\n.....\n.....\n#####\n#####\n#####'''";
    assert!(error(lopsided).ends_with("no room for the twist `mirror`"));
    assert!(error("play.bots = 1").ends_with("less than the number of snakes"));
}
