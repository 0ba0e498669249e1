//! Choosing a language, what changes with it and what does not, and trying out a new translation.

use std::{fs, process::Output};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{CoilPlugin, Sim};

use crate::support::{
    Game, coil, coil_in, file, folder, golden, languages, printed, refusal, twists,
};

fn window_title(game: &Game) -> &str {
    &game.app.world().get::<Window>(game.window).unwrap().title
}

#[test]
fn settings_lists_each_language_by_its_own_name_and_changes_everything_at_once() {
    let mut game = Game::of("classic");
    game.key(Escape)
        .key(KeyM)
        .choose(&["settings", "language"])
        .frames(1);
    for name in [
        "Deutsch",
        "Español",
        "Français",
        "日本語",
        "Português (Brasil)",
        "Русский",
        "简体中文",
    ] {
        assert!(game.shows(name), "{name}");
    }
    assert_eq!(game.focused(), "As system: In use");

    game.choose(&["ru"]);
    assert_eq!(
        game.status().to_string(),
        "Язык. Русский: Выбрано. Звук выключен"
    );
    assert_eq!(window_title(&game), "Coil: Язык");
    assert!(game.shows("Классика"));
    assert!(game.shows("Как в системе"));
    assert_eq!(game.key(Escape).focused(), "Язык: Русский");
    assert_eq!(game.another().state(), "Главное меню");

    game.choose(&["language", "as-system"]);
    assert_eq!(game.another().state(), "Title");
}

#[test]
fn a_language_asked_for_at_the_start_overrides_the_setting_until_one_is_chosen_and_is_not_stored() {
    let mut first = Game::at_title();
    first.choose(&["settings", "language", "fr"]);
    let mut game = Game::open(
        CoilPlugin::default().language("de-AT"),
        first.folder.clone(),
    );
    game.choose(&["settings", "music"]);
    assert_eq!(game.focused(), "Musik: 50\u{a0}%");
    assert_eq!(game.stored("settings.json")["language"], "fr");
    assert_eq!(game.choose(&["language", "fr"]).state(), "Langue");
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let reason = "there is no language `xx`; choose from de, en, es, fr, ja, pt-BR, ru, zh-Hans";
    assert!(refusal(coil(&["--lang", "xx"])).contains(reason));

    let game = Game::speaking("xx");
    assert_eq!(game.state(), "Title");
    assert!(game.notice().ends_with(reason));
}

#[test]
fn released_records_and_a_released_saved_run_show_in_the_chosen_language() {
    let mut first = Game::at_title();
    for name in ["records.json", "saved-run.json", "settings.json"] {
        first.save(
            name,
            fs::read(file(&format!("tests/samples/1/{name}"))).unwrap(),
        );
    }
    let mut game = first.another();
    game.choose(&["settings", "language", "ru"])
        .keys(&[Escape, Escape]);
    game.focus("continue");
    assert!(game.focused().starts_with("Продолжить: Классика, счёт"));
    assert_eq!(game.choose(&["records"]).focused(), "Классика: 1");
    assert!(game.shows("1 игра, 1 очко"));
    assert_eq!(
        game.key(Enter).key(ArrowDown).focused(),
        "1. 25 дек. 2026: 1"
    );
}

/// Plays the same two runs in this language, and returns the stored files without their ids and
/// digits.
fn stored_in(tag: &str) -> String {
    let coil = CoilPlugin::default().language(tag).mode("wrap").seed(1);
    let mut game = Game::open(coil, folder().into());
    game.key(Escape).set_speed(50).key(Escape).eat(1).give_up();
    game.eat(1).key(Escape);

    let mut files = String::new();
    for name in [
        "records.json",
        "saved-run.json",
        "settings.json",
        "last-run.json",
    ] {
        files += &game.stored(name).to_string();
    }
    // A run's id is random, and the tally has it in hexadecimal.
    for id in game.counted_runs().keys() {
        files = files.replace(&format!("{id:x}"), "");
    }
    files.retain(|letter| !letter.is_ascii_digit());
    files
}

