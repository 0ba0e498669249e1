//! Writes a number in a language's own form. Fluent leaves that to the program that uses it.

use std::cell::Cell;

use fluent_bundle::FluentValue;

/// How one language writes numbers.
#[derive(Clone, Copy)]
pub(super) struct NumberStyle {
    /// What stands between groups of three digits.
    pub group_separator: char,
    /// What stands before the fraction.
    pub decimal_separator: char,
    /// The smallest number whose digits are grouped.
    pub grouped_from: f64,
}

thread_local! {
    /// The style that [`format_value`] uses. Fluent takes a plain function as its formatter, and a
    /// plain function cannot capture a style.
    static ACTIVE_STYLE: Cell<NumberStyle> = const { Cell::new(NumberStyle::PLAIN) };
}

impl NumberStyle {
    /// The style that has a decimal point, and never groups digits.
    pub const PLAIN: Self = Self {
        group_separator: ',',
        decimal_separator: '.',
        grouped_from: f64::INFINITY,
    };

    /// Makes [`format_value`] use this style.
    pub fn activate(self) {
        ACTIVE_STYLE.set(self);
    }

    /// Writes a number in this style.
    pub fn format(self, number: f64) -> String {
        let digits = number.abs().to_string();
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let is_grouped = number.abs() >= self.grouped_from;

        let mut text = String::new();
        if number < 0.0 {
            text.push('-');
        }
        for (index, digit) in whole.char_indices() {
            let starts_a_group = index > 0 && (whole.len() - index).is_multiple_of(3);
            if is_grouped && starts_a_group {
                text.push(self.group_separator);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(self.decimal_separator);
            text.push_str(fraction);
        }
        text
    }
}

/// Writes a number for Fluent in the active style. `None` leaves any other value to Fluent.
pub(super) fn format_value<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(ACTIVE_STYLE.get().format(number.value)),
        _ => None,
    }
}
