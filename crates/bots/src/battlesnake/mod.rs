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
mod ruleset;
mod server;
mod times;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use coil_rules::{
    grid::{Direction, Grid},
    replay::{Answer, Customizations},
};

pub use self::{
    answer::direction_named, guests::Guests, request::request_for, times::ThinkingTimes,
};
use self::{
    answer::{Fault, Reply},
    program::Launcher,
    server::Server,
};

/// How long a bot has for each move, unless it is given another time.
pub const DEFAULT_TIMEOUT_MS: u32 = 500;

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
    /// What its snake is called.
    pub name: String,
    /// The address as it was typed, for messages.
    typed: String,
    runner: Runner,
    /// How long the bot has for each move.
    timeout: Duration,
    /// Whether one of its faults has been printed.
    is_reported: AtomicBool,
    /// Whether it has been said that some of its marks were left out.
    are_marks_reported: AtomicBool,
}

/// How Coil treats a bot.
#[derive(Clone, Copy)]
pub struct BotSettings {
    /// How long it has for each move.
    pub timeout_ms: u32,
    /// Whether a program goes on from game to game, and is not started anew for each.
    pub keeps_running: bool,
}

enum Runner {
    /// The URL of a web server.
    Server(String),
    Program(Launcher),
}

/// The connection to a bot during one game. Each call ends in a bounded time.
trait Connection {
    /// Asks how the bot's snake looks.
    fn customizations(&mut self) -> Customizations {
        Customizations::default()
    }

    /// Tells the bot that a game starts in this position.
    fn start(&mut self, _request: &str) {}

    /// Sends a position, and waits for the bot's answer.
    fn answer(&mut self, request: &str) -> Timed;

    /// Tells the bot that the game has ended in this position.
    fn end(self: Box<Self>, request: &str);
}

/// A bot's answer or its fault, and how long Coil has waited for that.
struct Timed {
    answer: Result<Vec<u8>, Fault>,
    time: Duration,
}

impl Bot {
    /// Makes a bot. Nothing is started until it plays.
    pub fn new(name: String, typed: String, address: Address, settings: BotSettings) -> Self {
        let runner = match address {
            Address::Server(url) => Runner::Server(url),
            Address::Program(command) => {
                Runner::Program(Launcher::new(command, settings.keeps_running))
            }
        };
        Self {
            name,
            typed,
            runner,
            timeout: Duration::from_millis(settings.timeout_ms.into()),
            is_reported: AtomicBool::new(false),
            are_marks_reported: AtomicBool::new(false),
        }
    }

    /// Plays a game of one request, and gives the bot's move, or why it has none.
    pub fn answer_once(&self, request: &str) -> Result<Direction, String> {
        let mut connection = self.connect();
        connection.start(request);
        let Timed { answer, .. } = connection.answer(request);
        connection.end(request);
        // With no board, every mark is left out.
        match answer.and_then(|answer| Reply::read(&answer, Grid::default())) {
            Ok(reply) => Ok(reply.direction),
            Err(fault) => Err(fault.to_string()),
        }
    }

    /// Begins a game.
    fn connect(&self) -> Box<dyn Connection + '_> {
        match &self.runner {
            Runner::Server(url) => Box::new(Server::new(url, self.timeout)),
            Runner::Program(launcher) => Box::new(launcher.launch(self.timeout)),
        }
    }

    /// Prints the bot's first fault. Later ones are only counted, as missed moves.
    fn report(&self, fault: &Fault, turn: u32) {
        if !self.is_reported.swap(true, Ordering::Relaxed) {
            let bot = &self.typed;
            eprintln!("coil: {bot} repeats its last move in turn {turn}, because {fault}");
        }
    }

    /// Says once that some marks were left out. The move counts all the same.
    fn report_marks(&self, turn: u32) {
        if !self.are_marks_reported.swap(true, Ordering::Relaxed) {
            let bot = &self.typed;
            let most = Answer::MAX_MARKS;
            let example = r##"{"x":0,"y":0,"color":"#ff0000"}"##;
            eprintln!(
                "coil: some `marks` of {bot} are left out in turn {turn}. They must be a list of at most {most} cells on the board, such as {example}"
            );
        }
    }
}
