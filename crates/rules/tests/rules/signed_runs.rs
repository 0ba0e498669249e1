//! Tests the codes that carry runs with their players' names, and finding them in a chat.

use coil_rules::{
    game::SeededRng,
    replay::{Chat, Replay, ReplayError, Sender, Shared, SignedRun},
    twists::Twists,
};
use miniz_oxide::deflate::compress_to_vec;

use crate::support::{golden, sample, sealed};

/// The first byte of signed runs of version 1.
const FIRST_BYTE: u8 = 113;

fn signed(id: u32, name: &str, mode: &str) -> SignedRun {
    let name = name.into();
    SignedRun {
        sender: Sender { id, name },
        replay: golden(mode),
    }
}

fn read(code: &str) -> Result<Vec<SignedRun>, ReplayError> {
    match Twists::default().read_code(code.as_bytes()) {
        Ok(Shared::Runs(runs)) => Ok(runs),
        Ok(_) => panic!("{code} holds no signed runs"),
        Err(refusal) => Err(refusal.error),
    }
}

#[test]
fn the_sample_opens_whole_and_a_program_that_wants_a_replay_gets_its_first() {
    let code = sample("1/signed-runs.coil");
    let expected = [
        signed(7, "Ana", "classic"),
        signed(u32::MAX, "小明", "garden"),
    ];
    assert_eq!(read(&code).unwrap(), expected);
    assert_eq!(Replay::decode(&code), Replay::decode(golden("classic")));
}

#[test]
fn a_replay_keeps_its_hints() {
    let mut replay = Replay::decode(golden("puzzle")).unwrap();
    replay.aids.hints = 3;
    assert_eq!(Replay::decode(replay.encode().unwrap()).unwrap(), replay);
    assert_eq!(Replay::decode(sample("7/hinted.coil")).unwrap(), replay);
}

#[test]
fn a_table_holds_eight_runs_and_their_rules_only_once() {
    let runs: Vec<_> = (0..9).map(|id| signed(id, "Player", "garden")).collect();
    let code = SignedRun::encode(&runs[..8]).unwrap();
    assert_eq!(read(&code).unwrap(), runs[..8]);
    assert!(code.len() < 2 * golden("garden").len(), "{}", code.len());
    assert_eq!(SignedRun::encode(&runs), Err(ReplayError::TooLarge));
}

/// Makes a code by hand, as no Coil would.
fn forged(name: &[u8], replay: &[u8], count: usize) -> String {
    let mut run = vec![0, 0, 0, 1];
    for part in [name, replay] {
        run.extend((part.len() as u32).to_be_bytes());
        run.extend(part);
    }
    let mut bytes = vec![FIRST_BYTE];
    bytes.extend(compress_to_vec(&run.repeat(count), 6));
    sealed(bytes)
}

#[test]
fn a_name_from_elsewhere_is_one_short_line() {
    let name = "\u{202e}A\nB\u{7}".to_owned() + &"x".repeat(5000);
    let runs = read(&forged(name.as_bytes(), &[1], 1)).unwrap();
    let name = &runs[0].sender.name;
    assert!(
        name.starts_with('A') && name.chars().count() <= 12,
        "{name}"
    );
    assert!(!name.contains(char::is_control), "{name:?}");
}

#[test]
fn what_no_coil_writes_is_refused() {
    assert_eq!(read(&forged(b"Ana", &[1], 0)), Err(ReplayError::Damaged));
    assert_eq!(read(&forged(b"Ana", &[1], 9)), Err(ReplayError::Damaged));
    assert_eq!(read(&forged(b"\xff", &[1], 1)), Err(ReplayError::Damaged));
    assert_eq!(
        read(&forged(b"Ana", &[FIRST_BYTE], 1)),
        Err(ReplayError::Damaged)
    );
    assert_eq!(
        read(&forged(b"Ana", &[1; 2 << 20], 1)),
        Err(ReplayError::TooLarge)
    );
    assert_eq!(
        read(&sealed(vec![FIRST_BYTE + 1])),
        Err(ReplayError::Newer(2))
    );

    let mut rng = SeededRng::new(1, 0);
    for _ in 0..2000 {
        let contents: Vec<u8> = (0..rng.below(40)).map(|_| rng.below(3) as u8).collect();
        let mut bytes = vec![FIRST_BYTE];
        bytes.extend(compress_to_vec(&contents, 1));
        assert!(Replay::decode(sealed(bytes)).is_err());
    }
}

#[test]
fn a_chat_gives_each_whole_code_once_and_counts_the_cut_ones() {
    let [ana, bo] = [signed(1, "Ana", "classic"), signed(2, "Bo", "wrap")]
        .map(|run| SignedRun::encode(&[run]).unwrap());
    let text = format!(
        "[10:01] Ana: https://example.org/coil-game/#{ana} 100% luck\r\n\
         [10:02] Bo: > {}\n> {}\nCy: {}…\nAna: again {ana}\nDi: {}",
        &bo[..30],
        &bo[30..],
        &ana[..40],
        golden("garden"),
    );
    let chat = Chat::read(&text, &Twists::default()).ok().unwrap();
    let [Shared::Runs(first), Shared::Runs(second), Shared::Replay(_)] = &chat.found[..] else {
        panic!("{} were found", chat.found.len());
    };
    assert_eq!(
        [&first[0].sender.name, &second[0].sender.name],
        ["Ana", "Bo"]
    );
    assert_eq!(chat.refused.len(), 1);
}

#[test]
fn a_chat_past_its_limits_is_refused() {
    let codes: Vec<String> = (0..=500)
        .map(|id| SignedRun::encode(&[signed(id, "", "classic")]).unwrap())
        .collect();
    let twists = Twists::default();
    assert_eq!(
        Chat::read(&codes[1..].join("\n"), &twists)
            .ok()
            .unwrap()
            .found
            .len(),
        500
    );

    let bombs: Vec<String> = (0..20)
        .map(|n| forged(&[b'a' + n], &[1; 700_000], 1))
        .collect();
    for text in [codes.join("\n"), "chat ".repeat(300_000), bombs.join("\n")] {
        let reason = Chat::read(&text, &twists).err().unwrap().reason.to_string();
        assert!(reason.contains("1 MiB or 500 links"), "{reason}");
    }
}
