//! Tests what `coil check` says of a mode that is valid and cannot be won.

use std::fs;

use crate::support::{
    coil, coil_with, file,
    levels::{level, puzzle},
    printed,
};

/// An open map with its exit at the end of the snake's row.
const FIELD: &str = "....E ..... ..... .....";

/// What `coil check` says on standard error about a mode, which must fail the check.
#[track_caller]
fn fault(text: &str) -> String {
    let output = coil_with("own.toml", text, &["check", "own.toml"]);
    let said = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{text}\n{said}");
    assert!(!said.contains(": ok"), "{text}\n{said}");
    String::from_utf8(output.stderr).unwrap()
}

#[track_caller]
fn assert_ok(text: &str) {
    let said = printed(coil_with("own.toml", text, &["check", "own.toml"]));
    assert!(said.starts_with("own.toml: ok"), "{said}");
}

#[test]
fn a_solution_that_does_not_win_is_named_with_how_it_ends() {
    assert_ok(&puzzle(FIELD, "play.solution = 'RRR'"));
    assert_eq!(
        fault(&puzzle(FIELD, "play.solution = 'DD'")),
        "coil: own.toml: the solution does not win: its moves run out at tick 2; \
         mend or remove `play.solution`\n"
    );
    assert!(fault(&puzzle(FIELD, "play.solution = 'RU'")).contains("died by tick 2 (wall)"));
    let late = puzzle(FIELD, "play.solution = 'DRRRU'\nplay.max_ticks = 4");
    assert!(fault(&late).contains("ends without a win at tick 4"));
}

#[test]
fn a_goal_that_is_out_of_reach_is_named_with_the_cause() {
    let cases = [
        (
            level("...#E ...## ..... .....", ""),
            "the exit at [4, 0] is out of reach",
        ),
        (
            level("...#* ...## ..... ....E", ""),
            "the food at [4, 0] is out of reach",
        ),
        (
            puzzle("..... ..bo. ...o. ....E", ""),
            "more pads than crates",
        ),
        (
            level("..*.. ..*.. ..... .....", "food.goal = 3"),
            "there is food for only 2",
        ),
        (
            "food.goal = 20\nplay.max_ticks = 9".into(),
            "leaves time for only 9",
        ),
        ("food.goal = 300".into(), "the snake fills the board at 252"),
        (
            puzzle("...*. ##.## ##E## #####", ""),
            "out of reach: no presses win",
        ),
    ];
    for (text, cause) in cases {
        let message = fault(&text);
        assert!(message.contains(cause), "{text}\n{message}");
    }
    assert_ok(&level("..*.. ..*.. ..... .....", "food.goal = 2"));
    assert_ok("food.goal = 252");
}

#[test]
fn a_level_with_no_exit_goal_or_food_has_nothing_to_win() {
    let bare = "food.count = 0\nboard = { width = 6, height = 6 }";
    assert!(fault(bare).contains("there is nothing to win"));
    assert!(fault(&format!("{bare}\nplay.turns = true")).contains("there is nothing to win"));
    // A toy keeps no record, and filling the board is a win.
    assert_ok(&format!("{bare}\nplay.record = 'none'"));
    assert_ok(&puzzle("..** ##** #### ####", ""));
}

#[test]
fn every_mode_and_level_that_ships_is_ok() {
    for folder in ["crates/rules/assets/modes", "crates/rules/assets/journey"] {
        for entry in fs::read_dir(file(folder)).unwrap() {
            let path = entry.unwrap().path();
            let said = printed(coil(&["check", path.to_str().unwrap()]));
            assert!(said.contains(": ok. "), "{said}");
        }
    }
}
