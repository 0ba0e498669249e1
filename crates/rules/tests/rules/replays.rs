//! Tests the replay format: what it keeps, what it survives, and what it refuses.

use std::fs;

use coil_rules::{
    game::SeededRng,
    mode::Mode,
    replay::{Answer, BotLog, PlayerName, Replay, ReplayError},
};
use miniz_oxide::deflate::compress_to_vec;

use crate::support::{file, golden, sealed, shipped_names};

/// Reads a file of the repository, without the line break at its end.
fn text_of(path: &str) -> String {
    fs::read_to_string(file(path)).unwrap().trim().to_owned()
}

/// Returns the JSON of the position at which a replay ends.
fn last_position(replay: &Replay) -> String {
    replay.play_to(u32::MAX).snapshot().to_json()
}

#[test]
fn every_golden_replay_ends_where_it_always_has() {
    let mut names = shipped_names();
    names.extend(["party", "mix", "tiles", "puzzle", "left", "tuned", "named"].map(String::from));
    names.extend(["bots", "battlesnake-retired", "crates-far"].map(String::from));
    for name in names {
        let replay = Replay::decode(golden(&name)).unwrap();
        let expected = text_of(&format!("tests/golden/{name}.json"));
        assert_eq!(last_position(&replay), expected, "{name}");
    }
}

/// Puts `gap` after every seven letters of a code.
fn broken_up(code: &str, gap: &str) -> String {
    let pieces: Vec<&str> = code
        .as_bytes()
        .chunks(7)
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect();
    pieces.join(gap)
}

#[test]
fn a_code_survives_what_chat_programs_do_to_it() {
    let code = golden("garden");
    let other = golden("wrap");
    let broken = |gap| broken_up(&code, gap);
    let forms = [
        broken(" "),
        broken("\r\n"),
        broken("\n> "),
        broken("\u{200b}"),
        format!("https://example.org/coil-game/?mode=wrap#{}", broken("%20")),
        format!("Beat this: \"{code}\"."),
        format!("\u{feff}`{code}`\n"),
        format!("{code} can you beat it"),
        format!("https://example.org/#{code}\n-- \nSent from my phone"),
        format!("https://example.org/#{code} #snake #coil-game"),
        format!("_{code}_"),
        format!("<https://example.org/#{code}> is the one"),
        format!("https://example.org/?seed=3D1#{}", broken("=\r\n")),
        broken("=20"),
        code.replace('_', "\\_"),
        code.replacen('c', "C", 1),
        format!("{code}\n{other}"),
        format!("{} was cut, so here is another: {code}", &other[..20]),
    ];

    let expected = Replay::decode(&code).unwrap();
    for form in forms {
        assert_eq!(Replay::decode(&form).as_ref(), Ok(&expected), "{form}");
    }
}

#[test]
fn a_code_cut_short_or_altered_anywhere_is_refused() {
    let code = golden("wrap");
    for index in "coil-".len()..code.len() {
        assert_eq!(Replay::decode(&code[..index]), Err(ReplayError::Damaged));

        let is_a = code[index..].starts_with('A');
        let mut altered = code.clone();
        altered.replace_range(index..=index, if is_a { "Q" } else { "A" });
        assert_eq!(Replay::decode(altered), Err(ReplayError::Damaged));
    }

    let only_prefixes = "coil-".repeat(200_000);
    assert_eq!(Replay::decode(only_prefixes), Err(ReplayError::Damaged));
}

#[test]
fn a_replay_of_format_1_keeps_its_food_in_a_closed_box_and_passes_that_on() {
    let replay = Replay::decode(text_of("tests/samples/1/closed-box.coil")).unwrap();
    let expected = text_of("tests/samples/1/closed-box.json");
    assert_eq!(last_position(&replay), expected);

    let code = replay.encode().unwrap();
    assert_eq!(Replay::decode(code).as_ref(), Ok(&replay));

    let mode_file = replay.mode().to_toml();
    assert_eq!(Mode::parse("again", mode_file).as_ref(), Ok(replay.mode()));
}

#[test]
fn replays_of_format_2_end_where_they_always_have() {
    for name in ["closed-box", "slow-practice"] {
        let code = text_of(&format!("tests/samples/2/{name}.coil"));
        let expected = text_of(&format!("tests/samples/2/{name}.json"));
        let replay = Replay::decode(&code).unwrap();
        assert_eq!(last_position(&replay), expected);
        assert_eq!(replay.encode().unwrap(), code);
    }
}

#[test]
fn each_shipped_modes_replay_is_still_written_as_it_was() {
    for name in shipped_names() {
        let code = golden(&name);
        assert_eq!(Replay::decode(&code).unwrap().encode().unwrap(), code);
    }
}

/// The bits of the number 0 in a replay.
const ZERO: &str = "10";

/// Packs zeros and ones into bytes, and fills the last byte up with zeros. Spaces are ignored.
fn from_bits(bits: &str) -> Vec<u8> {
    let bits = format!("{}0000000", bits.replace(' ', ""));
    bits.as_bytes()
        .chunks_exact(8)
        .map(|byte| u8::from_str_radix(str::from_utf8(byte).unwrap(), 2).unwrap())
        .collect()
}

