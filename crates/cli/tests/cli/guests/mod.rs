//! Bots from outside, which speak Battlesnake's protocol.

mod programs;
mod requests;
mod servers;

use std::{fs, process::Output};

use serde_json::Value;

use crate::support::{coil_in, file, folder, guests::*, json, printed};

fn always(way: &str) -> String {
    format!(r#"while read -r _; do echo '{{"move":"{way}"}}'; done"#)
}

fn example() -> String {
    format!("exec:python3 '{}'", file("examples/bot.py").display())
}

/// What `coil sim` did on an empty board that wraps, where nothing ends a run.
struct Outing {
    /// After each tick.
    headings: String,
    complaints: Vec<String>,
    /// All of standard error, the bot's own lines included.
    errors: String,
}

impl Outing {
    fn of(pilot: &str, ticks: u32, timeout: &str) -> Self {
        let (folder, ticks) = (folder(), ticks.to_string());
        fs::write(
            folder.path().join("m.toml"),
            "board.edge = 'wrap'\nfood.count = 0",
        )
        .unwrap();
        let arguments = ["--pilot", pilot, "--ticks", &ticks, "--timeout", timeout];
        let output = coil_in(
            folder.path(),
            &[&["sim", "--mode", "m.toml", "--json"], &arguments[..]].concat(),
        );
        let complaints = complaints(&output);
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        let heading = |line: Value| line["snakes"][0]["heading"].as_str().unwrap()[..1].to_owned();
        Self {
            headings: printed(output)
                .lines()
                .skip(1)
                .map(json)
                .map(heading)
                .collect(),
            complaints,
            errors,
        }
    }

    #[track_caller]
    fn assert(&self, headings: &str, cause: &str) {
        assert_eq!(self.headings, headings, "{:?}", self.complaints);
        assert!(
            matches!(&self.complaints[..], [one] if one.contains(cause)),
            "{:?}",
            self.complaints
        );
    }
}

fn complaints(output: &Output) -> Vec<String> {
    let errors = String::from_utf8_lossy(&output.stderr);
    errors
        .lines()
        .filter(|line| line.starts_with("coil: "))
        .map(String::from)
        .collect()
}
