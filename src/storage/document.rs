//! A versioned JSON document, and how much of a damaged one can be read.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

const FORMAT: u64 = 1;
pub(crate) const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// Each repair reads the document again, so one that needs more is given up.
const MOST_REPAIRS: usize = 100;

pub(crate) enum Parsed<T> {
    Whole(T),
    /// Without the parts that could not be read.
    Repaired(T),
    Newer,
    Unreadable,
}

pub(crate) fn to_json(data: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u64,
        data: T,
    }
    serde_json::to_string_pretty(&Versioned { format: FORMAT, data }).expect("its keys are text")
}

pub(crate) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Parsed<T> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Ok(Value::Object(mut file)) = serde_json::from_slice(json) else {
        return Parsed::Unreadable;
    };
    let mut data = match (file.get("format").and_then(Value::as_u64), file.remove("data")) {
        (Some(format), _) if format > FORMAT => return Parsed::Newer,
        (Some(_), Some(data)) => data,
        _ => return Parsed::Unreadable,
    };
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