#[test]
fn what_is_stored_is_the_same_in_every_language() {
    let english = stored_in("en");
    assert!(english.contains(r#""name":"Wrap""#), "{english}");
    assert!(english.contains("% speed"), "{english}");

    for tag in ["de", "ru", "ja"] {
        assert_eq!(stored_in(tag), english);
    }
}

#[test]
fn a_menu_keeps_its_place_through_a_change_of_language() {
    let mut game = Game::at_title();
    game.choose(&["modes"]).focus("spiral").key(Escape);
    game.choose(&["settings", "language", "ja"])
        .keys(&[Escape, Escape]);
    assert_eq!(game.focused(), "設定");
    assert_eq!(game.choose(&["modes"]).focused(), "うずまき");
}

#[test]
fn a_players_own_words_are_never_taken_for_a_message() {
    let mut game = Game::speaking("de");
    game.save(
        "modes/a.toml",
        "name = 'settings'\nabout = '{ $count } { days }'",
    );
    assert_eq!(game.choose(&["modes"]).focus("a").focused(), "settings");
    assert!(game.shows("{ $count } { days }"));
}

#[test]
fn errors_are_translated_down_to_their_cause() {
    let mut game = Game::speaking("de");
    game.drop_file("a.toml", "\nboard.width = 1");
    assert!(game.notice().ends_with(
        "a.toml, Zeile 2: `board.width` erwartet eine ganze Zahl von 4 bis 256, nicht 1"
    ));

    game.drop_file("a.toml", "a = 1\na = 2");
    assert!(game.notice().ends_with("kommt doppelt vor"));

    game.drop_file("a.coil", &golden("classic")[..20]);
    assert!(game.notice().contains("unvollständig"));

    let foreign = twists::mode(twists::ALL_ON);
    let code = Sim::record(foreign, 1, Sim::tick).encode().unwrap();
    let notice = game.drop_file("a.coil", &code).notice();
    assert!(notice.contains("Regeln des Replays"), "{notice}");
    assert!(notice.contains("Sonderregel fehlt"), "{notice}");
}

#[test]
fn a_dropped_translation_is_tried_out_and_falls_back_on_its_language_and_then_on_english() {
    let mut game = Game::at_title();
    game.drop_file(
        "pt-PT (1).ftl",
        "\u{feff}settings = Definições\r\nrecords = { $nothing }\r\n",
    );
    assert!(game.shows("Definições"));
    assert!(game.shows("Modos"));
    assert!(game.shows("Records"));

    game.drop_file(
        "it.ftl",
        "language-name = Italiano\nsettings = Impostazioni",
    );
    assert!(game.shows("Impostazioni"));
    assert!(game.shows("Modes"));
    assert_eq!(game.choose(&["settings"]).focused(), "Language: Italiano");
    assert_eq!(game.another().state(), "Title");

    for tag in languages::tags() {
        game.drop_file(&format!("{tag}.ftl"), &languages::source(&tag));
        assert_eq!(
            game.notice(),
            languages::message(&tag, "trying-translation")
        );
    }
}

#[test]
fn a_bad_translation_is_refused_with_its_cause() {
    let mut game = Game::at_title();
    for (name, text, cause) in [
        (
            "it.ftl",
            "on = Sì\n\noff = { No\nplay = Gioca".into(),
            "it.ftl, line 3: this is not valid Fluent",
        ),
        (
            "it.ftl",
            format!("on = {{ 1.{} ->\n *[one] Sì\n }}", "0".repeat(30)),
            "line 1",
        ),
        (
            "translation.ftl",
            "on = Sì".into(),
            "name it after its language",
        ),
        (
            "it.ftl",
            format!("on = {}", "{".repeat(500_000)),
            "too many brackets",
        ),
        (
            "it.ftl",
            format!("on = {{ {}", "A(\")\", ".repeat(100_000)),
            "too many brackets",
        ),
        ("it.ftl", "x".repeat(2 << 20), "larger than the limit"),
    ] {
        let notice = game.drop_file(name, &text).notice();
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(game.state(), "Title");
    }
}

/// Runs `coil check` on an Italian translation with this text.
fn check_italian(text: &str) -> Output {
    let folder = folder();
    fs::write(folder.path().join("it.ftl"), text).unwrap();
    coil_in(folder.path(), &["check", "it.ftl"])
}

#[test]
fn check_lists_what_a_translation_lacks() {
    let whole = languages::source("en").replace("= English", "= Italiano");
    assert_eq!(printed(check_italian(&whole)), "it.ftl: ok. Italiano, it\n");

    let partial = whole
        .replace("\nquit = Quit", "")
        .replace("\n    .broken = Broken", "");
    assert!(printed(check_italian(&partial)).ends_with("stay English: quit, modes.broken\n"));
    assert!(refusal(check_italian("quit Esci")).contains("it.ftl, line 1"));
}
