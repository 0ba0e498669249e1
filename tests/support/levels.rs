//! Small levels that a test can write in one line.

/// Returns the text of a mode file with this map, whose rows are separated by spaces.
///
/// Unless `rules` says otherwise, no food appears by itself, and the snake starts in the top left
/// corner, two cells long and heading right.
pub fn level(map: &str, rules: &str) -> String {
    let defaults = [("start.snakes", "[[[1, 0], [0, 0]]]"), ("food.count", "0")];
    let mut default_rules = String::new();
    for (key, value) in defaults {
        if !rules.contains(key) {
            default_rules += &format!("{key} = {value}\n");
        }
    }

    let rows = map.replace(' ', "\n");
    format!("board.map = '''\n{rows}'''\n{default_rules}{rules}")
}

/// Returns a [`level`] that is turn-based, and whose record is the fewest turns.
pub fn puzzle(map: &str, rules: &str) -> String {
    level(
        map,
        &format!("play.turns = true\nplay.record = 'time'\n{rules}"),
    )
}

/// A level of our own making, in the format of GNOME Nibbles.
pub const NIBBLES: &str = "┏━━━━..━━━━┓\n┃▶.......++┃\n┃.++.....+S┃\n┃.+R.....r.┃\n┃++....++..┃\n┃+S..▲.+Q..┃\n┗━━━━..━━━━┛\n";
/// A level of our own making, in the format of nSnake.
pub const NSNAKE: &str = "; A comment\nname = Nook\nauthor=Coil\n\nstart\n#######\n#@    #\n#  #  #\n#     #\n#######\nend\n";
