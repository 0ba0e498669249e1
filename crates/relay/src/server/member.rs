//! Serves one member's WebSocket, from its [`Hello`] until it closes.

use std::{net::IpAddr, pin::pin, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{Message, WebSocket},
};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep, timeout};

use super::{
    Shared,
    limits::{LONGEST_SILENCE, TokenBucket},
    rooms::Inbox,
};
use crate::protocol::{Hello, LEAST_MESSAGE_BYTES, PROTOCOL, Refusal, ServerMessage, encode};

const MAX_HELLO_BYTES: usize = 512;
/// How long the relay waits for a member to agree to closing the connection.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Lets the member into the room, passes its messages on, and closes the connection at the end.
pub(super) async fn serve(mut socket: WebSocket, room: &str, from: IpAddr, shared: &Shared) {
    let Ok(Some(Ok(hello))) = timeout(LONGEST_SILENCE, socket.recv()).await else {
        return;
    };

    let refusal = match enter(&hello.into_data(), room, from, shared) {
        Ok(mut inbox) => {
            let refusal = exchange_messages(&mut socket, &mut inbox, room, shared).await;
            shared.rooms().leave(room, &inbox);
            refusal
        }
        Err(refusal) => Some(refusal),
    };

    // The connection ends whether or not it closes cleanly.
    let _ = timeout(CLOSE_TIMEOUT, close(&mut socket, refusal)).await;
}

fn enter(hello: &[u8], room: &str, from: IpAddr, shared: &Shared) -> Result<Inbox, Refusal> {
    let hello = parse_hello(hello).ok_or(Refusal::OtherProtocol)?;

    let mut rooms = shared.rooms();
    let is_miss = !rooms.contains(room);
    if !shared.addresses().may_try(from, is_miss) {
        return Err(Refusal::TooManyTries);
    }
    rooms.enter(room, hello)
}

/// Returns `None` unless the bytes are a [`Hello`] of this relay's protocol.
fn parse_hello(bytes: &[u8]) -> Option<Hello> {
    if bytes.len() > MAX_HELLO_BYTES {
        return None;
    }
    let hello: Option<Hello> = serde_json::from_slice(bytes).ok();
    hello.filter(|hello| hello.protocol == PROTOCOL)
}

/// Carries messages both ways until the connection has to end. Returns the reason, if the member
/// has yet to be told one.
async fn exchange_messages(
    socket: &mut WebSocket,
    inbox: &mut Inbox,
    room: &str,
    shared: &Shared,
) -> Option<Refusal> {
    let mut rate_limit = TokenBucket::for_bytes();
    let mut heard_at = Instant::now();
    let mut silence = pin!(sleep(LONGEST_SILENCE));
    loop {
        tokio::select! {
            // What is queued goes out first, so that a member's own burst cannot fill its queue.
            biased;
            outgoing = inbox.recv() => {
                let sent = timeout(LONGEST_SILENCE, send_queued(socket, outgoing?, inbox)).await;
                if !matches!(sent, Ok(Ok(()))) {
                    return None;
                }
            }
            incoming = socket.recv() => {
                let Ok(message) = incoming? else {
                    return Some(Refusal::OverLimit);
                };
                heard_at = Instant::now();

                let length = payload_length(&message);
                if !rate_limit.try_spend(length.max(LEAST_MESSAGE_BYTES)) {
                    return Some(Refusal::OverLimit);
                }
                match message {
                    Message::Binary(bytes) => shared.rooms().relay(room, inbox, &bytes),
                    Message::Text(_) => return Some(Refusal::OtherProtocol),
                    Message::Close(_) => return None,
                    Message::Ping(_) | Message::Pong(_) => {}
                }
                // The other members' tasks need a turn, or a burst would overflow their queues.
                if length > LEAST_MESSAGE_BYTES {
                    tokio::task::yield_now().await;
                }
            }
            // The timer is moved on only when it fires, which costs less than doing so for each
            // message.
            () = &mut silence => {
                let deadline = heard_at + LONGEST_SILENCE;
                if deadline <= Instant::now() {
                    return None;
                }
                silence.as_mut().reset(deadline);
            }
        }
    }
}

fn payload_length(message: &Message) -> usize {
    match message {
        Message::Binary(bytes) => bytes.len(),
        _ => 0,
    }
}

/// Sends `first` and whatever else is in the inbox, in one write.
async fn send_queued(
    socket: &mut WebSocket,
    first: Bytes,
    inbox: &mut Inbox,
) -> Result<(), axum::Error> {
    socket.feed(Message::Binary(first)).await?;
    while let Some(bytes) = inbox.try_recv() {
        socket.feed(Message::Binary(bytes)).await?;
    }
    socket.flush().await
}

/// Tells the member why it is refused, if it is, and closes the connection.
async fn close(socket: &mut WebSocket, refusal: Option<Refusal>) -> Result<(), axum::Error> {
    if let Some(refusal) = refusal {
        let bytes = encode(&ServerMessage::Refused(refusal));
        socket.feed(Message::binary(bytes)).await?;
    }
    socket.send(Message::Close(None)).await?;

    // Closing with bytes unread would reset the connection, and the refusal could be lost.
    while let Some(message) = socket.recv().await {
        message?;
    }
    Ok(())
}
