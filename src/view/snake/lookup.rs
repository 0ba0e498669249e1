//! Finds the snake that a picture shows, whether it is in this world or in the ghost's.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Body, Gait, Head, Outcome, Run, Score, Segment, Wake},
    grid::Cell,
    replay::Ghost,
};

use super::{SnakePicture, ribbon::Bead};
use crate::view::stride::Stride;

type SnakeData = (
    &'static Head,
    &'static Body,
    &'static Score,
    Option<&'static Gait>,
);

/// Read access to every snake that is drawn.
///
/// The ghost plays its replay in a second `World`, which no `Query` reaches. This custom system
/// parameter hides that, so that each step draws both kinds of snake with the same code.
#[derive(SystemParam)]
pub(super) struct Snakes<'w, 's> {
    heads: Query<'w, 's, SnakeData>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
    wakes: Query<'w, 's, &'static Wake>,
    run: Res<'w, Run>,
    ghost: Option<Res<'w, Ghost>>,
}

/// What the rules say of one snake.
pub(super) struct Snake<'a> {
    pub head: &'a Head,
    pub body: &'a Body,
    pub stride: Stride,
    pub score: u32,
    /// The cell that the head holds.
    pub cell: Cell,
}

impl Snake<'_> {
    pub fn has_won(&self, run: &Run) -> bool {
        let winner = Some(self.head.player());
        (run.outcome() == Outcome::Won && !self.head.is_wild())
            || run.outcome() == Outcome::Over { winner }
    }
}

impl Snakes<'_, '_> {
    pub fn get(&self, picture: &SnakePicture) -> Option<Snake<'_>> {
        let ((head, body, score, gait), run) = match self.ghost_world(picture) {
            Some(world) => {
                let entity = world.get_entity(picture.head).ok()?;
                (entity.get_components::<SnakeData>().ok()?, world.resource())
            }
            None => (self.heads.get(picture.head).ok()?, &*self.run),
        };
        Some(Snake {
            head,
            body,
            stride: Stride::of(body, gait, run),
            score: score.0,
            cell: self.bead(picture, picture.head)?.cell,
        })
    }

    /// The snake's cells, from the head to the tail. Each is looked up only when it is asked for.
    pub fn beads(&self, picture: &SnakePicture, snake: &Snake) -> impl Iterator<Item = Bead> {
        let segments = snake.body.with_head(picture.head);
        segments.filter_map(|segment| self.bead(picture, segment))
    }

    /// The snake's [`Wake`], which changes its colours. A ghost's is not shown.
    pub fn wake(&self, picture: &SnakePicture) -> Option<&Wake> {
        if picture.is_ghost {
            return None;
        }
        self.wakes.get(picture.head).ok()
    }

    /// The ghost's world, if the picture shows a ghost.
    fn ghost_world(&self, picture: &SnakePicture) -> Option<&World> {
        match &self.ghost {
            Some(ghost) if picture.is_ghost => Some(ghost.world()),
            _ => None,
        }
    }

    fn bead(&self, picture: &SnakePicture, entity: Entity) -> Option<Bead> {
        let (&cell, segment) = match self.ghost_world(picture) {
            Some(world) => (world.get::<Cell>(entity)?, world.get::<Segment>(entity)?),
            None => self.segments.get(entity).ok()?,
        };
        Some(Bead {
            lump: segment.lump,
            ..Bead::new(cell)
        })
    }
}
