//! Compiles the files of Coil's own twists as if they were a stranger's, against `coil_snake`
//! alone, and plays those copies against the originals.

/// What the twists' files know as `crate::twist_api`.
mod twist_api {
    pub use coil_snake::*;
}

#[path = "../crates/rules/src/twists/battlesnake/mod.rs"]
mod battlesnake;
#[path = "../crates/rules/src/twists/battlesnake_constrictor.rs"]
mod battlesnake_constrictor;
#[path = "../crates/rules/src/twists/battlesnake_royale.rs"]
mod battlesnake_royale;
#[path = "../crates/rules/src/twists/bonus.rs"]
mod bonus;
#[path = "../crates/rules/src/twists/crates.rs"]
mod crates;
#[path = "../crates/rules/src/twists/crowd/mod.rs"]
#[expect(unused_imports, reason = "it exports `Kill` for the game's screens")]
mod crowd;
#[path = "../crates/rules/src/twists/dark.rs"]
mod dark;
#[path = "../crates/rules/src/twists/dash.rs"]
mod dash;
#[path = "../crates/rules/src/twists/drift.rs"]
mod drift;
#[path = "../crates/rules/src/twists/flip.rs"]
mod flip;
#[path = "../crates/rules/src/twists/holes.rs"]
mod holes;
#[path = "../crates/rules/src/twists/hunger.rs"]
mod hunger;
#[path = "../crates/rules/src/twists/locks.rs"]
mod locks;
#[path = "../crates/rules/src/twists/mines.rs"]
mod mines;
#[path = "../crates/rules/src/twists/mirror.rs"]
mod mirror;
#[path = "../crates/rules/src/twists/poison.rs"]
mod poison;
#[path = "../crates/rules/src/twists/remains.rs"]
mod remains;
#[path = "../crates/rules/src/twists/shed.rs"]
mod shed;
#[path = "../crates/rules/src/twists/shells.rs"]
mod shells;
#[path = "../crates/rules/src/twists/storm.rs"]
mod storm;
#[path = "../crates/rules/src/twists/trails.rs"]
mod trails;
#[path = "../crates/rules/src/twists/walls.rs"]
mod walls;
#[path = "../crates/rules/src/twists/warp.rs"]
mod warp;

use coil_snake::{Amendments, Mode, Settings, Sim, Twist, TwistBuilder, Twists, pilot_named};

/// Adds a twist under the prefix that one from outside must have.
macro_rules! with_copies {
    ($($file:ident::$twist:ident),+) => {{
        let mut twists = Twists::default();
        $(
            struct $twist;

            impl Twist for $twist {
                const NAME: &'static str = concat!("copy:", stringify!($file));

                fn rules(twist: &mut TwistBuilder) {
                    $file::$twist::rules(twist);
                }

                fn settings() -> Settings {
                    $file::$twist::settings()
                }

                fn amendments() -> Amendments {
                    $file::$twist::amendments()
                }
            }

            twists = twists.with::<$twist>();
        )+
        twists
    }};
}

fn twists_and_copies() -> Twists {
    with_copies!(
        walls::Walls,
        warp::Warp,
        holes::Holes,
        flip::Flip,
        drift::Drift,
        mirror::Mirror,
        locks::Locks,
        crates::Crates,
        poison::Poison,
        mines::Mines,
        shed::Shed,
        dark::Dark,
        shells::Shells,
        bonus::Bonus,
        hunger::Hunger,
        storm::Storm,
        dash::Dash,
        remains::Remains,
        crowd::Crowd,
        trails::Trails,
        battlesnake::Battlesnake,
        battlesnake_royale::Royale,
        battlesnake_constrictor::Constrictor
    )
}

/// The JSON of each tick of a duel between two pilots.
fn duel(twists: &[impl std::fmt::Debug], settings: &str) -> Vec<String> {
    let starts = "start.snakes = [[[4, 2], [3, 2], [2, 2]], [[12, 5], [13, 5], [14, 5]]]";
    let rules = format!("{starts}\nfood.count = 2\ntwists = {twists:?}\n{settings}");
    let mut sim = Sim::new(twists_and_copies().parse_mode("duel", rules).unwrap(), 3);
    for player in 0..2 {
        sim.set_pilot(player, pilot_named("careful").unwrap());
    }
    let mut lines = Vec::new();
    for _ in 0..200 {
        sim.tick();
        lines.push(sim.snapshot().to_json());
    }
    lines
}

#[track_caller]
fn assert_copies_play_alike(twists: &[&str]) {
    let copies: Vec<_> = twists.iter().map(|name| format!("copy:{name}")).collect();
    assert!(duel(&copies, "") == duel(twists, ""), "{twists:?}");
}

#[test]
fn a_copy_of_each_twist_plays_as_the_original_does() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/rules/src/twists");
    let mut played = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "mod" {
            continue;
        }
        if let Some((needed, _)) = name.split_once('_') {
            // These copies still need the original of the twist that they build on.
            let copy = duel(&[needed, &format!("copy:{name}")], "");
            assert!(
                copy == duel(&[needed, &name.replace('_', "-")], ""),
                "{name}"
            );
        } else if name == "crowd" {
            // Its rivals also show that a copy of `dash` lets a snake dash.
            let board = "board = { width = 60, height = 60 }";
            assert!(duel(&["copy:crowd", "copy:dash"], board) == duel(&["crowd", "dash"], board));
        } else {
            assert_copies_play_alike(&[name]);
        }
        played += 1;
    }
    assert_eq!(played, 23);
}

#[test]
fn copies_go_together_as_the_originals_do() {
    assert_copies_play_alike(&["crates", "locks", "mirror", "remains", "shells", "warp"]);
    assert_copies_play_alike(&[
        "bonus", "drift", "hunger", "mines", "poison", "shed", "storm",
    ]);
}

#[test]
fn a_copy_takes_its_settings_from_the_table_of_its_own_name() {
    let tuned = duel(&["copy:mines"], "['copy:mines']\nlifetime = 7");
    assert!(tuned == duel(&["mines"], "mines.lifetime = 7"));
    assert!(tuned != duel(&["mines"], ""));
}

struct Calm;

impl Twist for Calm {
    const NAME: &'static str = "test:calm";

    fn rules(_: &mut TwistBuilder) {}

    fn amendments() -> Amendments {
        let clashes_with = Some(("storm", "a calm sea has no tide"));
        Amendments {
            clashes_with,
            ..Amendments::default()
        }
    }
}

#[test]
fn a_twist_from_outside_refuses_a_mix_in_its_own_words() {
    let twists = Twists::default().with::<Calm>();
    let refusal = twists
        .parse_mode("own", "twists = ['test:calm', 'storm']")
        .unwrap_err();
    assert!(
        refusal
            .to_string()
            .ends_with("`storm`: a calm sea has no tide"),
        "{refusal}"
    );
    assert!(Mode::parse("own", "twists = ['storm']").is_ok());
}
