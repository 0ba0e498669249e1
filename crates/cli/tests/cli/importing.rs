//! Tests `coil import` on levels of GNOME Nibbles and nSnake. The small levels here are Coil's own,
//! in their formats.

use std::{env, fs};

use coil_bots::pilots::pilot_named;
use coil_rules::{game::Sim, mode::Mode};

use crate::support::{
    Script, coil, coil_with,
    levels::{NIBBLES, NSNAKE},
    printed, refusal,
};

/// What `coil import` has made of a level.
struct Imported {
    /// The text of the mode file.
    text: String,
    /// What the program says that it has changed.
    changes: String,
}

fn import(name: &str, level: impl AsRef<[u8]>) -> Imported {
    let output = coil_with(name, level, &["import", name]);
    let changes = String::from_utf8_lossy(&output.stderr).into_owned();
    Imported {
        text: printed(output),
        changes,
    }
}

#[test]
fn a_nibbles_level_wraps_and_has_one_snake_and_portals_for_its_warps() {
    let Imported { text, changes } = import("own.gnl", NIBBLES);
    assert!(
        text.contains("#.........1#\n#..2.....2.#\n#..........#\n#.1........#"),
        "{text}"
    );
    assert!(text.contains("board.edge = \"wrap\""));
    assert!(text.contains("name = \"own\""));
    for change in [
        "first of its 2 starts",
        "teleporters marked S are now a pair of portals",
        "lead both ways",
        "marked Q is now floor",
        "bent",
    ] {
        assert!(changes.contains(change), "{changes}");
    }

    let sim = Sim::new(Mode::parse("own", &text).unwrap(), 1);
    assert_eq!(sim.body(0)[0], (1, 1));
    assert_eq!(sim.body(0).len(), 5);
    assert_eq!(sim.deaths().len(), 1);

    let in_old_letters = NIBBLES
        .replace(['┏', '┓', '┗', '┛'], "d")
        .replace('━', "c")
        .replace('┃', "b")
        .replace('.', "a")
        .replace('▶', "p")
        .replace('▲', "m");
    assert_eq!(import("own.gnl", in_old_letters).text, text);
}

#[test]
fn a_snake_that_starts_in_a_dead_end_faces_the_way_out() {
    let dead_end = "┏━━━━━━━━━\n┃▶........\n┗━━━━━━━..\n..........\n";
    let text = import("own.gnl", dead_end).text;
    let sim = Sim::new(Mode::parse("own", text).unwrap(), 1);
    assert_eq!(sim.body(0)[0], (5, 1));
}

#[test]
fn an_nsnake_level_keeps_its_name_and_author_however_it_was_saved() {
    let Imported { text, changes } = import("own.nsnake", NSNAKE);
    assert!(text.contains("name = \"Nook\"\nabout = \"Coil\""), "{text}");
    assert!(text.contains("#..#..#"), "{text}");
    assert_eq!(
        changes,
        "coil: The snake is bent, since a straight one does not fit.\n"
    );

    let saved_on_windows = format!("\u{feff}{}", NSNAKE.replace('\n', " \r\n"));
    assert_eq!(import("own.txt", saved_on_windows).text, text);
    let without_start = NSNAKE.replace('@', " ");
    assert_eq!(import("own.nsnake", without_start).text, text);
}

#[test]
fn an_nsnake_map_loses_its_indents_and_blank_rows() {
    let untidy = "name = Nook\nauthor=Coil\n  start\n\n    #######\n\t#@    #\n \n  #  #  #  \n#     #\n    #######\n\n  end\n";
    let text = import("own.nsnake", untidy).text;
    assert!(
        text.contains("#######\n#.....#\n#..#..#\n#.....#\n#######\n"),
        "{text}"
    );
    assert_eq!(text, import("own.nsnake", NSNAKE).text);
}

#[test]
fn an_nsnake_level_that_needs_teleporting_loses_its_outer_wall() {
    let halves = "start\n#########\n#  @#   #\n#   #   #\n#   #   #\n#   #   #\n#########\nend";
    let Imported { text, changes } = import("own.nsnake", halves);
    assert!(text.contains("\"wrap\""), "{text}");
    assert!(text.contains("width = 7"), "{text}");
    assert!(changes.contains("teleport"), "{text}");
}

#[test]
fn what_is_no_level_is_refused_with_the_cause() {
    let long = format!("start\n{}\n#\n#\n#\nend", "#".repeat(300));
    for (name, text, cause) in [
        ("own.gnl", "....\n.▶.?\n", "line 2: '?' is in no level"),
        ("own.gnl", "....\n.▶.\n", "line 2: this row is 3 wide"),
        ("own.gnl", "", "0 by 0"),
        ("own.gnl", &"....\n".repeat(4), "no start"),
        ("own.nsnake", "name = x", "no map"),
        ("own.nsnake", "end\nstart", "no map"),
        ("own.nsnake", "start\n####\n#@ #\n#  #\n#  #", "no map"),
        ("own.nsnake", &long, "300 by 4"),
        (
            "own.nsnake",
            "start\n####\n#@##\n####\n####\nend",
            "no room at the start, [1, 1]",
        ),
    ] {
        let message = refusal(coil_with(name, text, &["import", name]));
        assert!(message.contains(name), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

/// Whether a pilot has scored, and is still alive, at some tick within 1,500.
fn scores(pilot: &str, mode: &Mode) -> bool {
    let mut sim = Sim::new(mode.clone(), 1);
    sim.set_pilot(0, pilot_named(pilot).unwrap());
    for _ in 0..1500 {
        sim.play_on(1);
        if sim.run().top_score() > 0 && sim.deaths() == [None] {
            return true;
        }
    }
    false
}

#[test]
#[ignore = "needs Debian's levels, which scripts/test fetches"]
fn all_57_levels_of_debians_packages_import_and_can_be_played() {
    let folder = env::var_os("COIL_FOREIGN_LEVELS").expect("scripts/test sets it");
    let entries = fs::read_dir(folder).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 57);

    for path in paths {
        let text = printed(coil(&["import", path.to_str().unwrap()]));
        let mode = Mode::parse("own", text).unwrap();
        let can_be_played = scores("careful", &mode) || scores("greedy", &mode);
        assert!(can_be_played, "{}", path.display());
    }
}
