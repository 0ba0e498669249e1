//! The relay's limits, from a bare WebSocket. `docs/relay.md` has the protocol.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::support::Relay;

const OTHER_VERSION: [u8; 2] = [0, 0];
const NO_SUCH_ROOM: [u8; 2] = [0, 1];
const FULL: [u8; 2] = [0, 2];
const TAKEN: [u8; 2] = [0, 3];
const BUSY: [u8; 2] = [0, 4];
const TOO_MANY_TRIES: [u8; 2] = [0, 5];
const IDLE: [u8; 2] = [0, 6];
const REPLACED: [u8; 2] = [0, 7];
const OVER_LIMIT: [u8; 2] = [0, 8];
const WELCOME: u8 = 1;
const LEFT: u8 = 3;
const SAID: u8 = 4;

struct Member(WebSocket<TcpStream>);

impl Member {
    /// As a proxy would pass on someone from this address.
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

    fn hello(&mut self, entry: &str, token: &str, version: &str) -> Vec<u8> {
        self.say(format!(
            r#"{{"protocol":1,"version":"{version}","token":"{token}","entry":"{entry}"}}"#
        ));
        self.hear().unwrap()
    }

    fn enter(relay: &Relay, room: &str, token: &str) -> Self {
        let mut member = Self::connect(relay, room, "192.0.2.1").unwrap();
        assert_eq!(member.hello("either", token, "v")[0], WELCOME);
        member
    }

    fn say(&mut self, bytes: impl Into<Vec<u8>>) {
        // It may have been put out.
        _ = self.0.send(Message::binary(bytes.into()));
    }

    fn hear(&mut self) -> Option<Vec<u8>> {
        self.0
            .read()
            .ok()
            .filter(Message::is_binary)
            .map(|news| news.into_data().into())
    }

    fn next(&mut self, kind: u8) -> Vec<u8> {
        std::iter::from_fn(|| self.hear())
            .find(|news| news[0] == kind)
            .unwrap()
    }

    fn last_words(&mut self) -> Vec<u8> {
        std::iter::from_fn(|| self.hear()).last().unwrap()
    }
}

fn answer(relay: &Relay, room: &str, entry: &str, version: &str) -> Vec<u8> {
    Member::connect(relay, room, "192.0.2.1")
        .unwrap()
        .hello(entry, "new", version)
}

#[test]
fn it_listens_on_loopback_and_a_message_reaches_its_own_room_under_its_speakers_number() {
    let relay = Relay::start(&[]);
    assert!(relay.address.starts_with("127.0.0.1:"));
    let [mut first, mut second] = ["a", "b"].map(|token| Member::enter(&relay, "one", token));
    // The same token means nothing in another room.
    let mut stranger = Member::enter(&relay, "two", "a");
    let as_if_from_first = [SAID, 1, 0, 1, b'x'];
    second.say(as_if_from_first);
    for member in [&mut first, &mut second] {
        let news = member.next(SAID);
        assert!(
            news[1] == 2 && news.ends_with(&as_if_from_first),
            "{news:?}"
        );
    }
    stranger.say("own");
    assert!(stranger.hear().unwrap().ends_with(b"own"));
}

#[test]
fn each_refusal_has_its_reason_and_a_member_who_comes_back_keeps_its_number() {
    let relay = Relay::start(&["--rooms", "1"]);
    let mut members = ["a", "b", "c", "d"].map(|token| Member::enter(&relay, "one", token));
    assert_eq!(answer(&relay, "one", "join", "v"), FULL);
    assert_eq!(answer(&relay, "one", "join", "w"), OTHER_VERSION);
    assert_eq!(answer(&relay, "one", "make", "v"), TAKEN);
    assert_eq!(answer(&relay, "one", "not json\"", "v"), OTHER_VERSION);
    assert_eq!(answer(&relay, "two", "join", "v"), NO_SUCH_ROOM);
    assert_eq!(answer(&relay, "two", "make", "v"), BUSY);
    let mut back = Member::connect(&relay, "one", "192.0.2.2").unwrap();
    assert_eq!(back.hello("join", "b", "v")[..2], [WELCOME, 2]);
    assert_eq!(members[1].last_words(), REPLACED);
}

