//! The twists in the whole game: their rules on the screen, Mix, its links, the party and the
//! daily.

use bevy::prelude::{
    GamepadButton::{DPadRight, South},
    KeyCode::*,
};
use coil_snake::{CoilPlugin, Direction, Mode, Replay, Sim};

use crate::support::{Game, calendar::pass_midnight, folder};

/// The menu items that lead from the title to Mix.
const MIX: [&str; 2] = ["modes", "twists/mix"];

/// Returns the keys of the mode that is being played or previewed.
fn rules(game: &Game) -> toml::Table {
    game.mode().to_toml().parse().unwrap()
}

/// Lists the twists of the mode that is being played or previewed.
fn twists_on(game: &Game) -> Vec<String> {
    let twists = rules(game).remove("twists");
    twists.map_or(Vec::new(), |list| list.try_into().unwrap())
}

#[test]
fn the_ready_screen_shows_and_says_each_rule_and_many_take_turns() {
    let mut game = Game::of("locks");
    game.frames(2);
    assert!(game.shows("Take the key"));
    assert_eq!(game.detail(), "Take the key to open the food.");

    game.key(ArrowUp).ticks(1);
    assert!(!game.shows("Take the key"));
    assert!(game.detail().is_empty());

    let mut game = Game::with_rules("twists = ['bonus', 'dark', 'holes', 'walls']");
    game.frames(2);
    assert!(game.shows("Catch the mouse"));
    assert!(!game.shows("raises a wall"));

    game.wait_ms(5100);
    assert!(game.shows("raises a wall"));
    assert!(game.detail().contains("Catch the mouse"));
}

#[test]
fn a_result_says_which_twist_ended_the_run() {
    let mut game = Game::with_rules("twists = ['hunger']\nfood.count = 0\nboard.edge = 'block'");
    game.key(ArrowUp).until_result().frames(1);
    assert!(game.shows("Starved after 0:05"));

    let mut game = Game::with_rules("twists = ['locks']\nstart.food = [[6, 7]]");
    game.key(ArrowRight).until_result().frames(1);
    assert!(game.shows("Hit a lock after"));
}

#[test]
fn mix_previews_each_change_keeps_its_own_records_and_is_remembered() {
    let mut game = Game::at_title();
    game.choose(&MIX).choose(&["holes", "bonus"]);
    assert_eq!(game.focused(), "Bonus: On");

    game.choose(&["party-board", "option-speed"]);
    let shown = rules(&game);
    assert_eq!(twists_on(&game), ["bonus", "holes"]);
    assert_eq!(shown["board"]["edge"], "wrap".into());
    assert_eq!(shown["speed"]["tick_ms"], 80.into());

    game.choose(&["play"]).frames(2);
    assert!(game.shows("Bonus + Holes"));
    assert_eq!(rules(&game), shown);

    game.eat(2).give_up();
    let mut game = game.quit().another();
    assert_eq!(game.choose(&MIX).focused(), "Play: Best 2");
    assert_eq!(game.choose(&["bonus"]).focus("play").focused(), "Play");

    game.key(Escape).key(Escape).choose(&["records"]).frames(1);
    assert!(game.shows("Bonus + Holes"));
}

#[test]
fn the_dice_roll_two_or_three_twists_and_a_clash_switches_the_other_off() {
    let mut game = Game::at_title();
    game.choose(&MIX).focus("mix.roll");
    let mut rolls = Vec::new();
    for _ in 0..12 {
        rolls.push(twists_on(game.key(Enter)));
    }
    for roll in &rolls {
        assert!((2..=3).contains(&roll.len()));
        assert!(!roll.contains(&"trails".into()));
    }
    rolls.dedup();
    assert!(rolls.len() > 10);

    game.choose(&["mix.clear"]);
    assert!(twists_on(&game).is_empty());

    assert_eq!(twists_on(game.choose(&["shed", "trails"])), ["trails"]);
    assert!(game.notice().starts_with("Shed is off, because a tail"));
}

#[test]
fn mix_works_by_touch_and_by_pad() {
    let mut game = Game::at_title();
    game.choose(&MIX).resize(390.0, 844.0).wait_ms(500);
    assert_eq!(twists_on(game.tap("Warp")), ["warp"]);

    let pad = game.plug_pad();

    game.button(pad, DPadRight).button(pad, South);
    assert_eq!(twists_on(&game), ["holes", "warp"]);
}

