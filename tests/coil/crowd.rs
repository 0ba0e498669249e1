//! What a player sees of a crowd: the view, the top ten, the news and the result.

use bevy::prelude::{
    KeyCode::{ArrowUp, KeyS},
    *,
};
use coil_snake::{Cell, Replay};

use crate::support::{Game, golden};

fn head_of(game: &Game, player: usize) -> Cell {
    game.snapshot().snakes()[player].body()[0]
}

fn is_in_view(game: &Game, cell: Cell) -> bool {
    let view = game.place_of("Over the board");
    view.contains(game.on_screen(cell).center())
}

/// Counts the entities of this name that are drawn.
fn count_drawn(game: &Game, name: &str) -> usize {
    let world = game.app.world();
    let mut all = world.try_query::<(&Name, &InheritedVisibility)>().unwrap();
    all.iter(world)
        .filter(|(own, visibility)| own.as_str() == name && visibility.get())
        .count()
}

/// Opens the golden replay of a crowd, and plays on from where `is_wanted` first holds.
fn watching_until(is_wanted: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::at_title();
    game.drop_file("crowd.coil", &golden("crowd"));
    game.until_state("Challenge").choose(&["watch"]);
    game.key(ArrowUp).key(ArrowUp).until(is_wanted);
    game
}

#[test]
fn the_title_starts_a_crowd_in_which_any_window_shows_further_than_a_rival_sees() {
    let mut game = Game::at_title();
    game.choose(&["crowd"]);
    assert_eq!(game.snapshot().snakes().len(), 60);
    assert!(game.shows("Cut them off"));

    for (width, height) in [(1280.0, 720.0), (360.0, 640.0), (568.0, 320.0)] {
        game.resize(width, height).wait_ms(600);
        let Cell { x, y } = head_of(&game, 0);
        for corner in [Cell::new(x - 10, y - 10), Cell::new(x + 10, y + 10)] {
            assert!(is_in_view(&game, corner), "{width}");
        }
        assert!(!is_in_view(&game, Cell::new(x + 13, y + 13)), "{width}");
    }
}

#[test]
fn only_what_is_in_view_is_drawn() {
    let mut game = Game::of("crowd");
    game.key(ArrowUp).ticks(8);
    let now = game.snapshot();
    let food_in_view = now.food().filter(|&cell| is_in_view(&game, cell)).count();
    assert!((food_in_view..80).contains(&count_drawn(&game, "Food")));

    let mut snakes_in_view = 0;
    for snake in now.snakes() {
        let is_seen = snake.body().iter().any(|&cell| is_in_view(&game, cell));
        snakes_in_view += usize::from(is_seen && snake.death().is_none());
    }
    assert!(snakes_in_view > 1);
    assert!((snakes_in_view..20).contains(&count_drawn(&game, "Snake picture")));
}

#[test]
fn the_top_ten_name_the_leader_and_the_player_and_the_score_is_the_players_own() {
    let mut game = Game::of("crowd");
    game.key(ArrowUp).ticks(2);
    let list = game.place_of("Top ten");
    let mut rows: Vec<_> = game.nodes();
    rows.retain(|(_, place)| list.contains(place.center()));
    let texts: Vec<&str> = rows.iter().map(|(text, _)| text.as_str()).collect();
    for wanted in ["Pipkin", "10", "You"] {
        assert!(texts.contains(&wanted), "{texts:?}");
    }
    assert!(!texts.contains(&"12"), "{texts:?}");

    assert!(game.shows("Map"));
    assert_eq!(game.state(), "Playing. Score 6");
    assert_eq!(game.detail(), "In the top 30");
}

#[test]
fn a_kill_is_shown_and_read_out_and_the_leader_wears_the_crown() {
    let mut game = watching_until(|game| game.detail().ends_with("ran into Player 1."));
    let news = game.detail().to_owned();
    assert!(game.frames(1).shows(&news));
    game.until(|game| game.detail() == "Rank 1").frames(2);
    assert_eq!(count_drawn(&game, "Crown"), 1);
}

#[test]
fn the_result_names_the_rival_and_the_rank_and_the_run_is_a_record_with_a_ghost() {
    let mut game = Game::of("crowd");
    game.key(ArrowUp).until_result();
    assert!(game.shows("Best rank: "));
    let cause = game.snapshot().snakes()[0].cause_of_death().unwrap();
    assert_eq!(game.shows("Ran into "), cause != "wall");
    let replay = Replay::decode(game.last_replay()).unwrap();
    assert!(replay.last_moment() == game.snapshot());

    // Only the player's own ghost is drawn, and not that of the whole crowd.
    game.choose(&["race-best"]).frames(2);
    assert_eq!(game.count_named("Snake picture"), 61);
    game.key(ArrowUp).until_result();
    assert!(game.shows("A tie"), "{:?}", game.nodes());
}

#[test]
fn on_one_screen_the_view_holds_the_heads_of_all_people() {
    let rules = "twists = ['crowd']\ncrowd.rivals = 1\nboard = { width = 96, height = 96 }
        start.snakes = [[[50, 48], [49, 48]], [[45, 50], [46, 50]]]";
    let mut game = Game::with_rules(rules);
    let cell_at_start = game.frames(2).on_screen(Cell::default()).width();
    game.key(ArrowUp).key(KeyS);
    for _ in 0..30 {
        game.ticks(1);
        assert!((0..2).all(|player| is_in_view(&game, head_of(&game, player))));
    }
    assert!(game.on_screen(Cell::default()).width() < cell_at_start / 2.0);
}
