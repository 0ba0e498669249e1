//! The commands of Coil that need no window. The `coil-cli` program is these alone, and `coil` has
//! them beside the game.
//!
//! Clap turns the doc comments of commands and options into the `--help` text, and shows them
//! without a last full stop.

mod arena;
mod check;
mod daily;
mod failure;
mod lookup;
mod modes;
pub mod pilots;
mod players;
pub mod recording;
mod script;
pub mod sim;
mod solve;
mod take_over;
mod workbench;

use std::{io::Write, path::PathBuf};

use clap::{ArgMatches, Subcommand};
use coil_rules::catalog::Catalog;

use self::lookup::read_file;
pub use self::{
    failure::{Failure, refuse, report},
    lookup::{find_mode, find_replay},
};

/// One command, with its arguments.
#[derive(Subcommand)]
pub enum Command {
    /// Play a run with no window, from a script or with pilots.
    Sim(sim::Arguments),
    /// Play a replay with no window, and print what `coil sim` printed.
    Replay {
        /// A replay's file, its code or a link to it.
        #[arg(value_name = "FILE|CODE|LINK")]
        replay: String,
        /// What to print.
        #[command(flatten)]
        output: sim::Output,
    },
    /// Play many games between pilots, and report how they did.
    Arena(arena::Arguments),
    /// Find the last turn of a lost game in which another move would have lived.
    Mistake(workbench::mistake::Arguments),
    /// Print the request that a bot was sent in one turn of a replay.
    Request(workbench::request::Arguments),
    /// Test a bot on saved positions. The exit status is 1 if it fails any.
    Suite(workbench::suite::Arguments),
    /// Find a shortest win of a turn-based level.
    Solve(solve::Arguments),
    /// Print a day's timed board, or its puzzle, as a mode file.
    Daily(daily::Arguments),
    /// Print a level of GNOME Nibbles or nSnake as a mode file.
    Import {
        /// The other game's level.
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// List the modes, one a line, name first.
    Modes,
    /// Check a mode file or a translation, and say what is wrong with it.
    Check {
        /// A mode file, another game's level or a translation.
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

impl Command {
    /// Carries the command out. `matches` is the whole command line, from which `sim` takes the
    /// order of its scripts and pilots.
    pub fn run(
        self,
        matches: &ArgMatches,
        catalog: &Catalog,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        match self {
            Self::Sim(arguments) => {
                let matches = matches
                    .subcommand_matches("sim")
                    .expect("it is the command");
                sim::simulate(&arguments, matches, catalog, out)?;
            }
            Self::Replay { replay, output } => {
                let replay = find_replay(&replay, &catalog.twists)?;
                sim::replay(&replay, output, out)?;
            }
            Self::Arena(arguments) => arena::run(&arguments, catalog, out)?,
            Self::Mistake(arguments) => workbench::mistake::run(&arguments, catalog, out)?,
            Self::Request(arguments) => workbench::request::run(&arguments, catalog, out)?,
            Self::Suite(arguments) => workbench::suite::run(&arguments, out)?,
            Self::Solve(arguments) => solve::solve(&arguments, catalog, out)?,
            Self::Daily(arguments) => daily::print(&arguments, out)?,
            Self::Import { file } => modes::import(&file, out)?,
            Self::Modes => modes::list(catalog, out)?,
            Self::Check { file } => check::check(&file, catalog, out)?,
        }
        out.flush()?;
        Ok(())
    }
}
