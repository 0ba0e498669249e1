//! Handing a snake to a pilot, and seeing what that plans.

use bevy::prelude::{KeyCode::*, *};
use bevy_egui::egui::Color32;

use super::{
    driver::{Drawn, ONE_FOOD},
    time::watching_a_crash,
};
use crate::support::Game;

const PLAN_COLOUR: Color32 = Color32::from_rgb(255, 90, 220);

#[test]
fn a_pilot_starts_a_run_by_itself_and_can_be_taken_back() {
    let mut game = Game::of("classic").inspected();
    game.click("Hand to a pilot").click("careful").ticks(80);
    assert!(game.run().top_score() > 2);
    assert!(game.shows("Bot-played"));

    game.click("Take back").until_result();
    assert!(game.shows("Bot-played run, so it sets no record"));
}

#[test]
fn a_pilot_plays_a_turn_based_run_with_no_key() {
    let mut game = Game::with_rules(&format!("{ONE_FOOD}\nplay.turns = true")).inspected();
    game.click("Hand to a pilot").click("greedy");
    assert_eq!(game.until(|game| game.run().top_score() == 1).tick(), 7);
}

#[test]
fn a_pilot_in_a_replay_replaces_the_recorded_presses_and_plays_past_the_end() {
    let mut game = watching_a_crash().inspected();
    game.click("⏮").click_times("Next", 4);
    game.drag_cells(&[(7, 7), (7, 8)])
        .choose_on_cell((15, 8), "Add food");
    game.click("Hand to a pilot").click("careful");

    // The replay turns up here, and the way to the food is straight on.
    assert_eq!(game.click("Step one tick").head(), (9, 8));
    assert!(game.click("Pause").ticks(20).run().is_playing());
    assert_eq!(game.run().top_score(), 2);
}

fn plan(game: &Game) -> Vec<Vec2> {
    let dots = game.resource::<Drawn>().dots.iter();
    let own = dots.filter(|&&(_, colour)| colour == PLAN_COLOUR);
    own.map(|&(centre, _)| centre).collect()
}

#[test]
fn the_selected_pilots_plan_is_drawn_and_follows_an_edit() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click("Hand to a pilot").click("careful");
    assert_eq!(plan(&game), []);

    let food = game.click_cell((4, 7)).frames(10).on_cell((9, 9));
    assert_eq!(plan(&game).len(), 7);
    assert!(plan(&game)[6].distance(food) < 8.0);

    game.drag_cells(&[(9, 9), (4, 4)]).click_cell((4, 7));
    let first = game.on_cell((4, 6));
    assert_eq!(plan(&game).len(), 3);
    assert!(plan(&game)[0].distance(first) < 8.0);
    assert_eq!(game.click("Step one tick").head(), (4, 6));
}

#[test]
fn an_outside_bots_seat_is_not_shown_as_a_persons() {
    let mut game = Game::of("classic");
    let world = game.app.world_mut();
    world
        .resource_mut::<coil_rules::pilot::Pilots>()
        .leave_to_guest(0);
    let mut game = game.inspected();
    assert!(game.has_text("An outside bot steers"));
    assert!(!game.has_text("Hand to a pilot"));

    game.key(ArrowUp).click("Step one tick");
    assert!(game.refusal().contains("a bot has yet to answer"));
}
