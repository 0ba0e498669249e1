//! Whole matches on slow connections, while everything that can go wrong does, in a seeded order.
//!
//! `COIL_MASTER_SEED` chooses another order.

use std::{
    collections::BTreeMap,
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::{KeyCode::*, *};
use coil_rules::game::SeededRng;
use coil_snake::{Outcome, Replay};
use serde_json::Value;
use tempfile::TempDir;

use super::{
    network::{folder_of, run_until},
    proxy::Proxy,
};
use crate::support::{Game, Relay, next_seed};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Dee"];
const MATCHES: usize = 2;
/// The test fails if the friends get no further for this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Reload,
    EveryoneReloads,
    HiddenTab,
    Stall,
    /// The fourth friend arrives.
    Join,
    Leave,
    RelayRestarts,
}

/// Each of these happens, at a random moment and to a random friend.
const MISHAPS: [Mishap; 11] = [
    Mishap::Reload,
    Mishap::Reload,
    Mishap::EveryoneReloads,
    Mishap::HiddenTab,
    Mishap::HiddenTab,
    Mishap::Stall,
    Mishap::Stall,
    Mishap::Join,
    Mishap::Leave,
    Mishap::RelayRestarts,
    Mishap::RelayRestarts,
];

struct Friend {
    folder: Arc<TempDir>,
    proxy: Proxy,
    /// It is `None` while the program is not running.
    game: Option<Game>,
    /// Until then the game runs no frames, or is not started.
    away_until: Instant,
    /// When the friend next presses anything.
    acts_at: Instant,
}

impl Friend {
    fn new(name: &str, relay: &Relay) -> Self {
        Self {
            folder: folder_of(name),
            proxy: Proxy::to(relay, 80, 20),
            game: None,
            away_until: Instant::now(),
            acts_at: Instant::now(),
        }
    }

    fn open_game(&mut self) -> &mut Game {
        let game = Game::online_in(self.folder.clone(), default(), &self.proxy.address);
        self.game.insert(game)
    }

    fn present_game(&self) -> Option<&Game> {
        self.game
            .as_ref()
            .filter(|_| Instant::now() >= self.away_until)
    }

    /// Runs a frame, and now and then does what a player would.
    fn live(&mut self, code: &str, frame: Duration, may_start: bool, rng: &mut SeededRng) {
        if Instant::now() < self.away_until {
            return;
        }
        let Some(game) = &mut self.game else {
            self.open_game().enter_code(code);
            return;
        };
        game.frame_of(frame);
        if Instant::now() < self.acts_at {
            return;
        }

        self.acts_at = Instant::now() + Duration::from_millis(200 + rng.below(500) as u64);
        let is_ready = game.focused() == "Wait for me";
        match game.focused_id() {
            "" => game.key([ArrowUp, ArrowDown, ArrowLeft, ArrowRight][rng.below(4)]),
            "start" | "next-round" | "rematch" if is_ready || !may_start => game,
            "start" if game.focused() == "Cancel" => game,
            "start" | "next-round" | "rematch" | "try-again" => game.key(Enter),
            _ if game.state() == "Online" => game.choose(&["last-room"]),
            _ => game.key(ArrowUp),
        };
    }

    /// Leaves the room by its menus, from wherever the game is.
    fn leave(&mut self) {
        let Some(game) = &mut self.game else {
            return;
        };
        for _ in 0..50 {
            if game.count_named("leave-room") > 0 {
                game.choose(&["leave-room"]);
                break;
            }
            game.key(Escape).frames(2);
        }
        self.game = None;
    }
}

/// Four friends, their relay, and all that the test has seen of their matches.
struct Evening {
    relay: Option<Relay>,
    friends: Vec<Friend>,
    code: String,
    rng: SeededRng,
    last_frame: Instant,
    /// The replay of each round whose result anyone has been shown, with the id of its match.
    rounds_seen: BTreeMap<String, u64>,
    matches_won: Vec<u64>,
    log: Vec<String>,
}

