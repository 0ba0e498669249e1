//! The course of the road, which winds from the map's left edge through each stop to its right.

use bevy::prelude::*;

use crate::ui::menu::{Stop, StopState};

/// A world's stops, on a map of some size. Lengths are in UI units, from the top left.
pub(super) struct Road {
    /// The stops, from left to right. There is at least one.
    pub stops: Vec<Stop>,
    pub size: Vec2,
}

impl Road {
    pub fn world(&self) -> usize {
        self.stops[0].world
    }

    pub fn place_of(&self, stop: &Stop) -> Vec2 {
        stop.spot * self.size
    }

    /// The point of the road that is this far from the map's left edge.
    pub fn at(&self, x: f32) -> Vec2 {
        let mut before = self.place_of(&self.stops[0]);
        for stop in &self.stops {
            let after = self.place_of(stop);
            if x > before.x && x < after.x {
                let share = (x - before.x) / (after.x - before.x);
                let eased = EaseFunction::SineInOut.sample_clamped(share);
                return Vec2::new(x, before.y.lerp(after.y, eased));
            }
            if x >= after.x {
                before = after;
            }
        }
        Vec2::new(x, before.y)
    }

    /// The last stop that is not locked, if there is one.
    pub fn furthest_open(&self) -> Option<&Stop> {
        let mut stops = self.stops.iter();
        stops.rfind(|stop| stop.state != StopState::Locked)
    }
}
