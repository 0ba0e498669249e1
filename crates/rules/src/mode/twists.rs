//! Ties the names in a mode's `twists` to their rules, so that any world can play the mode.

use std::{any::Any, time::Duration};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::{Fault, Mode, check::fault};
use crate::{
    grid::{Cell, Grid},
    keyfile::{clip, nearest},
    locale::{Phrase, phrase, verbatim},
};

/// A twist without its type.
#[derive(Clone, Copy, Debug)]
pub struct TwistPlugin {
    pub name: &'static str,
    /// Adds its systems to a list, whose type this module does not know.
    pub install: fn(&mut World, &mut dyn Any),
    pub add_looks: fn(&mut App),
    pub amendments: Amendments,
}

/// What a twist changes that has to be known of a mode before a run of it starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amendments {
    /// The cells on which a head may cross its own body.
    pub crossable: Option<fn(Cell) -> bool>,
    pub twins: Option<Twins>,
    /// The dead stay in the run, which lasts this long unless the mode has a limit of its own.
    pub respawns_for: Option<Duration>,
    /// How many more trips across the board a meal takes.
    pub extra_trips: u32,
    pub lacks_room: Option<fn(&Mode) -> bool>,
    /// A twist that it cannot be played with, and the id of the message that says why.
    pub clashes_with: Option<(&'static str, &'static str)>,
    /// Whether a position plays on alike whichever tick it is reached in. The solver gains by it.
    pub is_timeless: bool,
    /// Whether heads go only a step at a time and the map's food stays put, which it gains by too.
    pub keeps_distances: bool,
}

/// Each player has a second snake.
#[derive(Clone, Copy, Debug)]
pub struct Twins {
    /// Where one snake is while the other is on this cell.
    pub image: fn(Grid, Cell) -> Cell,
    /// The players' opening bodies and then their twins', if there is room.
    pub bodies: fn(&Mode) -> Option<Vec<Vec<Cell>>>,
    /// Whether each cell is one that a pair of them cannot get to and leave again.
    pub out_of_play: fn(&Mode) -> Vec<bool>,
}

impl TwistPlugin {
    pub fn with(self, amendments: Amendments) -> Self {
        Self { amendments, ..self }
    }

    pub fn timeless(self) -> Self {
        self.with(Amendments { is_timeless: true, ..self.amendments })
    }

    pub fn keeping_distances(self) -> Self {
        self.with(Amendments { keeps_distances: true, ..self.amendments })
    }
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

    pub(super) fn check_twists(&self) -> Result<(), Fault> {
        for &TwistPlugin { name, amendments, .. } in &self.twist_plugins {
            if let Some((other, reason)) = amendments.clashes_with
                && self.twists.iter().any(|on| on == other)
            {
                let (first, second, reason) = (verbatim(name), verbatim(other), phrase!(reason));
                return fault("twists", phrase!("rule-twists-clash", first, second, reason));
            }
            if amendments.lacks_room.is_some_and(|lacks_room| lacks_room(self)) {
                return fault("twists", phrase!("rule-twist-lacks-room", name = verbatim(name)));
            }
        }
        Ok(())
    }

    /// Those of all its twists together.
    pub fn amendments(&self) -> Amendments {
        let all = || self.twist_plugins.iter().map(|twist| &twist.amendments);
        Amendments {
            crossable: all().find_map(|own| own.crossable),
            twins: all().find_map(|own| own.twins),
            respawns_for: self.respawns_for(),
            extra_trips: all().map(|own| own.extra_trips).sum(),
            is_timeless: all().all(|own| own.is_timeless),
            keeps_distances: all().all(|own| own.keeps_distances),
            ..default()
        }
    }

    pub fn respawns_for(&self) -> Option<Duration> {
        self.twist_plugins.iter().find_map(|twist| twist.amendments.respawns_for)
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
