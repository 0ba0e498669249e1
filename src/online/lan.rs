//! Runs a relay inside the game, for "Host on this network".

use std::{
    cmp::Reverse,
    env, fs, io,
    net::{Ipv4Addr, SocketAddrV4},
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

use super::invitation::{Invitation, new_code, new_lan_code};

/// Where the release archives and a checkout's build put the web build, relative to the program's
/// folder.
const SITE_FOLDERS: [&str; 4] = ["site", "../share/coil/site", "../Resources/site", "../site"];
/// The port that asks the system for any free one.
const ANY_PORT: u16 = 0;

/// A relay that runs on a thread of this program, until this is dropped.
pub(super) struct LanRelay {
    /// The invitation to a new room at this relay.
    pub invitation: Invitation,
    _keep_running: oneshot::Sender<()>,
}

impl LanRelay {
    /// Starts a relay at the wanted address, or on any free port if that one is taken.
    pub fn start(wanted: Option<SocketAddrV4>) -> Result<Self, Phrase> {
        let wanted = wanted.ok_or("trouble.no-network")?;
        let ip = *wanted.ip();
        let relay = bind(ip, wanted.port())
            .or_else(|_| bind(ip, ANY_PORT))
            .map_err(|error| {
                let address = verbatim(wanted);
                phrase!("trouble.cannot-host", address, reason = error.kind())
            })?;

        // A code holds no port, so only a link can lead to a relay on another one.
        let room = if relay.address.port() == wanted.port() {
            new_lan_code(ip)
        } else {
            new_code()
        };
        let invitation = Invitation {
            relay: Some(format!("ws://{}", relay.address)),
            room,
        };

        let (keep_running, stop) = oneshot::channel();
        thread::spawn(|| relay.serve(stop));
        Ok(Self {
            invitation,
            _keep_running: keep_running,
        })
    }
}

/// Finds this computer's address on a private network.
///
/// A real adapter is preferred to that of a VPN or a container, which other devices on the LAN
/// cannot reach even if it is the way to the internet.
pub(super) fn own_address() -> Option<SocketAddrV4> {
    let mut adapters = netdev::get_interfaces();
    adapters.sort_by_cached_key(|adapter| Reverse((adapter.is_oper_up(), adapter.is_physical())));
    let address = adapters
        .iter()
        .flat_map(Interface::ipv4_addrs)
        .find(Ipv4Addr::is_private)?;
    Some(SocketAddrV4::new(address, PORT))
}

fn bind(ip: Ipv4Addr, port: u16) -> io::Result<Relay> {
    let options = RelayOptions {
        site: find_site(),
        ..RelayOptions::default()
    };
    Relay::bind((ip, port).into(), options)
}

/// Finds the web build that came with this program, for the relay to serve to phones.
fn find_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    let program_folder = program.parent()?;
    for site in SITE_FOLDERS {
        let folder = program_folder.join(site);
        // Only Coil's own page counts, since another folder of that name must not be put on the
        // network.
        let page = fs::read_to_string(folder.join("index.html"));
        if page.is_ok_and(|page| page.contains(NO_RELAY)) {
            return Some(folder);
        }
    }
    None
}
