//! The Bevy Remote Protocol, over a real socket on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    thread,
};

use bevy::prelude::KeyCode::*;
use coil_snake::{CoilPlugin, Remote};
use serde_json::{Value, json};

use super::driver::ONE_FOOD;
use crate::support::{Game, folder, program};

const BODY: &str = "coil_rules::game::components::Body";
const CELL: &str = "coil_rules::game::components::Cell";
const FOOD: &str = "coil_rules::game::components::Food";
const HEAD: &str = "coil_rules::game::components::Head";
const SCORE: &str = "coil_rules::game::components::Score";
const SEGMENT: &str = "coil_rules::game::components::Segment";

/// A game that serves the protocol, and a tool that calls it.
struct Tool {
    game: Game,
    address: SocketAddr,
}

impl Tool {
    fn new() -> Self {
        let remote = Remote::listen(0).unwrap();
        let address = remote.address();
        let game = Game::with_rules_in(CoilPlugin::default().remote(remote), ONE_FOOD);
        Self { game, address }
    }

    fn send(&self, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let length = body.len();
        let head = format!("POST / HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n");
        stream.write_all((head + body).as_bytes()).unwrap();
        stream
    }

    /// Runs frames until another thread has read what it wants.
    fn read_with(&mut self, read: impl FnOnce() -> String + Send + 'static) -> String {
        let reader = thread::spawn(read);
        self.game.until(|_| reader.is_finished());
        reader.join().unwrap()
    }

    fn post(&mut self, headers: &str, body: &str) -> String {
        let mut stream = self.send(headers, body);
        self.read_with(move || {
            let mut response = String::new();
            stream.read_to_string(&mut response).unwrap();
            response
        })
    }

    fn call(&mut self, method: &str, params: &Value) -> Value {
        let response = self.post("", &request(method, params));
        let (_, body) = response.split_once("\r\n\r\n").unwrap();
        serde_json::from_str(body).unwrap()
    }

    /// Returns the id of the entity with this component on this cell.
    fn find(&mut self, component: &str, x: i32, y: i32) -> Value {
        let query = json!({"data": {"components": [CELL]}, "filter": {"with": [component]}});
        let response = self.call("world.query", &query);
        let mut found = response["result"].as_array().unwrap().iter();
        let row = found.find(|row| row["components"][CELL] == json!({"x": x, "y": y}));
        row.unwrap()["entity"].clone()
    }
}

fn request(method: &str, params: &Value) -> String {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string()
}

fn set_x(entity: &Value, x: i32) -> Value {
    json!({"entity": entity, "component": CELL, "path": "x", "value": x})
}

#[test]
fn a_tool_reads_the_world_unnoticed_and_a_run_that_it_changes_is_marked() {
    let mut tool = Tool::new();
    assert!(tool.address.ip().is_loopback());
    let food = tool.find(FOOD, 9, 9);
    assert!(!tool.game.shows("Tweaked"));

    let response = tool.call("world.mutate_components", &set_x(&food, 2));
    assert_eq!(response, json!({"jsonrpc": "2.0", "id": 1, "result": null}));
    assert_eq!(tool.game.food(), [(2, 9)]);
    let edge = json!({"resource": "coil_rules::mode::keys::Mode", "path": "food.goal", "value": 1});
    tool.call("world.mutate_resources", &edge);

    let mut game = tool.game.inspected();
    assert!(game.has_text("0: Remote call of world.mutate_components"));
    game.key(ArrowDown).ticks(1).key(ArrowLeft).until_result();
    assert!(game.run().is_won(game.mode()));
    assert!(game.shows("Tweaked run, so it sets no record"));
}

