//! Tests bots that are web servers, against servers of the tests' own on loopback.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use serde_json::Value;

use super::{BotRun, LONG_TIMEOUT, complaints};
use crate::support::{coil, coil_in, file, folder, guests::PATIENT, json, printed, program};

/// What a server does when it is asked for a move.
#[derive(Clone)]
enum Reply {
    /// It sends this text as the whole response.
    Send(String),
    /// It keeps the connection open, and never answers.
    StaySilent,
    HangUp,
}

/// A request that a server has heard.
struct Request {
    /// The method and the path, such as `POST /move`.
    call: String,
    /// The body, which is null unless it is declared as JSON.
    body: Value,
}

/// A bot's server, which runs on threads of its own until the tests end.
struct Server {
    address: String,
    heard: Receiver<Request>,
}

fn response(status: u16, body: &str) -> Reply {
    let length = body.len();
    Reply::Send(format!(
        "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n\r\n{body}"
    ))
}

fn go(way: &str) -> Reply {
    response(200, &format!(r#"{{"move":"{way}"}}"#))
}

/// Starts a server that replies to the move of each turn as `reply_in_turn` says.
fn serve(reply_in_turn: impl Fn(u64) -> Reply + Clone + Send + 'static) -> Server {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (sender, heard) = channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let reply_in_turn = reply_in_turn.clone();
            let sender = sender.clone();
            thread::spawn(move || serve_connection(&stream, reply_in_turn, sender));
        }
    });
    Server { address, heard }
}

/// Replies to one request after another, until either side hangs up.
fn serve_connection(
    mut stream: &TcpStream,
    reply_in_turn: impl Fn(u64) -> Reply,
    heard: Sender<Request>,
) {
    let mut reader = BufReader::new(stream);
    while let Some(request) = read_request(&mut reader) {
        let reply = if request.call.ends_with("/move") {
            reply_in_turn(request.body["turn"].as_u64().unwrap())
        } else if request.call.starts_with("GET") {
            response(
                200,
                r##"{"apiversion":"1","color":"#ff8800","head":"bolt"}"##,
            )
        } else {
            response(200, "ok")
        };
        // Not every test listens to what its server hears.
        let _ = heard.send(request);

        match reply {
            Reply::Send(text) => {
                if stream.write_all(text.as_bytes()).is_err() {
                    return;
                }
            }
            Reply::StaySilent => {}
            Reply::HangUp => return,
        }
    }
}

/// Reads one request of HTTP/1.1. Gives `None` once the connection has closed.
fn read_request(reader: &mut impl BufRead) -> Option<Request> {
    let mut lines = reader.lines();
    let first_line = lines.next()?.ok()?;
    let call = first_line.strip_suffix(" HTTP/1.1")?.to_owned();

    let mut length = 0;
    let mut is_json = false;
    for header in lines {
        let header = header.ok()?;
        if header.is_empty() {
            break;
        }
        if let Some(number) = header.strip_prefix("content-length: ") {
            length = number.parse().ok()?;
        }
        is_json |= header == "content-type: application/json";
    }

    let mut bytes = vec![0; length];
    reader.read_exact(&mut bytes).ok()?;
    let body = if is_json {
        serde_json::from_slice(&bytes).ok()?
    } else {
        Value::Null
    };
    Some(Request { call, body })
}

#[test]
fn a_server_hears_the_start_each_move_and_the_end_of_every_game() {
    let server = serve(|_| go("up"));
    let pilot = format!("{}/snake/", server.address);
    let mode = file("crates/rules/assets/retired/battlesnake.toml");
    let arena = ["arena", "--mode", mode.to_str().unwrap(), "--games", "2"];
    let pilots = ["--pilot", &pilot, "careful"];
    printed(coil(&[&arena[..], &pilots, &PATIENT].concat()));

    let requests: Vec<Request> = server.heard.try_iter().collect();
    let calls: Vec<&String> = requests.iter().map(|request| &request.call).collect();
    let first_calls = [
        "GET /snake/",
        "POST /snake/start",
        "POST /snake/move",
        "POST /snake/move",
        "POST /snake/end",
        "GET /snake/",
        "POST /snake/start",
    ];
    assert_eq!(calls[..7], first_calls);
    assert_eq!(requests.last().unwrap().call, "POST /snake/end");

    let start = &requests[1].body;
    let end = &requests[4].body;
    let next_start = &requests[6].body;
    assert_eq!(start["turn"], 0);
    assert_eq!(end["turn"], 2);
    assert_eq!(start["game"]["id"], end["game"]["id"]);
    assert_ne!(end["game"]["id"], next_start["game"]["id"]);

    // The bot has lost, so only the other snake is on the board. The bot takes that one's seat
    // next.
    let survivors = end["board"]["snakes"].as_array().unwrap();
    assert_eq!(survivors.len(), 1);
    assert_eq!(survivors[0]["id"], next_start["you"]["id"]);
}

