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
            .map_err(|error| cannot_host(wanted, &error))?;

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
        Ok(Self::serve(relay, invitation))
    }

    /// Starts the relay of a room that was hosted here before, so that its link works again.
    pub fn restart(invitation: &Invitation) -> Option<Self> {
        let address = invitation.relay.as_deref()?.strip_prefix("ws://")?;
        let address: SocketAddrV4 = address.parse().ok()?;
        let relay = bind(*address.ip(), address.port()).ok()?;
        Some(Self::serve(relay, invitation.clone()))
    }

    fn serve(relay: Relay, invitation: Invitation) -> Self {
        let (keep_running, stop) = oneshot::channel();
        thread::spawn(|| relay.serve(stop));
        Self {
            invitation,
            _keep_running: keep_running,
        }
    }
}

fn cannot_host(address: SocketAddrV4, error: &io::Error) -> Phrase {
    let address = verbatim(address);
    phrase!("trouble.cannot-host", address, reason = error.kind())
}

/// What matters of a network adapter for hosting.
struct Adapter {
    is_up: bool,
    is_physical: bool,
    addresses: Vec<Ipv4Addr>,
}

/// Finds this computer's address on a private network.
pub(super) fn own_address() -> Option<SocketAddrV4> {
    let mut adapters = Vec::new();
    for interface in netdev::get_interfaces() {
        adapters.push(Adapter {
            is_up: interface.is_oper_up(),
            is_physical: interface.is_physical(),
            addresses: interface.ipv4_addrs(),
        });
    }
    Some(SocketAddrV4::new(best_address(adapters)?, PORT))
}

/// Prefers a real adapter to that of a VPN or a container, which other devices on the LAN cannot
/// reach even if it is the way to the internet.
fn best_address(mut adapters: Vec<Adapter>) -> Option<Ipv4Addr> {
    adapters.sort_by_key(|adapter| Reverse((adapter.is_up, adapter.is_physical)));
    adapters
        .into_iter()
        .flat_map(|adapter| adapter.addresses)
        .find(Ipv4Addr::is_private)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_is_chosen_before_a_vpn_a_container_and_an_unplugged_cable() {
        let adapter = |address: &str, is_up, is_physical| Adapter {
            is_up,
            is_physical,
            addresses: vec![address.parse().unwrap()],
        };
        let adapters = vec![
            adapter("127.0.0.1", true, false),
            adapter("10.8.0.2", true, false),
            adapter("172.17.0.1", true, false),
            adapter("192.168.0.9", false, true),
            adapter("192.168.1.7", true, true),
        ];
        assert_eq!(best_address(adapters), "192.168.1.7".parse().ok());
    }
}
