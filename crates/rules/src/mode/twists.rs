//! Ties the names in a mode's `twists` to their rules, so that any world can play the mode.

use std::any::Any;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Amendments, Fault, Mode, check::fault};
use crate::{
    keyfile::{clip, nearest},
    localization::{Phrase, phrase, verbatim},
};

/// A twist without its type.
#[derive(Clone, Copy, Debug)]
pub struct TwistPlugin {
    /// What a mode calls it.
    pub name: &'static str,
    /// Adds its systems to a list, whose type this module does not know.
    pub install: fn(&mut World, &mut dyn Any),
    /// Its [`Twist::looks`](crate::game::Twist::looks).
    pub add_looks: fn(&mut App),
    /// Its [`Twist::amendments`](crate::game::Twist::amendments).
    pub amendments: Amendments,
}

impl PartialEq for TwistPlugin {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mode {
    /// Finds each twist among those that the program has. Order, letter case and repeats are dropped,
    /// so that the same rules have the same records.
    pub fn find_twists(&mut self, known: &[TwistPlugin]) -> Result<(), Fault> {
        self.twists
            .iter_mut()
            .for_each(|name| *name = name.trim().to_lowercase());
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

    pub(super) fn check_twists(&self) -> Result<(), Fault> {
        for &TwistPlugin {
            name, amendments, ..
        } in &self.twist_plugins
        {
            if let Some((other, reason)) = amendments.clashes_with
                && self.twists.iter().any(|on| on == other)
            {
                let (first, second) = (verbatim(name), verbatim(other));
                let reason = Phrase::known(reason.into()).unwrap_or_else(|| verbatim(reason));
                return fault(
                    "twists",
                    phrase!("rule-twists-clash", first, second, reason),
                );
            }
            if amendments
                .lacks_room
                .is_some_and(|lacks_room| lacks_room(self))
            {
                return fault(
                    "twists",
                    phrase!("rule-twist-lacks-room", name = verbatim(name)),
                );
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
    phrase!(
        "rule-unknown-twist",
        name = shown,
        nearest = verbatim(nearest)
    )
}
