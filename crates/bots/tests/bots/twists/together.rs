//! Tests what holds for any set of twists: every pair, and larger sets drawn from a seed.
//!
//! `COIL_TWIST_ROUNDS` plays them all that many times, each on other boards and with other seeds.

use std::collections::{HashMap, HashSet};

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Board, Outcome, Sim, Snapshot},
    grid::{Cell, Direction},
    mode::Mode,
    replay::Replay,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{
    Script, start,
    twist_cases::{NAMES, Place, assert_is_open, line, place},
};

/// A case is played for at most this many ticks.
const TICKS: u32 = 130;
/// The pilot of each player.
const PILOTS: [&str; 4] = ["careful", "careful", "greedy", "careful"];
/// Each board is a shipped mode's name, or rules.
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
/// The kinds of thing that must not appear near a head.
const DANGEROUS: [&str; 6] = ["wall", "lock", "crate", "poison", "mine", "shell"];
/// The kinds of thing whose cells are no floor.
const SOLID: [&str; 6] = ["wall", "lock", "crate", "mine", "skin", "flood"];

/// One set of twists on one board.
struct Case {
    mode: Mode,
    players: usize,
    /// The floor of its map.
    floor: HashSet<Place>,
    wraps: bool,
    width: i32,
    height: i32,
}

/// A case that has been played.
struct Played {
    replay: Replay,
    /// The position at each tick, from the opening one on.
    snapshots: Vec<Snapshot>,
}

/// A thing on the board, as a line of JSON describes it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Thing {
    kind: String,
    at: Place,
}

/// What a line of JSON says is on the board.
struct Seen {
    things: HashSet<Thing>,
    /// The heads of the living snakes.
    heads: Vec<Place>,
    /// Every cell of the living snakes.
    bodies: HashSet<Place>,
    has_twins: bool,
    has_dead: bool,
}

/// For each thing on the board, the tick since which it has been where it is.
type FirstSeen = HashMap<Thing, u32>;

impl Thing {
    fn new(kind: &str, at: Place) -> Self {
        Self {
            kind: kind.into(),
            at,
        }
    }
}

impl Seen {
    fn of(sim: &Sim) -> Self {
        let line = line(sim);
        let mut things = HashSet::new();
        for thing in line["things"].as_array().unwrap() {
            let kind = thing["kind"].as_str().unwrap();
            things.insert(Thing::new(kind, place(&thing["at"])));
        }

        let snakes = line["snakes"].as_array().unwrap();
        let bodies: Vec<Vec<Place>> = (0..snakes.len())
            .filter(|&snake| snakes[snake]["death"].is_null())
            .map(|snake| sim.body(snake))
            .collect();
        Self {
            things,
            heads: bodies.iter().map(|body| body[0]).collect(),
            has_twins: snakes.iter().any(|snake| !snake["twin_of"].is_null()),
            has_dead: bodies.len() < snakes.len(),
            bodies: bodies.into_iter().flatten().collect(),
        }
    }
}

/// Bodies of two cells, head first, with a row between each and the next and room to run ahead.
fn starting_bodies(board: &Board, floor: &HashSet<Place>) -> Vec<[[i32; 2]; 2]> {
    let mut bodies = Vec::new();
    let mut first_free_row = 0;
    for Cell { x, y } in board.grid().cells() {
        let has_room = (0..5).all(|ahead| floor.contains(&(x + ahead, y)));
        if has_room && y >= first_free_row {
            bodies.push([[x + 1, y], [x, y]]);
            first_free_row = y + 2;
        }
    }
    bodies
}

impl Case {
    /// Gives the reason if the rules refuse this set of twists.
    fn new(twists: &[&str], board: &str, players: usize) -> Result<Self, String> {
        let rules = Mode::shipped(board).map_or(board.into(), |mode| mode.to_toml());
        let without_twists = start(&rules);
        let board = without_twists.world().resource::<Board>();
        let floor = board
            .grid()
            .cells()
            .filter(|&cell| board.is_floor(cell))
            .map(|cell| (cell.x, cell.y))
            .collect();

        let snakes = if players > 1 {
            let bodies = starting_bodies(board, &floor);
            format!("start.snakes = {:?}", &bodies[..players])
        } else {
            String::new()
        };
        let mode = Mode::parse("case", format!("twists = {twists:?}\n{snakes}\n{rules}"))
            .map_err(|error| error.to_string())?;
        Ok(Self {
            mode,
            players,
            floor,
            wraps: rules.contains("wrap"),
            width: board.width(),
            height: board.height(),
        })
    }