#[test]
fn a_link_to_a_mix_holds_its_rules_and_opens_ready_to_play() {
    let rooms = Mode::shipped("rooms").unwrap().to_toml();
    let text = rooms.replace("Rooms", "Mix") + "twists = ['dark', 'flip']";
    let mode = Mode::parse("Mix", text).unwrap();
    // The link to a mix is a replay with no ticks.
    let code = Sim::record(mode, 0, |_| {}).encode().unwrap();

    let mut game = Game::at_title();
    game.drop_file("link.txt", &format!("https://example.org/#{code}"))
        .frames(2);
    assert_eq!(game.state(), "Ready");
    assert!(game.shows("Dark + Flip"));
    assert_eq!(game.mode(), Replay::decode(&code).unwrap().mode());

    let first = game.run().seed();
    game.key(ArrowUp).ticks(1).key(KeyR);
    assert_ne!(game.run().seed(), first);
}

#[test]
fn the_lobby_mixes_twists_into_a_party() {
    let mut game = Game::at_title();
    game.open_party()
        .choose(&["seat-3", "option-twists", "mirror", "remains"])
        .key(Escape);
    game.focus("option-twists");
    assert_eq!(game.focused(), "Twists: Mirror + Remains");
    assert_eq!(game.choose(&["start"]).snapshot().snakes().len(), 6);

    // Nobody sits out, so there is nothing to skip.
    game.until(|game| game.snapshot().snakes()[0].death().is_some())
        .frames(2);
    assert!(!game.shows("Skip"));
    assert!(game.shows("P1"));
    assert!(!game.shows("P4"));

    let settings = game.stored("settings.json");
    assert!(
        settings["mix"]["twists"]
            .as_array()
            .is_none_or(Vec::is_empty)
    );
}

#[test]
fn a_duel_is_against_a_bot_whose_points_are_not_the_players_or_else_against_a_friend() {
    let mut game = Game::of("remains");
    game.key(KeyS)
        .until(|game| game.snapshot().snakes()[1].score() > 2);
    assert_eq!(game.run().top_score(), game.snapshot().snakes()[0].score());

    let score = game.until_result().run().top_score();
    assert!(game.state().starts_with("Ziggy wins"));
    assert!(score < game.snapshot().snakes()[1].score());

    if score > 0 {
        assert_eq!(game.recorded_scores(), [[u64::from(score)]]);
    } else {
        assert!(game.recorded_scores().is_empty());
    }

    game.choose(&["main-menu", "modes", "trails", "play.bots"]);
    game.choose(&["play"]).key(KeyW).ticks(1);
    assert_eq!(game.headings(), [Direction::Right, Direction::Up]);
}

#[test]
fn a_players_own_file_keeps_a_twists_name_with_its_choices() {
    let data = std::sync::Arc::new(folder());
    let mut game = Game::open(CoilPlugin::default(), data.clone());
    game.save(
        "modes/dark.toml",
        "name = 'Dark'\nboard.width = 20\nplay.options = ['speed']",
    )
    .save(
        "settings.json",
        r#"{"format": 1, "data": {"choices": {"dark": {"speed": "fast"}}}}"#,
    );
    let mut game = Game::open(CoilPlugin::default().mode("dark").language("de"), data);
    let own = rules(&game);
    assert_eq!(own["board"]["width"], 20.into());
    assert_eq!(own["speed"]["tick_ms"], 90.into());
    assert_eq!(own.get("twists"), None);

    game.frames(2);
    assert!(game.shows("Dark"));
    assert!(!game.shows("Dunkel"));

    game.key(Escape)
        .choose(&["main-menu", "modes", "coil:dark", "play"]);
    assert_eq!(twists_on(&game), ["dark"]);
}

#[test]
fn the_daily_is_a_mix_from_4_january_2027_and_the_streak_runs_on() {
    let mut game = Game::at_title();
    game.choose(&["daily", "play"]);
    for day in 1..=4 {
        assert_eq!(twists_on(game.frames(1)).is_empty(), day < 4);
        game.key(ArrowUp).ticks(1).give_up();
        if day < 4 {
            pass_midnight();
        }
    }
    game.key(Escape).choose(&["main-menu", "daily"]).frames(1);
    assert!(game.shows("Streak: 4 days"));
    assert!(game.shows("Daily: Mix"));
    assert!(game.shows("Today's twists"));
    assert!(!game.detail().is_empty());
}
