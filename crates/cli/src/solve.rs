//! `coil solve`.

use std::{io::Write, time::Duration};

use coil_bots::solver::{Limits, Solver, Verdict};
use coil_rules::catalog::Catalog;
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::{Failure, find_mode, refuse};

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
/// Where standard error is no terminal, one in so many reports is written as a line.
const REPORTS_PER_LINE: u32 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A turn-based mode for one snake
    #[arg(value_name = "NAME|FILE")]
    level: String,
    /// Decides where food appears [default: the mode's own, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Give up before the search takes more memory than this
    #[arg(long, value_name = "N", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    megabytes: u16,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

pub(super) fn solve(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let &Arguments {
        ref level,
        seed,
        seconds,
        megabytes,
        json,
    } = arguments;
    let mode = find_mode(level, catalog)?;
    if !mode.play.turns {
        return Err(refuse(format!(
            "{level} is not turn-based; give it `play.turns = true`"
        )));
    } else if mode.players() > 1 {
        return Err(refuse(format!(
            "{level} has {} snakes, and only one can be solved for",
            mode.players()
        )));
    }
    let time = Duration::from_secs(seconds.into());
    let limits = Limits {
        time,
        bytes: usize::from(megabytes).saturating_mul(1_000_000),
    };
    let mut solver = Solver::new(&mode, seed.or(mode.own_seed()).unwrap_or(0), limits);
    let allowed = format!("{seconds} s or {megabytes} MB");
    let verdict = search(&mut solver, &allowed);

    let (result, moves) = match &verdict {
        Verdict::Solved(presses) => (
            "solved",
            Some(presses.iter().map(|way| way.letter()).collect::<String>()),
        ),
        Verdict::Impossible => ("impossible", None),
        Verdict::Unknown => ("unknown", None),
    };
    let tried = HumanCount(solver.positions() as u64);
    let line = match moves {
        _ if json => {
            serde_json::to_string(&Report { result, moves }).expect("words are valid JSON")
        }
        Some(moves) => format!(
            "solved in {0} turns: {moves}\nFor three stars, set `medals.gold = {0}`.",
            moves.len()
        ),
        None if verdict == Verdict::Impossible => "impossible: no presses win it".into(),
        None => format!("unknown: no win among {tried} positions, at the limit of {allowed}"),
    };
    Ok(writeln!(out, "{line}")?)
}

fn search(solver: &mut Solver, allowed: &str) -> Verdict {
    let (spinner, mut reports) = (ProgressBar::new_spinner(), 0_u32);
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
