//! Measures the delay that the relay adds under load, beside a plain echo server, and its memory.
//!
//! Each server gets one core and the load gets another, so this needs Linux's `taskset`.

use std::{
    cell::RefCell,
    env,
    error::Error,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    rc::Rc,
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::{TcpListener, TcpStream},
    task::{LocalSet, spawn_local},
    time::{Instant, interval_at, sleep, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, accept_async_with_config, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

const ROOMS: u32 = 500;
const MEMBERS_PER_ROOM: u32 = 4;
/// A device reports each tick and each press. This stands for Classic's 7.4 ticks a second, and 2.6
/// presses.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The time that all members have to connect in, before the first one sends.
const CONNECTING: Duration = Duration::from_secs(5);
const BETWEEN_CONNECTIONS: Duration = Duration::from_micros(200);
const WARM_UP: Duration = Duration::from_secs(15);
const MEASURED: Duration = Duration::from_secs(60);
/// The time that the last measured messages have to arrive in.
const DRAINING: Duration = Duration::from_secs(2);
/// Each message is this prefix and the time that it was sent, which is a little longer than a real
/// report.
const PREFIX: [u8; 12] = *b"coil bench: ";

fn main() {
    rlimit::increase_nofile_limit(8192).expect("it may open 8,192 files");
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .expect("it has files to spare");

    // The benchmark starts a second copy of itself as the echo server.
    if env::args().any(|word| word == "echo") {
        LocalSet::new().block_on(&runtime, run_echo_server());
    } else {
        LocalSet::new().block_on(&runtime, compare_servers());
    }
}

fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512))
}

async fn run_echo_server() {
    let listener = TcpListener::bind("127.0.0.1:0")
        .await
        .expect("loopback has a free port");
    eprintln!("ws://{}", listener.local_addr().expect("it is bound"));
    while let Ok((stream, _)) = listener.accept().await {
        spawn_local(echo(stream));
    }
}

async fn echo(stream: TcpStream) -> Result<(), Box<dyn Error>> {
    stream.set_nodelay(true)?;
    let mut socket = accept_async_with_config(stream, small_buffers()).await?;
    while let Some(message) = socket.next().await {
        socket.send(message?).await?;
    }
    Ok(())
}

async fn compare_servers() {
    let pinned = Command::new("taskset")
        .args(["--pid", "--cpu-list", "1", &std::process::id().to_string()])
        .stdout(Stdio::null())
        .status();
    assert!(
        pinned.is_ok_and(|status| status.success()),
        "this needs taskset and two cores"
    );

    let this_program = env::current_exe().expect("it runs").display().to_string();
    let echo_command = [this_program.as_str(), "echo"];
    let relay_command = [env!("CARGO_BIN_EXE_coil-relay"), "--listen", "0"];
    let echo_delay = measure("echo server", &echo_command, 1).await;
    let relay_delay = measure("relay", &relay_command, MEMBERS_PER_ROOM as usize).await;
    println!(
        "added at the 99th percentile: {:.2} ms ({:.2}x)",
        relay_delay - echo_delay,
        relay_delay / echo_delay
    );
}

/// Puts a server under load and prints its figures. Returns the 99th percentile of its delays, in
/// milliseconds.
async fn measure(name: &str, command: &[&str], copies_per_message: usize) -> f64 {
    let mut server = start_server(command);
    let address = read_address(&mut server);

    let start = Instant::now() + CONNECTING;
    let tally = Rc::new(RefCell::new(Tally::default()));
    let mut members = Vec::new();
    for number in 0..ROOMS * MEMBERS_PER_ROOM {
        let member = run_member(address.clone(), number, start, tally.clone());
        members.push(spawn_local(member));
        sleep(BETWEEN_CONNECTIONS).await;
    }

    sleep_until(start + WARM_UP).await;
    let before = Usage::of(&server);
    sleep_until(start + WARM_UP + MEASURED).await;
    let after = Usage::of(&server);

    sleep(DRAINING).await;
    for member in &members {
        member.abort();
    }
    server.kill().and_then(|()| server.wait()).expect("it runs");

    let Tally { mut delays, sent } = tally.take();
    assert_eq!(
        delays.len(),
        sent * copies_per_message,
        "{name} has lost messages"
    );
    delays.sort_unstable();
    let median = percentile_in_millis(&delays, 50);
    let worst = percentile_in_millis(&delays, 99);
    println!(
        "{name}: {sent} messages in, median {median:.2} ms, 99th percentile {worst:.2} ms, \
         {:.0}% of a core, memory {:.3}x ({:.1} MB after {:.1})",
        100.0 * (after.cpu_seconds - before.cpu_seconds) / MEASURED.as_secs_f64(),
        after.megabytes / before.megabytes,
        after.megabytes,
        before.megabytes,
    );
    worst
}

