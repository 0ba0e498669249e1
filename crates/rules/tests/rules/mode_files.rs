//! Tests which mode files are read, and what the error says of those that are refused.

use coil_rules::{grid::Cell, mode::Mode, replay::Replay};

use crate::support::{file, shipped_names};

const MAZE: &str = r#"name = "Café"
[board]
edge = "wrap"
map = """
......
....#.
......
......
"""
"#;

/// Returns the error for a file that must be refused, which must be short and name the file.
#[track_caller]
fn refusal(contents: impl AsRef<[u8]>) -> String {
    let message = Mode::parse("mine.toml", contents).unwrap_err().to_string();
    assert!(
        message.starts_with("mine.toml") && message.len() < 300,
        "{message}"
    );
    message
}

#[test]
fn a_key_that_is_left_out_is_classics_and_the_name_is_the_files() {
    assert_eq!(
        Mode::parse("folder/Classic.toml", "format = 1").unwrap(),
        Mode::default()
    );
}

#[test]
fn an_empty_file_is_no_mode() {
    for contents in ["", " \r\n", "\u{feff}", "# To do\n"] {
        assert!(
            refusal(contents).contains("the file is empty"),
            "{contents:?}"
        );
    }
}

#[test]
fn a_blank_name_gives_way_to_the_files() {
    for name in ["", "  ", "\u{200b}"] {
        let mode = Mode::parse("mine.toml", format!("name = '{name}'")).unwrap();
        assert_eq!(mode.name(), "mine");
    }

    let in_blank_file = Mode::parse(" .toml", "name = ''").unwrap();
    assert_eq!(in_blank_file.name(), "Unnamed");
}

#[test]
fn a_released_replay_of_a_mode_with_no_name_still_opens() {
    let replay = Replay::decode("coil-AQCh0MtLzE1VsFVQUuJKyk8sStErz0wpyQAKWHIBAGFWf-c").unwrap();
    assert_eq!(replay.mode().name(), "Unnamed");
    let position = replay.play_to(3).snapshot();
    assert_eq!(position.snakes()[0].body()[0], Cell::new(2, 4));
}

#[test]
fn text_in_another_encoding_is_refused_on_its_line_and_never_guessed_at() {
    let utf16_with_no_mark: Vec<_> = MAZE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&str, &[u8], u32); 7] = [
        ("Windows-1251", b"name = '\xc7\xec\xe5\xe9\xea\xe0'", 1),
        ("Windows-1252", b"format = 1\r\nname = 'Caf\xe9'", 2),
        ("GBK", b"name = '\xcc\xb0\xb3\xd4\xc9\xdf'", 1),
        ("Shift-JIS", b"name = '\x83\x77\x83\x72'", 1),
        (
            "one bad byte",
            b"name = 'Gr\xc3\xb6\xc3\x9fe'\n# caf\xe9",
            2,
        ),
        ("UTF-16 that is cut short", b"\xff\xfe#\0\n\0#", 2),
        ("UTF-16 with no mark", &utf16_with_no_mark, 1),
    ];
    for (encoding, contents, line) in cases {
        let expected = format!("mine.toml, line {line}: this is not UTF-8 text; save it as UTF-8");
        assert_eq!(refusal(contents), expected, "{encoding}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let marked = format!("\u{feff}{MAZE}");
    let variants = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        MAZE.replace('\n', "\r\n").into_bytes(),
        MAZE.replace("wrap", "WRAP").into_bytes(),
        MAZE.replace("\n.", "\n \t .")
            .replace(".\n", ".  \n")
            .into_bytes(),
        MAZE.replace("= \"\"\"\n", "= \"\"\"\n\n\n")
            .replace(".\n\"", ".\n\n \n\"")
            .into_bytes(),
    ];
    let clean = Mode::parse("mine.toml", MAZE).unwrap();
    for variant in variants {
        assert_eq!(Mode::parse("mine.toml", variant).as_ref(), Ok(&clean));
    }
}

