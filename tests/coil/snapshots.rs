//! Snapshots of runs with twists: restored, hashed, rolled back, and all through the game.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{
    Board, Cell, CoilPlugin, Direction, Food, Head, Mode, Outcome, Sim, Snapshot, Solid, Thing,
    Timeline, pilot_named,
};

use crate::support::{Game, Script, start, twists};

const DUEL: &str = "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]";

fn index_of(sim: &Sim) -> Vec<(bool, bool, bool, Cell)> {
    let board = sim.world().resource::<Board>();
    let cells = (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Cell::new(x, y)));
    cells
        .map(|at| {
            (
                board.is_floor(at),
                board.is_free(at),
                board.food_at(at).is_some(),
                board.step(at, Direction::Up),
            )
        })
        .collect()
}

#[test]
fn a_run_with_every_twist_goes_on_alike_from_a_snapshot_of_any_tick_in_any_world() {
    // It has met the twists in another order, and keeps the entities of other runs.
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
        let mut moments = Vec::new();
        let replay = Sim::record(mode.clone(), seed, |sim| {
            (0..2).for_each(|player| sim.set_pilot(player, pilot_named("careful").unwrap()));
            moments.push((sim.snapshot(), index_of(sim)));
            while sim.run().outcome() == Outcome::Playing && sim.run().tick() < 120 {
                sim.tick();
                moments.push((sim.snapshot(), index_of(sim)));
            }
        });
        let replay = twists::known()
            .decode_replay(replay.encode().unwrap())
            .unwrap();
        let (mut again, mut timeline) = (replay.play(), Timeline::new(&replay));
        other.reset(mode, seed);
        assert_eq!(other.snapshot(), moments[0].0);
        // Back and forth through the run.
        for tick in (0..moments.len()).map(|step| step * 127 % moments.len()) {
            let (moment, index) = &moments[tick];
            other.restore(moment);
            assert_eq!(
                (&other.snapshot(), &index_of(&other)),
                (moment, index),
                "seed {seed}"
            );
            assert_eq!(timeline.seek(tick as u32).checksum(), moment.checksum());
            again.restore(moment);
            assert_eq!(
                again.play_on(3).snapshot(),
                moments[(tick + 3).min(moments.len() - 1)].0,
                "seed {seed}"
            );
        }
        ticks += moments.len();
    }
    assert!(ticks > 300, "{ticks}");
}

#[test]
fn equal_snapshots_hash_alike_and_a_twists_hidden_state_counts() {
    let hasher = RandomState::new();
    let hashes = |snapshot: Snapshot| (hasher.hash_one(&snapshot), snapshot.checksum());
    let after = |script| {
        hashes(
            Sim::new(twists::mode(twists::ALL_ON), 1)
                .play(script)
                .snapshot(),
        )
    };
    assert_eq!(after("U."), after("U."));
    assert!(after("U.").0 != after("UL").0 && after("U.").1 != after("UL").1);

    let [mut drawn, untouched] = [(); 2].map(|()| start(""));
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

fn entities<C: Component>(game: &mut Game) -> Vec<Entity> {
    let world = game.app.world_mut();
    world
        .query_filtered::<Entity, With<C>>()
        .iter(world)
        .collect()
}

#[test]
fn a_rollback_keeps_what_is_drawn_and_repeats_no_effect() {
    let mut game = Game::with_rules("start.food = [[7, 6]]\nboard.edge = 'wrap'");
    let before = game.key(ArrowUp).snapshot();
    let effects = |game: &mut Game| {
        let mut seen = [false; 3];
        game.key(ArrowRight);
        while game.frames(1).tick() < 9 {
            seen = [("Spark", 0), ("Points", 1), ("Sound", 2)]
                .map(|(name, at)| seen[at] || game.count_named(name) > 0);
        }
        seen
    };
    assert_eq!(effects(&mut game), [true; 3]);
    let after = game.key(Escape).wait_ms(2000).snapshot();

    let drawn = |game: &mut Game| {
        (
            entities::<Head>(game),
            entities::<Mesh2d>(game).len(),
            game.count_named("Snake picture"),
        )
    };
    let was_drawn = drawn(&mut game);
    before.restore(game.app.world_mut());
    after.restore(game.app.world_mut());
    assert_eq!(drawn(game.frames(1)), was_drawn);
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
    assert_eq!(
        (effects(&mut game), game.run().top_score()),
        ([false; 3], 1)
    );
}

const WALLS_AND_POISON: &str = "twists = ['walls', 'example:poison']\nfood.count = 5";

#[test]
fn twists_are_drawn_and_are_in_continue_rewind_replays_ghosts_and_their_own_records() {
    let mut game = twists::game(WALLS_AND_POISON);
    let paused = game.eat(4).key(Escape).snapshot();
    assert_eq!(
        (
            paused.find::<Solid>().count(),
            paused.find::<Thing>().count()
        ),
        (2, 3)
    );
    for thing in entities::<Thing>(&mut game) {
        let thing = game.app.world().entity(thing);
        assert_eq!(
            thing.get::<Transform>().unwrap().translation.xy(),
            thing.get::<Cell>().unwrap().centre()
        );
        assert_eq!(
            (thing.contains::<Mesh2d>(), thing.contains::<Sprite>()),
            (thing.contains::<Solid>(), !thing.contains::<Solid>())
        );
    }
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
        .until_state("Game over")
        .until_result()
        .snapshot();
    game.choose(&["watch-replay"])
        .until(|game| game.state().ends_with("has ended"));
    assert_eq!(game.snapshot(), end);
    let code = game.stored("last-run.json")["replay"]
        .as_str()
        .unwrap()
        .to_owned();
    let rewound = game.key(Escape).choose(&["rewind"]).snapshot();
    assert_eq!(
        rewound,
        twists::known()
            .decode_replay(code)
            .unwrap()
            .play_to(rewound.run().tick())
            .snapshot()
    );

    let score = u64::from(end.run().top_score());
    assert!(
        game.key(Escape)
            .choose(&["main-menu"])
            .focus("classic")
            .focused()
            == "Classic"
    );
    assert_eq!(game.recorded_scores(), [[score]]);
    game.choose(&["records", "replays", "table-", "race-ghost"])
        .key(ArrowUp)
        .until_result();
    assert!(game.shows(&format!("to {score}")) && game.count_named("Snake picture") == 2);
    assert_eq!(
        game.choose(&["main-menu"])
            .choose(&["classic"])
            .eat(4)
            .snapshot()
            .find::<Thing>()
            .count(),
        0
    );
}

#[test]
fn a_programs_own_twist_is_listed_as_a_mode_and_its_food_shows_its_worth() {
    let mut game = Game::open(
        CoilPlugin::default().twists(twists::known()),
        crate::support::folder().into(),
    );
    assert_eq!(
        game.choose(&["modes", "example:bonus", "play"]).state(),
        "Ready"
    );

    let mut game = twists::game(
        "twists = ['example:bonus']\nfood.count = 0\nstart.food = [[5, 7], [6, 7], [7, 7], [8, 7], [9, 7]]",
    );
    assert_eq!(game.eat(5).count_named("Bonus"), 1);
    assert!(game.eat(6).frames(7).shows("+3") && game.run().top_score() == 8);
}