#[test]
fn an_address_gets_only_so_many_guesses_and_connections() {
    let relay = Relay::start(&[]);
    let _host = Member::enter(&relay, "right", "a");
    let try_from = |from: &str, room: &str| {
        Member::connect(&relay, room, from)
            .unwrap()
            .hello("join", from, "v")
    };
    // What a client claims comes before what the proxy adds, and one network is one address.
    let guess = |number| try_from(&format!("192.0.2.{number}, 2001:db8::{number}"), "wrong");
    let misses = (0..200)
        .take_while(|&number| guess(number) == NO_SUCH_ROOM)
        .count();
    assert!((120..135).contains(&misses), "{misses}");
    guess(0);
    assert_eq!(try_from("2001:db8::ffff", "right"), TOO_MANY_TRIES);
    assert_eq!(try_from("2001:db9::1", "right")[0], WELCOME);

    let held = Vec::from_iter((0..200).map_while(|_| Member::connect(&relay, "x", "192.0.2.9")));
    assert_eq!(held.len(), 128);
}

#[test]
fn a_message_that_is_too_large_or_too_many_put_out_only_their_sender() {
    let relay = Relay::start(&[]);
    let [mut calm, mut large] = ["a", "b"].map(|token| Member::enter(&relay, "one", token));
    large.say(vec![7; 64 << 10]);
    assert!(calm.next(SAID).len() > 64 << 10);
    large.say(vec![7; (64 << 10) + 1]);
    assert_eq!(calm.hear().unwrap(), [LEFT, 2]);

    let mut hasty = Member::enter(&relay, "two", "a");
    (0..1500).for_each(|_| hasty.say("x"));
    assert_eq!(hasty.last_words(), OVER_LIMIT);
    calm.say("still here");
    assert!(calm.next(SAID).ends_with(b"still here"));
}

#[test]
fn a_member_who_does_not_read_is_dropped_before_much_waits_for_it() {
    let relay = Relay::start(&[]);
    let mut slow = Member::enter(&relay, "one", "slow");
    // Each stays within its own allowance.
    let has_gone = |number: u32| {
        let mut speaker = Member::enter(&relay, "one", &number.to_string());
        (0..6).any(|_| {
            slow.say([]);
            speaker.say(vec![7; 60_000]);
            let mut news = std::iter::from_fn(|| speaker.hear()).take_while(|news| news[0] != SAID);
            news.any(|news| news == [LEFT, 1])
        }) || {
            speaker.say([]);
            speaker.hear().unwrap() == [LEFT, 1]
        }
    };
    assert!((0..6).any(has_gone), "it is still in the room after 2 MB");
}

#[test]
fn an_idle_room_ends() {
    let relay = Relay::start(&["--idle", "1"]);
    assert_eq!(Member::enter(&relay, "one", "a").last_words(), IDLE);
    assert_eq!(answer(&relay, "one", "join", "v"), NO_SUCH_ROOM);
}

#[test]
fn the_site_serves_its_own_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let (site, secret) = (folder.path().join("site"), folder.path().join("secret"));
    fs::create_dir_all(site.join("build")).unwrap();
    fs::write(site.join("index.html"), "<html data-relay=\"\">").unwrap();
    fs::write(site.join("build/a b.wasm"), "program").unwrap();
    [&secret, &site.join(".hidden")]
        .iter()
        .for_each(|file| fs::write(file, "hush").unwrap());
    #[cfg(unix)]
    for (target, link) in [(&*secret, "link"), (folder.path(), "up")] {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    let relay = Relay::start(&["--site", site.to_str().unwrap()]);
    let get = |path: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(&relay.address).unwrap(), String::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    assert!(get("/?lang=de").ends_with("<html data-relay=\"own\">"));
    let program = get("/build/a%20b.wasm");
    assert!(
        program.contains("application/wasm") && program.ends_with("program"),
        "{program}"
    );
    let absolute = format!("/{}", secret.display());
    for path in "/../secret /%2e%2e/secret /build/..%2f..%2fsecret /..\\secret /link /up/secret /.hidden /build/ /build /%00 /%ff"
        .split(' ')
        .chain([&*absolute])
    {
        let reply = get(path);
        assert!(reply.starts_with("HTTP/1.1 40") && !reply.contains("hush"), "{path}: {reply}");
    }
}
