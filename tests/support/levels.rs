//! Small levels in a line.

/// A mode file with no food of its own. Spaces part the map's rows. The snake starts in the top left
/// corner, two long and heading right, unless the rules say otherwise.
pub fn level(map: &str, rules: &str) -> String {
    let defaults = [("start.snakes", "[[[1, 0], [0, 0]]]"), ("food.count", "0")];
    let unset = defaults.iter().filter(|(key, _)| !rules.contains(key));
    let unset: String = unset
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect();
    format!(
        "board.map = \'\'\'\n{}\'\'\'\n{unset}{rules}",
        map.replace(' ', "\n")
    )
}

pub fn puzzle(map: &str, rules: &str) -> String {
    level(
        map,
        &format!("play.turns = true\nplay.record = 'time'\n{rules}"),
    )
}

/// Coil's own, in the formats of GNOME Nibbles and nSnake.
pub const NIBBLES: &str = "┏━━━━..━━━━┓\n┃▶.......++┃\n┃.++.....+S┃\n┃.+R.....r.┃\n┃++....++..┃\n┃+S..▲.+Q..┃\n┗━━━━..━━━━┛\n";
pub const NSNAKE: &str = "; A comment\nname = Nook\nauthor=Coil\n\nstart\n#######\n#@    #\n#  #  #\n#     #\n#######\nend\n";
