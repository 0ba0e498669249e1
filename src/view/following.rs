//! Follows one head or several across a board that is too large to show whole.

use bevy::prelude::*;
use coil_rules::{
    game::{Body, Gait, Head},
    grid::Cell,
};

use super::{Motion, Stage, stride::Gliding};
use crate::session::Clock;

/// How quickly the camera closes in on the heads, as a rate of decay per second. The lag rounds off
/// the turns.
const FOLLOW_RATE: f32 = 7.0;

/// The part of the world that the camera keeps in view. It trails the smallest rectangle around the
/// followed heads, and so has no size if there is only one.
#[derive(Resource, Default)]
pub(super) struct FollowedArea(pub Option<Rect>);

/// Moves the [`FollowedArea`] towards the heads that the stage follows, if there are any.
pub(super) fn follow_heads(
    heads: Query<(Ref<Head>, &Cell, &Body, Option<&Gait>)>,
    stage: Res<Stage>,
    gliding: Gliding,
    clock: Res<Clock>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut area: ResMut<FollowedArea>,
) {
    let Some(following) = &stage.following else {
        area.0 = None;
        return;
    };
    let mut target = Rect::EMPTY;
    let mut has_new_snake = false;
    for (head, &cell, body, gait) in &heads {
        if following.players.contains(&head.snake()) {
            let stride = gliding.stride(body, gait);
            target = target.union_point(gliding.even_head(cell, &head, stride));
            has_new_snake |= head.is_added();
        }
    }
    if target == Rect::EMPTY {
        area.0 = None;
        return;
    }
    let before = area.0.unwrap_or(target);

    // The camera cuts to a new snake. With reduced motion it also cuts to one that is far away.
    let pixels_away = before.center().distance(target.center()) * following.cell;
    let is_far = pixels_away > stage.area.size().min_element() / 2.0;
    if has_new_snake || (motion.is_reduced() && is_far) {
        area.0 = Some(target);
        return;
    }

    let speed_up = clock.rate.max(1.0) as f32;
    let lag = (-FOLLOW_RATE * speed_up * time.delta_secs()).exp();
    area.0 = Some(Rect {
        min: target.min.lerp(before.min, lag),
        max: target.max.lerp(before.max, lag),
    });
}
