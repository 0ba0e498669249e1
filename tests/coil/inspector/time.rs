//! The clock, the timeline and its branches, in a live run and in a replay.

use bevy::prelude::{KeyCode::*, *};
use bevy_egui::egui::Color32;
use coil_snake::{CoilPlugin, Direction, Mode, Sim};

use super::driver::{Drawn, ONE_FOOD};
use crate::support::{Game, Script, folder};

const MEAL_MARK: Color32 = Color32::from_rgb(110, 210, 110);
const DEATH_MARK: Color32 = Color32::from_rgb(255, 100, 90);

/// Opens the viewer on a run in which the snake eats at tick 2, and hits the top edge at tick 12.
pub fn watching_a_crash() -> Game {
    let mode = Mode::parse("crash", "food.count = 0\nstart.food = [[6, 7]]").unwrap();
    let replay = Sim::record(mode, 1, |sim| {
        sim.play("....U.......");
    });
    Game::open(CoilPlugin::default().replay(replay), folder().into())
}

fn marks(game: &Game, colour: Color32) -> Vec<Vec2> {
    let lines = game.resource::<Drawn>().lines.iter();
    let own = lines.filter(|&&(_, own)| own == colour);
    own.map(|&(top, _)| top + Vec2::Y * 3.0).collect()
}

#[test]
fn the_panel_pauses_steps_and_grows_and_the_run_sets_no_record() {
    let mut game = Game::of("classic").inspected();
    let tick = game.eat(1).click("Pause").tick();
    assert_eq!(game.wait_ms(500).tick(), tick);
    assert_eq!(game.click("Step one tick").tick(), tick + 1);
    assert_eq!(game.click("Grow").body().len(), 5);

    game.click("Pause").until_result();
    assert!(game.shows("Tweaked run, so it sets no record"));
    assert!(!game.folder.path().join("records.json").exists());
}

#[test]
fn typing_a_seed_does_not_steer_and_restarts_with_it() {
    let mut game = Game::of("classic").inspected();
    game.click("any seed").write("42");
    assert_eq!(game.state(), "Ready");
    assert_eq!(game.tick(), 0);
    assert_eq!(game.click("Restart").run().seed(), 42);
}

#[test]
fn a_run_that_was_played_with_the_inspector_closed_can_be_scrubbed_and_keeps_its_record() {
    let mut game = Game::with_rules("food.count = 0\nstart.food = [[6, 7]]");
    let end = game.key(ArrowRight).until_result().snapshot();
    let records = game.text_of("records.json");
    let mut game = game.inspected();

    let meal = marks(&game, MEAL_MARK)[0];
    let death = marks(&game, DEATH_MARK)[0];
    assert_eq!(game.drag(&[death, meal]).tick(), 2);
    assert_eq!(game.head(), (6, 7));
    assert_eq!(game.click("Back").run().top_score(), 0);
    assert_eq!(game.food(), [(6, 7)]);
    assert_eq!(game.key(Period).frames(2).tick(), 2);
    assert_eq!(game.enter_number(game.place("2"), 9).head(), (13, 7));
    assert_eq!(game.click("⏮").tick(), 0);

    // The end can be looked at with no result over it, and nothing is filed a second time.
    assert_eq!(game.click("⏭").wait_ms(1000).snapshot(), end);
    assert_eq!(game.focused(), "");
    assert_eq!(game.text_of("records.json"), records);
}

#[test]
fn playing_on_from_an_earlier_tick_makes_a_branch_and_the_old_one_stays() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    let old_end = game.key(ArrowRight).until_result().snapshot();
    game.click_times("Back", 10).key(ArrowUp).click("Pause");
    assert_eq!(game.until_result().head(), (7, -1));
    assert!(game.shows("Practice run, so it sets no record"));

    game.click("Branch 2");
    assert!(game.has_text("Branch 2: left branch 1 at tick 3, 11 ticks"));
    assert_eq!(
        game.click("Branch 1: from the start, 13 ticks").snapshot(),
        old_end
    );
}

#[test]
fn going_back_marks_a_run_that_is_under_way_and_its_replay_is_the_way_that_was_taken() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.key(ArrowUp).ticks(4).click("Pause").click("⏮");
    let end = game.key(ArrowDown).click("Pause").until_result().snapshot();
    assert!(game.shows("Practice run, so it sets no record"));
    assert_eq!(game.head(), (4, 15));

    game.key(F1).choose(&["watch-replay"]);
    game.until(|game| game.tick() > 0 && !game.run().is_playing());
    assert_eq!(game.snapshot(), end);
}

