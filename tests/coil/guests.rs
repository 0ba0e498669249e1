//! A bot that is a program of its own, in a party's seat. Only the command line can give it one.

use std::fs;

use bevy::prelude::KeyCode::{Enter, Escape};
use coil_snake::Snapshot;

use crate::support::{
    Game,
    desktop::Desktop,
    eventually, file, folder,
    guests::{PATIENT, assert_all_end, stubborn},
    json, program,
};

/// The path of a duel whose snakes start in the same places on every seed.
fn fixed_starts() -> String {
    let path = file("crates/rules/assets/retired/battlesnake.toml");
    path.display().to_string()
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_program_steers_a_seat_in_the_real_window_which_answers_while_it_thinks() {
    // The bot goes up twice, writes its third request to the file `told`, and never answers it.
    let moves =
        r#"for _ in 1 2; do read -r _; echo '{"move":"up"}'; done; head -n 1 > p; mv p told"#;
    let data = folder();
    let mode = fixed_starts();
    let mut game = program(data.path(), &["--mode", &mode, "--pilot", &stubborn(moves)]);
    let mut desktop = Desktop::open(game.args(PATIENT).current_dir(data.path()), "Playing");
    let told = eventually("a third request", || {
        fs::read_to_string(data.path().join("told")).ok()
    });
    let told = json(&told);
    assert_eq!(told["turn"], 2);
    assert_eq!(told["you"]["head"]["x"], 9);
    assert_eq!(told["you"]["head"]["y"], 3);

    desktop.xdotool(&["key", "Escape"]);
    desktop.wait_for("Paused");
    let saved = eventually("a save", || {
        fs::read_to_string(data.path().join("saved-run.json")).ok()
    });
    assert!(saved.contains("guest-0"), "{saved}");
    assert!(!saved.contains("sleep"), "{saved}");
    assert_eq!(desktop.warnings(), [""; 0]);
    assert_all_end(data.path(), || drop(desktop));
}

/// Continues the saved run in a new window, and returns its state eight ticks later.
fn played_on(game: &Game) -> Snapshot {
    let mut next = game.another();
    next.key(Enter).choose(&["resume"]);
    next.until_state("Playing").ticks(8).snapshot()
}

#[test]
fn a_saved_run_starts_no_program_and_a_bot_of_coils_takes_the_seat() {
    let mut game = Game::at_title();
    let trap = folder();
    game.open_party()
        .choose(&["start"])
        .until_state("Playing")
        .ticks(1)
        .key(Escape);
    let saved = fs::read_to_string(game.folder.path().join("saved-run.json")).unwrap();

    let expected = played_on(&game);

    // If the game ran a command that it found in the file, that would leave a file in `trap`.
    let command = format!("exec:touch {}/ran", trap.path().display());
    for name in ["guest-0", &command] {
        assert!(saved.contains("\"careful\""), "{saved}");
        game.save("saved-run.json", saved.replace("careful", name));
        assert_eq!(played_on(&game), expected);
    }
    assert_eq!(fs::read_dir(trap.path()).unwrap().count(), 0);
}

#[test]
#[cfg(feature = "inspector")]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_program_is_asked_again_when_the_inspector_goes_back_from_the_end_of_its_run() {
    // The bot goes up until it meets the other head, and writes down each request.
    let bot = crate::support::guests::script(
        r#"while read -r line; do echo "$line" >> told; echo '{"move":"up"}'; done"#,
    );
    let data = folder();
    let mut game = program(
        data.path(),
        &["--mode", &fixed_starts(), "--seed", "1", "--pilot", &bot],
    );
    let mut desktop = Desktop::open(game.args(PATIENT).current_dir(data.path()), "Playing");
    let times_asked = |turn: u32| {
        let told = fs::read_to_string(data.path().join("told")).unwrap_or_default();
        let requests = told
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok());
        requests
            .filter(|told: &serde_json::Value| told["turn"] == turn)
            .count()
    };
    desktop.wait_for("A draw");
    assert_eq!(times_asked(0), 1);

    desktop.xdotool(&["key", "F1"]);
    eventually("the bot to be asked about the first turn again", || {
        desktop.xdotool(&["key", "comma", "sleep", "0.3"]);
        (times_asked(0) > 1).then_some(())
    });
    assert_eq!(desktop.warnings(), [""; 0]);
}
