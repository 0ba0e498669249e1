//! "Host on this network": a relay inside the game.

use std::{
    cmp::Reverse,
    fs,
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
    path::PathBuf,
    thread,
};

use coil_relay::{
    protocol::PORT,
    server::{NO_RELAY, Relay, RelayOptions},
};
use coil_rules::localization::{Phrase, phrase, verbatim};
use netdev::Interface;
use tokio::sync::oneshot;

use super::invitation::{Invitation, new_code};

/// From the program's folder, as the release archives and a checkout's build lay them out.
const SITES: [&str; 4] = ["site", "../share/coil/site", "../Resources/site", "../site"];

/// The relay stops when this is dropped.
pub(super) struct Household {
    _running: oneshot::Sender<()>,
}

/// This computer's address on a private network. A real adapter comes before that of a VPN or a
/// container, which the neighbours cannot reach even if it is the way to the internet.
pub(super) fn own_address() -> Option<SocketAddrV4> {
    let mut adapters = netdev::get_interfaces();
    adapters.sort_by_cached_key(|adapter| Reverse((adapter.is_oper_up(), adapter.is_physical())));
    let address = adapters
        .iter()
        .flat_map(Interface::ipv4_addrs)
        .find(Ipv4Addr::is_private)?;
    Some(SocketAddrV4::new(address, PORT))
}

fn find_site() -> Option<PathBuf> {
    let program = std::env::current_exe()
        .and_then(|path| path.canonicalize())
        .ok()?;
    let mut folders = SITES
        .iter()
        .filter_map(|site| Some(program.parent()?.join(site)));
    // Another folder of that name must not be put on the network.
    let is_coils = |page: String| page.contains(NO_RELAY);
    folders.find(|folder| fs::read_to_string(folder.join("index.html")).is_ok_and(is_coils))
}

impl Household {
    /// On any port if the one asked for is taken. Only a link can then lead to it.
    pub fn open(wanted: Option<SocketAddrV4>) -> Result<(Self, Invitation), Phrase> {
        let wanted = wanted.ok_or("trouble.no-network")?;
        let bind = |port| {
            let options = RelayOptions {
                site: find_site(),
                ..RelayOptions::default()
            };
            Relay::bind(SocketAddr::new((*wanted.ip()).into(), port), options)
        };
        let relay = bind(wanted.port()).or_else(|_| bind(0));
        let relay = relay.map_err(|error| {
            phrase!(
                "trouble.cannot-host",
                address = verbatim(wanted),
                reason = error.kind()
            )
        })?;
        let invitation = Invitation {
            relay: Some(format!("ws://{}", relay.address)),
            room: new_code((relay.address.port() == wanted.port()).then_some(*wanted.ip())),
        };
        let (_running, stop) = oneshot::channel();
        thread::spawn(|| relay.serve(stop));
        Ok((Self { _running }, invitation))
    }
}