#[test]
fn going_back_past_an_edit_undoes_it_and_going_on_brings_it_back() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click_times("Step one tick", 2).click("Grow");
    game.choose_on_cell((12, 3), "Add a wall")
        .click("Step one tick");

    assert_eq!(game.click("Back").body().len(), 4);
    assert_eq!(game.click("Back").body().len(), 3);
    assert_eq!(game.walls(), []);
    assert_eq!(game.click("Next").body().len(), 4);
    assert_eq!(game.walls(), [(12, 3)]);
}

#[test]
fn a_replay_is_on_the_timeline_whole_and_the_viewer_leads_back_from_a_branch() {
    let mut game = watching_a_crash().inspected();
    assert_eq!(game.click("5: Player 1 pressed Up").head(), (8, 6));
    assert_eq!(game.click("⏮").click("Pause").wait_ms(2000).head(), (8, -1));
    assert!(game.has_text("Branch 1"));

    game.click("5: Player 1 pressed Up").click("Grow");
    assert!(game.has_text("Branch 2"));
    assert_eq!(game.body().len(), 5);
    assert!(!game.shows("Play from here"));
    assert_eq!(game.key(ArrowRight).frames(2).body().len(), 4);
    assert!(game.has_text("Branch 1"));
    assert!(game.shows("Play from here"));
}

#[test]
fn a_new_speed_in_mid_run_leaves_the_run_its_rewind_and_its_replay() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.key(ArrowUp).ticks(2).click("Pause");
    game.enter_number(game.place("135"), 60);
    assert_eq!(game.mode().speed.tick_ms, 60);
    let end = game.click("Pause").until_result().snapshot();
    assert!(game.shows("Rewind"));
    assert!(game.shows("Tweaked run"));

    game.key(F1).choose(&["watch-replay"]);
    game.until(|game| game.tick() > 0 && !game.run().is_playing());
    assert_eq!(game.snapshot(), end);
}

#[test]
fn a_run_that_was_changed_by_hand_rewinds_as_far_as_that_change() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.click_times("Step one tick", 2)
        .click("Grow")
        .click("Pause");
    game.until_result().key(F1).frames(3);
    assert!(!game.shows("Watch"));

    assert_eq!(game.choose(&["rewind"]).tick(), 2);
    assert_eq!(game.body().len(), 4);
    assert_eq!(
        game.until_state("Playing").key(ArrowUp).ticks(2).heading(),
        Direction::Up
    );
}

#[test]
fn the_games_own_undo_keeps_an_edit_in_a_turn_based_run() {
    let mut game = Game::with_rules(&format!("{ONE_FOOD}\nplay.turns = true")).inspected();
    game.arrows("R").click("Grow").key(F1).arrows("UU");
    assert_eq!(
        game.key(KeyZ).frames(2).body(),
        [(5, 6), (5, 7), (4, 7), (3, 7)]
    );
    assert_eq!(game.arrows("L").head(), (4, 6));
}

#[test]
fn closing_the_inspector_on_a_paused_run_opens_the_games_pause() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.key(ArrowUp).ticks(1).click("Pause").key(F1).frames(3);
    assert!(game.state().starts_with("Paused"), "{}", game.state());
    game.choose(&["resume"]).ticks(2);
}

fn systems_in_a_tick(game: &mut Game) -> usize {
    let schedules = game.frames(6).resource::<Schedules>();
    schedules.get(FixedUpdate).unwrap().systems_len()
}

#[test]
fn a_closed_inspector_has_no_system_in_the_tick() {
    let mut game = Game::of("wrap");
    let never_opened = systems_in_a_tick(&mut game);
    let mut game = game.inspected();
    assert!(systems_in_a_tick(&mut game) > never_opened);
    assert_eq!(systems_in_a_tick(game.key(F1)), never_opened);

    // It goes on with the ticks that it has missed when it is opened again.
    let tick = game
        .key(ArrowUp)
        .ticks(5)
        .key(F1)
        .frames(4)
        .click("Pause")
        .tick();
    assert_eq!(game.click("Back").tick(), tick - 1);
}

#[test]
fn the_bird_can_be_stepped_back_and_its_crash_is_explained() {
    let mut game = Game::of("bird").inspected();
    game.key(Enter)
        .until(|game| !game.run().is_playing())
        .frames(2);
    let end = game.snapshot();
    assert_eq!(game.texts_with("The bird hit a pillar").len(), 1);
    assert!(game.click("Back").run().is_playing());
    assert_eq!(game.click("Next").snapshot(), end);
}

#[test]
fn a_replay_that_is_watched_again_has_its_own_rules_again() {
    let mut game = watching_a_crash().inspected();
    game.click("⏮").choose_on_cell((7, 7), "Add a wall");
    assert_eq!(game.click("Pause").wait_ms(1000).head(), (7, 7));
    assert_eq!(game.key(KeyR).wait_ms(2000).head(), (8, -1));
}
