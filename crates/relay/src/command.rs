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
#[derive(clap::Args)]
#[group(id = "relay")]
pub struct Arguments {
    /// Where to listen. A port alone is on loopback, and port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address, default_value_t = loopback(PORT))]
    listen: SocketAddr,
    /// Also serve the web build in this folder
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The most rooms at a time
    #[arg(long, value_name = "N", default_value_t = MAX_ROOMS)]
    rooms: usize,
    /// End a room in which nobody has said anything for so long
    #[arg(long, value_name = "SECONDS", default_value_t = IDLE_SECONDS, value_parser = clap::value_parser!(u64).range(1..))]
    idle: u64,
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.strip_prefix(':').unwrap_or(text).parse().map(loopback);
    let host = text.parse().map(|host| SocketAddr::new(host, PORT));
    let named = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6);
    port.ok()
        .or(host.ok())
        .or_else(named)
        .ok_or("expected an address such as 127.0.0.1:7654")
}

/// Serves until the program is ended. The error says why it could not begin.
pub fn serve(arguments: Arguments) -> Result<(), String> {
    let Arguments {
        listen,
        site,
        rooms,
        idle,
    } = arguments;
    if let Some(folder) = site.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(format!(
            "there is no folder `{}` to serve",
            folder.display()
        ));
    }
    let has_site = site.is_some();
    let options = RelayOptions {
        site,
        max_rooms: rooms,
        idle: Duration::from_secs(idle),
    };
    let relay = Relay::bind(listen, options)
        .map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    let page = has_site.then(|| format!(", with the page at http://{}/", relay.address));
    let line = format!(
        "coil: the relay is listening on ws://{}{}\n",
        relay.address,
        page.unwrap_or_default()
    );
    // In one piece, for a script that waits for it. Nor does the relay stop if nobody reads it.
    _ = io::stderr().write_all(line.as_bytes());
    let (_running, stop) = tokio::sync::oneshot::channel();
    relay.serve(stop);
    Ok(())
}
