//! Editing loses nothing that it does not have to: keys, cropped tiles, names, or another window's
//! strokes.

use bevy::prelude::KeyCode::{self, *};

use super::new_level;
use crate::support::{Game, file};

/// Opens the editor on a copy of a shipped mode.
fn copy_of_mode(id: &str) -> Game {
    let mut game = Game::at_title();
    game.choose(&["modes", id, "edit-copy"]).frames(3);
    game
}

/// Opens the editor on a copy of a level of the journey.
fn copy_of_level(id: &str) -> Game {
    let text =
        std::fs::read_to_string(file(&format!("crates/rules/assets/journey/{id}.toml"))).unwrap();
    let mut game = Game::at_title();
    game.drop_file("level.toml", &text)
        .leave_run()
        .choose(&["create", "level-", "edit-copy"])
        .frames(3);
    game
}

/// Returns the first floor cell that no snake lies on.
fn free_cell(game: &Game) -> (usize, usize) {
    for y in 0.. {
        for (x, tile) in game.row(y).chars().enumerate() {
            if tile == '.' && !game.bodies().contains(&format!("[{x},{y}]")) {
                return (x, y);
            }
        }
    }
    unreachable!("`row` panics past the last one")
}

/// Draws a wall, and lists the keys of the mode file that this has added, changed or removed.
fn keys_changed_by_a_wall(mut game: Game) -> Vec<String> {
    let before = game.mode().to_toml();
    let (x, y) = free_cell(&game);
    game.draw(&[(x as i32, y as i32)]);
    assert_eq!(game.row(y).as_bytes()[x], b'#');

    let after = game.mode().to_toml();

    let mut keys = keys_only_in(&before, &after);
    keys.extend(keys_only_in(&after, &before));
    keys.sort();
    keys
}

/// Lists the key of each `key = value` line that is in `text` but not in `other`.
fn keys_only_in(text: &str, other: &str) -> Vec<String> {
    let mut keys = Vec::new();
    for line in text.lines() {
        let is_in_other = other.lines().any(|other_line| other_line == line);
        if !is_in_other && let Some((key, _)) = line.split_once(" = ") {
            keys.push(key.to_owned());
        }
    }
    keys
}

#[test]
fn one_wall_takes_only_the_solution_and_the_marks_that_follow_from_it() {
    assert_eq!(
        keys_changed_by_a_wall(copy_of_level("dragons")),
        ["play.solution"]
    );
    assert_eq!(
        keys_changed_by_a_wall(copy_of_level("ice-duel")),
        ["play.solution"]
    );
    assert_eq!(keys_changed_by_a_wall(copy_of_mode("sprint")), [""; 0]);
    assert_eq!(
        keys_changed_by_a_wall(copy_of_level("knot")),
        ["medals.gold", "medals.silver", "play.solution"]
    );
}

#[test]
fn medals_in_the_wrong_unit_go_with_a_notice_and_undo_brings_them_back() {
    let mut game = copy_of_mode("sprint");
    game.pick(&["level-rules", "play.turns", "Back button"]);
    assert!(game.notice().starts_with("Its medals"));
    assert!(!game.drawn().contains_key("medals"));

    game.key(KeyZ).frames(1);
    assert_eq!(game.drawn()["medals"]["gold"].as_integer(), Some(36));
}

/// Opens the level's rules, presses this key on the board's width so many times, and goes back.
fn step_width(game: &mut Game, key: KeyCode, times: usize) {
    game.pick(&["level-rules"]).focus("option-board-width");
    for _ in 0..times {
        game.key(key);
    }
    game.pick(&["Back button"]);
}

#[test]
fn a_board_that_is_narrowed_and_widened_has_its_tiles_and_its_snake_back() {
    let mut game = new_level();
    game.draw(&[(10, 0), (10, 8)]);
    game.pick(&["tile-snake"]).draw(&[(6, 7), (8, 7)]);
    let before = game.drawn();

    step_width(&mut game, ArrowLeft, 6);
    assert_eq!(game.row(4), ".....");

    step_width(&mut game, ArrowRight, 6);
    assert_eq!(game.drawn()["board"], before["board"]);
    assert_eq!(game.drawn()["start"], before["start"]);
    assert_eq!(game.drawn()["play"]["record"].as_str(), Some("time"));
}

#[test]
fn cropped_tiles_come_back_after_more_drawing_and_a_restart() {
    let mut game = new_level();
    step_width(&mut game, ArrowLeft, 5);
    let mut next = game.draw(&[(0, 4)]).another();
    next.choose(&["create", "level-", "edit"]).frames(3);
    step_width(&mut next, ArrowRight, 6);
    assert_eq!(next.row(4), "#.....*..E..");
}

#[test]
fn a_window_that_comes_back_draws_on_what_the_other_has_drawn() {
    let mut first = new_level();
    let mut second = first.draw(&[(0, 0)]).another();
    second
        .choose(&["create", "level-", "edit"])
        .frames(3)
        .draw(&[(2, 0)]);
    first
        .set_focus(true)
        .frames(2)
        .draw(&[(4, 0)])
        .pick(&["Back button"]);
    assert_eq!(first.level_names(), ["Level 1"]);
    assert!(first.level_texts()[0].contains("#.#.#......"));
}

#[test]
fn a_stroke_in_a_window_that_has_not_caught_up_goes_to_a_copy() {
    let mut first = new_level();
    let mut second = first.draw(&[(0, 0)]).another();
    second
        .choose(&["create", "level-", "edit"])
        .frames(3)
        .draw(&[(2, 0)]);
    first.draw(&[(4, 0)]);
    assert!(
        first
            .notice()
            .starts_with("Another window has changed this level")
    );

    first.pick(&["Back button"]);
    assert_eq!(first.level_names(), ["Level 1 copy", "Level 1"]);

    let texts = first.level_texts();
    assert!(texts[0].contains("#...#......"));
    assert!(texts[1].contains("#.#........"));
}

#[test]
fn no_name_is_given_twice() {
    let mut game = new_level();
    game.draw(&[(0, 0)])
        .pick(&["Back button"])
        .choose(&["new-level"])
        .frames(3);
    game.draw(&[(1, 0)])
        .pick(&["Back button"])
        .focus("level-")
        .key(ArrowRight)
        .key(Enter);
    game.choose(&["delete-level", "new-level"])
        .frames(3)
        .draw(&[(2, 0)])
        .pick(&["Back button"]);
    game.choose(&["level-", "copy-level"])
        .focus("level-")
        .key(ArrowRight)
        .key(Enter);
    game.choose(&["copy-level"]);
    assert_eq!(
        game.level_names(),
        ["Level 3 copy 2", "Level 3 copy", "Level 3", "Level 2"]
    );
}

#[test]
fn back_keeps_the_old_name_and_an_undone_rename_leaves_the_heading() {
    let mut game = new_level();
    game.pick(&["level-rules", "level-name", "x", "Back button"]);
    assert_eq!(game.focus("level-name").focused(), "Name: Level 1");

    game.pick(&["level-name", "x", "level-name.done", "Back button"]);
    assert_eq!(game.state(), "X");
    assert_eq!(game.key(KeyZ).frames(2).state(), "Level 1");
}

#[test]
fn a_copy_of_crashy_bird_has_no_brushes_and_says_why() {
    let game = copy_of_mode("bird");
    assert!(game.shows("no board to draw on"));
    assert_eq!(game.count_named("tile-wall"), 0);
    assert_eq!(game.focused_id(), "level-rules");
}
