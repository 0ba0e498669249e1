//! What holds for any set of twists: every pair, and larger sets drawn from a seed.
//!
//! `COIL_TWIST_ROUNDS` plays them all so many times, each on other boards and with other seeds.

use std::collections::{HashMap, HashSet};

use coil_rules::{
    game::{Board, Snapshot},
    replay::Replay,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

const TICKS: u32 = 130;
const BOARDS: [&str; 11] = [
    "classic",
    "wrap",
    "garden",
    "crossroads",
    "rooms",
    "spiral",
    "gauntlet",
    "board = { width = 12, height = 10 }\nfood.count = 4\nsnake = { growth = 'at_tail', tail = 'solid' }",
    "board = { width = 10, height = 10, edge = 'block' }\nsnake.reverse = 'swap'\nfood.count = 2",
    "board.edge = 'wrap'\nfood = { count = 0, every = 6, lifetime = 14 }\nsnake = { bite = 'cross', reverse = 'fold' }",
    "food.count = 20",
];
const DANGEROUS: [&str; 6] = ["wall", "lock", "crate", "poison", "mine", "shell"];
const SOLID: [&str; 6] = ["wall", "lock", "crate", "mine", "skin", "flood"];

fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Cell::new(x, y)))
}

struct Case {
    mode: Mode,
    /// The floor of its map.
    floor: HashSet<Place>,
    wraps: bool,
    size: Place,
}

impl Case {
    /// With snakes on rows of their own, where there is room to run.
    fn new(twists: &[&str], board: &str, players: usize) -> Result<Self, String> {
        let rules = Mode::shipped(board).map_or(board.into(), |mode| mode.to_toml());
        let bare = start(&rules);
        let board = bare.world().resource::<Board>();
        let floor = HashSet::from_iter(
            cells(board)
                .filter(|&at| board.is_floor(at))
                .map(|at| (at.x, at.y)),
        );
        let mut bodies = Vec::<[[i32; 2]; 2]>::new();
        for Cell { x, y } in cells(board) {
            if (0..5).all(|ahead| floor.contains(&(x + ahead, y)))
                && bodies.last().is_none_or(|last| last[0][1] + 1 < y)
            {
                bodies.push([[x + 1, y], [x, y]]);
            }
        }
        let snakes = if players > 1 {
            format!("start.snakes = {:?}", &bodies[..players])
        } else {
            String::new()
        };
        let mode = Mode::parse("case", format!("twists = {twists:?}\n{snakes}\n{rules}"))
            .map_err(|error| error.to_string())?;
        Ok(Self {
            mode,
            floor,
            wraps: rules.contains("wrap"),
            size: (board.width(), board.height()),
        })
    }

    fn steps(&self, a: Place, b: Place) -> u32 {
        let along = |gap: u32, size: i32| {
            if self.wraps {
                gap.min(size as u32 - gap)
            } else {
                gap
            }
        };
        along(a.0.abs_diff(b.0), self.size.0) + along(a.1.abs_diff(b.1), self.size.1)
    }

    /// `seen` has the tick since which each thing has been where it is.
    fn check_chance(&self, sim: &Sim, now: &Seen, seen: &mut HashMap<(String, Place), u32>) {
        let tick = sim.run().tick();
        for (kind, at) in now.things.iter().filter(|&thing| !seen.contains_key(thing)) {
            let was_pushed =
                |head: &Place| kind == "crate" && seen.contains_key(&(kind.clone(), *head));
            let is_fair = now.heads.iter().all(|&head| self.steps(head, *at) > 3)
                || now.heads.iter().any(was_pushed);
            // A snake that dies in this tick may have pushed it.
            assert!(
                !DANGEROUS.contains(&&**kind) || is_fair || (kind == "crate" && now.has_dead),
                "a {kind} at {at:?}"
            );
            if kind == "flood" {
                assert!(
                    seen.get(&("tide".into(), *at))
                        .is_some_and(|since| tick - since >= 8),
                    "a flood at {at:?}"
                );
            }
            if kind == "wall" {
                let is_floor = |at: Cell| {
                    self.floor.contains(&(at.x, at.y))
                        && !now.things.contains(&("wall".into(), (at.x, at.y)))
                };
                assert_is_open(sim.world().resource(), is_floor);
            }
        }
        seen.retain(|thing, _| now.things.contains(thing));
        now.things
            .iter()
            .for_each(|thing| _ = seen.entry(thing.clone()).or_insert(tick));
    }

    fn check_index(&self, sim: &Sim, now: &Seen) {
        let (board, food) = (sim.world().resource::<Board>(), sim.food());
        let on = |kinds: &[&str]| {
            HashSet::<Place>::from_iter(
                now.things
                    .iter()
                    .filter(|(kind, _)| kinds.is_empty() || kinds.contains(&&**kind))
                    .map(|&(_, at)| at),
            )
        };
        let (solid, taken) = (on(&SOLID), on(&[]));
        for cell in cells(board) {
            let at = (cell.x, cell.y);
            let is_floor = self.floor.contains(&at) && !solid.contains(&at);
            let is_open = is_floor && !now.bodies.contains(&at);
            assert_eq!(
                (board.is_floor(cell), board.food_at(cell).is_some()),
                (is_floor, food.contains(&at)),
                "{at:?}"
            );
            // With twins, some floor is out of play.
            assert!(
                board.is_open(cell) == is_open || (is_open && now.has_twins),
                "{at:?}"
            );
            assert_eq!(
                board.is_free(cell),
                board.is_open(cell) && !taken.contains(&at) && !food.contains(&at),
                "{at:?}"
            );
        }
        assert_eq!(HashSet::<&Place>::from_iter(&food).len(), food.len());
    }

