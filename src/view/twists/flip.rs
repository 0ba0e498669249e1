//! An arrow at each tail shows where the snake would go next, and a ring draws the eye to the new head.

use coil_rules::{
    game::{Body, Head, PartOfRun},
    grid::Cell,
    mode::{Mode, Theme},
};

use super::look::*;
use crate::{
    session::Clock,
    view::{
        Layer,
        pictures::{BoardPicture, OutlinedOnLightFloor, PictureSquare},
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "flip",
    icon: || Picture::named("twists/flip"),
    moments: &[Flourish::sound(
        "flip",
        &[
            note(7, 0.08, 0.12).sliding(-12.0),
            note(2, 0.18, 0.14).sliding(12.0),
        ],
    )
    .with_ring(4.0)],
    plugin: |app| {
        let is_on = |mode: Res<Mode>| mode.twists.iter().any(|twist| twist == LOOK.name);
        app.add_systems(Update, point_from_tails.run_if(is_on).in_set(Portraying));
    },
};

/// In cells.
const ARROW_SIZE: f32 = 0.55;
const BEYOND_TAIL: f32 = 0.65;

/// It holds the head.
#[derive(Component)]
#[require(Name::new("Tail arrow"), PartOfRun, OutlinedOnLightFloor)]
struct TailArrow(Entity);

fn point_from_tails(
    (heads, cells): (Query<(Entity, &Head, &Body)>, Query<&Cell>),
    mut arrows: Query<(&TailArrow, &mut Transform, &mut Visibility)>,
    (clock, mode, theme, square): (Res<Clock>, Res<Mode>, Res<Theme>, Res<PictureSquare>),
    mut commands: Commands,
) {
    for (entity, head, body) in &heads {
        let Some((_, mut place, mut visibility)) =
            arrows.iter_mut().find(|(arrow, ..)| arrow.0 == entity)
        else {
            let picture = BoardPicture {
                picture: Picture::named("effects/course"),
                height: ARROW_SIZE,
            };
            let parts = (
                Mesh2d(square.0.clone()),
                Transform::default(),
                Visibility::Hidden,
            );
            commands.spawn((TailArrow(entity), picture, parts));
            continue;
        };
        let mut last = cells.iter_many(body.iter().rev().chain([entity])).copied();
        let ends = last.next().zip(last.next()).filter(|_| head.is_alive());
        // A tail that has yet to come through a warp points nowhere.
        let away = ends.and_then(|(tail, next)| Some((tail, mode.grid().direction(next, tail)?)));
        visibility.set_if_neq(away.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        if let Some((tail, way)) = away {
            let towards = |way| tail.shifted(way, 1).centre() - tail.centre();
            let left = body.left.and_then(|left| mode.grid().direction(tail, left));
            let lag = if theme.glides() {
                1.0 - clock.glide as f32
            } else {
                0.0
            };
            let lag = left.map_or(Vec2::ZERO, |left| towards(left) * lag);
            let at = Layer::Effects.at(tail.centre() + lag + towards(way) * BEYOND_TAIL);
            let turned = at.with_rotation(Quat::from_rotation_z(towards(way).to_angle()));
            place.set_if_neq(turned.with_scale(Vec3::splat(ARROW_SIZE)));
        }
    }
}
