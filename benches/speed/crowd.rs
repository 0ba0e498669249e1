//! Measures the mode Crowd: its ticks, its memory, its links, and how long simple players last.

use std::sync::atomic::Ordering::Relaxed;

use coil_snake::{CoilPlugin, Direction, Mode, Replay, Run, Sim, Split, Timeline, pilot_named};

use crate::{
    apps::started_app,
    measure::{BYTES_IN_USE, FRAME_MS, compare_timings, median, report, seconds},
};

/// The code of a run that lasts for all five minutes.
const FIVE_MINUTES: &str = include_str!("../../tests/golden/crowd.coil");
const SEEDS: u64 = 100;
const ROUNDS: usize = 5;
/// The sides of the squares that a snake which only circles goes round, in cells.
const SIDES_OF_CIRCLES: [u32; 4] = [1, 2, 4, 8];

fn crowd() -> Mode {
    Mode::shipped("crowd").expect("it ships")
}

fn five_minutes() -> Replay {
    Replay::decode(FIVE_MINUTES).expect("it is whole")
}

/// Plays a tick in which the player goes round a square with sides of this length. `moves` counts
/// the cells that it has gone.
fn circle(sim: &mut Sim, side: u32, moves: &mut u32) {
    let is_second_half = sim.run().split() == Split::FirstHalf;
    if !is_second_half {
        sim.press(0, Direction::Right.turned((*moves / side % 4) as i32));
        *moves += 1;
    }
    sim.tick();
}

/// The mean time of a tick in the fourth and fifth minutes, by when the snakes have grown. The
/// player soon crashes, and the rivals play on.
fn seconds_of_a_tick(rivals: u32, side: u32) -> f64 {
    let food = rivals * 220 / 59;
    let rules = format!(
        "twists = ['crowd', 'dash']\ncrowd.rivals = {rivals}\nfood.count = {food}
        board = {{ width = {side}, height = {side} }}\nsnake = {{ length = 6, bite = 'cross' }}
        speed.tick_ms = 120"
    );
    let mut sim = Sim::new(Mode::parse("crowd", rules).expect("they are valid"), 1);
    let play_until = |sim: &mut Sim, second| {
        while sim.run().elapsed().as_secs() < second {
            sim.world_mut().resource_mut::<Run>().reopen();
            sim.tick();
        }
    };
    play_until(&mut sim, 180);
    let first_tick = sim.run().tick();
    let spent = seconds(|| play_until(&mut sim, 300));
    spent / f64::from(sim.run().tick() - first_tick)
}

fn measure_ticks() {
    for (rivals, side) in [(59, 96), (255, 256)] {
        let times = (0..ROUNDS).map(|_| seconds_of_a_tick(rivals, side));
        let what = format!("a tick with {rivals} rivals on {side}x{side}, against a frame");
        report(&what, 1e3 * median(times.collect()), FRAME_MS, "ms");
    }
    compare_timings(
        "a tick for each snake with 255 rivals, against 15",
        ROUNDS,
        || seconds_of_a_tick(255, 256) / 256.0,
        || seconds_of_a_tick(15, 256) / 16.0,
    );
}

/// Watches five minutes in the whole game with no renderer, and prints its heap after each.
fn measure_memory() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let coil = CoilPlugin::default().data_dir(folder.path());
    let mut app = started_app(coil.replay(five_minutes()));
    let mut megabytes = Vec::new();
    for minute in 1..=5 {
        // The run's end brings a banner, whose glyphs would be taken for growth.
        let second = 60 * minute - 1;
        while app.world().resource::<Run>().elapsed().as_secs() < second {
            app.update();
        }
        megabytes.push(BYTES_IN_USE.load(Relaxed) as f64 / 1e6);
    }
    println!("the heap after each minute of a crowd: {megabytes:.2?} MB");
    report(
        "the last against the second",
        megabytes[4],
        megabytes[1],
        "MB",
    );
}

fn measure_link() {
    let opening = seconds(|| {
        Timeline::new(&five_minutes());
    });
    let length = FIVE_MINUTES.trim().len();
    println!("five minutes of a crowd: {length} characters, opened in {opening:.2} s");
}

fn measure_careful() {
    let mut lives = Vec::new();
    let mut longest_code = 0;
    for seed in 0..SEEDS {
        let replay = Sim::record(crowd(), seed, |sim| {
            sim.set_pilot(0, pilot_named("careful").expect("it ships"));
            while sim.run().is_playing() {
                sim.tick();
            }
            lives.push(sim.run().elapsed().as_secs_f64());
        });
        longest_code = longest_code.max(replay.encode().expect("it is short").len());
    }
    println!(
        "careful in {SEEDS} crowds: a median life of {:.0} s, and no code above {longest_code} characters",
        median(lives)
    );
}

fn measure_idlers() {
    let bronze = crowd().medals.bronze.expect("it has medals");
    for side in SIDES_OF_CIRCLES.into_iter().chain([u32::MAX]) {
        let mut best = 0;
        for seed in 0..SEEDS {
            let mut sim = Sim::new(crowd(), seed);
            let mut moves = 0;
            while sim.run().is_playing() {
                circle(&mut sim, side, &mut moves);
            }
            best = best.max(sim.run().top_score());
        }
        let way = match side {
            u32::MAX => "going straight".into(),
            _ => format!("circling with sides of {side}"),
        };
        println!("the best of {SEEDS} scores by {way}: {best}, where bronze is {bronze}");
    }
}

pub fn run() {
    measure_ticks();
    measure_memory();
    measure_link();
    measure_careful();
    measure_idlers();
}
