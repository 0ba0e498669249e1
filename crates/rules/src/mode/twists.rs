//! Ties the names in a mode's `twists` to their rules, so that any world can play the mode.

use std::any::Any;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Amendments, Mode, Settings, check::Fault};
use crate::{
    keyfile::{MAX_NAME_CHARS, clip, nearest},
    localization::{Phrase, phrase, verbatim},
};

/// A [`Twist`](crate::game::Twist) as a plain value, so that twists of many types fit in one list.
#[derive(Clone, Copy, Debug)]
pub struct TwistPlugin {
    /// The name by which a mode's `twists` key switches it on.
    pub name: &'static str,
    /// Adds the twist's systems to a list. That is passed as `Any`, since its type belongs to the
    /// `game` module, on which this one does not depend.
    pub install: fn(&mut World, &mut dyn Any),
    /// The twist's [`Twist::looks`](crate::game::Twist::looks).
    pub add_looks: fn(&mut App),
    /// The twist's [`Twist::amendments`](crate::game::Twist::amendments).
    pub amendments: Amendments,
    /// The twist's [`Twist::settings`](crate::game::Twist::settings).
    pub settings: Settings,
}

impl PartialEq for TwistPlugin {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mode {
    /// Fills `twist_plugins` by looking up each name in `twists` among the `known` ones.
    ///
    /// The names lose their order, letter case and repeats, so that equal rules share records. A
    /// twist that is no longer named loses the values of its settings.
    pub fn find_twists(&mut self, known: &[TwistPlugin]) -> Result<(), Fault> {
        for name in &mut self.twists {
            *name = name.trim().to_lowercase();
        }
        self.twists.sort_unstable();
        self.twists.dedup();
        self.twist_values.keep_only(&self.twists);

        self.twist_plugins.clear();
        for name in &self.twists {
            let Some(&twist) = known.iter().find(|twist| twist.name == name) else {
                return Err(Fault::new("twists", no_such_twist(name, known)));
            };
            self.twist_plugins.push(twist);
        }
        Ok(())
    }

    /// Returns whether the twist of this name is on.
    pub fn has_twist(&self, name: &str) -> bool {
        self.twists.iter().any(|twist| twist == name)
    }

    /// Checks that no two twists clash, and that each has the room and all else that it needs.
    pub(super) fn check_twists(&self) -> Result<(), Fault> {
        for twist in &self.twist_plugins {
            if let Some((other, reason)) = twist.amendments.clashes_with
                && self.has_twist(other)
            {
                return Err(Fault::new("twists", clash(twist.name, other, reason)));
            }
            if let Some(needed) = twist.amendments.needs
                && !self.has_twist(needed)
            {
                let name = verbatim(twist.name);
                let reason = phrase!("rule-twist-needs", name, needed = verbatim(needed));
                return Err(Fault::new("twists", reason));
            }
            if let Some(objection) = twist.amendments.objection
                && let Some(reason) = objection(self)
            {
                let name = verbatim(twist.name);
                let reason = phrase!("rule-twist-objects", name, reason = words_or_id(reason));
                return Err(Fault::new("twists", reason));
            }
            if let Some(lacks_room) = twist.amendments.lacks_room
                && lacks_room(self)
            {
                let reason = phrase!("rule-twist-lacks-room", name = verbatim(twist.name));
                return Err(Fault::new("twists", reason));
            }
        }
        Ok(())
    }
}

/// Says that two twists cannot be played together.
fn clash(first: &str, second: &str, reason: &str) -> Phrase {
    let first = verbatim(first);
    let second = verbatim(second);
    let reason = words_or_id(reason);
    phrase!("rule-twists-clash", first, second, reason)
}

/// Reads a twist's reason, which is a message's id or plain words.
fn words_or_id(reason: &str) -> Phrase {
    Phrase::known(reason.into()).unwrap_or_else(|| verbatim(reason))
}

/// Says that the program lacks a twist, and which one may have been meant.
fn no_such_twist(typed: &str, known: &[TwistPlugin]) -> Phrase {
    let name = verbatim(clip(typed, MAX_NAME_CHARS));
    // A name such as `example:bonus` belongs to another program, and is no typing mistake.
    if typed.contains(':') {
        return phrase!("rule-foreign-twist", name);
    }
    let nearest = verbatim(nearest(typed, known.iter().map(|twist| twist.name)));
    phrase!("rule-unknown-twist", name, nearest)
}
