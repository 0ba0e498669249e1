//! A mode's keys and their values, in a player's words.

use coil_rules::{
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
    mode::{Misfit, Mode, is_in_ticks, twist_name},
};

pub(super) struct OptionWords {
    pub label: Phrase,
    pub value: Phrase,
    pub note: Phrase,
}

/// `spelled` is the value as a file would have it. The mode says how long a tick is.
pub(super) fn describe(option: &str, spelled: Option<&str>, mode: &Mode) -> OptionWords {
    let id = format!("option-{}", option.replace('.', "-"));
    let attribute = |name: &str| Phrase::known(format!("{id}.{name}"));
    let word = spelled.map(|spelled| spelled.trim_matches('"'));
    let value = match (word, word.and_then(|word| word.parse::<u32>().ok())) {
        (None, _) => attribute("absent").unwrap_or("off".into()),
        (_, Some(count)) if is_in_ticks(option) && mode.play.turns => phrase!("turns", count),
        (_, Some(ticks)) if is_in_ticks(option) => seconds(ticks.into(), mode.speed.tick_ms),
        (_, Some(number)) if option.ends_with("_ms") => phrase!("milliseconds", number),
        (_, Some(number)) if option.ends_with("_percent") => phrase!("percent", number),
        (_, Some(number)) => number.into(),
        (Some(list), _) if option == "twists" => {
            let names = list
                .split(['[', ']', '"', ',', ' '])
                .filter(|name| !name.is_empty());
            Phrase::list("list-comma", names.map(twist_name))
        }
        (Some("true"), _) => "on".into(),
        (Some("false"), _) => "off".into(),
        (Some(word), _) => attribute(word).unwrap_or_else(|| verbatim(clip(word, 12))),
    };
    let note = attribute("note").unwrap_or_default();
    // A key that no menu can step, such as `board.map`, goes by its name in the file.
    OptionWords {
        label: Phrase::known(id).unwrap_or_else(|| verbatim(option)),
        value,
        note,
    }
}

/// Whole seconds, where no other count of ticks comes nearer to them.
fn seconds(ticks: u64, tick_ms: u32) -> Phrase {
    let millis = ticks * u64::from(tick_ms);
    let whole = (millis + 500) / 1000;
    let number = match whole > 0 && 2 * millis.abs_diff(whole * 1000) <= u64::from(tick_ms) {
        true => whole.into(),
        false => Phrase::Tenths(((millis + 50) / 100).max(1) as i64),
    };
    phrase!("seconds", number)
}

pub(super) fn refusal(misfit: Misfit) -> &'static str {
    match misfit {
        Misfit::NoRoomForSnake => "misfit-snake",
        Misfit::NoRoomForFood => "misfit-food",
        Misfit::SizeIsFixed => "misfit-size",
        Misfit::Invisible => "misfit-colour",
        Misfit::OutOfRange => "misfit-rules",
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
        for option in setup
            .mode
            .play
            .options
            .iter()
            .filter(|key| !key.ends_with("format"))
        {
            let mut choices = Choices::new();
            for _ in 0..6 {
                choices = setup.step(option, &choices, 1).unwrap_or(choices);
                let Some(spelled) = choices.get(option) else {
                    break;
                };
                let OptionWords { label, value, .. } =
                    describe(option, spelled.as_deref(), &setup.mode);
                assert!(label.id().is_some(), "{option}");
                assert!(
                    !matches!(value, Phrase::Verbatim(word) if !word.starts_with('#')),
                    "{option}"
                );
                stepped += 1;
            }
        }
        assert!(stepped > 200);
    }
}
