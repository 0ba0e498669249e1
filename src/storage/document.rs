//! A versioned JSON document, and how much of a damaged one can be read.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use super::revision::Revision;

pub(crate) const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// Each repair reads the document again, so one that needs more is given up.
const MOST_REPAIRS: usize = 100;

/// Data that is stored with the number of its format.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: u64 = 1;

    /// Reads the data of the format before. By default, that only lacks fields which have defaults.
    fn migrate(data: Value) -> Parsed<Self> {
        read_data(data)
    }
}

pub(crate) enum Parsed<T> {
    Whole(T),
    /// Without the parts that could not be read.
    Repaired(T),
    Newer,
    Unreadable,
}

impl<T> Parsed<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        match self {
            Self::Whole(value) => Parsed::Whole(convert(value)),
            Self::Repaired(value) => Parsed::Repaired(convert(value)),
            Self::Newer => Parsed::Newer,
            Self::Unreadable => Parsed::Unreadable,
        }
    }
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<&'a Revision>,
    data: &'a T,
}

pub(crate) fn to_json<T: Versioned>(data: &T) -> String {
    to_json_with_revision(data, None)
}

pub(super) fn to_json_with_revision<T: Versioned>(data: &T, revision: Option<&Revision>) -> String {
    let envelope = Envelope {
        format: T::FORMAT,
        revision,
        data,
    };
    serde_json::to_string_pretty(&envelope).expect("its keys are text")
}

pub(crate) fn from_json<T: Versioned>(bytes: &[u8]) -> Parsed<T> {
    from_json_with_revision(bytes).0
}

pub(super) fn from_json_with_revision<T: Versioned>(bytes: &[u8]) -> (Parsed<T>, Revision) {
    let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    let Ok(Value::Object(mut file)) = serde_json::from_str(&text) else {
        return (Parsed::Unreadable, Revision::default());
    };
    let format = file.get("format").and_then(Value::as_u64);
    let parsed = match (format, file.remove("data")) {
        (Some(format), _) if format > T::FORMAT => Parsed::Newer,
        (Some(format), Some(data)) if format < T::FORMAT => T::migrate(data),
        (Some(_), Some(data)) => read_data(data),
        _ => Parsed::Unreadable,
    };
    let revision = file
        .get("revision")
        .and_then(|revision| Revision::deserialize(revision).ok());
    let revision = revision.unwrap_or_default();
    match parsed {
        // Some letter of it has been lost.
        Parsed::Whole(value) if has_invalid_bytes => (Parsed::Repaired(value), revision),
        parsed => (parsed, revision),
    }
}

/// Leaves out each part that cannot be read, until the rest can.
pub(crate) fn read_data<T: DeserializeOwned>(mut data: Value) -> Parsed<T> {
    for repairs in 0..=MOST_REPAIRS {
        match serde_path_to_error::deserialize(&data) {
            Ok(document) if repairs == 0 => return Parsed::Whole(document),
            Ok(document) => return Parsed::Repaired(document),
            Err(error) if remove(&mut data, error.path()).is_some() => {}
            Err(_) => break,
        }
    }
    Parsed::Unreadable
}

/// If what held the value cannot do without it, the next reading names that in turn.
fn remove(data: &mut Value, path: &Path) -> Option<Value> {
    let mut steps = path.iter();
    let last = steps.next_back()?;
    let holder = steps.try_fold(data, |value, step| match step {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } | Segment::Enum { variant: key } => value.get_mut(key),
        Segment::Unknown => None,
    })?;
    match (holder, last) {
        (Value::Array(items), &Segment::Seq { index }) if index < items.len() => {
            Some(items.remove(index))
        }
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            fields.remove(key)
        }
        _ => None,
    }
}
