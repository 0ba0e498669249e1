//! Finds a struct's keys by their dotted names, and gets or sets their values.

use std::ops::RangeInclusive;

use bevy_reflect::{TypeInfo, Typed, prelude::*};

use super::value;
use crate::localization::Phrase;

/// The least and the most that a number may be.
///
/// `#[reflect(@Limits(4, 256))]` attaches it to a field as a custom attribute, which reflection
/// can read back at run time.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub struct Limits(pub u32, pub u32);

impl Limits {
    /// The limits of a field that declares none.
    pub(crate) const NONE: Self = Self(0, u32::MAX);

    /// Returns the numbers that are allowed.
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        let Self(least, most) = self;
        least..=most
    }
}

/// One key of a file, which is one field of its struct.
///
/// Its methods take a `root`, which is a value of the struct that the key came from.
#[derive(Clone, Debug)]
pub struct Key {
    /// The dotted name, such as `board.width`.
    pub name: String,
    /// The limits of its value, which matter only if that is a number.
    pub limits: Limits,
}

impl Key {
    /// Returns every key of `T`, in the order of its fields.
    pub fn all<T: Typed>() -> Vec<Self> {
        let mut keys = Vec::new();
        collect_keys(T::type_info(), "", &mut keys);
        keys
    }

    /// Returns the key of `T` that has this dotted name.
    pub fn named<T: Typed>(name: &str) -> Option<Self> {
        Self::all::<T>().into_iter().find(|key| key.name == name)
    }

    /// Returns the table that the key is in, such as the `board` of `board.width`.
    pub(super) fn table(&self) -> Option<&str> {
        let (table, _) = self.name.split_once('.')?;
        Some(table)
    }

    /// Returns the key's field in `root`.
    pub fn field<'a>(&self, root: &'a dyn Reflect) -> &'a dyn PartialReflect {
        root.reflect_path(self.name.as_str())
            .expect("a key is used on the type it came from")
    }

    /// Returns the key's field in `root`, for changing it.
    pub fn field_mut<'a>(&self, root: &'a mut dyn Reflect) -> &'a mut dyn PartialReflect {
        root.reflect_path_mut(self.name.as_str())
            .expect("a key is used on the type it came from")
    }

    /// Returns the value as TOML text, or `None` for an optional key that is left out.
    pub fn get(&self, root: &dyn Reflect) -> Option<String> {
        value::to_toml(self.field(root))
    }

    /// Sets the value from TOML text, or leaves the key out. The error says what it must be.
    pub fn set(&self, root: &mut dyn Reflect, toml: Option<&str>) -> Result<(), Phrase> {
        let field = self.field_mut(root);
        match toml {
            Some(toml) => value::assign_text(field, toml, self.limits),
            None => value::assign(field, None, self.limits),
        }
    }

    /// Says what the value must be, such as "a whole number from 4 to 256".
    pub fn wanted(&self, root: &mut dyn Reflect) -> Phrase {
        value::wanted(self.field_mut(root), self.limits)
    }

    /// Returns the value if it is a number and is not left out.
    pub fn number(&self, root: &dyn Reflect) -> Option<u32> {
        let field = self.field(root);
        if let Some(&number) = field.try_downcast_ref::<u32>() {
            return Some(number);
        }
        *field.try_downcast_ref::<Option<u32>>()?
    }

    /// Returns every value of a flag or an enum as TOML text. Other keys give an empty list.
    pub fn choices(&self, root: &dyn Reflect) -> Vec<String> {
        value::choices(self.field(root))
    }
}

/// Adds a key for each field of a struct. A field that is a struct too is a table of more keys.
fn collect_keys(info: &TypeInfo, prefix: &str, keys: &mut Vec<Key>) {
    let Ok(table) = info.as_struct() else {
        return;
    };
    for field in table.iter() {
        let name = format!("{prefix}{}", field.name());
        if let Some(inner @ TypeInfo::Struct(_)) = field.type_info() {
            collect_keys(inner, &format!("{name}."), keys);
        } else {
            let limits = field.get_attribute().copied().unwrap_or(Limits::NONE);
            keys.push(Key { name, limits });
        }
    }
}
