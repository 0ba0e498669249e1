//! The twists: what one can do, the rule of each, any of them together, and the screens around them.

mod api;
mod food;
mod hazards;
mod mixing;
mod snakes;
mod together;

use coil_snake::{Cell, Direction, Mode, Outcome, Sim, pilot_named};
use serde_json::Value;

use crate::support::{Script, json, start};

const NAMES: [&str; 18] = [
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison", "mines",
    "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
];

type Place = (i32, i32);

/// Classic with these twists and rules. Its snake is at [4, 7], heading right.
fn with(twists: &str, rules: &str) -> Sim {
    start(&format!("twists = {:?}\n{rules}", Vec::from_iter(twists.split(' '))))
}

/// So many foods straight ahead of the snake, and no others.
fn meals_ahead(count: i32) -> String {
    format!(
        "food.count = 0\nstart.food = {:?}",
        Vec::from_iter((0..count).map(|meal| [5 + meal, 7]))
    )
}

fn line(sim: &Sim) -> Value {
    json(&sim.snapshot().to_json())
}

fn place(pair: &Value) -> Place {
    (pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
}

fn things(sim: &Sim, kind: &str) -> Vec<Value> {
    line(sim)["things"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|thing| thing["kind"] == kind)
        .cloned()
        .collect()
}

fn places(sim: &Sim, kind: &str) -> Vec<Place> {
    things(sim, kind).iter().map(|thing| place(&thing["at"])).collect()
}

fn death(sim: &Sim) -> Value {
    line(sim)["snakes"][0]["death"].take()
}

fn steps(a: Place, b: Place) -> u32 {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// Plays a tick in which the first head lands on this cell, going this way.
fn arrive(sim: &mut Sim, (x, y): Place, way: Direction) -> &mut Sim {
    let world = sim.world_mut();
    let mut heads = world.query::<&mut coil_snake::Head>();
    heads.iter_mut(world).find(|head| head.player() == 0).unwrap().move_to(Cell::new(x, y));
    sim.press(0, way);
    sim.play(".")
}

#[test]
fn careful_scores_a_median_of_ten_in_700_ticks_on_each_twist_for_one_snake_and_no_pilot_is_lost() {
    for name in &NAMES[..16] {
        let median = |pilot, seeds: u64| {
            let mut scores = Vec::from_iter((0..seeds).map(|seed| {
                let mut sim = Sim::new(Mode::shipped(name).unwrap(), seed);
                sim.set_pilot(0, pilot_named(pilot).unwrap());
                sim.play_on(700).run().top_score()
            }));
            scores.sort_unstable();
            scores[scores.len() / 2]
        };
        assert!(median("careful", 9) >= 10, "{name}");
        for pilot in ["greedy", "hunter", "perfect", "champion"] {
            assert!(median(pilot, 3) >= 5, "{pilot} on {name}");
        }
    }
}

#[test]
fn a_pilot_does_not_circle_over_a_warp_whose_food_is_held_back() {
    let mut sim = Sim::new(Mode::parse("both", "twists = ['crates', 'warp']").unwrap(), 1);
    sim.set_pilot(0, pilot_named("careful").unwrap());
    assert!(sim.play_on(700).run().top_score() >= 15);
}

#[test]
fn each_twist_has_a_mode_with_medals_that_is_classic_with_that_twist_alone() {
    for name in NAMES {
        let (mode, text) = (Mode::shipped(name).unwrap(), Mode::shipped(name).unwrap().to_toml());
        assert!(text.contains("medals.gold") && text.contains(&format!("twists = [\"{name}\"]")));
        let mut sim = Sim::new(mode, 1);
        if NAMES[16..].contains(&name) {
            (0..2).for_each(|player| sim.set_pilot(player, pilot_named("careful").unwrap()));
            assert!(matches!(sim.play_on(1000).run().outcome(), Outcome::Over { .. }), "{name}");
        } else {
            assert_eq!(sim.play("U...L").snapshot(), with(name, "").play("U...L").snapshot());
        }
    }
}

#[test]
fn a_pair_that_cannot_work_and_a_board_with_no_room_are_refused_with_the_reason() {
    let error = |rules| Mode::parse("mine.toml", rules).unwrap_err().to_string();
    assert!(
        error("twists = ['trails', 'shed']")
            .ends_with("both `shed` and `trails`: a tail that never moves leaves no skin behind")
    );
    assert!(
        error("twists = ['storm']\nboard = { width = 4, height = 4 }")
            .ends_with("no room for the twist `storm`")
    );
    let lopsided = "twists = ['mirror']\nsnake.head = [2, 0]\nboard.map = '''\n.....\n.....\n#####\n#####\n#####'''";
    assert!(error(lopsided).ends_with("no room for the twist `mirror`"));
    assert!(error("play.bots = 1").ends_with("less than the number of snakes"));
}
