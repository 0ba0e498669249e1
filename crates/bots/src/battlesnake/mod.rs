//! Bots that run outside Coil and speak Battlesnake's protocol, as a web server or as a program.
//!
//! Only the command line makes a [`Bot`], so no file, link or peer can name a program or an
//! address.

mod answer;
mod guests;
mod output;
mod process;
mod program;
mod request;
mod server;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

pub use self::guests::Guests;
use self::{answer::Fault, program::Program, server::Server};

/// Where a bot runs, as the command line gives it.
#[derive(Clone, PartialEq)]
pub enum Address {
    /// The URL of a web server.
    Server(String),
    /// A shell command, which gets requests on its input and answers on its output.
    Program(String),
}

impl Address {
    /// Reads a URL or an `exec:` command. Gives `None` if the text is meant as neither, and an
    /// error if it is meant as one but cannot be used.
    pub fn parse(text: &str) -> Option<Result<Self, &'static str>> {
        let (scheme, rest) = text.trim().split_once(':')?;
        let address = match scheme.to_ascii_lowercase().as_str() {
            "exec" if rest.trim().is_empty() => Err("a command must follow `exec:`"),
            "exec" => Ok(Self::Program(rest.trim().into())),
            "http" => server::base_url(text).map(Self::Server),
            "https" => Err("Coil speaks plain http:// to bots; run the bot on this computer"),
            _ => return None,
        };
        Some(address)
    }
}

/// One bot, through all the games that it plays.
pub struct Bot {
    /// The address as it was typed, for messages.
    name: String,
    address: Address,
    /// How long the bot has for each move.
    timeout: Duration,
    /// Whether one of its faults has been printed.
    is_reported: AtomicBool,
    /// Whether its program has gone through a game without a single answer.
    fails_to_start: AtomicBool,
}

/// The connection to a bot during one game. Each call ends in a bounded time.
trait Connection {
    /// Sends a position, and waits for the bot's answer.
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault>;

    /// Tells the bot that the game has ended in this position.
    fn end(&mut self, request: &str);
}

impl Bot {
    /// Makes a bot that has `timeout` for each move. Nothing is started until it plays.
    pub fn new(name: String, address: Address, timeout: Duration) -> Self {
        Self {
            name,
            address,
            timeout,
            is_reported: AtomicBool::new(false),
            fails_to_start: AtomicBool::new(false),
        }
    }

    /// Begins a game whose first position is `request`.
    fn connect(&self, request: &str) -> Box<dyn Connection + '_> {
        match &self.address {
            Address::Server(url) => Box::new(Server::start(url, self.timeout, request)),
            Address::Program(command) => {
                Box::new(Program::start(command, self.timeout, &self.fails_to_start))
            }
        }
    }

    /// Prints the bot's first fault. Later ones are only counted, as missed moves.
    fn report(&self, fault: &Fault, turn: u32) {
        if !self.is_reported.swap(true, Ordering::Relaxed) {
            let name = &self.name;
            eprintln!("coil: {name} repeats its last move in turn {turn}, because {fault}");
        }
    }
}
