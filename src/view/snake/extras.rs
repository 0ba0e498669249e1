//! What reaches out of a snake's own cells: its tongue, a bead of sweat and a winner's crown.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::SnakePicture;
use crate::{
    picture::Picture,
    view::{
        Motion,
        pictures::{BoardPicture, PictureSquare},
    },
};

const FLICK_EVERY_SECONDS: f32 = 2.0;
/// In cells, from the middle of the head.
const LIPS: f32 = 0.42;

pub(super) struct Pose {
    /// Of the head, in the world.
    pub at: Vec2,
    pub has_room_ahead: bool,
    pub has_won: bool,
}

#[derive(Component, Clone, Copy)]
pub(super) enum Extra {
    Tongue,
    Sweat,
    Crown,
}

impl Extra {
    /// In cells.
    fn size(self) -> f32 {
        [0.42, 0.42, 0.8][self as usize]
    }
}

pub(super) fn add_extras(
    snakes: Query<Entity, Added<SnakePicture>>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for snake in &snakes {
        for (extra, name) in [
            (Extra::Tongue, "Tongue"),
            (Extra::Sweat, "Sweat"),
            (Extra::Crown, "Crown"),
        ] {
            let picture = Picture::named(&format!("snake/{}", name.to_lowercase()));
            let drawn = (
                BoardPicture {
                    picture,
                    height: extra.size(),
                },
                Mesh2d(square.0.clone()),
            );
            commands.spawn((
                Name::new(name),
                extra,
                drawn,
                Visibility::Hidden,
                ChildOf(snake),
            ));
        }
    }
}

pub(super) fn place_extras(
    mut extras: Query<(&Extra, &ChildOf, &mut Transform, &mut Visibility)>,
    snakes: Query<&SnakePicture>,
    (motion, time): (Res<Motion>, Res<Time>),
) {
    let seconds = if motion.is_resting {
        0.0
    } else {
        time.elapsed_secs_wrapped()
    };
    let seconds = (!motion.is_reduced()).then_some(seconds);
    for (&extra, snake, mut transform, mut visibility) in &mut extras {
        let place = snakes
            .get(snake.0)
            .ok()
            .and_then(|snake| place(extra, snake, seconds));
        visibility.set_if_neq(if place.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        place.map(|place| transform.set_if_neq(place));
    }
}

/// With no `seconds`, nothing moves by itself.
fn place(extra: Extra, snake: &SnakePicture, seconds: Option<f32>) -> Option<Transform> {
    let (pose, face) = (snake.pose.as_ref()?, &snake.face);
    let forward = face.forward * Vec2::new(1.0, -1.0);
    let wave = |per_second: f32| seconds.map_or(0.0, |seconds| (seconds * per_second * TAU).sin());
    let (offset, depth, angle, scale) = match extra {
        Extra::Tongue if pose.has_room_ahead && face.gape < 0.3 => {
            let is_eager = pose.has_won || face.delight > 0.0 || seconds.is_none();
            let out = if is_eager {
                1.0
            } else {
                (3.0 * wave(FLICK_EVERY_SECONDS.recip())).min(1.0)
            };
            let way = Vec2::from_angle(0.1 * wave(7.0)).rotate(forward);
            let reach = LIPS + extra.size() * (out - 0.5);
            (out > 0.0).then_some((way * reach, -0.25, way.to_angle(), 1.0))?
        }
        Extra::Sweat if face.fright > 0.0 && !pose.has_won => {
            let flown = seconds.map_or(0.0, |_| 1.0 - face.fright);
            (
                Vec2::new(0.42, 0.45) * (1.0 + 0.5 * flown),
                9.0,
                0.5,
                (4.0 * face.fright).min(1.0),
            )
        }
        Extra::Crown if pose.has_won => (
            Vec2::Y * (0.62 + 0.05 * wave(1.2)),
            9.0,
            0.12 * wave(0.6),
            1.0,
        ),
        _ => return None,
    };
    Some(Transform {
        translation: (pose.at + offset).extend(depth),
        rotation: Quat::from_rotation_z(angle),
        scale: Vec3::splat(scale * extra.size()),
    })
}
