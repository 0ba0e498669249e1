//! The command `coil solve`, which runs the solver on a turn-based level and shows its progress.

use std::{io::Write, time::Duration};

use coil_bots::solver::{Limits, Solver, Verdict};
use coil_rules::{catalog::Catalog, grid::Direction, mode::Mode};
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::{Failure, find_mode, refuse};

const BYTES_PER_MEGABYTE: usize = 1_000_000;
/// The time between two reports of progress.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
/// Where standard error is no terminal, one in this many reports is written as a line.
const REPORTS_PER_LINE: u32 = 20;

/// The options of `solve`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A turn-based mode for one snake.
    #[arg(value_name = "NAME|FILE")]
    level: String,
    /// Decides where food appears [default: the mode's own, or 0].
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this long.
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Give up before the search takes more memory than this.
    #[arg(long, value_name = "N", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    megabytes: u16,
    /// Print the result as one line of JSON.
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

/// Carries out `coil solve`.
pub(super) fn solve(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mode = find_mode(&arguments.level, catalog)?;
    check_solvable(&arguments.level, &mode)?;

    let seed = arguments.seed.or(mode.own_seed()).unwrap_or(0);
    let limits = Limits {
        time: Duration::from_secs(arguments.seconds.into()),
        bytes: usize::from(arguments.megabytes).saturating_mul(BYTES_PER_MEGABYTE),
    };
    let allowed = format!("{} s or {} MB", arguments.seconds, arguments.megabytes);
    let mut solver = Solver::new(&mode, seed, limits);
    let verdict = search(&mut solver, &allowed);

    let result = if arguments.json {
        verdict_as_json(&verdict)
    } else {
        verdict_as_text(&verdict, solver.positions(), &allowed)
    };
    writeln!(out, "{result}")?;
    Ok(())
}

/// Refuses a mode in which the solver could not find a shortest win.
fn check_solvable(name: &str, mode: &Mode) -> Result<(), Failure> {
    if !mode.play.turns {
        return Err(refuse(format!(
            "{name} is not turn-based; give it `play.turns = true`"
        )));
    }
    let snakes = mode.players();
    if snakes > 1 {
        return Err(refuse(format!(
            "{name} has {snakes} snakes, and only one can be solved for"
        )));
    }
    Ok(())
}

fn verdict_as_json(verdict: &Verdict) -> String {
    let report = match verdict {
        Verdict::Solved(presses) => Report {
            result: "solved",
            moves: Some(letters(presses)),
        },
        Verdict::Impossible => Report {
            result: "impossible",
            moves: None,
        },
        Verdict::Unknown => Report {
            result: "unknown",
            moves: None,
        },
    };
    serde_json::to_string(&report).expect("words are valid JSON")
}

fn verdict_as_text(verdict: &Verdict, positions: usize, allowed: &str) -> String {
    match verdict {
        Verdict::Solved(presses) => {
            let turns = presses.len();
            let moves = letters(presses);
            format!(
                "solved in {turns} turns: {moves}\nFor three stars, set `medals.gold = {turns}`."
            )
        }
        Verdict::Impossible => "impossible: no presses win it".into(),
        Verdict::Unknown => {
            let tried = HumanCount(positions as u64);
            format!("unknown: no win among {tried} positions, at the limit of {allowed}")
        }
    }
}

fn letters(presses: &[Direction]) -> String {
    presses.iter().map(|way| way.letter()).collect()
}

/// Runs the solver to its end, and reports on standard error. `allowed` is its limits, in words.
fn search(solver: &mut Solver, allowed: &str) -> Verdict {
    let spinner = ProgressBar::new_spinner();
    let mut reports: u32 = 0;
    loop {
        if let Some(verdict) = solver.search_for(BETWEEN_REPORTS) {
            spinner.finish_and_clear();
            return verdict;
        }
        let tried = HumanCount(solver.positions() as u64);
        let progress = format!("{tried} positions so far; it stops at {allowed}");
        if spinner.is_hidden() && reports.is_multiple_of(REPORTS_PER_LINE) {
            eprintln!("coil: {progress}");
        }
        spinner.set_message(progress);
        reports += 1;
    }
}
