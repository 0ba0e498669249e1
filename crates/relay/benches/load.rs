//! What the relay adds to a message's way under load, beside a plain echo server, and its memory.
//! Each server has one core and the load has another, so it needs Linux's `taskset`.

use std::{
    cell::RefCell,
    env, fs,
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
    accept_async_with_config, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

const ROOMS: u32 = 500;
const MEMBERS: u32 = 4;
/// A device reports each tick and each press. In Classic that is 7.4 ticks a second, and here 2.6 presses.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
const WARM_UP: Duration = Duration::from_secs(15);
const MEASURED: Duration = Duration::from_secs(60);
/// With the time that it was sent, a message is a little longer than a report.
const MARK: [u8; 12] = *b"coil bench: ";

fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512))
}

async fn echo() {
    let listener = TcpListener::bind("127.0.0.1:0")
        .await
        .expect("loopback has a free port");
    eprintln!("ws://{}", listener.local_addr().expect("it is bound"));
    while let Ok((stream, _)) = listener.accept().await {
        spawn_local(async {
            stream.set_nodelay(true)?;
            let mut socket = accept_async_with_config(stream, small_buffers()).await?;
            while let Some(message) = socket.next().await {
                socket.send(message?).await?;
            }
            Ok::<_, Box<dyn std::error::Error>>(())
        });
    }
}

/// Microseconds from sending to each arrival, and how many were sent.
#[derive(Default)]
struct Tally {
    delays: Vec<u32>,
    sent: usize,
}

async fn member(address: String, number: u32, zero: Instant, tally: Rc<RefCell<Tally>>) {
    let room = number / MEMBERS;
    let mut request = format!("ws://{address}/{room}")
        .into_client_request()
        .expect("it is a URL");
    // Each room is another household, as a proxy would report them.
    let from = format!("10.0.{}.{}", room / 256, room % 256)
        .parse()
        .expect("it is plain text");
    request.headers_mut().insert("x-forwarded-for", from);
    let stream = TcpStream::connect(&address)
        .await
        .expect("the server listens");
    stream.set_nodelay(true).expect("it is a TCP socket");
    let opened = client_async_with_config(request, stream, small_buffers()).await;
    let (mut socket, _) = opened.expect("the server speaks WebSocket");
    let hello = format!(r#"{{"protocol":1,"version":"","token":"{number}","entry":"either"}}"#);
    socket
        .send(Message::binary(hello))
        .await
        .expect("the server listens");

    // A room's members tick together, and the rooms at any time.
    let mut reports = interval_at(zero + BETWEEN_REPORTS * room / ROOMS, BETWEEN_REPORTS);
    let is_measured = |sent: Duration| (WARM_UP..WARM_UP + MEASURED).contains(&sent);
    loop {
        tokio::select! {
            _ = reports.tick() => {
                let sent = zero.elapsed();
                tally.borrow_mut().sent += usize::from(is_measured(sent));
                let report = [&MARK[..], &(sent.as_nanos() as u64).to_le_bytes()].concat();
                socket.send(Message::binary(report)).await.expect("nobody is put out");
            }
            news = socket.next() => {
                let news = news.and_then(Result::ok).expect("nobody is put out").into_data();
                let stamp = news.split_last_chunk().filter(|(rest, _)| rest.ends_with(&MARK));
                let sent = stamp.map(|(_, &nanos)| Duration::from_nanos(u64::from_le_bytes(nanos)));
                let delay = sent.filter(|&sent| is_measured(sent)).map(|sent| zero.elapsed() - sent);
                tally.borrow_mut().delays.extend(delay.map(|delay| delay.as_micros() as u32));
            }
        }
    }
}

/// Its megabytes, and its seconds of CPU.
fn usage(server: &Child) -> (f64, f64) {
    let number = |file: &str, after: &str| {
        let text = fs::read_to_string(format!("/proc/{}/{file}", server.id())).expect("it runs");
        let word = text
            .split_once(after)
            .and_then(|(_, rest)| rest.split_whitespace().next());
        word.and_then(|word| word.parse::<f64>().ok())
            .expect("Linux reports it")
    };
    (
        number("status", "RssAnon:") / 1024.0,
        number("schedstat", "") / 1e9,
    )
}

/// Gives the 99th percentile, in milliseconds.
async fn load(name: &str, command: &[&str], arrivals_per_message: usize) -> f64 {
    let mut server = Command::new("taskset");
    let server = server
        .args(["--cpu-list", "0"])
        .args(command)
        .stderr(Stdio::piped())
        .spawn();
    let mut server = server.expect("taskset is installed");
    let log = BufReader::new(server.stderr.take().expect("it is piped"))
        .lines()
        .next();
    let line = log
        .and_then(Result::ok)
        .expect("the server logs its address");
    let address = line
        .split("ws://")
        .nth(1)
        .expect("the server logs its address");

    let (zero, tally) = (
        Instant::now() + Duration::from_secs(5),
        Rc::<RefCell<Tally>>::default(),
    );
    let mut members = Vec::new();
    for number in 0..ROOMS * MEMBERS {
        members.push(spawn_local(member(
            address.into(),
            number,
            zero,
            tally.clone(),
        )));
        sleep(Duration::from_micros(200)).await;
    }
    sleep_until(zero + WARM_UP).await;
    let before = usage(&server);
    sleep_until(zero + WARM_UP + MEASURED).await;
    let after = usage(&server);
    sleep(Duration::from_secs(2)).await;
    members.iter().for_each(|member| member.abort());
    server.kill().and_then(|()| server.wait()).expect("it runs");

    let Tally { mut delays, sent } = tally.take();
    assert_eq!(
        delays.len(),
        sent * arrivals_per_message,
        "{name} has lost messages"
    );
    delays.sort_unstable();
    let [median, worst] = [50, 99].map(|at| f64::from(delays[delays.len() * at / 100]) / 1e3);
    println!(
        "{name}: {sent} messages in, median {median:.2} ms, 99th percentile {worst:.2} ms, \
         {:.0}% of a core, memory {:.3}x ({:.1} MB after {:.1})",
        100.0 * (after.1 - before.1) / MEASURED.as_secs_f64(),
        after.0 / before.0,
        after.0,
        before.0,
    );
    worst
}

async fn compare() {
    let own = env::current_exe().expect("it runs").display().to_string();
    let mut pin = Command::new("taskset");
    pin.args(["--pid", "--cpu-list", "1", &std::process::id().to_string()])
        .stdout(Stdio::null());
    assert!(
        pin.status().is_ok_and(|status| status.success()),
        "this needs taskset and two cores"
    );
    let plain = load("echo server", &[&own, "echo"], 1).await;
    let relay = [env!("CARGO_BIN_EXE_coil-relay"), "--listen", "0"];
    let ours = load("relay", &relay, MEMBERS as usize).await;
    println!(
        "added at the 99th percentile: {:.2} ms ({:.2}x)",
        ours - plain,
        ours / plain
    );
}

fn main() {
    rlimit::increase_nofile_limit(8192).expect("it may open 8,192 files");
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    LocalSet::new().block_on(&runtime.expect("it has files to spare"), async {
        if env::args().any(|word| word == "echo") {
            echo().await
        } else {
            compare().await
        }
    });
}
