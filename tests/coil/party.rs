//! Four on a couch.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use coil_snake::{Direction, Outcome};

use crate::support::{Game, coil, json, printed};

/// Arrows, WASD and two pads, at the countdown of their first round.
fn party_of_four() -> (Game, [Entity; 2]) {
    let mut game = Game::at_title();
    let pads = [game.plug_pad(), game.plug_pad()];
    game.choose(&["Party"]).key(ArrowUp).key(KeyW).button(pads[0], South).button(pads[1], Start);
    assert_eq!(game.focused(), "Start: 4 players");
    game.focus("Wins needed").key(ArrowLeft).choose(&["Start"]);
    assert_eq!(game.state(), "Get ready");
    (game, pads)
}

fn headings(game: &Game) -> Vec<Direction> {
    game.position().snakes().iter().map(|snake| snake.heading()).collect()
}

#[test]
fn two_pads_and_two_keyboard_seats_play_a_round_and_a_match() {
    let (mut game, pads) = party_of_four();
    game.until_state("Playing").ticks(1);
    game.keys(&[ArrowUp, KeyS])
        .button(pads[0], DPadUp)
        .stick(pads[1], 0.0, 1.0)
        .stick(pads[1], 0.0, 0.0)
        .ticks(1);
    assert_eq!(headings(&game), [Direction::Up, Direction::Down, Direction::Up, Direction::Up]);
    assert_eq!(game.until_result().run().outcome(), Outcome::Over { winner: Some(3) });
    assert!(game.state().starts_with("Player 4 wins.") && game.shows("0–0–0–1"));

    // Everyone has moved on to the next start, and again all but the fourth make for the near wall.
    game.button(pads[0], South).until_state("Playing");
    game.keys(&[ArrowDown, KeyW])
        .button(pads[0], DPadDown)
        .button(pads[1], DPadDown)
        .until_result();
    assert!(game.state().starts_with("Player 4 wins the match"), "{}", game.state());
    assert_eq!(
        (game.focused().to_owned(), game.key(Enter).state()),
        ("Rematch".into(), "Get ready")
    );
    assert!(!game.folder.path().join("records.json").exists());
}

#[test]
fn a_pad_that_drops_out_pauses_and_gets_its_own_seat_back() {
    let (mut game, pads) = party_of_four();
    game.until_state("Playing").connect(pads[0], false).connect(pads[1], false);
    assert_eq!((game.state(), game.notice()), ("Paused", "Player 4's pad is disconnected."));
    // One comes back as the device it was, and the other as a new one.
    let renewed = game.connect(pads[1], true).plug_pad();
    game.button(renewed, South)
        .until_state("Playing")
        .button(renewed, DPadDown)
        .button(pads[1], DPadUp)
        .ticks(1);
    assert_eq!(
        headings(&game),
        [Direction::Right, Direction::Left, Direction::Down, Direction::Up]
    );
}

#[test]
fn bots_take_the_seats_they_are_given_and_the_round_counts_down() {
    let mut game = Game::at_title();
    game.choose(&["Party"]).key(Enter);
    assert!(game.frames(1).notice().contains("two players"));
    game.key(ArrowUp).choose(&["Seat 2", "Seat 2", "Seat 3", "Seat 3", "Seat 3", "Board", "Start"]);
    assert!(game.frames(2).shows("1:30") && game.shows("Bot"));
    assert!(game.until_state("Playing").ticks(1).shows("1:29"));
    assert_eq!(game.position().snakes().len(), 3);
    game.until(|game| game.position().snakes()[1..].iter().any(|bot| bot.score() > 0));
}

#[test]
fn a_party_continues_after_closing_with_its_pads_back_in_their_seats() {
    let (mut game, _) = party_of_four();
    game.until_state("Playing").key(Escape);
    let mut next = game.another();
    let pad = next.plug_pad();
    assert_eq!(next.key(Enter).position(), game.position());
    next.button(pad, South).until_state("Playing").button(pad, DPadDown).ticks(1);
    assert_eq!(headings(&next)[2], Direction::Down);
}

#[test]
fn starts_mirror_each_other_on_open_wrapping_and_maze_boards() {
    for (mode, width, height) in [
        ("classic", 17, 15),
        ("wrap", 17, 15),
        ("garden", 19, 15),
        ("rooms", 21, 17),
        ("gauntlet", 21, 17),
    ] {
        let line = json(&printed(coil(
            &[
                &["sim", "--mode", mode, "--ticks", "0", "--json"][..],
                &["--pilot", "greedy"].repeat(4),
            ]
            .concat(),
        )));
        let head = |player: usize| {
            [0, 1].map(|axis| line["snakes"][player]["body"][0][axis].as_i64().unwrap())
        };
        let [x, y] = head(0);
        assert_eq!(
            [1, 2, 3].map(head),
            [[width - 1 - x, height - 1 - y], [width - 1 - x, y], [x, height - 1 - y]],
            "{mode}"
        );
    }
}
