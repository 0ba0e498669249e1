//! The command `coil suite`, which sends a bot the requests of position files and checks its moves.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use coil_bots::battlesnake::Bot;
use coil_rules::keyfile::word;

use super::position::{TestPosition, either_of};
use crate::{
    Failure,
    pilots::{self, PilotArgument, Timeout},
    refuse,
};

/// The options of `suite`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Position files, or folders whose .json files are that.
    #[arg(value_name = "DIR|FILE", required = true)]
    positions: Vec<PathBuf>,
    /// The bot to test, as http://HOST:PORT or "exec:COMMAND".
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse)]
    pilot: PilotArgument,
    #[command(flatten)]
    timeout: Timeout,
    /// Keep an exec: pilot running from position to position.
    #[arg(long)]
    keep_running: bool,
}

/// Carries out `coil suite`.
pub(crate) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let PilotArgument { typed, address } = arguments.pilot.clone();
    let Some(address) = address else {
        return Err(refuse(format!(
            "{typed} reads no requests; a suite tests http://HOST:PORT or \"exec:COMMAND\""
        )));
    };
    let settings = arguments.timeout.settings(arguments.keep_running);
    let bot = Bot::new(typed.clone(), typed, address, settings);

    // Every file is read first, so that a bad one is refused at once.
    let mut positions = Vec::new();
    for path in &arguments.positions {
        for file in position_files(path)? {
            positions.push((TestPosition::read(&file)?, file));
        }
    }

    let mut failures = 0;
    let mut printed = Ok(());
    for (position, file) in &positions {
        let line = match check(&bot, position) {
            Ok(()) => format!("ok    {}", file.display()),
            Err(reason) => {
                failures += 1;
                format!("FAIL  {}: {reason}", file.display())
            }
        };
        printed = printed
            .and_then(|()| writeln!(out, "{line}"))
            .and_then(|()| out.flush());
    }

    // The exit status must tell of a failure even if the output has closed.
    let count = positions.len();
    if failures > 0 {
        return Err(Failure::Failed(format!(
            "{failures} of {count} positions failed"
        )));
    }
    printed?;
    writeln!(out, "{count} of {count} positions passed")?;
    Ok(())
}

fn check(bot: &Bot, position: &TestPosition) -> Result<(), String> {
    let way = bot.answer_once(&position.request)?;
    if !position.allowed.contains(&way) {
        let allowed = either_of(&position.allowed);
        return Err(format!("it went {}, and must go {allowed}", word(&way)));
    }
    Ok(())
}

/// The position files in a folder, by their names, or the path itself if it is no folder.
fn position_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let unreadable = |error| refuse(format!("cannot read {}: {error}", path.display()));
    let mut files = Vec::new();
    for entry in fs::read_dir(path).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Editors and macOS leave hidden files beside the real ones.
        if name.ends_with(".json") && !name.starts_with('.') {
            files.push(entry.path());
        }
    }
    if files.is_empty() {
        return Err(refuse(format!("{} has no .json files", path.display())));
    }
    files.sort();
    Ok(files)
}
