//! Draws what reaches out of a snake's own cells: its tongue, a drop of sweat, and the crown of a
//! winner or of a crowd's leader.
//!
//! The snake's shader draws only inside those cells, so each extra is a picture of its own.

use std::f32::consts::TAU;

use bevy::prelude::*;
use coil_rules::{
    game::{Board, Run},
    mode::Theme,
    twists::Standing,
};

use super::{
    Glide, SnakePicture, correction::Correction, culling::InView, exit::Sinking, face::Face,
    lookup::Snakes,
};
use crate::{
    picture::Picture,
    view::{
        Motion, flip_y,
        pictures::{BoardPicture, PictureSquare},
        stride::head_position,
        visible_if,
    },
};

const FLICKS_PER_SECOND: f32 = 0.5;
/// The distance from the middle of the head to the lips, in cells.
const LIPS: f32 = 0.42;
/// The tongue stays in while the mouth is at least this far open.
const GAPE_WITHOUT_TONGUE: f32 = 0.3;
/// The depth of an extra that lies under its snake.
const UNDER_SNAKE: f32 = -0.25;
/// The depth of an extra that lies over every snake.
const OVER_SNAKES: f32 = 9.0;

/// What a snake's extras need to know of it.
#[derive(Component, Default)]
pub(super) struct Pose {
    shows_extras: bool,
    /// Where the middle of the head is drawn, in the world.
    head: Vec2,
    has_room_ahead: bool,
    has_won: bool,
    /// Whether it is the longest of a crowd. That shows in every theme.
    is_leader: bool,
}

/// One of a snake's extras. It is a child of the snake's picture.
#[derive(Component, Clone, Copy)]
pub(super) enum Extra {
    Tongue,
    Sweat,
    Crown,
}

impl Extra {
    /// Its height in cells.
    fn size(self) -> f32 {
        match self {
            Self::Tongue | Self::Sweat => 0.42,
            Self::Crown => 0.8,
        }
    }
}

pub(super) fn update_poses(
    mut pictures: Query<(&SnakePicture, &Glide, &Correction, &Sinking, &mut Pose), With<InView>>,
    snakes: Snakes,
    standings: Query<&Standing>,
    board: Res<Board>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    for (picture, glide, correction, sinking, mut pose) in &mut pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };

        // While a rollback is being smoothed, the head is not drawn on its own cell.
        let is_in_place = snake.head.is_alive() && correction.is_done() && sinking.0 == 0.0;
        pose.shows_extras = picture.has_feelings(&theme) && is_in_place;
        let is_first = standings.get(picture.head).is_ok_and(|own| own.rank == 1);
        pose.is_leader = is_first && is_in_place && !picture.is_ghost;
        if pose.shows_extras || pose.is_leader {
            pose.head = head_position(snake.cell, snake.head, glide.progress);
            pose.has_room_ahead = board.is_open(board.step(snake.cell, snake.head.facing()));
            pose.has_won = snake.has_won(&run);
        }
    }
}

/// Gives each new snake picture its extras, hidden until they are needed.
pub(super) fn spawn_extras(
    new_pictures: Query<Entity, Added<SnakePicture>>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for parent in &new_pictures {
        for (extra, name, file) in [
            (Extra::Tongue, "Tongue", "snake/tongue"),
            (Extra::Sweat, "Sweat", "snake/sweat"),
            (Extra::Crown, "Crown", "snake/crown"),
        ] {
            commands.spawn((
                Name::new(name),
                extra,
                BoardPicture::new(Picture::named(file), extra.size()),
                square.mesh(),
                Visibility::Hidden,
                ChildOf(parent),
            ));
        }
    }
}

/// Shows each extra at its place by the head, or hides it.
pub(super) fn place_extras(
    mut extras: Query<(&Extra, &ChildOf, &mut Transform, &mut Visibility)>,
    pictures: Query<(&Pose, &Face), With<InView>>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let seconds = if motion.has_idle_animations() {
        time.elapsed_secs_wrapped()
    } else {
        0.0
    };

    for (extra, child_of, mut transform, mut visibility) in &mut extras {
        let Ok((pose, face)) = pictures.get(child_of.parent()) else {
            continue;
        };
        let place = match extra {
            Extra::Crown => place_crown(pose, seconds),
            _ if !pose.shows_extras => None,
            Extra::Tongue => place_tongue(pose, face, &motion, seconds),
            Extra::Sweat => place_sweat(pose, face, &motion),
        };

        visibility.set_if_neq(visible_if(place.is_some()));
        if let Some(place) = place {
            transform.set_if_neq(place);
        }
    }
}

/// The tongue flicks in and out, and stays out while the snake is pleased.
fn place_tongue(pose: &Pose, face: &Face, motion: &Motion, seconds: f32) -> Option<Transform> {
    if !pose.has_room_ahead || face.gape >= GAPE_WITHOUT_TONGUE {
        return None;
    }

    let is_pleased = pose.has_won || face.delight > 0.0;
    let share_out = if is_pleased || motion.is_reduced() {
        1.0
    } else {
        (3.0 * wave(seconds, FLICKS_PER_SECOND)).min(1.0)
    };
    if share_out <= 0.0 {
        return None;
    }

    let size = Extra::Tongue.size();
    let wiggle = Vec2::from_angle(0.1 * wave(seconds, 7.0));
    let direction = wiggle.rotate(flip_y(face.forward));
    let reach = LIPS + size * (share_out - 0.5);
    Some(Transform {
        translation: (pose.head + direction * reach).extend(UNDER_SNAKE),
        rotation: Quat::from_rotation_z(direction.to_angle()),
        scale: Vec3::splat(size),
    })
}

/// After a near miss, a drop of sweat flies off the head and shrinks away.
fn place_sweat(pose: &Pose, face: &Face, motion: &Motion) -> Option<Transform> {
    if face.fright <= 0.0 || pose.has_won {
        return None;
    }

    let flown = if motion.is_reduced() {
        0.0
    } else {
        1.0 - face.fright
    };
    let offset = Vec2::new(0.42, 0.45) * (1.0 + 0.5 * flown);
    let share_of_size = (4.0 * face.fright).min(1.0);
    Some(Transform {
        translation: (pose.head + offset).extend(OVER_SNAKES),
        rotation: Quat::from_rotation_z(0.5),
        scale: Vec3::splat(share_of_size * Extra::Sweat.size()),
    })
}

/// A crown bobs and sways above the head of a winner or a leader.
fn place_crown(pose: &Pose, seconds: f32) -> Option<Transform> {
    let wears_crown = pose.is_leader || (pose.has_won && pose.shows_extras);
    if !wears_crown {
        return None;
    }

    let height = 0.62 + 0.05 * wave(seconds, 1.2);
    Some(Transform {
        translation: (pose.head + Vec2::Y * height).extend(OVER_SNAKES),
        rotation: Quat::from_rotation_z(0.12 * wave(seconds, 0.6)),
        scale: Vec3::splat(Extra::Crown.size()),
    })
}

/// Swings between -1 and 1, so many times a second.
fn wave(seconds: f32, per_second: f32) -> f32 {
    (seconds * per_second * TAU).sin()
}
