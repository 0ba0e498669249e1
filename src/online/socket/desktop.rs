//! The desktop's WebSocket, on a thread of its own.

use std::thread;

use coil_relay::protocol::MAX_MESSAGE_BYTES;
use coil_rules::{ids::unique_id, localization::Phrase};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use super::Closed;

/// Past this, the socket is not read until the game has caught up.
const MOST_WAITING: usize = 1024;

type Received = Result<Vec<u8>, Closed>;

pub(in crate::online) struct Socket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: Receiver<Received>,
}

impl Socket {
    pub fn open(address: &str) -> Result<Self, Phrase> {
        let ((outgoing, to_send), (received, incoming)) =
            (mpsc::unbounded_channel(), mpsc::channel(MOST_WAITING));
        let address = address.to_owned();
        thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let ending = runtime
                .map_err(Error::Io)
                .and_then(|runtime| runtime.block_on(carry(&address, to_send, &received)));
            let cause = ending
                .err()
                .map(|error| error.to_string())
                .unwrap_or_default();
            _ = received.blocking_send(Err(Closed(cause)));
        });
        Ok(Self { outgoing, incoming })
    }

    /// It waits for the socket to open.
    pub fn send(&self, message: Vec<u8>) {
        _ = self.outgoing.send(message);
    }

    pub fn receive(&mut self) -> Option<Received> {
        self.incoming.try_recv().ok()
    }
}

async fn carry(
    address: &str,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    received: &Sender<Received>,
) -> Result<(), Error> {
    // It fails only if the program has chosen a provider already.
    #[allow(deprecated, reason = "it is the only provider that Cargo.toml builds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let limit = Some(2 * MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit);
    let mut socket = tokio::select! {
        opened = connect_async_with_config(address, Some(config), true) => opened?.0,
        () = received.closed() => return Ok(()),
    };
    loop {
        tokio::select! {
            message = to_send.recv() => match message {
                Some(bytes) => socket.send(Message::binary(bytes)).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => _ = received.send(Ok(bytes.into())).await,
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}

pub(in crate::online) fn token() -> String {
    format!("{:x}{:x}", unique_id(), unique_id())
}

/// Only a page stands still while it is out of sight.
pub(in crate::online) fn is_hidden() -> bool {
    false
}

/// Only a page has an address of its own.
pub(in crate::online) fn show_in_address(_fragment: &str) {}

pub(in crate::online) fn own_relay() -> Option<String> {
    None
}