fn percentile_in_millis(sorted_micros: &[u32], percentile: usize) -> f64 {
    f64::from(sorted_micros[sorted_micros.len() * percentile / 100]) / 1e3
}

/// Starts a server on the first core.
fn start_server(command: &[&str]) -> Child {
    Command::new("taskset")
        .args(["--cpu-list", "0"])
        .args(command)
        .stderr(Stdio::piped())
        .spawn()
        .expect("taskset is installed")
}

/// Reads the address from the first line of a server's log.
fn read_address(server: &mut Child) -> String {
    let log = BufReader::new(server.stderr.take().expect("it is piped"));
    let first_line = log.lines().next().and_then(Result::ok).unwrap_or_default();
    let (_, address) = first_line
        .split_once("ws://")
        .expect("the server logs its address");
    address.to_owned()
}

/// What all members have sent and received while the measurement ran.
#[derive(Default)]
struct Tally {
    /// For each message that arrived, the microseconds since it was sent.
    delays: Vec<u32>,
    sent: usize,
}

/// Sends reports at a steady rate, and notes the delay of each that comes back, until it is
/// aborted.
async fn run_member(address: String, number: u32, start: Instant, tally: Rc<RefCell<Tally>>) {
    let room = number / MEMBERS_PER_ROOM;
    let mut socket = join_room(&address, room, number).await;

    // A room's members tick together, and the rooms are spread evenly over the time between
    // reports.
    let mut reports = interval_at(start + BETWEEN_REPORTS * room / ROOMS, BETWEEN_REPORTS);
    let measured = WARM_UP..WARM_UP + MEASURED;
    loop {
        tokio::select! {
            _ = reports.tick() => {
                let sent_at = start.elapsed();
                if measured.contains(&sent_at) {
                    tally.borrow_mut().sent += 1;
                }
                socket.send(report(sent_at)).await.expect("nobody is put out");
            }
            message = socket.next() => {
                let bytes = message.and_then(Result::ok).expect("nobody is put out").into_data();
                if let Some(sent_at) = time_sent(&bytes)
                    && measured.contains(&sent_at)
                {
                    let delay = start.elapsed() - sent_at;
                    tally.borrow_mut().delays.push(delay.as_micros() as u32);
                }
            }
        }
    }
}

async fn join_room(address: &str, room: u32, token: u32) -> WebSocketStream<TcpStream> {
    let mut request = format!("ws://{address}/{room}")
        .into_client_request()
        .expect("it is a URL");
    // Each room seems to come from an address of its own, as a proxy would report it.
    let from = format!("10.0.{}.{}", room / 256, room % 256)
        .parse()
        .expect("it is plain text");
    request.headers_mut().insert("x-forwarded-for", from);

    let stream = TcpStream::connect(address)
        .await
        .expect("the server listens");
    stream.set_nodelay(true).expect("it is a TCP socket");
    let (mut socket, _) = client_async_with_config(request, stream, small_buffers())
        .await
        .expect("the server speaks WebSocket");

    let hello = format!(r#"{{"protocol":2,"version":"","token":"{token}","entry":"either"}}"#);
    socket
        .send(Message::binary(hello))
        .await
        .expect("the server listens");
    socket
}

fn report(sent_at: Duration) -> Message {
    let nanos = sent_at.as_nanos() as u64;
    Message::binary([&PREFIX[..], &nanos.to_le_bytes()].concat())
}

/// Reads the time from a [`report`] that has come back. Returns `None` for any other message.
fn time_sent(bytes: &[u8]) -> Option<Duration> {
    let (rest, &nanos) = bytes.split_last_chunk()?;
    if !rest.ends_with(&PREFIX) {
        return None;
    }
    Some(Duration::from_nanos(u64::from_le_bytes(nanos)))
}

/// A server's memory, and the processor time that it has taken so far.
struct Usage {
    megabytes: f64,
    cpu_seconds: f64,
}

impl Usage {
    fn of(server: &Child) -> Self {
        Self {
            megabytes: read_proc_number(server, "status", "RssAnon:") / 1024.0,
            cpu_seconds: read_proc_number(server, "schedstat", "") / 1e9,
        }
    }
}

/// Reads the number that follows `label` in one of a process's files under `/proc`.
fn read_proc_number(server: &Child, file: &str, label: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", server.id())).expect("it runs");
    let (_, rest) = text.split_once(label).expect("Linux reports it");
    let word = rest.split_whitespace().next().unwrap_or_default();
    word.parse().expect("Linux reports it")
}
