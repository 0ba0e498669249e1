//! Writes a struct as the shortest file that reads back the same.

use bevy_reflect::{Typed, prelude::*};

use super::Key;

/// Only keys that differ from their defaults appear, so a new key never changes an old text.
pub fn write<T: Reflect + Typed + Default>(value: &T) -> String {
    let defaults = T::default();
    Key::all::<T>()
        .iter()
        .filter_map(|key| {
            let spelled = key.get(value)?;
            (key.get(&defaults).as_ref() != Some(&spelled))
                .then(|| format!("{} = {spelled}\n", key.name))
        })
        .collect()
}
