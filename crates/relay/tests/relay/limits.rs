//! Tests the relay's limits from a bare WebSocket. `docs/relay.md` has the protocol.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use coil_relay::protocol::encode;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::support::Relay;

// The bytes of each refusal. They are written out, so that a change to the wire format fails here.
const OTHER_PROTOCOL: [u8; 2] = [0, 0];
const NO_SUCH_ROOM: [u8; 2] = [0, 1];
const FULL: [u8; 2] = [0, 2];
const TAKEN: [u8; 2] = [0, 3];
const BUSY: [u8; 2] = [0, 4];
const TOO_MANY_TRIES: [u8; 2] = [0, 5];
const IDLE: [u8; 2] = [0, 6];
const REPLACED: [u8; 2] = [0, 7];
const OVER_LIMIT: [u8; 2] = [0, 8];
const VERSION_IS_V: [u8; 4] = [0, 9, 1, b'v'];

// The first byte of each other kind of message.
const WELCOME: u8 = 1;
const LEFT: u8 = 3;
const RELAYED: u8 = 4;

/// The first eight bytes of the SHA-1 of the tokens `b` and `slow`.
const MEMBER_B: u64 = 0xe9d7_1f5e_e7c9_2d6d;
const MEMBER_SLOW: u64 = 0x57e8_a777_6d68_92a8;

/// The start of a message of this kind, about this member.
fn about(kind: u8, member: u64) -> Vec<u8> {
    encode(&(kind, member))
}

/// One connection to the relay.
struct Member(WebSocket<TcpStream>);

