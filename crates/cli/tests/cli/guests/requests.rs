//! Tests what a bot is told.

use std::fs;

use serde_json::{Value, json};

use crate::support::{coil, coil_in, file, folder, golden, guests::PATIENT, json, printed};

/// The requests that a bot gets while it goes straight on, to the right, for this many ticks.
fn requests(rules: &str, ticks: &str) -> Vec<Value> {
    let folder = folder();
    fs::write(folder.path().join("m.toml"), rules).unwrap();
    let bot = r#"exec:while read -r line; do echo "$line" >> told; echo '{"move":"right"}'; done"#;
    let sim = ["sim", "--mode", "m.toml", "--pilot", bot, "--ticks", ticks];
    printed(coil_in(folder.path(), &[&sim[..], &PATIENT].concat()));

    let told = fs::read_to_string(folder.path().join("told")).unwrap();
    told.lines().map(json).collect()
}

fn point(x: i32, y: i32) -> Value {
    json!({ "x": x, "y": y })
}

fn points(cells: &[(i32, i32)]) -> Value {
    cells.iter().map(|&(x, y)| point(x, y)).collect()
}

#[test]
fn a_duel_with_hunger_reads_as_a_standard_one_with_its_origin_at_the_bottom_left() {
    let rules = fs::read_to_string(file("crates/rules/assets/retired/battlesnake.toml")).unwrap();
    let told = requests(&rules, "2");
    let first = &told[0];
    let second = &told[1];
    assert_eq!(first["turn"], 0);
    assert_eq!(second["turn"], 1);

    let game = &first["game"];
    assert_eq!(game["timeout"], 60000);
    assert_eq!(game["ruleset"]["name"], "standard");
    assert_eq!(game["id"], second["game"]["id"]);
    assert!(!game["id"].is_null());
    assert_eq!(game.as_object().unwrap().len(), 5);

    let board = &first["board"];
    assert_eq!(board["width"], 11);
    assert_eq!(board["height"], 11);
    assert_eq!(board["food"], points(&[(2, 10), (5, 5), (8, 0)]));
    assert_eq!(
        first["coil"],
        json!({ "edge": "wall", "walls": [], "things": [] })
    );

    let you = &first["you"];
    assert_eq!(you["body"], points(&[(1, 9), (0, 9), (0, 10)]));
    assert_eq!(you["head"], you["body"][0]);
    assert_eq!(you["length"], 3);
    assert_eq!(*you, board["snakes"][0]);
    assert_ne!(you["id"], board["snakes"][1]["id"]);
    assert_eq!(you["health"], 100);
    assert_eq!(second["you"]["health"], 99);

    let with_food_ahead = rules.replace("[2, 0]", "[2, 1]");
    let fed = &requests(&with_food_ahead, "2")[1]["you"];
    assert_eq!(fed["body"], points(&[(2, 9), (1, 9), (0, 9), (0, 9)]));
    assert_eq!(fed["length"], 4);
    assert_eq!(fed["health"], 100);
}

#[test]
fn walls_are_hazards_and_the_coil_field_has_the_edge_the_walls_and_the_things() {
    let map = "#....1\n......\n.k..>.\n1....K";
    let rules = format!("snake.head = [2, 1]\nboard.edge = 'wrap'\nboard.map = '''\n{map}'''");
    let told = &requests(&rules, "1")[0];
    assert_eq!(told["coil"]["edge"], "wrap");
    assert_eq!(told["game"]["ruleset"]["name"], "wrapped");
    assert_eq!(told["you"]["health"], 100);
    assert_eq!(told["coil"]["walls"], points(&[(0, 3), (5, 0)]));
    assert_eq!(
        told["board"]["hazards"],
        points(&[(0, 3), (5, 3), (0, 0), (5, 0)])
    );

    let things = json!([
        { "kind": "key", "at": point(1, 1) },
        { "kind": "door", "at": point(5, 0) },
        { "kind": "portal", "at": point(5, 3), "exit": point(0, 0) },
        { "kind": "one-way", "at": point(4, 1), "way": "right" },
        { "kind": "portal", "at": point(0, 0), "exit": point(5, 3) },
    ]);
    assert_eq!(told["coil"]["things"], things);
}