    /// The steps between two places, if nothing were in the way.
    fn distance(&self, (x, y): Place, (other_x, other_y): Place) -> u32 {
        let mut across = x.abs_diff(other_x);
        let mut down = y.abs_diff(other_y);
        if self.wraps {
            across = across.min(self.width as u32 - across);
            down = down.min(self.height as u32 - down);
        }
        across + down
    }

    /// Checks that a thing which has appeared in this tick gives the snakes a fair chance.
    fn check_is_fair(&self, thing: &Thing, sim: &Sim, now: &Seen, first_seen: &FirstSeen) {
        let kind = thing.kind.as_str();
        let at = thing.at;

        if DANGEROUS.contains(&kind) {
            let is_far_from_heads = now.heads.iter().all(|&head| self.distance(head, at) > 3);
            let a_head_is_where_a_crate_was = now
                .heads
                .iter()
                .any(|&head| first_seen.contains_key(&Thing::new("crate", head)));
            // A snake that dies in this tick may have pushed a crate too.
            let was_pushed = kind == "crate" && (a_head_is_where_a_crate_was || now.has_dead);
            assert!(is_far_from_heads || was_pushed, "a {kind} at {at:?}");
        }

        if kind == "flood" {
            let tide_since = first_seen.get(&Thing::new("tide", at));
            let was_announced = tide_since.is_some_and(|since| sim.run().tick() - since >= 8);
            assert!(was_announced, "a flood at {at:?}");
        }

        if kind == "wall" {
            assert_is_open(sim.world().resource(), |cell| {
                let at = (cell.x, cell.y);
                self.floor.contains(&at) && !now.things.contains(&Thing::new("wall", at))
            });
        }
    }

    /// Checks each thing that is new in this tick, and brings `first_seen` up to date.
    fn check_new_things(&self, sim: &Sim, now: &Seen, first_seen: &mut FirstSeen) {
        for thing in &now.things {
            if !first_seen.contains_key(thing) {
                self.check_is_fair(thing, sim, now, first_seen);
            }
        }

        first_seen.retain(|thing, _| now.things.contains(thing));
        for thing in &now.things {
            first_seen.entry(thing.clone()).or_insert(sim.run().tick());
        }
    }

    /// Checks that the [`Board`], which is an index of the entities, agrees with them on every
    /// cell.
    fn check_index(&self, sim: &Sim, now: &Seen) {
        let board = sim.world().resource::<Board>();
        let food = sim.food();
        let taken: HashSet<Place> = now.things.iter().map(|thing| thing.at).collect();
        let solid: HashSet<Place> = now
            .things
            .iter()
            .filter(|thing| SOLID.contains(&thing.kind.as_str()))
            .map(|thing| thing.at)
            .collect();

        for cell in board.grid().cells() {
            let at = (cell.x, cell.y);
            let has_food = food.contains(&at);
            assert_eq!(board.food_at(cell).is_some(), has_food, "{at:?}");

            let is_floor = self.floor.contains(&at) && !solid.contains(&at);
            assert_eq!(board.is_floor(cell), is_floor, "{at:?}");

            // With twins, some floor is out of play.
            let is_open = is_floor && !now.bodies.contains(&at);
            let may_be_out_of_play = is_open && now.has_twins;
            assert!(
                board.is_open(cell) == is_open || may_be_out_of_play,
                "{at:?}"
            );

            let is_free = board.is_open(cell) && !taken.contains(&at) && !has_food;
            assert_eq!(board.is_free(cell), is_free, "{at:?}");
        }

        let cells_with_food: HashSet<&Place> = food.iter().collect();
        assert_eq!(cells_with_food.len(), food.len());
    }

