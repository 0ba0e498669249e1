//! A bot in a party's seat, which only the command line can give it.

use std::fs;

use bevy::prelude::KeyCode::{Enter, Escape};

use crate::support::{
    Game,
    desktop::Desktop,
    eventually, folder,
    guests::{PATIENT, assert_all_end, stubborn},
    json, program,
};

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_program_steers_a_seat_in_the_real_window_which_answers_while_it_thinks() {
    // It goes up twice, and then thinks for ever.
    let moves =
        r#"for _ in 1 2; do read -r _; echo '{"move":"up"}'; done; head -n 1 > p; mv p told"#;
    let data = folder();
    let mut game = program(
        data.path(),
        &["--mode", "battlesnake", "--pilot", &stubborn(moves)],
    );
    let mut desktop = Desktop::open(game.args(PATIENT).current_dir(data.path()), "Playing");
    let told = eventually("a third request", || {
        fs::read_to_string(data.path().join("told")).ok()
    });
    let told = json(&told);
    assert_eq!(
        [
            &told["turn"],
            &told["you"]["head"]["x"],
            &told["you"]["head"]["y"]
        ],
        [2, 9, 3]
    );

    desktop.xdotool(&["key", "Escape"]);
    desktop.wait_for("Paused");
    let saved = eventually("a save", || {
        fs::read_to_string(data.path().join("saved-run.json")).ok()
    });
    assert!(
        saved.contains("guest-0") && !saved.contains("sleep"),
        "{saved}"
    );
    assert_eq!(desktop.warnings(), [""; 0]);
    assert_all_end(data.path(), || drop(desktop));
}

#[test]
fn a_saved_run_starts_no_program_and_a_bot_of_coils_takes_the_seat() {
    let (mut game, trap) = (Game::at_title(), folder());
    game.open_party()
        .choose(&["start"])
        .until_state("Playing")
        .ticks(1)
        .key(Escape);
    let saved = fs::read_to_string(game.folder.path().join("saved-run.json")).unwrap();
    let played_on = |game: &mut Game| {
        game.another()
            .key(Enter)
            .choose(&["resume"])
            .until_state("Playing")
            .ticks(8)
            .snapshot()
    };
    let expected = played_on(&mut game);
    for name in [
        "guest-0",
        &format!("exec:touch {}/ran", trap.path().display()),
    ] {
        assert!(saved.contains("\"careful\""), "{saved}");
        game.save("saved-run.json", saved.replace("careful", name));
        assert_eq!(played_on(&mut game), expected);
    }
    assert_eq!(fs::read_dir(trap.path()).unwrap().count(), 0);
}
