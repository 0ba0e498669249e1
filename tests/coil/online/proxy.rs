//! A bad connection to a relay: a TCP proxy that delays what it forwards, and can stall.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread::{sleep, spawn},
    time::{Duration, Instant},
};

use crate::support::Relay;

/// A proxy in front of a relay. A player who connects to its address has a slow connection.
pub struct Proxy {
    pub address: String,
    lag: Lag,
    route: Arc<Mutex<Route>>,
}

/// Where a proxy leads, and who is connected through it.
struct Route {
    relay_address: String,
    players: Vec<TcpStream>,
}

impl Proxy {
    /// Starts a proxy on which each way takes half of the round trip, give or take the jitter.
    pub fn to(relay: &Relay, round_trip_ms: u64, jitter_ms: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let lag = Lag {
            least_ms: round_trip_ms / 2 - jitter_ms,
            spread_ms: 2 * jitter_ms,
            stalled_until: Arc::new(Mutex::new(Instant::now())),
        };

        let route = Arc::new(Mutex::new(Route {
            relay_address: relay.address.clone(),
            players: Vec::new(),
        }));
        let shared_route = route.clone();
        let shared_lag = lag.clone();
        spawn(move || accept_players(&listener, &shared_route, &shared_lag));
        Self {
            address,
            lag,
            route,
        }
    }

    /// Leads new connections to this relay, as if the old one had restarted at the same address.
    pub fn lead_to(&self, relay: &Relay) {
        self.route
            .lock()
            .unwrap()
            .relay_address
            .clone_from(&relay.address);
    }

    /// Closes every connection, as a page does when its tab is hidden.
    pub fn cut(&self) {
        for player in self.route.lock().unwrap().players.drain(..) {
            let _ = player.shutdown(Shutdown::Both);
        }
    }

    /// Holds back everything, both ways, for this long from now.
    pub fn stall(&self, millis: u64) {
        *self.lag.stalled_until.lock().unwrap() = Instant::now() + Duration::from_millis(millis);
    }
}

/// How late bytes are on one way through the proxy.
#[derive(Clone)]
struct Lag {
    least_ms: u64,
    /// The most that is added at random to the least delay.
    spread_ms: u64,
    stalled_until: Arc<Mutex<Instant>>,
}

/// Bytes that have been read, and are to be written once they are due.
struct Delayed {
    due: Instant,
    bytes: Vec<u8>,
}

/// Gives each player who connects a connection to the relay, and forwards both ways.
fn accept_players(listener: &TcpListener, route: &Mutex<Route>, lag: &Lag) {
    for player in listener.incoming().flatten() {
        let mut route = route.lock().unwrap();
        let Ok(relay) = TcpStream::connect(&route.relay_address) else {
            continue;
        };
        forward(&player, &relay, lag);
        forward(&relay, &player, lag);
        route.players.push(player);
    }
}

/// Starts the two threads of one way. One reads at once, so that delays do not add up, and one
/// writes.
fn forward(from: &TcpStream, to: &TcpStream, lag: &Lag) {
    let from = from.try_clone().unwrap();
    let to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();

    let (sender, receiver) = mpsc::channel();
    let reader_lag = lag.clone();
    let writer_lag = lag.clone();
    spawn(move || read_and_delay(from, &sender, &reader_lag));
    spawn(move || write_when_due(to, receiver, &writer_lag));
}

fn read_and_delay(mut from: TcpStream, sender: &mpsc::Sender<Delayed>, lag: &Lag) {
    let mut buffer = [0; 4096];
    let mut rng_state = 1;
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let jitter_ms = next_random(&mut rng_state) % (lag.spread_ms + 1);
        let due = Instant::now() + Duration::from_millis(lag.least_ms + jitter_ms);
        let bytes = buffer[..count].to_vec();
        let _ = sender.send(Delayed { due, bytes });
    }
}

fn write_when_due(mut to: TcpStream, receiver: mpsc::Receiver<Delayed>, lag: &Lag) {
    // Errors are ignored, because the tests kill players and relays on purpose.
    for Delayed { due, bytes } in receiver {
        while Instant::now() < due.max(*lag.stalled_until.lock().unwrap()) {
            sleep(Duration::from_millis(1));
        }
        let _ = to.write_all(&bytes);
    }
    let _ = to.shutdown(Shutdown::Both);
}

/// Steps a linear congruential generator, and returns its high bits, which are the most random.
fn next_random(state: &mut u64) -> u64 {
    *state = state
        .wrapping_mul(6_364_136_223_846_793_005)
        .wrapping_add(1);
    *state >> 40
}
