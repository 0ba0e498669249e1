//! The way through the game: from the title through a run and its result to the next run.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{Board, Cell, Outcome};

use crate::support::Game;

/// Returns the title of the game's window.
fn title(game: &Game) -> &str {
    &game.app.world().get::<Window>(game.window).unwrap().title
}

#[test]
fn the_whole_loop_stands_in_the_windows_title() {
    let mut game = Game::at_title();
    assert_eq!(title(game.key(Enter).wait_ms(2000)), "Coil: Ready");
    assert_eq!(game.tick(), 0);
    assert_eq!(title(game.eat(3)), "Coil: Playing. Score 3");
    assert_eq!(title(game.key(Escape)), "Coil: Paused");

    let score = game.key(Escape).until_result().run().top_score();
    assert_eq!(title(&game), format!("Coil: Game over. Score {score}"));
    assert!(game.key(Space).frames(1).shows(&format!("Best {score}")));
}

#[test]
fn enter_and_an_arrow_in_one_slow_frame_start_and_steer() {
    assert_eq!(Game::at_title().keys(&[Enter, ArrowDown]).head(), (4, 8));
}

#[test]
fn restart_takes_a_new_seed_unless_one_was_given() {
    let mut game = Game::at_title();
    let first = game.key(Enter).key(ArrowUp).run().seed();
    assert_ne!(game.key(KeyR).run().seed(), first);
    assert_eq!(game.state(), "Ready");
    assert_eq!(game.tick(), 0);
    assert_eq!(Game::of("classic").key(ArrowUp).key(KeyR).run().seed(), 1);
}

#[test]
fn the_autopilot_plays_behind_the_menus_and_sets_no_record() {
    let mut game = Game::at_title();
    // The autopilot soon fills this small board, and then begins again.
    game.save(
        "modes/tiny.toml",
        "board = { width = 8, height = 8 }\nspeed.tick_ms = 10",
    );
    let seed = game.choose(&["modes"]).focus("tiny").run().seed();
    assert_eq!(game.run().outcome(), Outcome::Playing);

    game.until(|game| game.run().outcome() == Outcome::Won)
        .until(|game| game.run().seed() != seed);
    let score = game.key(Escape).run().top_score();
    game.until(|game| game.run().top_score() > score);
    assert_eq!(game.state(), "Title");

    for file in ["records.json", "last-run.json", "saved-run.json"] {
        assert!(game.quit().stored(file).is_null(), "{file}");
    }
}

/// Returns where in the window the board's first and last cells are.
fn corners_on_screen(game: &mut Game) -> [Vec2; 2] {
    let world = game.app.world_mut();
    let mut cameras = world.query::<(&Camera, &GlobalTransform)>();
    let (camera, transform) = cameras.single(world).unwrap();
    let board = world.resource::<Board>();
    let corners = [
        Cell::new(0, 0),
        Cell::new(board.width() - 1, board.height() - 1),
    ];
    corners.map(|cell| {
        camera
            .world_to_viewport(transform, cell.centre().extend(0.0))
            .unwrap()
    })
}

#[test]
fn resizing_keeps_the_run_and_the_whole_board_in_view() {
    for mode in ["classic", "garden", "lattice"] {
        let mut game = Game::of(mode);
        game.key(ArrowDown);
        for (width, height) in [
            (390.0, 844.0),
            (844.0, 390.0),
            (320.0, 480.0),
            (3840.0, 2160.0),
        ] {
            game.resize(width, height);
            let [first, last] = corners_on_screen(&mut game);
            let window = Rect::new(0.0, 0.0, width, height);
            assert!(window.contains(first), "{mode} at {width}");
            assert!(window.contains(last), "{mode} at {width}");
            assert!(
                ((last - first) / window.size()).max_element() > 0.55,
                "{mode} at {width}"
            );
        }
        assert!(game.state().starts_with("Playing"));
    }
}

#[test]
fn the_result_keeps_clear_of_the_board() {
    let mut game = Game::of("classic");
    game.key(ArrowDown).until_result();
    for (width, height) in [(390.0, 844.0), (1280.0, 720.0), (844.0, 390.0)] {
        game.resize(width, height).wait_ms(900);
        assert!(
            game.place_of("Menu")
                .intersect(game.place_of("Over the board"))
                .is_empty()
        );
    }
}

#[test]
fn sounds_do_not_pile_up_and_m_mutes_them() {
    let mut game = Game::of("classic");
    assert!(game.eat(2).frames(8).count_named("Sound") > 0);
    assert_eq!(game.until_result().wait_ms(3000).count_named("Sound"), 0);

    game.key(KeyM).key(Enter).eat(1).frames(8);
    assert_eq!(game.count_named("Sound"), 0);
}

#[test]
fn a_bite_bursts_when_the_head_arrives_and_not_before() {
    let mut game = Game::with_rules("food.count = 0\nstart.food = [[6, 7]]");
    game.key(ArrowRight)
        .until(|game| game.run().top_score() == 1);
    assert_eq!(game.count_named("Morsel"), 1);
    assert_eq!(game.count_named("Spark"), 0);

    game.wait_ms(110);
    assert_eq!(game.count_named("Morsel"), 0);
    assert!(game.count_named("Spark") > 0);
    assert!(game.shows("+1"));
}

/// Waits for every effect to end, and counts the entities that are left.
fn entities_at_rest(game: &mut Game) -> u32 {
    game.wait_ms(2000);
    game.app.world().entities().count_spawned()
}

#[test]
fn a_thousand_restarts_leave_as_many_entities() {
    let mut game = Game::with_rules("food.count = 0");

    let before = entities_at_rest(game.key(ArrowUp).key(KeyR));
    for _ in 0..1000 {
        game.key(KeyR);
    }
    assert_eq!(entities_at_rest(&mut game), before);
}

/// Counts the vertices of all the meshes that are drawn.
fn count_vertices(game: &mut Game) -> usize {
    let world = game.app.world_mut();
    let mut meshes = world.query::<&Mesh2d>();
    let assets = world.resource::<Assets<Mesh>>();
    meshes
        .iter(world)
        .map(|mesh| assets.get(mesh).unwrap().count_vertices())
        .sum()
}

#[test]
fn the_frame_that_reads_a_press_also_draws_its_move() {
    let mut game = Game::of("classic");

    let still = count_vertices(game.frames(5));
    assert_eq!(count_vertices(game.frames(5)), still);
    assert_ne!(count_vertices(game.key(ArrowUp)), still);
}

#[test]
fn cmd_q_loses_no_tick_though_the_engine_sends_no_exit() {
    let mut game = Game::with_rules("board.edge = 'wrap'");
    game.key(ArrowUp).ticks(3).hold(SuperLeft).ticks(2);
    assert_eq!(game.another().choose(&["continue"]).tick(), game.tick());
}

#[test]
fn restart_is_heard_in_every_frame_between_the_crash_and_the_result() {
    for frames_later in [0, 1, 2, 15, 33, 34, 35, 36] {
        let mut game = Game::of("classic");
        game.key(ArrowUp)
            .until(|game| game.run().outcome() != Outcome::Playing);
        game.frames(frames_later).key(KeyR).frames(1);
        assert_eq!(game.state(), "Ready", "{frames_later}");
        assert_eq!(game.counted_runs().len(), 1, "{frames_later}");
    }
}
