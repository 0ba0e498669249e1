//! The players of an online test: `coil join` processes, and games that run on the real clock.

use std::{
    fs::{self, File},
    process::Command,
    sync::Arc,
    thread::sleep,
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

use crate::support::{Game, Process, at_least_one_key, eventually, folder, marks};

/// How long [`run_until`] waits before it fails the test.
const TIMEOUT: Duration = Duration::from_secs(90);

/// A `coil join` process: a player with no window, whose snake a pilot steers.
pub struct Joiner {
    pub process: Process,
    /// Its working folder, which has its output in `out`, its log in `log` and its replay in
    /// `round.coil`.
    folder: TempDir,
}

impl Joiner {
    /// Joins a room, and asks for a round of this many players. The rules count only if it is the
    /// first there.
    pub fn start(address: &str, room: &str, players: usize, rules: &str) -> Self {
        let folder = folder();
        fs::write(folder.path().join("rules.toml"), at_least_one_key(rules)).unwrap();
        let out = File::create(folder.path().join("out")).unwrap();
        let log = File::create(folder.path().join("log")).unwrap();

        let child = Command::new(env!("CARGO_BIN_EXE_coil"))
            .current_dir(folder.path())
            .args(["--data-dir", ".", "join"])
            .arg(format!("ws://{address}/{room}"))
            .args(["--players", &players.to_string()])
            .args(["--mode", "rules.toml", "--pilot", "careful"])
            .args(["--record", "round.coil", "--json", "--last"])
            .stdout(out)
            .stderr(log)
            .spawn()
            .unwrap();
        Self {
            process: Process(child),
            folder,
        }
    }

    /// Starts a player for each address, and waits for their round to start. They join one after
    /// another, so that the first one gives the rules and their snakes are in the same order.
    pub fn all(addresses: &[&str], rules: &str) -> Vec<Self> {
        let mut joiners = Vec::new();
        for (index, address) in addresses.iter().enumerate() {
            let rules = if index == 0 { rules } else { "" };
            let joiner = Self::start(address, "room", addresses.len(), rules);
            joiner.until_it_says("in room");
            joiners.push(joiner);
        }
        joiners[0].until_it_says("the round starts");
        joiners
    }

    pub fn marks_of_its_replay(&self) -> String {
        marks(self.folder.path(), "round.coil")
    }

    /// Reads a file in its folder. A missing file reads as empty.
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    /// Waits until its log has these words.
    #[track_caller]
    pub fn until_it_says(&self, words: &str) {
        eventually(words, || self.read("log").contains(words).then_some(()));
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_some()
    }

    /// Waits for the process to end, and returns its exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> i32 {
        eventually("coil join to end", || self.process.0.try_wait().unwrap())
            .code()
            .unwrap()
    }

    /// Waits for the process to end well, and returns the code of the replay that it recorded.
    #[track_caller]
    pub fn replay(&mut self) -> String {
        assert_eq!(self.exit_code(), 0, "{}", self.read("log"));
        self.read("round.coil").trim().into()
    }
}

/// Runs the games side by side, in step with the real clock, until `done` says so.
#[track_caller]
pub fn run_until<const N: usize>(
    mut games: [&mut Game; N],
    mut done: impl FnMut(&[&mut Game; N]) -> bool,
) {
    let start = Instant::now();
    let mut last_frame = start;
    loop {
        sleep(Duration::from_millis(5));
        let now = Instant::now();
        for game in &mut games {
            game.frame_of(now - last_frame);
        }
        last_frame = now;

        if done(&games) {
            return;
        }
        assert!(
            start.elapsed() < TIMEOUT,
            "still waiting at {:?}",
            games.each_ref().map(|game| game.status().to_string())
        );
    }
}

/// Runs the games until the status of each, as a screen reader would say it, has these words.
#[track_caller]
pub fn until_all<const N: usize>(games: [&mut Game; N], words: &str) {
    run_until(games, |games| games.iter().all(|game| game.says(words)));
}

