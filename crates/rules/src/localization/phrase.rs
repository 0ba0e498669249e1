//! Defines [`Phrase`], which is what the code passes around in place of translated text.

use std::{borrow::Cow, fmt, io};

use chrono::{Datelike, NaiveDate};

use super::Locale;

/// Something to say, in no language yet.
///
/// A [`Locale`] puts it into words. Its `Display` is English, for the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Phrase {
    /// Nothing to say.
    #[default]
    Empty,
    /// Text that is the same in every language: a player's own words, a file's name or a symbol.
    Verbatim(String),
    /// A whole number, which is written with the language's own separators.
    Number(i64),
    /// A number with one decimal place, in tenths.
    Tenths(i64),
    /// A message from the Fluent files.
    Message {
        /// The id of the message, or `message.attribute` for one of its attributes.
        id: Cow<'static, str>,
        /// The arguments, each with the name that it has in the message.
        arguments: Vec<(&'static str, Phrase)>,
    },
}

/// Creates a message with arguments, as in `phrase!("days", count = 3)`.
///
/// A variable that has the argument's name can stand alone, as in `phrase!("days", count)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::localization::Phrase::Message {
            id: $id.into(),
            arguments: vec![$((
                stringify!($name),
                $crate::localization::phrase!(@ $name $($value)?).into(),
            )),*],
        }
    };
    // These two rules give an argument's value: the one after its `=`, or else its variable.
    (@ $name:ident $value:expr) => { $value };
    (@ $name:ident) => { $name };
}

/// Creates a phrase from text that is never translated.
pub fn verbatim(text: impl ToString) -> Phrase {
    Phrase::Verbatim(text.to_string())
}

impl Phrase {
    /// Returns the message that has this id, if there is one. Use it for an id made from data.
    pub fn known(id: String) -> Option<Self> {
        if Locale::english().has(&id) {
            Some(phrase!(id))
        } else {
            None
        }
    }

    /// Joins the items two at a time, with a message that takes `$first` and `$second`.
    pub fn list(joiner: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        items
            .into_iter()
            .reduce(|first, second| phrase!(joiner, first, second))
            .unwrap_or_default()
    }

    /// Returns the id of the message, if the phrase is one.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Message { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Returns whether the phrase has no words.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Empty => true,
            Self::Verbatim(text) => text.is_empty(),
            _ => false,
        }
    }
}

/// A string literal is taken as the id of a message, and never as its words.
impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<NaiveDate> for Phrase {
    fn from(date: NaiveDate) -> Self {
        // The year is verbatim, so that its digits are never grouped.
        let year = verbatim(date.year());
        phrase!("date", day = date.day(), month = date.month(), year)
    }
}

impl From<io::ErrorKind> for Phrase {
    fn from(kind: io::ErrorKind) -> Self {
        match kind {
            io::ErrorKind::NotFound => "io-not-found".into(),
            io::ErrorKind::PermissionDenied => "io-denied".into(),
            io::ErrorKind::IsADirectory => "io-is-folder".into(),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => "io-not-folder".into(),
            other => phrase!("io-other", code = verbatim(format!("{other:?}"))),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::english().say(self))
    }
}
