//! A mode's keys and their values, in a player's words.

use crate::{
    keyfile::clip,
    mode::{Misfit, Mode, is_in_ticks},
    ui::wording::capitalised,
};

/// For each option: its label, its unit, what it is called when left out, and a note.
const WORDS: &[(&str, &str, &str, &str, &str)] = &[
    ("board", "Board", "", "", ""),
    ("board.edge", "Edges", "", "", ""),
    ("speed.tick_ms", "Tick", " ms", "", ""),
    ("speed.speedup_percent", "Faster per point", "%", "", ""),
    ("speed.min_tick_ms", "Shortest tick", " ms", "", ""),
    ("food.count", "Lasting food", "", "", ""),
    ("food.every", "Timed food every", "", "Never", ""),
    ("food.lifetime", "Timed food lasts", "", "Stays", "Select to switch"),
    ("food.goal", "Points to win", "", "No goal", ""),
    ("snake.max_length", "Longest", "", "No limit", ""),
    ("snake.bite", "Biting yourself", "", "", ""),
    ("snake.tail", "Leaving tail", "", "", ""),
    ("snake.reverse", "Reversing", "", "", ""),
    ("snake.patrol", "Patrol corners", "", "", ""),
    ("play.max_ticks", "Time limit", "", "None", ""),
    ("play.wait_for_input", "Wait to start", "", "", ""),
    ("play.buttons", "Screen buttons", "", "", ""),
    ("theme.line", "Line colour", "", "", ""),
    ("theme.cell", "Cell colour", "", "", ""),
    ("theme.snake", "Snake colour", "", "", ""),
];

pub(super) struct OptionWords {
    pub label: String,
    pub value: String,
    pub note: &'static str,
}

/// `spelled` is the value as a file would have it. The mode says how long a tick is.
pub(super) fn describe(option: &str, spelled: Option<&str>, mode: &Mode) -> OptionWords {
    let leaf = capitalised(option.rsplit('.').next().unwrap_or(option));
    let (_, label, unit, absent, note) =
        WORDS.iter().copied().find(|words| words.0 == option).unwrap_or(("", &leaf, "", "Off", ""));
    let word = spelled.map(|spelled| spelled.trim_matches('"'));
    let ticks = word.filter(|_| is_in_ticks(option)).and_then(|word| word.parse().ok());
    let value = match (word, ticks) {
        (_, Some(ticks)) => seconds(ticks, mode.speed.tick_ms),
        (None, _) => absent.into(),
        (Some(list), _) if option == "twists" => clip(&list.replace(['[', ']', '"'], ""), 60),
        (Some("true"), _) => "On".into(),
        (Some("false"), _) => "Off".into(),
        (Some(word), _) => format!("{}{unit}", clip(&capitalised(word), 12)),
    };
    OptionWords { label: label.into(), value, note }
}

/// Whole seconds, where no other count of ticks comes nearer to them.
fn seconds(ticks: u64, tick_ms: u32) -> String {
    let millis = ticks * u64::from(tick_ms);
    let whole = (millis + 500) / 1000;
    if whole > 0 && 2 * millis.abs_diff(whole * 1000) <= u64::from(tick_ms) {
        format!("{whole} s")
    } else {
        format!("{} s", (millis as f64 / 100.0).round().max(1.0) / 10.0)
    }
}

pub(super) fn refusal(misfit: Misfit) -> &'static str {
    match misfit {
        Misfit::NoRoomForSnake => "The snake would not fit on the board.",
        Misfit::NoRoomForFood => "The food would not fit on the board.",
        Misfit::SizeIsFixed => "This maze comes in one size.",
        Misfit::Invisible => "No other colour would stand out.",
        Misfit::OutOfRange => "That does not go with this mode's other rules.",
    }
}
