//! Whatever a player does, in whatever order, nothing earned is lost, doubled or misreported.
//!
//! `COIL_WANDERS=500 cargo test bookkeeping` tries more sequences.

mod checks;

use std::collections::HashMap;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Escape, KeyR, KeyS, KeyW};
use coil_snake::{CoilPlugin, Outcome};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use serde_json::Value;

use crate::support::{Game, calendar::pass_midnight};

const STEPS: usize = 70;
const QUICK: &str = "board = { width = 10, height = 8 }\nfood.count = 12\nspeed.tick_ms = 60";
const WINS_NEEDED: u64 = 2;

#[derive(Clone, Copy, Debug)]
enum Step {
    Play,
    Crash,
    Pause,
    Restart,
    ChangeSpeed,
    MainMenu,
    Continue,
    StartMode,
    StartDaily,
    StartParty,
    RaceLastRun,
    Rewind,
    WatchReplay,
    Midnight,
    Reopen,
    OtherWindow,
}

/// A window, and the run in it as Continue first held it.
struct Window {
    game: Game,
    run: Option<Value>,
}

struct Wander {
    /// The first has the focus.
    windows: [Window; 2],
    /// The highest score seen of each unmarked run that was played, by its id.
    earned: HashMap<u64, u64>,
    random: Random,
    /// How often each kind of result was checked.
    seen: HashMap<&'static str, u32>,
}

fn tally_shown(game: &Game) -> Option<[u64; 2]> {
    game.nodes().iter().find_map(|(text, _)| {
        let (first, second) = text.split_once('–')?;
        Some([first.parse().ok()?, second.parse().ok()?])
    })
}

impl Wander {
    fn new(seed: u64) -> Self {
        let mut first = Game::at_title();
        let second = first.save("modes/quick.toml", QUICK).another();
        let windows = [first, second].map(|game| Window { game, run: None });
        Self {
            windows,
            earned: HashMap::new(),
            random: Random::seed_from_u64(seed),
            seen: HashMap::new(),
        }
    }

    fn game(&mut self) -> &mut Game {
        &mut self.windows[0].game
    }

    fn saved(&self) -> Value {
        self.windows[0]
            .game
            .unfinished_runs()
            .first()
            .cloned()
            .unwrap_or_default()
    }

    fn is_at(&self, states: &[&str]) -> bool {
        states
            .iter()
            .any(|state| self.windows[0].game.state().starts_with(state))
    }

    fn is_live(&self) -> bool {
        self.is_at(&["Ready", "Get ready", "Playing"])
    }

    fn is_at_result(&self) -> bool {
        !self.is_live() && self.windows[0].game.state().contains(". Score")
    }

    fn pause(&mut self) {
        if self.is_live() {
            self.game().key(Escape).frames(2);
        }
        if self.is_at_result() {
            self.game().until_result();
        }
    }

    fn main_menu(&mut self) -> &mut Game {
        self.pause();
        if !self.is_at(&["Title"]) {
            self.game().choose(&["main-menu"]).frames(2);
        }
        self.answer_question();
        self.game()
    }

    /// With more than five unfinished runs, the title asks whether to end one.
    fn answer_question(&mut self) {
        if self.is_at(&["End the oldest?"]) {
            let answer = if self.random.random_bool(0.5) {
                "end-run"
            } else {
                "not-now"
            };
            self.game().choose(&[answer]).frames(2);
        }
    }

    fn take(&mut self, step: Step) {
        let toss = self.random.random_bool(0.5);
        match step {
            Step::Play => {
                let ticks = self.random.random_range(1..30);
                self.play(ticks, |game| _ = game.chase_food());
            }
            // From a result, the next attempt is crashed, which is how a match gets to its end.
            Step::Crash => {
                let turn = *[ArrowUp, ArrowDown, KeyW, KeyS]
                    .choose(&mut self.random)
                    .unwrap();
                if self.is_at_result() {
                    self.game().key(KeyR);
                }
                self.play(2, |game| _ = game.key(turn));
                self.play(40, |game| _ = game.ticks(1));
            }
            Step::Pause => self.pause(),
            Step::Restart if !self.is_at(&["Title"]) => _ = self.game().key(KeyR),
            Step::ChangeSpeed => {
                self.pause();
                if !self.is_at_result() {
                    self.game().set_speed(if toss { 70 } else { 100 });
                }
            }
            Step::MainMenu => _ = self.main_menu(),
            Step::Continue if self.main_menu().frames(1).shows("Continue") => {
                self.windows[0].run = Some(self.saved());
                self.game().choose(&["continue"]);
            }
            Step::StartMode => _ = self.main_menu().choose(&["modes", "quick", "play"]),
            Step::StartDaily => _ = self.main_menu().choose(&["daily", "play"]),
            Step::StartParty => {
                let lobby = self.main_menu().open_party().key(KeyW).focus("wins-needed");
                while lobby.focused() != format!("Wins needed: {WINS_NEEDED}") {
                    lobby.key(ArrowLeft);
                }
                lobby.choose(&["start"]);
            }
            Step::RaceLastRun => {
                if let Some(code) = self.game().stored("last-run.json")["replay"].as_str() {
                    self.game()
                        .drop_file("link.txt", code)
                        .until_state("Challenge")
                        .choose(&["race-ghost"]);
                }
            }
            Step::Rewind if self.is_at_result() && self.game().shows("Rewind") => self.rewind(),
            Step::WatchReplay if self.is_at_result() => {
                self.game()
                    .choose(&["watch-replay"])
                    .until_state("Watching")
                    .frames(9)
                    .key(Escape);
            }
            Step::Midnight => pass_midnight(),
            Step::Reopen => {
                let folder = self.game().quit().folder.clone();
                let coil = if toss {
                    CoilPlugin::default().mode("quick")
                } else {
                    CoilPlugin::default()
                };
                self.windows[0].game = Game::open(coil, folder);
                self.windows[0].run = Some(self.saved());
            }
            Step::OtherWindow => {
                self.game().set_focus(true).set_focus(false).frames(2);
                self.windows.swap(0, 1);
                self.game().set_focus(true);
            }
            Step::Restart | Step::Continue | Step::Rewind | Step::WatchReplay => {}
        }
        self.game().frames(2);
        self.answer_question();
        if self.is_at_result() {
            self.game().until_result();
        }
    }

