//! The opponents and the autopilot.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{Script, shipped, start};

fn perfect(mut sim: Sim, ticks: u32) -> Sim {
    sim.set_pilot(0, pilot_named("perfect").unwrap());
    sim.play_on(ticks);
    sim
}

#[test]
fn duellists_do_not_circle_each_other_for_ever_while_food_lies_in_a_corner() {
    let snakes = "start.snakes = [[[6, 6], [5, 6], [4, 6]], [[10, 8], [11, 8], [12, 8]]]";
    for names in [
        ["hunter", "hunter"],
        ["champion", "hunter"],
        ["champion", "champion"],
    ] {
        let mut run = start(&format!("{snakes}\nstart.food = [[0, 14]]"));
        (0..2).for_each(|player| run.set_pilot(player, pilot_named(names[player]).unwrap()));
        let has_moved_on = |_| {
            let run = run.play_on(10).run();
            run.top_score() > 0 || run.outcome() != Outcome::Playing
        };
        assert!((0..30).any(has_moved_on), "{names:?}");
    }
}

#[test]
fn pilots_find_food_far_beyond_the_cells_that_they_search() {
    let snakes = "start.snakes = [[[3, 3], [2, 3]], [[3, 250], [2, 250]]]";
    let rules =
        format!("board = {{ width = 256, height = 256 }}\n{snakes}\nstart.food = [[200, 90]]");
    for name in ["careful", "hunter", "champion"] {
        let mut run = start(&rules);
        (0..2).for_each(|player| run.set_pilot(player, pilot_named(name).unwrap()));
        assert_eq!(run.play_on(320).run().top_score(), 1, "{name}");
    }
}

#[test]
fn perfect_fills_boards_of_every_parity_from_every_heading() {
    for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height))) {
        for (seed, heading) in (0..8).zip(["up", "down", "left", "right"].into_iter().cycle()) {
            let (edge, food) = (
                ["wall", "wrap", "block"][seed as usize % 3],
                1 + seed / 4 * 3,
            );
            let rules = format!(
                "board = {{ width = {width}, height = {height}, edge = '{edge}' }}\nsnake.heading = '{heading}'\nfood.count = {food}"
            );
            let run = perfect(Sim::new(Mode::parse("small", &rules).unwrap(), seed), 5000);
            assert_eq!(run.run().outcome(), Outcome::Won, "seed {seed}: {rules}");
        }
    }
}

#[test]
fn perfect_fills_classic_and_30_by_30_under_the_record() {
    assert_eq!(
        perfect(shipped("classic"), 10_000).run().outcome(),
        Outcome::Won
    );
    assert_eq!(
        perfect(start("board = { width = 30, height = 30 }"), 38_500)
            .run()
            .outcome(),
        Outcome::Won
    );
}

/// Blocks of two by two that hang together, after so many rows and columns of wall.
fn maze_of_blocks(rng: &mut Xoshiro256PlusPlus, (left, top): (usize, usize)) -> Vec<Vec<char>> {
    let (columns, rows) = (rng.random_range(3..7), rng.random_range(2..6));
    let mut map = vec![vec!['#'; left + 2 * columns + rng.random_range(0..2)]; top + 2 * rows];
    let mut blocks = vec![(0_usize, 0_usize), (1, 0)];
    for _ in 0..2 * columns * rows {
        let ((x, y), way) = (
            blocks[rng.random_range(0..blocks.len())],
            rng.random_range(0..4),
        );
        let next = [
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x, y.wrapping_sub(1)),
        ][way];
        blocks
            .extend((next.0 < columns && next.1 < rows && !blocks.contains(&next)).then_some(next));
    }
    for (x, y) in blocks {
        map[top + 2 * y..][..2]
            .iter_mut()
            .for_each(|row| row[left + 2 * x..][..2].fill('.'));
    }
    map
}

#[test]
fn perfect_fills_any_maze_of_whole_blocks_wherever_they_lie() {
    for seed in 0..300 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (left, top) = (rng.random_range(0..3), rng.random_range(0..3));
        let mut map = maze_of_blocks(rng, (left, top));
        let (width, height, edge) = (map[0].len(), map.len(), ["wall", "wrap"][seed as usize % 2]);
        // Where edges wrap, a block may lie across one.
        let [right, down] =
            [width, height].map(|side| rng.random_range(0..side) * (seed as usize % 2));
        map.iter_mut().for_each(|row| row.rotate_right(right));
        map.rotate_right(down);
        let row = top + rng.random_range(0..2);
        let cell = |x| {
            format!(
                "[{}, {}]",
                (left + x + right) % width,
                (row + down) % height
            )
        };
        let body = [[2, 1, 0], [3, 2, 1], [1, 2, 3], [0, 1, 2]][rng.random_range(0..4)].map(cell);
        let rows = Vec::from_iter(map.iter().map(String::from_iter)).join("\n");
        let rules = format!(
            "start.snakes = [[{}]]\nboard.edge = '{edge}'\nboard.map = '''\n{rows}'''",
            body.join(", ")
        );
        let run = perfect(Sim::new(Mode::parse("maze", &rules).unwrap(), seed), 20_000);
        assert_eq!(run.run().outcome(), Outcome::Won, "seed {seed}:\n{rules}");
    }
}

#[test]
fn perfect_takes_over_a_snake_in_the_middle_of_a_run() {
    let mut run = start("board = { width = 10, height = 10 }");
    run.set_pilot(0, pilot_named("careful").unwrap());
    assert!(run.play_on(120).run().top_score() > 10);
    assert_eq!(perfect(run, 10_000).run().outcome(), Outcome::Won);
}

#[test]
fn perfect_does_well_on_mazes_and_other_rules_and_flies_the_bird() {
    for name in [
        "garden",
        "crossroads",
        "rooms",
        "spiral",
        "gauntlet",
        "sprint",
        "lattice",
        "bird",
    ] {
        let score = perfect(shipped(name), 1500).run().top_score();
        assert!(score >= 25, "{name}: {score}");
    }
    assert_eq!(
        perfect(shipped("bird"), 3000).run().outcome(),
        Outcome::Playing
    );
}

#[test]
fn a_pilot_only_makes_presses_and_makes_the_same_ones_every_time() {
    for name in ["greedy", "careful", "hunter", "perfect", "champion"] {
        let mut last = None;
        let mut record = || {
            Sim::record(Mode::default(), 7, |sim| {
                sim.set_pilot(0, pilot_named(name).unwrap());
                last = Some(sim.play_on(200).snapshot());
            })
        };
        let replay = record();
        assert_eq!(record(), replay);
        assert_eq!(Some(replay.play_to(200).snapshot()), last);
    }
}
