//! How a command fails, and what the program then prints and exits with.

use std::{fmt, io, process::ExitCode};

/// The status to exit with after a bad mode, replay or argument. Clap uses the same for a bad
/// option.
const REFUSED_STATUS: u8 = 2;

/// Why a command has stopped.
pub enum Failure {
    /// A mode, a replay or an argument is bad.
    Refused(String),
    /// The command was in order, but it could not be carried out or has found a fault.
    Failed(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Makes the failure for a bad mode, replay or argument.
pub fn refuse(reason: impl fmt::Display) -> Failure {
    Failure::Refused(reason.to_string())
}

/// Prints the failure, if there is one, and gives the status to exit with.
pub fn report(result: Result<(), Failure>) -> ExitCode {
    match result {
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
            ExitCode::from(REFUSED_STATUS)
        }
    }
}
