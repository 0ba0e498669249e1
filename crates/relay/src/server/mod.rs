//! The server: takes connections, and hands each to a room or to the page.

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
use self::{limits::*, rooms::Rooms};
use crate::protocol::{LONGEST_ROOM_NAME, MAX_MESSAGE_BYTES};

/// How a relay is set up.
pub struct RelayOptions {
    /// A folder with the web build.
    pub site: Option<PathBuf>,
    /// A new room past these is refused, unless an empty one can make way.
    pub max_rooms: usize,
    /// A room in which nobody speaks for so long is ended.
    pub idle: Duration,
}

/// A relay that has its port, and is ready to [`serve`](Self::serve).
pub struct Relay {
    /// Where it listens, which tells the port if any free one was asked for.
    pub address: SocketAddr,
    listener: TcpListener,
    runtime: Runtime,
    shared: Arc<Shared>,
}

struct Shared {
    rooms: Mutex<Rooms>,
    visitors: Visitors,
    site: Option<PathBuf>,
}

/// What a connection counts as for as long as it lasts.
struct Admission {
    from: IpAddr,
    _of_all: OwnedSemaphorePermit,
    _of_address: Option<Pass>,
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

impl Shared {
    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Relay {
    /// Takes the port. Connections wait until it serves.
    pub fn bind(address: SocketAddr, options: RelayOptions) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(async {
            let socket = if address.is_ipv4() {
                TcpSocket::new_v4()
            } else {
                TcpSocket::new_v6()
            }?;
            // On Windows this would let another program take the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.set_send_buffer_size(SOCKET_BUFFER_BYTES)?;
            socket.bind(address)?;
            socket.listen(1024)
        })?;
        let site = options
            .site
            .map(|folder| folder.canonicalize())
            .transpose()?;
        let rooms = Mutex::new(Rooms::new(options.max_rooms, options.idle, site.is_some()));
        let shared = Arc::new(Shared {
            rooms,
            visitors: Visitors::default(),
            site,
        });
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            runtime,
            shared,
        })
    }

    /// On this thread, until the sender of `stop` is dropped.
    pub fn serve(self, stop: oneshot::Receiver<()>) {
        // Many systems start a program with room for 1,024 files. If this fails, that is the limit.
        _ = rlimit::increase_nofile_limit(2 * MAX_CONNECTIONS as u64);
        self.runtime.block_on(async {
            tokio::select! {
                () = accept(&self.listener, &self.shared) => {}
                () = sweep(&self.shared) => {}
                _ = stop => {}
            }
        });
    }
}

async fn sweep(shared: &Shared) {
    let mut seconds = interval(Duration::from_secs(1));
    loop {
        seconds.tick().await;
        shared.rooms().end_idle();
        shared.visitors.forget_absent();
    }
}

async fn accept(listener: &TcpListener, shared: &Arc<Shared>) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, until a connection ends.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let from = peer.ip().to_canonical();
        // A proxy on this machine speaks for many, who are counted when it names them.
        let pass = (!from.is_loopback())
            .then(|| shared.visitors.admit(from).ok_or(()))
            .transpose();
        if let (Ok(_of_all), Ok(_of_address)) = (places.clone().try_acquire_owned(), pass) {
            let admission = Arc::new(Admission {
                from,
                _of_all,
                _of_address,
            });
            tokio::spawn(speak_http(stream, admission, shared.clone()));
        }
    }
}

async fn speak_http(stream: TcpStream, admission: Arc<Admission>, shared: Arc<Shared>) {
    _ = stream.set_nodelay(true);
    let router = Router::new()
        .fallback(answer)
        .layer(Extension(admission))
        .with_state(shared);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(LONGEST_SILENCE)
        .max_buf_size(MAX_REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    _ = timeout(LONGEST_DOWNLOAD, connection).await;
}

/// The last address in the header, which is the one that the proxy has added itself.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    Some(
        header
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse::<IpAddr>()
            .ok()?
            .to_canonical(),
    )
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Extension(admission): Extension<Arc<Admission>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return site::serve(shared.site.as_deref(), request).await;
    };
    let name = request.uri().path().rsplit('/').next().unwrap_or_default();
    let name = percent_decode_str(name).decode_utf8_lossy().into_owned();
    if !(1..=LONGEST_ROOM_NAME).contains(&name.chars().count()) {
        return (
            StatusCode::NOT_FOUND,
            "The address must end with a room's name.\n",
        )
            .into_response();
    }
    let proxied = forwarded_for(request.headers()).filter(|_| admission.from.is_loopback());
    let Ok(pass) = proxied
        .map(|from| shared.visitors.admit(from).ok_or(()))
        .transpose()
    else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    // The library's own buffers would take a quarter of a megabyte for each member.
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(4096)
        .on_upgrade(async move |socket| {
            member::attend(socket, &name, proxied.unwrap_or(admission.from), &shared).await;
            drop((admission, pass));
        })
}