/// Checks that each file is refused with an error that holds the words beside it.
#[track_caller]
fn assert_refusals(cases: &[(&str, &str)]) {
    for (contents, expected) in cases {
        let message = refusal(contents);
        assert!(message.contains(expected), "{contents:?} gave: {message}");
    }
}

#[test]
fn a_refusal_names_the_line_and_what_would_be_right() {
    assert_refusals(&[
        (
            "\n[board]\nhieght = 9",
            "line 3: unknown key `board.hieght`; did you mean `board.height`?",
        ),
        ("tick_ms = 90", "did you mean `speed.tick_ms`?"),
        ("[bord]\nwidth = 9", "did you mean `board`?"),
        ("board = 5", "must be a table"),
        ("name\u{a0}= 'x'", "no-break space"),
        ("name = “x”", "curly quotes"),
        ("```toml\nname = 'x'\n```", "remove the ```"),
        (
            "board.width = '9'",
            "`board.width` must be a whole number from 4 to 256, not '9'",
        ),
        ("board.height = 3", "from 4 to 256"),
        ("food.every = 0", "from 1 to"),
        ("food.count = 256", "at most 255"),
        ("snake.growth = 'later'", "\"at_once\", \"at_tail\""),
        ("snake.head = [1]", "a cell such as [4, 7]"),
        ("snake.head = [1, 7]", "[-1, 7], off the board"),
        ("snake.length = 18", "`snake.length`"),
        ("snake.reverse = 'fold'", "snake.bite = \"cross\""),
        ("snake.patrol = true", "snake.reverse = \"fold\""),
        ("format = 2\nfrom_the_future = 1", "`format` is 2"),
    ]);
}

#[test]
fn keys_that_do_not_fit_together_are_refused_with_the_reason() {
    assert_refusals(&[
        ("start.snakes = []", "1 to 8"),
        ("start.snakes = [[[1, 1]]]", "at least 2"),
        ("start.snakes = [[[1, 1], [3, 1]]]", "neighbours"),
        (
            "start.snakes = [[[1, 1], [2, 1]], [[2, 2], [2, 1]]]",
            "[2, 1], on a snake",
        ),
        ("start.food = [[4, 7]]", "on a snake"),
        ("start.food = [[17, 0]]", "off the board"),
        (
            "play.options = ['speed.tick']",
            "did you mean `speed.tick_ms`?",
        ),
        (
            "board.map = '''\n....\n...\n....\n....'''",
            "3 cells in row 2",
        ),
        ("board.map = '''\n....\n..x.\n....\n....'''", "'x' in row 2"),
        ("board.map = '''\n....\n....\n.#..\n....'''", "on a wall"),
        (
            "board.width = 5\nboard.map = '''\n....\n....\n....\n....'''",
            "line 1: `board.width` is 5",
        ),
        ("board.map = ''", "4 to 256"),
    ]);
}

#[test]
fn text_with_no_quotes_is_refused_with_the_line_to_write() {
    assert_refusals(&[
        (
            "about = 'x'\nname = Tunnel",
            "line 2: this is not valid TOML: write name = \"Tunnel\"",
        ),
        (
            "name = My long tunnel # mine",
            "write name = \"My long tunnel\"",
        ),
        (
            "name = \"Tunnel\nabout = 'x'",
            "line 1: this is not valid TOML: write name = \"Tunnel\"",
        ),
        (
            "[board]\nedge wrap",
            "line 2: this is not valid TOML: write edge = \"wrap\"",
        ),
        (
            "[board]\nmap = \"\"\n....\n\"\"",
            "line 2: this is not valid TOML: text of several",
        ),
        ("name: Tunnel", "write name = \"Tunnel\""),
        (
            "[snake]\nreverse = fold",
            "line 2: this is not valid TOML: write reverse = \"fold\"",
        ),
        (
            "[snake]\nreverse = back",
            "`snake.reverse` must be one of \"ignore\", \"swap\", \"fold\"",
        ),
        (
            "board = { width = 9, edge = wrap }",
            "write edge = \"wrap\"",
        ),
    ]);
}

