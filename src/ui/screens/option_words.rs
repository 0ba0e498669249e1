//! Puts a mode's options and their values into a player's words.

use coil_rules::{
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
    mode::{ChoiceError, Mode, is_in_ticks, twist_name},
};

use crate::ui::wording;

/// A value that has no translation is cut to this many characters.
const LONGEST_VALUE: usize = 12;

/// What a menu says of one option.
pub(super) struct OptionWords {
    pub label: Phrase,
    pub value: Phrase,
    pub note: Phrase,
}

/// Describes an option, such as `board.width`, with its value as a file would spell it. The mode
/// says how long a tick is.
pub(super) fn describe(option: &str, spelled: Option<&str>, mode: &Mode) -> OptionWords {
    let value = match spelled {
        Some(spelled) => describe_value(option, spelled.trim_matches('"'), mode),
        None => attribute(option, "absent").unwrap_or("off".into()),
    };
    OptionWords {
        // A key that no menu can step, such as `board.map`, goes by its name in the file.
        label: Phrase::known(message_id(option)).unwrap_or_else(|| verbatim(option)),
        value,
        note: attribute(option, "note").unwrap_or_default(),
    }
}

/// Returns the id of an option's message in the translations, such as `option-board-width`.
fn message_id(option: &str) -> String {
    format!("option-{}", option.replace('.', "-"))
}

/// Returns an attribute of an option's message, if the translations have it.
fn attribute(option: &str, name: &str) -> Option<Phrase> {
    Phrase::known(format!("{}.{name}", message_id(option)))
}

fn describe_value(option: &str, value: &str, mode: &Mode) -> Phrase {
    if let Ok(number) = value.parse() {
        return describe_number(option, number, mode);
    }
    if option == "twists" {
        let names = value
            .split(['[', ']', '"', ',', ' '])
            .filter(|name| !name.is_empty());
        return Phrase::list("list-comma", names.map(twist_name));
    }
    match value {
        "true" => "on".into(),
        "false" => "off".into(),
        _ => attribute(option, value).unwrap_or_else(|| verbatim(clip(value, LONGEST_VALUE))),
    }
}

/// Gives a number the unit that its option has.
fn describe_number(option: &str, number: u32, mode: &Mode) -> Phrase {
    if is_in_ticks(option) && mode.play.turns {
        phrase!("turns", count = number)
    } else if is_in_ticks(option) {
        seconds(number.into(), mode.speed.tick_ms.into())
    } else if option.ends_with("_ms") {
        wording::exact_seconds(number)
    } else if option.ends_with("_percent") {
        phrase!("percent", number)
    } else {
        number.into()
    }
}

/// Says how long some ticks take. That is in whole seconds if no other number of ticks comes nearer
/// to those, and otherwise in tenths.
fn seconds(ticks: u64, tick_ms: u64) -> Phrase {
    let millis = ticks * tick_ms;
    let whole_seconds = (millis + 500) / 1000;
    let is_within_half_a_tick = 2 * millis.abs_diff(whole_seconds * 1000) <= tick_ms;
    let number = if whole_seconds > 0 && is_within_half_a_tick {
        whole_seconds.into()
    } else {
        let tenths = (millis + 50) / 100;
        Phrase::Tenths(tenths.max(1) as i64)
    };
    phrase!("seconds", number)
}

/// Returns the id of the message that says why an option cannot be stepped further.
pub(super) fn refusal(error: ChoiceError) -> &'static str {
    match error {
        ChoiceError::NoRoomForSnake => "misfit-snake",
        ChoiceError::NoRoomForFood => "misfit-food",
        ChoiceError::SizeIsFixed => "misfit-size",
        ChoiceError::Invisible => "misfit-colour",
        ChoiceError::OutOfRange => "misfit-rules",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::mode::{Choices, Setup, Theme};

    #[test]
    fn every_option_that_can_be_stepped_has_words_for_itself_and_its_values() {
        let mut mode = Mode::default();
        mode.play.options = Mode::possible_options();
        let setup = Setup {
            mode,
            theme: Theme::default(),
        };

        let mut stepped = 0;
        for option in &setup.mode.play.options {
            if option.ends_with("format") {
                continue;
            }
            let mut choices = Choices::new();
            for _ in 0..6 {
                choices = setup.step(option, &choices, 1).unwrap_or(choices);
                let Some(spelled) = choices.get(option) else {
                    break;
                };
                let OptionWords { label, value, .. } =
                    describe(option, spelled.as_deref(), &setup.mode);
                assert!(label.id().is_some(), "{option}");
                // Only a colour is shown as the file spells it.
                if let Phrase::Verbatim(word) = value {
                    assert!(word.starts_with('#'), "{option}");
                }
                stepped += 1;
            }
        }
        assert!(stepped > 200);
    }
}
