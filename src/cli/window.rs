//! The options of `coil` with no command, which opens the game in a window.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use coil_bots::battlesnake::Bot;
use coil_cli::{
    Failure, find_mode, find_replay,
    pilots::{self, Entrant, Names, PilotArgument, Timeout},
    refuse,
};
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    mode::Mode,
};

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

/// The exit code that the engine gives for Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

// Clap shows the doc comments in here as `--help`, without their final full stops.
#[derive(clap::Args, Default, PartialEq)]
#[group(id = "window")]
pub(super) struct Arguments {
    /// Go straight to a run of this mode.
    #[arg(long, value_name = "NAME|FILE")]
    mode: Option<String>,
    /// Go straight to a run with this seed, and keep it for every restart.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse, help = pilots::help("Go straight to a party with this pilot in a seat. Once for each"))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    timeout: Timeout,
    /// Open a replay in the viewer.
    #[arg(long, value_name = "FILE|CODE|LINK", conflicts_with_all = ["mode", "seed", "pilot"])]
    replay: Option<String>,
    /// Speak this language, such as de or pt-BR, whatever the system and Settings say.
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Where the web build is hosted, so that challenges are links instead of codes.
    #[arg(long, value_name = "URL")]
    web_address: Option<String>,
    /// Serve the Bevy Remote Protocol on this port of 127.0.0.1. Most tools expect 15702.
    #[cfg(feature = "inspector")]
    #[arg(long, value_name = "PORT")]
    remote: Option<u16>,
    /// Make rooms, and look codes up, at this relay.
    #[cfg(feature = "online")]
    #[arg(long, value_name = "URL", value_parser = parse_relay)]
    relay: Option<String>,
    /// Go straight to a room.
    #[cfg(feature = "online")]
    #[arg(long, value_name = "LINK|CODE", value_parser = super::join::parse_invitation, conflicts_with_all = ["mode", "seed", "pilot", "replay"])]
    join: Option<crate::online::Invitation>,
    /// Where "Host on this network" listens [default: this computer's private address, port 7654].
    #[cfg(feature = "online")]
    #[arg(long, value_name = "IP:PORT")]
    host_on: Option<std::net::SocketAddrV4>,
}

#[cfg(feature = "online")]
fn parse_relay(text: &str) -> Result<String, String> {
    crate::online::relay_address(text).map_err(|reason| reason.to_string())
}

/// Checks the options, and runs the game until its window is closed.
pub(super) fn open(
    arguments: Arguments,
    data_dir: Option<PathBuf>,
    catalog: &Catalog,
) -> Result<(), Failure> {
    // Bad options are refused here, before a window opens only to show an error.
    if let Some(mode) = &arguments.mode {
        find_mode(mode, catalog)?;
    }
    if let Some(tag) = &arguments.lang {
        check_tag(tag).map_err(refuse)?;
    }
    let Seating { party, guests } = seat_pilots(&arguments, catalog)?;
    let replay = match &arguments.replay {
        Some(source) => Some(find_replay(source, &catalog.twists)?),
        None => None,
    };

    let built_in_address = option_env!("COIL_WEB_ADDRESS").filter(|address| !address.is_empty());
    let coil = CoilPlugin {
        language: arguments.lang,
        open: OpenAtStart {
            replay,
            mode: arguments.mode,
            seed: arguments.seed,
            party,
        },
        twists: catalog.twists.clone(),
        web_address: arguments.web_address.or(built_in_address.map(String::from)),
        data_dir,
        #[cfg(feature = "inspector")]
        remote: arguments.remote.map(listen_for_tools).transpose()?,
        #[cfg(feature = "online")]
        online: crate::online::OnlineOptions {
            relay: arguments.relay,
            join: arguments.join,
            host_on: arguments.host_on,
        },
        ..default()
    };
    run_game(coil, GuestsPlugin(guests))
}

/// Takes the port of `--remote`, and says which it is, since 0 asks for any that is free.
#[cfg(feature = "inspector")]
fn listen_for_tools(port: u16) -> Result<crate::Remote, Failure> {
    let remote = crate::Remote::listen(port)
        .map_err(|error| refuse(format!("cannot listen on 127.0.0.1:{port}: {error}")))?;
    eprintln!(
        "Serving the Bevy Remote Protocol at http://{}",
        remote.address()
    );
    Ok(remote)
}

fn run_game(coil: CoilPlugin, guests: GuestsPlugin) -> Result<(), Failure> {
    #[cfg(windows)]
    host::windows::close_own_console();
    advice::install_panic_hook();

    let exit = App::new()
        .add_plugins((engine_plugins(), coil, guests, host::open_once_fitted))
        .run();
    match exit {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err(refuse(
            "the engine stopped with an error; see the lines above",
        )),
        _ => Ok(()),
    }
}

/// What the `--pilot` options ask for.
#[derive(Default)]
struct Seating {
    /// The party to start. It is `None` if no pilot was named.
    party: Option<Party>,
    /// Those of the party's pilots that are bots from outside.
    guests: Vec<Arc<Bot>>,
}

/// Gives each pilot a seat in a party. The player has the first seat, unless the pilots fill them
/// all.
fn seat_pilots(arguments: &Arguments, catalog: &Catalog) -> Result<Seating, Failure> {
    let pilots = &arguments.pilot;
    if pilots.is_empty() {
        return Ok(Seating::default());
    }
    if pilots.len() > SEATS {
        return Err(refuse(format!(
            "a party has {SEATS} seats; `coil sim` takes more pilots"
        )));
    }
    let mode = find_mode(arguments.mode.as_deref().unwrap_or(CLASSIC), catalog)?;

    let mut seats = Vec::new();
    let mut guests = Vec::new();
    if pilots.len() < SEATS {
        seats.push(Seat::Anyone);
    }
    let settings = arguments.timeout.settings(false);
    for entrant in pilots::enter_all(pilots, &Names::default(), &mode, settings).map_err(refuse)? {
        match entrant {
            Entrant::Own { pilot, .. } => seats.push(Seat::Bot(pilot.to_ascii_lowercase())),
            Entrant::Guest(bot) => {
                seats.push(Seat::guest(guests.len()));
                guests.push(bot);
            }
        }
    }

    let mut party = Party::default();
    for (index, seat) in seats.into_iter().enumerate() {
        party.seats[index] = Some(seat);
    }
    check_party(&party, &mode)?;
    Ok(Seating {
        party: Some(party),
        guests,
    })
}

/// Refuses a mode that this party cannot play.
fn check_party(party: &Party, mode: &Mode) -> Result<(), Failure> {
    let name = mode.name();
    if mode.play.turns {
        return Err(refuse(format!(
            "{name} is turn-based, and a party plays by the clock"
        )));
    }

    let seats = party.players().count();
    if party.rules(mode).map_err(refuse)?.players() > seats {
        let snakes = mode.players();
        return Err(refuse(format!(
            "{name} has {snakes} snakes, and the party only {seats}"
        )));
    }
    Ok(())
}
