//! Seeded mutation of real files. `COIL_FUZZ_ROUNDS=1000000 cargo test fuzz` digs deeper.

use std::fs;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use coil_rules::{game::Sim, mode::Mode, replay::Replay};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use crate::support::{Script, file, sealed, shipped_names};

const SCRAPS: [&str; 18] = [
    "0",
    "1",
    "-1",
    "256",
    "4294967295",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
    "[",
    "]",
    "[[0, 0], [0, 1]]",
    "\"",
    "'''",
    "\n",
    "#",
    ".",
    "é",
    "\\u0000",
];

/// Tries so many mutants of the samples, and gives the number that `accepts` took.
fn fuzz(samples: &[Vec<u8>], accepts: impl Fn(Vec<u8>) -> bool) -> u64 {
    let rounds = std::env::var("COIL_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mutant = |round| {
        let mut random = Random::seed_from_u64(round);
        let mut bytes = samples.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=bytes.len());
            let span = start..(start + random.random_range(0..4)).min(bytes.len());
            match random.random_range(0..5) {
                0 => bytes.truncate(start),
                1 => bytes[span]
                    .iter_mut()
                    .for_each(|byte| *byte ^= 1 << random.random_range(0..8)),
                2 => drop(bytes.splice(span, [random.random()])),
                3 => drop(bytes.splice(span, SCRAPS.choose(&mut random).unwrap().bytes())),
                _ => {
                    let other = samples.choose(&mut random).unwrap();
                    bytes.extend(
                        other
                            .split_inclusive(|&byte| byte == b'\n')
                            .nth(random.random_range(0..30))
                            .unwrap_or_default(),
                    );
                }
            }
        }
        bytes
    };
    (0..rounds)
        .map(|round| u64::from(accepts(mutant(round))))
        .sum()
}

#[test]
fn any_mode_file_is_refused_or_plays_and_reads_back() {
    let mut samples: Vec<_> = shipped_names()
        .iter()
        .map(|name| Mode::shipped(name).unwrap().to_toml().into_bytes())
        .collect();
    samples.push(fs::read(file("tests/samples/1/modes/every-key.toml")).unwrap());
    for level in ["masterpiece", "ski-lift", "odd-couple", "dragons"] {
        samples.push(fs::read(file(&format!("crates/rules/assets/journey/{level}.toml"))).unwrap());
    }
    let accepted = fuzz(&samples, |bytes| {
        Mode::parse("fuzz", bytes).is_ok_and(|mode| {
            assert_eq!(Mode::parse("other", mode.to_toml()).as_ref(), Ok(&mode));
            let replay = Sim::record(mode, 1, |sim| _ = sim.play("U.L.R[DU]..."));
            assert_eq!(Replay::decode(replay.encode().unwrap()), Ok(replay));
            true
        })
    });
    assert!(
        accepted > 100,
        "the mutants are too wild to reach the rules"
    );
}

#[test]
fn any_replay_with_a_true_checksum_is_refused_or_plays() {
    let body = |name: &String| {
        let code = fs::read_to_string(file(&format!("tests/golden/{name}.coil"))).unwrap();
        let bytes = URL_SAFE_NO_PAD
            .decode(code.trim().strip_prefix("coil-").unwrap())
            .unwrap();
        bytes[..bytes.len() - 4].to_vec()
    };
    let accepted = fuzz(
        &shipped_names().iter().map(body).collect::<Vec<_>>(),
        |bytes| {
            Replay::decode(sealed(bytes)).is_ok_and(|replay| {
                let again = Replay::decode(replay.encode().unwrap()).unwrap();
                assert_eq!(
                    again.play_to(300).snapshot(),
                    replay.play_to(300).snapshot()
                );
                true
            })
        },
    );
    assert!(accepted > 30, "the mutants are too wild to reach the rules");
}
