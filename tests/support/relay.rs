//! A relay on a free port. Each package that includes this file names its own `RELAY` command.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use super::{Process, RELAY};

/// A running relay, which is killed when this is dropped.
pub struct Relay {
    _process: Process,
    /// The address that it listens on, such as `127.0.0.1:4000`.
    pub address: String,
}

impl Relay {
    /// Starts a relay with these extra arguments, and waits until it listens.
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(RELAY[0]);
        command
            .args(&RELAY[1..])
            .args(["--listen", "0"])
            .args(arguments)
            .env_remove("DISPLAY");
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());

        // The relay's first line has its address between `ws://` and a comma.
        let log = BufReader::new(process.0.stderr.take().unwrap());
        let line = log.lines().next().unwrap().unwrap();
        let after_scheme = line.split("ws://").nth(1).expect(&line);
        let address = after_scheme.split(',').next().unwrap().to_owned();
        Self {
            _process: process,
            address,
        }
    }
}
