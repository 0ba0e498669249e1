//! Tests the opponents and the autopilot, `perfect`.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim, Snapshot},
    mode::Mode,
    replay::Replay,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{Script, shipped, start};

/// Lets `perfect` play on for at most this many ticks.
fn perfect(mut sim: Sim, ticks: u32) -> Sim {
    sim.set_pilot(0, pilot_named("perfect").unwrap());
    sim.play_on(ticks);
    sim
}

/// A run in which these pilots steer the two snakes.
fn duel(rules: &str, pilots: [&str; 2]) -> Sim {
    let mut sim = start(rules);
    for (player, name) in pilots.into_iter().enumerate() {
        sim.set_pilot(player, pilot_named(name).unwrap());
    }
    sim
}

/// Plays until a snake scores or the run ends, and says whether that was within 300 ticks.
fn scores_or_ends_soon(sim: &mut Sim) -> bool {
    for _ in 0..30 {
        let run = sim.play_on(10).run();
        if run.top_score() > 0 || run.outcome() != Outcome::Playing {
            return true;
        }
    }
    false
}

#[test]
fn duellists_do_not_circle_each_other_for_ever_while_food_lies_in_a_corner() {
    let snakes = "start.snakes = [[[6, 6], [5, 6], [4, 6]], [[10, 8], [11, 8], [12, 8]]]";
    for names in [
        ["hunter", "hunter"],
        ["champion", "hunter"],
        ["champion", "champion"],
    ] {
        let mut run = duel(&format!("{snakes}\nstart.food = [[0, 14]]"), names);
        assert!(scores_or_ends_soon(&mut run), "{names:?}");
    }
}

#[test]
fn pilots_find_food_far_beyond_the_cells_that_they_search() {
    let snakes = "start.snakes = [[[3, 3], [2, 3]], [[3, 250], [2, 250]]]";
    let rules =
        format!("board = {{ width = 256, height = 256 }}\n{snakes}\nstart.food = [[200, 90]]");
    for name in ["careful", "hunter", "champion"] {
        let mut run = duel(&rules, [name, name]);
        assert_eq!(run.play_on(320).run().top_score(), 1, "{name}");
    }
}

/// The seed also picks the kind of edge, the snake's heading and the number of foods.
fn assert_perfect_fills_small_board(width: u32, height: u32, seed: u64) {
    let edge = ["wall", "wrap", "block"][seed as usize % 3];
    let heading = ["up", "down", "left", "right"][seed as usize % 4];
    let food = if seed < 4 { 1 } else { 4 };
    let rules = format!(
        "board = {{ width = {width}, height = {height}, edge = '{edge}' }}\nsnake.heading = '{heading}'\nfood.count = {food}"
    );
    let run = perfect(Sim::new(Mode::parse("small", &rules).unwrap(), seed), 5000);
    assert_eq!(run.run().outcome(), Outcome::Won, "seed {seed}: {rules}");
}

#[test]
fn perfect_fills_boards_of_every_parity_from_every_heading() {
    for width in 4..=7 {
        for height in 4..=7 {
            for seed in 0..8 {
                assert_perfect_fills_small_board(width, height, seed);
            }
        }
    }
}

#[test]
fn perfect_fills_classic_and_30_by_30_under_the_record() {
    let classic = perfect(shipped("classic"), 10_000);
    assert_eq!(classic.run().outcome(), Outcome::Won);

    let large = perfect(start("board = { width = 30, height = 30 }"), 38_500);
    assert_eq!(large.run().outcome(), Outcome::Won);
}

/// A map of blocks of two by two that hang together, after `left` columns and `top` rows of wall.
/// The first two blocks of the top row are always floor.
fn maze_of_blocks(rng: &mut Xoshiro256PlusPlus, left: usize, top: usize) -> Vec<Vec<char>> {
    let columns: usize = rng.random_range(3..7);
    let rows: usize = rng.random_range(2..6);
    let width = left + 2 * columns + rng.random_range(0..2);
    let height = top + 2 * rows;

    let mut blocks: Vec<(usize, usize)> = vec![(0, 0), (1, 0)];
    for _ in 0..2 * columns * rows {
        let (x, y) = blocks[rng.random_range(0..blocks.len())];
        let neighbours = [
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x, y.wrapping_sub(1)),
        ];
        let (x, y) = neighbours[rng.random_range(0..4)];
        let is_on_map = x < columns && y < rows;
        if is_on_map && !blocks.contains(&(x, y)) {
            blocks.push((x, y));
        }
    }

    let mut map = vec![vec!['#'; width]; height];
    for (x, y) in blocks {
        for row in &mut map[top + 2 * y..][..2] {
            row[left + 2 * x..][..2].fill('.');
        }
    }
    map
}

/// The rules of a random maze of blocks, with the snake somewhere in its first two blocks. Edges
/// wrap for an odd seed.
fn random_maze_rules(seed: u64) -> String {
    /// The columns of a body within those blocks, head first.
    const BODIES: [[usize; 3]; 4] = [[2, 1, 0], [3, 2, 1], [1, 2, 3], [0, 1, 2]];

    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let left = rng.random_range(0..3);
    let top = rng.random_range(0..3);
    let mut map = maze_of_blocks(rng, left, top);
    let width = map[0].len();
    let height = map.len();

    // Where edges wrap the map is rolled, so that a block may lie across an edge.
    let wraps = seed % 2 == 1;
    let mut right = rng.random_range(0..width);
    let mut down = rng.random_range(0..height);
    if !wraps {
        right = 0;
        down = 0;
    }
    for row in &mut map {
        row.rotate_right(right);
    }
    map.rotate_right(down);

    let y = (top + rng.random_range(0..2) + down) % height;
    let body = BODIES[rng.random_range(0..4)].map(|x| [(left + x + right) % width, y]);
    let edge = if wraps { "wrap" } else { "wall" };
    let rows: Vec<String> = map.iter().map(|row| row.iter().collect()).collect();
    let rows = rows.join("\n");
    format!("start.snakes = [{body:?}]\nboard.edge = '{edge}'\nboard.map = '''\n{rows}'''")
}

#[test]
fn perfect_fills_any_maze_of_whole_blocks_wherever_they_lie() {
    for seed in 0..300 {
        let rules = random_maze_rules(seed);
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

    let bird = perfect(shipped("bird"), 3000);
    assert_eq!(bird.run().outcome(), Outcome::Playing);
}

/// Records 200 ticks of a pilot, and gives the replay and the last position.
fn record_pilot(name: &str) -> (Replay, Snapshot) {
    let mut last = None;
    let replay = Sim::record(Mode::default(), 7, |sim| {
        sim.set_pilot(0, pilot_named(name).unwrap());
        last = Some(sim.play_on(200).snapshot());
    });
    (replay, last.unwrap())
}

#[test]
fn a_pilot_only_makes_presses_and_makes_the_same_ones_every_time() {
    for name in ["greedy", "careful", "hunter", "perfect", "champion"] {
        let (replay, _) = record_pilot(name);
        let (second_replay, last) = record_pilot(name);
        assert_eq!(second_replay, replay);
        assert_eq!(replay.play_to(200).snapshot(), last);
    }
}
