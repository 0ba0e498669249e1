//! The desktop's WebSocket. It runs on a thread of its own, so that no frame waits for the network.

use std::thread;

use coil_relay::protocol::MAX_MESSAGE_BYTES;
use coil_rules::localization::Phrase;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use super::Closed;

/// How many messages may wait for the game. After that the socket is not read until it has caught
/// up.
const MOST_WAITING: usize = 1024;

type Received = Result<Vec<u8>, Closed>;

/// The game's ends of the two channels to the socket's thread. Dropping it closes the socket.
pub(in crate::online) struct Socket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: Receiver<Received>,
}

impl Socket {
    /// Starts to connect. A failure comes later, from [`receive`](Self::receive).
    pub fn open(address: &str) -> Result<Self, Phrase> {
        let (outgoing, from_game) = mpsc::unbounded_channel();
        let (to_game, incoming) = mpsc::channel(MOST_WAITING);
        let address = address.to_owned();
        thread::spawn(move || {
            let cause = match run_socket(&address, from_game, &to_game) {
                Ok(()) => String::new(),
                Err(error) => error.to_string(),
            };
            // This fails if the game has dropped the socket, and then nobody needs to be told.
            let _ = to_game.blocking_send(Err(Closed(cause)));
        });
        Ok(Self { outgoing, incoming })
    }

    /// Queues a message, which goes out once the socket is open.
    pub fn send(&self, message: Vec<u8>) {
        // This fails if the socket has closed, which `receive` reports.
        let _ = self.outgoing.send(message);
    }

    /// Takes the next message, if one has come.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        self.incoming.try_recv().ok().transpose()
    }
}

/// Blocks this thread until the socket has closed.
fn run_socket(
    address: &str,
    from_game: UnboundedReceiver<Vec<u8>>,
    to_game: &Sender<Received>,
) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(exchange_messages(address, from_game, to_game))
}

/// Connects, and carries messages both ways until the relay or the game closes its end.
async fn exchange_messages(
    address: &str,
    mut from_game: UnboundedReceiver<Vec<u8>>,
    to_game: &Sender<Received>,
) -> Result<(), Error> {
    // `wss://` needs a provider of cryptography. Installing it fails only if the program has one
    // already.
    #[allow(deprecated, reason = "it is the only provider that Cargo.toml builds")]
    let _ = rustls::crypto::ring::default_provider().install_default();

    // The relay adds its stamp to a member's message, so what comes may be larger than what is
    // sent.
    let limit = Some(2 * MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit);
    // Nagle's algorithm would hold small messages back, and so delay presses.
    let disable_nagle = true;
    let (mut socket, _response) = tokio::select! {
        opened = connect_async_with_config(address, Some(config), disable_nagle) => opened?,
        () = to_game.closed() => return Ok(()),
    };

    loop {
        tokio::select! {
            outgoing = from_game.recv() => match outgoing {
                Some(bytes) => socket.send(Message::binary(bytes)).await?,
                None => return socket.close(None).await,
            },
            incoming = socket.next() => match incoming.transpose()? {
                Some(Message::Binary(bytes)) => {
                    // If the game has dropped the socket, the other branch closes it.
                    let _ = to_game.send(Ok(bytes.into())).await;
                }
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}

/// Whether a browser may have forbidden a socket to this relay, which never happens on the desktop.
pub(in crate::online) fn may_be_forbidden(_relay: &str) -> bool {
    false
}

/// Whether the game stands still because it is out of sight, which only a page does.
pub(in crate::online) fn is_hidden() -> bool {
    false
}

/// Does nothing, since only a page has an address bar to show the room in.
pub(in crate::online) fn show_in_address(_fragment: &str) {}

/// Returns no relay, since only a page can have come from one.
pub(in crate::online) fn own_relay() -> Option<String> {
    None
}
