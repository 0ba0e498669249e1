//! Each mode that comes with the game plays as its description says, or as the tutorial that it
//! follows does.

use std::{collections::HashSet, fs, time::Duration};

use bevy::prelude::*;
use coil_snake::{Board, Cause, Direction, Food, Mode, Outcome, Sim, pilot_named};

use crate::support::{Game, Script, file, shipped, shipped_names, start};

/// Returns the width and the height of a run's board.
fn size(run: &Sim) -> (i32, i32) {
    let board = run.world().resource::<Board>();
    (board.width(), board.height())
}

/// Starts a run of a shipped mode, with more keys added to its file.
fn altered(name: &str, more: &str) -> Sim {
    start(&format!("{}{more}", Mode::shipped(name).unwrap().to_toml()))
}

fn read_asset(path: &str) -> toml::Table {
    let path = file(&format!("crates/rules/assets/{path}"));
    fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Returns the keys of the theme that a shipped mode uses.
fn theme_of(name: &str) -> toml::Table {
    let mode = read_asset(&format!("modes/{name}.toml"));
    let theme = mode
        .get("theme")
        .map_or("meadow", |theme| theme.as_str().unwrap());
    read_asset(&format!("themes/{theme}.toml"))
}

#[test]
fn every_mode_but_a_twists_has_its_own_theme_and_all_start_from_the_menu() {
    let mut looks = HashSet::new();
    let mut game = Game::at_title();
    for name in shipped_names() {
        let mode = Mode::shipped(&name).unwrap();
        if !mode.to_toml().contains("twists") {
            let is_new = looks.insert(theme_of(&name).to_string());
            assert!(is_new, "{name}");
        }

        game.choose(&["modes", &name, "play"]);
        assert_eq!(game.mode(), &mode);
        assert_eq!(game.notice(), "");
        game.key(KeyCode::Escape).choose(&["main-menu"]);
    }
}

#[test]
fn the_tutorials_keep_their_looks() {
    for (mode, key, value) in [
        ("console", "style", "glyphs"),
        ("console", "cell", "#000000"),
        ("sprint", "style", "bars"),
        ("lattice", "floor", "grid"),
        ("roam", "style", "dots"),
        ("roam", "snake", "#8b0000"),
        ("roam", "cell", "#ffe14d"),
        ("bird", "style", "leds"),
    ] {
        assert_eq!(theme_of(mode)[key].as_str(), Some(value), "{mode}: {key}");
    }
}

#[test]
fn classic_is_the_defaults() {
    assert_eq!(
        shipped("classic").play("..U..R......").snapshot(),
        start("").play("..U..R......").snapshot()
    );
}

#[test]
fn every_floor_cell_of_a_maze_is_reachable_and_no_dead_end() {
    for name in [
        "wrap",
        "garden",
        "crossroads",
        "rooms",
        "spiral",
        "gauntlet",
    ] {
        let run = shipped(name);
        let board = run.world().resource::<Board>();
        let mut reached = HashSet::new();
        let mut waiting = vec![run.snapshot().snakes()[0].body()[0]];
        while let Some(cell) = waiting.pop() {
            if reached.insert(cell) {
                let mut exits = Direction::ALL.map(|way| board.step(cell, way)).to_vec();
                exits.retain(|&next| board.is_floor(next));
                assert!(exits.len() >= 2, "{name} has a dead end at {cell}");
                waiting.extend(exits);
            }
        }

        let floor = board.grid().cells().filter(|&cell| board.is_floor(cell));
        assert_eq!(reached.len(), floor.count(), "{name}");
    }
}

#[test]
fn console_runs_left_into_a_deadly_frame_and_ignores_the_opposite_key() {
    let mut run = shipped("console");
    assert_eq!(size(&run), (30, 20));
    assert_eq!(run.body(0).len(), 5);
    assert_eq!(run.play("R").body(0)[0], (21, 10));

    run.play_on(99);
    assert_eq!(run.body(0)[0], (-1, 10));
    assert_eq!(run.deaths()[0], Some(Cause::Wall));
}

#[test]
fn console_sets_off_by_itself_after_a_countdown() {
    let mut game = Game::of("console");
    game.wait_ms(1000);
    assert_eq!(game.tick(), 0);
    assert_eq!(game.state(), "Get ready");
    assert!(game.wait_ms(1200).tick() > 0);
}

#[test]
fn console_scores_on_after_it_stops_growing() {
    let mut run = shipped("console");
    run.set_pilot(0, pilot_named("perfect").unwrap());
    assert!(run.play_on(4000).run().top_score() > 100);
    assert_eq!(run.body(0).len(), 100);
}

#[test]
fn sprint_is_won_by_25_foods_one_at_a_time() {
    let mut run = shipped("sprint");
    run.set_pilot(0, pilot_named("careful").unwrap());
    while run.run().outcome() == Outcome::Playing {
        assert_eq!(run.food().len(), 1);
        run.tick();
    }
    assert_eq!(run.run().outcome(), Outcome::Won);
    assert_eq!(run.run().top_score(), 25);
    assert_eq!(
        run.run().elapsed(),
        Duration::from_millis(110) * run.run().tick()
    );
}

#[test]
fn in_sprint_the_edge_the_body_and_the_leaving_tail_kill() {
    assert_eq!(shipped("sprint").play_on(99).deaths(), [Some(Cause::Wall)]);

    for length in [4, 6] {
        assert_eq!(
            altered("sprint", &format!("snake.length = {length}"))
                .play("ULD")
                .deaths(),
            [Some(Cause::Itself)]
        );
    }
}

#[test]
fn sprints_clock_runs_and_its_record_is_the_best_time() {
    assert!(
        Game::of("sprint")
            .key(KeyCode::ArrowRight)
            .ticks(9)
            .shows("0:01.1")
    );

    let mut game = Game::with_rules(
        "play.record = 'time'\nfood = { count = 0, goal = 1 }\nstart.food = [[8, 7]]",
    );
    game.key(KeyCode::ArrowUp)
        .key(KeyCode::ArrowRight)
        .ticks(4)
        .key(KeyCode::ArrowDown)
        .until_result();
    assert!(game.shows("New record"));
    assert!(game.key(KeyCode::Enter).shows("Best 0:00.8"));

    game.key(KeyCode::ArrowRight).until_result();
    assert!(game.shows("New record"));
    assert!(game.key(KeyCode::Enter).shows("Best 0:00.5"));
}

#[test]
fn lattice_starts_in_the_middle_heading_down_and_wraps() {
    let mut run = shipped("lattice");
    assert_eq!(size(&run), (15, 15));
    assert_eq!(run.body(0), [(7, 7), (7, 6)]);
    assert_eq!(run.run().tick_length().as_millis(), 500);
    assert_eq!(run.play_on(8).body(0), [(7, 0), (7, 14)]);
}

#[test]
fn lattices_food_comes_every_16_ticks_and_lasts_11() {
    let mut run = shipped("lattice");
    let mut ticks_with_food = Vec::new();
    for tick in 1..=44 {
        run.play(".");
        if !run.food().is_empty() {
            ticks_with_food.push(tick);
        }
    }
    let expected: Vec<_> = (16..27).chain(32..43).collect();
    assert_eq!(ticks_with_food, expected);
}

#[test]
fn lattices_food_visibly_runs_out() {
    let mut game = Game::of("lattice");
    let mut rings = HashSet::new();
    game.key(KeyCode::ArrowDown).ticks(15);
    for _ in 0..10 {
        let world = game.ticks(1).app.world_mut();
        let mut meshes = world.query_filtered::<&Mesh2d, With<Food>>();
        rings.insert(meshes.single(world).unwrap().id());
    }
    assert_eq!(rings.len(), 10);
}

#[test]
fn in_lattice_the_snake_grows_at_its_tail_which_kills_as_it_leaves() {
    let mut run = altered("lattice", "start.food = [[7, 8], [7, 9]]");
    for length in [2, 2, 3, 3, 4] {
        assert_eq!(run.play(".").body(0).len(), length);
    }
    assert_eq!(run.play("LUR").deaths(), [Some(Cause::Itself)]);
}

#[test]
fn lattices_options_set_speed_swapping_lasting_food_and_colours() {
    let mut game = Game::at_title();
    game.choose(&["modes", "lattice"]);
    game.focus("speed.tick_ms").key(KeyCode::ArrowLeft);
    assert_eq!(game.focused(), "Time per step: 0.4 s");
    assert_eq!(game.choose(&["snake.reverse"]).focused(), "Reversing: Swap");

    game.choose(&["food.lifetime"]);
    assert_eq!(game.focused(), "Extra food lasts: Stays");

    for colour in ["theme.line", "theme.cell", "theme.snake"] {
        let before = game.focus(colour).focused().to_owned();
        assert_ne!(game.key(KeyCode::ArrowRight).focused(), before);
    }
    game.choose(&["play"]).key(KeyCode::ArrowUp);
    assert_eq!(game.head(), (7, 5));
    assert_eq!(game.run().tick_length().as_millis(), 400);

    // Unless the food fell in the snake's way, it has outlived its eleven ticks.
    let food = game.ticks(29).snapshot().food().count();
    let score = game.run().top_score();
    assert_eq!(food + score as usize, 1);
}

#[test]
fn lattices_four_buttons_steer() {
    let mut game = Game::of("lattice");
    for (button, heading) in [
        ("Left", Direction::Left),
        ("Up", Direction::Up),
        ("Right", Direction::Right),
        ("Down", Direction::Down),
    ] {
        game.tap(&format!("{button} button")).ticks(1);
        assert_eq!(game.heading(), heading);
    }
}

#[test]
fn roam_patrols_the_border_clockwise_with_no_food() {
    let mut run = shipped("roam");
    let opening = run.body(0);
    assert_eq!(size(&run), (120, 30));
    assert_eq!(run.run().tick_length().as_millis(), 150);
    assert_eq!(opening, (0..=100).rev().map(|x| (x, 0)).collect::<Vec<_>>());
    assert_eq!(run.play_on(19 + 29).body(0)[0], (119, 29));

    run.play_on(119 + 29 + 100);
    assert_eq!(run.body(0), opening);
    assert_eq!(run.food(), vec![]);
}

#[test]
fn roam_stops_at_an_edge_and_crosses_and_folds_unharmed() {
    let mut run = shipped("roam");
    assert_eq!(run.play("U...").body(0)[0], (100, 0));
    assert_eq!(run.play("DLUD").body(0)[..3], [(99, 1), (99, 0), (99, 1)]);
    assert_eq!(run.run().outcome(), Outcome::Playing);
}

#[test]
fn space_ends_a_roam() {
    let mut game = Game::of("roam");
    game.key(KeyCode::ArrowDown)
        .ticks(3)
        .key(KeyCode::Space)
        .until_result();
    assert_eq!(game.run().outcome(), Outcome::Ended);
    assert_eq!(game.recorded_scores().len(), 0);
}
