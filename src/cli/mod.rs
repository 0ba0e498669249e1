//! The `coil` program's command line: the window's options, and the commands of the other crates.

mod advice;
mod guests;
#[cfg(feature = "online")]
mod join;
mod window;

use std::{
    io::{self, BufWriter},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use coil_cli::refuse;
use coil_rules::{catalog::Catalog, twists::Twists};

use crate::storage::Storage;

// Clap shows the doc comments in here as `--help`, without their final full stops.
/// Snake. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "coil", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Arguments,
    /// Keep settings, records and your own modes here instead of in the platform's data folder.
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Windowless(coil_cli::Command),
    /// Pass messages between the players of online rooms.
    #[cfg(feature = "online")]
    Relay(coil_relay::command::Arguments),
    /// Play one online round with no window, with a pilot.
    #[cfg(feature = "online")]
    Join(join::Arguments),
}

/// Reads the command line, and opens the window or runs the command.
pub(crate) fn run(twists: Twists) -> ExitCode {
    // `Arguments::parse` would drop the matches, which the windowless commands need too.
    let matches = Arguments::command().get_matches();
    let Arguments {
        command,
        window,
        data_dir,
    } = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let catalog = Catalog::load(&Storage::open(data_dir.clone()), twists);
    let mut out = BufWriter::new(io::stdout());

    let has_window_options = window != window::Arguments::default();
    let result = match command {
        None => window::open(window, data_dir, &catalog),
        Some(_) if has_window_options => Err(refuse(
            "put a command's options after it, as in `coil sim --mode classic`",
        )),
        Some(Command::Windowless(command)) => command.run(&matches, &catalog, &mut out),
        #[cfg(feature = "online")]
        Some(Command::Relay(arguments)) => coil_relay::command::serve(arguments).map_err(refuse),
        #[cfg(feature = "online")]
        Some(Command::Join(arguments)) => join::join(&arguments, &catalog, &mut out),
    };
    coil_cli::report(result)
}
