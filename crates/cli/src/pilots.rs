//! What `--pilot` names, and the `--timeout` that goes with it.

use std::{sync::Arc, time::Duration};

use coil_bots::{
    battlesnake::{Address, Bot},
    pilots::NAMES,
};
use coil_rules::mode::Mode;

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
    /// As it stood on the command line.
    pub typed: String,
    /// `None` for one of Coil's own.
    pub address: Option<Address>,
}

/// Reads a pilot's name, a URL or an `exec:` command.
pub fn parse(text: &str) -> Result<PilotArgument, String> {
    let address = Address::parse(text).transpose()?;
    if address.is_none() && !NAMES.iter().any(|name| name.eq_ignore_ascii_case(text)) {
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
    /// How long to wait for each move of an http: or exec: pilot [default: 500]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=600_000))]
    timeout: Option<u64>,
}

/// Who steers a snake that no script does.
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
        let (name, wait) = (self.typed.clone(), timeout.timeout.unwrap_or(500));
        match self.address.clone() {
            None => Ok(Entrant::Own(name)),
            Some(_) if !mode.has_snakes() => Err(format!(
                "{name} steers snakes, and {} has none",
                mode.name()
            )),
            Some(address) => Ok(Entrant::Guest(
                Bot::new(name, address, Duration::from_millis(wait)).into(),
            )),
        }
    }
}
