//! Every screen fits the window in every language.

mod faults;
mod keeping;
#[cfg(feature = "online")]
mod online;

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{CoilPlugin, Outcome};

use self::faults::faults_on_screen;
use crate::support::{Game, calendar, folder, golden, languages};

const SIZES: [(f32, f32); 3] = [(320.0, 520.0), (568.0, 320.0), (1280.0, 720.0)];
const MORE_SIZES: [(f32, f32); 3] = [(320.0, 568.0), (390.0, 844.0), (2560.0, 1440.0)];

/// Walks through a game's screens, and notes whatever does not fit.
struct Tour {
    game: Game,
    sizes: Vec<(f32, f32)>,
    faults: Vec<String>,
}

impl Tour {
    fn of(game: Game, tag: &str) -> Self {
        let more = MORE_SIZES.into_iter().filter(|_| tag == "en");
        Self {
            game,
            sizes: more.chain(SIZES).collect(),
            faults: Vec::new(),
        }
    }

    fn faults_in(mut self, tag: &str) -> Vec<String> {
        self.faults.sort();
        self.faults.dedup();
        self.faults
            .iter()
            .map(|fault| format!("{tag}: {fault}"))
            .collect()
    }

    fn see(&mut self, go: impl FnOnce(&mut Game) -> &mut Game) -> &mut Self {
        go(&mut self.game);
        for &(width, height) in &self.sizes {
            let faults = faults_on_screen(self.game.resize(width, height));
            let state = self.game.state();
            self.faults.extend(
                faults
                    .iter()
                    .map(|fault| format!("{state} at {width}: {fault}")),
            );
        }
        self
    }

    fn visit(&mut self, path: &[&str]) -> &mut Self {
        self.see(|game| game.choose(path)).leave()
    }

    fn leave(&mut self) -> &mut Self {
        for _ in 0..100 {
            if self.game.focused_id() == "looks" {
                return self;
            }
            self.game.key(Escape).key(ArrowDown);
        }
        panic!("there is no way from {} to the title", self.game.state())
    }

    /// Looks at every value of an item, in the narrow window.
    fn step(&mut self, id: &str, times: usize) -> &mut Self {
        let sizes = std::mem::replace(&mut self.sizes, SIZES[..1].to_vec());
        (0..times).for_each(|_| _ = self.see(|game| game.focus(id).key(ArrowRight)));
        self.sizes = sizes;
        self
    }

    fn runs(&mut self) -> &mut Self {
        let pad = self.game.plug_pad();
        self.see(|game| game.choose(&["classic"]))
            .see(|game| game.button(pad, GamepadButton::North))
            .see(|game| game.stroke(&[vec2(600.0, 300.0)]))
            .see(|game| game.click_at(vec2(600.0, 300.0)))
            .see(|game| {
                game.key(Escape)
                    .choose(&["settings", "show-presses"])
                    .key(Escape)
                    .key(Escape)
                    .eat(10)
            })
            .see(|game| game.until_result())
            .see(|game| game.choose(&["watch-replay"]))
            .see(|game| game.key(Enter).button(pad, GamepadButton::North))
            .see(|game| {
                game.key(Enter)
                    .until(|game| game.run().outcome() != Outcome::Playing)
                    .wait_ms(900)
            })
            .see(|game| game.key(Escape).choose(&["race-best"]).key(ArrowUp))
            .see(|game| game.key(Escape).set_speed(50))
            .see(|game| game.key(Escape).until_result())
            .see(|game| game.choose(&["rewind"]).stroke(&[vec2(5.0, 5.0)]))
            .see(|game| game.key(ArrowUp).until_result())
            .see(|game| game.choose(&["main-menu", "daily", "play"]).eat(1))
            .see(|game| game.key(KeyR).eat(1).key(Escape).choose(&["main-menu"]))
            .see(|game| game.choose(&["modes", "sprint", "play"]))
            .see(|game| {
                game.key(Escape)
                    .choose(&["main-menu", "modes", "roam", "play"])
            })
            .see(|game| game.key(Escape))
            .see(|game| game.choose(&["main-menu", "modes", "bird", "play"]))
            .see(|game| game.stroke(&[vec2(5.0, 5.0)]))
            .see(|game| {
                game.key(Escape)
                    .choose(&["main-menu", "modes", "wrap", "watch"])
            })
            .see(|game| game.key(ArrowLeft))
            .leave()
    }

