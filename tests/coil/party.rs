//! Parties of up to four players on one device: their seats, bots, rounds and matches.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use coil_snake::{Direction, Outcome};

use crate::support::{Game, TO_PARTY};

/// Starts a match between the arrows, WASD and two pads, and returns it at its first countdown.
fn party_of_four() -> (Game, [Entity; 2]) {
    let mut game = Game::at_title();
    let pads = [game.plug_pad(), game.plug_pad()];
    game.open_party()
        .key(KeyW)
        .button(pads[0], South)
        .button(pads[1], Start);
    assert_eq!(game.focused(), "Start: 4 players");

    game.focus("wins-needed").key(ArrowLeft).choose(&["start"]);
    assert_eq!(game.state(), "Get ready");

    (game, pads)
}

/// Starts a match of the arrows against WASD, to two wins, and returns it at its first countdown.
fn duel() -> Game {
    let mut game = Game::at_title();
    game.open_party()
        .key(KeyW)
        .focus("wins-needed")
        .key(ArrowLeft)
        .choose(&["start"]);
    game
}

/// Plays a round of a [`duel`] that this player wins, because the other makes for the nearer wall.
fn win_round(game: &mut Game, winner: usize) -> &mut Game {
    let loser = 1 - winner;
    let (up, down) = if loser == 0 {
        (ArrowUp, ArrowDown)
    } else {
        (KeyW, KeyS)
    };
    game.until_state("Playing");
    let is_near_top = game.snapshot().snakes()[loser].body()[0].y < 7;
    game.key(if is_near_top { up } else { down }).until_result();
    assert_eq!(
        game.run().outcome(),
        Outcome::Over {
            winner: Some(winner)
        }
    );
    game
}

#[test]
fn two_pads_and_two_keyboard_seats_play_a_round_and_a_match() {
    let (mut game, pads) = party_of_four();
    game.until_state("Playing").ticks(1);
    game.keys(&[ArrowUp, KeyD])
        .button(pads[0], DPadDown)
        .stick(pads[1], 1.0, 0.0)
        .stick(pads[1], 0.0, 0.0)
        .ticks(1);
    assert_eq!(
        game.headings(),
        [
            Direction::Up,
            Direction::Right,
            Direction::Down,
            Direction::Right
        ]
    );

    game.until_result();
    assert_eq!(game.run().outcome(), Outcome::Over { winner: Some(3) });
    assert!(game.state().starts_with("Player 4 wins."));
    assert!(game.shows("0–0–0–1"));

    // Everyone has moved on to the next start, and again all but the fourth make for the near wall.
    game.button(pads[0], South).until_state("Playing");
    game.keys(&[ArrowRight, KeyS])
        .button(pads[0], DPadLeft)
        .button(pads[1], DPadDown)
        .until_result();
    assert!(
        game.state().starts_with("Player 4 wins the match"),
        "{}",
        game.state()
    );
    assert_eq!(game.focused(), "Rematch");
    assert_eq!(game.key(Enter).state(), "Get ready");
    assert!(!game.folder.path().join("records.json").exists());
}

#[test]
fn a_pad_that_drops_out_pauses_and_gets_its_own_seat_back() {
    let (mut game, pads) = party_of_four();
    game.until_state("Playing")
        .disconnect_pad(pads[0])
        .disconnect_pad(pads[1]);
    assert_eq!(game.state(), "Paused");
    assert_eq!(game.notice(), "Player 4's pad is disconnected.");

    // One comes back as the device it was, and the other as a new one.
    let renewed = game.connect_pad(pads[1]).plug_pad();
    game.button(renewed, South)
        .until_state("Playing")
        .button(renewed, DPadDown)
        .button(pads[1], DPadLeft)
        .ticks(1);
    assert_eq!(
        game.headings(),
        [
            Direction::Right,
            Direction::Down,
            Direction::Down,
            Direction::Left
        ]
    );
}

#[test]
fn bots_take_the_seats_they_are_given_and_the_round_counts_down() {
    let mut game = Game::at_title();
    game.open_party()
        .focus("seat-2")
        .keys(&[ArrowLeft; 2])
        .choose(&["start"]);
    assert!(game.frames(1).notice().contains("two players"));

    game.choose(&[
        "seat-2",
        "seat-2",
        "seat-3",
        "seat-3",
        "seat-3",
        "party-board",
        "start",
    ]);
    game.frames(2);
    assert!(game.shows("1:30"));
    assert!(game.shows("Ziggy"));
    assert!(game.until_state("Playing").ticks(1).shows("1:29"));
    assert_eq!(game.snapshot().snakes().len(), 3);

    game.until(|game| {
        game.snapshot().snakes()[1..]
            .iter()
            .any(|bot| bot.score() > 0)
    });
}

#[test]
fn the_champion_can_be_given_a_seat() {
    let mut game = Game::at_title();
    game.open_party().choose(&["seat-2", "seat-2"]);
    assert_eq!(game.focused(), "Ziggy: Champion bot");

    game.choose(&["start"])
        .until_state("Playing")
        .until_result();
    assert_eq!(game.run().outcome(), Outcome::Over { winner: Some(1) });
}

#[test]
fn a_party_continues_after_closing_with_its_pads_back_in_their_seats() {
    let (mut game, _) = party_of_four();
    game.until_state("Playing").key(Escape);
    let mut next = game.another();
    let pad = next.plug_pad();
    assert_eq!(next.key(Enter).snapshot(), game.snapshot());

    next.button(pad, South)
        .until_state("Playing")
        .button(pad, DPadDown)
        .ticks(1);
    assert_eq!(next.headings()[2], Direction::Down);
}

