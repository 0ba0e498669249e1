//! `--pilot http://HOST:PORT`, against servers of the test's own on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use super::*;
use crate::support::{coil, program};

/// Gives the whole response to the move of a turn, or none ever. An empty one hangs up.
type Respond = fn(u64) -> Option<String>;

fn response(status: u16, body: &str) -> Option<String> {
    Some(format!(
        "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    ))
}

fn go(way: &str) -> Option<String> {
    response(200, &format!(r#"{{"move":"{way}"}}"#))
}

/// Gives its address, and each request's method and path with its body.
fn serve(respond: Respond) -> (String, Receiver<(String, Value)>) {
    let (listener, (sender, heard)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            thread::spawn(move || converse(stream, respond, sender));
        }
    });
    (address, heard)
}

fn converse(stream: TcpStream, respond: Respond, heard: Sender<(String, Value)>) -> Option<()> {
    let mut reader = BufReader::new(&stream);
    loop {
        let lines = (&mut reader).lines().map_while(Result::ok);
        let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        reader.read_exact(&mut body).ok()?;
        let is_json = head.contains(&"content-type: application/json".into());
        let body = if is_json {
            serde_json::from_slice(&body).ok()?
        } else {
            Value::Null
        };
        let call = head.first()?.strip_suffix(" HTTP/1.1")?.to_owned();
        let answer = if call.ends_with("/move") {
            respond(body["turn"].as_u64()?)
        } else {
            response(200, "ok")
        };
        _ = heard.send((call, body));
        if let Some(answer) = answer {
            (!answer.is_empty())
                .then(|| (&stream).write_all(answer.as_bytes()))?
                .ok()?;
        }
    }
}

#[test]
fn a_server_hears_the_start_each_move_and_the_end_of_every_game() {
    let (address, heard) = serve(|_| go("up"));
    let pilot = format!("{address}/snake/");
    let arena = [
        "arena",
        "--mode",
        "battlesnake",
        "--games",
        "2",
        "--pilot",
        &pilot,
        "careful",
    ];
    printed(coil(&[&arena[..], &PATIENT].concat()));
    let (calls, bodies): (Vec<_>, Vec<_>) = heard.try_iter().unzip();
    let game = |moves| {
        [
            vec!["GET /snake/", "POST /snake/start"],
            vec!["POST /snake/move"; moves],
            vec!["POST /snake/end"],
        ]
    };
    assert_eq!(
        calls[..7],
        [game(2).concat(), game(0).concat()].concat()[..7]
    );
    assert_eq!(calls.last().unwrap(), "POST /snake/end");

    let (start, end, next) = (&bodies[1], &bodies[4], &bodies[6]);
    assert_eq!([&start["turn"], &end["turn"]], [0, 2]);
    assert!(start["game"]["id"] == end["game"]["id"] && end["game"]["id"] != next["game"]["id"]);
    // It has lost, so only the other is on the board, in the seat that it takes next.
    let survivors = end["board"]["snakes"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(survivors.iter().map(|own| &own["id"])),
        [&next["you"]["id"]]
    );
}

#[test]
fn a_late_broken_or_dead_server_repeats_its_last_move_and_is_reported_once_with_the_cause() {
    fn around(turn: u64, trouble: Option<String>) -> Option<String> {
        [go("up"), trouble.clone(), trouble, go("left")][turn as usize].clone()
    }
    let cases: [(Respond, _, _); 5] = [
        (|turn| around(turn, None), "2000", "it is late"),
        (
            |turn| around(turn, response(500, r#"{"move":"left"}"#)),
            PATIENT[1],
            "HTTP status 500",
        ),
        (
            |turn| around(turn, response(200, "<html>")),
            PATIENT[1],
            "it answered `<html>`",
        ),
        (
            |turn| around(turn, response(200, &" ".repeat(70_000))),
            PATIENT[1],
            "64 KiB",
        ),
        (
            |turn| around(turn, Some(String::new())),
            PATIENT[1],
            "cannot be reached",
        ),
    ];
    for (respond, timeout, cause) in cases {
        Outing::of(&serve(respond).0, 4, timeout).assert("uuul", cause);
    }
}

#[test]
fn neither_a_proxy_nor_a_redirect_leads_to_another_address() {
    static ELSEWHERE: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let (elsewhere, heard_elsewhere) = serve(|_| go("up"));
    ELSEWHERE.set(elsewhere.clone()).unwrap();
    let (address, _) = serve(|_| {
        let to = ELSEWHERE.get()?;
        Some(format!(
            "HTTP/1.1 302 X\r\nLocation: {to}/move\r\nContent-Length: 0\r\n\r\n"
        ))
    });
    let folder = folder();
    let mut sim = program(folder.path(), &["sim", "--pilot", &address, "--ticks", "2"]);
    sim.args(PATIENT)
        .envs([("ALL_PROXY", &elsewhere), ("http_proxy", &elsewhere)]);
    let output = sim
        .env_remove("NO_PROXY")
        .env_remove("no_proxy")
        .output()
        .unwrap();
    assert!(complaints(&output)[0].contains("HTTP status 302"));
    assert_eq!(heard_elsewhere.try_iter().count(), 0);
}
