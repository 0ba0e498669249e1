//! Tests the short cuts that keep a crowded board quick. A tick reads only what has changed, and a
//! refused turn mends only that. Both must come to the same as reading everything.

use std::fs;

use bevy_ecs::prelude::*;
use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Board, Outcome, Sim},
    grid::Cell,
    mode::Mode,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{Script, coil_in, folder, printed, start};

const TWISTS: [&str; 18] = [
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison", "mines",
    "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
];

const BOARDS: [&str; 4] = [
    "board = { width = 12, height = 10 }\nfood.count = 25",
    "board = { width = 12, height = 10 }\nfood = { count = 3, every = 1, lifetime = 9 }",
    "board = { width = 14, height = 12 }\nfood.count = 20\nsnake.growth = 'at_tail'
    start.snakes = [[[3, 1], [2, 1]], [[3, 4], [2, 4]]]\nboard.edge = 'wrap'",
    "food.count = 6\nstart.snakes = [[[3, 1], [2, 1]]]\nboard.map = '''
    ............
    .....*..b.o.
    ..k.b.......
    .1..o...*...
    ......K.....
    ..*.........
    .........1..
    ..........E.'''",
];

/// Turn-based rules with up to four twists. Gives `None` if those clash, or lack room.
fn random_rules(seed: u64) -> Option<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let twists: Vec<_> = TWISTS.sample(&mut rng, seed as usize % 5).collect();
    let board = BOARDS.choose(&mut rng).unwrap();
    let rules = format!("twists = {twists:?}\nplay.turns = true\n{board}");
    Mode::parse("test", &rules).is_ok().then_some(rules)
}

/// A script in which a third of the ticks have no press.
fn random_moves(seed: u64, count: usize) -> String {
    const LETTERS: [char; 6] = ['U', 'R', 'D', 'L', '.', '.'];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count)
        .map(|_| LETTERS[rng.random_range(0..LETTERS.len())])
        .collect()
}

#[test]
fn refused_turns_leave_no_trace_with_any_twists() {
    let folder = folder();
    let mut ticks = 0;
    for seed in 0..60 {
        let Some(rules) = random_rules(seed) else {
            continue;
        };
        fs::write(folder.path().join("own.toml"), &rules).unwrap();
        let moves = random_moves(seed, 150);
        let sim = [
            "sim", "--mode", "own.toml", "--moves", &moves, "--record", "run", "--json",
        ];
        let with_refusals = printed(coil_in(folder.path(), &sim));
        // A replay holds only the turns that stood, and never takes one back.
        let without = printed(coil_in(folder.path(), &["replay", "run", "--json"]));
        assert!(with_refusals == without, "{rules}\n{moves}");
        ticks += without.lines().count();
    }
    assert!(ticks > 2000, "{ticks}");
}

#[test]
fn a_run_goes_as_one_whose_board_is_read_again_before_every_tick() {
    let mut ticks = 0;
    for seed in 0..150 {
        let Some(rules) = random_rules(seed) else {
            continue;
        };
        let mut run = start(&rules);
        let mut read_again = start(&rules);
        run.set_pilot(0, pilot_named("careful").unwrap());
        read_again.set_pilot(0, pilot_named("careful").unwrap());
        while run.run().outcome() == Outcome::Playing && run.run().tick() < 60 {
            read_again.restore(&read_again.snapshot());
            read_again.tick();
            run.tick();
            assert_eq!(run.snapshot(), read_again.snapshot(), "{rules}");
            ticks += 1;
        }
    }
    assert!(ticks > 3000, "{ticks}");
}

fn food_at(sim: &Sim, cell: Cell) -> Option<Entity> {
    sim.world().resource::<Board>().food_at(cell)
}

#[test]
fn a_meal_with_five_twists_does_not_read_the_rest_of_the_food() {
    let mut sim = start(
        "twists = ['bonus', 'locks', 'mines', 'shells', 'warp']\nfood.count = 700
        board = { width = 40, height = 40 }
        start = { snakes = [[[1, 20], [0, 20]]], food = [[3, 20], [4, 20], [39, 39]] }",
    );
    // A far food is moved off the board, and nothing is told of the change. Only a search of all
    // the food would find that out.
    let far = Cell::new(39, 39);
    let food = food_at(&sim, far).unwrap();
    let mut cell = sim.world_mut().get_mut::<Cell>(food).unwrap();
    *cell.bypass_change_detection() = Cell::new(99, 99);

    assert!(sim.play_on(3).run().top_score() >= 2);
    assert_eq!(food_at(&sim, far), Some(food));
    sim.restore(&sim.snapshot());
    assert_eq!(food_at(&sim, far), None);
}
