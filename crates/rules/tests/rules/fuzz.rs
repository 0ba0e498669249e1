//! Feeds the readers real files with seeded, random damage.
//!
//! `COIL_FUZZ_ROUNDS=1000000 cargo test fuzz` tries more of them.

use std::{env, fs};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use coil_rules::{game::Sim, mode::Mode, replay::Replay};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{Script, file, sealed, shipped_names};

const DEFAULT_ROUNDS: u64 = 3000;

/// Pieces of text that are likely to upset a parser.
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

/// Iterates over damaged copies of the samples, one for each round.
fn mutants(samples: &[Vec<u8>]) -> impl Iterator<Item = Vec<u8>> {
    let rounds = match env::var("COIL_FUZZ_ROUNDS") {
        Ok(rounds) => rounds.parse().unwrap(),
        Err(_) => DEFAULT_ROUNDS,
    };
    (0..rounds).map(|round| mutant(samples, round))
}

/// Picks a sample, and damages it in one to three places.
fn mutant(samples: &[Vec<u8>], seed: u64) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut bytes = samples.choose(&mut rng).unwrap().clone();
    for _ in 0..rng.random_range(1..4) {
        mutate(&mut bytes, samples, &mut rng);
    }
    bytes
}

/// Cuts the bytes short, changes a few of them, or appends a line of another sample.
fn mutate(bytes: &mut Vec<u8>, samples: &[Vec<u8>], rng: &mut Xoshiro256PlusPlus) {
    let start = rng.random_range(0..=bytes.len());
    let end = (start + rng.random_range(0..4)).min(bytes.len());
    match rng.random_range(0..5) {
        0 => bytes.truncate(start),
        1 => {
            for byte in &mut bytes[start..end] {
                *byte ^= 1 << rng.random_range(0..8);
            }
        }
        2 => {
            bytes.splice(start..end, [rng.random()]);
        }
        3 => {
            bytes.splice(start..end, SCRAPS.choose(rng).unwrap().bytes());
        }
        _ => {
            let other = samples.choose(rng).unwrap();
            let mut lines = other.split_inclusive(|&byte| byte == b'\n');
            if let Some(line) = lines.nth(rng.random_range(0..30)) {
                bytes.extend(line);
            }
        }
    }
}

fn sample_mode_files() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for name in shipped_names() {
        samples.push(Mode::shipped(&name).unwrap().to_toml().into_bytes());
    }
    samples.push(fs::read(file("tests/samples/1/modes/every-key.toml")).unwrap());
    for level in ["masterpiece", "ski-lift", "odd-couple", "dragons"] {
        let path = file(&format!("crates/rules/assets/journey/{level}.toml"));
        samples.push(fs::read(path).unwrap());
    }
    samples
}

#[test]
fn any_mode_file_is_refused_or_plays_and_reads_back() {
    let mut accepted = 0;
    for bytes in mutants(&sample_mode_files()) {
        let Ok(mode) = Mode::parse("fuzz", bytes) else {
            continue;
        };
        accepted += 1;
        assert_eq!(Mode::parse("other", mode.to_toml()).as_ref(), Ok(&mode));

        let replay = Sim::record(mode, 1, |sim| {
            sim.play("U.L.R[DU]...");
        });
        assert_eq!(Replay::decode(replay.encode().unwrap()), Ok(replay));
    }
    assert!(
        accepted > 100,
        "the mutants are too wild to reach the rules"
    );
}

/// Returns the bytes of each shipped mode's golden replay and of one with names and one with a
/// bot's log, without checksums.
fn sample_replays() -> Vec<Vec<u8>> {
    const CHECKSUM_BYTES: usize = 4;

    let mut names = shipped_names();
    names.extend(["named", "bots"].map(String::from));
    let mut samples = Vec::new();
    for name in names {
        let code = fs::read_to_string(file(&format!("tests/golden/{name}.coil"))).unwrap();
        let base64 = code.trim().strip_prefix("coil-").unwrap();
        let mut bytes = URL_SAFE_NO_PAD.decode(base64).unwrap();
        bytes.truncate(bytes.len() - CHECKSUM_BYTES);
        samples.push(bytes);
    }
    samples
}

#[test]
fn any_replay_with_a_true_checksum_is_refused_or_plays() {
    let mut accepted = 0;
    for bytes in mutants(&sample_replays()) {
        let Ok(replay) = Replay::decode(sealed(bytes)) else {
            continue;
        };
        accepted += 1;
        let again = Replay::decode(replay.encode().unwrap()).unwrap();
        assert_eq!(
            again.play_to(300).snapshot(),
            replay.play_to(300).snapshot()
        );
    }
    assert!(accepted > 30, "the mutants are too wild to reach the rules");
}
