//! The command line of `coil-relay`, which is also that of `coil relay`.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use crate::{
    protocol::PORT,
    server::{IDLE_SECONDS, MAX_ROOMS, Relay, RelayOptions},
};

/// The relay's options.
// Clap shows the doc comments of the fields as `--help`, without their final full stops.
#[derive(clap::Args)]
#[group(id = "relay")]
pub struct Arguments {
    /// Where to listen. A port alone is on loopback, and port 0 takes any that is free.
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address, default_value_t = loopback(PORT))]
    listen: SocketAddr,
    /// Also serve the web build in this folder.
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The most rooms at a time.
    #[arg(long, value_name = "N", default_value_t = MAX_ROOMS)]
    rooms: usize,
    /// End a room in which nobody has said anything for so long.
    #[arg(long, value_name = "SECONDS", default_value_t = IDLE_SECONDS, value_parser = clap::value_parser!(u64).range(1..))]
    idle: u64,
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

/// Reads `--listen`, which is a port, an IP address, or a host with a port.
fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok(loopback(port));
    }
    if let Ok(ip) = text.parse() {
        return Ok(SocketAddr::new(ip, PORT));
    }
    // A host's name may resolve to several addresses, of which one of IPv4 is preferred.
    text.to_socket_addrs()
        .ok()
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6))
        .ok_or("expected an address such as 127.0.0.1:7654")
}

/// Serves until the program is ended. The error says why it could not begin.
pub fn serve(arguments: Arguments) -> Result<(), String> {
    if let Some(folder) = &arguments.site
        && !folder.is_dir()
    {
        let folder = folder.display();
        return Err(format!("there is no folder `{folder}` to serve"));
    }

    let listen = arguments.listen;
    let has_site = arguments.site.is_some();
    let options = RelayOptions {
        site: arguments.site,
        max_rooms: arguments.rooms,
        idle: Duration::from_secs(arguments.idle),
    };
    let relay = Relay::bind(listen, options)
        .map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    log_address(relay.address, has_site);

    // The sender is never dropped, so the relay never stops.
    let (_keep_running, stop) = tokio::sync::oneshot::channel();
    relay.serve(stop);
    Ok(())
}

fn log_address(address: SocketAddr, has_site: bool) {
    let mut line = format!("coil: the relay is listening on ws://{address}");
    if has_site {
        line += &format!(", with the page at http://{address}/");
    }
    line.push('\n');
    // A script may be waiting for this line, so it is written in one piece. `eprintln!` would not
    // do that, and would panic if nobody reads the log.
    let _ = io::stderr().write_all(line.as_bytes());
}