/// Makes the data folder of a player who has chosen this name.
pub fn folder_of(name: &str) -> Arc<TempDir> {
    let folder = folder();
    let settings = serde_json::json!({ "format": 1, "data": { "names": [name] } });
    fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
    Arc::new(folder)
}

/// Opens Ann's game, which makes a room. Returns it with the room's code.
pub fn host(relay: &str, coil: CoilPlugin) -> (Game, String) {
    let mut host = Game::online("Ann", coil, relay);
    let code = host.choose(&["make-room"]).room_code();
    (host, code)
}

/// Opens Bob's game, which asks to join the room with this code.
pub fn guest(relay: &str, code: &str) -> Game {
    let mut guest = Game::online("Bob", default(), relay);
    guest.enter_code(code);
    guest
}

/// Has each player say that they are ready, in the lobby or at a result.
#[track_caller]
pub fn all_ready<const N: usize>(games: [&mut Game; N]) {
    for game in games {
        let mut ids = ["start", "next-round", "rematch"].into_iter();
        let id = ids.find(|id| game.count_named(id) > 0).unwrap();
        game.choose(&[id]);
    }
}

/// Steers this player's snake into the nearer wall. The others go straight on for longer.
pub fn make_for_wall(game: &mut Game, player: usize) {
    let is_near_top = game.snapshot().snakes()[player].body()[0].y < 7;
    game.key(if is_near_top {
        KeyCode::ArrowUp
    } else {
        KeyCode::ArrowDown
    });
}

/// Plays a round of two to its result, and has the host lose it.
#[track_caller]
pub fn lose_round(host: &mut Game, guest: &mut Game) {
    all_ready([host, guest]);
    until_all([host, guest], "Get ready");
    make_for_wall(host, 0);
    run_until([host, guest], |games| {
        games.iter().all(|game| game.is_at_result())
    });
}

impl Game {
    /// Opens the game of a player who has this name already, and goes to the Online menu.
    pub fn online(name: &str, coil: CoilPlugin, relay: &str) -> Self {
        Self::online_in(folder_of(name), coil, relay)
    }

    /// Opens a game with this data folder and this relay, and goes to the Online menu.
    pub fn online_in(folder: Arc<TempDir>, coil: CoilPlugin, relay: &str) -> Self {
        let mut game = Self::open(coil.relay(format!("ws://{relay}")), folder);
        game.choose(&["together", "online"]);
        game
    }

    /// Ends the program with no last frame, as a reload does. Then starts it again, and goes back
    /// to its room.
    pub fn reloaded(self, relay: &str) -> Self {
        let folder = self.folder.clone();
        drop(self);
        let mut game = Self::online_in(folder, default(), relay);
        game.choose(&["last-room"]);
        game
    }

    /// Whether the status, as a screen reader would say it, has these words.
    pub fn says(&self, words: &str) -> bool {
        self.status().to_string().contains(words)
    }

    /// Whether the result of a round or a match is showing.
    pub fn is_at_result(&self) -> bool {
        self.count_named("to-room") > 0
    }

    /// Types this text into a text field, all in one frame.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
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

    /// Joins the room with this code, starting from the Online menu.
    pub fn enter_code(&mut self, code: &str) -> &mut Self {
        self.choose(&["join-room"])
            .frames(1)
            .type_text(code)
            .key(KeyCode::Enter)
    }

    /// Waits for the lobby, and returns its code.
    pub fn room_code(&mut self) -> String {
        run_until([self], |[game]| {
            game.focused().contains("player") && game.shows("Wins needed")
        });
        let invite = self.focus("invite").focused();
        invite.strip_prefix("Invite: ").unwrap().into()
    }

    /// Returns the replay's code of the round that ended last, or an empty string.
    pub fn last_replay(&self) -> String {
        let last_run = self.stored("last-run.json");
        last_run["replay"].as_str().unwrap_or_default().into()
    }
}
