//! The daily board, over many days.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use coil_snake::{Replay, Snapshot};

use crate::support::{
    Action, Game,
    calendar::{pass, pass_midnight, today},
};

/// Opens a new game at the start of today's board.
fn at_daily() -> Game {
    let mut game = Game::at_title();
    game.choose(&["daily", "play"]);
    game
}

fn todays_board() -> Snapshot {
    at_daily().snapshot()
}

/// Returns the stored entry of today's best run at full speed, or null if there is none.
fn best_of_today(game: &Game) -> serde_json::Value {
    game.stored("records.json")["daily"][today().to_string()].take()
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_starts_a_streak() {
    let mut game = at_daily();
    assert_eq!(game.snapshot(), todays_board());

    game.eat(1)
        .key(KeyR)
        .key(Escape)
        .choose(&["main-menu", "daily"])
        .frames(1);
    assert!(game.shows("1 Jan 2027. Streak: 1 day"));
    assert!(game.shows("Share today's best"));

    game.choose(&["race-best"]).frames(2);
    assert_eq!(game.snapshot(), todays_board());
    assert_eq!(game.count_named("Snake picture"), 2);

    game.eat(2).give_up();
    assert_eq!(best_of_today(&game)["score"], 2);
}

#[test]
fn an_attempt_after_midnight_is_todays_whatever_was_left_open() {
    let mut game = at_daily();
    // Each pair is what the player leaves open before midnight, and how they come back after it.
    let ways: [(Action, Action); 4] = [
        (|game| game, |game| game.frames(1)),
        (|game| game.key(Escape), |game| game.key(Enter)),
        (
            |game| game.key(Escape).choose(&["main-menu", "daily"]),
            |game| game.key(Enter),
        ),
        (
            |game| game.key(ArrowUp).until_result(),
            |game| game.key(Enter),
        ),
    ];
    game.key(ArrowUp).give_up();
    for (leave_open, come_back) in ways {
        leave_open(&mut game);
        pass_midnight();
        come_back(&mut game);
        assert_eq!(game.snapshot(), todays_board());
        game.key(ArrowUp).give_up();
    }
    game.key(Escape).choose(&["main-menu", "daily"]).frames(1);
    assert!(game.shows("Streak: 5 days"));
}

#[test]
fn a_run_begun_before_midnight_counts_for_its_own_day() {
    let mut game = at_daily();
    game.eat(1);
    pass_midnight();
    game.eat(2).give_up();
    assert_eq!(
        game.stored("records.json")["daily"]["2027-01-01"]["score"],
        2
    );
    assert!(best_of_today(&game).is_null());
}

/// Races this link's ghost in a new game, and returns what the title then says about the daily.
fn daily_after_racing(link: &str) -> String {
    let mut game = Game::at_title();
    game.drop_file("link.txt", link).choose(&["race-ghost"]);
    game.eat(1).give_up();
    game.key(Escape).choose(&["main-menu"]).focus("daily");
    game.focused().to_owned()
}

#[test]
fn racing_a_friends_link_counts_for_the_day_if_it_is_todays() {
    let mut friend = at_daily();
    friend.eat(3).give_up();
    let link = best_of_today(&friend)["replay"].take();
    let link = link.as_str().unwrap();
    assert_eq!(daily_after_racing(link), "Daily: Today 1");

    pass_midnight();
    assert_eq!(daily_after_racing(link), "Daily: Not played today");
}

#[test]
fn a_slow_daily_keeps_the_streak_but_stands_apart_and_is_marked() {
    let mut game = at_daily();
    game.eat(1).give_up();
    game.key(Escape).set_speed(50).key(Escape).eat(4).give_up();
    assert_eq!(best_of_today(&game)["score"], 1);

    pass_midnight();
    game.frames(1).eat(2).give_up();
    game.key(Escape).choose(&["main-menu"]);
    assert_eq!(game.focus("daily").focused(), "Daily: Today 2 at 50% speed");
    assert!(game.key(Enter).frames(1).shows("Streak: 2 days"));

    let code = game.stored("records.json")["slow_daily"]["2027-01-02"]["50"]["replay"].take();
    assert!(
        Game::at_title()
            .drop_file("link.txt", code.as_str().unwrap())
            .shows("marked: 50% speed")
    );
}

#[test]
fn records_lists_every_past_day_with_its_replay() {
    let mut game = at_daily();
    let first_day = game.eat(2).snapshot();
    for _ in 0..35 {
        game.give_up();
        pass_midnight();
        game.frames(1).key(ArrowUp);
    }
    game.key(Escape).choose(&["main-menu", "records"]);
    assert_eq!(game.focused(), "Daily: 35 days");
    assert!(game.key(Enter).focused().starts_with("4 Feb 2027"));

    game.choose(&["earlier-days"]).focus("2027-01-01");
    assert_eq!(game.focused(), "1 Jan 2027: 2");
    assert_eq!(game.key(Enter).snapshot().to_json(), first_day.to_json());
    assert_eq!(game.key(Escape).focused(), "1 Jan 2027: 2");

    let stored = game.stored("records.json")["daily"]["2027-01-01"]["replay"].take();
    let replay = Replay::decode(stored.as_str().unwrap()).unwrap();
    assert_eq!(replay.mode().name(), "Daily: Portals");
}

#[test]
fn an_earlier_days_link_shows_its_date_and_is_filed_under_that_day_with_no_streak() {
    let mut friend = at_daily();
    friend.eat(3).give_up();
    let link = best_of_today(&friend)["replay"].take();
    pass_midnight();
    let mut game = Game::at_title();
    game.drop_file("link.txt", link.as_str().unwrap());
    assert!(game.shows("The daily of 1 Jan 2027"));

    game.choose(&["race-ghost"]).frames(1);
    assert_eq!(game.notice(), "This counts for 1 Jan 2027.");

    // The run still belongs to that day after a restart of the game.
    let mut game = game.eat(1).quit().another();
    game.choose(&["continue", "resume"]).eat(4).crash();
    assert!(game.shows("That day's best"));
    assert!(game.shows("The daily of 1 Jan 2027"));
    assert!(!game.shows("New record"));
    assert!(game.recorded_scores().is_empty());
    assert_eq!(
        game.stored("records.json")["daily"]["2027-01-01"]["score"],
        game.run().top_score()
    );

    game.choose(&["main-menu", "daily"]).frames(1);
    assert!(game.shows("Streak: 0 days"));
}

#[test]
fn the_daily_counts_down_to_the_next_board() {
    let mut game = Game::at_title();
    game.choose(&["daily"]).frames(1);
    assert!(game.shows("New board in 12 h 0 min."));

    let announced = game.detail().to_owned();
    pass(Duration::from_secs(11 * 3600 + 59 * 60 + 30));
    assert!(game.frames(2).shows("New board in 0 h 1 min."));
    assert_eq!(game.detail(), announced);
}

#[test]
#[cfg(unix)]
fn whoever_plays_on_each_of_their_own_days_keeps_the_streak() {
    use std::{env, process::Command};

    // The time zone is the whole process's, so this test runs again in a process of its own.
    const LOS_ANGELES: &str = "PST8";
    if env::var("TZ").as_deref() != Ok(LOS_ANGELES) {
        let name = "daily::whoever_plays_on_each_of_their_own_days_keeps_the_streak";
        let mut again = Command::new(env::current_exe().unwrap());
        let output = again
            .args(["--exact", name])
            .env("TZ", LOS_ANGELES)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{said}");
        return;
    }

    let mut game = Game::at_title();
    // The player plays at noon, at 18:00 on the next day, which skips a board, and at noon again on
    // that same board. Then they miss two days.
    for (hours_later, streak) in [(8, "1 day"), (30, "2 days"), (18, "3 days"), (72, "1 day")] {
        pass(Duration::from_hours(hours_later));
        game.frames(1)
            .choose(&["daily", "play"])
            .key(ArrowUp)
            .ticks(1)
            .key(KeyR)
            .leave_run();
        game.choose(&["daily"]).frames(1);
        assert!(game.shows(&format!("Streak: {streak}.")), "{streak}");
        assert!(
            game.detail().ends_with("New board at 16:00."),
            "{}",
            game.detail()
        );
        game.key(Escape);
    }
}
