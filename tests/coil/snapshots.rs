//! Snapshots of runs with twists: restoring and hashing them, rolling back, and their uses all
//! through the game.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{
    Board, Cell, CoilPlugin, Direction, Food, Head, Mode, Outcome, Replay, Sim, Snapshot, Solid,
    Thing, Timeline, pilot_named,
};

use crate::support::{Game, Script, folder, start, twists};

const DUEL: &str = "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]";

/// What the `Board` says about one cell.
#[derive(Debug, PartialEq)]
struct CellFacts {
    is_floor: bool,
    is_free: bool,
    has_food: bool,
    above: Cell,
}

/// A tick of a run. The `Board` is not part of a snapshot, so what it says is noted separately.
struct Moment {
    snapshot: Snapshot,
    board: Vec<CellFacts>,
}

impl Moment {
    fn of(sim: &Sim) -> Self {
        Self {
            snapshot: sim.snapshot(),
            board: board_facts(sim),
        }
    }
}

fn board_facts(sim: &Sim) -> Vec<CellFacts> {
    let board = sim.world().resource::<Board>();
    let mut facts = Vec::new();
    for cell in board.grid().cells() {
        facts.push(CellFacts {
            is_floor: board.is_floor(cell),
            is_free: board.is_free(cell),
            has_food: board.food_at(cell).is_some(),
            above: board.step(cell, Direction::Up),
        });
    }
    facts
}

/// Lets pilots play for up to 120 ticks. Returns the replay, read back from its code, and every
/// tick.
fn record_moments(mode: &Mode, seed: u64) -> (Replay, Vec<Moment>) {
    let mut moments = Vec::new();
    let replay = Sim::record(mode.clone(), seed, |sim| {
        for player in 0..2 {
            sim.set_pilot(player, pilot_named("careful").unwrap());
        }
        moments.push(Moment::of(sim));
        while sim.run().outcome() == Outcome::Playing && sim.run().tick() < 120 {
            sim.tick();
            moments.push(Moment::of(sim));
        }
    });
    let code = replay.encode().unwrap();
    (twists::known().decode_replay(code).unwrap(), moments)
}

#[test]
fn a_run_with_every_twist_goes_on_alike_from_a_snapshot_of_any_tick_in_any_world() {
    // This world has met the twists in another order, and keeps the entities of other runs.
    let mut other = Sim::new(twists::mode("twists = ['walls']"), 0);
    let mut ticks = 0;
    for seed in 0..8 {
        let snakes = if seed % 2 == 0 {
            DUEL
        } else {
            "snake.growth = 'at_tail'"
        };
        let mode = twists::mode(&format!(
            "{}\nfood.count = 6\nboard.edge = 'wrap'\n{snakes}",
            twists::ALL_ON
        ));
        let (replay, moments) = record_moments(&mode, seed);
        let mut again = replay.play();
        let mut timeline = Timeline::new(&replay);
        other.reset(mode, seed);
        assert_eq!(other.snapshot(), moments[0].snapshot);

        for step in 0..moments.len() {
            // Steps of a prime length jump back and forth, and reach every tick once.
            let tick = step * 127 % moments.len();
            let Moment { snapshot, board } = &moments[tick];
            other.restore(snapshot);
            assert_eq!(&other.snapshot(), snapshot, "seed {seed}");
            assert_eq!(&board_facts(&other), board, "seed {seed}");
            assert_eq!(timeline.seek(tick as u32).checksum(), snapshot.checksum());

            let later = &moments[(tick + 3).min(moments.len() - 1)];
            again.restore(snapshot);
            assert_eq!(again.play_on(3).snapshot(), later.snapshot, "seed {seed}");
        }
        ticks += moments.len();
    }
    assert!(ticks > 300, "{ticks}");
}

/// Plays this script with every twist on, and returns the snapshot at its end.
fn snapshot_after(script: &str) -> Snapshot {
    let mut sim = Sim::new(twists::mode(twists::ALL_ON), 1);
    sim.play(script).snapshot()
}

