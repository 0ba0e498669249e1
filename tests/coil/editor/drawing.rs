//! Drawing in the editor: its brushes, tools and snakes, undo and redo, and the level's rules.

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
};

use coil_snake::{Cell, Snapshot};

use super::new_level;
use crate::support::{Game, shipped_names};

#[test]
fn a_finger_paints_every_tile() {
    let mut game = new_level();
    game.resize(390.0, 844.0);
    let kinds = [
        "wall", "food", "exit", "key", "door", "crate", "pad", "one-way",
    ];
    for (x, kind) in (0..).zip(kinds) {
        game.pick(&[&format!("tile-{kind}")]).draw(&[(x, 0)]);
    }
    game.pick(&["tile-one-way"])
        .draw(&[(8, 0)])
        .pick(&["tile-portal"])
        .draw(&[(9, 0), (10, 0)]);
    assert_eq!(game.row(0), "#*EkKbo>v11");

    game.draw(&[(0, 8)])
        .draw(&[(4, 8)])
        .pick(&["tile-floor"])
        .draw(&[(1, 0), (3, 0)]);
    assert_eq!(game.row(0), "#...Kbo>v11");
    assert_eq!(game.row(8), "2...2......");
}

#[test]
fn lines_boxes_fills_and_mirrors_spare_the_snake_and_arrows_follow_the_stroke() {
    let mut game = new_level();
    game.pick(&["tool-line"]).draw(&[(0, 4), (5, 8), (5, 4)]);
    assert_eq!(game.row(4), "#...##*..E.");
    assert_eq!(game.row(8), "...........");

    game.pick(&["tool-box"])
        .draw(&[(1, 0), (4, 2)])
        .pick(&["tile-food", "tool-fill"])
        .draw(&[(2, 1)]);
    assert_eq!(game.row(0), ".####......");
    assert_eq!(game.row(1), ".#**#......");

    game.pick(&["tile-one-way", "tool-pen", "tool-mirror"])
        .draw(&[(0, 6), (2, 6), (2, 7)]);
    assert_eq!(game.row(6), ">>v.....v<<");
    assert_eq!(game.row(7), "..v.....v..");

    game.pick(&["tile-key", "tool-mirror", "tool-mirror"])
        .draw(&[(0, 8)]);
    assert_eq!(game.row(0), "k####.....k");
    assert_eq!(game.row(8), "k.........k");
}

#[test]
fn snakes_are_moved_bent_grown_cut_turned_and_joined_by_rivals() {
    let mut game = new_level();
    game.pick(&["tile-snake"]).draw(&[(5, 5), (6, 5), (6, 3)]);
    assert_eq!(game.bodies(), "[[[6,3],[6,4],[6,5],[5,5]]]");
    assert_eq!(game.row(4), ".........E.");

    game.draw(&[(7, 3)]).draw(&[(6, 4)]).draw(&[(7, 3)]);
    assert_eq!(game.bodies(), "[[[6,4],[6,3],[7,3]]]");
    assert_eq!(game.draw(&[(0, 8)]).bodies(), "[[[0,8],[0,7],[0,6]]]");

    game.pick(&["tile-rival"]).draw(&[(9, 0), (8, 0)]);
    assert_eq!(game.drawn()["play"]["bots"].as_integer(), Some(1));

    game.pick(&["tile-floor"]).draw(&[(8, 0), (0, 8)]);
    assert_eq!(game.bodies(), "[[[0,8],[0,7],[0,6]]]");
    assert_eq!(game.snapshot().snakes().len(), 1);
    assert_eq!(game.count_named("Segment"), 2);
}

#[test]
fn keys_move_a_cursor_that_is_read_out_and_paint_while_confirm_is_held() {
    let mut game = new_level();
    game.arrows("R").frames(1);
    assert!(
        game.detail().starts_with("[6, 4]: Food"),
        "{}",
        game.status()
    );

    game.arrows("U")
        .key(Enter)
        .arrows("U")
        .hold(Enter)
        .arrows("RR");
    game.release(Enter).frames(1).arrows("R");
    assert_eq!(game.row(2), "......###..");
    assert_eq!(game.row(3), "......#....");

    game.key(KeyE)
        .key(KeyE)
        .key(KeyF)
        .arrows("UU")
        .key(Enter)
        .arrows("LL")
        .key(Enter);
    assert_eq!(game.row(0), ".......***.");

    game.key(Enter).arrows("LL").key(Escape);
    assert_eq!(game.row(0), ".......***.", "Back drops a line");

    game.key(Escape).choose(&["tile-key"]).key(Enter).key(Enter);
    assert_eq!(game.row(0), ".....k.***.");
}

#[test]
fn a_pad_paints_undoes_redoes_and_tries_and_the_mouse_paints_too() {
    use GamepadButton::{DPadUp, LeftTrigger, North, RightTrigger, South, Start, West};

    let mut game = new_level();
    let pad = game.plug_pad();
    game.button(pad, LeftTrigger)
        .button(pad, RightTrigger)
        .button(pad, DPadUp)
        .button(pad, South);
    assert_eq!(game.frames(1).row(3), ".....#.....");
    assert_eq!(game.button(pad, West).row(3), "...........");

    game.button(pad, North).button(pad, Start).frames(1);
    assert_eq!(game.state(), "Ready");

    game.button(pad, Start).frames(3);
    assert_eq!(game.click_at(game.middle_of((0, 3))).row(3), "#....#.....");
}

