//! Holds all that a file may fill in: the fields of its struct, and any numbers beside them.

use bevy_reflect::{Typed, prelude::*};

use super::{Key, last_part, value};
use crate::localization::Phrase;

/// A key that is no field of the file's struct, since it is known only once the program runs.
pub(crate) struct ExtraNumber {
    /// Its name, which is that of a table, a dot and a word.
    pub key: Key,
    /// Its default, until a file sets it.
    pub value: u32,
}

/// The keys that a file may set, and the places that their values go to.
pub(super) struct Form<'a> {
    /// The struct's own keys, and then those of the extra numbers.
    pub keys: Vec<Key>,
    root: &'a mut dyn Reflect,
    extras: &'a mut [ExtraNumber],
}

impl<'a> Form<'a> {
    pub fn new<T: Reflect + Typed>(root: &'a mut T, extras: &'a mut [ExtraNumber]) -> Self {
        let mut keys = Key::all::<T>();
        keys.extend(extras.iter().map(|extra| extra.key.clone()));
        Self { keys, root, extras }
    }

    /// Returns the place of a key's value.
    pub fn field_mut(&mut self, key: &Key) -> &mut dyn PartialReflect {
        let mut extras = self.extras.iter_mut();
        match extras.find(|extra| extra.key.name == key.name) {
            Some(extra) => &mut extra.value,
            None => key.field_mut(self.root),
        }
    }

    /// Sets a key from TOML text. The error says what its value must be.
    pub fn set(&mut self, key: &Key, toml: &str) -> Result<(), Phrase> {
        value::assign_text(self.field_mut(key), toml, key.limits)
    }

    /// Returns the keys that an unknown name may have been meant as.
    ///
    /// The struct's own come last, since `nearest` takes the later of two that are equally near.
    pub fn keys_to_suggest_for(&self, name: &str) -> Vec<&Key> {
        let (own_keys, extra_keys) = self.keys.split_at(self.keys.len() - self.extras.len());
        let table = name.split_once('.').map(|(table, _)| table);
        if !table.is_some_and(|table| self.is_extra_table(table)) {
            return extra_keys.iter().chain(own_keys).collect();
        }

        // In a table of extra numbers it is one of those, or a key that has slipped under the
        // wrong heading.
        let of_its_table = extra_keys.iter().filter(|key| key.table() == table);
        let is_misplaced = |key: &&Key| {
            last_part(&key.name) == last_part(name) || key.table() == Some(last_part(name))
        };
        let misplaced = own_keys.iter().filter(is_misplaced);
        of_its_table.chain(misplaced).collect()
    }

    /// Returns whether this is the name of a table of extra numbers.
    pub fn is_extra_table(&self, table: &str) -> bool {
        self.extras
            .iter()
            .any(|extra| extra.key.table() == Some(table))
    }
}
