//! Works out how far a head has glided into its cell.
//!
//! That is usually as far as the clock is from one tick to the next. But a twist may split a tick,
//! and a snake that moves only once in the two halves then takes both for its glide.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Body, Gait, Head, Run},
    grid::Cell,
    mode::Theme,
};

use crate::session::Clock;

/// A snake's latest move, as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// Whether the snake has moved at all.
    pub moved: bool,
    /// The cell that its tail has moved out of.
    pub vacated: Option<Cell>,
    /// When the move began and how long it takes, in halves of a tick.
    began_at: u64,
    halves: u64,
}

impl Stride {
    /// The latest move of a snake in this run.
    pub fn of(body: &Body, gait: Option<&Gait>, run: &Run) -> Self {
        let usual = Self {
            moved: body.moved,
            vacated: body.vacated,
            began_at: run.half_ticks(),
            halves: run.halves_to_next_tick(),
        };
        match gait {
            Some(Gait::Slow) => Self { halves: 2, ..usual },
            Some(&Gait::Resting { moved, vacated }) => Self {
                moved,
                vacated,
                began_at: usual.began_at.saturating_sub(1),
                halves: 2,
            },
            Some(Gait::Steady | Gait::Quick) | None => usual,
        }
    }
}

/// The time that is being drawn, and the theme, which may shorten a glide.
#[derive(SystemParam)]
pub(super) struct Gliding<'w> {
    run: Res<'w, Run>,
    clock: Res<'w, Clock>,
    theme: Res<'w, Theme>,
}

impl Gliding<'_> {
    /// How much of a move's time has passed. It is at most 1, and is below 0 only for a ghost that
    /// dashes, which may be a move ahead of the run.
    fn time_passed(&self, stride: Stride) -> f64 {
        let since_tick = self.clock.glide * self.run.halves_to_next_tick() as f64;
        let until_tick = self.run.half_ticks() as f64 - stride.began_at as f64;
        ((until_tick + since_tick) / stride.halves as f64).clamp(-1.0, 1.0)
    }

    /// How far the head has come into the cell that it holds, where 1 is all the way.
    pub fn progress(&self, stride: Stride) -> f32 {
        if !stride.moved {
            return 1.0;
        }
        self.theme.glide_progress(self.time_passed(stride)) as f32
    }

    /// The latest move of a snake in the run that is shown.
    pub fn stride(&self, body: &Body, gait: Option<&Gait>) -> Stride {
        Stride::of(body, gait, &self.run)
    }

    /// Where a living head is drawn in this frame, for whatever travels with it.
    pub fn drawn_head(&self, cell: Cell, head: &Head, stride: Stride) -> Vec2 {
        head_position(cell, head, self.progress(stride))
    }

    /// Where a head would be if it moved evenly, whatever the theme says.
    pub fn even_head(&self, cell: Cell, head: &Head, stride: Stride) -> Vec2 {
        if !stride.moved {
            return cell.centre();
        }
        head_position(cell, head, self.time_passed(stride) as f32)
    }
}

/// Where a head is in the world, when it has come `glide` of the way into its cell.
pub(super) fn head_position(cell: Cell, head: &Head, glide: f32) -> Vec2 {
    let came_from = cell.shifted(head.facing(), -1);
    came_from.centre().lerp(cell.centre(), glide)
}