#[test]
fn rewinding_takes_the_round_back_and_the_heading_agrees_with_the_tally() {
    let mut game = duel();
    assert!(win_round(&mut game, 0).shows("1–0"));
    assert!(win_round(game.choose(&["rewind"]), 1).shows("0–1"));
    assert!(
        game.state().starts_with("Player 2 wins."),
        "{}",
        game.state()
    );

    win_round(game.choose(&["next-round"]), 1);
    assert!(game.state().starts_with("Player 2 wins the match"));
    assert!(win_round(game.choose(&["rewind"]), 0).shows("1–1"));
    assert_eq!(game.state().split('.').next(), Some("Player 1 wins"));
    assert_eq!(game.focused(), "Next round");
}

#[test]
fn a_match_between_rounds_waits_in_continue_with_its_seats_until_it_is_won() {
    let mut game = duel();
    win_round(&mut game, 0).key(Enter);
    win_round(&mut game, 1);
    let mut reloaded = game.another();
    assert_eq!(game.key(Escape).focused(), "Continue: Party, 1–1");
    assert_eq!(reloaded.focused(), "Continue: Party, 1–1");

    assert!(reloaded.key(Enter).frames(1).shows("1–1"));

    // The game is closed again before anything has moved in the next round.
    let mut last = reloaded.choose(&["next-round"]).quit().another();
    assert!(win_round(last.choose(&["continue", "resume"]), 1).shows("1–2"));
    assert_eq!(last.another().focused(), "Classic: Just you and food");

    last.choose(&["change-players"]).focus("seat-2");
    assert_eq!(last.focused(), "Seat 2: WASD");
}

#[test]
fn a_live_round_restarts_only_from_pause() {
    let mut game = duel();
    let tick = game.until_state("Playing").ticks(2).tick();
    game.key(KeyR);
    assert!(game.tick() >= tick);
    assert!(!game.shows("Restart"));
    assert_eq!(game.key(Escape).key(KeyR).tick(), 0);
}

#[test]
fn whoever_opens_the_lobby_has_a_seat_and_a_bot_until_a_friend_joins() {
    let mut phone = Game::at_title();
    phone.resize(390.0, 844.0);
    for id in TO_PARTY {
        phone.wait_ms(600).tap(id);
    }
    for words in ["Touch", "Careful bot", "swipe to steer"] {
        assert!(phone.shows(words), "{words}");
    }

    phone
        .tap("Start")
        .until_state("Playing")
        .stroke(&[vec2(200.0, 400.0), vec2(200.0, 460.0)]);
    assert_eq!(phone.ticks(1).headings()[0], Direction::Down);

    let mut game = Game::at_title();
    let pad = game.plug_pad();
    game.button(pad, DPadDown)
        .button(pad, DPadDown)
        .button(pad, DPadDown)
        .button(pad, DPadRight);
    for _ in TO_PARTY {
        game.button(pad, South).frames(1);
    }
    assert!(game.shows("Pad"));
    assert!(game.shows("Careful bot"));
    assert_eq!(game.key(ArrowUp).focused(), "Start: 2 players");
    assert!(game.shows("Arrows"));
    assert!(!game.shows("Careful bot"));
}

#[test]
fn a_match_is_kept_with_its_rounds_through_continue_a_rewind_and_a_backup() {
    let mut game = duel();
    win_round(&mut game, 0);
    assert!(game.shows("Player 2 hit the wall."));
    game.quit();

    let mut game = game.another();
    game.choose(&["continue"]).until_result();
    assert!(game.shows("Player 2 hit the wall."));
    win_round(game.choose(&["next-round"]), 1);
    win_round(game.choose(&["rewind"]), 0);
    assert!(game.state().starts_with("Player 1 wins the match"));
    assert!(game.shows("Player 1: 2 · Player 2: 0"));
    assert_eq!(game.focus("round-2").focused(), "Round 2: Player 1");
    assert_eq!(game.count_named("round-3"), 0);

    win_round(game.choose(&["rematch"]), 1);
    let backup = game.choose(&["main-menu"]).exported();
    let mut other = Game::at_title();
    other.import(&backup).import(&backup);
    assert_eq!(other.stored("matches.json"), game.stored("matches.json"));

    let mut other = other.another();
    other.choose(&["records", "matches", "match-1"]).frames(1);
    assert_eq!(other.state(), "No winner yet");
    other
        .key(Escape)
        .choose(&["match-2", "round-1"])
        .until_state("Player 1 wins");
    other.choose(&["watch"]).until_state("Watching");
}

/// Opens the party's lobby with the mouse alone.
fn lobby_opened_by_mouse() -> Game {
    let mut game = Game::at_title();
    for id in TO_PARTY {
        game.click_at(game.place_of(id).center()).wait_ms(600);
    }
    game
}

#[test]
fn whoever_opens_the_lobby_with_the_mouse_can_play_with_the_keys() {
    let mut game = lobby_opened_by_mouse();
    game.click_at(game.place_of("start").center())
        .until_state("Playing");
    assert_eq!(game.key(ArrowUp).ticks(1).heading(), Direction::Up);

    // Two who join by their keys are the whole party.
    let mut game = lobby_opened_by_mouse();
    game.keys(&[KeyW, ArrowUp]).focus("start");
    assert_eq!(game.focused(), "Start: 2 players");
    assert!(!game.shows("Touch") && !game.shows("Mouse") && !game.shows("Careful"));
}

#[test]
fn the_status_gives_a_winner_their_own_score_and_not_a_dead_snakes() {
    let mut game = Game::with_rules(
        "start = { snakes = [[[14, 1], [13, 1]], [[2, 9], [1, 9]]], food = [[15, 1]] }",
    );
    game.key(ArrowRight).until_result();
    assert_eq!(game.run().top_score(), 1);
    assert_eq!(game.state(), "Player 2 wins. Score 0");
}
