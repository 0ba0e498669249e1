//! A developer who clicks, drags and presses at random, in each kind of play.

use bevy::prelude::{KeyCode::*, *};
use coil_rules::history::History;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::time::watching_a_crash;
use crate::support::{Game, next_seed};

/// How many things are done in each game. `COIL_MASTER_SEED` gives other ones.
const STEPS: u32 = 60;

/// The widgets that are clicked more often than the rest.
const FAVOURITES: [&str; 11] = [
    "Pause",
    "Step one tick",
    "Step one set",
    "Back",
    "Next",
    "⏮",
    "Grow",
    "Undo",
    "Redo",
    "Hand to a pilot",
    "Mode",
];
const KEYS: [KeyCode; 9] = [
    ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Enter, Escape, KeyR, KeyZ, Comma,
];

fn do_something(game: &mut Game, rng: &mut Xoshiro256PlusPlus) {
    let mut point = || {
        vec2(
            rng.random_range(380.0..780.0),
            rng.random_range(110.0..450.0),
        )
    };
    let stroke = [point(), point()];
    // A change to the engine's own components, such as the window's, could do anything.
    let mut texts: Vec<String> = game.texts().into_iter().map(String::from).collect();
    texts.retain(|text| !text.starts_with("The engine's"));

    let clicked = match rng.random_range(0..10) {
        0..=2 => FAVOURITES.choose(rng).map(|&text| text.to_owned()),
        3 | 4 => texts.choose(rng).cloned(),
        // An open list is drawn last.
        5 => texts[texts.len().saturating_sub(3)..].choose(rng).cloned(),
        6 => {
            game.right_click_at(stroke[0])
                .click_at(stroke[0] + vec2(30.0, rng.random_range(30.0..90.0)));
            None
        }
        7 => {
            game.drag(&stroke);
            None
        }
        _ => {
            game.key(*KEYS.choose(rng).unwrap()).wait_ms(200);
            None
        }
    };
    if let Some(text) = clicked
        && game.has_text(&text)
    {
        game.click_at(game.place(&text)).frames(2);
    }
}

/// The history notices a position that no press and no edit explains, and says so in an event.
#[track_caller]
fn assert_all_is_explained(game: &Game) {
    let Some(history) = game.app.world().get_resource::<History>() else {
        return;
    };
    for event in history.branch().events() {
        assert!(
            !event.happening.to_string().contains("outside"),
            "{event:?}"
        );
    }
}

#[test]
fn nothing_panics_and_the_history_explains_every_position() {
    let mut party = Game::at_title();
    party.open_party().choose(&["start"]);
    let games = [
        party,
        watching_a_crash(),
        Game::at_title(),
        Game::of("bird"),
        Game::with_rules("twists = ['mirror', 'mines', 'locks']"),
        Game::with_rules("play.turns = true\ntwists = ['crates']"),
    ];
    for game in games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(next_seed());
        let mut game = game.inspected();
        for _ in 0..STEPS {
            do_something(&mut game, &mut rng);
            assert_all_is_explained(&game);
        }
    }
}
