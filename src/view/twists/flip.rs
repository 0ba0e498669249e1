//! The look of `flip`: an arrow at each tail shows where the snake would go if its next meal
//! flips it, and a ring draws the eye to the new head.

use coil_rules::{
    game::{Body, Head, PartOfRun},
    grid::{Cell, Direction, Grid},
    mode::{Mode, Theme},
    twists::{FlipSettings, MealsSinceFlip},
};

use super::look::*;
use crate::{
    session::Clock,
    view::{
        Layer,
        pictures::{BoardPicture, OutlinedOnLightFloor, PictureSquare},
        visible_if,
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "flip",
    icon: || Picture::named("twists/flip"),
    scene: Scene {
        map: "
            ......
            .@.X..
            ......
            .....*
            ......",
        bodies: &["DDRRR"],
    },
    moments: &[MomentEffect::sound(
        "flip",
        &[
            note(7, 0.08, 0.12).sliding(-12.0),
            note(2, 0.18, 0.14).sliding(12.0),
        ],
    )
    .with_ring(4.0)],
    plugin: Some(plugin),
};

/// The height of an arrow, in cells.
const ARROW_SIZE: f32 = 0.55;
/// How far an arrow is from the middle of the tail, in cells.
const BEYOND_TAIL: f32 = 0.65;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrows.run_if(is_on).in_set(DrawingTwists));
}

/// The arrow at the tail of one snake.
#[derive(Component)]
#[require(Name::new("Tail arrow"), PartOfRun, OutlinedOnLightFloor)]
struct TailArrow {
    head: Entity,
}

/// A run condition for whether the mode has this twist, which leaves no component to query for.
fn is_on(mode: Res<Mode>) -> bool {
    mode.has_twist(LOOK.name)
}

/// Gives each snake an arrow, and keeps that at its tail.
fn draw_arrows(
    heads: Query<(Entity, &Head, &Body, Option<&MealsSinceFlip>)>,
    cells: Query<&Cell>,
    mut arrows: Query<(&TailArrow, &mut Transform, &mut Visibility)>,
    clock: Res<Clock>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    let left_to_glide = 1.0 - theme.glide_progress(clock.glide) as f32;

    let settings: FlipSettings = mode.settings();
    for (entity, head, body, eaten) in &heads {
        let arrow = arrows.iter_mut().find(|(arrow, ..)| arrow.head == entity);
        let Some((_, mut transform, mut visibility)) = arrow else {
            commands.spawn((
                TailArrow { head: entity },
                BoardPicture::new(Picture::named("effects/course"), ARROW_SIZE),
                square.mesh(),
                Transform::default(),
                Visibility::Hidden,
            ));
            continue;
        };

        let flips_at_next_meal = eaten.map_or(0, |eaten| eaten.0) >= settings.every - 1;
        let place = if head.is_alive() && flips_at_next_meal {
            place_arrow(entity, body, &cells, mode.grid(), left_to_glide)
        } else {
            None
        };
        visibility.set_if_neq(visible_if(place.is_some()));
        if let Some(place) = place {
            transform.set_if_neq(place);
        }
    }
}

/// Where a snake's arrow belongs. It has none while its tail has yet to come through a warp.
fn place_arrow(
    head: Entity,
    body: &Body,
    cells: &Query<&Cell>,
    grid: Grid,
    left_to_glide: f32,
) -> Option<Transform> {
    let mut from_tail = cells.iter_many(body.iter().rev().chain([head]));
    let tail = *from_tail.next()?;
    let before_tail = *from_tail.next()?;
    let away = step_in_world(tail, grid.direction(before_tail, tail)?);

    // The tail is drawn on its way out of the cell that it has left.
    let mut drawn_tail = tail.centre();
    if let Some(left) = body.vacated
        && let Some(back) = grid.direction(tail, left)
    {
        drawn_tail += step_in_world(tail, back) * left_to_glide;
    }

    let place = Layer::Effects
        .at(drawn_tail + away * BEYOND_TAIL)
        .with_rotation(Quat::from_rotation_z(away.to_angle()))
        .with_scale(Vec3::splat(ARROW_SIZE));
    Some(place)
}

/// The vector in the world from a cell to its neighbour.
fn step_in_world(from: Cell, direction: Direction) -> Vec2 {
    from.shifted(direction, 1).centre() - from.centre()
}
