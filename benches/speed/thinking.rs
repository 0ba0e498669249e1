//! Measures how long pilots think, against a frame at 60 Hz.

use std::sync::mpsc::{Sender, channel};

use coil_snake::{Direction, Mode, Outcome, Pilot, Sight, Sim, pilot_named};

use crate::measure::{FRAME_MS, report, seconds, slowest};

/// A game on one of the hard boards is played for this many ticks.
const TICKS: u32 = 300;
/// With this limit on its ticks, a game is played to its end.
const WHOLE_GAME: u32 = u32::MAX;

/// How long a pilot took to choose one move.
struct Decision {
    tick: u32,
    millis: f64,
}

/// A pilot that reports the time of each of its decisions.
struct TimedPilot {
    pilot: Box<dyn Pilot>,
    decisions: Sender<Decision>,
}

impl Pilot for TimedPilot {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let mut press = None;
        let millis = 1e3 * seconds(|| press = self.pilot.steer(sight));
        let tick = sight.tick();
        self.decisions
            .send(Decision { tick, millis })
            .expect("the game waits for its times");
        press
    }
}

/// Plays a game in which this pilot steers every snake, and gives its decisions in order.
fn play(pilot: &str, mode: &Mode, seed: u64, ticks: u32) -> Vec<Decision> {
    let (sender, decisions) = channel();
    let mut sim = Sim::new(mode.clone(), seed);
    for player in 0..sim.snapshot().snakes().len() {
        let timed = TimedPilot {
            pilot: pilot_named(pilot).expect("it ships"),
            decisions: sender.clone(),
        };
        sim.set_pilot(player, Box::new(timed));
    }
    while sim.run().outcome() == Outcome::Playing && sim.run().tick() < ticks {
        sim.tick();
    }
    decisions.try_iter().collect()
}

/// Plays a game twice and keeps the quicker time of each decision, which leaves out the system's
/// interruptions.
fn decisions(pilot: &str, mode: &Mode, seed: u64, ticks: u32) -> Vec<Decision> {
    let mut decisions = play(pilot, mode, seed, ticks);
    let repeats = play(pilot, mode, seed, ticks);
    for (decision, repeat) in decisions.iter_mut().zip(repeats) {
        decision.millis = decision.millis.min(repeat.millis);
    }
    decisions
}

/// The milliseconds of the slowest decision in a game.
fn slowest_decision(pilot: &str, mode: &Mode, seed: u64, ticks: u32) -> f64 {
    let decisions = decisions(pilot, mode, seed, ticks);
    slowest(decisions.iter().map(|decision| decision.millis))
}

fn mode_of(rules: &str) -> Mode {
    Mode::parse("bench", rules).expect("the rules are valid")
}

fn battlesnake() -> Mode {
    Mode::shipped("battlesnake").expect("it ships")
}

/// A square board on which the snakes start close together, so that each has rivals to think about.
fn crowd(side: usize, snakes: usize, more_rules: &str) -> Mode {
    let bodies: Vec<String> = (0..snakes)
        .map(|snake| format!("[[4, {y}], [3, {y}]]", y = 2 * snake))
        .collect();
    let bodies = bodies.join(", ");
    mode_of(&format!(
        "board.width = {side}\nboard.height = {side}\nstart.snakes = [{bodies}]\n{more_rules}"
    ))
}

/// A board of 256 by 256 with a pillar of two by two in every block of four by four.
fn maze_of_pillars() -> Mode {
    let open_row = "....".repeat(64) + "\n";
    let pillar_row = "..##".repeat(64) + "\n";
    let map = (open_row.repeat(2) + &pillar_row.repeat(2)).repeat(64);
    mode_of(&format!("snake.head = [9, 0]\nboard.map = '''\n{map}'''"))
}

/// The boards on which some pilot thinks longest, each with its name.
fn hard_boards() -> Vec<(&'static str, Mode)> {
    let wraps = "board.edge = 'wrap'";
    let twists = "twists = ['warp', 'mines', 'poison', 'storm', 'walls']\nfood.count = 2000";
    vec![
        ("battlesnake", battlesnake()),
        ("two on 19x19 that wraps", crowd(19, 2, wraps)),
        ("two on 31x31", crowd(31, 2, "")),
        ("two on 32x32 that wraps", crowd(32, 2, wraps)),
        ("eight on 256x256", crowd(256, 8, "")),
        ("eight on 256x256 with five twists", crowd(256, 8, twists)),
        ("a twin on 256x256", crowd(256, 1, "twists = ['mirror']")),
        ("one on 256x256", crowd(256, 1, "")),
        ("a maze of 256x256", maze_of_pillars()),
    ]
}

fn report_perfect_filling_a_board() {
    let mode = mode_of("board = { width = 30, height = 30 }");
    let millis = slowest((1..=3).map(|seed| slowest_decision("perfect", &mode, seed, WHOLE_GAME)));
    let what = "perfect's slowest decision on 30x30, against a 60 Hz frame";
    report(what, millis, FRAME_MS, "ms");
}

fn report_hardest_board(pilot: &str) {
    let mut hardest_board = "";
    let mut most_millis = 0.0;
    for (board, mode) in hard_boards() {
        let millis = slowest_decision(pilot, &mode, 1, TICKS);
        if millis >= most_millis {
            hardest_board = board;
            most_millis = millis;
        }
    }
    let what = format!("{pilot}'s slowest decision on any board ({hardest_board})");
    report(&what, most_millis, FRAME_MS, "ms");
}

/// A party has four seats, so each champion has a quarter of a frame.
fn report_champion_in_battlesnake() {
    for ruleset in ["", "-royale", "-constrictor", "-wrapped"] {
        let id = format!("battlesnake{ruleset}");
        let mode = Mode::shipped(&id).expect("it ships");
        let millis = slowest_decision("champion", &mode, 1, WHOLE_GAME);
        let what = format!("champion's slowest decision in {id}");
        report(&what, millis, FRAME_MS, "ms");
    }
}

/// All the snakes of a tick think in one frame, so here their decisions are added up.
fn report_eight_hunters() {
    let decisions = decisions("hunter", &crowd(256, 8, ""), 1, TICKS);
    let mut tick_millis = Vec::new();
    for tick in decisions.chunk_by(|one, next| one.tick == next.tick) {
        tick_millis.push(tick.iter().map(|decision| decision.millis).sum());
    }
    let what = "the slowest tick of eight hunters on 256x256";
    report(what, slowest(tick_millis), FRAME_MS, "ms");
}

pub fn run() {
    report_perfect_filling_a_board();
    for pilot in ["greedy", "careful", "hunter", "champion", "perfect"] {
        report_hardest_board(pilot);
    }
    report_champion_in_battlesnake();
    report_eight_hunters();
}
