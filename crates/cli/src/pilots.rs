//! Reads the `--pilot` option, and the `--timeout` and `--name` that go with it.

use std::{path::Path, sync::Arc};

use coil_bots::{
    battlesnake::{Address, Bot, BotSettings, DEFAULT_TIMEOUT_MS},
    pilots::NAMES,
};
use coil_rules::{keyfile::clip, mode::Mode, replay::PlayerName};

/// The most characters of a `--name`.
const LONGEST_NAME: usize = 64;

/// The values that `--pilot` takes, as a list for people.
fn choices() -> String {
    format!("{}, http://HOST:PORT or \"exec:COMMAND\"", NAMES.join(", "))
}

/// The help text of a `--pilot` option.
pub fn help(purpose: &str) -> String {
    format!("{purpose} [one of {}]", choices())
}

/// The value of one `--pilot`.
#[derive(Clone, PartialEq)]
pub struct PilotArgument {
    /// The value as it stood on the command line.
    pub typed: String,
    /// Where the bot runs. This is `None` for one of Coil's own pilots.
    pub address: Option<Address>,
}

/// Reads a pilot's name, a URL or an `exec:` command.
pub fn parse(text: &str) -> Result<PilotArgument, String> {
    let address = Address::parse(text).transpose()?;
    let is_own_pilot = NAMES.iter().any(|name| name.eq_ignore_ascii_case(text));
    if address.is_none() && !is_own_pilot {
        return Err(format!("a pilot is one of {}", choices()));
    }
    Ok(PilotArgument {
        typed: text.into(),
        address,
    })
}

/// The `--timeout` option.
#[derive(clap::Args, Default, PartialEq)]
pub struct Timeout {
    /// How long to wait for each move of an http: or exec: pilot [default: 500].
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..=600_000))]
    timeout: Option<u32>,
}

impl Timeout {
    /// The settings of a bot that has this timeout.
    pub fn settings(&self, keeps_running: bool) -> BotSettings {
        BotSettings {
            timeout_ms: self.timeout.unwrap_or(DEFAULT_TIMEOUT_MS),
            keeps_running,
        }
    }
}

/// The `--name` option.
#[derive(clap::Args, Default)]
pub struct Names {
    /// What to call a pilot, in the order of the pilots [default: its own name, file or port].
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    pub(crate) name: Vec<String>,
}

fn parse_name(text: &str) -> Result<String, String> {
    if PlayerName::clean(text).is_empty() || text.chars().count() > LONGEST_NAME {
        return Err(format!("a name has 1 to {LONGEST_NAME} characters"));
    }
    Ok(clip(text.trim(), LONGEST_NAME))
}

impl Names {
    /// A name for each pilot. One that has been given none gets a short one of its own.
    fn of(&self, pilots: &[PilotArgument]) -> Result<Vec<String>, String> {
        if self.name.len() > pilots.len() {
            return Err("there is a --name without a --pilot".into());
        }
        let mut names = self.name.clone();
        for pilot in &pilots[names.len()..] {
            let name = PlayerName::clean(&pilot.short_name());
            if names.contains(&name) {
                // The pilot's number tells the two apart, and must fit into a replay's name.
                let number = format!(" {}", names.len() + 1);
                names.push(clip(&name, PlayerName::LONGEST - number.len()) + &number);
            } else {
                names.push(name);
            }
        }
        Ok(names)
    }
}

/// A pilot that is ready to play.
#[derive(Clone)]
pub enum Entrant {
    /// One of Coil's own pilots.
    Own {
        /// Which of them it is.
        pilot: String,
        /// What its snake is called.
        name: String,
    },
    /// A bot in another program.
    Guest(Arc<Bot>),
}

impl Entrant {
    /// What its snake is called.
    pub fn name(&self) -> &str {
        match self {
            Self::Own { name, .. } => name,
            Self::Guest(bot) => &bot.name,
        }
    }
}

/// Makes the pilots ready for this mode, or says why one cannot play it.
pub fn enter_all(
    pilots: &[PilotArgument],
    names: &Names,
    mode: &Mode,
    settings: BotSettings,
) -> Result<Vec<Entrant>, String> {
    let mut entrants = Vec::new();
    for (pilot, name) in pilots.iter().zip(names.of(pilots)?) {
        entrants.push(pilot.enter(name, mode, settings)?);
    }
    Ok(entrants)
}

impl PilotArgument {
    fn enter(&self, name: String, mode: &Mode, settings: BotSettings) -> Result<Entrant, String> {
        let typed = self.typed.clone();
        let Some(address) = self.address.clone() else {
            return Ok(Entrant::Own { pilot: typed, name });
        };
        if !mode.has_snakes() {
            return Err(format!(
                "{typed} steers snakes, and {} has none",
                mode.name()
            ));
        }
        Ok(Entrant::Guest(Arc::new(Bot::new(
            name, typed, address, settings,
        ))))
    }

    /// A name for requests and replays, which other people see. So it leaves out folders, hosts and
    /// options, any of which may be private.
    fn short_name(&self) -> String {
        match &self.address {
            None => self.typed.to_ascii_lowercase(),
            Some(Address::Program(command)) => script_of(command).into(),
            Some(Address::Server(url)) => match port_of(url) {
                Some(port) => format!("port {port}"),
                None => "server".into(),
            },
        }
    }
}

/// The name of the script that a command runs, as `bot.py` in `python3 -u bots/bot.py`, or else of
/// its program.
fn script_of(command: &str) -> &str {
    let mut files = Vec::new();
    for word in command.split_whitespace() {
        let is_option = word.starts_with('-') || word.contains('=');
        if !is_option && let Some(file) = Path::new(word.trim_matches(['"', '\''])).file_name() {
            files.extend(file.to_str());
        }
    }
    match files[..] {
        [_, script, ..] if script.contains('.') => script,
        [program, ..] => program,
        [] => "program",
    }
}

fn port_of(url: &str) -> Option<u16> {
    let host_and_port = url.split('/').nth(2)?;
    host_and_port.rsplit(':').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_default_name_is_short_differs_from_the_others_and_has_nothing_private() {
        let typed = [
            "Careful",
            "careful",
            "exec:TOKEN=secret python3 -u /home/me/bot.py --key=a.b",
            "exec:./target/release/snake --depth 3",
            "http://me:secret@example.org:8000/private",
            "http://example.org",
            "exec:python3 a_very_long_name.py",
            "exec:python3 a_very_long_name_too.py",
        ];
        let pilots = typed.map(|text| parse(text).unwrap());
        let names = Names::default().of(&pilots).unwrap();
        let expected =
            "careful, careful 2, bot.py, snake, port 8000, server, a_very_long…, a_very_lo… 8";
        assert_eq!(names.join(", "), expected);
    }
}
