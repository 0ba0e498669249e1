//! The replay format: what it keeps, how small it is, and what it refuses.

use std::fs;

use coil_rules::{
    mode::Mode,
    replay::{Replay, ReplayError},
};

use crate::support::{file, golden, sealed, shipped_names};

fn from_bits(bits: &str) -> Vec<u8> {
    let bits = format!("{}0000000", bits.replace(' ', ""));
    bits.as_bytes()
        .chunks_exact(8)
        .map(|byte| u8::from_str_radix(str::from_utf8(byte).unwrap(), 2).unwrap())
        .collect()
}

#[test]
fn every_golden_replay_ends_where_it_always_has() {
    for name in shipped_names()
        .into_iter()
        .chain(["party", "mix", "tiles", "puzzle", "left"].map(String::from))
    {
        let expected = fs::read_to_string(file(&format!("tests/golden/{name}.json"))).unwrap();
        assert_eq!(
            Replay::decode(golden(&name))
                .unwrap()
                .play_to(u32::MAX)
                .snapshot()
                .to_json(),
            expected.trim(),
            "{name}"
        );
    }
}

#[test]
fn a_code_survives_what_chat_programs_do_to_it() {
    let code = golden("garden");
    let broken = |gap: &str| {
        code.as_bytes()
            .chunks(7)
            .map(|piece| str::from_utf8(piece).unwrap())
            .collect::<Vec<_>>()
            .join(gap)
    };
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
        format!("{code}\n{}", golden("wrap")),
        format!(
            "{} was cut, so here is another: {code}",
            &golden("wrap")[..20]
        ),
    ];
    for form in forms {
        assert_eq!(
            Replay::decode(&form),
            Ok(Replay::decode(&code).unwrap()),
            "{form}"
        );
    }
}

#[test]
fn a_code_cut_short_or_altered_anywhere_is_refused() {
    let code = golden("wrap");
    for place in "coil-".len()..code.len() {
        assert_eq!(Replay::decode(&code[..place]), Err(ReplayError::Damaged));
        let other = if &code[place..=place] == "A" {
            "Q"
        } else {
            "A"
        };
        assert_eq!(
            Replay::decode(format!("{}{other}{}", &code[..place], &code[place + 1..])),
            Err(ReplayError::Damaged)
        );
    }
    assert_eq!(
        Replay::decode("coil-".repeat(200_000)),
        Err(ReplayError::Damaged)
    );
}

#[test]
fn a_replay_of_format_1_keeps_its_food_in_a_closed_box_and_passes_that_on() {
    let sample = |ending| fs::read_to_string(file(&format!("tests/samples/1/closed-box.{ending}")));
    let replay = Replay::decode(sample("coil").unwrap()).unwrap();
    let end = replay.play_to(u32::MAX).snapshot();
    assert_eq!(end.to_json(), sample("json").unwrap().trim());
    assert_eq!(
        Replay::decode(replay.encode().unwrap()).as_ref(),
        Ok(&replay)
    );
    assert_eq!(
        Mode::parse("again", replay.mode().to_toml()).as_ref(),
        Ok(replay.mode())
    );
}

#[test]
fn replays_of_format_2_end_where_they_always_have() {
    for name in ["closed-box", "slow-practice"] {
        let sample = |ending| fs::read_to_string(file(&format!("tests/samples/2/{name}.{ending}")));
        let replay = Replay::decode(sample("coil").unwrap()).unwrap();
        assert_eq!(
            replay.play_to(u32::MAX).snapshot().to_json(),
            sample("json").unwrap().trim()
        );
        assert_eq!(replay.encode().unwrap(), sample("coil").unwrap().trim());
    }
}

#[test]
fn an_ordinary_replay_is_still_written_in_format_1() {
    for name in shipped_names() {
        assert_eq!(
            Replay::decode(golden(&name)).unwrap().encode().unwrap(),
            golden(&name)
        );
    }
}

#[test]
fn a_replay_that_is_newer_too_long_too_large_or_has_bad_rules_is_refused() {
    // Version 1, seed 0, then the last tick; not finished, one player, no presses.
    let run = |last_tick: &str| from_bits(&format!("00000001 0000000 {last_tick} 0 000 10"));
    let with_rules = |text: &str| {
        sealed(
            [
                run("10"),
                miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9),
            ]
            .concat(),
        )
    };
    assert_eq!(Replay::decode(sealed(run("10"))).unwrap().last_tick(), 0);

    assert_eq!(
        Replay::decode(sealed(vec![4, 0, 0])),
        Err(ReplayError::Newer(4))
    );
    assert_eq!(
        Replay::decode(sealed(run(&format!(
            "{}1{}",
            "0".repeat(24),
            "0".repeat(25)
        )))),
        Err(ReplayError::TooLong)
    );
    assert_eq!(
        Replay::decode("A".repeat(2 << 20)),
        Err(ReplayError::TooLarge)
    );
    assert_eq!(
        Replay::decode(with_rules(&" ".repeat(50 << 20))),
        Err(ReplayError::TooLarge)
    );
    assert_eq!(Replay::decode("hello"), Err(ReplayError::NoCode));
    let message = Replay::decode(with_rules("board.width = 9999"))
        .unwrap_err()
        .to_string();
    assert!(
        message.starts_with("the replay's rules") && message.contains("256"),
        "{message}"
    );

    let name = Replay::decode(with_rules(&format!(
        "name = \"\\u001b[2J\\n{}\"",
        "x".repeat(9000)
    )))
    .unwrap()
    .mode()
    .name();
    assert!(name.chars().count() <= 32 && !name.contains(char::is_control));
}
