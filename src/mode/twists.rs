//! Ties the names in a mode's `twists` to their rules, so that any world can play the mode.

use bevy::prelude::*;

use super::{Fault, Mode, check::fault};
use crate::{
    keyfile::{clip, nearest},
    locale::{Phrase, phrase, verbatim},
};

/// A twist without its type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TwistPlugin {
    pub name: &'static str,
    pub install: fn(&mut World),
    pub add_looks: fn(&mut App),
}

impl PartialEq for TwistPlugin {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mode {
    /// Finds each twist among those that the program has. Order, letter case and repeats are dropped,
    /// so that the same rules have the same records.
    pub(crate) fn find_twists(&mut self, known: &[TwistPlugin]) -> Result<(), Fault> {
        self.twists.iter_mut().for_each(|name| *name = name.trim().to_lowercase());
        self.twists.sort_unstable();
        self.twists.dedup();
        self.twist_plugins.clear();
        for name in &self.twists {
            match known.iter().find(|twist| twist.name == name) {
                Some(&twist) => self.twist_plugins.push(twist),
                None => return fault("twists", lacks(name, known)),
            }
        }
        Ok(())
    }
}

fn lacks(name: &str, known: &[TwistPlugin]) -> Phrase {
    let shown = verbatim(clip(name, 60));
    if name.contains(':') {
        return phrase!("rule-foreign-twist", name = shown);
    }
    let nearest = nearest(name, known.iter().map(|twist| twist.name));
    phrase!("rule-unknown-twist", name = shown, nearest = verbatim(nearest))
}
