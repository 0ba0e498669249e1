//! Going through the menus with every device, and the options that they set.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use coil_snake::Board;

use crate::support::{Game, MAX_MENU_STEPS, TO_PARTY};

/// Goes round the menu with Down alone, and checks that each item comes into view. Returns their
/// labels.
#[track_caller]
fn labels_by_pad(game: &mut Game, pad: Entity) -> String {
    let first = game.frames(2).focused().to_owned();
    let mut labels = Vec::new();
    let mut known_at_last_lap = 0;
    // A grid is gone through column by column, so an item may come more than once.
    for step in 0.. {
        game.frames(2);
        if step > 0 && game.focused() == first {
            if step >= 40 && labels.len() == known_at_last_lap {
                break;
            }
            known_at_last_lap = labels.len();
        }

        let label = game.focused().split(": ").next().unwrap().to_owned();
        let menu = game.place_of("Menu");
        let is_in_view = game
            .nodes()
            .iter()
            .any(|(text, place)| *text == label && menu.contains(place.center()));
        assert!(is_in_view, "{label} is out of view");
        if !labels.contains(&label) {
            labels.push(label);
        }
        game.button(pad, DPadDown);
    }
    labels.join(", ")
}

/// Moves down to the first item whose id starts with `id`, and selects it.
#[track_caller]
fn open_by_pad(game: &mut Game, pad: Entity, id: &str) {
    for _ in 0..MAX_MENU_STEPS {
        if game.button(pad, DPadDown).focused_id().starts_with(id) {
            game.button(pad, South);
            return;
        }
    }
    panic!("no {id}");
}

/// Presses Back until the title is reached, which must take at most three presses.
#[track_caller]
fn back_to_title_by_pad(game: &mut Game, pad: Entity) {
    for _ in 0..3 {
        if game.button(pad, East).state() == "Title" {
            return;
        }
    }
    panic!("Back leads to {} and not to the title", game.state());
}

/// The menus below the title: the items that lead to each, and its labels in the order that Down
/// visits them.
const SCREENS: [(&[&str], &str); 13] = [
    (
        &["modes", "twists/mix"],
        "Play, Board, Speed, Roll the dice, Walls, Mirror, Shed, Storm, Clear, Warp, Locks, Dark, Dash, Share, Holes, Crates, Shells, Remains, Flip, Poison, Bonus, Trails, Drift, Mines, Hunger",
    ),
    (&["create"], "New level, Open a file, own, Paste"),
    (&["daily"], "Play"),
    (
        TO_PARTY,
        "Start, Seat 1, Ziggy, Seat 3, Seat 4, Board, Twists, Wins needed",
    ),
    (
        &["modes"],
        "Mix, Drift, Mines, Hunger, Garden, Console, Battlesnake, own, Wrap, Walls, Mirror, Shed, Storm, Crossroads, Sprint, Royale, Crowd, Warp, Locks, Dark, Dash, Rooms, Lattice, Constrictor, Custom, Holes, Crates, Shells, Remains, Spiral, Roam, Wrapped, Flip, Poison, Bonus, Trails, Gauntlet, Crashy Bird, Classic",
    ),
    (
        &["looks"],
        "Native, Racer, Blossom, Apple, Cheese, Tiger, Patchwork, Coral, Cherries, Melon, \
         River, Neon, Firefly, Orange, Doughnut, Ladybird, Peacock, Glacier, Strawberry, \
         Candy, Royal, Phoenix, Grapes",
    ),
    (
        &["modes", "classic"],
        "Play, Speed, Board, Watch a bot, Reset options, Edit a copy",
    ),
    (
        &["modes", "custom"],
        "Play, Width, Height, Edges, Time per step, Faster per point, Quickest step, Food at a time, Extra food every, Extra food lasts, Points to win, Length, Heading, Longest, Biting yourself, Leaving tail, Reversing, Growth, Patrol corners, Turn-based, Time limit, Wait to start, Record, Confirm ends, Screen buttons, Watch a bot, Reset options, Edit a copy",
    ),
    (&["records"], "own, Replays"),
    (
        &["records", "replays"],
        "Last run, Paste a link or code, own, Open a file",
    ),
    (
        &["records", "table-", "place-1"],
        "Race its ghost, Watch, Share a code",
    ),
    (
        &["settings"],
        "Language, Sound, Music, Mute, Fullscreen, Theme, Reduced motion, Game speed, Two buttons, Screen arrows, Splits, Show presses, Rumble, Keys and buttons, Export, Import",
    ),
    (
        &["settings", "controls"],
        "Up, Down, Left, Right, Confirm, Back, Pause, Restart, Mute, Undo, Hint, Reset all",
    ),
];

