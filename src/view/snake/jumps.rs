//! Joins the parts of a body that has gone through a warp, with a line of dots.

use bevy::prelude::*;
use coil_rules::{game::Board, grid::Cell};

use super::{Glide, SnakePicture, lookup::Snakes, ribbon::Ribbon};
use crate::view::{
    Looks,
    dots::{dot, dot_picture},
    quads::{Quad, mesh},
};

const DOT_RADIUS: f32 = 0.08;
/// The distance between two dots, in cells.
const DOT_SPACING: f32 = 0.45;
const DOT_OPACITY: f32 = 0.55;
/// The depth of the dots, from their snake. They lie under the food.
const UNDER_FOOD: f32 = -1.6;
/// Only so many of the latest jumps are joined, or the lines would hide the board.
const MOST_JOINED: usize = 4;

/// Where a snake's body is in parts.
#[derive(Component, Default)]
pub(super) struct Jumps {
    /// Its latest jumps, with the oldest first.
    latest: Vec<Jump>,
    /// Those that have their dots.
    joined: Vec<Jump>,
    dots: Option<Entity>,
}

/// Two beads that follow each other, on cells that no step leads between.
#[derive(Clone, Copy, PartialEq)]
struct Jump {
    /// The number of the bead at `to`.
    number: u32,
    from: Cell,
    to: Cell,
}

impl Jumps {
    /// Looks for jumps among the beads that have changed, and so costs the same at any length.
    pub fn follow(&mut self, ribbon: &Ribbon, first_changed: u32, board: &Board) {
        self.latest.retain(|jump| jump.number <= first_changed);
        let known = self.latest.len();

        let beads_ahead = ribbon.cells_from_head();
        let beads_behind = ribbon.cells_from_head().skip(1);
        for ((number, to), (_, from)) in beads_ahead.zip(beads_behind) {
            if number <= first_changed {
                break;
            }
            // A head that has crashed is off the board, or has not left its cell.
            let is_step = board.direction(from, to).is_some() || from == to;
            if !is_step && board.grid().index(to).is_some() {
                self.latest.insert(known, Jump { number, from, to });
            }
        }
        self.latest
            .drain(..self.latest.len().saturating_sub(MOST_JOINED));
    }
}

/// Draws the dots anew whenever a head has jumped, or a tail has followed it.
pub(super) fn join_parts(
    mut pictures: Query<(Entity, &SnakePicture, &Glide, &mut Jumps)>,
    snakes: Snakes,
    looks: Res<Looks>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, picture, glide, mut jumps) in &mut pictures {
        let mut wanted = jumps.latest.clone();
        wanted.retain(|jump| glide.ends.tail < jump.number as f32);
        if wanted == jumps.joined || picture.is_ghost {
            continue;
        }
        if let Some(old) = jumps.dots.take() {
            commands.entity(old).despawn();
        }

        if let Some(snake) = snakes.get(picture)
            && !wanted.is_empty()
        {
            let colour = looks.colour(snake.head.player()).with_alpha(DOT_OPACITY);
            let dots = commands.spawn((
                Name::new("Jump"),
                dot_picture(DOT_RADIUS),
                Mesh2d(meshes.add(mesh(dots_along(&wanted, colour)))),
                Transform::from_xyz(0.0, 0.0, UNDER_FOOD),
                ChildOf(entity),
            ));
            jumps.dots = Some(dots.id());
        }
        jumps.joined = wanted;
    }
}

fn dots_along(jumps: &[Jump], colour: Color) -> Vec<Quad> {
    let mut dots = Vec::new();
    for jump in jumps {
        let from = jump.from.centre();
        let to = jump.to.centre();
        let count = (from.distance(to) / DOT_SPACING) as u32;
        for index in 1..count {
            let place = from.lerp(to, index as f32 / count as f32);
            dots.push(dot(place, DOT_RADIUS, colour));
        }
    }
    dots
}