#[test]
fn a_change_that_makes_no_sense_is_answered_with_its_reason_and_taken_back() {
    let mut tool = Tool::new();
    let before = tool.game.snapshot();
    let food = tool.find(FOOD, 9, 9);
    let neck = tool.find(SEGMENT, 3, 7);
    let calls = [
        (
            "world.mutate_components",
            set_x(&food, 40),
            "The food would be off the board at [40, 9].",
        ),
        (
            "world.despawn_entity",
            json!({"entity": neck}),
            "Snake 1 would be cut in two at [4, 7].",
        ),
        (
            "world.remove_resources",
            json!({"resource": "coil_rules::game::run::Run"}),
            "The game cannot go on without its resources.",
        ),
    ];
    for (method, params, reason) in calls {
        assert_eq!(tool.call(method, &params)["error"]["message"], reason);
        assert_eq!(tool.game.snapshot(), before);
    }

    let tail = tool.find(SEGMENT, 2, 7);
    let response = tool.call(
        "world.remove_components",
        &json!({"entity": tail, "components": [SEGMENT]}),
    );
    let reason = "A snake's `Body` must list its segments, and nothing else.";
    assert_eq!(response["error"]["message"], reason);
    assert_eq!(tool.game.key(ArrowUp).ticks(1).body().len(), 3);
}

#[test]
fn a_number_that_would_overflow_in_a_later_tick_is_refused() {
    let mut tool = Tool::new();
    let before = tool.game.snapshot();
    let head = tool.find(SEGMENT, 4, 7);
    let food = tool.find(FOOD, 9, 9);
    let too_large = "4294967295 is beyond the limit of ±2,000,000.";
    let calls = [
        (&head, SCORE, "0", too_large),
        (&food, FOOD, "expires", too_large),
        (&head, BODY, "steps", "A snake's `Body` can only be read."),
    ];
    for (entity, component, path, reason) in calls {
        let params =
            json!({"entity": entity, "component": component, "path": path, "value": u32::MAX});
        let response = tool.call("world.mutate_components", &params);
        assert_eq!(response["error"]["message"], reason);
        assert_eq!(tool.game.snapshot(), before);
    }

    let largest = json!({"entity": head, "component": SCORE, "path": "0", "value": 2_000_000});
    tool.call("world.mutate_components", &largest);
    tool.game.eat(2_000_001);
    // The score has passed the limit by itself, which does not stand in the way of other edits.
    let growth = json!({"entity": head, "component": HEAD, "path": "growth", "value": 3});
    assert!(tool.call("world.mutate_components", &growth)["error"].is_null());
}

#[test]
fn a_request_from_a_web_page_is_refused_and_changes_nothing() {
    let mut tool = Tool::new();
    let food = tool.find(FOOD, 9, 9);
    let body = request("world.mutate_components", &set_x(&food, 2));
    for origin in ["http://localhost:8080", "null"] {
        let response = tool.post(&format!("Origin: {origin}\r\n"), &body);
        assert!(response.starts_with("HTTP/1.0 403"), "{response}");
    }
    assert_eq!(tool.game.frames(3).food(), [(9, 9)]);
}

#[test]
fn a_batch_is_answered_in_order_and_what_is_no_call_with_an_error() {
    let mut tool = Tool::new();
    let batch = format!("[{}, 7]", request("rpc.discover", &Value::Null));
    let response = tool.post("", &batch);
    let answers: Value = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
    assert!(answers[0]["result"]["methods"].is_array());
    assert_eq!(answers[1]["error"]["code"], -32600);
    assert!(tool.post("", "{").contains("-32700"));
}

#[test]
fn a_watcher_is_told_of_each_change() {
    let mut tool = Tool::new();
    let head = tool.find(SEGMENT, 4, 7);
    let params = json!({"entity": head, "components": [CELL]});
    let mut stream = BufReader::new(tool.send("", &request("world.get_components+watch", &params)));
    // The status line comes once the game has been handed the request.
    stream.read_line(&mut String::new()).unwrap();

    tool.game.frames(2).key(ArrowUp);
    let event = tool.read_with(move || {
        let mut lines = stream.lines().map(Result::unwrap);
        lines.find(|line| line.contains(r#""y":5"#)).unwrap()
    });
    assert!(event.starts_with("data: {"), "{event}");
}

#[test]
fn the_command_line_refuses_a_port_that_is_taken() {
    let taken = Remote::listen(0).unwrap();
    let port = taken.address().port().to_string();
    let output = program(folder().path(), &["--remote", &port])
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(
        message.contains(&format!("cannot listen on 127.0.0.1:{port}")),
        "{message}"
    );
}
