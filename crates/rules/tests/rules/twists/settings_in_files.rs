//! Tests how the twists' settings are read, written, compared and documented.

use std::{collections::BTreeSet, fs};

use bevy_reflect::Reflect;
use coil_rules::{
    keyfile::{Key, Limits},
    mode::{Meaning, Mix, Mode, Settings, journey::Level},
    replay::{Replay, Shared, encode_level},
    twist_api::{Twist, TwistBuilder},
    twists::Twists,
};

use crate::support::file;

const TUNED: &str = "twists = ['mines', 'dark']\nmines.fuse = 5\ndark.radius = 3";

#[derive(Reflect, Default)]
struct CometSettings {
    #[reflect(@Limits(0, 9), @Meaning("The cells of a comet's tail."))]
    tail: u32,
}

struct Comet;

impl Twist for Comet {
    const NAME: &'static str = "test:comet";

    fn rules(_: &mut TwistBuilder) {}

    fn settings() -> Settings {
        Settings::of::<CometSettings>()
    }
}

fn known() -> Twists {
    Twists::default().with::<Comet>()
}

fn mode(text: &str) -> Mode {
    known().parse_mode("own.toml", text).unwrap()
}

fn refusal(text: &str) -> String {
    let error = known().parse_mode("own.toml", text).unwrap_err();
    error.to_string()
}

/// Lists the settings that a mode has changed, as a file would set them.
fn changed(mode: &Mode) -> Vec<String> {
    let settings = mode.changed_twist_settings().into_iter();
    settings
        .map(|setting| format!("{} = {}", setting.key(), setting.value))
        .collect()
}

#[test]
fn a_table_can_be_written_in_each_way_that_toml_has_and_before_its_twist_is_named() {
    let tuned = mode(TUNED);
    assert_eq!(changed(&tuned), ["dark.radius = 3", "mines.fuse = 5"]);
    for text in [
        "twists = ['Dark', 'mines']\n[mines]\nfuse = 5\n[dark]\nradius = 3",
        "mines = { fuse = 5 }\ndark = { radius = 3 }\ntwists = ['dark', 'mines']",
    ] {
        assert_eq!(mode(text), tuned, "{text}");
    }
}

#[test]
fn a_default_that_is_written_is_the_same_as_none() {
    let plain = mode("twists = ['mines']");
    assert_eq!(mode("twists = ['mines']\nmines.fuse = 3"), plain);
    assert_eq!(mode("twists = ['mines']\n[mines]"), plain);

    let mut there_and_back = plain.clone();
    there_and_back.set_twist_setting("mines", "fuse", 9);
    assert_ne!(there_and_back, plain);
    there_and_back.set_twist_setting("mines", "fuse", 3);
    assert_eq!(there_and_back, plain);
}

#[test]
fn a_setting_is_clamped_to_its_limits_and_an_unknown_one_is_ignored() {
    let mut tuned = mode("twists = ['mines']");
    tuned.set_twist_setting("mines", "fuse", 0);
    tuned.set_twist_setting("mines", "reach", 99);
    tuned.set_twist_setting("mines", "radius", 2);
    tuned.set_twist_setting("dark", "radius", 2);
    let expected = "twists = ['mines']\nmines = { fuse = 1, reach = 3 }";
    assert_eq!(tuned, mode(expected));
}

#[test]
fn a_twist_that_is_switched_off_loses_its_numbers_and_a_mix_keeps_its_boards() {
    let mut without_dark = mode(TUNED);
    without_dark.twists.retain(|twist| twist != "dark");
    without_dark.find_twists(&known().0).unwrap();
    assert_eq!(without_dark, mode("twists = ['mines']\nmines.fuse = 5"));

    let mix = Mix {
        twists: vec!["dark".into(), "mines".into()],
        ..Mix::default()
    };
    let mixed = mix.on(&without_dark, &known().0).unwrap();
    assert_eq!(changed(&mixed), ["mines.fuse = 5"]);
}

#[test]
fn settings_travel_in_files_replays_and_links_to_levels() {
    let keys = "twists = ['mines', 'test:comet']\nmines.fuse = 5\n['test:comet']\ntail = 4";
    let tuned = mode(keys);
    assert_eq!(tuned.settings::<CometSettings>().tail, 4);
    assert_eq!(mode(&tuned.to_toml()), tuned);

    let code = Replay::invitation(&tuned).encode().unwrap();
    assert_eq!(known().decode_replay(&code).unwrap().mode, tuned);
    let missing_twist = Replay::decode(code).unwrap_err().to_string();
    assert!(missing_twist.contains("`test:comet`, a twist that this program lacks"));

    let mut level = Level::all().next().unwrap().mode().clone();
    level.play.solution = None;
    let level = mode(&format!("{}{keys}", level.to_toml()));
    let code = encode_level(&level).unwrap();
    let Ok(Shared::Level(read)) = known().read_code(code.as_bytes()) else {
        panic!("{code} is no level");
    };
    assert_eq!(read, level);
}

