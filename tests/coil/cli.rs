//! The `coil` program with no display. The tests of `crates/cli` go through its commands one by
//! one.

use std::fs;

use crate::support::{Game, coil, coil_in, file, folder, golden, levels, printed, refusal};

#[test]
fn help_and_version_follow_convention() {
    assert_eq!(
        printed(coil(&["--version"])),
        format!("coil {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(printed(coil(&["--help"])).contains("Usage: coil"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_a_sentence() {
    let output = coil(&[]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.starts_with("coil: there is no display"),
        "{message}"
    );
    assert_eq!(message.lines().count(), 1, "{message}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_link_that_is_cut_short_is_called_a_level_or_a_replay_as_it_is() {
    let level = fs::read_to_string(file("tests/samples/1/level.coil")).unwrap();
    for (code, name) in [(level.trim(), "level"), (&golden("classic"), "replay")] {
        for length in [12, code.len() / 2, code.len() - 2] {
            let link = format!("https://example.org/coil-game/#{}", &code[..length]);
            let expected = format!("the {name} is cut short or altered");
            let message = refusal(coil(&["replay", &link]));
            assert!(message.contains(&expected), "{link}: {message}");
            let mut game = Game::at_title();
            game.drop_file("link.txt", &link);
            assert!(game.notice().contains(&expected), "{link}");
        }
    }
}

#[test]
fn it_has_every_command_of_coil_cli() {
    let folder = folder();
    let run = |arguments: &[&str]| printed(coil_in(folder.path(), arguments));
    fs::write(folder.path().join("own.nsnake"), levels::NSNAKE).unwrap();
    fs::write(
        folder.path().join("own.toml"),
        levels::puzzle("...E .... .... ....", ""),
    )
    .unwrap();

    let last = run(&[
        "sim", "--pilot", "greedy", "--moves", "U", "--ticks", "9", "--record", "run",
    ]);
    assert!(last.contains("\ntick "), "{last}");
    assert_eq!(run(&["replay", "run"]), last);
    assert!(run(&["arena", "--pilot", "greedy", "--games", "2"]).contains("2 games from seed 1"));
    assert!(run(&["solve", "own.toml"]).starts_with("solved in 2 turns: RR"));
    assert!(run(&["import", "own.nsnake"]).contains("name = \"Nook\""));
    assert!(run(&["check", "own.toml"]).starts_with("own.toml: ok."));
    assert!(run(&["modes"]).starts_with("classic"));
}

#[test]
fn a_bad_option_of_the_window_is_refused_before_it_opens() {
    let cases: [(&[&str], &str); 4] = [
        (&["--replay", "gone.coil"], "no file `gone.coil`"),
        (&["--mode", "sprnt"], "did you mean `sprint`?"),
        (
            &["--mode", "take-your-time", "--pilot", "exec:true"],
            "turn-based",
        ),
        (
            &["--mode", "wrap", "sim"],
            "put a command's options after it",
        ),
    ];
    for (arguments, expected) in cases {
        let message = refusal(coil(arguments));
        assert!(message.contains(expected), "{arguments:?}: {message}");
    }
}
