//! Friends' runs: how they arrive, where they stand, and what they leave alone.

use bevy::prelude::KeyCode::*;
use chrono::Days;
use coil_rules::{mode::journey::Level, replay::Assist};
use coil_snake::Mode;

use crate::support::{
    Game,
    calendar::{pass_midnight, today},
    friends::*,
    golden, sample,
};

/// Returns a game at the title, whose player has scored 2 in Classic, where Ana has 5 and Bo 3.
fn with_ana_and_bo() -> Game {
    let mut game = Game::at_title();
    game.play_classic(2)
        .receive(&signed(&[
            (1, "Ana", classic_run(5)),
            (2, "Bo", classic_run(3)),
        ]))
        .back_to_title();
    game
}

fn classic_ranks(game: &mut Game) -> Vec<String> {
    let ranks = game.choose(&["friends", "standings-1"]).ranks();
    game.back_to_title();
    ranks
}

#[test]
fn a_signed_run_is_offered_under_its_name_and_stays_beside_the_players_own() {
    let mut game = Game::at_title();
    game.play_classic(2)
        .receive(&signed(&[(1, "Ana", classic_run(5))]));
    assert_eq!(game.state(), "Challenge");
    assert_eq!(
        game.detail(),
        "5. From Ana. Classic, in 0:07. Can you beat it?"
    );
    assert_eq!(game.notice(), "New runs from friends: 1");

    let mut next = game.another();
    let ranks = next.choose(&["records", "table-"]).ranks();
    assert_eq!(ranks, ["1. Ana: 5", "2. You: 2"]);
    next.frames(2).tap("rank-1").frames(2);
    assert_eq!(
        (next.state(), next.count_named("Snake picture")),
        ("Ready", 2)
    );
}

#[test]
fn only_a_friends_best_is_kept_and_nothing_of_theirs_is_the_players() {
    let mut game = with_ana_and_bo();
    let records = game.stored("records.json");
    game.receive(&signed(&[(1, "Old name", classic_run(4))]));
    assert_eq!(game.notice(), "Your tables have that, or better, already.");
    game.receive(&signed(&[(2, "Bob", classic_run(60))]));

    assert_eq!(
        classic_ranks(game.back_to_title()),
        ["1. Bob: 60", "2. Ana: 5", "3. You: 2"]
    );
    assert_eq!(game.stored("records.json"), records);
    assert_eq!(game.focus("classic").focused(), "Classic: Best 2");
    assert!(
        game.choose(&["looks"])
            .focus("skin-candy")
            .focused()
            .contains("Locked")
    );
}

#[test]
fn a_score_comes_from_playing_and_help_ranks_below_none() {
    let [mut slowed, mut rewound, mut piloted, mut cut] = [9, 12, 11, 30].map(classic_run);
    slowed.aids.pace = 70;
    rewound.aids.assist = Some(Assist::Rewound);
    piloted.aids.assist = Some(Assist::Piloted);
    // This one claims to go on for as long, but has only the presses of its first meal.
    let first_meal = classic_run(1).last_tick;
    cut.presses.retain(|press| press.tick < first_meal);

    let runs = [
        (1, "A", slowed),
        (2, "B", rewound),
        (3, "C", piloted),
        (4, "D", cut),
    ];
    let ranks = Game::at_title().receive(&signed(&runs)).ranks();
    let expected = [
        "1. D: 1",
        "2. A: 9, 70% speed",
        "3. B: 12, Practice",
        "4. C: 11, Bot-played",
    ];
    assert_eq!(ranks, expected);
}

#[test]
fn a_result_says_who_was_passed_and_who_is_next() {
    let mut game = with_ana_and_bo();
    game.choose(&["classic"]).eat(4).crash();
    assert!(game.shows("You passed Bo."));
    assert!(game.shows("Next: Ana, 5."));

    game.choose(&["race-next"]).eat(6).crash();
    assert!(game.shows("You passed Ana.") && game.shows("You lead your friends."));
    assert!(
        game.detail().contains("You passed Ana."),
        "{}",
        game.detail()
    );

    game.choose(&["play-again"]).eat(7).crash();
    assert!(!game.shows("You passed"));
}