#[test]
fn a_late_broken_or_dead_server_repeats_its_last_move_and_is_reported_once_with_the_cause() {
    let error = response(500, r#"{"move":"left"}"#);
    let web_page = response(200, "<html>");
    let huge = response(200, &" ".repeat(70_000));
    let cases = [
        (Reply::StaySilent, "2000", "it is late"),
        (error, LONG_TIMEOUT, "HTTP status 500"),
        (
            response(201, r#"{"move":"left"}"#),
            LONG_TIMEOUT,
            "HTTP status 201",
        ),
        (go("LEFT"), LONG_TIMEOUT, "not in lower case"),
        (
            response(200, r#"{"move":"left","shout":1}"#),
            LONG_TIMEOUT,
            "not a string",
        ),
        (
            response(200, "\u{feff}{\"move\":\"left\"}"),
            LONG_TIMEOUT,
            "byte order mark",
        ),
        (web_page, LONG_TIMEOUT, "it answered `<html>`"),
        (huge, LONG_TIMEOUT, "64 KiB"),
        (Reply::HangUp, LONG_TIMEOUT, "cannot be reached"),
    ];
    for (bad_reply, timeout, cause) in cases {
        let server = serve(move |turn| match turn {
            0 => go("up"),
            1 | 2 => bad_reply.clone(),
            _ => go("left"),
        });
        BotRun::of(&server.address, 4, timeout).assert_one_complaint("uuul", cause);
    }
}

#[test]
fn neither_a_proxy_nor_a_redirect_leads_to_another_address() {
    let elsewhere = serve(|_| go("up"));
    let redirect = format!(
        "HTTP/1.1 302 X\r\nLocation: {}/move\r\nContent-Length: 0\r\n\r\n",
        elsewhere.address
    );
    let server = serve(move |_| Reply::Send(redirect.clone()));

    let folder = folder();
    let sim = ["sim", "--pilot", &server.address, "--ticks", "2"];
    let output = program(folder.path(), &sim)
        .args(PATIENT)
        .env("ALL_PROXY", &elsewhere.address)
        .env("http_proxy", &elsewhere.address)
        .env_remove("NO_PROXY")
        .env_remove("no_proxy")
        .output()
        .unwrap();
    assert!(complaints(&output)[0].contains("HTTP status 302"));
    assert_eq!(elsewhere.heard.try_iter().count(), 0);
}

/// Records three ticks of a slow server that shouts and misses its second move, and returns the
/// requests for a move that its rival has got.
fn play_beside_a_slow_server(folder: &Path) -> Vec<Value> {
    let slow = serve(|turn| {
        thread::sleep(Duration::from_millis(30));
        let shout = format!("turn {turn} {}", "é".repeat(300));
        match turn {
            1 => response(500, ""),
            _ => response(200, &format!(r#"{{"move":"right","shout":"{shout}"}}"#)),
        }
    });
    let rival = serve(|_| go("right"));
    let sim = ["sim", "--mode", "battlesnake-wrapped", "--ticks", "3"];
    let options = ["--record", "r.coil", "--name", "Slow Léa"];
    let pilots = ["--pilot", &slow.address, "--pilot", &rival.address];
    printed(coil_in(
        folder,
        &[&sim[..], &options, &pilots, &PATIENT].concat(),
    ));

    let heard = rival.heard.try_iter();
    let moves = heard.filter(|request| request.call == "POST /move");
    moves.map(|request| request.body).collect()
}

#[test]
fn bots_are_told_each_others_names_looks_latency_and_shouts() {
    let requests = play_beside_a_slow_server(folder().path());
    let other = |turn: usize| &requests[turn]["board"]["snakes"][0];
    assert_eq!(other(0)["name"], "Slow Léa");
    let looks = json(r##"{"color":"#ff8800","head":"bolt","tail":"default"}"##);
    assert_eq!(other(0)["customizations"], looks);

    let latency: u32 = other(1)["latency"].as_str().unwrap().parse().unwrap();
    assert!(latency >= 30);
    assert_eq!(other(1)["shout"], format!("turn 0 {}", "é".repeat(249)));
    assert_eq!(other(2)["shout"], "");
}

#[test]
fn a_replay_gives_back_every_request_as_it_was_sent() {
    let folder = folder();
    let requests = play_beside_a_slow_server(folder.path());
    assert_eq!(requests.len(), 3);
    for (turn, request) in requests.iter().enumerate() {
        let turn = turn.to_string();
        let arguments = ["request", "r.coil", "--snake", "2", "--at", &turn];
        assert_eq!(json(&printed(coil_in(folder.path(), &arguments))), *request);
    }
}