    /// With the pause button beside each name.
    fn dailies(&mut self) -> &mut Self {
        for _ in 0..9 {
            calendar::pass_midnight();
            self.see(|game| game.frames(2).choose(&["daily"]));
            self.see(|game| game.choose(&["play"]).stroke(&[vec2(5.0, 5.0)]));
            self.game.key(Escape).choose(&["main-menu"]);
        }
        self
    }

    fn party(&mut self) -> &mut Self {
        self.see(|game| game.open_party().choose(&["seat-3", "seat-4"]))
            .step("seat-2", 8)
            .step("party-board", 9)
            .step("wins-needed", 5)
            .see(|game| game.choose(&["option-twists", "locks", "shells"]))
            .see(|game| game.key(Escape))
            .see(|game| game.choose(&["start"]))
            .see(|game| game.until_result())
            .see(|game| game.choose(&["change-players"]).stroke(&[vec2(5.0, 5.0)]))
            .leave()
    }

    fn twists(&mut self) -> &mut Self {
        self.see(|game| game.choose(&["modes", "twists/mix", "remains", "mines"]));
        self.see(|game| game.choose(&["play"]).stroke(&[vec2(5.0, 5.0)]));
        self.see(|game| {
            game.key(Escape)
                .choose(&["main-menu", "modes", "twists/mix", "shed"])
        });
        self.see(|game| game.choose(&["play"]));
        self.see(|game| game.key(Escape).choose(&["main-menu", "modes", "remains"]));
        self.see(|game| game.choose(&["play"]))
            .see(|game| game.key(Escape).choose(&["main-menu"]))
            .leave()
    }

    fn journey(&mut self) -> &mut Self {
        self.see(|game| game.choose(&["journey"]))
            .see(|game| game.key(Enter));
        self.see(|game| game.key(ArrowUp).until_result())
            .see(|game| game.key(Enter).win("first-bite"));
        self.see(|game| game.key(Enter).key(Escape))
            .see(|game| game.choose(&["skip-level"]));
        self.see(|game| game.arrows("DD").stroke(&[vec2(5.0, 5.0)]));
        self.see(|game| {
            game.key(KeyR)
                .arrows("RRRUULLDDRRUULLLLLLDDRRRDD")
                .until_result()
        });
        self.see(|game| game.choose(&["journey.map"]));
        // Every level's name, in the narrow window.
        let sizes = std::mem::replace(&mut self.sizes, SIZES[..1].to_vec());
        for _ in 0..5 {
            // Past the first stop, Left goes on to the row of worlds. Down from there is that stop.
            self.game.focus("journey.world").key(ArrowDown);
            while self.game.focused_id() != "journey.world" {
                self.game.key(ArrowLeft);
            }
            self.game.key(ArrowRight).key(ArrowDown);
            (0..8).for_each(|_| _ = self.see(|game| game).game.key(ArrowRight));
        }
        self.sizes = sizes;
        self.leave()
    }

    fn editor(&mut self) -> &mut Self {
        self.see(|game| game.choose(&["create"]))
            .see(|game| game.choose(&["new-level"]));
        for _ in 0..12 {
            self.see(|game| game.key(KeyE).arrows("U").key(Enter).arrows("L"));
        }
        self.see(|game| game.key(Escape).choose(&["level-rules"]));
        self.see(|game| game.choose(&["level-name"]));
        self.see(|game| game.key(Escape).choose(&["option-twists"]));
        self.see(|game| {
            game.key(Escape)
                .key(Escape)
                .key(Escape)
                .choose(&["share-level"])
        });
        self.see(|game| game.key(Escape).key(Escape).key(Escape).wait_ms(5000));
        self.see(|game| game.choose(&["level-"]))
            .see(|game| game.choose(&["delete-level"]));
        self.see(|game| {
            game.choose(&["new-level"])
                .key(KeyP)
                .arrows("RRRRRR")
                .until_result()
        });
        self.game.key(Enter);
        self.leave()
    }

