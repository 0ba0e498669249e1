//! Reads and writes JSON documents that carry the number of their format, and repairs damaged ones.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use super::revision::Revision;

/// The size of the largest document that is read or written: 64 MiB.
pub(crate) const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// A document that needs more repairs than this is given up, since each repair reads all of it
/// again.
const MOST_REPAIRS: usize = 100;

/// Data that is stored with the number of its format.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// The number of the format that this program writes.
    const FORMAT: u64 = 1;

    /// Reads data of an older format. By default, such data only lacks fields that have defaults.
    fn migrate(data: Value) -> Parsed<Self> {
        read_data(data)
    }
}

/// What came of reading a document.
pub(crate) enum Parsed<T> {
    /// All of it was read.
    Whole(T),
    /// It was read without the parts that are damaged.
    Repaired(T),
    /// It is in the format of a newer Coil.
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

/// The outermost object of a file, which holds the data and says what format it is in.
#[derive(Serialize)]
struct Envelope<'a, T> {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<&'a Revision>,
    data: &'a T,
}

/// Writes data as a document of the present format.
pub(crate) fn to_json<T: Versioned>(data: &T) -> String {
    to_json_with_revision(data, None)
}

/// Writes a document that also says which writes it was built on.
pub(super) fn to_json_with_revision<T: Versioned>(data: &T, revision: Option<&Revision>) -> String {
    let envelope = Envelope {
        format: T::FORMAT,
        revision,
        data,
    };
    serde_json::to_string_pretty(&envelope).expect("its keys are text")
}

/// Reads a document of the present format or an older one.
pub(crate) fn from_json<T: Versioned>(bytes: &[u8]) -> Parsed<T> {
    from_json_with_revision(bytes).0
}

/// Reads a document and its revision. A file that has none gets an empty one.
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
    let revision = match file.get("revision") {
        Some(revision) => Revision::deserialize(revision).unwrap_or_default(),
        None => Revision::default(),
    };
    match parsed {
        // Decoding has replaced the invalid bytes, so some character of the file is lost.
        Parsed::Whole(value) if has_invalid_bytes => (Parsed::Repaired(value), revision),
        parsed => (parsed, revision),
    }
}

/// Reads JSON as a `T`. It leaves out each part that cannot be read, until the rest can.
pub(crate) fn read_data<T: DeserializeOwned>(mut data: Value) -> Parsed<T> {
    for repairs in 0..=MOST_REPAIRS {
        let error = match serde_path_to_error::deserialize(&data) {
            Ok(document) if repairs == 0 => return Parsed::Whole(document),
            Ok(document) => return Parsed::Repaired(document),
            Err(error) => error,
        };
        // If the value's parent cannot do without it, the next reading fails at the parent.
        if remove_at(&mut data, error.path()).is_none() {
            break;
        }
    }
    Parsed::Unreadable
}

/// Removes the value to which a path leads, and returns it.
fn remove_at(data: &mut Value, path: &Path) -> Option<Value> {
    let mut steps = path.iter();
    let last_step = steps.next_back()?;
    let mut parent = data;
    for step in steps {
        parent = match step {
            Segment::Seq { index } => parent.get_mut(index)?,
            Segment::Map { key } | Segment::Enum { variant: key } => parent.get_mut(key)?,
            Segment::Unknown => return None,
        };
    }

    match last_step {
        &Segment::Seq { index } => {
            let items = parent.as_array_mut()?;
            if index >= items.len() {
                return None;
            }
            Some(items.remove(index))
        }
        Segment::Map { key } | Segment::Enum { variant: key } => {
            parent.as_object_mut()?.remove(key)
        }
        Segment::Unknown => None,
    }
}
