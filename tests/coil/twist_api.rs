//! What a twist can do to the rules, and the rule of `walls`.

use std::collections::HashSet;

use bevy::prelude::*;
use coil_snake::{
    Board, Cause, Cell, Chance, Direction, Food, Head, Mode, Portal, Replay, Run, Sim, Solid,
    Thing, Tick, Twist, TwistBuilder, Twists, pilot_named,
};

use crate::support::{
    Script, coil_in, folder, json, printed, refusal, start, twist_cases::assert_is_open, twists,
};

/// A run with no food of its own, under a twist with these rules.
macro_rules! with_twist {
    ($rules:expr) => {{
        struct Trial;
        impl Twist for Trial {
            const NAME: &'static str = "test:trial";
            fn rules(twist: &mut TwistBuilder) {
                let rules: fn(&mut TwistBuilder) = $rules;
                rules(twist);
            }
        }
        let text = "twists = ['test:trial']\nfood.count = 0\nsnake.length = 5";
        Sim::new(
            Twists::default()
                .with::<Trial>()
                .parse_mode("test", text)
                .unwrap(),
            1,
        )
    }};
}

fn place(twist: &mut TwistBuilder, x: i32, y: i32, what: impl Bundle + Clone) {
    twist.add_setup_systems(move |mut commands: Commands| {
        commands.spawn((Thing::new("trial"), Cell::new(x, y), what.clone()));
    });
}

#[test]
fn a_solid_thing_is_a_wall_where_it_stands_and_only_while_it_does() {
    assert_eq!(
        with_twist!(|twist| place(twist, 6, 7, Solid))
            .play("..")
            .deaths(),
        [Some(Cause::Wall)]
    );
    let mut moved = with_twist!(|twist| {
        place(twist, 6, 7, Solid);
        let shove = |mut wall: Single<&mut Cell, With<Solid>>| wall.x = 8;
        twist.add_systems(Tick::Steer, shove);
    });
    assert_eq!(moved.play_on(9).body(0)[0], (8, 7));
    let mut crumbled = with_twist!(|twist| {
        place(twist, 6, 7, Solid);
        let crumble = |wall: Single<Entity, With<Solid>>, mut commands: Commands| {
            commands.entity(*wall).despawn()
        };
        twist.add_systems(Tick::Restock, crumble);
    });
    assert_eq!(crumbled.play_on(20).body(0)[0], (17, 7));
}

#[test]
fn a_portal_or_a_jump_leads_to_a_cell_that_is_not_adjacent() {
    let mut run = with_twist!(|twist| place(twist, 5, 7, Portal::to(Cell::new(10, 2))));
    assert_eq!(
        run.world()
            .resource::<Board>()
            .step(Cell::new(5, 6), Direction::Down),
        Cell::new(10, 3)
    );
    assert_eq!(
        run.play("..").body(0),
        [(12, 2), (11, 2), (4, 7), (3, 7), (2, 7)]
    );
    let mut ring = with_twist!(|twist| place(twist, 5, 7, Portal::to(Cell::new(4, 7))));
    assert_eq!(ring.play(".").deaths(), [Some(Cause::Wall)]);

    let mut run = with_twist!(|twist| {
        let jump = |mut head: Single<&mut Head>| head.move_to(Cell::new(1, 1));
        twist.add_setup_systems(jump);
    });
    assert_eq!(run.play("..").body(0)[..3], [(2, 1), (1, 1), (4, 7)]);
}

#[test]
fn a_refused_move_holds_the_snake_for_one_tick() {
    let mut run = with_twist!(|twist| {
        let hold = |mut head: Single<&mut Head>| head.refuse_move();
        twist.add_systems(Tick::Steer, hold.run_if(|run: Res<Run>| run.tick() == 2));
    });
    assert_eq!(
        [(); 3].map(|()| run.play(".").body(0)[0]),
        [(5, 7), (5, 7), (6, 7)]
    );
}

#[test]
fn food_scores_and_grows_by_its_worth() {
    let after = |run: &mut Sim, script| (run.play(script).run().top_score(), run.body(0).len());
    let mut run = with_twist!(|twist| {
        place(twist, 5, 7, Food::worth(5, 3));
        place(twist, 10, 7, Food::worth(-1, -3));
        place(twist, 11, 7, Food::worth(-9, -9));
    });
    assert_eq!(
        [".", "....", ".", "."].map(|script| after(&mut run, script)),
        [(5, 5), (5, 8), (4, 5), (0, 2)]
    );
    assert!(run.world().resource::<Board>().is_open(Cell::new(9, 7)) && run.deaths() == [None]);
}

#[test]
fn a_twists_chance_is_its_own() {
    fn first_draws<T: Twist>(seed: u64) -> [u32; 3] {
        let draw = |mut chance: Chance<T>| [(); 3].map(|()| chance.below(1000));
        Sim::new(Mode::default(), seed)
            .world_mut()
            .run_system_cached(draw)
            .unwrap()
    }
    struct Named<const OTHER: bool>;
    impl<const OTHER: bool> Twist for Named<OTHER> {
        const NAME: &'static str = if OTHER { "test:b" } else { "test:a" };
        fn rules(_: &mut TwistBuilder) {}
    }
    let draws = [
        first_draws::<Named<false>>(1),
        first_draws::<Named<true>>(1),
        first_draws::<Named<false>>(2),
    ];
    assert_eq!(
        (HashSet::from(draws).len(), draws[0]),
        (3, first_draws::<Named<false>>(1))
    );

    let food = |rules: &str| {
        Sim::new(twists::mode(&format!("{rules}\nfood.every = 1")), 5)
            .play("....")
            .food()
    };
    let (plain, with_twists) = (food(""), food(twists::ALL_ON));
    assert_eq!((plain.len(), plain), (5, with_twists));
}

