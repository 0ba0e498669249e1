//! What a twist from outside can do to the rules, and the rule of Coil's own twist `walls`.

use std::{collections::HashSet, path::Path, process::Command};

use bevy::prelude::*;
use coil_snake::{
    Board, Cause, Cell, Chance, Direction, Food, Head, Mode, Outcome, Portal, Replay, Run, Sim,
    Solid, Thing, Tick, Twist, TwistBuilder, Twists, pilot_named,
};

use crate::support::{
    Script, coil_in, folder, json, printed, refusal, start, twist_cases::assert_is_open, twists,
};

/// Starts a run under a twist whose `rules` is the given closure. It is a macro because each twist
/// must be a type of its own.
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
        start_trial::<Trial>()
    }};
}

/// Starts a run under the twist `test:trial`, with a snake of five and no food.
fn start_trial<T: Twist>() -> Sim {
    let rules = "twists = ['test:trial']\nfood.count = 0\nsnake.length = 5";
    let twists = Twists::default().with::<T>();
    Sim::new(twists.parse_mode("test", rules).unwrap(), 1)
}

/// Makes the twist start each run with a thing on this cell, which has these further components.
fn place(twist: &mut TwistBuilder, x: i32, y: i32, what: impl Bundle + Clone) {
    twist.add_setup_systems(move |mut commands: Commands| {
        commands.spawn((Thing::new("trial"), Cell::new(x, y), what.clone()));
    });
}

#[test]
fn a_solid_thing_is_a_wall_where_it_stands_and_only_while_it_does() {
    let mut standing = with_twist!(|twist| place(twist, 6, 7, Solid));
    assert_eq!(standing.play("..").deaths(), [Some(Cause::Wall)]);

    let mut moved = with_twist!(|twist| {
        place(twist, 6, 7, Solid);
        let shove = |mut wall: Single<&mut Cell, With<Solid>>| wall.x = 8;
        twist.add_systems(Tick::Steer, shove);
    });
    assert_eq!(moved.play_on(9).body(0)[0], (8, 7));

    let mut crumbled = with_twist!(|twist| {
        place(twist, 6, 7, Solid);
        let crumble = |wall: Single<Entity, With<Solid>>, mut commands: Commands| {
            commands.entity(*wall).despawn();
        };
        twist.add_systems(Tick::Restock, crumble);
    });
    assert_eq!(crumbled.play_on(20).body(0)[0], (17, 7));
}

#[test]
fn a_portal_or_a_jump_leads_to_a_cell_that_is_not_adjacent() {
    let mut run = with_twist!(|twist| place(twist, 5, 7, Portal::to(Cell::new(10, 2))));
    let board = run.world().resource::<Board>();
    assert_eq!(
        board.step(Cell::new(5, 6), Direction::Down),
        Cell::new(10, 3)
    );

    run.play("..");
    assert_eq!(run.body(0), [(12, 2), (11, 2), (4, 7), (3, 7), (2, 7)]);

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
    for head in [(5, 7), (5, 7), (6, 7)] {
        assert_eq!(run.play(".").body(0)[0], head);
    }
}

#[test]
fn food_scores_and_grows_by_its_worth() {
    let mut run = with_twist!(|twist| {
        place(twist, 5, 7, Food::worth(5, 3));
        place(twist, 10, 7, Food::worth(-1, -3));
        place(twist, 11, 7, Food::worth(-9, -9));
    });
    for (script, score, length) in [(".", 5, 5), ("....", 5, 8), (".", 4, 5), (".", 0, 2)] {
        run.play(script);
        assert_eq!(run.run().top_score(), score);
        assert_eq!(run.body(0).len(), length);
    }
    assert!(run.world().resource::<Board>().is_open(Cell::new(9, 7)));
    assert_eq!(run.deaths(), [None]);
}

struct TwistA;

impl Twist for TwistA {
    const NAME: &'static str = "test:a";

    fn rules(_: &mut TwistBuilder) {}
}

struct TwistB;

impl Twist for TwistB {
    const NAME: &'static str = "test:b";

    fn rules(_: &mut TwistBuilder) {}
}

/// Returns the first three random numbers that a twist draws in a run with this seed.
fn first_draws<T: Twist>(seed: u64) -> [u32; 3] {
    let draw = |mut chance: Chance<T>| [chance.below(1000), chance.below(1000), chance.below(1000)];
    let mut sim = Sim::new(Mode::default(), seed);
    sim.world_mut().run_system_cached(draw).unwrap()
}