#[test]
fn the_title_says_who_leads_today_and_a_week_adds_up_the_places() {
    let mut game = Game::at_title();
    let friday = today();
    game.choose(&["daily", "play"]).eat(2).key(KeyR).leave_run();
    game.receive(&signed(&[
        (1, "Ana", daily_run(friday, 3)),
        (2, "Bo", daily_run(friday, 1)),
    ]));
    assert_eq!(
        game.back_to_title().focus("daily").focused(),
        "Daily: Ana leads"
    );
    assert_eq!(
        game.choose(&["daily"]).ranks(),
        ["1. Ana: 3", "2. You: 2", "3. Bo: 1"]
    );

    pass_midnight();
    assert_eq!(
        game.back_to_title().focus("daily").focused(),
        "Daily: Not played today"
    );
    game.choose(&["daily", "play"]).eat(2).key(KeyR).leave_run();
    let thursday_before = friday - Days::new(8);
    let chat =
        [daily_run(today(), 1), daily_run(thursday_before, 1)].map(|run| signed(&[(2, "Bo", run)]));
    game.receive(&chat.join("\n")).choose(&["week.this"]);
    // Ana has missed Saturday, and so is third on it.
    assert_eq!(
        game.ranks(),
        [
            "1. You: 3, Played 2 of 2",
            "2. Ana: 4, Played 1 of 2",
            "3. Bo: 5, Played 2 of 2"
        ]
    );
    assert_eq!(
        game.focus("week.from").keys(&[ArrowLeft; 3]).ranks(),
        ["1. Bo: 1, Played 1 of 1"]
    );
    assert_eq!(
        game.back_to_title().focus("friends").focused(),
        "Friends: Place 1 of 3"
    );
}

#[test]
fn a_chat_gives_up_every_run_and_what_has_no_table_is_a_challenge() {
    let level = Level::named("take-your-time").unwrap().mode();
    let lost = run_of_moves(level, "R");
    let ana = signed(&[(1, "Ana", classic_run(5))]);
    let chat = format!(
        "Ana: {ana}\nBo: look {} and {}\nCy: {}\nDi: {}",
        signed(&[(2, "Bo", classic_run(3))]),
        signed(&[(2, "Bo", lost)]),
        golden("wrap"),
        &ana[..25],
    );
    let mut game = Game::at_title();
    game.receive(&chat);
    assert_eq!(game.state(), "Friends");
    assert!(game.shows("New runs from friends: 2"));
    assert_eq!(game.stored_list("challenges.json", "challenges").len(), 2);
    assert_eq!(
        classic_ranks(game.back_to_title()),
        ["1. Ana: 5", "2. Bo: 3"]
    );

    game.receive(&format!("{ana} {}", &ana[..25]));
    assert!(game.shows("Links left out: 1, since the replay is cut short"));
}

#[test]
fn a_level_of_the_journey_shows_its_friends() {
    let level = Level::named("first-bite").unwrap().mode();
    let win = coil_bots::solution::play_solution(level);
    let mut game = Game::at_title();
    game.receive(&signed(&[(1, "Ana", win)])).back_to_title();
    let ranks = game.choose(&["journey"]).frames(2).tap("friends").ranks();
    assert!(
        ranks.len() == 1 && ranks[0].starts_with("1. Ana: 0:"),
        "{ranks:?}"
    );
    assert_eq!(
        game.back_to_title().focus("journey").focused(),
        "Journey: 0 of 120 stars"
    );
}

#[test]
fn names_stay_text_and_namesakes_are_told_apart() {
    let runs = [
        (1, "{ $name }", 4),
        (2, "Sam", 3),
        (3, "Sam", 2),
        (4, "", 1),
    ]
    .map(|(id, name, score)| (id, name, classic_run(score)));
    let ranks = Game::at_title().receive(&signed(&runs)).ranks();
    assert_eq!(
        ranks,
        [
            "1. { $name }: 4",
            "2. Sam: 3",
            "3. Sam (2): 2",
            "4. Friend: 1"
        ]
    );
}

#[test]
fn a_friend_is_renamed_for_good_and_removed_only_when_asked() {
    let mut game = with_ana_and_bo();
    game.choose(&["friends", "friend-1", "rename-friend"])
        .type_slowly("Ma")
        .key(Enter);
    game.receive(&signed(&[(1, "Anna", classic_run(6))]));
    game.back_to_title()
        .choose(&["friends", "friend-2", "remove-friend", "cancel"]);
    assert_eq!(
        classic_ranks(game.back_to_title()),
        ["1. Ma: 6", "2. Bo: 3", "3. You: 2"]
    );

    game.choose(&["friends", "friend-2", "remove-friend", "remove-friend"]);
    assert_eq!(game.frames(2).state(), "Friends");
    assert_eq!(
        classic_ranks(&mut game.another()),
        ["1. Ma: 6", "2. You: 2"]
    );
}

