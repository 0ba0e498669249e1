//! Works out a mode's *fingerprint*, the number by which a table of records knows its rules.
//!
//! Records are stored under it, so it can never change. It is the CRC-32 of a text that only this
//! file writes: a line `key = value` for each rule that is not Classic's. No TOML printer has a say
//! in that text, and neither has the order or the name of a field or a variant.

use super::{Bite, Edge, Game, Growth, Mode, Record, Reverse, Tail};
use crate::grid::{Cell, Direction};

impl Mode {
    /// Returns a number that identifies these rules, whatever their name, theme or medals.
    pub fn fingerprint(&self) -> u32 {
        let classic = rules_of(&Self::default());
        let mut text = String::new();
        for ((key, value), (_, classics_value)) in rules_of(self).into_iter().zip(classic) {
            if value != classics_value {
                text += &format!("{key} = {value}\n");
            }
        }
        // The twists' settings come last, in alphabetical order.
        for (twist, name, value) in self.twist_values.iter() {
            text += &format!("{twist}.{name} = {value}\n");
        }
        crc32fast::hash(text.as_bytes())
    }
}

/// Returns each key that gives a mode a table of records of its own, with its value.
///
/// The order must stay, but a new key may go anywhere, since no stored record has a line for it.
fn rules_of(mode: &Mode) -> Vec<(&'static str, String)> {
    let Mode {
        board,
        snake,
        food,
        speed,
        play,
        start,
        ..
    } = mode;
    vec![
        ("game", mode.game.spell()),
        ("twists", mode.twists.spell()),
        ("board.width", board.width.spell()),
        ("board.height", board.height.spell()),
        ("board.edge", board.edge.spell()),
        ("board.map", board.map.spell()),
        ("snake.length", snake.length.spell()),
        ("snake.heading", snake.heading.spell()),
        ("snake.head", snake.head.spell()),
        ("snake.max_length", snake.max_length.spell()),
        ("snake.health", snake.health.spell()),
        ("snake.bite", snake.bite.spell()),
        ("snake.tail", snake.tail.spell()),
        ("snake.reverse", snake.reverse.spell()),
        ("snake.growth", snake.growth.spell()),
        ("snake.patrol", snake.patrol.spell()),
        ("food.count", food.count.spell()),
        ("food.every", food.every.spell()),
        ("food.lifetime", food.lifetime.spell()),
        ("food.goal", food.goal.spell()),
        ("speed.tick_ms", speed.tick_ms.spell()),
        ("speed.speedup_percent", speed.speedup_percent.spell()),
        ("speed.min_tick_ms", speed.min_tick_ms.spell()),
        ("play.max_ticks", play.max_ticks.spell()),
        ("play.wait_for_input", play.wait_for_input.spell()),
        ("play.record", play.record.spell()),
        ("play.confirm_ends", play.confirm_ends.spell()),
        ("play.bots", play.bots.spell()),
        ("play.turns", play.turns.spell()),
        ("play.seed", play.seed.spell()),
        ("start.snakes", start.snakes.spell()),
        ("start.coiled", start.coiled.spell()),
        ("start.food", start.food.spell()),
    ]
}

/// Writes a value for the fingerprint's text. It looks like TOML, but must never follow a library.
trait Spell {
    fn spell(&self) -> String;
}

impl Spell for u32 {
    fn spell(&self) -> String {
        self.to_string()
    }
}

impl Spell for bool {
    fn spell(&self) -> String {
        self.to_string()
    }
}

/// Neither a map nor a twist's name can hold a quotation mark, so nothing is escaped.
impl Spell for String {
    fn spell(&self) -> String {
        if self.contains('\n') {
            format!("\"\"\"\n{self}\"\"\"")
        } else {
            quoted(self)
        }
    }
}

impl Spell for Cell {
    fn spell(&self) -> String {
        format!("[{}, {}]", self.x, self.y)
    }
}

impl<T: Spell> Spell for Option<T> {
    fn spell(&self) -> String {
        self.as_ref().map(T::spell).unwrap_or_default()
    }
}

impl<T: Spell> Spell for Vec<T> {
    fn spell(&self) -> String {
        let items: Vec<String> = self.iter().map(T::spell).collect();
        format!("[{}]", items.join(", "))
    }
}

impl Spell for Game {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Snake => "snake",
            Self::Bird => "bird",
        })
    }
}

impl Spell for Edge {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Wall => "wall",
            Self::Wrap => "wrap",
            Self::Block => "block",
        })
    }
}

impl Spell for Direction {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        })
    }
}

impl Spell for Bite {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Die => "die",
            Self::Cross => "cross",
        })
    }
}

impl Spell for Tail {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Safe => "safe",
            Self::Solid => "solid",
        })
    }
}

impl Spell for Reverse {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Ignore => "ignore",
            Self::Swap => "swap",
            Self::Fold => "fold",
            Self::Crash => "crash",
        })
    }
}

impl Spell for Growth {
    fn spell(&self) -> String {
        quoted(match self {
            Self::AtOnce => "at_once",
            Self::AtTail => "at_tail",
            Self::NextMove => "next_move",
        })
    }
}

impl Spell for Record {
    fn spell(&self) -> String {
        quoted(match self {
            Self::Score => "score",
            Self::Time => "time",
            Self::None => "none",
        })
    }
}

fn quoted(word: &str) -> String {
    format!("\"{word}\"")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keyfile::Key;

    /// The keys that are left out of the fingerprint. Each either changes no run's score, or was
    /// left out when today's records were stored.
    const NO_RULES: [&str; 13] = [
        "format",
        "name",
        "about",
        "theme",
        "board.unreachable",
        "speed.step_ms",
        "play.buttons",
        "play.options",
        "play.restart_ms",
        "play.solution",
        "medals.bronze",
        "medals.silver",
        "medals.gold",
    ];

    #[test]
    fn every_key_is_either_in_the_fingerprint_or_known_to_be_no_rule() {
        let rules = rules_of(&Mode::default());
        for key in Key::all::<Mode>() {
            let is_rule = rules.iter().any(|&(name, _)| name == key.name);
            let is_left_out = NO_RULES.contains(&key.name.as_str());
            assert_ne!(is_rule, is_left_out, "{}", key.name);
        }
    }
}