impl Evening {
    fn begin(seed: u64) -> Self {
        let relay = Relay::start(&[]);
        let mut friends = Vec::from(NAMES.map(|name| Friend::new(name, &relay)));
        friends[3].away_until += Duration::from_secs(3600);

        let host = friends[0].open_game();
        let code = host.choose(&["make-room"]).room_code();
        host.focus("wins-needed").key(ArrowLeft).focus("start");
        run_until([host], |[host]| {
            host.stored("rooms.json")["rooms"][0]["ledger"]["setup"]["wins_needed"] == 2
        });
        Self {
            relay: Some(relay),
            friends,
            code,
            rng: SeededRng::new(seed, 0),
            last_frame: Instant::now(),
            rounds_seen: BTreeMap::new(),
            matches_won: Vec::new(),
            log: vec![format!("seed {seed}")],
        }
    }

    fn frame(&mut self, may_start: bool) {
        sleep(Duration::from_millis(5));
        let length = self.last_frame.elapsed();
        self.last_frame = Instant::now();
        for friend in &mut self.friends {
            friend.live(&self.code, length, may_start, &mut self.rng);
        }
    }

    fn suffer(&mut self, mishap: Mishap) {
        let index = self.rng.below(3);
        let millis = 500 + self.rng.below(4000) as u64;
        let back_at = Instant::now() + Duration::from_millis(millis);
        self.log
            .push(format!("{mishap:?}: {}, {millis} ms", NAMES[index]));

        let friend = &mut self.friends[index];
        match mishap {
            Mishap::Reload => friend.game = None,
            Mishap::EveryoneReloads => {
                for friend in &mut self.friends {
                    friend.game = None;
                }
            }
            Mishap::HiddenTab => {
                friend.proxy.cut();
                friend.away_until = back_at;
            }
            Mishap::Stall => friend.proxy.stall(millis),
            Mishap::Join => self.friends[3].away_until = Instant::now(),
            Mishap::Leave => {
                friend.leave();
                friend.away_until = back_at;
            }
            Mishap::RelayRestarts => {
                self.relay = None;
                let relay = self.relay.insert(Relay::start(&[]));
                for friend in &self.friends {
                    friend.proxy.lead_to(relay);
                }
            }
        }
    }

    fn present(&self) -> impl Iterator<Item = &Game> {
        self.friends.iter().filter_map(Friend::present_game)
    }

    /// Returns the replay of a round whose result somebody is being shown for the first time.
    fn new_result(&self) -> Option<String> {
        let mut replays = self
            .present()
            .filter(|game| game.is_at_result())
            .map(Game::last_replay);
        replays.find(|replay| !self.rounds_seen.contains_key(replay))
    }

    /// Returns the match with this round, once all who are present have the same, with all replays.
    fn agreed_match(&self, replay: &str) -> Option<Value> {
        let mut copies = Vec::new();
        for game in self.present() {
            let matches = game.stored("matches.json")["matches"].take();
            let mut kept = matches.as_array()?.iter();
            copies.push(kept.find(|own| own.to_string().contains(replay))?.clone());
        }
        let first = copies.first()?;
        let is_whole = list(first, "rounds").all(|round| round["replay"].is_string());
        (is_whole && copies.iter().all(|copy| copy == first)).then(|| first.clone())
    }

    /// Lets the messages that are on their way arrive, and checks what everyone then has.
    fn check_result(&mut self, replay: String) {
        let start = Instant::now();
        let agreed = loop {
            self.frame(false);
            if let Some(agreed) = self.agreed_match(&replay) {
                break agreed;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "no agreement: {}",
                self.report()
            );
        };
        let id = agreed["id"].as_u64().unwrap();
        self.check_that_other_matches_were_won(id);
        self.rounds_seen.insert(replay.clone(), id);
        self.log.push(format!("result {}", agreed["players"]));

        let rounds: Vec<&str> = list(&agreed, "rounds")
            .map(|round| round["replay"].as_str().unwrap())
            .collect();
        for (seen, _) in self.rounds_seen.iter().filter(|(_, of)| **of == id) {
            let count = rounds.iter().filter(|round| *round == seen).count();
            assert_eq!(count, 1, "{}", self.report());
        }

        let wins = wins_by_playing(&rounds);
        for player in list(&agreed, "players") {
            let name = player["name"]["person"].as_str().unwrap();
            assert!(NAMES.contains(&name), "{name}");
            assert_eq!(player["wins"], wins[name], "{}", self.report());
        }
        self.check_screens(&replay, &wins);

        if agreed["champion"].is_u64() && !self.matches_won.contains(&id) {
            self.matches_won.push(id);
        }
    }

