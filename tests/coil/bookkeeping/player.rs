//! A player who takes random steps, and remembers the scores that the game must not lose.

use std::collections::HashMap;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Escape, KeyR, KeyS, KeyW};
use coil_snake::{CoilPlugin, Outcome};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use super::checks::wins_shown;
use crate::support::{Game, calendar::pass_midnight};

/// A mode on a small board with much food, in which points and crashes both come quickly.
const QUICK_MODE: &str = "board = { width = 10, height = 8 }\nfood.count = 12\nspeed.tick_ms = 60";

/// The number of rounds that wins a party's match.
pub const WINS_NEEDED: u64 = 2;

/// One thing that the player tries. A step that makes no sense on the current screen does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Step {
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

/// One of the player's two windows.
struct Window {
    game: Game,
    /// The run in this window, as `saved-run.json` first listed it. The test takes its id from
    /// there.
    run: Option<Value>,
}

/// A player with two windows on one data folder.
pub struct RandomPlayer {
    /// The first of these has the focus.
    windows: [Window; 2],
    /// The highest score seen in each run that should count, by the run's id.
    pub earned: HashMap<u64, u64>,
    pub rng: Xoshiro256PlusPlus,
    /// How often each kind of result has been checked.
    pub results_seen: HashMap<&'static str, u32>,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        let mut first = Game::at_title();
        let second = first.save("modes/quick.toml", QUICK_MODE).another();
        Self {
            windows: [first, second].map(|game| Window { game, run: None }),
            earned: HashMap::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            results_seen: HashMap::new(),
        }
    }

    /// Returns the game in the window that has the focus.
    pub fn game(&self) -> &Game {
        &self.windows[0].game
    }

    fn game_mut(&mut self) -> &mut Game {
        &mut self.windows[0].game
    }

    /// Returns the run at the top of `saved-run.json`, or null if there is none.
    fn latest_saved_run(&self) -> Value {
        let runs = self.game().unfinished_runs();
        runs.first().cloned().unwrap_or_default()
    }

    fn is_at(&self, state: &str) -> bool {
        self.game().state().starts_with(state)
    }

    /// Whether a run is on the screen that is neither paused nor over.
    fn is_in_run(&self) -> bool {
        self.is_at("Ready") || self.is_at("Get ready") || self.is_at("Playing")
    }

    /// Whether the run with this id is on the screen, and neither paused nor over.
    pub fn is_playing(&self, id: u64) -> bool {
        let run = self.windows[0].run.as_ref();
        self.is_in_run() && run.is_some_and(|run| run["id"] == id)
    }

    fn is_at_result(&self) -> bool {
        !self.is_in_run() && self.game().state().contains(". Score")
    }

    fn is_run_over(&self) -> bool {
        self.game().run().outcome() != Outcome::Playing
    }

    pub fn count_result(&mut self, kind: &'static str) {
        *self.results_seen.entry(kind).or_default() += 1;
    }

    /// Takes a step, and then waits until the game is ready for the next one.
    pub fn take(&mut self, step: Step) {
        let coin_toss = self.rng.random_bool(0.5);
        match step {
            Step::Play => self.chase_food(),
            Step::Crash => self.crash(),
            Step::Pause => self.pause(),
            Step::Restart => self.restart(),
            Step::ChangeSpeed => self.change_speed(if coin_toss { 70 } else { 100 }),
            Step::MainMenu => self.go_to_title(),
            Step::Continue => self.continue_run(),
            Step::StartMode => self.choose_from_title(&["modes", "quick", "play"]),
            Step::StartDaily => self.choose_from_title(&["daily", "play"]),
            Step::StartParty => self.start_party(),
            Step::RaceLastRun => self.race_last_run(),
            Step::Rewind => self.rewind(),
            Step::WatchReplay => self.watch_replay(),
            Step::Midnight => pass_midnight(),
            Step::Reopen if coin_toss => self.reopen(CoilPlugin::default().mode("quick")),
            Step::Reopen => self.reopen(CoilPlugin::default()),
            Step::OtherWindow => self.switch_windows(),
        }

        self.game_mut().frames(2);
        self.answer_question();
        if self.is_at_result() {
            self.game_mut().until_result();
        }
    }

    fn chase_food(&mut self) {
        let ticks = self.rng.random_range(1..30);
        self.play(ticks, Game::chase_food);
    }

    /// Turns one snake up or down, and then lets it run straight on.
    fn crash(&mut self) {
        let turn = *[ArrowUp, ArrowDown, KeyW, KeyS]
            .choose(&mut self.rng)
            .unwrap();
        // From a result it crashes the next attempt, which is how a match gets to its end.
        if self.is_at_result() {
            self.game_mut().key(KeyR);
        }
        self.play(2, |game| game.key(turn));
        self.play(40, |game| game.ticks(1));
    }

    /// Pauses the run, or waits for the menu of its result if it is over.
    fn pause(&mut self) {
        if self.is_in_run() {
            self.game_mut().key(Escape).frames(2);
        }
        if self.is_at_result() {
            self.game_mut().until_result();
        }
    }

    fn restart(&mut self) {
        if !self.is_at("Title") {
            self.game_mut().key(KeyR);
        }
    }

    fn change_speed(&mut self, percent: usize) {
        self.pause();
        if !self.is_at_result() {
            self.game_mut().set_speed(percent);
        }
    }

    fn go_to_title(&mut self) {
        self.pause();
        if !self.is_at("Title") {
            self.game_mut().choose(&["main-menu"]).frames(2);
        }
        self.answer_question();
    }

    /// Answers at random if the title asks whether to end a run, as it does when more than five
    /// wait.
    fn answer_question(&mut self) {
        if self.is_at("End the oldest?") {
            let answer = if self.rng.random_bool(0.5) {
                "end-run"
            } else {
                "not-now"
            };
            self.game_mut().choose(&[answer]).frames(2);
        }
    }

    fn continue_run(&mut self) {
        self.go_to_title();
        if self.game_mut().frames(1).shows("Continue") {
            self.windows[0].run = Some(self.latest_saved_run());
            self.game_mut().choose(&["continue"]);
        }
    }

    fn choose_from_title(&mut self, ids: &[&str]) {
        self.go_to_title();
        self.game_mut().choose(ids);
    }

    /// Starts a match of the arrows against WASD.
    fn start_party(&mut self) {
        self.go_to_title();
        let game = self.game_mut();
        game.open_party().key(KeyW).focus("wins-needed");
        while game.focused() != format!("Wins needed: {WINS_NEEDED}") {
            game.key(ArrowLeft);
        }
        game.choose(&["start"]);
    }

    fn race_last_run(&mut self) {
        let last_run = self.game().stored("last-run.json");
        if let Some(code) = last_run["replay"].as_str() {
            self.game_mut()
                .drop_file("link.txt", code)
                .until(|game| game.count_named("race-ghost") > 0)
                .choose(&["race-ghost"]);
        }
    }

    /// Rewinds from a result. If that was a party's round with a winner, the round is played out
    /// again, and the wins must count only its new ending.
    fn rewind(&mut self) {
        if !self.is_at_result() || !self.game().shows("Rewind") {
            return;
        }
        let outcome = self.game().run().outcome();
        let wins = wins_shown(self.game());
        self.game_mut().choose(&["rewind"]);
        self.windows[0].run = None;

        if let Outcome::Over {
            winner: Some(winner),
        } = outcome
            && let Some(mut wins) = wins
        {
            wins[winner] -= 1;
            self.game_mut().until_result();
            self.check_round(wins);
            self.count_result("rewound round");
        }
    }

    /// Watches the run from its result, or the first round from the result of a match.
    fn watch_replay(&mut self) {
        if !self.is_at_result() {
            return;
        }
        let game = self.game_mut();
        if game.state().contains("wins the match") {
            game.choose(&["round-1"])
                .until(|game| game.focused_id() == "watch")
                .choose(&["watch"]);
        } else {
            game.choose(&["watch-replay"]);
        }
        game.until_state("Watching").frames(9).key(Escape);
    }

    /// Closes the window that has the focus, and opens a new one in its place.
    fn reopen(&mut self, coil: CoilPlugin) {
        let folder = self.game_mut().quit().folder.clone();
        self.windows[0].game = Game::open(coil, folder);
        self.windows[0].run = Some(self.latest_saved_run());
    }

    fn switch_windows(&mut self) {
        self.game_mut().set_focus(true).set_focus(false).frames(2);
        self.windows.swap(0, 1);
        self.game_mut().set_focus(true);
    }

    /// Resumes the run if it is paused, and calls `act` this many times or until the run ends.
    fn play(&mut self, times: u32, act: impl Fn(&mut Game) -> &mut Game) {
        if self.is_at("Paused") {
            self.game_mut().key(Escape);
        }
        for _ in 0..times {
            if !self.is_in_run() || self.is_run_over() {
                return;
            }
            if self.game().tick() == 0 {
                self.windows[0].run = None;
            }

            let game = self.game_mut();
            match game.state() {
                "Ready" => game.chase_food(),
                "Get ready" => game.ticks(1),
                _ => act(game),
            };
            self.note_progress();
        }
    }

    /// Remembers the score of the run in play, and checks its result if it has just ended.
    fn note_progress(&mut self) {
        let is_over = self.is_run_over();
        if self.windows[0].run.is_none() && is_over {
            // A rewound run that crashed at once was never saved, so its id is not known.
            return;
        }

        let saved = self.latest_saved_run();
        let run = self.windows[0].run.get_or_insert(saved).clone();
        let id = run["id"].as_u64().unwrap();
        let score = u64::from(self.game().run().top_score());
        let party_wins = run["purpose"]["party"]["wins"].as_array();
        if party_wins.is_none() && !self.game().shows("Practice") {
            let best = self.earned.entry(id).or_default();
            *best = score.max(*best);
        }

        if is_over {
            self.game_mut().until_result();
            if let Some(wins) = party_wins {
                self.check_round([wins[0].as_u64().unwrap(), wins[1].as_u64().unwrap()]);
            } else {
                self.check_new_record(id, score);
            }
        }
    }
}