/// Returns the bytes of a replay with no presses, given the bits of its last tick.
fn empty_run(last_tick: &str) -> Vec<u8> {
    // The fields are version 1, seed 0, the last tick, not finished, one player, and no presses.
    from_bits(&format!("00000001 0000000 {last_tick} 0 000 {ZERO}"))
}

/// Returns the code of a replay with no ticks, which has this text as its rules.
fn code_with_rules(text: &str) -> String {
    let mut bytes = empty_run(ZERO);
    bytes.extend(compress_to_vec(text.as_bytes(), 9));
    sealed(bytes)
}

#[test]
fn a_replay_that_is_newer_too_long_too_large_or_has_bad_rules_is_refused() {
    let valid = Replay::decode(sealed(empty_run(ZERO))).unwrap();
    assert_eq!(valid.last_tick(), 0);

    let newer = sealed(vec![8, 0, 0]);
    assert_eq!(Replay::decode(newer), Err(ReplayError::Newer(8)));

    let about_33_million = format!("{}1{}", "0".repeat(24), "0".repeat(25));
    let too_long = sealed(empty_run(&about_33_million));
    assert_eq!(Replay::decode(too_long), Err(ReplayError::TooLong));

    let huge_text = "A".repeat(2 << 20);
    assert_eq!(Replay::decode(huge_text), Err(ReplayError::TooLarge));

    let huge_rules = code_with_rules(&" ".repeat(50 << 20));
    assert_eq!(Replay::decode(huge_rules), Err(ReplayError::TooLarge));

    assert_eq!(Replay::decode("hello"), Err(ReplayError::NoCode));

    let bad_rules = code_with_rules("board.width = 9999");
    let message = Replay::decode(bad_rules).unwrap_err().to_string();
    assert!(message.starts_with("the replay's rules"), "{message}");
    assert!(message.contains("256"), "{message}");
}

#[test]
fn the_name_in_a_replay_is_cut_short_and_loses_its_control_codes() {
    let rules = format!("name = \"\\u001b[2J\\n{}\"", "x".repeat(9000));
    let replay = Replay::decode(code_with_rules(&rules)).unwrap();
    let name = replay.mode().name();
    assert!(name.chars().count() <= 32);
    assert!(!name.contains(char::is_control));
}

#[test]
fn a_replay_keeps_its_players_names_as_short_plain_lines() {
    let named = Replay::decode(golden("named")).unwrap();
    let ann = PlayerName::Person("Ann".into());
    assert_eq!(
        named.names,
        [ann, PlayerName::Person("小龙".into()), PlayerName::Bot(2)]
    );
    assert_eq!(named.encode().unwrap(), golden("named").trim());

    let mut replay = named;
    replay.names[0] = PlayerName::Person(format!("\u{202e}a\n{}", "🐍".repeat(500)));
    replay.names[2] = PlayerName::Player(2);
    let read = Replay::decode(replay.encode().unwrap()).unwrap();
    assert_eq!(
        read.names[0],
        PlayerName::Person(format!("a {}…", "🐍".repeat(9)))
    );
    assert_eq!(read.names[1..], replay.names[1..]);
    assert_eq!(last_position(&read), last_position(&replay));
}

#[test]
fn a_replay_of_format_5_has_what_its_bot_answered() {
    let replay = Replay::decode(golden("bots")).unwrap();
    assert_eq!(replay.encode().unwrap(), golden("bots").trim());
    assert_eq!(replay.names[0], PlayerName::Person("bot.py".into()));

    let log = replay.bot_log.unwrap();
    assert_eq!(log.bots().collect::<Vec<_>>(), [0]);
    let answer = log.answer(0, 0).unwrap();
    assert!(answer.shout.starts_with("Room") && answer.micros > 0 && !answer.marks.is_empty());
}

#[test]
fn a_log_that_is_too_large_for_a_code_keeps_its_latest_answers() {
    let mut rng = SeededRng::new(1, 1);
    let mut log = BotLog::new("id".into(), 500, vec!["loud".into()]);
    for turn in 0..12_000 {
        let letters = (0..Answer::MAX_SHOUT_CHARS).map(|_| char::from(b'#' + rng.below(50) as u8));
        let shout = letters.collect();
        log.add(
            0,
            Answer {
                turn,
                shout,
                ..Answer::default()
            },
        );
    }
    assert_eq!(log.players[0].answers.len(), BotLog::MAX_ANSWERS);

    let mut replay = Replay::decode(golden("classic")).unwrap();
    replay.bot_log = Some(log.clone());
    let read = Replay::decode(replay.encode().unwrap()).unwrap();
    assert_eq!(
        (&read.presses, &read.names),
        (&replay.presses, &replay.names)
    );
    let kept = read.bot_log.unwrap();
    assert_eq!(kept.answer(0, 11_999), log.answer(0, 11_999));
    assert!((1000..2000).contains(&kept.players[0].answers.len()));
}