/// Returns the food after four ticks of these rules, with a new food in every tick.
fn food_under(rules: &str) -> Vec<(i32, i32)> {
    let mode = twists::mode(&format!("{rules}\nfood.every = 1"));
    Sim::new(mode, 5).play("....").food()
}

#[test]
fn a_twists_random_numbers_are_its_own() {
    // They depend on the twist's name and on the seed, and on nothing else.
    let draws = [
        first_draws::<TwistA>(1),
        first_draws::<TwistB>(1),
        first_draws::<TwistA>(2),
    ];
    assert_eq!(HashSet::from(draws).len(), 3);
    assert_eq!(draws[0], first_draws::<TwistA>(1));

    // Drawing them does not change where the food falls.
    let plain = food_under("");
    let with_twists = food_under(twists::ALL_ON);
    assert_eq!(plain.len(), 5);
    assert_eq!(plain, with_twists);
}

fn walls(sim: &Sim) -> Vec<Cell> {
    sim.snapshot()
        .find::<Solid>()
        .map(|(cell, _)| cell)
        .collect()
}

/// Lets a pilot play for up to 300 ticks, and checks each wall as it is raised. Returns their
/// number.
fn check_walls(mut sim: Sim) -> usize {
    sim.set_pilot(0, pilot_named("careful").unwrap());
    let mut known = Vec::new();
    let mut raised = 0;
    loop {
        sim.play_on(1);
        let is_playing = sim.deaths() == [None] && sim.run().outcome() == Outcome::Playing;
        if !is_playing || sim.run().tick() >= 300 {
            return raised;
        }

        let walls = walls(&sim);
        let board = sim.world().resource::<Board>();
        let due = sim.run().top_score() as usize / 2;
        // Classic's board, which is 17 wide, always has a fair cell for the first dozen.
        let may_lack_room = board.width() < 17 || due > 12;
        assert!(walls.len() == due || (walls.len() < due && may_lack_room));

        let (head_x, head_y) = sim.body(0)[0];
        for wall in &walls {
            if !known.contains(wall) {
                assert!(wall.x.abs_diff(head_x) + wall.y.abs_diff(head_y) > 3);
                assert_is_open(board, |cell| board.is_floor(cell));
                raised += 1;
            }
        }
        known = walls;
    }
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
        let rules = format!("twists = ['walls']\nfood.count = 4\n{board}");
        let mode = Mode::parse("test", rules).unwrap();
        raised += check_walls(Sim::new(mode, seed));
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
    let misspelt = error("\ntwists = ['wals']");
    assert!(misspelt.starts_with("mine.toml, line 2: `twists` names `wals`, a twist that this program lacks; did you mean `walls`?"));
    assert!(error("twists = 'walls'").contains("`twists` must be a list"));
    assert!(error("game = 'bird'\ntwists = ['walls']").contains("needs `game = \"snake\"`"));

    let mode = twists::mode("twists = ['example:poison']");
    let code = Sim::record(mode, 1, Sim::tick).encode().unwrap();
    assert_eq!(twists::known().decode_replay(&code).unwrap().last_tick(), 1);
    assert!(
        Replay::decode(&code)
            .unwrap_err()
            .to_string()
            .contains("`example:poison`")
    );
    assert!(refusal(coil_in(folder().path(), &["replay", &code])).contains("`example:poison`"));
}

/// Runs an example program in this folder, with arguments separated by spaces, and returns its
/// output.
fn run_example(name: &str, folder: &Path, arguments: &str) -> String {
    let examples = Path::new(env!("CARGO_BIN_EXE_coil")).with_file_name("examples");
    let output = Command::new(examples.join(name))
        .current_dir(folder)
        .args(["--data-dir", "."])
        .args(arguments.split(' '))
        .output();
    printed(output.unwrap())
}

#[test]
#[ignore = "needs the examples to be built, as by a plain `cargo test`; scripts/test runs it"]
fn each_example_program_replays_its_own_twist() {
    for name in ["poison", "bonus"] {
        let data = folder();
        let sim = format!(
            "sim --mode example:{name} --pilot careful --ticks 300 --json --record run.coil"
        );
        let played = run_example(name, data.path(), &sim);
        assert!(played.contains(&format!(r#"{{"kind":"{name}","at":["#)));
        let replayed = run_example(name, data.path(), "replay run.coil --json");
        assert_eq!(replayed, played);
    }
}
