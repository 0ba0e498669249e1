//! Carries the protocol's JSON-RPC over HTTP, on a thread of its own, and turns web pages away.
//!
//! The protocol has no password, and any page in a browser on this computer can send a request to
//! 127.0.0.1. But a browser names that page in an `Origin` header, which no page can leave out.

use std::{convert::Infallible, io, net::TcpListener};

use async_channel::{Receiver, Sender};
use axum::{
    Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use bevy::{
    prelude::{Res, Result},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_remote::{
    BrpBatch, BrpError, BrpMessage, BrpRequest, BrpResponse, BrpResult, BrpSender, error_codes,
};
use futures_util::StreamExt;
use serde::Serialize;
use serde_json::Value;

use super::Remote;

/// The largest request, in bytes.
const MOST_BYTES: usize = 2 << 20;
/// The most calls in one batch.
const MOST_CALLS: usize = 1000;
/// A watcher that has this many answers unread is dropped.
const MOST_UNREAD: usize = 64;

/// The way from the server's thread to the game.
#[derive(Clone)]
struct Game {
    mailbox: Sender<BrpMessage>,
    /// Wakes an idle window. A game with no window has none.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

pub(super) fn start(
    remote: Res<Remote>,
    mailbox: Res<BrpSender>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) -> Result {
    let listener = remote.listener.try_clone()?;
    let game = Game {
        mailbox: Sender::clone(&mailbox),
        event_loop: event_loop.map(|proxy| EventLoopProxy::clone(&proxy)),
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    std::thread::spawn(move || runtime.block_on(serve(listener, game)));
    Ok(())
}

/// Answers requests until the game has ended.
async fn serve(listener: TcpListener, game: Game) -> io::Result<()> {
    let mailbox = game.mailbox.clone();
    // Tools use any path, such as `/` or `/jsonrpc`.
    let router = Router::new()
        .fallback(post(answer))
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .with_state(game);
    axum::serve(tokio::net::TcpListener::from_std(listener)?, router)
        .with_graceful_shutdown(async move { mailbox.closed().await })
        .await
}

async fn answer(State(game): State<Game>, headers: HeaderMap, body: Bytes) -> Response {
    if headers.contains_key(header::ORIGIN) {
        let reason = "Coil refuses requests that come from a web page.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    match serde_json::from_slice(&body) {
        Ok(BrpBatch::Single(call)) => answer_one(&game, call).await,
        Ok(BrpBatch::Batch(calls)) => answer_batch(&game, calls).await,
        Err(error) => json(&failure(None, error_codes::PARSE_ERROR, error)),
    }
}

async fn answer_one(game: &Game, call: Value) -> Response {
    let request = match read_call(call) {
        Ok(request) => request,
        Err(response) => return json(&response),
    };
    if !is_watching(&request) {
        return json(&game.ask(request).await);
    }

    // A watching method answers again at each change, as server-sent events.
    let id = request.id.clone();
    let events = game.send(request).await.map(move |result| {
        let response = to_json(&BrpResponse::new(id.clone(), result));
        Ok::<_, Infallible>(format!("data: {response}\n\n"))
    });
    let headers = [(header::CONTENT_TYPE, "text/event-stream")];
    (headers, Body::from_stream(events)).into_response()
}

async fn answer_batch(game: &Game, calls: Vec<Value>) -> Response {
    if calls.len() > MOST_CALLS {
        let reason = format!("A batch has at most {MOST_CALLS} calls.");
        return json(&failure(None, error_codes::INVALID_REQUEST, reason));
    }
    let mut responses = Vec::new();
    for call in calls {
        responses.push(match read_call(call) {
            Ok(request) if is_watching(&request) => {
                let reason = "A watching method cannot be part of a batch.";
                failure(request.id, error_codes::INVALID_REQUEST, reason)
            }
            Ok(request) => game.ask(request).await,
            Err(response) => *response,
        });
    }
    json(&responses)
}

fn read_call(call: Value) -> Result<BrpRequest, Box<BrpResponse>> {
    let id = call.get("id").cloned();
    serde_json::from_value(call)
        .map_err(|error| Box::new(failure(id, error_codes::INVALID_REQUEST, error)))
}

fn is_watching(request: &BrpRequest) -> bool {
    request.method.ends_with("+watch")
}

impl Game {
    /// Hands a call to the game, and returns where its answers will come.
    async fn send(&self, request: BrpRequest) -> Receiver<BrpResult> {
        let (sender, answers) = async_channel::bounded(MOST_UNREAD);
        let message = BrpMessage {
            method: request.method,
            params: request.params,
            sender,
        };
        // Either fails only once the game has ended, which the closed channel of answers then says.
        self.mailbox.send(message).await.ok();
        if let Some(event_loop) = &self.event_loop {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
        answers
    }

    async fn ask(&self, request: BrpRequest) -> BrpResponse {
        let id = request.id.clone();
        match self.send(request).await.recv().await {
            Ok(result) => BrpResponse::new(id, result),
            Err(_) => failure(id, error_codes::INTERNAL_ERROR, "The game has ended."),
        }
    }
}

fn failure(id: Option<Value>, code: i16, reason: impl ToString) -> BrpResponse {
    let error = BrpError {
        code,
        message: reason.to_string(),
        data: None,
    };
    BrpResponse::new(id, Err(error))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a response holds only JSON values")
}

fn json(value: &impl Serialize) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], to_json(value)).into_response()
}
