//! How the editor shows whether a level works: marked problems, the solver in the background, and a
//! trial run.

use bevy::prelude::KeyCode::*;

use super::new_level;

#[test]
fn problems_are_marked_on_the_board_until_they_are_mended() {
    let mut game = new_level();
    game.until_shown("Solvable in 6 turns")
        .draw(&[(5, 0), (5, 8)]);
    assert!(game.shows("No snake can get to"));
    assert_eq!(game.count_named("Problem"), 2);

    game.pick(&["tile-portal"]).draw(&[(4, 4)]);
    assert!(game.shows("A portal has no twin"));
    assert_eq!(game.count_named("Problem"), 3);
    assert_eq!(game.key(KeyP).notice(), "A portal has no twin.");

    game.draw(&[(7, 4)]).until_shown("Solvable in");
    assert_eq!(game.count_named("Problem"), 0);

    assert!(game.pick(&["tile-door"]).draw(&[(0, 8)]).shows("no key"));

    game.pick(&["tile-pad"]).draw(&[(0, 7)]);
    assert!(game.shows("more pads than crates"));

    game.pick(&["tile-crate"]).draw(&[(0, 0)]);
    assert!(game.shows("cannot be pushed"));
}

#[test]
fn the_solver_finds_what_no_glance_does_and_sets_the_marks() {
    let mut game = new_level();
    game.draw(&[(6, 3), (7, 3), (7, 5), (6, 5)])
        .until_shown("It cannot be won");
    assert_eq!(game.count_named("Problem"), 0);

    game.key(KeyZ)
        .draw(&[(5, 4)])
        .until_shown("Solvable in 8 turns")
        .frames(2);
    assert_eq!(game.drawn()["medals"]["gold"].as_integer(), Some(8));

    game.draw(&[(0, 0)]);
    assert!(
        !game.drawn().contains_key("medals"),
        "marks go with the rules that they were for"
    );

    game.pick(&["level-rules", "play.turns", "Back button"])
        .until_shown("It can be won");
    game.pick(&["tile-floor"])
        .draw(&[(9, 4)])
        .until_shown("played for points");
}

#[test]
fn a_trial_comes_back_to_the_same_place_and_leaves_no_record() {
    let mut game = new_level();
    game.key(KeyE)
        .key(KeyE)
        .arrows("UU")
        .key(Enter)
        .until_shown("Solvable in");
    let status_before = game.frames(2).status().clone();
    let level_before = game.drawn();

    assert_eq!(game.key(KeyP).arrows("RRUU").run().top_score(), 1);

    game.key(KeyP).frames(3);
    assert_eq!(game.status(), &status_before);
    assert_eq!(game.drawn(), level_before);

    game.key(KeyZ).key(KeyP).arrows("RRRRRR").until_result();
    assert_eq!(game.focused_id(), "back-to-editor");
    assert_eq!(game.key(Enter).frames(2).state(), "Level 1");
    assert!(game.counted_runs().is_empty());
    assert!(game.unfinished_runs().is_empty());
}
