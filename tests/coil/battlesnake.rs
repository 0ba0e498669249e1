//! Tests Battlesnake's modes as a person plays them, and what the viewer shows of a bot's answers.

use bevy::prelude::{
    Assets,
    KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape},
    Mesh, Mesh2d, Name,
};
use coil_snake::Direction;

use crate::support::{Game, golden};

#[test]
fn a_person_can_uncoil_any_way_but_never_reverses_into_their_neck() {
    let mut game = Game::with_rules(
        "twists = ['battlesnake']\nboard = { width = 11, height = 11, edge = 'wrap' }\n\
         snake = { heading = 'up', reverse = 'crash' }\nstart.coiled = 1",
    );
    assert_eq!(game.key(ArrowDown).ticks(2).heading(), Direction::Down);
    assert_eq!(game.key(ArrowUp).ticks(1).heading(), Direction::Down);
    // The second press would be against the first, and the third is a quick U-turn.
    game.keys(&[ArrowLeft, ArrowRight, ArrowUp]).ticks(2);
    assert_eq!(game.heading(), Direction::Up);
    assert!(game.run().is_playing());
}

#[test]
fn eight_snakes_have_names_in_a_wide_window_and_only_scores_on_a_phone() {
    let mut game =
        Game::with_rules("board = { width = 11, height = 11 }\nstart.coiled = 8\nplay.bots = 7");
    assert!(game.frames(2).shows("Ziggy"));
    assert!(!game.resize(400.0, 800.0).frames(3).shows("Ziggy"));
}

#[test]
fn hazards_are_drawn_once_there_are_any() {
    let mut game = Game::with_rules(
        "twists = ['battlesnake', 'battlesnake-royale']\nbattlesnake-royale.every = 2",
    );
    let cells_drawn = |game: &mut Game| {
        let world = game.frames(2).app.world_mut();
        let mut named = world.query::<(&Name, &Mesh2d)>();
        let (_, mesh) = named
            .iter(world)
            .find(|(name, _)| name.as_str() == "Hazards")
            .unwrap();
        let mesh = world.resource::<Assets<Mesh>>().get(mesh).unwrap();
        // Every mesh begins with one quad of no size.
        mesh.count_vertices() / 4 - 1
    };
    assert_eq!(cells_drawn(&mut game), 0);
    game.key(ArrowUp).ticks(2);
    // One row or one column of Classic's board has closed.
    assert!([17, 15].contains(&cells_drawn(&mut game)));
}

#[test]
fn the_viewer_shows_and_reads_out_each_answer_of_a_bot_and_draws_its_marks() {
    let mut game = Game::at_title();
    game.drop_file("bots.coil", &golden("bots")).until_result();
    game.choose(&["watch"]).key(Enter).frames(2);
    while game.tick() > 0 {
        game.key(ArrowLeft).frames(2);
    }
    assert!(game.shows("bot.py · ") && game.shows(" ms · Room for 3 of 3"));
    assert!(
        game.detail().ends_with(" ms · Room for 3 of 3"),
        "{}",
        game.detail()
    );
    assert_eq!(game.count_named("Marked cells"), 1);

    game.key(Enter).until(|game| game.shows("Room for 5 of 5"));
    game.key(Escape).frames(2);
    assert_eq!(game.count_named("Marked cells"), 0);
}