    fn play(&self, seed: u64, players: usize) -> (Replay, Vec<Snapshot>) {
        let (mut moments, mut seen) = (Vec::new(), HashMap::new());
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let replay = Sim::record(self.mode.clone(), seed, |sim| {
            for (player, pilot) in ["careful", "careful", "greedy", "careful"]
                .into_iter()
                .enumerate()
                .take(players)
            {
                sim.set_pilot(player, pilot_named(pilot).unwrap());
            }
            loop {
                moments.push(sim.snapshot());
                let now = Seen::of(sim);
                self.check_chance(sim, &now, &mut seen);
                self.check_index(sim, &now);
                if sim.run().outcome() != Outcome::Playing || sim.run().tick() == TICKS {
                    return;
                }
                if chance.random_range(0..60) == 0 {
                    sim.press(
                        chance.random_range(0..players),
                        Direction::ALL[chance.random_range(0..4)],
                    );
                }
                sim.tick();
            }
        });
        (replay, moments)
    }
}

/// What a line of JSON says is on the board.
struct Seen {
    things: HashSet<(String, Place)>,
    heads: Vec<Place>,
    bodies: HashSet<Place>,
    has_twins: bool,
    has_dead: bool,
}

impl Seen {
    fn of(sim: &Sim) -> Self {
        let line = line(sim);
        let thing = |thing: &Value| (thing["kind"].as_str().unwrap().into(), place(&thing["at"]));
        let snakes = line["snakes"].as_array().unwrap();
        let living = || (0..snakes.len()).filter(|&snake| snakes[snake]["death"].is_null());
        let bodies = Vec::from_iter(living().map(|snake| sim.body(snake)));
        Self {
            things: line["things"]
                .as_array()
                .unwrap()
                .iter()
                .map(thing)
                .collect(),
            heads: bodies.iter().map(|body| body[0]).collect(),
            has_twins: snakes.iter().any(|snake| !snake["twin_of"].is_null()),
            has_dead: bodies.len() < snakes.len(),
            bodies: bodies.into_iter().flatten().collect(),
        }
    }
}

/// Gives the ticks that were played, and the sets that were refused.
fn check_all(sets: impl IntoIterator<Item = Vec<&'static str>>) -> (usize, Vec<String>) {
    let (sets, mut ticks, mut refusals) = (Vec::from_iter(sets), 0, Vec::new());
    let rounds = std::env::var("COIL_TWIST_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (round, (place, twists)) in
        (0..rounds).flat_map(|round| sets.iter().enumerate().map(move |set| (round, set)))
    {
        let (board, players) = (
            BOARDS[(place + round) % BOARDS.len()],
            1 + (place + round / 3) % 4,
        );
        let seed = (round * sets.len() + place) as u64;
        // Shown only if the test fails.
        println!("{twists:?} for {players} with seed {seed} on {board}");
        let case = match Case::new(twists, board, players) {
            Ok(case) => case,
            Err(reason) => {
                refusals.push(reason);
                continue;
            }
        };
        let (replay, moments) = case.play(seed, players);
        let mut again = Replay::decode(replay.encode().unwrap()).unwrap().play();
        // From the end backwards, so that every restore has much to undo.
        for (tick, moment) in moments.iter().enumerate().rev() {
            again.restore(moment);
            let later =
                (tick + if tick % 40 == 7 { TICKS as usize } else { 1 }).min(moments.len() - 1);
            assert_eq!(
                again.play_on((later - tick) as u32).snapshot(),
                moments[later],
                "from {tick}"
            );
        }
        ticks += moments.len();
    }
    (ticks, refusals)
}

#[test]
fn every_pair_is_fair_keeps_the_index_true_and_goes_on_alike_from_any_snapshot() {
    let pairs = (0..NAMES.len()).flat_map(|a| (0..a).map(move |b| vec![NAMES[a], NAMES[b]]));
    let (ticks, refusals) = check_all(pairs);
    assert!(
        ticks > 12_000
            && refusals
                .iter()
                .all(|reason| reason.contains("`shed` and `trails`")),
        "{ticks} {refusals:?}"
    );
}

#[test]
fn so_does_any_larger_set() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(14);
    let sets = (0..66).map(|number| {
        let mut left = Vec::from_iter(
            NAMES
                .into_iter()
                .filter(|&name| name != NAMES[[10, 17][number % 2]]),
        );
        Vec::from_iter(
            (0..3 + number % 15).map(|_| left.remove(chance.random_range(0..left.len()))),
        )
    });
    let (ticks, refusals) = check_all(sets);
    assert!(ticks > 4_000 && refusals.is_empty(), "{ticks} {refusals:?}");
}

#[test]
fn a_lock_that_mirror_moves_keeps_clear_of_a_snake_that_has_just_come_back() {
    let left_out = ["shed", "bonus", "trails"];
    let twists = Vec::from_iter(NAMES.into_iter().filter(|name| !left_out.contains(name)));
    let case = Case::new(&twists, BOARDS[7], 3).unwrap();
    for seed in [134, 135, 408] {
        assert_eq!(case.play(seed, 3).1.len() as u32, TICKS + 1);
    }
}
