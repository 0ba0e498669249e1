//! The version of a game, as far as it decides who can play with whom.

use std::cmp::Ordering;

use coil_rules::twists::Twists;

/// The version of what games send each other. Raise it when a room's messages, the rules or a bot
/// change, so that games which would disagree do not meet.
const GAME_PROTOCOL: u32 = 6;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Makes a version string from all that two games must share to play alike. The relay lets only
/// games with the same string into one room.
pub(super) fn game_version(twists: &Twists) -> String {
    let twist_names: String = twists.0.iter().map(|twist| twist.name).collect();
    let twists_hash = crc32fast::hash(twist_names.as_bytes());
    format!("{RELEASE}/{GAME_PROTOCOL}/{twists_hash:x}")
}

/// Returns the id of the message that says how a room's version differs from this game's.
pub(super) fn difference_from(rooms_version: &str) -> &'static str {
    let own = numbers_in(&format!("{RELEASE}/{GAME_PROTOCOL}"));
    let rooms = rooms_version
        .rsplit_once('/')
        .and_then(|(numbers, _twists_hash)| numbers_in(numbers));
    if rooms.is_none() {
        return "trouble.version";
    }
    match rooms.cmp(&own) {
        Ordering::Greater => "trouble.newer",
        Ordering::Less => "trouble.older",
        Ordering::Equal => "trouble.twists",
    }
}

fn numbers_in(version: &str) -> Option<Vec<u32>> {
    version
        .split(['.', '/'])
        .map(|part| part.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_told_whose_game_is_the_older() {
        for (rooms, expected) in [
            (
                format!("{RELEASE}/{}/0", GAME_PROTOCOL + 10),
                "trouble.newer",
            ),
            ("900.0.0/1/0".into(), "trouble.newer"),
            (format!("{RELEASE}/1/0"), "trouble.older"),
            (format!("{RELEASE}/{GAME_PROTOCOL}/0"), "trouble.twists"),
            ("another program".into(), "trouble.version"),
        ] {
            assert_eq!(difference_from(&rooms), expected, "{rooms}");
        }
    }
}