#[test]
fn a_tail_is_doubled_when_it_will_stay_and_the_dead_are_left_out() {
    let snakes = "start.snakes = [[[2, 7], [1, 7]], [[2, 9], [1, 9]], [[9, 0], [9, 1]]]";
    let rules = format!("{snakes}\nsnake.growth = 'at_tail'\nstart.food = [[3, 7]]");
    let told = requests(&rules, "4");
    assert_eq!(told[0]["board"]["snakes"].as_array().unwrap().len(), 3);
    assert_eq!(told[1]["board"]["snakes"].as_array().unwrap().len(), 2);

    assert_eq!(told[1]["you"]["body"], points(&[(3, 7), (2, 7)]));
    assert_eq!(told[2]["you"]["body"], points(&[(4, 7), (3, 7), (3, 7)]));
    assert_eq!(told[3]["you"]["body"], points(&[(5, 7), (4, 7), (3, 7)]));
}

#[test]
fn each_of_battlesnakes_modes_has_its_rulesets_name_and_settings() {
    for (mode, name, map, food) in [
        ("battlesnake", "solo", "standard", [15, 1]),
        ("battlesnake-royale", "royale", "royale", [15, 1]),
        ("battlesnake-constrictor", "constrictor", "standard", [0, 0]),
        ("battlesnake-wrapped", "wrapped", "standard", [15, 1]),
    ] {
        let rules = fs::read_to_string(file(&format!("crates/rules/assets/modes/{mode}.toml")));
        let told = &requests(&rules.unwrap(), "1")[0];
        assert_eq!(told["game"]["ruleset"]["name"], name);
        assert_eq!(told["game"]["map"], map);

        let settings = &told["game"]["ruleset"]["settings"];
        assert_eq!(
            [&settings["foodSpawnChance"], &settings["minimumFood"]],
            food
        );
        assert_eq!(settings["hazardDamagePerTurn"], 14);
        assert_eq!(settings["royale"]["shrinkEveryNTurns"], 25);
        assert_eq!(
            [&settings["hazardMap"], &settings["hazardMapAuthor"]],
            [""; 2]
        );

        let you = &told["you"];
        assert_eq!(you["body"], json!([you["head"], you["head"], you["head"]]));
        assert_eq!(
            [&you["latency"], &you["shout"], &you["squad"]],
            ["0", "", ""]
        );
    }
}

#[test]
fn royales_hazards_are_listed_once_and_a_wall_among_them_often_enough_to_kill() {
    let rules = "twists = ['battlesnake', 'battlesnake-royale']\nsnake.head = [2, 2]\n\
        battlesnake-royale = { every = 1, damage = 40 }\n\
        board.map = '''\n.....\n..#..\n.....\n.....\n.....'''";
    let told = requests(rules, "2");
    assert_eq!(told[0]["board"]["hazards"], points(&[(2, 3); 3]));
    assert_eq!(told[1]["board"]["hazards"].as_array().unwrap().len(), 3 + 5);
    assert_eq!(
        told[1]["game"]["ruleset"]["settings"]["hazardDamagePerTurn"],
        40
    );
}

#[test]
fn a_bot_in_a_crowd_is_told_of_each_rival_by_its_name() {
    let source = golden("crowd");
    let request = coil(&["request", &source, "--at", "0"]);
    let request = json(&printed(request));
    let snakes = request["board"]["snakes"].as_array().unwrap();

    assert_eq!(snakes.len(), 60);
    assert_eq!(request["you"], snakes[0]);
    for snake in snakes {
        assert_ne!(snake["name"], "");
        assert_eq!(snake["squad"], "");
    }
}
