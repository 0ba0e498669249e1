//! Holds the solver to a search that takes no short cut.

use std::collections::HashSet;

use coil_rules::{game::Stream, mode::MapTile};

use super::*;

const LIMITS: Limits = Limits {
    time: Duration::MAX,
    bytes: usize::MAX / 2,
};
const LAST_TICK: u32 = 11;

/// Tries every press in every position, tick by tick.
fn fewest_ticks(mode: &Mode) -> Option<u32> {
    let mut sim = Sim::new(mode.clone(), 0);
    let mut positions = vec![sim.snapshot()];
    while !positions.is_empty() {
        let (mut next, mut known) = (Vec::new(), HashSet::new());
        for (from, direction) in positions
            .iter()
            .flat_map(|from| Direction::ALL.map(|way| (from, way)))
        {
            let press = Press {
                player: 0,
                direction,
            };
            sim.restore(from);
            if from.is_backwards(press, mode) || !sim.take_turn(&[press], &[0]) {
                continue;
            } else if sim.run().outcome() == Outcome::Won {
                return Some(sim.run().tick());
            } else if sim.run().is_playing() && known.insert(sim.snapshot().position_key(true)) {
                next.push(sim.snapshot());
            }
        }
        positions = next;
    }
    None
}

fn random_level(seed: u64) -> Mode {
    let mut chance = Stream::new(seed, 0);
    let mut cells = Vec::from_iter(2..20);
    let mut map = ['.'; 20];
    let sets = [
        "E*#", "E**#>", "E11*##", "EkK#*", "Ebo#", "E11bo", "E^v<*#", "**#", "Ekk*KK#",
    ];
    for mark in sets[chance.below(sets.len())].chars() {
        map[cells.remove(chance.below(cells.len()))] = mark;
    }
    let rules = [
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
    let rules = rules[chance.below(rules.len())];
    let map = Vec::from_iter(map.chunks(5).map(String::from_iter)).join("\n");
    let text = format!(
        "{rules}\nfood.count = 0\nplay = {{ turns = true, max_ticks = {LAST_TICK} }}
        start.snakes = [[[1, 0], [0, 0]]]\nboard.map = \'\'\'{map}\'\'\'"
    );
    Mode::parse("test", text).unwrap()
}

#[test]
fn it_finds_a_shortest_win_wherever_there_is_one() {
    let (mut solved, mut by_pushing) = (0, 0);
    for seed in 0..150 {
        let mode = random_level(seed);
        let ticks = match Solver::new(&mode, 0, LIMITS).search_for(Duration::MAX) {
            Some(Verdict::Solved(presses)) => Some(presses.len() as u32),
            Some(Verdict::Impossible) => None,
            other => panic!("{other:?}"),
        };
        assert_eq!(ticks, fewest_ticks(&mode), "{}", mode.to_toml());
        solved += u32::from(ticks.is_some());
        by_pushing += u32::from(ticks.is_some() && mode.has_tile(MapTile::Pad));
    }
    assert!(
        (30..130).contains(&solved) && by_pushing > 0,
        "{solved} and {by_pushing}"
    );
}

#[test]
fn it_gives_up_at_its_limit_on_memory_and_can_work_in_slices() {
    let endless = Mode::parse("test", "play.turns = true").unwrap();
    let mut solver = Solver::new(
        &endless,
        0,
        Limits {
            bytes: 200_000,
            ..LIMITS
        },
    );
    assert_eq!(solver.search_for(Duration::ZERO), None);
    assert_eq!(solver.search_for(Duration::MAX), Some(Verdict::Unknown));
    assert!(
        (50..2000).contains(&solver.positions()),
        "{}",
        solver.positions()
    );
}
