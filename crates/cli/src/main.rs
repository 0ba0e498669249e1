//! The `coil-cli` program, which reads its command line and runs one [`Command`].

use std::{
    io::{self, BufWriter},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser};
use coil_cli::Command;
use coil_rules::{
    catalog::{Catalog, DataFolder},
    twists::Twists,
};

/// The commands of Coil, the Snake game, that need no window.
#[derive(Parser)]
#[command(name = "coil-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Look for your own modes here instead of in the platform's data folder.
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    // The matches are kept beside the parsed arguments, since only they know the order of options.
    let matches = Arguments::command().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let catalog = Catalog::load(&DataFolder::open(arguments.data_dir), Twists::default());
    let mut out = BufWriter::new(io::stdout());
    coil_cli::report(arguments.command.run(&matches, &catalog, &mut out))
}
