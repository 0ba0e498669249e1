//! The `coil-relay` program.

use std::process::ExitCode;

use clap::Parser;
use coil_relay::command;

/// Passes messages between the players of Coil's online rooms.
#[derive(Parser)]
#[command(name = "coil-relay", version)]
struct Arguments {
    #[command(flatten)]
    relay: command::Arguments,
}

fn main() -> ExitCode {
    match command::serve(Arguments::parse().relay) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("coil: {reason}");
            ExitCode::from(2)
        }
    }
}
