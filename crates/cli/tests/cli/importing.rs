//! Levels of GNOME Nibbles and nSnake. The small ones here are Coil's own, in their formats.

use std::{fs, path::PathBuf};

use coil_bots::pilots::pilot_named;
use coil_rules::{game::Sim, mode::Mode};

use crate::support::{
    Script, coil, coil_with,
    levels::{NIBBLES, NSNAKE},
    printed, refusal,
};

/// The mode file, and what the program says of it.
fn import(name: &str, text: impl AsRef<[u8]>) -> (String, String) {
    let output = coil_with(name, text, &["import", name]);
    let changes = String::from_utf8_lossy(&output.stderr).into_owned();
    (printed(output), changes)
}

#[test]
fn a_nibbles_level_wraps_and_has_one_snake_and_portals_for_its_warps() {
    let (text, changes) = import("own.gnl", NIBBLES);
    assert!(
        text.contains("#.........1#\n#..2.....2.#\n#..........#\n#.1........#"),
        "{text}"
    );
    assert!(text.contains("board.edge = \"wrap\"") && text.contains("name = \"own\""));
    for change in [
        "first of its 2 starts",
        "Warp S is portal 1",
        "there and back",
        "warp Q is floor",
        "bent",
    ] {
        assert!(changes.contains(change), "{changes}");
    }
    let sim = Sim::new(Mode::parse("own", &text).unwrap(), 1);
    assert_eq!(
        (sim.body(0)[0], sim.body(0).len(), sim.deaths().len()),
        ((1, 1), 5, 1)
    );

    let old = NIBBLES
        .replace(['┏', '┓', '┗', '┛'], "d")
        .replace('━', "c")
        .replace('┃', "b");
    assert_eq!(
        import(
            "own.gnl",
            old.replace('.', "a").replace('▶', "p").replace('▲', "m")
        )
        .0,
        text
    );
}

#[test]
fn a_snake_that_starts_in_a_dead_end_faces_the_way_out() {
    let (text, _) = import(
        "own.gnl",
        "┏━━━━━━━━━\n┃▶........\n┗━━━━━━━..\n..........\n",
    );
    assert_eq!(
        Sim::new(Mode::parse("own", text).unwrap(), 1).body(0)[0],
        (5, 1)
    );
}

#[test]
fn an_nsnake_level_keeps_its_name_and_author_however_it_was_saved() {
    let (text, changes) = import("own.nsnake", NSNAKE);
    assert!(
        text.contains("name = \"Nook\"\nabout = \"Coil\"") && text.contains("#..#..#"),
        "{text}"
    );
    assert_eq!(
        changes,
        "coil: The snake is bent, since a straight one does not fit.\n"
    );
    assert_eq!(
        import(
            "own.txt",
            format!("\u{feff}{}", NSNAKE.replace('\n', " \r\n"))
        )
        .0,
        text
    );
    assert_eq!(import("own.nsnake", NSNAKE.replace('@', " ")).0, text);
}

#[test]
fn an_nsnake_map_loses_its_indents_and_blank_rows() {
    let untidy = "name = Nook\nauthor=Coil\n  start\n\n    #######\n\t#@    #\n \n  #  #  #  \n#     #\n    #######\n\n  end\n";
    let (text, _) = import("own.nsnake", untidy);
    assert!(
        text.contains("#######\n#.....#\n#..#..#\n#.....#\n#######\n"),
        "{text}"
    );
    assert_eq!(text, import("own.nsnake", NSNAKE).0);
}

#[test]
fn an_nsnake_level_that_needs_teleporting_loses_its_outer_wall() {
    let halves = "start\n#########\n#  @#   #\n#   #   #\n#   #   #\n#   #   #\n#########\nend";
    let (text, changes) = import("own.nsnake", halves);
    assert!(
        text.contains("\"wrap\"") && text.contains("width = 7") && changes.contains("teleport"),
        "{text}"
    );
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
        assert!(
            message.contains(name) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Debian's levels, which scripts/test fetches"]
fn all_57_levels_of_debians_packages_import_and_can_be_played() {
    let folder =
        PathBuf::from(std::env::var_os("COIL_FOREIGN_LEVELS").expect("scripts/test sets it"));
    let files = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert_eq!(files.len(), 57);
    for path in files {
        let mode = Mode::parse("own", printed(coil(&["import", path.to_str().unwrap()]))).unwrap();
        let scores = |pilot| {
            let mut sim = Sim::new(mode.clone(), 1);
            sim.set_pilot(0, pilot_named(pilot).unwrap());
            (0..1500).any(|_| sim.play_on(1).run().top_score() > 0 && sim.deaths() == [None])
        };
        assert!(scores("careful") || scores("greedy"), "{}", path.display());
    }
}