#[test]
fn a_pad_alone_reaches_every_item_of_every_menu() {
    let mut game = Game::with_rules("food.count = 0\nstart.food = [[5, 7]]");
    let pad = game.plug_pad();
    game.button(pad, DPadRight).button(pad, Start);
    assert_eq!(
        labels_by_pad(&mut game, pad),
        "Resume, Restart, Settings, Main menu, Quit"
    );

    game.button(pad, East)
        .until_state("New record")
        .until_result();
    assert_eq!(
        labels_by_pad(&mut game, pad),
        "Play again, Rewind, Race your best, Watch the replay, Main menu, Share a code"
    );

    game.button(pad, East);
    let party = if cfg!(feature = "online") {
        "Together"
    } else {
        "Party"
    };
    assert_eq!(
        labels_by_pad(&mut game, pad),
        format!(
            "Classic, Daily, Journey, Friends, Create, Records, \
             Crowd, Puzzle, Modes, {party}, Looks, Settings, Quit"
        )
    );

    for (path, expected) in SCREENS {
        for id in path {
            open_by_pad(&mut game, pad, id);
        }
        assert_eq!(labels_by_pad(&mut game, pad), expected);
        back_to_title_by_pad(&mut game, pad);
    }
}

#[test]
fn in_a_grid_the_arrows_go_the_way_they_point_upright_and_sideways() {
    for (width, height, below_mix) in [(1280.0, 720.0, "drift"), (390.0, 844.0, "holes")] {
        let mut game = Game::at_title();
        let mut moves = vec![
            (ArrowDown, "daily"),
            (ArrowRight, "puzzle"),
            (ArrowDown, "modes"),
            (ArrowDown, TO_PARTY[0]),
            (ArrowLeft, "friends"),
            (ArrowUp, "journey"),
            (ArrowRight, "modes"),
            // This leads from the title into the grid of modes.
            (Enter, "classic"),
            (ArrowLeft, "classic"),
            (ArrowRight, "wrap"),
        ];
        if width < height {
            // Upright, the last of the basic modes has a row to itself.
            moves.push((ArrowDown, "custom"));
        }
        moves.extend([
            (ArrowDown, "walls"),
            (ArrowLeft, "twists/mix"),
            (ArrowDown, below_mix),
        ]);
        for (key, id) in moves {
            game.resize(width, height).key(key);
            assert_eq!(game.focused_id(), id, "{key:?} at {width}");
        }

        game.focus("garden").frames(2);
        assert!(game.place_of("garden").max.x <= game.place_of("crossroads").min.x);
        assert!(game.place_of("Mazes").max.y <= game.place_of("garden").min.y);
        assert!(game.focus("garden").frames(1).shows("Four flower beds"));
    }
}

/// Clicks the middle of the UI node that has this text or name.
#[track_caller]
fn click(game: &mut Game, what: &str) {
    game.click_at(game.place_of(what).center());
}

#[test]
fn a_mouse_alone_goes_through_the_menus_and_changes_a_value() {
    let mut game = Game::at_title();

    click(&mut game, "Settings");
    click(&mut game, "Music");
    assert_eq!(game.focused(), "Music: 50%");

    let left_arrow = game.place_of("50%").center() - Vec2::X * 64.0;
    game.click_at(left_arrow).click_at(left_arrow);
    assert_eq!(game.focused(), "Music: 30%");
    assert!(game.shows("Click"));

    for what in ["Back button", "Classic", "Pause button"] {
        click(game.wait_ms(600), what);
    }
    assert_eq!(game.state(), "Paused");
}

#[test]
fn classic_has_three_speeds_and_three_sizes() {
    let mut game = Game::at_title();
    game.choose(&["modes", "classic"]).focus("speed");
    for tick_ms in [90, 190, 135] {
        game.key(ArrowRight);
        assert_eq!(game.run().tick_length().as_millis(), tick_ms);
    }

    game.focus("board");
    for width in [11, 24, 17] {
        game.key(ArrowLeft);
        assert_eq!(game.resource::<Board>().width(), width);
    }

    let mut next = game.key(ArrowLeft).another();
    assert_eq!(next.key(Enter).resource::<Board>().width(), 11);
}

#[test]
fn the_custom_screen_sets_the_rules_with_whatever_they_need() {
    let mut game = Game::at_title();
    game.choose(&[
        "modes",
        "custom",
        "board.width",
        "board.edge",
        "food.count",
        "snake.patrol",
    ]);
    assert_eq!(
        game.notice(),
        "That also sets Biting yourself to Cross and Reversing to Fold."
    );

    game.choose(&["food.goal", "play"]);
    let rules = game.mode().to_toml();
    for line in [
        "width = 18",
        "edge = \"wrap\"",
        "count = 2",
        "reverse = \"fold\"",
        "patrol = true",
        "goal = 10",
    ] {
        assert!(rules.contains(line), "{rules}");
    }
}