#[test]
fn equal_snapshots_hash_alike_and_a_twists_hidden_state_counts() {
    let hasher = RandomState::new();
    let straight = snapshot_after("U.");
    let same = snapshot_after("U.");
    assert_eq!(hasher.hash_one(&straight), hasher.hash_one(&same));
    assert_eq!(straight.checksum(), same.checksum());

    let turned = snapshot_after("UL");
    assert_ne!(hasher.hash_one(&straight), hasher.hash_one(&turned));
    assert_ne!(straight.checksum(), turned.checksum());

    let mut drawn = start("");
    let untouched = start("");
    drawn
        .world_mut()
        .spawn((Thing::new("speck"), Cell::new(0, 0)));
    assert_ne!(drawn.snapshot().checksum(), untouched.snapshot().checksum());
}

#[test]
fn a_sim_goes_to_another_thread_and_is_reset_there() {
    let mut sim = Sim::new(twists::mode(twists::ALL_ON), 1);
    sim.play("U..");
    let reset = std::thread::spawn(move || {
        sim.reset(Mode::default(), 2);
        sim.play_on(5).snapshot()
    });
    assert_eq!(
        reset.join().unwrap(),
        Sim::new(Mode::default(), 2).play_on(5).snapshot()
    );
}

#[test]
fn a_recording_forgets_the_presses_that_a_restore_takes_back() {
    let mut end = None;
    let replay = Sim::record(Mode::default(), 1, |sim| {
        sim.play("U").press(0, Direction::Left);
        let moment = sim.snapshot();
        sim.play("DR").restore(&moment);
        end = Some(sim.play("U.R").snapshot());
    });
    assert_eq!(Some(replay.play_to(u32::MAX).snapshot()), end);
}

/// Lists the entities that have a component of this type.
fn entities<C: Component>(game: &mut Game) -> Vec<Entity> {
    let world = game.app.world_mut();
    world
        .query_filtered::<Entity, With<C>>()
        .iter(world)
        .collect()
}

/// Turns right and plays to tick 9. Says, in this order, whether any sparks, any points and any
/// sounds appeared on the way.
fn effects(game: &mut Game) -> [bool; 3] {
    let mut has_sparks = false;
    let mut has_points = false;
    let mut has_sound = false;
    game.key(ArrowRight);
    while game.frames(1).tick() < 9 {
        has_sparks |= game.count_named("Spark") > 0;
        has_points |= game.count_named("Points") > 0;
        has_sound |= game.count_named("Sound") > 0;
    }
    [has_sparks, has_points, has_sound]
}

#[test]
fn a_rollback_keeps_what_is_drawn_and_repeats_no_effect() {
    let mut game = Game::with_rules("start.food = [[7, 6]]\nboard.edge = 'wrap'");
    let before = game.key(ArrowUp).snapshot();
    assert_eq!(effects(&mut game), [true; 3]);

    let after = game.key(Escape).wait_ms(2000).snapshot();

    let heads = entities::<Head>(&mut game);
    let meshes = entities::<Mesh2d>(&mut game).len();
    let snake_pictures = game.count_named("Snake picture");
    before.restore(game.app.world_mut());
    after.restore(game.app.world_mut());
    game.frames(1);
    assert_eq!(entities::<Head>(&mut game), heads);
    assert_eq!(entities::<Mesh2d>(&mut game).len(), meshes);
    assert_eq!(game.count_named("Snake picture"), snake_pictures);

    let food = entities::<Food>(&mut game)[0];
    assert_eq!(
        game.app.world().get::<Transform>(food).unwrap().scale,
        Vec3::ONE,
        "it pops in again"
    );

    game.key(Escape)
        .until_state("Playing")
        .until(|game| game.count_named("Sound") == 0);
    before.restore(game.app.world_mut());
    assert_eq!(effects(&mut game), [false; 3]);
    assert_eq!(game.run().top_score(), 1);
}