#[test]
fn other_values_that_are_not_toml_are_refused_with_what_to_write() {
    assert_refusals(&[
        (
            "[speed]\n\ntick_ms = 100ms",
            "line 3: this is not valid TOML: write tick_ms = 100",
        ),
        (
            "speed.speedup_percent = 5 %",
            "write speed.speedup_percent = 5",
        ),
        (
            "speed.tick_ms = 2s",
            "`speed.tick_ms` must be a whole number from 10 to 5000",
        ),
        (
            "speed.tick_ms =",
            "`speed.tick_ms` must be a whole number from 10 to 5000",
        ),
        ("play.buttons = Yes", "write play.buttons = true"),
        ("snake.head = (4, 7)", "write snake.head = [4, 7]"),
        (
            "start.food = [\n  [1, 1],\n]\nname = x",
            "line 4: this is not valid TOML: write name",
        ),
    ]);
}

#[test]
fn a_broken_map_is_refused_with_the_place_of_the_mistake() {
    assert_refusals(&[
        (
            "[board]\nmap = \"\n....\n....\n\"",
            "line 2: this is not valid TOML: text of several",
        ),
        (
            "[board]\nmap = \"....\n....\"",
            "line 2: this is not valid TOML: text of several",
        ),
        (
            "[board]\nmap =\n#...\n....",
            "line 2: this is not valid TOML: text of several",
        ),
        (
            "[board]\nmap = \"\"\"\n....\n\"\n",
            "line 2: this is not valid TOML: the text that opens",
        ),
        (
            "\nboard.map = '''\n\n  ....\n  ..x.\n  ....\n  ....'''",
            "line 5, column 5: `board.map` has 'x'",
        ),
        (
            "board.map = '''..é.\n....\n....\n....'''",
            "line 1, column 18: `board.map` has 'é'",
        ),
        (
            "board.map = '''\n....\n...\n....\n....'''",
            "line 3, column 4: `board.map` has 3 cells",
        ),
        (
            "board.map = '''\n####\n#  #\n#  #\n####'''",
            "line 3, column 2: `board.map` has spaces for floor",
        ),
        (
            "board.map = '''\n ####\n ####\n ####\n ####'''",
            "line 2, column 1: `board.map` has spaces for floor",
        ),
        (
            "board.map = '''\n....\n. ..\n....\n....'''",
            "line 3, column 2: `board.map` has a space",
        ),
        (
            "board.map = \"....\\n..x.\"",
            "line 1: `board.map` has 'x' in row 2",
        ),
    ]);
}

#[test]
fn a_file_that_is_cut_short_huge_nested_or_not_text_is_refused() {
    assert!(refusal(&MAZE[..MAZE.len() - 9]).contains("not valid TOML"));
    assert!(refusal(" ".repeat((1 << 20) + 1)).contains("1 MiB"));
    assert!(refusal(format!("name = {}", "[".repeat(500_000))).contains("not valid TOML"));
    assert!(refusal(format!("{}b = 1", "a.".repeat(300_000))).contains("not valid TOML"));
    assert!(refusal(format!("{} = 1", "k".repeat(900_000))).contains("unknown key"));
    let picture = refusal(b"\x89PNG\r\n\x1a\n\0\0");
    assert_eq!(
        picture,
        "mine.toml: this is not a text file, so Coil cannot open it"
    );
}

#[test]
fn every_mode_reads_back_from_what_it_writes() {
    for name in shipped_names() {
        let mode =
            Mode::shipped(&name).unwrap_or_else(|| panic!("{name} is not listed, or is broken"));
        assert_eq!(Mode::parse("other.toml", mode.to_toml()), Ok(mode));
    }
}

#[test]
fn a_mode_of_format_1_with_every_key_still_opens() {
    let contents = std::fs::read(file("tests/samples/1/modes/every-key.toml")).unwrap();
    let mode = Mode::parse("sample", contents).unwrap();
    assert_eq!(mode.name(), "Every key");
    assert!(mode.to_toml().contains("start.food = [[5, 3]]"));
}
