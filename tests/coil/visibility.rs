//! The player can see the snake, the food and the way out, on any board and in any window.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{Cell, CoilPlugin, Outcome};

use crate::support::{Action, Game, folder};

/// The sizes of a desktop's window, an upright phone, and a small phone on its side.
const WINDOWS: [(f32, f32); 3] = [(1280.0, 720.0), (390.0, 844.0), (568.0, 320.0)];

/// Returns the place in the window of the first snake's head.
fn head(game: &Game) -> Rect {
    game.on_screen(game.snapshot().snakes()[0].body()[0])
}

fn check_start_banner(mode: &str, seed: u64) {
    let mut game = Game::open(CoilPlugin::default().mode(mode).seed(seed), folder().into());
    for (width, height) in WINDOWS {
        let banner = game.resize(width, height).place_of("Banner");
        let mut places: Vec<_> = game
            .snapshot()
            .food()
            .map(|cell| game.on_screen(cell))
            .collect();
        places.push(head(&game));
        for place in places {
            assert!(
                banner.intersect(place).is_empty(),
                "{mode}, seed {seed}, at {width}"
            );
        }
    }
}

#[test]
fn the_start_banner_covers_neither_food_nor_head() {
    for mode in ["classic", "rooms", "console"] {
        for seed in 1..9 {
            check_start_banner(mode, seed);
        }
    }

    // With food everywhere, the banner's words move below the board.
    let game = Game::with_rules("food.count = 200");
    let words = game.place_of("Press a direction to start");
    assert!(words.min.y >= game.place_of("Over the board").max.y);
}

#[test]
fn rules_do_not_hide_the_wall_that_a_first_press_would_run_into() {
    let mut map = vec![".".repeat(17); 15];
    map[3].replace_range(4..5, "#");
    let mut game = Game::with_rules(&format!(
        "twists = ['bonus', 'hunger', 'walls']\nboard.map = '''{}'''\nstart.food = [[12, 7]]",
        map.join("\n")
    ));
    let banner = game.resize(1280.0, 720.0).place_of("Banner");
    assert!(!banner.contains(game.on_screen(Cell::new(4, 3)).center()));
}

#[test]
fn a_levels_banner_covers_none_of_what_its_map_has_laid() {
    let mut map = vec![".".repeat(17); 15];
    map[0] = "*".repeat(16) + "E";
    let rules = format!("food.count = 0\nboard.map = '''{}'''", map.join("\n"));
    let mut game = Game::with_rules(&rules);
    for (width, height) in [(568.0, 320.0), (1280.0, 720.0)] {
        game.resize(width, height);
        for (name, banner) in game.nodes() {
            let covers = |cell| !banner.intersect(game.on_screen(cell)).is_empty();
            let covers_food = game.snapshot().food().any(covers);
            assert!(name != "Banner" || !covers_food, "at {width}");
        }
    }
}

#[test]
fn specks_are_ringed_until_the_run_starts() {
    assert_eq!(Game::of("classic").count_named("Ring"), 0);

    let mut game = Game::with_rules("board = { width = 60, height = 50 }");
    let mut rings = game.frames(2).nodes();
    rings.retain(|(name, _)| name == "Ring");
    let food = game.snapshot().food().next().unwrap();
    for speck in [head(&game), game.on_screen(food)] {
        assert!(
            rings
                .iter()
                .any(|(_, ring)| ring.center().distance(speck.center()) < 2.0)
        );
    }
    assert_eq!(game.key(ArrowUp).frames(2).count_named("Ring"), 0);
}

