//! A relay, a bad line to it, and players with and without a game.

use std::{
    fs,
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    process::Command,
    sync::{Arc, Mutex, mpsc},
    thread::{sleep, spawn},
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use coil_snake::CoilPlugin;
use tempfile::TempDir;

use crate::support::{Game, Process, Relay, at_least_one_key, eventually, folder};

/// A way to a relay on which bytes are late.
pub struct Line {
    pub address: String,
    stalled_until: Arc<Mutex<Instant>>,
}

impl Line {
    /// Each way takes half the round trip, give or take the jitter.
    pub fn to(relay: &Relay, round_trip_ms: u64, jitter_ms: u64) -> Self {
        let (listener, far) = (
            TcpListener::bind("127.0.0.1:0").unwrap(),
            relay.address.clone(),
        );
        let address = listener.local_addr().unwrap().to_string();
        let stalled_until = Arc::new(Mutex::new(Instant::now()));
        let stall = stalled_until.clone();
        spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&far) else {
                    continue;
                };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let ends = [from, to].map(|end| end.try_clone().unwrap());
                    carry(
                        ends,
                        round_trip_ms / 2 - jitter_ms,
                        2 * jitter_ms,
                        stall.clone(),
                    );
                }
            }
        });
        Self {
            address,
            stalled_until,
        }
    }

    pub fn stall(&self, millis: u64) {
        *self.stalled_until.lock().unwrap() = Instant::now() + Duration::from_millis(millis);
    }
}

fn carry([mut from, mut to]: [TcpStream; 2], least: u64, spread: u64, stall: Arc<Mutex<Instant>>) {
    let (sender, on_the_way) = mpsc::channel();
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let (mut bytes, mut chance) = ([0; 4096], 1_u64);
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            chance = chance
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let delay = Duration::from_millis(least + (chance >> 40) % (spread + 1));
            _ = sender.send((Instant::now() + delay, bytes[..count].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in on_the_way {
            while Instant::now() < due.max(*stall.lock().unwrap()) {
                sleep(Duration::from_millis(1));
            }
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Both);
    });
}

/// A `coil join`.
pub struct Joiner {
    pub process: Process,
    folder: TempDir,
}

impl Joiner {
    pub fn start(address: &str, room: &str, players: usize, rules: &str) -> Self {
        let folder = folder();
        fs::write(folder.path().join("rules.toml"), at_least_one_key(rules)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
        command
            .current_dir(folder.path())
            .args(["--data-dir", ".", "join"]);
        command.args([
            &format!("ws://{address}/{room}"),
            "--players",
            &players.to_string(),
        ]);
        command
            .args("--mode rules.toml --pilot careful --record round.coil --json --last".split(' '));
        let file = |name| fs::File::create(folder.path().join(name)).unwrap();
        Self {
            process: Process(
                command
                    .stdout(file("out"))
                    .stderr(file("log"))
                    .spawn()
                    .unwrap(),
            ),
            folder,
        }
    }

    /// One after another, so that the first gives the mode and each has the snake of its place.
    pub fn all(addresses: &[&str], rules: &str) -> Vec<Self> {
        let start = |(place, address): (usize, &&str)| {
            let joiner = Self::start(
                address,
                "room",
                addresses.len(),
                if place == 0 { rules } else { "" },
            );
            joiner.until_it_says("in room");
            joiner
        };
        let all = Vec::from_iter(addresses.iter().enumerate().map(start));
        all[0].until_it_says("the round starts");
        all
    }

    pub fn marks_of_its_replay(&self) -> String {
        crate::support::marks(self.folder.path(), "round.coil")
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    #[track_caller]
    pub fn until_it_says(&self, words: &str) {
        eventually(words, || self.read("log").contains(words).then_some(()));
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> i32 {
        eventually("coil join to end", || self.process.0.try_wait().unwrap())
            .code()
            .unwrap()
    }

    #[track_caller]
    pub fn replay(&mut self) -> String {
        assert_eq!(self.exit_code(), 0, "{}", self.read("log"));
        self.read("round.coil").trim().into()
    }
}

/// Runs the games in step with the real clock.
#[track_caller]
pub fn live<const N: usize>(
    mut games: [&mut Game; N],
    mut done: impl FnMut(&[&mut Game; N]) -> bool,
) {
    let (start, mut before) = (Instant::now(), Instant::now());
    loop {
        sleep(Duration::from_millis(5));
        let passed = std::mem::replace(&mut before, Instant::now()).elapsed();
        games.iter_mut().for_each(|game| _ = game.frame_of(passed));
        if done(&games) {
            return;
        }
        let states = || Vec::from_iter(games.iter().map(|game| game.status().to_string()));
        assert!(
            start.elapsed().as_secs() < 90,
            "still waiting at {:?}",
            states()
        );
    }
}

/// Until all of them say so, as a screen reader would.
#[track_caller]
pub fn until_all<const N: usize>(games: [&mut Game; N], words: &str) {
    live(games, |games| {
        games
            .iter()
            .all(|game| game.status().to_string().contains(words))
    });
}

impl Game {
    /// At the Online menu.
    pub fn online(coil: CoilPlugin, relay: &str) -> Self {
        let mut game = Self::open(coil.relay(format!("ws://{relay}")), Arc::new(folder()));
        game.choose(&["together", "online"]);
        game
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(String::from) {
            self.send(KeyboardInput {
                key_code: KeyCode::KeyQ,
                logical_key: Key::Dead(None),
                state: ButtonState::Pressed,
                text: Some(letter.into()),
                repeat: false,
                window: self.window,
            });
        }
        self.frames(1)
    }

    pub fn enter_code(&mut self, code: &str) -> &mut Self {
        self.choose(&["join-room"])
            .frames(1)
            .write(code)
            .key(KeyCode::Enter)
    }

    /// Waits for the lobby, and gives its code.
    pub fn room_code(&mut self) -> String {
        live([self], |[game]| {
            game.focused().contains("player") && game.shows("Wins needed")
        });
        self.focus("invite")
            .focused()
            .strip_prefix("Invite: ")
            .unwrap()
            .into()
    }

    pub fn last_replay(&self) -> String {
        self.stored("last-run.json")["replay"]
            .as_str()
            .unwrap_or_default()
            .into()
    }
}
