//! The shape that the source promises its readers.

use std::fs;

use bevy::prelude::{KeyCode::F1, *};
use coil_snake::{Score, Sim, Tick, pilot_named};

use crate::support::{Game, file, shipped_names, twists};

#[test]
fn each_twist_has_its_looks_and_its_picture_in_the_manual() {
    let manual = fs::read_to_string(file("docs/twists.md")).unwrap();
    let mut twists = shipped_names();
    twists.retain(|name| file(&format!("crates/rules/src/twists/{name}.rs")).exists());
    assert_eq!(twists.len(), 18);
    for name in twists {
        assert!(
            file(&format!("src/view/twists/{name}.rs")).exists(),
            "{name}"
        );
        assert!(file(&format!("docs/twists/{name}.png")).exists(), "{name}");
        assert!(manual.contains(&format!("(twists/{name}.png)")), "{name}");
    }
}

#[test]
fn contributing_builds_the_bonus_example_whole() {
    let guide = fs::read_to_string(file("CONTRIBUTING.md")).unwrap();
    let steps = guide
        .split("```rust")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let example = fs::read_to_string(file("examples/bonus.rs")).unwrap();
    let code = example.lines().filter(|line| !line.starts_with("//!"));
    assert_eq!(
        Vec::from_iter(steps.flat_map(str::split_whitespace)),
        Vec::from_iter(code.flat_map(str::split_whitespace))
    );
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_its_heading() {
    let pages = fs::read_dir(file("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension() == Some("md".as_ref()));
    let as_anchor = |heading: &str| {
        let words = heading
            .trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-");
        words.replace(
            |letter: char| !letter.is_alphanumeric() && letter != '-',
            "",
        )
    };
    for page in pages.chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(file)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() {
                page.clone()
            } else {
                page.with_file_name(path)
            };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|line| line.starts_with('#') && as_anchor(line) == anchor)
            };
            assert!(
                target.exists() && (anchor.is_empty() || has_heading()),
                "{page:?}: {link}"
            );
        }
    }
}

fn ambiguous_pairs(world: &mut World) -> Vec<String> {
    world.schedule_scope(FixedUpdate, |world, schedule| {
        schedule.initialize(world).unwrap();
        let name = |key| {
            schedule
                .systems()
                .unwrap()
                .find(|&(own, _)| own == key)
                .unwrap()
                .1
                .name()
        };
        let pairs = schedule.graph().conflicting_systems().iter();
        pairs
            .map(|&(a, b, _)| format!("{} and {}", name(a), name(b)))
            .collect()
    })
}

#[test]
fn the_tick_has_no_ambiguous_order() {
    let mut sim = Sim::new(twists::mode(twists::ALL_ON), 1);
    sim.set_pilot(0, pilot_named("greedy").unwrap());
    assert_eq!(ambiguous_pairs(sim.world_mut()), [""; 0]);
    let mut game = twists::game(twists::ALL_ON);
    assert_eq!(ambiguous_pairs(game.key(F1).app.world_mut()), [""; 0]);
    assert_eq!(ambiguous_pairs(Game::of("bird").app.world_mut()), [""; 0]);

    let careless = |_: Query<&mut Score>| {};
    sim.add_plugins(move |app: &mut App| {
        _ = app.add_systems(FixedUpdate, careless.in_set(Tick::Eat))
    });
    assert_eq!(ambiguous_pairs(sim.world_mut()).len(), 1);
}
