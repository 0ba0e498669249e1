//! Compares the solver with a search that takes no short cut.

use std::collections::HashSet;

use coil_rules::{game::SeededRng, mode::MapTile};

use super::*;

const LIMITS: Limits = Limits {
    time: Duration::MAX,
    bytes: usize::MAX / 2,
};
const LAST_TICK: u32 = 11;

/// Each random level has one of these sets of tiles, scattered over its map.
const TILE_SETS: [&str; 9] = [
    "E*#", "E**#>", "E11*##", "EkK#*", "Ebo#", "E11bo", "E^v<*#", "**#", "Ekk*KK#",
];
/// Each random level has one of these rules.
const RULES: [&str; 11] = [
    "",
    "board.edge = 'wrap'",
    "board.edge = 'block'",
    "food.goal = 2",
    "snake.reverse = 'swap'",
    "snake.growth = 'at_tail'",
    "snake.growth = 'next_move'",
    "twists = ['flip']",
    "twists = ['trails']",
    "twists = ['drift']",
    "food.every = 4\nfood.goal = 3",
];

/// The ticks of a shortest win, found by trying every press in every position, tick by tick.
fn fewest_ticks(mode: &Mode) -> Option<u32> {
    let mut sim = Sim::new(mode.clone(), 0);
    let mut positions = vec![sim.snapshot()];
    while !positions.is_empty() {
        let mut next = Vec::new();
        let mut known = HashSet::new();
        for from in &positions {
            for direction in Direction::ALL {
                let press = Press {
                    player: 0,
                    direction,
                };
                sim.restore(from);
                if from.is_backwards(press, mode) || !sim.take_turn(&[press], &[0]) {
                    continue;
                }
                if sim.run().outcome() == Outcome::Won {
                    return Some(sim.run().tick());
                }
                let tick_matters = true;
                if sim.run().is_playing() && known.insert(sim.snapshot().position_key(tick_matters))
                {
                    next.push(sim.snapshot());
                }
            }
        }
        positions = next;
    }
    None
}

/// A turn-based level of five by four cells, whose snake starts on the first two.
fn random_level(seed: u64) -> Mode {
    let mut rng = SeededRng::new(seed, 0);
    let mut free_cells: Vec<usize> = (2..20).collect();
    let mut tiles = ['.'; 20];
    for tile in TILE_SETS[rng.below(TILE_SETS.len())].chars() {
        let cell = free_cells.remove(rng.below(free_cells.len()));
        tiles[cell] = tile;
    }
    let rows: Vec<String> = tiles.chunks(5).map(|row| row.iter().collect()).collect();
    let map = rows.join("\n");

    let rules = RULES[rng.below(RULES.len())];
    let text = format!(
        "{rules}\nfood.count = 0\nplay = {{ turns = true, max_ticks = {LAST_TICK} }}
        start.snakes = [[[1, 0], [0, 0]]]\nboard.map = '''{map}'''"
    );
    Mode::parse("test", text).unwrap()
}

#[test]
fn it_finds_a_shortest_win_wherever_there_is_one() {
    let mut solved = 0;
    let mut by_pushing = 0;
    for seed in 0..150 {
        let mode = random_level(seed);
        let ticks = match Solver::new(&mode, 0, LIMITS).search_for(Duration::MAX) {
            Some(Verdict::Solved(presses)) => Some(presses.len() as u32),
            Some(Verdict::Impossible) => None,
            other => panic!("{other:?}"),
        };
        assert_eq!(ticks, fewest_ticks(&mode), "{}", mode.to_toml());
        if ticks.is_some() {
            solved += 1;
            if mode.has_tile(MapTile::Pad) {
                by_pushing += 1;
            }
        }
    }
    assert!(
        (30..130).contains(&solved) && by_pushing > 0,
        "{solved} and {by_pushing}"
    );
}

#[test]
fn it_gives_up_at_its_limit_on_memory_and_can_work_in_slices() {
    let endless = Mode::parse("test", "play.turns = true").unwrap();
    let limits = Limits {
        bytes: 200_000,
        ..LIMITS
    };
    let mut solver = Solver::new(&endless, 0, limits);
    assert_eq!(solver.search_for(Duration::ZERO), None);
    assert_eq!(solver.search_for(Duration::MAX), Some(Verdict::Unknown));
    let positions = solver.positions();
    assert!((50..2000).contains(&positions), "{positions}");
}
