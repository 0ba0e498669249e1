//! What twists add to a tick.

use coil_snake::{Cell, Mode, Outcome, Sim};

use crate::{
    measure::{compare, median, report, seconds},
    ticks::lapping,
};

/// Each with the meals that set it to work before the timing starts.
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
const OPENING_TICKS: u32 = 8;
const TICKS: u32 = 160;
const ROUNDS: usize = 101;

/// Folded up in rows of 200, with a clear way ahead of its head and, for `flip`, of its tail.
fn body(length: i32) -> Vec<Cell> {
    let fold = |place: i32| {
        let (row, along) = (place / 200, place % 200);
        Cell::new(
            if row % 2 == 0 {
                29 + along
            } else {
                228 - along
            },
            12 + row,
        )
    };
    let mut body = vec![Cell::new(30, 10), Cell::new(29, 10), Cell::new(29, 11)];
    body.extend((0..length - 4).map(fold));
    let last = body[body.len() - 1];
    body.extend((length > 3).then_some(Cell::new(last.x, last.y + 1)));
    body
}

/// One call goes back to the same moment, and then gives the seconds of each tick from there.
fn running(twist: &str, meals: i32, length: i32) -> impl FnMut() -> f64 + use<> {
    let body = Vec::from_iter(body(length).iter().map(Cell::to_string)).join(",");
    let food = Vec::from_iter((0..meals).map(|meal| [31 + meal, 10]));
    let rules = format!(
        "twists = ['{twist}']\nboard = {{ width = 256, height = 256 }}\nstart = {{ snakes = [[{body}]], food = {food:?} }}"
    );
    let mut sim = Sim::new(Mode::parse("twist", rules).expect("the rules are valid"), 1);
    (0..OPENING_TICKS).for_each(|_| sim.tick());
    let moment = sim.snapshot();
    move || {
        sim.restore(&moment);
        sim.tick();
        let all = seconds(|| (0..TICKS).for_each(|_| sim.tick()));
        assert_eq!(sim.run().outcome(), Outcome::Playing);
        all / f64::from(TICKS)
    }
}

fn compare_lengths(what: &str, twist: &str, meals: i32) {
    let (mut long, mut short) = (running(twist, meals, 10_000), running(twist, meals, 3));
    let (long, short) = (0..ROUNDS).map(|_| (long(), short())).unzip();
    report(
        &format!("{what} at length 10,000, against length 3"),
        median(long) * 1e6,
        median(short) * 1e6,
        "µs",
    );
}

pub fn run() {
    let mut seasoned = Sim::new(Mode::default(), 1);
    for (twist, _) in TWISTS {
        seasoned.reset(Mode::shipped(twist).expect("it ships"), 1);
        seasoned.tick();
    }
    seasoned.reset(Mode::default(), 1);
    let what =
        "a Classic tick in a world that has played every twist, against one with none registered";
    compare(
        what,
        50_000,
        lapping(seasoned),
        lapping(Sim::new(Mode::default(), 1)),
    );

    for (twist, meals) in TWISTS {
        compare_lengths(&format!("a tick with `{twist}`"), twist, meals);
    }
    compare_lengths("a tick while shedding", "shed", 4);
}