    fn rewind(&mut self) {
        let Window { game, run } = &mut self.windows[0];
        let (outcome, tally) = (game.run().outcome(), tally_shown(game));
        game.choose(&["rewind"]);
        *run = None;
        if let (
            Outcome::Over {
                winner: Some(winner),
            },
            Some(mut wins),
        ) = (outcome, tally)
        {
            wins[winner] -= 1;
            self.game().until_result();
            self.check_tally(wins);
            *self.seen.entry("rewound round").or_default() += 1;
        }
    }

    /// Resumes if need be, and plays so many ticks or to the end.
    fn play(&mut self, ticks: u32, tick: impl Fn(&mut Game)) {
        if self.is_at(&["Paused"]) {
            self.game().key(Escape);
        }
        for _ in 0..ticks {
            if !self.is_live() || self.game().run().outcome() != Outcome::Playing {
                return;
            }
            if self.game().tick() == 0 {
                self.windows[0].run = None;
            }
            match self.game().state() {
                "Ready" => _ = self.game().chase_food(),
                "Get ready" => _ = self.game().ticks(1),
                _ => tick(self.game()),
            }
            self.note_progress();
        }
    }

    fn note_progress(&mut self) {
        let (saved, Window { game, run }) = (self.saved(), &mut self.windows[0]);
        let is_over = game.run().outcome() != Outcome::Playing;
        if run.is_none() && is_over {
            // A rewound run that crashed at once.
            return;
        }
        let run = run.get_or_insert(saved).clone();
        let (id, score) = (
            run["id"].as_u64().unwrap(),
            u64::from(game.run().top_score()),
        );
        let wins = run["purpose"]["party"]["wins"].as_array();
        if wins.is_none() && !game.shows("Practice") {
            let best = self.earned.entry(id).or_default();
            *best = score.max(*best);
        }
        if is_over {
            game.until_result();
            match wins {
                Some(wins) => self.check_tally([0, 1].map(|player| wins[player].as_u64().unwrap())),
                None => self.check_new_record(id, score),
            }
        }
    }
}

#[test]
fn every_run_is_recorded_once_or_waits_in_continue_and_every_heading_is_true() {
    use Step::*;
    let steps = [
        Play,
        Play,
        Play,
        Play,
        Crash,
        Crash,
        Crash,
        Crash,
        Pause,
        Restart,
        Restart,
        ChangeSpeed,
        MainMenu,
        Continue,
        Continue,
        StartMode,
        StartMode,
        StartDaily,
        StartParty,
        RaceLastRun,
        Rewind,
        Rewind,
        WatchReplay,
        Midnight,
        Reopen,
        OtherWindow,
    ];
    let wanders = std::env::var("COIL_WANDERS").map_or(16, |count| count.parse().unwrap());
    let mut seen = HashMap::<_, u32>::new();
    for seed in 0..wanders {
        let mut wander = Wander::new(seed);
        for _ in 0..STEPS {
            let step = *steps.choose(&mut wander.random).unwrap();
            println!("{seed}: {step:?} at {}", wander.game().status());
            wander.take(step);
            wander.check_books();
        }
        wander
            .seen
            .into_iter()
            .for_each(|(kind, count)| *seen.entry(kind).or_default() += count);
    }
    for kind in ["record", "no record", "round", "rewound round", "match"] {
        assert!(
            seen.contains_key(kind),
            "no sequence reached a {kind}: {seen:?}"
        );
    }
}
