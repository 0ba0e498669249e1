//! The tree of entities, the selection's components and the resources.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{Cell, Head, Solid};

use super::driver::ONE_FOOD;
use crate::support::{Game, twists};

/// Returns the rows of the tree, which are the texts below its search box.
fn rows(game: &Game) -> Vec<&str> {
    let texts = game.texts().into_iter().rev();
    let mut rows: Vec<&str> = texts.take_while(|&text| text != "Filter events").collect();
    rows.retain(|text| text.ends_with(']') && !text.contains(": "));
    rows.reverse();
    rows
}

#[test]
fn the_game_moves_aside_while_the_inspector_is_open() {
    let mut game = Game::of("roam");
    let whole = game.settled_board();
    let mut game = game.inspected();
    let left = game.place("Everything else");
    let top = game.place("Grow");
    let right = game.place("Selection");
    let bottom = game.place("Back");
    let docked = game.settled_board();
    assert!(whole.min.x < left.x);
    assert!(whole.max.x > right.x);
    assert!(docked.min.x > left.x + 50.0);
    assert!(docked.max.x < right.x - 30.0);
    assert!(docked.min.y > top.y);
    assert!(docked.max.y < bottom.y);
    assert_eq!(game.key(F1).settled_board(), whole);
}

#[test]
fn heads_and_food_come_first_and_segments_unfold_in_order() {
    let mut game = Game::with_rules("start.food = [[9, 9]]").inspected();
    assert_eq!(rows(&game), ["Head of snake 1 [4, 7]", "Food [9, 9]"]);

    game.click("⏵").key(ArrowUp).ticks(1).key(Escape).frames(2);
    assert_eq!(
        rows(&game),
        [
            "Head of snake 1 [4, 5]",
            "Segment 1 of snake 1 [4, 6]",
            "Segment 2 of snake 1 [4, 7]",
            "Food [9, 9]"
        ]
    );
}

#[test]
fn the_search_finds_entities_by_name_and_by_component() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.click("Search name or component").write("score");
    assert_eq!(rows(&game), ["Head of snake 1 [4, 7]"]);

    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.click("Search name or component").write("segment 2");
    assert_eq!(rows(&game), ["Segment 2 of snake 1 [2, 7]"]);
}

#[test]
fn the_other_entities_are_a_tree_with_their_children_folded_under_them() {
    let mut game = Game::with_rules(ONE_FOOD);
    let world = game.app.world_mut();
    world.spawn((Name::new("A parent"), children![Name::new("A child")]));
    let mut game = game.inspected();

    for row in ["Everything else", "A parent"] {
        assert!(!game.has_text("A child"));
        let arrow = game.place_near("⏵", vec2(0.0, game.place(row).y));
        game.click_at(arrow).frames(3);
    }
    assert!(game.areas("A child")[0].min.x > game.areas("A parent")[0].min.x);
}

#[test]
fn the_games_components_come_first_and_unfolded_and_the_engines_are_folded_away() {
    let mut game = Game::with_rules(ONE_FOOD);
    game.resize(1280.0, 1000.0);
    let mut game = game.inspected();
    game.click("Head of snake 1 [4, 7]");

    let engines = game.texts_with("The engine's components")[0].to_owned();
    let order = ["Head", "heading", "Body", "segments", "Score", &engines];
    let heights: Vec<f32> = order.iter().map(|text| game.place(text).y).collect();
    assert!(heights.is_sorted(), "{heights:?}");
    assert!(!game.has_text("Name"));
    assert!(game.click(&engines).has_text("Name"));
}

#[test]
fn a_click_on_the_board_selects_and_the_selection_survives_growing_and_stepping() {
    let mut game = Game::with_rules("start.food = [[9, 9]]").inspected();

    assert_eq!(game.selected(), None);
    assert_eq!(game.click_cell((9, 9)).selected(), Some("Food"));
    assert_eq!(game.click("Grow").selected(), Some("Food"));
    assert_eq!(game.click_cell((4, 7)).selected(), Some("Head of snake 1"));

    game.click("Grow").click("Step one tick");
    assert_eq!(game.selected(), Some("Head of snake 1"));
    assert_eq!(game.head(), (5, 7));
    assert_eq!(game.body().len(), 5);

    let world = game.app.world_mut();
    assert_eq!(world.query::<(&Head, &Cell)>().iter(world).count(), 1);
}

#[test]
fn a_twist_is_switched_on_from_a_list_and_its_things_are_listed() {
    let mut game = twists::game("food.count = 5").inspected();
    game.click("Mode").click("(none)").click("walls");
    game.click("Selection").eat(2).key(Escape).frames(2);

    let snapshot = game.snapshot();
    let (wall, _) = snapshot.find::<Solid>().next().unwrap();
    assert!(game.click(&format!("Wall {wall}")).has_text("RaisedWall"));
}

#[test]
fn a_twists_resource_is_among_the_resources_and_can_be_changed_and_undone() {
    let mut game = twists::game("twists = ['example:bonus']");
    game.resize(1280.0, 1400.0);
    let mut game = game.inspected();
    let before = game.click("Resources").snapshot();

    let zeros = game.areas("0").into_iter().map(|area| area.center());
    let below_meals = game.place("Meals").y + 20.0;
    let mut beside = zeros.filter(|zero| (zero.y - below_meals).abs() < 10.0);
    let value = beside.next_back().unwrap();
    assert_ne!(game.enter_number(value, 3).snapshot(), before);
    assert_eq!(game.with_ctrl(KeyZ).snapshot(), before);
}
