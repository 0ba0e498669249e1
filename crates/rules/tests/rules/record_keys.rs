//! Stored records stay under their rules. `tests/samples/keys.txt` has the keys that `94903b1` gave.

use std::fs;

use coil_rules::{
    mode::{Mix, Mode},
    twists::Twists,
};

use crate::support::file;

fn shipped(name: &str) -> Mode {
    let text = fs::read(file(&format!("crates/rules/assets/{name}.toml"))).unwrap();
    Mode::parse(name, text).unwrap()
}

/// From a board, a speed and any twists.
fn mixed(words: &str) -> Mode {
    let words: Vec<String> = words.split(' ').map(String::from).collect();
    let mix = Mix {
        board: words[0].clone(),
        speed: words[1].clone(),
        twists: words[2..].into(),
    };
    mix.on(
        &shipped(&format!("modes/{}", mix.board)),
        &Twists::default().0,
    )
    .unwrap()
}

#[test]
fn every_shipped_mode_and_level_and_a_spread_of_mixes_and_keys_keep_their_tables() {
    let pinned = fs::read_to_string(file("tests/samples/keys.txt")).unwrap();
    assert!(pinned.lines().count() > 150);
    for line in pinned.lines() {
        let (key, rules) = line.split_once(' ').unwrap();
        let mode = match rules.split_once(' ').unwrap() {
            ("file", name) => shipped(name),
            ("mix", words) => mixed(words),
            ("keys", keys) => Mode::parse("own", keys.replace("; ", "\n")).unwrap(),
            _ => panic!("{line} is of no known kind"),
        };
        assert_eq!(format!("{:08x}", mode.fingerprint()), key, "{rules}");
    }
}