#[test]
fn each_changed_number_makes_a_table_of_records_of_its_own() {
    let mut fingerprints = BTreeSet::new();
    for twist in Twists::default().0 {
        let shipped = Mode::shipped(twist.name).unwrap();
        for setting in twist.default_settings() {
            let mut tuned = shipped.clone();
            tuned.set_twist_setting(twist.name, setting.name, setting.limits.1);
            if tuned == shipped {
                tuned.set_twist_setting(twist.name, setting.name, setting.limits.0);
            }
            assert_eq!(Mode::shipped_with_rules(tuned.fingerprint()), None);
            assert!(fingerprints.insert(tuned.fingerprint()), "{setting:?}");
        }
    }

    // Records are stored under this text's checksum, so it can never change.
    let text = "twists = [\"dark\", \"mines\"]\ndark.radius = 3\nmines.fuse = 5\n";
    assert_eq!(mode(TUNED).fingerprint(), crc32fast::hash(text.as_bytes()));
}

#[test]
fn a_wrong_setting_is_refused_with_its_line_and_what_would_be_right() {
    let in_limits = "`mines.fuse` must be a whole number from 1 to 30";
    let is_off = "the twist `dark` is not on; add \"dark\" to `twists`";
    let needs_quotes = "write the name in quotes, as \"test:comet\"";
    for (second_line, reason) in [
        ("mines.fuse = 0", in_limits),
        ("mines.fuse = 31", in_limits),
        ("mines.fuse = 2.5", in_limits),
        ("mines.fuse = 'long'", in_limits),
        ("mines.fuse = long", in_limits),
        ("mines.fuse: 5", "write mines.fuse = 5"),
        ("mines.fuze = 5", "did you mean `mines.fuse`?"),
        ("mines.radius = 5", "did you mean `mines."),
        ("mines.theme = 'ember'", "did you mean `theme`?"),
        ("fuse = 5", "did you mean `mines.fuse`?"),
        ("lifetime = 5", "did you mean `food.lifetime`?"),
        ("[mine]", "did you mean `mines`?"),
        ("mines = 5", "`mines` must be a table, as in [mines]"),
        ("dark.radius = 5", is_off),
        ("[dark]", is_off),
        ("'test:comet'.tale = 1", "mean `\"test:comet\".tail`?"),
        ("[test:comet]", needs_quotes),
        ("test:comet.tail = 1", needs_quotes),
    ] {
        let message = refusal(&format!("twists = ['mines', 'test:comet']\n{second_line}"));
        assert!(message.starts_with("own.toml, line 2: "), "{message}");
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_rule_that_states_a_number_states_the_modes_own() {
    let shipped = Mode::shipped("mines").unwrap();
    assert_eq!(shipped.tuned_rule_of("mines"), None);
    let copy = mode(&format!("{}mines.fuse = 5", shipped.to_toml()));
    assert_eq!(
        copy.description().to_string(),
        "Go near a mine, and it blows 5 steps later."
    );

    for (key, rule) in [
        ("walls.every = 1", "Every point raises a wall."),
        (
            "flip.every = 3",
            "Every 3 meals, your tail becomes your head.",
        ),
        (
            "poison.points = 2",
            "Toadstools cost 2 points and 3 segments.",
        ),
        ("shed.every = 2", "Every 2 meals, your skin stays as walls."),
        (
            "trails.every = 4",
            "Snakes grow by themselves every 4 steps.",
        ),
    ] {
        let (twist, _) = key.split_once('.').unwrap();
        let tuned = mode(&format!("twists = ['{twist}']\n{key}"));
        assert_eq!(tuned.tuned_rule_of(twist).unwrap().to_string(), rule);
    }
}

#[test]
fn the_manual_has_exactly_one_row_for_each_setting_and_each_twist_has_one_to_three() {
    let core_keys = Key::all::<Mode>();
    let mut twists = Twists::default().0;
    twists.sort_by_key(|twist| twist.name);

    let mut rows = Vec::new();
    for twist in twists {
        let is_its_name = |key: &Key| key.name.split('.').next() == Some(twist.name);
        assert!(!core_keys.iter().any(is_its_name), "{}", twist.name);
        let settings = twist.default_settings();
        // Battlesnake's constrictor has no number to change.
        let least = usize::from(twist.name != "battlesnake-constrictor");
        assert!((least..=3).contains(&settings.len()), "{}", twist.name);

        for setting in settings {
            let Limits(least, most) = setting.limits;
            let key = setting.key();
            let default = setting.default;
            let meaning = setting.meaning;
            assert!(meaning.ends_with('.'), "{key}");
            rows.push(format!(
                "| `{key}` | {default} | {least} to {most} | {meaning} |"
            ));
        }
    }

    let manual = fs::read_to_string(file("docs/twists.md")).unwrap();
    let header = "| Key | Default | Limits | Meaning |\n| --- | --- | --- | --- |\n";
    let (_, from_table) = manual.split_once(header).unwrap();
    let (table, _) = from_table.split_once("\n\n").unwrap();
    let expected = rows.join("\n");
    assert!(table == expected, "the rows should be:\n{expected}");
}

#[test]
#[should_panic(expected = "`share` of `test:odd` must be a `u32`")]
fn a_setting_that_is_no_whole_number_is_named_as_the_program_starts() {
    #[derive(Reflect, Default)]
    struct OddSettings {
        share: f32,
    }

    struct Odd;

    impl Twist for Odd {
        const NAME: &'static str = "test:odd";

        fn rules(_: &mut TwistBuilder) {}

        fn settings() -> Settings {
            Settings::of::<OddSettings>()
        }
    }

    Twists::default().with::<Odd>();
}
