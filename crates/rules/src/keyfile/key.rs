//! Finds a struct's keys by their dotted names, and reads or sets one.

use bevy_ecs::prelude::*;
use bevy_reflect::{TypeInfo, Typed, prelude::*};
use toml::de::DeValue;

use super::value;
use crate::localization::Phrase;

/// The least and the most that a number may be, as a field's `#[reflect(@Limits(..))]`.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub struct Limits(pub u32, pub u32);

/// One key of a file, which is one field of its struct.
#[derive(Clone, Debug)]
pub struct Key {
    /// Such as `board.width`.
    pub name: String,
    /// They matter only if it takes a number.
    pub limits: Limits,
}

impl Key {
    /// Every key of `T`, in the order of its fields.
    pub fn all<T: Typed>() -> Vec<Self> {
        let mut keys = Vec::new();
        collect(T::type_info(), "", &mut keys);
        keys
    }

    /// The key of `T` with this dotted name.
    pub fn named<T: Typed>(name: &str) -> Option<Self> {
        Self::all::<T>().into_iter().find(|key| key.name == name)
    }

    /// Its field in a value of the type that the key came from.
    pub fn field<'a>(&self, root: &'a dyn Reflect) -> &'a dyn PartialReflect {
        root.reflect_path(self.name.as_str())
            .expect("a key is used on the type it came from")
    }

    /// The same, to change.
    pub fn field_mut<'a>(&self, root: &'a mut dyn Reflect) -> &'a mut dyn PartialReflect {
        root.reflect_path_mut(self.name.as_str())
            .expect("a key is used on the type it came from")
    }

    /// The value as a file would spell it, or `None` for a key that is left out.
    pub fn get(&self, root: &dyn Reflect) -> Option<String> {
        value::spell(self.field(root))
    }

    /// Takes what [`get`](Self::get) gives. The error says what the key must be.
    pub fn set(&self, root: &mut dyn Reflect, spelled: Option<&str>) -> Result<(), Phrase> {
        let parsed = spelled
            .map(DeValue::parse)
            .transpose()
            .map_err(|_| "wanted-value")?;
        value::assign(
            self.field_mut(root),
            parsed.as_ref().map(|v| v.get_ref()),
            self.limits,
        )
    }

    /// What the key must be, in words.
    pub fn wanted(&self, root: &mut dyn Reflect) -> Phrase {
        // No key takes a fraction.
        self.set(root, Some("0.5")).err().unwrap_or_default()
    }

    /// The value of a key that takes a number, unless it is left out.
    pub fn number(&self, root: &dyn Reflect) -> Option<u32> {
        let field = self.field(root);
        field
            .try_downcast_ref()
            .copied()
            .or_else(|| *field.try_downcast_ref::<Option<u32>>()?)
    }

    /// The values of a key that takes one of a few, spelled as for [`set`](Self::set).
    pub fn choices(&self, root: &dyn Reflect) -> Vec<String> {
        value::choices(self.field(root))
    }
}

fn collect(info: &TypeInfo, prefix: &str, keys: &mut Vec<Key>) {
    for field in info.as_struct().into_iter().flat_map(|table| table.iter()) {
        let name = format!("{prefix}{}", field.name());
        match field.type_info() {
            Some(table @ TypeInfo::Struct(_)) => collect(table, &format!("{name}."), keys),
            _ => {
                let limits = field
                    .get_attribute()
                    .copied()
                    .unwrap_or(Limits(0, u32::MAX));
                keys.push(Key { name, limits });
            }
        }
    }
}