#[test]
fn the_custom_screen_speaks_a_players_words_and_counts_in_seconds() {
    let mut game = Game::at_title();
    game.choose(&["modes", "custom"])
        .focus("snake.length")
        .keys(&[ArrowRight; 20]);
    assert_eq!(game.focused(), "Length: 17");
    assert_eq!(game.notice(), "The snake would not fit on the board.");

    game.choose(&["play.max_ticks"]);
    assert_eq!(game.focused(), "Time limit: 60 s");
    assert_eq!(game.key(ArrowLeft).focused(), "Time limit: 45 s");

    game.choose(&["food.every"]);
    assert_eq!(game.focused(), "Extra food every: 3 s");

    game.choose(&["snake.patrol", "snake.bite"]);
    assert_eq!(
        game.notice(),
        "That also sets Patrol corners to Off and Reversing to Ignore."
    );

    for _ in 0..25 {
        for key in [ArrowLeft, ArrowRight] {
            let words = game.keys(&[key; 4]).status().to_string();
            assert!(!words.contains(['`', '_', '"']), "{words}");
            assert!(!words.contains("ticks"), "{words}");
        }
        game.key(ArrowDown);
    }
}

/// Lets the layout come to rest, and lists the arrows of every choice, in reading order.
fn arrows_on_screen(game: &mut Game) -> Vec<(String, Rect)> {
    let mut nodes = game.frames(2).nodes();
    nodes.retain(|(text, _)| text == "<" || text == ">");
    nodes.sort_by(|(_, a), (_, b)| {
        let by_row = a.min.y.total_cmp(&b.min.y);
        by_row.then(a.min.x.total_cmp(&b.min.x))
    });
    nodes
}

#[test]
fn the_arrows_of_a_choice_stay_where_they_are_as_it_is_stepped() {
    let paths: [(&[&str], &str); 4] = [
        (&["modes", "classic"], "speed"),
        (&["settings"], "theme"),
        (TO_PARTY, "seat-2"),
        (TO_PARTY, "party-board"),
    ];
    let mut game = Game::at_title();
    // With a record at one speed, "Race your best" comes and goes.
    game.key(Enter).eat(1).until_result().key(Escape);
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0)] {
        for (path, id) in paths {
            game.resize(width, height).choose(path).focus(id).frames(3);
            let first = arrows_on_screen(&mut game);
            for _ in 0..14 {
                game.key(ArrowRight);
                assert_eq!(arrows_on_screen(&mut game), first, "{}", game.focused());
            }
            for _ in path {
                game.key(Escape);
            }
        }
    }
}

#[test]
fn a_double_tap_or_a_held_key_does_not_reach_the_next_screen() {
    let mut game = Game::at_title();
    // The taps fall where the tile lies over a card of the next screen.
    let tile = game.resize(1280.0, 720.0).place_of("modes");
    let card = game.choose(&["modes"]).wait_ms(400).place_of("warp");
    assert!(!tile.intersect(card).is_empty(), "{tile:?} {card:?}");
    let place = tile.intersect(card).center();
    game.key(Escape).wait_ms(400);
    game.stroke(&[place]).wait_ms(120).stroke(&[place]);
    assert_eq!(game.state(), "Modes");
    assert_ne!(game.wait_ms(120).stroke(&[place]).state(), "Modes");

    let back = game.wait_ms(400).place_of("Back button").center();
    game.stroke(&[back]).wait_ms(120).stroke(&[back]);
    assert_eq!(game.state(), "Modes");

    let mut game = Game::of("classic");
    game.hold(ArrowDown);
    for _ in 0..100 {
        game.repeat(ArrowDown).frames(2);
    }
    assert_eq!(game.focused(), "Play again");

    game.hold(ArrowDown).repeat(ArrowDown).frames(2);
    assert_eq!(game.focused_id(), "rewind");

    let pad = game.plug_pad();
    game.key(KeyR)
        .stick(pad, 0.0, -1.0)
        .until_result()
        .wait_ms(900);
    assert_eq!(game.focused(), "Play again");
}

/// Returns the luminance of the colour in this item, plus the 0.05 that WCAG's contrast ratio adds.
fn brightness(game: &mut Game, id: &str) -> f32 {
    let hex = game.focus(id).focused().split(": ").nth(1).unwrap();
    Srgba::hex(hex).unwrap().luminance() + 0.05
}

#[test]
fn no_step_of_lattices_colours_hides_the_snake() {
    let mut game = Game::at_title();
    game.choose(&["modes", "lattice"]);
    for id in ["theme.snake", "theme.snake", "theme.cell"].repeat(8) {
        let before = brightness(&mut game, id);
        let has_changed = brightness(game.key(ArrowRight), id) != before;
        assert!(has_changed || game.notice() == "No other colour would stand out.");
        let ratio = brightness(&mut game, "theme.snake") / brightness(&mut game, "theme.cell");
        assert!(ratio.max(1.0 / ratio) >= 2.0, "{ratio}");
    }
}
