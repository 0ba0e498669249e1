//! Writes a struct as the shortest file that reads back the same.

use bevy_reflect::{Typed, prelude::*};

use super::Key;

/// Writes a line for each key that differs from its default.
///
/// Since defaults are left out, adding a key to the struct never changes the text of an old value.
pub fn write<T: Reflect + Typed + Default>(value: &T) -> String {
    let defaults = T::default();
    let mut text = String::new();
    for key in Key::all::<T>() {
        let Some(toml) = key.get(value) else {
            continue;
        };
        if key.get(&defaults).as_ref() != Some(&toml) {
            text += &format!("{} = {toml}\n", key.name);
        }
    }
    text
}
