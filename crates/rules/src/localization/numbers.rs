//! Writes a number in a language's own form. Fluent leaves that to its user.

use std::cell::Cell;

use fluent_bundle::FluentValue;

#[derive(Clone, Copy)]
pub(super) struct NumberStyle {
    pub(crate) group_separator: char,
    pub(crate) decimal_separator: char,
    pub(crate) grouped_from: f64,
}

thread_local! {
    /// Fluent's formatter is a plain function, which can capture no language.
    static IN_USE: Cell<NumberStyle> = const { Cell::new(NumberStyle::PLAIN) };
}

impl NumberStyle {
    pub(crate) const PLAIN: Self = Self {
        group_separator: ',',
        decimal_separator: '.',
        grouped_from: f64::INFINITY,
    };

    /// Makes this the style of [`format_value`].
    pub(crate) fn activate(self) {
        IN_USE.set(self);
    }

    pub fn format(self, number: f64) -> String {
        let digits = number.abs().to_string();
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut text = String::from(if number < 0.0 { "-" } else { "" });
        for (place, digit) in whole.char_indices() {
            if place > 0 && (whole.len() - place) % 3 == 0 && number.abs() >= self.grouped_from {
                text.push(self.group_separator);
            }
            text.push(digit);
        }
        text.extend((!fraction.is_empty()).then_some(self.decimal_separator));
        text + fraction
    }
}

pub(super) fn format_value<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(IN_USE.get().format(number.value)),
        _ => None,
    }
}
