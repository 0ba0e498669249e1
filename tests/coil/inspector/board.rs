//! Editing on the board and in an entity's fields, and undoing that.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{Direction, Thing};

use super::driver::ONE_FOOD;
use crate::support::Game;

#[test]
fn dragging_the_food_moves_it_and_does_not_steer_and_the_run_goes_on_with_its_seed() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click("Step one tick")
        .drag_cells(&[(9, 9), (9, 8), (9, 7)]);
    assert_eq!(game.food(), [(9, 7)]);
    assert_eq!(game.selected(), Some("Food"));

    game.click("Pause")
        .until(|game| game.run().top_score() == 1);
    assert_eq!(game.head(), (9, 7));
    assert_eq!(game.tick(), 5);
    assert_eq!(game.run().seed(), 1);
}

#[test]
fn taking_hold_of_something_pauses_and_a_swipe_elsewhere_still_steers() {
    let mut game = Game::with_rules(&format!("{ONE_FOOD}\nspeed.tick_ms = 400")).inspected();
    game.drag_cells(&[(13, 12), (13, 11), (13, 9)]).ticks(1);
    assert_eq!(game.heading(), Direction::Up);

    let tick = game.drag_cells(&[(9, 9), (11, 9), (13, 9)]).tick();
    assert_eq!(game.wait_ms(1000).tick(), tick);
    assert_eq!(game.food(), [(13, 9)]);
    assert_eq!(game.click("Step one tick").heading(), Direction::Up);
}

#[test]
fn a_head_leads_its_body_and_a_segment_moves_the_whole_snake() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.drag_cells(&[(4, 7), (4, 3), (5, 3)]);
    assert_eq!(game.body(), [(5, 3), (4, 3), (4, 4)]);
    game.drag_cells(&[(4, 4), (8, 5), (10, 6)]);
    assert_eq!(game.body(), [(11, 5), (10, 5), (10, 6)]);
    assert_eq!(game.click("Step one tick").head(), (12, 5));
}

#[test]
fn walls_food_things_and_snakes_are_added_dragged_and_deleted() {
    let mut game = Game::paused_in("twists = ['mines']\nstart.food = [[9, 9]]");
    game.click_times("Step one tick", 3);
    game.choose_on_cell((12, 2), "Add a wall")
        .drag_cells(&[(12, 2), (13, 4)]);
    game.choose_on_cell((1, 1), "Add food")
        .choose_on_cell((9, 9), "Delete");
    game.choose_on_cell((14, 12), "Add a thing: mine")
        .drag_cells(&[(14, 12), (15, 13)]);
    game.choose_on_cell((2, 11), "Add a snake");

    assert_eq!(game.walls(), [(13, 4)]);
    assert_eq!(game.food(), [(1, 1)]);
    let snapshot = game.snapshot();
    let things: Vec<_> = snapshot.find::<Thing>().collect();
    assert_eq!(
        things,
        [(coil_snake::Cell::new(15, 13), &Thing::new("mine"))]
    );
    assert!(game.has_text("careful steers"));

    assert_eq!(game.click("Step one tick").snapshot().snakes().len(), 2);
    let rival = game.snapshot().snakes()[1].body()[0];
    game.choose_on_cell((rival.x, rival.y), "Delete the snake");
    game.choose_on_cell((13, 4), "Delete");
    game.choose_on_cell((6, 7), "Delete from here to the tail");
    assert_eq!(game.click("Step one tick").snapshot().snakes().len(), 1);
    assert_eq!(game.walls(), []);
    assert_eq!(game.body(), [(9, 7), (8, 7)]);
    assert_eq!(game.tick(), 5);
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_with_its_reason_and_marks_nothing() {
    let mut game = Game::paused_in(ONE_FOOD);
    let before = game.snapshot();
    game.drag_cells(&[(9, 9), (6, 8), (3, 7)]);
    assert_eq!(
        game.refusal(),
        "The food would share a cell with a snake at [3, 7]."
    );

    game.click_cell((9, 9));
    let x = game.place_near("9", game.place("x "));
    assert_eq!(
        game.enter_number(x, 40).refusal(),
        "The food would be off the board at [40, 9]."
    );

    game.click_cell((4, 7));
    game.click_at(game.place("Right")).frames(12).click("Left");
    assert_eq!(
        game.refusal(),
        "Snake 1 would turn into its own neck at [3, 7]."
    );
    assert_eq!(game.snapshot(), before);
    assert!(!game.shows("Tweaked"));
}

#[test]
fn setting_a_heads_cell_moves_its_whole_snake() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click_cell((4, 7));
    let x = game.place_near("4", game.place("x "));
    assert_eq!(game.enter_number(x, 12).body(), [(12, 7), (11, 7), (10, 7)]);
}

#[test]
fn ctrl_z_and_ctrl_y_undo_and_redo_each_edit_in_turn() {
    let mut game = Game::paused_in(ONE_FOOD);
    let mut positions = vec![game.click("Step one tick").snapshot()];
    positions.push(game.drag_cells(&[(9, 9), (11, 2)]).snapshot());
    positions.push(game.click("Grow").snapshot());
    game.click_cell((11, 2));
    let points = game.place_near("1", game.place("points"));
    positions.push(game.enter_number(points, 5).snapshot());
    game.choose_on_cell((0, 0), "Add a wall");

    for position in positions.iter().rev() {
        assert_eq!(&game.with_ctrl(KeyZ).snapshot(), position);
        assert_eq!(game.walls(), []);
    }
    assert_eq!(game.with_ctrl(KeyZ).refusal(), "There is nothing to undo.");
    for position in &positions[1..] {
        assert_eq!(&game.with_ctrl(KeyY).snapshot(), position);
    }
    assert_eq!(game.click("Redo").walls(), [(0, 0)]);
    assert!(game.has_text("Branch 1"));
}

#[test]
fn undoing_a_board_edit_later_goes_back_to_it_and_keeps_what_followed_as_a_branch() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click("Step one tick").drag_cells(&[(9, 9), (7, 7)]);
    assert_eq!(game.click_times("Step one tick", 3).run().top_score(), 1);

    assert_eq!(game.with_ctrl(KeyZ).tick(), 1);
    assert_eq!(game.food(), [(9, 9)]);
    game.click("Branch 2")
        .click("Branch 1: from the start, 4 ticks");
    assert_eq!(game.run().top_score(), 1);
}
