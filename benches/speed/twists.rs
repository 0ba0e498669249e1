//! Measures what twists add to a tick.

use coil_snake::{Cell, Mode, Outcome, Sim};

use crate::{
    measure::{compare, compare_timings, mean_seconds},
    ticks::lapping,
};

/// Each twist, with the number of meals that set it to work before the timing starts.
const TWISTS: [(&str, i32); 18] = [
    ("walls", 6),
    ("warp", 0),
    ("holes", 0),
    ("flip", 1),
    ("drift", 0),
    ("mirror", 0),
    ("locks", 0),
    ("crates", 0),
    ("poison", 0),
    ("mines", 3),
    ("shed", 3),
    ("dark", 1),
    ("shells", 0),
    ("bonus", 5),
    ("hunger", 1),
    ("storm", 0),
    ("remains", 0),
    ("trails", 0),
];
/// The snake eats those meals in this many ticks, which are not timed.
const OPENING_TICKS: u32 = 8;
const TIMED_TICKS: u32 = 160;
const ROUNDS: usize = 101;

/// A body that is folded up in rows, with a clear way ahead of its head and, for `flip`, of its
/// tail.
fn folded_body(length: i32) -> Vec<Cell> {
    const ROW_LENGTH: i32 = 200;
    const LEFT: i32 = 29;
    const RIGHT: i32 = LEFT + ROW_LENGTH - 1;

    let mut body = vec![Cell::new(30, 10), Cell::new(LEFT, 10), Cell::new(LEFT, 11)];
    for place in 0..length - 4 {
        let row = place / ROW_LENGTH;
        let along = place % ROW_LENGTH;
        let x = if row % 2 == 0 {
            LEFT + along
        } else {
            RIGHT - along
        };
        body.push(Cell::new(x, 12 + row));
    }
    if length > 3 {
        let last = body[body.len() - 1];
        body.push(Cell::new(last.x, last.y + 1));
    }
    body
}

/// Gives a closure that goes back to the same moment, and gives the mean seconds of a tick from
/// there.
fn tick_timer(twist: &str, meals: i32, length: i32) -> impl FnMut() -> f64 + use<> {
    let body: Vec<String> = folded_body(length).iter().map(Cell::to_string).collect();
    let body = body.join(",");
    let food: Vec<[i32; 2]> = (0..meals).map(|meal| [31 + meal, 10]).collect();
    let rules = format!(
        "twists = ['{twist}']\nboard = {{ width = 256, height = 256 }}\nstart = {{ snakes = [[{body}]], food = {food:?} }}"
    );
    let mut sim = Sim::new(Mode::parse("twist", rules).expect("the rules are valid"), 1);
    for _ in 0..OPENING_TICKS {
        sim.tick();
    }

    let moment = sim.snapshot();
    move || {
        // The first tick after restoring is left out of the timing.
        sim.restore(&moment);
        sim.tick();
        let seconds = mean_seconds(TIMED_TICKS, &mut || sim.tick());
        assert_eq!(sim.run().outcome(), Outcome::Playing);
        seconds
    }
}

fn compare_lengths(what: &str, twist: &str, meals: i32) {
    compare_timings(
        &format!("{what} at length 10,000, against length 3"),
        ROUNDS,
        tick_timer(twist, meals, 10_000),
        tick_timer(twist, meals, 3),
    );
}

/// Shows whether a twist that is off costs anything.
fn compare_with_twists_off() {
    let mut used = Sim::new(Mode::default(), 1);
    for (twist, _) in TWISTS {
        used.reset(Mode::shipped(twist).expect("it ships"), 1);
        used.tick();
    }
    used.reset(Mode::default(), 1);
    let fresh = Sim::new(Mode::default(), 1);

    let what =
        "a Classic tick in a world that has played every twist, against one with none registered";
    compare(what, 50_000, lapping(used), lapping(fresh));
}

pub fn run() {
    compare_with_twists_off();
    for (twist, meals) in TWISTS {
        compare_lengths(&format!("a tick with `{twist}`"), twist, meals);
    }
    compare_lengths("a tick while shedding", "shed", 4);
    compare_timings(
        "a tick with `crates` on 256×256, against one with `locks`",
        ROUNDS,
        tick_timer("crates", 0, 3),
        tick_timer("locks", 0, 3),
    );
}