impl Member {
    /// Connects as a proxy would for a client at the address `from`. Returns `None` if it is
    /// refused.
    fn connect(relay: &Relay, room: &str, from: &str) -> Option<Self> {
        let stream = TcpStream::connect(&relay.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{}/{room}", relay.address)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("x-forwarded-for", from.parse().unwrap());
        tungstenite::client(request, stream)
            .ok()
            .map(|(socket, _)| Self(socket))
    }

    /// Sends the first message, and returns the relay's answer.
    fn hello(&mut self, entry: &str, token: &str, version: &str) -> Vec<u8> {
        self.send(format!(
            r#"{{"protocol":2,"version":"{version}","token":"{token}","entry":"{entry}"}}"#
        ));
        self.receive().unwrap()
    }

    fn enter(relay: &Relay, room: &str, token: &str) -> Self {
        let mut member = Self::connect(relay, room, "192.0.2.1").unwrap();
        assert_eq!(member.hello("either", token, "v")[0], WELCOME);
        member
    }

    fn send(&mut self, bytes: impl Into<Vec<u8>>) {
        // Sending fails if the relay has disconnected this member, which some tests expect.
        let _ = self.0.send(Message::binary(bytes.into()));
    }

    /// Waits for the next message. Returns `None` once the connection has closed.
    fn receive(&mut self) -> Option<Vec<u8>> {
        self.0
            .read()
            .ok()
            .filter(Message::is_binary)
            .map(|message| message.into_data().into())
    }

    /// Skips to the next message of this kind.
    fn next_of_kind(&mut self, kind: u8) -> Vec<u8> {
        std::iter::from_fn(|| self.receive())
            .find(|message| message[0] == kind)
            .unwrap()
    }

    /// Returns the last message before the connection closes.
    fn last_message(&mut self) -> Vec<u8> {
        std::iter::from_fn(|| self.receive()).last().unwrap()
    }
}

/// Returns the relay's answer to a newcomer's first message.
fn answer(relay: &Relay, room: &str, entry: &str, version: &str) -> Vec<u8> {
    Member::connect(relay, room, "192.0.2.1")
        .unwrap()
        .hello(entry, "new", version)
}

#[test]
fn it_listens_on_loopback_and_a_message_reaches_its_own_room_under_its_speakers_number() {
    let relay = Relay::start(&[]);
    assert!(relay.address.starts_with("127.0.0.1:"));
    let mut first = Member::enter(&relay, "one", "a");
    let mut second = Member::enter(&relay, "one", "b");
    // The same token means nothing in another room.
    let mut stranger = Member::enter(&relay, "two", "a");

    let as_if_from_first = [RELAYED, 1, 0, 1, b'x'];
    second.send(as_if_from_first);
    for member in [&mut first, &mut second] {
        let message = member.next_of_kind(RELAYED);
        assert!(
            message.starts_with(&about(RELAYED, MEMBER_B)) && message.ends_with(&as_if_from_first),
            "{message:?}"
        );
    }

    stranger.send("own");
    assert!(stranger.receive().unwrap().ends_with(b"own"));
}

#[test]
fn each_refusal_has_its_reason_and_a_member_who_comes_back_keeps_its_number() {
    let relay = Relay::start(&["--rooms", "1"]);
    let mut members = ["a", "b", "c", "d"].map(|token| Member::enter(&relay, "one", token));
    assert_eq!(answer(&relay, "one", "join", "v"), FULL);
    assert_eq!(answer(&relay, "one", "join", "w"), VERSION_IS_V);
    assert_eq!(answer(&relay, "one", "make", "v"), TAKEN);
    assert_eq!(answer(&relay, "one", "not json\"", "v"), OTHER_PROTOCOL);
    assert_eq!(answer(&relay, "two", "join", "v"), NO_SUCH_ROOM);
    assert_eq!(answer(&relay, "two", "make", "v"), BUSY);

    let mut back = Member::connect(&relay, "one", "192.0.2.2").unwrap();
    let welcome = back.hello("join", "b", "v");
    assert!(welcome.starts_with(&about(WELCOME, MEMBER_B)));
    assert_eq!(members[1].last_message(), REPLACED);
}

#[test]
fn a_game_of_the_first_protocol_gets_the_refusal_that_it_can_read() {
    let relay = Relay::start(&[]);
    let mut old = Member::connect(&relay, "one", "192.0.2.1").unwrap();
    old.send(r#"{"protocol":1,"version":"0.1.0/2/0","token":"a","entry":"make"}"#);
    assert_eq!(old.last_message(), OTHER_PROTOCOL);
}

#[test]
fn a_room_is_known_by_its_whole_path() {
    let relay = Relay::start(&[]);
    let _host = Member::enter(&relay, "red/final", "a");
    for other in ["blue/final", "final", "red/final%20two"] {
        assert_eq!(answer(&relay, other, "join", "v"), NO_SUCH_ROOM, "{other}");
    }
    assert_eq!(answer(&relay, "red/fin%61l", "join", "v")[0], WELCOME);

    let too_long = "a/".repeat(256) + "a";
    assert!(Member::connect(&relay, &too_long, "192.0.2.1").is_none());
}

/// Returns the relay's answer to a client at this address who asks to join a room.
fn join_from(relay: &Relay, from: &str, room: &str) -> Vec<u8> {
    Member::connect(relay, room, from)
        .unwrap()
        .hello("join", from, "v")
}

/// Asks for a room that does not exist. Each number claims another address, and has another real
/// one in the same IPv6 network. The real one comes last, since the proxy adds it.
fn guess_wrongly(relay: &Relay, number: u32) -> Vec<u8> {
    let from = format!("192.0.2.{number}, 2001:db8::{number}");
    join_from(relay, &from, "wrong")
}

#[test]
fn an_address_gets_only_so_many_guesses_and_connections() {
    let relay = Relay::start(&[]);
    let _host = Member::enter(&relay, "right", "a");

    let misses = (0..200)
        .take_while(|&number| guess_wrongly(&relay, number) == NO_SUCH_ROOM)
        .count();
    assert!((120..135).contains(&misses), "{misses}");
    guess_wrongly(&relay, 0);
    assert_eq!(join_from(&relay, "2001:db8::ffff", "right"), TOO_MANY_TRIES);
    assert_eq!(join_from(&relay, "2001:db9::1", "right")[0], WELCOME);

    let held: Vec<Member> = (0..200)
        .map_while(|_| Member::connect(&relay, "x", "192.0.2.9"))
        .collect();
    assert_eq!(held.len(), 128);
}

#[test]
fn a_message_that_is_too_large_or_too_many_put_out_only_their_sender() {
    let relay = Relay::start(&[]);
    let mut calm = Member::enter(&relay, "one", "a");
    let mut large = Member::enter(&relay, "one", "b");
    large.send(vec![7; 64 << 10]);
    assert!(calm.next_of_kind(RELAYED).len() > 64 << 10);
    large.send(vec![7; (64 << 10) + 1]);
    assert_eq!(calm.receive().unwrap(), about(LEFT, MEMBER_B));

    let mut hasty = Member::enter(&relay, "two", "a");
    for _ in 0..1500 {
        hasty.send("x");
    }
    assert_eq!(hasty.last_message(), OVER_LIMIT);
    calm.send("still here");
    assert!(calm.next_of_kind(RELAYED).ends_with(b"still here"));
}

/// Sends as much as one member may at once, while `slow` sends heartbeats and reads nothing.
/// Returns whether `slow` was dropped meanwhile.
fn flood_until_dropped(sender: &mut Member, slow: &mut Member) -> bool {
    for _ in 0..6 {
        slow.send([]);
        sender.send(vec![7; 60_000]);
        while let Some(message) = sender.receive() {
            if message[0] == RELAYED {
                break;
            }
            if message == about(LEFT, MEMBER_SLOW) {
                return true;
            }
        }
    }
    // The heartbeat makes sure that there is a message to read, even if nobody has left.
    sender.send([]);
    sender.receive().unwrap() == about(LEFT, MEMBER_SLOW)
}

#[test]
fn a_member_who_does_not_read_is_dropped_before_much_waits_for_it() {
    let relay = Relay::start(&[]);
    let mut slow = Member::enter(&relay, "one", "slow");

    // Several members send in turn, so that each stays within its own rate limit.
    for number in 0..6 {
        let mut sender = Member::enter(&relay, "one", &number.to_string());
        if flood_until_dropped(&mut sender, &mut slow) {
            return;
        }
    }
    panic!("it is still in the room after 2 MB");
}

#[test]
fn an_idle_room_ends() {
    let relay = Relay::start(&["--idle", "1"]);
    assert_eq!(Member::enter(&relay, "one", "a").last_message(), IDLE);
    assert_eq!(answer(&relay, "one", "join", "v"), NO_SUCH_ROOM);
}

/// Returns the whole reply to an HTTP request. The path is sent just as it is given.
fn get(relay: &Relay, path: &str) -> String {
    get_encoded(relay, path, "identity")
}

/// Does what [`get`] does, for a browser that accepts these encodings.
fn get_encoded(relay: &Relay, path: &str, encodings: &str) -> String {
    let mut stream = TcpStream::connect(&relay.address).unwrap();
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: {encodings}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn the_site_serves_its_own_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    let secret = folder.path().join("secret");
    fs::create_dir_all(site.join("build")).unwrap();
    fs::write(site.join("index.html"), "<html data-relay=\"\">").unwrap();
    fs::write(site.join("build/a b.wasm"), "program").unwrap();
    fs::write(site.join(".hidden"), "hush").unwrap();
    fs::write(&secret, "hush").unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, site.join("link")).unwrap();
        std::os::unix::fs::symlink(folder.path(), site.join("up")).unwrap();
    }
    let relay = Relay::start(&["--site", site.to_str().unwrap()]);

