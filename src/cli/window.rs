//! Opens the game.

use std::path::PathBuf;

use bevy::prelude::*;
use coil_cli::{
    Failure, find_mode, find_replay,
    pilots::{self, Entrant, PilotArgument, Timeout},
    refuse,
};
use coil_rules::catalog::{CLASSIC, Catalog};

use super::{advice, guests::GuestsPlugin};
use crate::{
    CoilPlugin, engine_plugins,
    language_choice::check_tag,
    platform::{OpenAtStart, host},
    session::{
        Seat,
        kinds::{Party, party::SEATS},
    },
};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "window")]
pub(super) struct Arguments {
    /// Go straight to a run of this mode
    #[arg(long, value_name = "NAME|FILE")]
    mode: Option<String>,
    /// Go straight to a run with this seed, and keep it for every restart
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse, help = pilots::help("Go straight to a party with this pilot in a seat. Once for each"))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    timeout: Timeout,
    /// Open a replay in the viewer
    #[arg(long, value_name = "FILE|CODE|LINK", conflicts_with_all = ["mode", "seed", "pilot"])]
    replay: Option<String>,
    /// Speak this language, such as de or pt-BR, whatever the system and Settings say
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Where the web build is hosted, so that challenges are links instead of codes
    #[arg(long, value_name = "URL")]
    web_address: Option<String>,
    /// Make rooms, and look codes up, at this relay
    #[cfg(feature = "online")]
    #[arg(long, value_name = "URL", value_parser = |text: &str| crate::online::relay_address(text).map_err(|reason| reason.to_string()))]
    relay: Option<String>,
    /// Go straight to a room
    #[cfg(feature = "online")]
    #[arg(long, value_name = "LINK|CODE", value_parser = super::join::parse_invitation, conflicts_with_all = ["mode", "seed", "pilot", "replay"])]
    join: Option<crate::online::Invitation>,
    /// Where "Host on this network" listens [default: this computer's private address, port 7654]
    #[cfg(feature = "online")]
    #[arg(long, value_name = "IP:PORT")]
    host_on: Option<std::net::SocketAddrV4>,
}

impl Arguments {
    /// The player has the first seat, unless the pilots fill them all.
    fn party(&self, catalog: &Catalog) -> Result<(Option<Party>, GuestsPlugin), Failure> {
        let (mut party, mut bots) = (Party::default(), Vec::new());
        if self.pilot.is_empty() {
            return Ok((None, GuestsPlugin(bots)));
        }
        if self.pilot.len() > SEATS {
            return Err(refuse(format!(
                "a party has {SEATS} seats; `coil sim` takes more pilots"
            )));
        }
        let mode = find_mode(self.mode.as_deref().unwrap_or(CLASSIC), catalog)?;
        party.seats[0] = Some(Seat::Anyone);
        let first = usize::from(self.pilot.len() < SEATS);
        for (seat, pilot) in party.seats[first..].iter_mut().zip(&self.pilot) {
            *seat = Some(match pilot.enter(&mode, &self.timeout).map_err(refuse)? {
                Entrant::Own(name) => Seat::Bot(name.to_ascii_lowercase()),
                Entrant::Guest(bot) => {
                    bots.push(bot);
                    Seat::guest(bots.len() - 1)
                }
            });
        }
        let (name, seats) = (mode.name(), party.players().count());
        if mode.play.turns {
            return Err(refuse(format!(
                "{name} is turn-based, and a party plays by the clock"
            )));
        }
        if party.rules(&mode).map_err(refuse)?.players() > seats {
            let snakes = mode.players();
            return Err(refuse(format!(
                "{name} has {snakes} snakes, and the party only {seats}"
            )));
        }
        Ok((Some(party), GuestsPlugin(bots)))
    }
}

pub(super) fn open(
    arguments: Arguments,
    data_dir: Option<PathBuf>,
    catalog: &Catalog,
) -> Result<(), Failure> {
    // Refused here, before a window opens only to show an error.
    arguments
        .mode
        .as_ref()
        .map(|mode| find_mode(mode, catalog))
        .transpose()?;
    arguments
        .lang
        .as_deref()
        .map(check_tag)
        .transpose()
        .map_err(refuse)?;
    let (party, guests) = arguments.party(catalog)?;
    let coil = CoilPlugin {
        language: arguments.lang,
        open: OpenAtStart {
            replay: arguments
                .replay
                .map(|source| find_replay(&source, &catalog.twists))
                .transpose()?,
            mode: arguments.mode,
            seed: arguments.seed,
            party,
        },
        twists: catalog.twists.clone(),
        web_address: arguments.web_address.or(option_env!("COIL_WEB_ADDRESS")
            .filter(|address| !address.is_empty())
            .map(String::from)),
        data_dir,
        #[cfg(feature = "online")]
        online: crate::online::OnlineOptions {
            relay: arguments.relay,
            join: arguments.join,
            host_on: arguments.host_on,
        },
        ..default()
    };

    #[cfg(windows)]
    host::windows::close_own_console();
    advice::give_instead_of_panics();
    match App::new()
        .add_plugins((engine_plugins(), coil, guests, host::open_once_fitted))
        .run()
    {
        // Ctrl+C in the terminal is a way to quit.
        AppExit::Error(code) if code.get() != 130 => Err(refuse(
            "the engine stopped with an error; see the lines above",
        )),
        _ => Ok(()),
    }
}
