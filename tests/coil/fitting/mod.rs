//! Every screen fits the window in every language.
//!
//! A `Tour` walks through the screens by the routes in `screens.rs`, `keeping.rs`, `friends.rs`,
//! `veteran.rs` and `online.rs`, and `faults.rs` judges each one. A new screen needs a stop on one
//! of those routes.

mod faults;
mod friends;
mod keeping;
#[cfg(feature = "online")]
mod online;
mod screens;
mod tour;
mod veteran;

use coil_snake::CoilPlugin;

use self::{
    faults::faults_on_screen,
    tour::{SIZES, Tour},
};
use crate::support::{Game, folder, languages};

/// Takes the main tour in the language with this tag, and lists its faults.
fn faults_of_tour(tag: &str) -> Vec<String> {
    let coil = CoilPlugin::default().language(tag);
    #[cfg(feature = "online")]
    let relay = crate::support::Relay::start(&[]);
    #[cfg(feature = "online")]
    let coil = coil.relay(format!("ws://{}", relay.address));

    let mut tour = Tour::new(Game::open(coil, folder().into()), tag);
    tour.check();
    tour.visit(&["records"]);
    tour.classic();
    tour.crowd();
    tour.other_modes();
    tour.party();
    tour.lists();
    tour.settings();
    tour.options();
    tour.challenge();
    tour.twists();
    tour.journey();
    tour.editor();
    tour.dailies();
    #[cfg(feature = "online")]
    tour.online(&relay);
    tour.into_faults()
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
    // The wait lets the notice about the translation go away.
    game.wait_ms(6000).resize(320.0, 520.0);
    let faults = faults_on_screen(&game).join("\n");
    assert!(faults.contains("W\" breaks inside a word"), "{faults}");
    assert!(faults.contains("Wide\" is cut off"), "{faults}");

    game.drop_file(
        "it.ftl",
        "settings = Impostazionissime personalizzabilissime",
    );
    game.wait_ms(6000).choose(&["settings"]).frames(2);
    let faults = faults_on_screen(&game).join("\n");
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
        game.resize(width, height);
        assert_eq!(faults_on_screen(&game), [""; 0], "at {width}");
    }
}