fn walls(sim: &Sim) -> Vec<Cell> {
    sim.snapshot()
        .find::<Solid>()
        .map(|(cell, _)| cell)
        .collect()
}

#[test]
fn every_second_point_raises_a_wall_that_is_fair_and_seals_nothing() {
    let boards = [
        "",
        "board.edge = 'wrap'",
        "board = { width = 7, height = 6 }",
        "board = { width = 5, height = 4, edge = 'wrap' }",
    ];
    let mut raised = 0;
    for (seed, board) in (0..24).zip(boards.into_iter().cycle()) {
        let mode = Mode::parse(
            "test",
            format!("twists = ['walls']\nfood.count = 4\n{board}"),
        )
        .unwrap();
        let (mut sim, mut known) = (Sim::new(mode, seed), Vec::new());
        sim.set_pilot(0, pilot_named("careful").unwrap());
        while sim.play_on(1).deaths() == [None]
            && sim.run().tick() < 300
            && sim.run().outcome() == coil_snake::Outcome::Playing
        {
            let (now, head, board) = (walls(&sim), sim.body(0)[0], sim.world().resource::<Board>());
            // Classic's board always has a fair cell for the first dozen.
            let due = sim.run().top_score() as usize / 2;
            assert!(now.len() == due || (now.len() < due && (board.width() < 17 || due > 12)));
            for wall in now.iter().filter(|wall| !known.contains(*wall)) {
                assert!(wall.x.abs_diff(head.0) + wall.y.abs_diff(head.1) > 3);
                assert_is_open(board, |cell| board.is_floor(cell));
                raised += 1;
            }
            known = now;
        }
    }
    assert!(raised > 200, "{raised}");
}

#[test]
fn json_lists_things_with_their_fields_only_in_a_mode_with_twists() {
    let rules = "twists = ['example:bonus']\nfood.count = 0\nstart.food = [[5, 7], [6, 7], [7, 7], [8, 7], [9, 7]]";
    let mut run = Sim::new(twists::mode(rules), 1);
    assert!(run.snapshot().to_json().ends_with(r#","things":[]}"#));
    let line = run.play("......").snapshot().to_json();
    let [(x, y)] = run.food()[..] else {
        panic!("{line}")
    };
    assert!(
        line.ends_with(&format!(
            r#""things":[{{"kind":"bonus","at":[{x},{y}],"ticks_left":39}}]}}"#
        )),
        "{line}"
    );
    assert_eq!(json(&line)["food"], json("[]"));
    assert!(!start("").snapshot().to_json().contains("things"));
}

#[test]
fn order_letter_case_and_repeats_of_names_do_not_matter() {
    let tidy = twists::mode("twists = ['example:poison', 'walls']");
    assert_eq!(
        twists::mode("twists = ['Walls', ' EXAMPLE:poison', 'walls']"),
        tidy
    );
    assert_eq!(twists::mode("twists = []"), twists::mode("format = 1"));
}

#[test]
fn a_twist_that_the_program_lacks_is_refused_by_its_name() {
    let error = |rules| Mode::parse("mine.toml", rules).unwrap_err().to_string();
    assert!(error("\ntwists = ['wals']").starts_with("mine.toml, line 2: `twists` names `wals`, a twist that this program lacks; did you mean `walls`?"));
    assert!(error("twists = 'walls'").contains("`twists` must be a list"));
    assert!(error("game = 'bird'\ntwists = ['walls']").contains("needs `game = \"snake\"`"));

    let code = Sim::record(twists::mode("twists = ['example:poison']"), 1, |sim| {
        sim.tick()
    })
    .encode()
    .unwrap();
    assert_eq!(twists::known().decode_replay(&code).unwrap().last_tick(), 1);
    assert!(
        Replay::decode(&code)
            .unwrap_err()
            .to_string()
            .contains("`example:poison`")
    );
    assert!(refusal(coil_in(folder().path(), &["replay", &code])).contains("`example:poison`"));
}

#[test]
#[ignore = "needs the examples to be built, as by a plain `cargo test`; scripts/test runs it"]
fn each_example_program_replays_its_own_twist() {
    for name in ["poison", "bonus"] {
        let (data, program) = (
            folder(),
            std::path::Path::new(env!("CARGO_BIN_EXE_coil"))
                .with_file_name("examples")
                .join(name),
        );
        let run = |arguments: &str| {
            let mut command = std::process::Command::new(&program);
            printed(
                command
                    .current_dir(data.path())
                    .args(["--data-dir", "."])
                    .args(arguments.split(' '))
                    .output()
                    .unwrap(),
            )
        };
        let played = run(&format!(
            "sim --mode example:{name} --pilot careful --ticks 300 --json --record run.coil"
        ));
        assert!(played.contains(&format!(r#"{{"kind":"{name}","at":["#)));
        assert_eq!(run("replay run.coil --json"), played);
    }
}
