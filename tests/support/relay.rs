//! A relay on a free port, started by the `RELAY` command of the package that is being tested.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use super::{Process, RELAY};

pub struct Relay {
    _process: Process,
    /// Such as `127.0.0.1:4000`.
    pub address: String,
}

impl Relay {
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(RELAY[0]);
        command
            .args(&RELAY[1..])
            .args(["--listen", "0"])
            .args(arguments)
            .env_remove("DISPLAY");
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(process.0.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let address = line
            .split("ws://")
            .nth(1)
            .expect(&line)
            .split(',')
            .next()
            .unwrap()
            .into();
        Self {
            _process: process,
            address,
        }
    }
}