    /// Lets pilots play, with a random press now and then, and checks every position.
    fn play(&self, seed: u64) -> Played {
        let mut snapshots = Vec::new();
        let mut first_seen = FirstSeen::new();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let replay = Sim::record(self.mode.clone(), seed, |sim| {
            for (player, pilot) in PILOTS[..self.players].iter().enumerate() {
                sim.set_pilot(player, pilot_named(pilot).unwrap());
            }
            loop {
                snapshots.push(sim.snapshot());
                let now = Seen::of(sim);
                self.check_new_things(sim, &now, &mut first_seen);
                self.check_index(sim, &now);
                if sim.run().outcome() != Outcome::Playing || sim.run().tick() == TICKS {
                    return;
                }

                if rng.random_range(0..60) == 0 {
                    let player = rng.random_range(0..self.players);
                    let direction = Direction::ALL[rng.random_range(0..4)];
                    sim.press(player, direction);
                }
                sim.tick();
            }
        });
        Played { replay, snapshots }
    }
}

impl Played {
    /// Restores each snapshot and plays the replay on from it: mostly for a tick, and from a few
    /// snapshots to the end.
    fn check_goes_on_alike_from_any_snapshot(&self) {
        let code = self.replay.encode().unwrap();
        let mut again = Replay::decode(code).unwrap().play();
        let last_tick = self.snapshots.len() - 1;

        // This goes from the end backwards, so that every restore has much to undo.
        for (tick, snapshot) in self.snapshots.iter().enumerate().rev() {
            let ticks = if tick % 40 == 7 { TICKS as usize } else { 1 };
            let later = (tick + ticks).min(last_tick);
            again.restore(snapshot);
            again.play_on((later - tick) as u32);
            assert_eq!(again.snapshot(), self.snapshots[later], "from {tick}");
        }
    }
}

/// What [`check_all`] has got through.
#[derive(Default, Debug)]
struct Totals {
    /// How many ticks were played.
    ticks: usize,
    /// The reason for each set that the rules refused.
    refusals: Vec<String>,
}

/// Plays and checks each set of twists, on a board and for a number of players that vary.
fn check_all(sets: &[Vec<&str>]) -> Totals {
    let rounds = std::env::var("COIL_TWIST_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut totals = Totals::default();
    for round in 0..rounds {
        for (index, twists) in sets.iter().enumerate() {
            let board = BOARDS[(index + round) % BOARDS.len()];
            let players = 1 + (index + round / 3) % PILOTS.len();
            let seed = (round * sets.len() + index) as u64;
            // This line is shown only if the test fails.
            println!("{twists:?} for {players} with seed {seed} on {board}");

            match Case::new(twists, board, players) {
                Ok(case) => {
                    let played = case.play(seed);
                    played.check_goes_on_alike_from_any_snapshot();
                    totals.ticks += played.snapshots.len();
                }
                Err(reason) => totals.refusals.push(reason),
            }
        }
    }
    totals
}

fn all_twists_but(left_out: &[&str]) -> Vec<&'static str> {
    NAMES
        .into_iter()
        .filter(|name| !left_out.contains(name))
        .collect()
}

#[test]
fn every_pair_is_fair_keeps_the_index_true_and_goes_on_alike_from_any_snapshot() {
    let mut pairs = Vec::new();
    for (index, &twist) in NAMES.iter().enumerate() {
        for &earlier in &NAMES[..index] {
            pairs.push(vec![twist, earlier]);
        }
    }

    let totals = check_all(&pairs);
    assert!(totals.ticks > 12_000, "{totals:?}");
    for reason in &totals.refusals {
        assert!(reason.contains("`shed` and `trails`"), "{totals:?}");
    }
}

#[test]
fn so_does_any_larger_set() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    let mut sets = Vec::new();
    for number in 0..66 {
        // `shed` and `trails` do not go together, so they take turns at being left out.
        let left_out = if number % 2 == 0 { "shed" } else { "trails" };
        let mut unused = all_twists_but(&[left_out]);
        let mut set = Vec::new();
        for _ in 0..3 + number % 15 {
            set.push(unused.remove(rng.random_range(0..unused.len())));
        }
        sets.push(set);
    }

    let totals = check_all(&sets);
    assert!(totals.ticks > 4_000, "{totals:?}");
    assert!(totals.refusals.is_empty(), "{totals:?}");
}

#[test]
fn a_lock_that_mirror_moves_keeps_clear_of_a_snake_that_has_just_come_back() {
    let twists = all_twists_but(&["shed", "bonus", "trails"]);
    let case = Case::new(&twists, BOARDS[7], 3).unwrap();
    for seed in [134, 135, 408] {
        assert_eq!(case.play(seed).snapshots.len() as u32, TICKS + 1);
    }
}
