//! The server. It accepts connections, and hands each to a room or answers it with a file of the
//! web build.

mod limits;
mod member;
mod rooms;
mod site;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use percent_encoding::percent_decode_str;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::Runtime,
    sync::{OwnedSemaphorePermit, Semaphore, oneshot},
    time::{interval, sleep, timeout},
};

pub(crate) use self::limits::{IDLE_SECONDS, MAX_ROOMS};
pub use self::site::NO_RELAY;
use self::{
    limits::{
        AddressLimits, AddressPermit, LONGEST_DOWNLOAD, LONGEST_SILENCE, MAX_CONNECTIONS,
        MAX_PATH_BYTES, MAX_REQUEST_BYTES, SOCKET_BUFFER_BYTES,
    },
    rooms::Rooms,
};
use crate::protocol::{LONGEST_ROOM_NAME, MAX_MESSAGE_BYTES};

/// How many connections may wait to be accepted.
const BACKLOG: u32 = 1024;
/// How long the relay waits after it has failed to accept a connection.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);
/// The sizes of a WebSocket's buffers. The library's own would take 256 KiB for each member.
const READ_BUFFER_BYTES: usize = 512;
const WRITE_BUFFER_BYTES: usize = 4096;

/// How a relay is set up.
pub struct RelayOptions {
    /// A folder with the web build, if the relay is to serve that too.
    pub site: Option<PathBuf>,
    /// The most rooms at a time. A further one is refused, unless an empty one can make way.
    pub max_rooms: usize,
    /// A room in which nobody sends anything for this long is ended.
    pub idle: Duration,
}

impl Default for RelayOptions {
    fn default() -> Self {
        Self {
            site: None,
            max_rooms: MAX_ROOMS,
            idle: Duration::from_secs(IDLE_SECONDS),
        }
    }
}

/// A relay that has its port, and is ready to [`serve`](Self::serve).
pub struct Relay {
    /// The address on which it listens. This tells the port, if any free one was asked for.
    pub address: SocketAddr,
    listener: TcpListener,
    runtime: Runtime,
    shared: Arc<Shared>,
}

impl Relay {
    /// Takes the port. Connections wait until the relay serves.
    pub fn bind(address: SocketAddr, options: RelayOptions) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        // Tokio's sockets can only be made inside a runtime.
        let listener = runtime.block_on(async { listen(address) })?;

        let site = match options.site {
            Some(folder) => Some(folder.canonicalize()?),
            None => None,
        };
        let rooms = Rooms::new(options.max_rooms, options.idle, site.is_some());
        let shared = Arc::new(Shared {
            rooms: Mutex::new(rooms),
            addresses: Mutex::default(),
            site,
        });
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            runtime,
            shared,
        })
    }

    /// Serves on this thread, until the sender of `stop` is dropped.
    pub fn serve(self, stop: oneshot::Receiver<()>) {
        // Many systems let a program open only 1,024 files. If asking for more fails, that stays
        // the limit.
        let _ = rlimit::increase_nofile_limit(2 * MAX_CONNECTIONS as u64);
        self.runtime.block_on(async {
            tokio::select! {
                () = accept_connections(&self.listener, &self.shared) => {}
                () = clean_up_every_second(&self.shared) => {}
                _ = stop => {}
            }
        });
    }
}

/// The state that all connections share.
struct Shared {
    rooms: Mutex<Rooms>,
    addresses: Mutex<AddressLimits>,
    /// The canonical path of the folder with the web build.
    site: Option<PathBuf>,
}

// A panic in one connection must not end the others, so these ignore a poisoned lock.
impl Shared {
    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn addresses(&self) -> MutexGuard<'_, AddressLimits> {
        self.addresses
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// An accepted connection. It counts against the limits on connections until it is dropped.
struct Client {
    address: IpAddr,
    _relay_permit: OwnedSemaphorePermit,
    _address_permit: Option<AddressPermit>,
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // Reusing the address lets a relay restart at once. On Windows it would let
    // another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SOCKET_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn clean_up_every_second(shared: &Shared) {
    let mut seconds = interval(Duration::from_secs(1));
    loop {
        seconds.tick().await;
        shared.rooms().end_idle();
        shared.addresses().forget_unused();
    }
}

/// Starts a task for each connection. One that is over a limit is dropped, which closes it.
async fn accept_connections(listener: &TcpListener, shared: &Arc<Shared>) {
    let relay_permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The relay can open no more files until a connection ends.
            sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        let address = peer.ip().to_canonical();

        // A proxy on this machine connects for many clients, who are counted when it names them.
        let mut address_permit = None;
        if !address.is_loopback() {
            address_permit = shared.addresses().admit(address);
            if address_permit.is_none() {
                continue;
            }
        }
        let Ok(relay_permit) = relay_permits.clone().try_acquire_owned() else {
            continue;
        };

        let client = Arc::new(Client {
            address,
            _relay_permit: relay_permit,
            _address_permit: address_permit,
        });
        tokio::spawn(serve_http(stream, client, shared.clone()));
    }
}

/// Answers a connection's HTTP requests, until it closes or becomes a WebSocket.
async fn serve_http(stream: TcpStream, client: Arc<Client>, shared: Arc<Shared>) {
    // Small messages should go out at once, but the connection works without that.
    let _ = stream.set_nodelay(true);
    let router = Router::new()
        .fallback(answer_request)
        .layer(Extension(client))
        .with_state(shared);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(LONGEST_SILENCE)
        .max_buf_size(MAX_REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    // The relay logs nothing about its clients, so a failed connection just ends.
    let _ = timeout(LONGEST_DOWNLOAD, connection).await;
}

/// Hands a request for a WebSocket to its room, and any other to the site.
async fn answer_request(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Arc<Client>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return site::serve(shared.site.as_deref(), request).await;
    };
    let Some(room) = room_name(request.uri().path()) else {
        let reason = "The address must end with a room's name.\n";
        return (StatusCode::NOT_FOUND, reason).into_response();
    };

    // Only a proxy on this machine is trusted to name the client.
    let mut address = client.address;
    let mut proxied_permit = None;
    if client.address.is_loopback()
        && let Some(proxied) = forwarded_for(request.headers())
    {
        address = proxied;
        proxied_permit = shared.addresses().admit(proxied);
        if proxied_permit.is_none() {
            return StatusCode::TOO_MANY_REQUESTS.into_response();
        }
    }

    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .on_upgrade(async move |socket| {
            member::serve(socket, &room, address, &shared).await;
            // The permits are moved in here, so that they are held for as long as the WebSocket is
            // open.
            drop(client);
            drop(proxied_permit);
        })
}

/// Returns what a room is known by: the whole path, so that `red/final` and `blue/final` are two
/// rooms. Returns `None` if the path or its last part is empty or too long.
fn room_name(path: &str) -> Option<String> {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let last_part = path.rsplit('/').next().unwrap_or_default();
    let has_valid_name = (1..=LONGEST_ROOM_NAME).contains(&last_part.chars().count());
    if !has_valid_name || path.len() > MAX_PATH_BYTES {
        return None;
    }
    Some(path.into_owned())
}

/// Reads the last address in `X-Forwarded-For`, which is the one that the proxy has added itself.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last_header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last_entry = last_header.to_str().ok()?.rsplit(',').next()?;
    let address: IpAddr = last_entry.trim().parse().ok()?;
    Some(address.to_canonical())
}
