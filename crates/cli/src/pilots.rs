//! Reads the `--pilot` option, and the `--timeout` that goes with it.

use std::{sync::Arc, time::Duration};

use coil_bots::{
    battlesnake::{Address, Bot},
    pilots::NAMES,
};
use coil_rules::mode::Mode;

/// How long a bot has for each move without `--timeout`. The option's help text repeats this.
const DEFAULT_TIMEOUT_MS: u64 = 500;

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
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=600_000))]
    timeout: Option<u64>,
}

/// A pilot that is ready to play.
#[derive(Clone)]
pub enum Entrant {
    /// One of Coil's own pilots, by its name.
    Own(String),
    /// A bot in another program.
    Guest(Arc<Bot>),
}

impl PilotArgument {
    /// Makes the pilot ready for this mode, or says why it cannot play it.
    pub fn enter(&self, mode: &Mode, timeout: &Timeout) -> Result<Entrant, String> {
        let name = self.typed.clone();
        let Some(address) = self.address.clone() else {
            return Ok(Entrant::Own(name));
        };
        if !mode.has_snakes() {
            return Err(format!(
                "{name} steers snakes, and {} has none",
                mode.name()
            ));
        }
        let timeout = Duration::from_millis(timeout.timeout.unwrap_or(DEFAULT_TIMEOUT_MS));
        Ok(Entrant::Guest(Arc::new(Bot::new(name, address, timeout))))
    }
}