#[test]
fn the_first_share_asks_for_a_name_and_comes_back_to_the_result() {
    let mut game = Game::of("classic");
    game.eat(2).crash().choose(&["copy-code"]).frames(1);
    assert_eq!(game.detail(), "What should your friends call you?");
    assert_eq!(game.type_slowly("X").state(), "X_");
    assert!(game.key(Escape).frames(1).state().starts_with("New record"));

    game.choose(&["copy-code"])
        .type_slowly("J")
        .key(Enter)
        .frames(2);
    assert!(game.state().starts_with("New record"));
    assert_eq!(game.focused_id(), "copy-code");
    let settings = game.stored("settings.json");
    assert_eq!(settings["names"][0], "J");
    assert!(
        game.choose(&["copy-code"])
            .frames(2)
            .state()
            .starts_with("New record")
    );

    // The player's own run comes back in a table, and makes no friend of them.
    let own_id = settings["player_id"].as_u64().unwrap() as u32;
    let table = signed(&[
        (own_id, "J", classic_run(9)),
        (own_id ^ 1, "Ana", classic_run(5)),
    ]);
    let ranks = game.receive(&table).ranks();
    assert!(
        ranks.len() == 2 && ranks[1].starts_with("2. You"),
        "{ranks:?}"
    );
}

#[test]
fn friends_travel_in_a_backup_whose_import_can_be_undone() {
    let backup = with_ana_and_bo().exported();
    let mut game = Game::at_title();
    game.receive(&signed(&[
        (2, "Bo", classic_run(1)),
        (3, "Cy", classic_run(4)),
    ]));
    game.back_to_title().import(&backup).back_to_title();
    let merged = ["1. Ana: 5", "2. Cy: 4", "3. Bo: 3", "4. You: 2"];
    assert_eq!(classic_ranks(&mut game), merged);

    game.choose(&["settings", "undo-import"]).back_to_title();
    assert_eq!(classic_ranks(&mut game), ["1. Cy: 4", "2. Bo: 1"]);
}

#[test]
fn past_a_limit_runs_are_refused_and_none_is_lost() {
    let chat: Vec<String> = (0..51)
        .map(|id| signed(&[(id, "", classic_run(1))]))
        .collect();
    let mut game = Game::at_title();
    game.receive(&chat.join(" "));
    assert_eq!(game.notice(), "Not kept: there is room for 50 friends.");
    let mut stored = game.stored("friends.json");
    assert_eq!(stored["friends"].as_object().unwrap().len(), 50);

    // One friend's old dailies take up all the room for runs.
    let runs = stored["friends"]["0"]["runs"].as_array_mut().unwrap();
    for days in 100..2050 {
        let mut run = runs[0].clone();
        run["contest"] = serde_json::json!({ "daily": today() - Days::new(days) });
        runs.push(run);
    }
    let file = serde_json::json!({ "format": 1, "data": stored });
    game.save("friends.json", file.to_string());
    let mut game = game.another();
    let wrap = signed(&[(1, "", run_of(&Mode::shipped("wrap").unwrap(), 1, 1))]);
    assert!(game.receive(&wrap).notice().contains("room for 2,000 runs"));

    game.back_to_title().choose(&["friends"]).key(ArrowUp);
    game.choose(&["forget-days", "delete-level"]);
    assert_eq!(game.receive(&wrap).notice(), "New runs from friends: 1");
}

#[test]
fn the_sample_of_the_stored_file_opens_whole() {
    let mut game = Game::at_title();
    game.save("friends.json", sample("1/friends.json"));
    let mut game = game.another();
    assert_eq!(game.notice(), "");
    assert_eq!(
        classic_ranks(&mut game),
        ["1. Ma: 5", "2. Bo: 3, 70% speed"]
    );
    let ranks = game.choose(&["friends", "week.this"]).ranks();
    assert_eq!(
        ranks,
        ["1. Ma: 3, Played 1 of 2", "1. Bo: 3, Played 1 of 2"]
    );
}
