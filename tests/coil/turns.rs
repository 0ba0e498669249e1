//! Turn-based play: moves that wait for a press, deadly ones that are refused, and undo.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{CoilPlugin, Food, Outcome, Replay, Twist, TwistBuilder, Twists};

use crate::support::{Game, levels::puzzle};

/// A small map with one wall, one food and an exit.
const ROOM: &str = "...#. ..... .*... ....E";

#[test]
fn nothing_moves_without_a_press_and_a_deadly_one_only_bumps() {
    let mut game = Game::with_rules(&puzzle(ROOM, ""));
    assert_eq!(game.arrows("R").wait_ms(2000).head(), (2, 0));
    assert_eq!(game.arrows("RUL").frames(1).count_named("Flash"), 2);
    assert_eq!(game.tick(), 1);
    assert_eq!(game.state(), "Playing. Score 0");
    assert_eq!(game.detail(), "1 turn");

    game.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowRight]);
    assert_eq!(game.head(), (3, 3));

    game.key(Escape).key(Escape);
    assert_eq!(game.state(), "Playing. Score 0", "with no countdown");
}

#[test]
fn undo_reaches_back_past_a_continue_and_leaves_no_mark_on_the_record() {
    let mut game = Game::with_rules(&puzzle(ROOM, ""));
    let opening = game.snapshot();
    game.arrows("DDL").quit();
    let mut game = game.another();
    assert_eq!(game.choose(&["continue", "resume"]).run().top_score(), 1);

    let pad = game.plug_pad();
    game.key(KeyZ)
        .key(Backspace)
        .button(pad, GamepadButton::West)
        .key(KeyZ);
    assert_eq!(game.snapshot(), opening);
    assert!(game.unfinished_runs().is_empty());

    game.arrows("RD")
        .key(KeyZ)
        .key(KeyZ)
        .arrows("DDRRRD")
        .until_result();
    assert!(game.shows("6 turns"));
    assert!(game.shows("New record"));

    let records = game.stored("records.json");
    let mut tables = records["tables"].as_object().unwrap().values();
    let best = &tables.next().unwrap()["entries"][0];
    assert_eq!(best["turns"], 6);
    assert_eq!(game.counted_runs().len(), 1);

    let replay = Replay::decode(best["replay"].as_str().unwrap()).unwrap();
    assert_eq!(replay.play_to(99).snapshot(), game.snapshot());
}

#[test]
fn a_dead_end_says_so_and_a_finger_has_a_button_to_undo() {
    let mut game = Game::with_rules(&puzzle(
        "...#. ###.. ..... ....E",
        "board.unreachable = 'floor'",
    ));
    game.resize(390.0, 844.0)
        .stroke(&[vec2(100.0, 300.0), vec2(160.0, 300.0)]);
    assert_eq!(game.tick(), 1);
    assert_eq!(game.detail(), "No way on. Undo");
    assert!(game.shows("No way on.") && game.shows("Undo a turn."));
    let undo = game.place_of("Undo button");
    assert!(
        undo.inflate(40.0)
            .intersect(game.place_of("Up button"))
            .is_empty()
    );
    assert_eq!(game.tap("Undo button").tick(), 0);
    assert_eq!(game.tap("Right button").tick(), 1);
}

#[test]
fn bots_move_with_each_turn_and_are_taken_back_with_it() {
    let rules =
        "play = { turns = true, bots = 1 }\nstart.snakes = [[[4, 3], [3, 3]], [[9, 9], [10, 9]]]";
    let mut game = Game::with_rules(rules);
    let earlier = game.arrows("RR").snapshot();
    game.arrows("DD");
    assert_ne!(game.snapshot().snakes()[1], earlier.snakes()[1]);
    assert_eq!(game.key(KeyZ).key(KeyZ).snapshot(), earlier);
}

#[test]
fn with_two_buttons_up_goes_straight_on() {
    let mut game = Game::with_rules(&puzzle(ROOM, ""));
    game.key(Escape)
        .choose(&["settings", "two-buttons"])
        .key(Escape)
        .key(Escape);
    assert_eq!(game.arrows("RUL").head(), (2, 2));
}

#[test]
fn undo_takes_the_ghost_back_too() {
    let mut game = Game::with_rules(&puzzle(ROOM, ""));
    game.arrows("DDRRRD").until_result().choose(&["race-best"]);
    game.arrows("RD").frames(2);
    assert!(game.shows("1 behind"), "the ghost eats in its second turn");
    assert!(!game.key(KeyZ).frames(2).shows("1 behind"));
    assert!(game.arrows("D").frames(2).shows("1 behind"));
}

/// How often a [`Counted`] has been cloned.
static COPIES: AtomicUsize = AtomicUsize::new(0);

/// A twist, and the component that it puts on each of the first foods to count their copies.
#[derive(Component, Reflect, Hash)]
struct Counted;

impl Clone for Counted {
    fn clone(&self) -> Self {
        COPIES.fetch_add(1, Relaxed);
        Self
    }
}

impl Twist for Counted {
    const NAME: &'static str = "test:counted";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Counted>()
            .add_setup_systems(mark_food);
    }
}

fn mark_food(foods: Query<Entity, With<Food>>, mut commands: Commands) {
    for food in &foods {
        commands.entity(food).insert(Counted);
    }
}

#[test]
fn on_a_board_full_of_food_a_turn_copies_only_what_it_changes_and_no_press_is_dropped() {
    let rules = "twists = ['test:counted']\nplay.turns = true\nboard = { width = 40, height = 40 }
        food.count = 1598\nstart.snakes = [[[1, 0], [0, 0]]]";
    let coil = CoilPlugin::default().twists(Twists::default().with::<Counted>());
    let mut game = Game::with_rules_in(coil, rules);
    game.arrows("R");
    assert!(
        COPIES.swap(0, Relaxed) >= 1598,
        "the first turn copies the run"
    );

    // These presses all come in one frame, and the wall refuses each press of Up.
    game.keys(&[
        ArrowRight, ArrowUp, ArrowRight, ArrowUp, ArrowDown, ArrowDown, ArrowLeft,
    ]);
    let copies = COPIES.load(Relaxed);
    assert!(copies < 50, "{copies}");
    assert_eq!(game.head(), (3, 2));
    assert_eq!(game.tick(), 6);
    assert_eq!(game.run().top_score(), 6);
}

#[test]
fn a_press_is_judged_by_the_board_as_it_is_after_an_undo_or_a_restart() {
    // The first key opens the door that is beside the start.
    let mut game = Game::with_rules(&puzzle("..k.. .K... ..... ....E", ""));
    assert_eq!(game.arrows("RDL").head(), (1, 1));
    assert_eq!(game.keys(&[KeyZ, KeyZ, KeyZ]).arrows("D").tick(), 0);
    assert_eq!(game.arrows("RDL").head(), (1, 1));

    game.key(KeyR).frames(1).arrows("D");
    assert_eq!(game.tick(), 0);
    assert_eq!(game.run().outcome(), Outcome::Playing);
}
