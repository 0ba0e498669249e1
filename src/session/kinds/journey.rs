//! Playing a level of the journey. Its stars follow from the records, so it keeps nothing of its
//! own.

use coil_rules::mode::journey::Level;

use crate::session::{PlayKind, Session, events::Launch};

impl Launch {
    /// Launches a level of the journey.
    pub fn of_level(level: Level) -> Self {
        Self::new(level.mode().clone(), Session::new(PlayKind::Journey(level)))
    }
}

/// Stores a level by its id, which stays the same when levels are added before it.
pub(in crate::session) mod level_id {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Level;

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(level.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let id = String::deserialize(deserializer)?;
        Level::named(&id).ok_or_else(|| Error::custom(id))
    }
}
