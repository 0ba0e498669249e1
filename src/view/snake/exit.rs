//! Lets a snake that has won go down into the exit, head first.

use bevy::prelude::*;
use coil_rules::{
    game::{Exit, Run},
    grid::Cell,
};

use super::{Glide, SnakePicture, lookup::Snakes};
use crate::view::{Motion, visible_if};

/// A short snake goes down at this many cells a second.
const SLOWEST: f32 = 7.0;
/// A long one is quicker, and is gone within this time.
const LONGEST_SECONDS: f32 = 0.9;

/// How many cells of a snake have gone into the exit.
#[derive(Component, Default, PartialEq)]
pub(super) struct Sinking(pub f32);

/// Draws the tail of a winner up to its head, and hides the snake when nothing is left of it.
pub(super) fn sink_winners(
    mut pictures: Query<(&SnakePicture, &mut Glide, &mut Sinking, &mut Visibility)>,
    exits: Populated<&Cell, With<Exit>>,
    snakes: Snakes,
    run: Res<Run>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    for (picture, mut glide, mut sinking, mut visibility) in &mut pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };
        let has_arrived = glide.progress >= 1.0 && exits.iter().any(|&exit| exit == snake.cell);
        if !has_arrived || !snake.has_won(&run) {
            // A replay may go back from its end.
            if sinking.set_if_neq(Sinking(0.0)) {
                *visibility = Visibility::Inherited;
            }
            continue;
        }

        let length = glide.ends.head - glide.ends.tail;
        let speed = (length / LONGEST_SECONDS).max(SLOWEST);
        let step = if motion.is_reduced() {
            length
        } else {
            speed * time.delta_secs()
        };
        sinking.0 = (sinking.0 + step).min(length);
        glide.ends.tail += sinking.0;
        visibility.set_if_neq(visible_if(sinking.0 < length));
    }
}
