//! Tests bots from outside, which speak Battlesnake's protocol. This file has what those tests
//! share.

mod keeping;
mod programs;
mod requests;
mod servers;
mod workbench;

use std::{fs, process::Output};

use crate::support::{coil_in, folder, guests::PATIENT, json, printed};

/// A `--timeout` that no bot runs into, however busy the machine is.
const LONG_TIMEOUT: &str = PATIENT[1];

/// What `coil sim` did with one bot on an empty board that wraps, where nothing ends a run.
struct BotRun {
    /// The first letter of the snake's heading after each tick.
    headings: String,
    /// The lines in which Coil has reported the bot.
    complaints: Vec<String>,
    /// All of standard error, the bot's own lines included.
    errors: String,
}

impl BotRun {
    fn of(pilot: &str, ticks: u32, timeout: &str) -> Self {
        let folder = folder();
        let rules = "board.edge = 'wrap'\nfood.count = 0";
        fs::write(folder.path().join("m.toml"), rules).unwrap();
        let ticks = ticks.to_string();
        let sim = ["sim", "--mode", "m.toml", "--json"];
        let options = ["--pilot", pilot, "--ticks", &ticks, "--timeout", timeout];
        let output = coil_in(folder.path(), &[&sim[..], &options].concat());

        let complaints = complaints(&output);
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        let mut headings = String::new();
        for line in printed(output).lines().skip(1) {
            let position = json(line);
            let heading = position["snakes"][0]["heading"].as_str().unwrap();
            headings.push_str(&heading[..1]);
        }
        Self {
            headings,
            complaints,
            errors,
        }
    }

    /// Asserts that the snake went these ways, and that the bot was not reported.
    #[track_caller]
    fn assert_no_complaint(&self, headings: &str) {
        assert_eq!(self.headings, headings, "{:?}", self.complaints);
        assert!(self.complaints.is_empty(), "{:?}", self.complaints);
    }

    /// Asserts that the snake went these ways, and that the bot was reported once, for this cause.
    #[track_caller]
    fn assert_one_complaint(&self, headings: &str, cause: &str) {
        assert_eq!(self.headings, headings, "{:?}", self.complaints);
        assert_eq!(self.complaints.len(), 1, "{:?}", self.complaints);
        assert!(self.complaints[0].contains(cause), "{:?}", self.complaints);
    }
}

/// The lines of standard error that are Coil's own, and not a bot's.
fn complaints(output: &Output) -> Vec<String> {
    let errors = String::from_utf8_lossy(&output.stderr);
    errors
        .lines()
        .filter(|line| line.starts_with("coil: "))
        .map(String::from)
        .collect()
}
