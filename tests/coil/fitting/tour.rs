//! A walk through a game's screens that looks at each of them in windows of several sizes.

use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, Escape};

use super::faults::faults_on_screen;
use crate::support::{Game, screenshots};

/// A small phone held upright, which leaves words the least room.
const NARROW: (f32, f32) = (320.0, 520.0);
/// The sizes of window in which every language is checked.
pub const SIZES: [(f32, f32); 3] = [NARROW, (568.0, 320.0), (1280.0, 720.0)];
/// The further sizes in which only English is checked, to save time.
const ENGLISH_SIZES: [(f32, f32); 3] = [(320.0, 568.0), (390.0, 844.0), (2560.0, 1440.0)];

/// The sizes of window in which screenshots are taken, if `COIL_SCREENSHOTS` asks for them.
const PHOTOGRAPHED_SIZES: [(f32, f32); 2] = [(360.0, 640.0), (1280.0, 720.0)];
/// The languages of those screenshots: the plainest, one with long words, and one with no spaces.
const PHOTOGRAPHED_LANGUAGES: [&str; 3] = ["en", "de", "ja"];

/// A game that is being walked through, with whatever has not fitted so far.
pub struct Tour {
    pub game: Game,
    /// The tag of the game's language.
    pub tag: String,
    sizes: Vec<(f32, f32)>,
    faults: Vec<String>,
    /// How many screens have been photographed.
    photographed: u32,
}

impl Tour {
    pub fn new(game: Game, tag: &str) -> Self {
        let sizes = if tag == "en" {
            [ENGLISH_SIZES, SIZES].concat()
        } else {
            SIZES.to_vec()
        };
        Self {
            game,
            tag: tag.into(),
            sizes,
            faults: Vec::new(),
            photographed: 0,
        }
    }

    /// Ends the tour, and lists each of its faults once.
    pub fn into_faults(mut self) -> Vec<String> {
        self.faults.sort();
        self.faults.dedup();
        self.faults
    }

    /// Notes the faults of the current screen, in each size of window.
    pub fn check(&mut self) {
        if screenshots::folder().is_some() && PHOTOGRAPHED_LANGUAGES.contains(&self.tag.as_str()) {
            self.photograph();
        }
        for size in self.sizes.clone() {
            self.check_in(size);
        }
    }

    fn photograph(&mut self) {
        // A test's thread has the test's name, whose second part is that of its route.
        let thread = std::thread::current();
        let route = thread.name().unwrap().split("::").nth(1).unwrap();
        self.photographed += 1;
        for (width, height) in PHOTOGRAPHED_SIZES {
            self.check_in((width, height));
            // Whatever moves in a menu gets the time to arrive.
            if !self.game.focused_id().is_empty() {
                self.game.wait_ms(700);
            }
            let name = format!("{}-{width}-{route:.7}-{:03}", self.tag, self.photographed);
            self.game.save_screenshot(&name);
        }
    }

    /// Notes the faults of the current screen, in the narrow window only.
    pub fn check_narrow(&mut self) {
        self.check_in(NARROW);
    }

    fn check_in(&mut self, (width, height): (f32, f32)) {
        self.game.resize(width, height);
        let state = self.game.state();
        for fault in faults_on_screen(&self.game) {
            self.faults
                .push(format!("{}: {state} at {width}: {fault}", self.tag));
        }
    }

    /// Lets `go` lead the game to another screen, and checks that screen.
    pub fn check_after(&mut self, go: impl FnOnce(&mut Game) -> &mut Game) {
        go(&mut self.game);
        self.check();
    }

    /// Selects each of these menu items in turn, and checks the screen that they lead to.
    pub fn open(&mut self, ids: &[&str]) {
        self.game.choose(ids);
        self.check();
    }

    /// Does what [`Self::open`] does, and then goes back to the title.
    pub fn visit(&mut self, ids: &[&str]) {
        self.open(ids);
        self.back_to_title();
    }

    /// Steps an item through this many values, and checks each in the narrow window.
    pub fn check_values(&mut self, id: &str, count: usize) {
        for _ in 0..count {
            self.game.focus(id).key(ArrowRight);
            self.check_narrow();
        }
    }

    /// Presses Back and Down until the focus is on Looks. Only the title has that item, and its id
    /// is the same in every language.
    pub fn back_to_title(&mut self) {
        for _ in 0..100 {
            if self.game.focused_id() == "looks" {
                return;
            }
            self.game.key(Escape).key(ArrowDown);
        }
        panic!("there is no way from {} to the title", self.game.state())
    }
}