    fn menus(&mut self) -> &mut Self {
        self.visit(&["daily"])
            .visit(&["modes"])
            .visit(&["modes", "lattice"]);
        self.visit(&["records", "replays"])
            .visit(&["records"])
            .visit(&["records", "daily"]);
        self.visit(&["looks"])
            .visit(&["looks", "skin-royal"])
            .visit(&["modes", "sprint"]);
        self.visit(&["records", "table-"])
            .visit(&["settings", "language"]);
        self.see(|game| game.choose(&["settings"]))
            .step("theme", 14)
            .step("reduced-motion", 3);
        self.see(|game| game.choose(&["controls"]))
            .see(|game| game.choose(&["action-confirm"]));
        self.see(|game| game.key(Escape).choose(&["action-restart"]).key(KeyP));
        self.see(|game| game.choose(&["reset-controls"]));
        self.see(|game| game.choose(&["reset-controls"])).leave();
        self.see(|game| game.choose(&["modes", "classic"]))
            .step("speed", 3)
            .step("board", 3);
        self.leave().see(|game| game.choose(&["modes", "custom"]));
        for key in ["heading", "bite", "tail", "reverse", "growth", "patrol"] {
            self.step(&format!("snake.{key}"), 4);
        }
        self.step("board.edge", 3)
            .step("play.record", 3)
            .step("food.every", 1)
            .leave();
        self.see(|game| {
            game.drop_file("party.coil", &golden("party"))
                .until_result()
        })
        .leave()
    }
}

fn faults_of_tour(tag: &str) -> Vec<String> {
    let coil = CoilPlugin::default().language(tag);
    #[cfg(feature = "online")]
    let relay = crate::support::Relay::start(&[]);
    #[cfg(feature = "online")]
    let coil = coil.relay(format!("ws://{}", relay.address));
    let mut tour = Tour::of(Game::open(coil, folder().into()), tag);
    tour.see(|game| game)
        .visit(&["records"])
        .runs()
        .party()
        .menus()
        .twists()
        .journey()
        .editor()
        .dailies();
    #[cfg(feature = "online")]
    tour.online(&relay);
    tour.faults_in(tag)
}

/// Makes a test of each language's tour, so that the tours can run side by side.
macro_rules! tours {
    ($($language:ident: $tag:literal,)+) => {
        mod no_text_is_cut_off_broken_or_overlapped_on_any_screen {
            $(
                #[test]
                fn $language() {
                    let faults = super::faults_of_tour($tag);
                    assert!(faults.is_empty(), "{}", faults.join("\n"));
                }
            )+
        }

        #[test]
        fn every_language_has_its_tour() {
            assert_eq!(languages::tags(), [$($tag),+]);
        }
    };
}

tours! {
    in_german: "de",
    in_english: "en",
    in_spanish: "es",
    in_french: "fr",
    in_japanese: "ja",
    in_portuguese: "pt-BR",
    in_russian: "ru",
    in_chinese: "zh-Hans",
}

#[test]
fn a_translation_that_is_too_long_is_found_out() {
    let mut game = Game::at_title();
    let words = "Wide ".repeat(12);
    game.drop_file(
        "it.ftl",
        &format!("create = {}\nhint-play = {words}", "W".repeat(40)),
    );
    let faults = faults_on_screen(game.wait_ms(6000).resize(320.0, 520.0)).join("\n");
    assert!(faults.contains("W\" breaks inside a word"), "{faults}");
    assert!(faults.contains("Wide\" is cut off"), "{faults}");
    game.drop_file(
        "it.ftl",
        "settings = Impostazionissime personalizzabilissime",
    );
    let faults = faults_on_screen(game.wait_ms(6000).choose(&["settings"]).frames(2)).join("\n");
    assert!(faults.contains("has one word a line"), "{faults}");
}

#[test]
fn a_card_and_its_caption_grow_with_a_players_own_long_words() {
    let mut game = Game::at_title();
    let about = "It goes on and on. ".repeat(6);
    game.save(
        "modes/long.toml",
        format!("name = 'A long name for a mode of mine'\nabout = '{about}'"),
    );
    game.choose(&["modes"]).focus("long");
    for (width, height) in SIZES {
        assert_eq!(
            faults_on_screen(game.resize(width, height)),
            [""; 0],
            "at {width}"
        );
    }
}