    assert!(get(&relay, "/?lang=de").ends_with("<html data-relay=\"own\">"));
    let program = get(&relay, "/build/a%20b.wasm");
    assert!(program.contains("application/wasm"), "{program}");
    assert!(program.ends_with("program"), "{program}");

    let absolute = format!("/{}", secret.display());
    let forbidden = [
        "/../secret",
        "/%2e%2e/secret",
        "/build/..%2f..%2fsecret",
        "/..\\secret",
        "/link",
        "/up/secret",
        "/.hidden",
        "/build/",
        "/build",
        "/%00",
        "/%ff",
        &absolute,
    ];
    for path in forbidden {
        let reply = get(&relay, path);
        assert!(reply.starts_with("HTTP/1.1 40"), "{path}: {reply}");
        assert!(!reply.contains("hush"), "{path}: {reply}");
    }
}

#[test]
fn a_compressed_copy_goes_to_a_browser_that_takes_it_unless_it_leads_out_of_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("a.wasm"), "plain").unwrap();
    fs::write(site.join("a.wasm.gz"), "packed").unwrap();
    fs::write(site.join("b.wasm"), "plain").unwrap();
    fs::write(folder.path().join("secret"), "hush").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("secret"), site.join("b.wasm.gz")).unwrap();
    let relay = Relay::start(&["--site", site.to_str().unwrap()]);

    let packed = get_encoded(&relay, "/a.wasm", "gzip, deflate");
    for part in [
        "content-encoding: gzip",
        "application/wasm",
        "vary: accept-encoding",
        "packed",
    ] {
        assert!(packed.contains(part), "{packed}");
    }
    assert!(get(&relay, "/a.wasm").ends_with("plain"));
    assert!(get_encoded(&relay, "/b.wasm", "gzip").ends_with("plain"));
}
