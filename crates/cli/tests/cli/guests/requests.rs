//! What a bot is told.

use serde_json::json;

use super::*;

/// Those that a bot gets which goes straight on, to the right, for so many ticks.
fn requests(rules: &str, ticks: &str) -> Vec<Value> {
    let folder = folder();
    fs::write(folder.path().join("m.toml"), rules).unwrap();
    let bot = r#"exec:while read -r line; do echo "$line" >> told; echo '{"move":"right"}'; done"#;
    let run = ["sim", "--mode", "m.toml", "--pilot", bot, "--ticks", ticks];
    printed(coil_in(folder.path(), &[&run[..], &PATIENT].concat()));
    fs::read_to_string(folder.path().join("told"))
        .unwrap()
        .lines()
        .map(json)
        .collect()
}

fn points<const N: usize>(cells: [(i32, i32); N]) -> Value {
    cells
        .iter()
        .map(|(x, y)| json!({ "x": x, "y": y }))
        .collect()
}

#[test]
fn the_battlesnake_mode_reads_as_a_standard_duel_with_its_origin_at_the_bottom_left() {
    let told = requests(
        &fs::read_to_string(file("crates/rules/assets/modes/battlesnake.toml")).unwrap(),
        "2",
    );
    let Value::Object(game) = &told[0]["game"] else {
        panic!("{told:?}")
    };
    assert_eq!(
        (&game["timeout"], &game["ruleset"]["name"]),
        (&json!(60000), &json!("standard"))
    );
    assert_eq!((&game["id"], game.len()), (&told[1]["game"]["id"], 5));
    let (board, you) = (&told[0]["board"], &told[0]["you"]);
    assert_eq!(
        [&board["width"], &board["height"], &told[0]["turn"]],
        [11, 11, 0]
    );
    assert_eq!(board["food"], points([(2, 10), (5, 5), (8, 0)]));
    assert_eq!(you["body"], points([(1, 9), (0, 9), (0, 10)]));
    assert_eq!(
        (&you["head"], you, &you["length"]),
        (&you["body"][0], &board["snakes"][0], &json!(3))
    );
    assert_ne!(you["id"], board["snakes"][1]["id"]);
    assert_eq!(
        [&you["health"], &told[1]["you"]["health"], &told[1]["turn"]],
        [100, 99, 1]
    );
    assert_eq!(
        told[0]["coil"],
        json!({ "edge": "wall", "walls": [], "things": [] })
    );

    let rules = fs::read_to_string(file("crates/rules/assets/modes/battlesnake.toml")).unwrap();
    let fed = &requests(&rules.replace("[2, 0]", "[2, 1]"), "2")[1]["you"];
    assert_eq!(fed["body"], points([(2, 9), (1, 9), (0, 9), (0, 9)]));
    assert_eq!([&fed["length"], &fed["health"]], [4, 100]);
}

#[test]
fn walls_are_hazards_and_the_coil_field_has_the_edge_the_walls_and_the_things() {
    let map = "#....1\n......\n.k..>.\n1....K";
    let rules = format!("snake.head = [2, 1]\nboard.edge = 'wrap'\nboard.map = '''\n{map}'''");
    let told = &requests(&rules, "1")[0];
    assert_eq!(
        [&told["coil"]["edge"], &told["game"]["ruleset"]["name"]],
        ["wrap", "wrapped"]
    );
    assert_eq!(told["coil"]["walls"], points([(0, 3), (5, 0)]));
    assert_eq!(
        told["board"]["hazards"],
        points([(0, 3), (5, 3), (0, 0), (5, 0)])
    );
    let at = |x, y| json!({ "x": x, "y": y });
    let things = json!([
        { "kind": "key", "at": at(1, 1) },
        { "kind": "door", "at": at(5, 0) },
        { "kind": "portal", "at": at(5, 3), "exit": at(0, 0) },
        { "kind": "one-way", "at": at(4, 1), "way": "right" },
        { "kind": "portal", "at": at(0, 0), "exit": at(5, 3) },
    ]);
    assert_eq!(
        (&told["coil"]["things"], &told["you"]["health"]),
        (&things, &json!(100))
    );
}

#[test]
fn a_tail_is_doubled_when_it_will_stay_and_the_dead_are_left_out() {
    let snakes = "start.snakes = [[[2, 7], [1, 7]], [[2, 9], [1, 9]], [[9, 0], [9, 1]]]";
    let rules = format!("{snakes}\nsnake.growth = 'at_tail'\nstart.food = [[3, 7]]");
    let told = requests(&rules, "4");
    assert_eq!(
        [0, 1].map(|turn| told[turn]["board"]["snakes"].as_array().unwrap().len()),
        [3, 2]
    );
    assert_eq!(told[1]["you"]["body"], points([(3, 7), (2, 7)]));
    assert_eq!(told[2]["you"]["body"], points([(4, 7), (3, 7), (3, 7)]));
    assert_eq!(told[3]["you"]["body"], points([(5, 7), (4, 7), (3, 7)]));
}
