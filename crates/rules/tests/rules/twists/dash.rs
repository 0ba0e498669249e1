//! Tests the twist `dash`, and the split ticks and the button that it is made of.

use std::time::Duration;

use coil_rules::{
    game::{Cause, Outcome, Sim, Split},
    grid::Direction::{Down, Left, Up},
    mode::Mode,
    replay::{Ghost, Replay},
};

use crate::support::{Script, start, twist_cases::*};

const WIDE: &str = "board.width = 60\nfood.count = 0\nsnake = { length = 8, head = [9, 7] }";
const DUEL: &str = "board.width = 60\nfood.count = 0
    start.snakes = [[[4, 3], [3, 3], [2, 3], [1, 3], [0, 3]], [[4, 9], [3, 9], [2, 9], [1, 9]]]";

fn dashing(twists: &str, rules: &str) -> Sim {
    let mut run = with(twists, rules);
    run.hold(0, true);
    run
}

#[test]
fn without_a_dash_a_run_is_what_it_would_be_without_the_twist() {
    let mut plain = start("");
    let mut with_dash = with("dash", "");
    for run in [&mut plain, &mut with_dash] {
        run.play("..U..R..D...");
    }
    assert_eq!(with_dash.body(0), plain.body(0));
    assert_eq!(with_dash.run(), plain.run());
}

#[test]
fn a_dash_goes_twice_as_far_in_the_same_time_and_ends_when_the_button_comes_up() {
    let mut run = dashing("dash", WIDE);
    run.play("....");
    run.hold(0, false);
    run.play(".");
    // The first tick comes after a whole one's wait, and each of the next four after half of one.
    assert_eq!(run.run().elapsed(), Duration::from_millis(3 * 135));
    assert_eq!(run.body(0)[0], (14, 7));
    assert_eq!(run.run().tick_length(), Duration::from_millis(135));
}

#[test]
fn a_dash_leaves_a_segment_behind_in_every_sixth_cell_until_three_are_left() {
    let mut run = dashing("dash", WIDE);
    assert_eq!(run.play(".....").body(0).len(), 8);
    assert_eq!(run.play(".").body(0).len(), 7);
    assert_eq!(run.food(), [(7, 7)]);

    assert_eq!(run.play_on(40).body(0).len(), 3);
    assert_eq!(run.food().len(), 5);
    assert_eq!(run.run().split(), Split::Whole);
}

#[test]
fn what_a_dash_has_left_gives_length_back_but_no_points_and_does_not_last() {
    let rules = format!("{WIDE}\nboard.edge = 'wrap'\ndash.lifetime = 60");
    let mut run = dashing("dash", &rules);
    run.play("......").hold(0, false);
    assert_eq!(run.play_on(52).body(0).len(), 8);
    assert_eq!(run.run().top_score(), 0);

    let mut run = dashing("dash", &rules);
    run.play("......").hold(0, false);
    assert_eq!(run.play("U").play_on(58).food().len(), 1);
    assert_eq!(run.play(".").food(), []);
}

#[test]
fn a_dashing_snake_turns_on_any_cell_and_misses_no_food_and_no_wall() {
    let mut run = dashing("dash", &format!("{WIDE}\nstart.food = [[10, 7], [10, 6]]"));
    assert_eq!(run.play(".U").run().top_score(), 2);
    assert_eq!(run.play_on(99).deaths(), [Some(Cause::Wall)]);
    assert_eq!(run.body(0)[0], (10, -1));
}

#[test]
fn a_snake_that_does_not_dash_keeps_its_speed_and_both_presses_of_a_quick_turn() {
    let mut run = dashing("dash", DUEL);
    run.tick();
    run.press(1, Up);
    run.press(1, Left);
    run.play("....");
    assert_eq!(run.body(0)[0], (9, 3));
    assert_eq!(run.body(1), [(4, 8), (5, 8), (5, 9), (4, 9)]);
}

#[test]
fn a_dash_neither_uses_up_the_time_limit_nor_starves_the_others() {
    let rules = format!("{DUEL}\nplay.max_ticks = 20\nsnake.health = 90");
    let mut run = dashing("dash hunger", &rules);
    assert!(run.play_on(99).run().tick() > 20);
    assert_eq!(run.run().outcome(), Outcome::Over { winner: None });
    assert_eq!(run.run().elapsed(), Duration::from_millis(20 * 135));
    assert_eq!(line(&run)["snakes"][1]["health"], 70);
}

#[test]
fn a_replay_holds_the_button_and_only_its_changes() {
    let mode = Mode::parse("own", format!("twists = ['dash']\n{DUEL}")).unwrap();
    let mut run = Sim::recording(mode, 1);
    for (player, is_down) in [(0, true), (0, true), (1, true), (0, false), (1, false)] {
        run.hold(player, is_down);
        run.play("..");
    }
    run.hold(0, true);
    run.press(0, Down);
    run.tick();

    let replay = run.replay_so_far();
    assert_eq!(replay.presses.len(), 6);
    assert_eq!(Replay::decode(replay.encode().unwrap()).unwrap(), replay);
    assert_eq!(replay.last_moment(), run.snapshot());
}

#[test]
fn the_button_does_nothing_in_a_mode_that_has_no_use_for_it() {
    let replay = Sim::record(Mode::default(), 1, |run| run.hold(0, true));
    assert_eq!(replay.presses, []);
}

#[test]
fn a_ghost_keeps_to_the_runs_time_whichever_of_them_dashes() {
    let mode = Mode::parse("own", format!("twists = ['dash']\n{WIDE}")).unwrap();
    let record = |is_down| {
        Sim::record(mode.clone(), 1, |run| {
            run.hold(0, is_down);
            run.play_on(24);
        })
    };
    let ghost_beside = |replay, run: Sim| Ghost::beside(&replay, run.run()).run().tick();
    assert_eq!(ghost_beside(record(true), record(false).play_to(6)), 12);
    assert_eq!(ghost_beside(record(false), record(true).play_to(12)), 6);
}

#[test]
fn a_mode_with_no_clock_or_with_battlesnakes_rules_is_refused_with_the_reason() {
    for (rules, reason) in [
        ("twists = ['dash']\nplay.turns = true", "it needs a clock"),
        ("twists = ['dash', 'battlesnake']", "once a turn"),
    ] {
        let message = Mode::parse("mine.toml", rules).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}
