//! How long pilots think.

use std::sync::mpsc::{Sender, channel};

use coil_snake::{Direction, Mode, Outcome, Pilot, Sight, Sim, pilot_named};

use crate::measure::{report, seconds};

const FRAME_MS: f64 = 1000.0 / 60.0;
const TICKS: u32 = 300;

struct Timed(Box<dyn Pilot>, Sender<(u32, f64)>);

impl Pilot for Timed {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let mut press = None;
        let millis = 1e3 * seconds(|| press = self.0.steer(sight));
        self.1
            .send((sight.tick(), millis))
            .expect("the game waits for its times");
        press
    }
}

/// Each decision's tick and milliseconds. The game is played twice and the quicker time counts,
/// which leaves out the system's interruptions.
fn decisions(pilot: &str, mode: &Mode, seed: u64, ticks: u32) -> Vec<(u32, f64)> {
    let game = || {
        let ((sender, times), mut sim) = (channel(), Sim::new(mode.clone(), seed));
        for player in 0..sim.snapshot().snakes().len() {
            let own = pilot_named(pilot).expect("it ships");
            sim.set_pilot(player, Box::new(Timed(own, sender.clone())));
        }
        while sim.run().outcome() == Outcome::Playing && sim.run().tick() < ticks {
            sim.tick();
        }
        Vec::from_iter(times.try_iter())
    };
    game()
        .into_iter()
        .zip(game())
        .map(|((tick, a), (_, b))| (tick, a.min(b)))
        .collect()
}

fn slowest(decisions: &[(u32, f64)]) -> f64 {
    decisions
        .iter()
        .map(|&(_, millis)| millis)
        .fold(0.0, f64::max)
}

fn rules(text: &str) -> Mode {
    Mode::parse("bench", text).expect("the rules are valid")
}

/// The snakes start close together, so that the duellists have rivals to think about.
fn crowd(side: usize, snakes: usize, more: &str) -> Mode {
    let bodies = Vec::from_iter((0..snakes).map(|n| format!("[[4, {0}], [3, {0}]]", 2 * n)));
    let board = format!("board.width = {side}\nboard.height = {side}");
    rules(&format!(
        "{board}\nstart.snakes = [{}]\n{more}",
        bodies.join(", ")
    ))
}

fn hard_boards() -> Vec<(&'static str, Mode)> {
    let pillars = ["....".repeat(64) + "\n", "..##".repeat(64) + "\n"].map(|row| row.repeat(2));
    let maze = format!(
        "snake.head = [9, 0]\nboard.map = '''\n{}'''",
        pillars.concat().repeat(64)
    );
    let twists = "twists = ['warp', 'mines', 'poison', 'storm', 'walls']\nfood.count = 2000";
    vec![
        (
            "battlesnake",
            Mode::shipped("battlesnake").expect("it ships"),
        ),
        (
            "two on 19x19 that wraps",
            crowd(19, 2, "board.edge = 'wrap'"),
        ),
        ("two on 31x31", crowd(31, 2, "")),
        (
            "two on 32x32 that wraps",
            crowd(32, 2, "board.edge = 'wrap'"),
        ),
        ("eight on 256x256", crowd(256, 8, "")),
        ("eight on 256x256 with five twists", crowd(256, 8, twists)),
        ("a twin on 256x256", crowd(256, 1, "twists = ['mirror']")),
        ("one on 256x256", crowd(256, 1, "")),
        ("a maze of 256x256", rules(&maze)),
    ]
}

pub fn run() {
    let open = rules("board = { width = 30, height = 30 }");
    let fills =
        Vec::from_iter((1..=3).flat_map(|seed| decisions("perfect", &open, seed, u32::MAX)));
    report(
        "perfect's slowest decision on 30x30, against a 60 Hz frame",
        slowest(&fills),
        FRAME_MS,
        "ms",
    );

    for pilot in ["greedy", "careful", "hunter", "champion", "perfect"] {
        let time = |(board, mode)| (board, slowest(&decisions(pilot, &mode, 1, TICKS)));
        let times = hard_boards().into_iter().map(time);
        let (board, millis) = times
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .expect("there are boards");
        report(
            &format!("{pilot}'s slowest decision on any board ({board})"),
            millis,
            FRAME_MS,
            "ms",
        );
    }

    let duel = decisions(
        "champion",
        &Mode::shipped("battlesnake").expect("it ships"),
        1,
        u32::MAX,
    );
    report(
        "champion's slowest decision in battlesnake",
        slowest(&duel),
        FRAME_MS,
        "ms",
    );
    let hunt = decisions("hunter", &crowd(256, 8, ""), 1, TICKS);
    let ticks = hunt
        .chunk_by(|a, b| a.0 == b.0)
        .map(|all| (0, all.iter().map(|own| own.1).sum()));
    report(
        "the slowest tick of eight hunters on 256x256",
        slowest(&Vec::from_iter(ticks)),
        FRAME_MS,
        "ms",
    );
}
