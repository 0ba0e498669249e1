//! The command line, and the commands that need no window.

mod advice;
mod arena;
mod check;
#[cfg(feature = "online")]
mod join;
mod modes;
mod pilots;
mod recording;
#[cfg(feature = "online")]
mod relay;
mod script;
mod sim;
mod solve;
mod turns;
mod window;

use std::{
    fmt,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    keyfile::{MAX_BYTES, clip},
    mode::Mode,
    replay::{Refusal, Replay, ReplayError},
    storage::{Catalog, Storage, read_at_most},
    twists::Twists,
};

/// Snake. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "coil", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Arguments,
    /// Keep settings, records and your own modes here instead of in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a run with no window, from a script or with pilots
    Sim(sim::Arguments),
    /// Play a replay with no window, and print what `coil sim` printed
    Replay {
        #[arg(value_name = "FILE|CODE|LINK")]
        replay: String,
        #[command(flatten)]
        output: sim::Output,
    },
    /// Play many games between pilots, and report how they did
    Arena(arena::Arguments),
    /// Pass messages between the players of online rooms
    #[cfg(feature = "online")]
    Relay(relay::Arguments),
    /// Play one online round with no window, with a pilot
    #[cfg(feature = "online")]
    Join(join::Arguments),
    /// Find a shortest win of a turn-based level
    Solve(solve::Arguments),
    /// Print a level of GNOME Nibbles or nSnake as a mode file
    Import {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// List the modes, one a line, name first
    Modes,
    /// Check a mode file or a translation, and say what is wrong with it
    Check {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

enum Failure {
    /// A bad mode, replay or argument.
    Refused(String),
    /// What was asked for was in order, and could not be done or has found a fault.
    Failed(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn refuse(reason: impl fmt::Display) -> Failure {
    Failure::Refused(reason.to_string())
}

pub(crate) fn run(twists: Twists) -> ExitCode {
    let matches = Arguments::command().get_matches();
    let Arguments { command, window, data_dir } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let catalog = Catalog::load(&Storage::open(data_dir.clone()), twists);
    let mut out = BufWriter::new(io::stdout());
    let result = match command {
        None => window::open(window, data_dir, &catalog),
        Some(_) if window != window::Arguments::default() => {
            Err(refuse("put a command's options after it, as in `coil sim --mode classic`"))
        }
        Some(Command::Sim(arguments)) => {
            let matches = matches.subcommand_matches("sim").expect("it is the command");
            sim::simulate(&arguments, matches, &catalog, &mut out)
        }
        Some(Command::Replay { replay, output }) => find_replay(&replay, &catalog.twists)
            .and_then(|replay| sim::replay(&replay, output, &mut out)),
        Some(Command::Arena(arguments)) => arena::hold(&arguments, &catalog, &mut out),
        #[cfg(feature = "online")]
        Some(Command::Relay(arguments)) => relay::serve(arguments),
        #[cfg(feature = "online")]
        Some(Command::Join(arguments)) => join::join(&arguments, &catalog, &mut out),
        Some(Command::Solve(arguments)) => solve::solve(&arguments, &catalog, &mut out),
        Some(Command::Import { file }) => modes::import(&file, &mut out),
        Some(Command::Modes) => modes::list(&catalog, &mut out),
        Some(Command::Check { file }) => check::check(&file, &catalog, &mut out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as in `coil sim --json | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Output(error)) => {
            eprintln!("coil: cannot write the output: {error}");
            ExitCode::FAILURE
        }
        Err(Failure::Failed(reason)) => {
            eprintln!("coil: {reason}");
            ExitCode::FAILURE
        }
        Err(Failure::Refused(reason)) => {
            eprintln!("coil: {reason}");
            ExitCode::from(2)
        }
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, MAX_BYTES)
        .map_err(|error| refuse(format!("cannot read {}: {error}", path.display())))
}

fn find_mode(name_or_file: &str, catalog: &Catalog) -> Result<Mode, Failure> {
    catalog.named_or_read(name_or_file).map_err(refuse)?.mode.map_err(refuse)
}

fn find_replay(source: &str, twists: &Twists) -> Result<Replay, Failure> {
    let path = Path::new(source);
    if path.exists() {
        return twists
            .read_replay(read_file(path)?)
            .map_err(|refusal| refuse(format!("{source}: {}", refusal.reason)));
    }
    twists.read_replay(source).map_err(|Refusal { error, reason }| match error {
        ReplayError::NoCode => {
            refuse(format!("there is no file `{}`, and {reason}", clip(source, 200)))
        }
        // A file name such as `coil-run.txt` looks like the start of a code.
        ReplayError::Damaged if path.extension().is_some() && !source.contains('#') => {
            refuse(format!("there is no such file; if this is a code, {reason}"))
        }
        _ => refuse(reason),
    })
}
