//! The command `coil daily`, which prints a day's timed board or its puzzle as a mode file.

use std::io::Write;

use chrono::{NaiveDate, Utc};
use coil_rules::mode::{Daily, DailyPuzzle, Mode};

use super::{Failure, refuse};

/// The options of `daily`.
#[derive(clap::Args)]
pub struct Arguments {
    /// The day, such as 2027-01-04 [default: today, in UTC].
    #[arg(value_name = "DATE", value_parser = parse_date)]
    date: Option<NaiveDate>,
    /// Print the day's puzzle, and not its timed board.
    #[arg(long)]
    puzzle: bool,
}

fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().or(Err(
        "give a day of the calendar as year-month-day, such as 2027-01-04",
    ))
}

/// Carries out `coil daily`.
pub(super) fn print(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let day = arguments.date.unwrap_or_else(|| Utc::now().date_naive());
    let mode = if arguments.puzzle {
        puzzle_of(day)?
    } else {
        timed_board_of(day)?
    };
    write!(out, "{}", mode.to_toml())?;
    Ok(())
}

fn puzzle_of(day: NaiveDate) -> Result<Mode, Failure> {
    let Some(puzzle) = DailyPuzzle::of_day(day) else {
        let first = DailyPuzzle::FIRST_DAY;
        let last = DailyPuzzle::last_day();
        return Err(refuse(format!(
            "{day} has no puzzle; this Coil has those from {first} to {last}"
        )));
    };
    Ok(puzzle.mode())
}

/// Returns the day's rules with its seed in them, so that the file has the day's food too.
fn timed_board_of(day: NaiveDate) -> Result<Mode, Failure> {
    let first = Daily::EARLIEST_DAY;
    if day < first {
        return Err(refuse(format!(
            "{day} has no daily; the first is of {first}"
        )));
    }
    let mut mode = Daily(day).mode();
    mode.play.seed = Some(Daily(day).seed() as u32);
    Ok(mode)
}
