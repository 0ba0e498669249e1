//! Something to say, in no language yet.

use std::{borrow::Cow, fmt, io};

use chrono::{Datelike, NaiveDate};

use super::Locale;

/// A [`Locale`] puts it into words. Its `Display` is English, for the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Phrase {
    /// Nothing to say.
    #[default]
    Empty,
    /// The same in every language: a player's own text, a file's name or a sign.
    Verbatim(String),
    /// Written with the language's own separators.
    Number(i64),
    /// A number with one decimal place, in tenths.
    Tenths(i64),
    /// The id is a Fluent message's, or `message.attribute`.
    Message {
        /// Which message.
        id: Cow<'static, str>,
        /// Each by its name in the message.
        arguments: Vec<(&'static str, Phrase)>,
    },
}

/// A message with arguments, as in `phrase!("days", count = 3)` or `phrase!("days", count)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::localization::Phrase::Message {
            id: $id.into(),
            arguments: vec![$((stringify!($name), $crate::localization::phrase!(@ $name $($value)?).into())),*],
        }
    };
    (@ $name:ident $value:expr) => { $value };
    (@ $name:ident) => { $name };
}

/// Text that is never translated.
pub fn verbatim(text: impl ToString) -> Phrase {
    Phrase::Verbatim(text.to_string())
}

impl Phrase {
    /// The message of this id, if there is one. For ids that are made from data.
    pub fn known(id: String) -> Option<Self> {
        Locale::english().has(&id).then(|| phrase!(id))
    }

    /// Joins the items two at a time, with a message that takes `$first` and `$second`.
    pub fn list(joiner: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        items
            .into_iter()
            .reduce(|first, second| phrase!(joiner, first, second))
            .unwrap_or_default()
    }

    /// The id of its message, if it is one.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Message { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Whether it has no words.
    pub fn is_empty(&self) -> bool {
        *self == Self::Empty || matches!(self, Self::Verbatim(text) if text.is_empty())
    }
}

/// A literal is the id of a message, never its words.
impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Phrase {
            fn from(number: $integer) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )+};
}
from_integers!(u32, u64, usize);

impl From<NaiveDate> for Phrase {
    fn from(date: NaiveDate) -> Self {
        // A year's digits are never grouped.
        phrase!(
            "date",
            day = date.day(),
            month = date.month(),
            year = verbatim(date.year())
        )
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