#[test]
fn each_stroke_is_one_step_of_undo_and_a_cancelled_touch_is_none() {
    let mut game = new_level();
    game.draw(&[(0, 0), (3, 0)]).draw(&[(5, 0), (6, 0)]);
    let at = game.middle_of((9, 0));
    game.touch(TouchPhase::Started, at)
        .frames(1)
        .touch(TouchPhase::Canceled, at)
        .frames(1);
    assert_eq!(game.row(0), "####.##....");
    assert_eq!(game.pick(&["Undo button"]).row(0), "####.......");
    assert_eq!(game.key(KeyZ).key(KeyZ).row(0), "...........");

    game.pick(&["Redo button"]).hold(ControlLeft).key(KeyY);
    assert_eq!(game.row(0), "####.##....");
}

#[test]
fn zooming_in_makes_a_large_board_fit_for_a_finger() {
    let mut game = Game::with_rules("board = { width = 90, height = 60 }");
    game.key(Escape)
        .choose(&["main-menu", "modes", "own", "edit-copy"])
        .resize(390.0, 844.0);
    game.pick(&["tool-zoom"]).draw(&[(45, 10)]).wait_ms(400);

    // With the zoom tool a stroke pans the board, and with a brush it paints.
    let middle = game.place_of("Canvas").center();
    game.stroke(&[middle, middle - Vec2::X * 140.0])
        .pick(&["tile-wall"]);
    game.stroke(&[middle, middle + Vec2::X * 70.0]);
    assert_eq!(game.row(10).find("###"), Some(49), "{}", game.row(10));
    assert_eq!(game.row(10).matches('#').count(), 3);
}

#[test]
fn the_rules_set_the_name_size_edge_pace_goal_twists_and_theme() {
    let mut game = new_level();
    game.key(Escape).choose(&["level-rules", "level-name"]);
    game.type_slowly("Wärme \"2\"x");
    game.key(Backspace)
        .choose(&["key.Space", "q", "level-name.done"]);
    game.choose(&[
        "play.turns",
        "board.edge",
        "theme",
        "food.goal",
        "speed.tick_ms",
        "option-board-height",
    ]);
    game.focus("option-board-width")
        .keys(&[ArrowLeft; 9])
        .choose(&["option-twists", "holes"]);
    game.key(Escape).key(Escape).key(KeyP).frames(1);

    let text = game.drawn().to_string();
    for line in [
        "'Wärme \"2\" q'",
        "width = 4",
        "height = 10",
        "wrap",
        "contrast",
        "goal = 10",
        "tick_ms = 140",
        "holes",
    ] {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert!(!text.contains("turns"), "{text}");
    assert_eq!(game.state(), "Ready", "{text}");
}

#[test]
fn a_snake_that_a_smaller_board_cuts_off_is_moved_onto_it() {
    let mut game = new_level();
    game.pick(&["tile-snake"]).draw(&[(10, 6), (10, 8)]);
    game.pick(&["level-rules"])
        .focus("option-board-height")
        .keys(&[ArrowLeft; 2])
        .frames(1);
    assert_eq!(game.bodies(), "[[[10,6],[10,5],[10,4]]]");
}

fn bodies(snapshot: &Snapshot) -> Vec<Vec<Cell>> {
    snapshot
        .snakes()
        .iter()
        .map(|snake| snake.body().to_vec())
        .collect()
}

#[test]
fn every_shipped_mode_and_a_level_open_as_a_copy_that_plays_as_they_do() {
    let mut game = Game::at_title();
    for id in shipped_names() {
        let original = Game::of(&id).snapshot();
        game.choose(&["modes", &id, "edit-copy"]).frames(2);
        assert!(game.state().ends_with(" copy"), "{id}");
        let tried = game.key(KeyP).frames(1).snapshot();

        if id.starts_with("battlesnake") {
            // A level's snakes are drawn, so coiled ones are stretched out.
            let lengths: Vec<usize> = bodies(&tried).iter().map(Vec::len).collect();
            assert_eq!(lengths, [3, 3], "{id}");
        } else if id == "crowd" {
            // Where the rivals start follows from the seed.
            assert_eq!(bodies(&tried).len(), 60);
            assert_eq!(bodies(&tried)[0], bodies(&original)[0]);
        } else {
            assert_eq!(bodies(&tried), bodies(&original), "{id}");
        }
        assert_eq!(game.key(KeyP).keys(&[Escape; 3]).state(), "Title", "{id}");
    }

    game.choose(&["journey"]).frames(2).tap("Edit").frames(2);
    assert_eq!(game.state(), "First bite copy");
    assert!(
        game.stored_list("levels.json", "levels").is_empty(),
        "none was changed"
    );
}
