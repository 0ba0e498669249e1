//! Hides each snake that is out of view, so that a crowd costs only what is seen of it.

use bevy::prelude::*;

use super::{SnakePicture, lookup::Snakes, ribbon::Ribbon};
use crate::view::{Framing, visible_if};

/// How long a wild snake takes to fade when it has died.
const FADE_SECONDS: f32 = 0.35;

/// Marks a picture that is drawn. The steps after [`cull_pictures`] skip all others.
#[derive(Component)]
pub(super) struct InView;

/// How much is left to see of a wild snake: 1 while it lives, and 0 once it has died and faded.
#[derive(Component, Default)]
pub(super) struct Presence(pub f32);

pub(super) fn cull_pictures(
    mut pictures: Query<(Entity, &SnakePicture, &Ribbon, &mut Presence, Has<InView>)>,
    snakes: Snakes,
    framing: Res<Framing>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, picture, ribbon, mut presence, was_in_view) in &mut pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };
        if snake.head.is_alive() || !snake.head.is_wild() {
            presence.0 = 1.0;
        } else {
            presence.0 = (presence.0 - time.delta_secs() / FADE_SECONDS).max(0.0);
        }

        let mut cells = ribbon.cells_from_head();
        let is_in_view = presence.0 > 0.0 && cells.any(|(_, cell)| framing.shows(cell));
        if is_in_view == was_in_view {
            continue;
        }
        let mut picture = commands.entity(entity);
        picture.insert(visible_if(is_in_view));
        if is_in_view {
            picture.insert(InView);
        } else {
            picture.remove::<InView>();
        }
    }
}
