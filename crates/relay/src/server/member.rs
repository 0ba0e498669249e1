//! One member's connection, from its hello to its end.

use std::{net::IpAddr, pin::pin, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{Message, WebSocket},
};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep, timeout};

use super::{
    Shared,
    limits::{Allowance, LEAST_MESSAGE_BYTES, LONGEST_SILENCE},
    rooms::Inbox,
};
use crate::protocol::{Hello, News, PROTOCOL, Refusal, encode};

const MAX_HELLO_BYTES: usize = 512;
const FAREWELL: Duration = Duration::from_secs(1);

pub(super) async fn attend(mut socket: WebSocket, room: &str, from: IpAddr, shared: &Shared) {
    let Ok(Some(Ok(hello))) = timeout(LONGEST_SILENCE, socket.recv()).await else {
        return;
    };
    let refusal = match enter(&hello.into_data(), room, from, shared) {
        Ok(mut inbox) => {
            let refusal = converse(&mut socket, &mut inbox, room, shared).await;
            shared.rooms().leave(room, &inbox);
            refusal
        }
        Err(refusal) => Some(refusal),
    };
    // Closing with bytes unread would reset the connection, and the last words could be lost.
    let farewell = async {
        if let Some(refusal) = refusal {
            socket
                .feed(Message::binary(encode(&News::Refused(refusal))))
                .await?;
        }
        socket.send(Message::Close(None)).await?;
        while socket.recv().await.transpose()?.is_some() {}
        Ok::<_, axum::Error>(())
    };
    _ = timeout(FAREWELL, farewell).await;
}

fn enter(hello: &[u8], room: &str, from: IpAddr, shared: &Shared) -> Result<Inbox, Refusal> {
    let hello =
        (hello.len() <= MAX_HELLO_BYTES).then(|| serde_json::from_slice::<Hello>(hello).ok());
    let hello = hello.flatten().filter(|hello| hello.protocol == PROTOCOL);
    let (hello, mut rooms) = (hello.ok_or(Refusal::OtherVersion)?, shared.rooms());
    if !shared.visitors.may_try(from, !rooms.has(room)) {
        return Err(Refusal::TooManyTries);
    }
    rooms.enter(room, hello)
}

async fn converse(
    socket: &mut WebSocket,
    inbox: &mut Inbox,
    room: &str,
    shared: &Shared,
) -> Option<Refusal> {
    let (mut allowance, mut heard_at) = (Allowance::of_bytes(), Instant::now());
    let mut silence = pin!(sleep(LONGEST_SILENCE));
    loop {
        tokio::select! {
            // What waits goes out first, so that a member's own burst cannot fill its queue.
            biased;
            news = inbox.next() => {
                timeout(LONGEST_SILENCE, deliver(socket, news?, inbox)).await.ok()?.ok()?;
            }
            message = socket.recv() => {
                let Ok(message) = message? else { return Some(Refusal::OverLimit) };
                heard_at = Instant::now();
                let length = if let Message::Binary(bytes) = &message { bytes.len() } else { 0 };
                match message {
                    _ if !allowance.spend(length.max(LEAST_MESSAGE_BYTES)) => {
                        return Some(Refusal::OverLimit);
                    }
                    Message::Binary(bytes) => shared.rooms().pass_on(room, inbox, &bytes),
                    Message::Text(_) => return Some(Refusal::OtherVersion),
                    Message::Close(_) => return None,
                    Message::Ping(_) | Message::Pong(_) => {}
                }
                // Or a burst would be queued for the others faster than they are let read it.
                if length > LEAST_MESSAGE_BYTES {
                    tokio::task::yield_now().await;
                }
            }
            () = &mut silence => match heard_at + LONGEST_SILENCE {
                due if due > Instant::now() => silence.as_mut().reset(due),
                _ => return None,
            },
        }
    }
}

/// With whatever else is waiting, in one write.
async fn deliver(
    socket: &mut WebSocket,
    first: Bytes,
    inbox: &mut Inbox,
) -> Result<(), axum::Error> {
    let mut next = Some(first);
    while let Some(news) = next {
        socket.feed(Message::Binary(news)).await?;
        next = inbox.next_now();
    }
    socket.flush().await
}
