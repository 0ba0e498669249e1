//! Tests that no mode's fingerprint changes, which would cut it off from its stored records.
//!
//! `tests/samples/keys.txt` has the fingerprints that commit `94903b1` gave.

use std::fs;

use coil_rules::{
    mode::{Mix, Mode},
    twists::Twists,
};

use crate::support::file;

/// Reads a file of `assets/`, such as `modes/wrap`.
fn shipped(name: &str) -> Mode {
    let text = fs::read(file(&format!("crates/rules/assets/{name}.toml"))).unwrap();
    Mode::parse(name, text).unwrap()
}

/// Makes a mix from words that name its board, its speed and any twists.
fn mixed(words: &str) -> Mode {
    let words: Vec<String> = words.split(' ').map(String::from).collect();
    let mix = Mix {
        board: words[0].clone(),
        speed: words[1].clone(),
        twists: words[2..].into(),
    };
    let board = shipped(&format!("modes/{}", mix.board));
    mix.on(&board, &Twists::default().0).unwrap()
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
