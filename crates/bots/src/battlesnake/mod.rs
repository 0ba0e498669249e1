//! Bots that run outside Coil and speak Battlesnake's protocol, as a web server or as a program.
//!
//! Only the command line makes a [`Bot`], so no file, link or peer can name a program or an address.

mod fault;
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
use self::{fault::Fault, program::Program, server::Server};

/// Where a bot is.
#[derive(Clone, PartialEq)]
pub enum Address {
    /// The URL of a web server.
    Server(String),
    /// A shell command, which gets requests on its input and answers on its output.
    Program(String),
}

impl Address {
    /// `None` if the text is not meant as one.
    pub fn parse(text: &str) -> Option<Result<Self, &'static str>> {
        let (scheme, rest) = text.trim().split_once(':')?;
        Some(match &*scheme.to_ascii_lowercase() {
            "exec" if rest.trim().is_empty() => Err("a command must follow `exec:`"),
            "exec" => Ok(Self::Program(rest.trim().into())),
            "http" => Server::check(text).map(Self::Server),
            "https" => Err("Coil speaks plain http:// to bots; run the bot on this computer"),
            _ => return None,
        })
    }
}

/// One bot, through all the games that it plays.
pub struct Bot {
    /// As it was typed.
    name: String,
    address: Address,
    timeout: Duration,
    is_reported: AtomicBool,
    /// Whether its program has gone through a game without a single answer.
    fails_to_start: AtomicBool,
}

/// The way to a bot during one game. Each call ends in a bounded time.
trait Connection {
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault>;

    fn end(&mut self, request: &str);
}

impl Bot {
    /// A bot that has `timeout` for each move. Nothing is started until it plays.
    pub fn new(name: String, address: Address, timeout: Duration) -> Self {
        Self {
            name,
            address,
            timeout,
            is_reported: false.into(),
            fails_to_start: false.into(),
        }
    }

    fn connect(&self, request: &str) -> Box<dyn Connection + '_> {
        match &self.address {
            Address::Server(url) => Box::new(Server::start(url, self.timeout, request)),
            Address::Program(command) => {
                Box::new(Program::start(command, self.timeout, &self.fails_to_start))
            }
        }
    }

    fn report(&self, fault: &Fault, turn: u32) {
        if !self.is_reported.swap(true, Ordering::Relaxed) {
            let name = &self.name;
            eprintln!("coil: {name} repeats its last move in turn {turn}, because {fault}");
        }
    }
}
