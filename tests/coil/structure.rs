//! The shape that the source promises its readers.

use std::{collections::HashMap, fs, path::Path};

use bevy::prelude::{KeyCode::F1, *};
use coil_snake::{Score, Sim, Tick, pilot_named};

use crate::support::{Game, file, shipped_names, twists};

#[test]
fn each_twist_has_its_looks_and_its_picture_in_the_manual() {
    let manual = fs::read_to_string(file("docs/twists.md")).unwrap();
    let mut twists = shipped_names();
    twists.retain(|name| file(&format!("crates/rules/src/twists/{name}.rs")).exists());
    assert_eq!(twists.len(), 19);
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
    let mut words_in_guide = Vec::new();
    for rest in guide.split("```rust").skip(1) {
        let (code, _) = rest.split_once("```").unwrap();
        words_in_guide.extend(code.split_whitespace());
    }

    let example = fs::read_to_string(file("examples/bonus.rs")).unwrap();
    let code = example.lines().filter(|line| !line.starts_with("//!"));
    let words_in_example: Vec<_> = code.flat_map(str::split_whitespace).collect();
    assert_eq!(words_in_guide, words_in_example);
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_its_heading() {
    let mut pages = vec![
        file("README.md"),
        file("CONTRIBUTING.md"),
        file("CHANGELOG.md"),
    ];
    for entry in fs::read_dir(file("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("md".as_ref()) {
            pages.push(path);
        }
    }
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        for rest in text.split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap();
            if !link.starts_with("https:") {
                assert!(leads_somewhere(link, &page), "{page:?}: {link}");
            }
        }
    }
}

fn leads_somewhere(link: &str, page: &Path) -> bool {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() {
        page.to_owned()
    } else {
        page.with_file_name(path)
    };
    if anchor.is_empty() {
        return target.exists();
    }
    let text = fs::read_to_string(&target).unwrap_or_default();
    text.lines()
        .any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

/// The anchor that GitHub gives to a heading.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
    let mut anchor = words.replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || letter == '-');
    anchor
}

fn ambiguous_pairs(world: &mut World) -> Vec<String> {
    world.schedule_scope(FixedUpdate, |world, schedule| {
        schedule.initialize(world).unwrap();
        let names: HashMap<_, _> = schedule
            .systems()
            .unwrap()
            .map(|(key, system)| (key, system.name()))
            .collect();
        let mut pairs = Vec::new();
        for (first, second, _) in schedule.graph().conflicting_systems().iter() {
            pairs.push(format!("{} and {}", names[first], names[second]));
        }
        pairs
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
        app.add_systems(FixedUpdate, careless.in_set(Tick::Eat));
    });
    assert_eq!(ambiguous_pairs(sim.world_mut()).len(), 1);
}