#[test]
fn on_a_huge_board_the_head_stays_in_view_and_food_beyond_it_is_pointed_to() {
    for (width, height) in WINDOWS {
        let mut game = Game::with_rules(
            "board = { width = 200, height = 200 }\nstart.food = [[190, 100]]\nspeed.tick_ms = 30",
        );
        let view = game.resize(width, height).place_of("Over the board");
        let pointer = game.place_of("Food pointer");
        assert!(view.contains(pointer.max), "at {width}");
        assert!(pointer.max.x > view.max.x - 20.0, "at {width}");
        game.key(ArrowUp);
        while game.run().outcome() == Outcome::Playing {
            let head = head(game.frames(1));
            assert!(view.contains(head.center()), "tick {}", game.tick());
            assert!(head.width() > 15.0, "tick {}", game.tick());
        }
        game.until_result().wait_ms(900);
        assert!(
            game.place_of("Over the board")
                .contains(head(&game).center())
        );
    }
}

#[test]
fn on_an_upright_phone_roam_fills_the_window_and_a_button_ends_it() {
    let mut game = Game::of("roam");
    game.resize(390.0, 844.0)
        .stroke(&[vec2(200.0, 400.0), vec2(200.0, 460.0)])
        .ticks(3);
    assert!(game.place_of("Over the board").height() > 500.0);

    game.tap("End").until_result();
    assert_eq!(game.run().outcome(), Outcome::Ended);
}

/// How a round ended.
#[derive(Debug, PartialEq)]
struct Ending {
    heading: String,
    /// The last tick, as JSON.
    snapshot: String,
}

/// Crashes in a round against two bots, and lets `skip` deal with the rest of the round.
fn play_against_bots(skip: Action) -> Ending {
    // The second game of a thread gets the seeds of a round in which the bots last.
    let mut game = Game::at_title().another();
    game.open_party()
        .choose(&["seat-3", "seat-3", "start"])
        .until_state("Playing");
    assert!(game.shows("Ziggy"));
    assert!(game.shows("Fang"));
    assert!(!game.shows("Skip"));

    game.key(Enter)
        .key(ArrowUp)
        .until(|game| game.shows("Skip"));
    skip(&mut game);
    assert_eq!(game.wait_ms(4000).focused(), "Next round");
    assert!(game.tick() > 100, "the bots must outlast the wait");

    let ending = Ending {
        heading: game.state().to_owned(),
        snapshot: game.snapshot().to_json(),
    };

    game.key(Enter).until_state("Playing").wait_ms(500);
    assert!(game.tick() < 9, "still hurrying");
    ending
}

/// Plays that round on a new thread, so that it gets the same seeds each time.
fn ending_after(skip: Action) -> Ending {
    std::thread::spawn(move || play_against_bots(skip))
        .join()
        .unwrap()
}

#[test]
fn a_round_with_only_bots_left_can_be_skipped_and_ends_as_it_would_have() {
    let watched = ending_after(|game| game.until_result());
    let skipped_by_key = ending_after(|game| game.key(Enter));
    let skipped_by_finger = ending_after(|game| game.stroke(&[vec2(5.0, 5.0)]).tap("Skip"));

    let heading = &watched.heading;
    assert!(
        heading.contains("Ziggy wins") || heading.contains("Fang wins"),
        "{heading}"
    );
    assert_eq!(skipped_by_key, watched);
    assert_eq!(skipped_by_finger, watched);
}

#[test]
fn a_twists_rule_leaves_the_board_clear_on_an_upright_phone() {
    let mut game = Game::of("crates");
    let banner = game.resize(390.0, 844.0).place_of("Banner");
    assert!(banner.min.y >= 0.0);
    assert!(banner.max.y <= game.place_of("Score overlay").min.y);
}

#[test]
fn rules_that_would_cover_a_head_take_turns_below_the_board() {
    let mut game = Game::with_rules("twists = ['bonus', 'dark', 'holes']");
    let words = game
        .resize(568.0, 320.0)
        .place_of("Press a direction to start");
    assert!(words.intersect(head(&game)).is_empty());

    for rule in [
        "Catch the mouse. The sooner, the more it is worth.",
        "You see only what is near. Eat for more light.",
    ] {
        assert!(game.place_of(rule).min.y >= game.place_of("Over the board").max.y);
        game.wait_ms(2500);
    }
}