const WALLS_AND_POISON: &str = "twists = ['walls', 'example:poison']\nfood.count = 5";

#[test]
fn twists_are_drawn_and_are_in_continue_rewind_replays_ghosts_and_their_own_records() {
    let mut game = twists::game(WALLS_AND_POISON);
    let paused = game.eat(4).key(Escape).snapshot();
    assert_eq!(paused.find::<Solid>().count(), 2);
    assert_eq!(paused.find::<Thing>().count(), 3);

    check_things_are_drawn(&mut game);

    game.quit();
    assert!(
        game.another()
            .choose(&["continue"])
            .notice()
            .contains("`example:poison`")
    );

    let mut game = Game::open(
        CoilPlugin::default().twists(twists::known()),
        game.folder.clone(),
    );
    assert_eq!(game.choose(&["continue"]).snapshot(), paused);

    let end = game
        .key(Escape)
        .until_state("New record")
        .until_result()
        .snapshot();
    game.choose(&["watch-replay"])
        .until(|game| game.state().ends_with("has ended"));
    assert_eq!(game.snapshot(), end);

    check_rewind(&mut game);
    check_record_and_ghost(&mut game, end.run().top_score());

    // The twists do not stay on for the next mode.
    game.choose(&["main-menu"]).choose(&["classic"]).eat(4);
    assert_eq!(game.snapshot().find::<Thing>().count(), 0);
}

/// Checks that each thing is drawn on its cell: a wall as a mesh, and anything else as a sprite.
fn check_things_are_drawn(game: &mut Game) {
    for entity in entities::<Thing>(game) {
        let thing = game.app.world().entity(entity);
        let position = thing.get::<Transform>().unwrap().translation.xy();
        assert_eq!(position, thing.get::<Cell>().unwrap().centre());

        let is_wall = thing.contains::<Solid>();
        assert_eq!(thing.contains::<Mesh2d>(), is_wall);
        assert_eq!(thing.contains::<Sprite>(), !is_wall);
    }
}

/// Leaves the viewer and rewinds, which must lead to a tick of the stored replay.
fn check_rewind(game: &mut Game) {
    let last_run = game.stored("last-run.json");
    let code = last_run["replay"].as_str().unwrap();
    let rewound = game.key(Escape).choose(&["rewind"]).snapshot();
    let replay = twists::known().decode_replay(code).unwrap();
    assert_eq!(rewound, replay.play_to(rewound.run().tick()).snapshot());
}

/// Leaves the run, and checks that this score is a record, though not Classic's, and can be raced.
fn check_record_and_ghost(game: &mut Game, score: u32) {
    game.key(Escape).choose(&["main-menu"]).focus("classic");
    assert_eq!(game.focused(), "Classic: Just you and food");
    assert_eq!(game.recorded_scores(), [[u64::from(score)]]);

    game.choose(&["records", "replays", "table-", "race-ghost"]);
    game.key(ArrowUp).until_result();
    assert!(game.shows(&format!("to {score}")));
    assert_eq!(game.count_named("Snake picture"), 2);
}

#[test]
fn a_programs_own_twist_is_listed_as_a_mode_and_its_food_shows_its_worth() {
    let mut game = Game::open(
        CoilPlugin::default().twists(twists::known()),
        folder().into(),
    );
    game.choose(&["modes", "example:bonus", "play"]);
    assert_eq!(game.state(), "Ready");

    let mut game = twists::game(
        "twists = ['example:bonus']\nfood.count = 0\nstart.food = [[5, 7], [6, 7], [7, 7], [8, 7], [9, 7]]",
    );
    assert_eq!(game.eat(5).count_named("Bonus"), 1);

    game.eat(6).frames(7);
    assert!(game.shows("+3"));
    assert_eq!(game.run().top_score(), 8);
}