    /// Checks that no match has given way to this one, as it would if its tally had been lost.
    fn check_that_other_matches_were_won(&self, id: u64) {
        let mut won = Vec::new();
        for game in self
            .friends
            .iter()
            .filter_map(|friend| friend.game.as_ref())
        {
            let stored = game.stored("matches.json");
            for kept in stored["matches"].as_array().into_iter().flatten() {
                if kept["champion"].is_u64() {
                    won.extend(kept["id"].as_u64());
                }
            }
        }
        won.extend(&self.matches_won);
        for other in self.rounds_seen.values() {
            assert!(
                *other == id || won.contains(other),
                "a match was dropped: {}",
                self.report()
            );
        }
    }

    /// Checks that whoever shows this round's result gives each of its players these wins.
    fn check_screens(&self, replay: &str, wins: &BTreeMap<String, u64>) {
        for game in self.present() {
            if !game.is_at_result() || game.last_replay() != replay {
                continue;
            }
            for name in Replay::decode(replay).unwrap().names {
                let name = name.phrase().to_string();
                assert!(
                    game.says(&format!("{name}: {}", wins[&name])),
                    "{}",
                    self.report()
                );
            }
        }
    }

    fn report(&self) -> String {
        let screens: Vec<String> = self
            .present()
            .map(|game| game.status().to_string())
            .collect();
        format!("{:#?}\n{screens:#?}", self.log)
    }
}

fn list<'a>(object: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    object[key].as_array().unwrap().iter()
}

/// Plays each round's replay, and counts how many of them each player wins.
fn wins_by_playing(rounds: &[&str]) -> BTreeMap<String, u64> {
    let mut wins = BTreeMap::new();
    for code in rounds {
        let replay = Replay::decode(code).unwrap();
        let outcome = replay.play_to(u32::MAX).run().outcome();
        for (player, name) in replay.names.iter().enumerate() {
            let has_won = outcome
                == Outcome::Over {
                    winner: Some(player),
                };
            *wins.entry(name.phrase().to_string()).or_default() += u64::from(has_won);
        }
    }
    wins
}

#[test]
fn at_every_result_all_agree_on_the_names_and_on_a_tally_of_the_rounds_played() {
    let mut evening = Evening::begin(next_seed());
    let mut mishaps = MISHAPS.to_vec();
    let mut mishap_at = Instant::now() + Duration::from_secs(3);
    let mut last_result_at = Instant::now();

    // The last result comes after the last mishap.
    let mut is_done = false;
    while !is_done {
        evening.frame(true);
        if let Some(replay) = evening.new_result() {
            evening.check_result(replay);
            // The worst that can happen in mid-match is not left to chance.
            if evening.rounds_seen.len() == 1 {
                evening.suffer(Mishap::RelayRestarts);
                evening.suffer(Mishap::EveryoneReloads);
            }
            last_result_at = Instant::now();
            is_done = mishaps.is_empty() && evening.matches_won.len() >= MATCHES;
        }
        if Instant::now() >= mishap_at && !mishaps.is_empty() {
            let mishap = mishaps.swap_remove(evening.rng.below(mishaps.len()));
            evening.suffer(mishap);
            mishap_at = Instant::now() + Duration::from_millis(evening.rng.below(6000) as u64);
        }
        assert!(
            last_result_at.elapsed() < PATIENCE,
            "no round ends: {}",
            evening.report()
        );
    }
    println!("{}", evening.report());
}
