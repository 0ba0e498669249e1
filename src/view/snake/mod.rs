//! Draws each snake, the ghost's too, as one body that glides between cells.
//!
//! The rules' entities are never drawn themselves. Each snake gets a separate [`SnakePicture`]
//! entity, and in every frame the systems in [`plugin`] bring it up to date, one step each. The
//! result is a mesh with a square for each cell, and a material that tells `snake.wgsl` what to
//! draw in those squares.

mod chunks;
mod correction;
mod culling;
mod exit;
mod extras;
mod face;
mod jumps;
mod lookup;
mod material;
mod ribbon;

use bevy::{prelude::*, sprite_render::Material2dPlugin};
use coil_rules::{
    game::{Board, Head, PartOfRun, Score, Started},
    mode::{Growth, Mode, Theme},
    replay::Ghost,
};

use self::{
    chunks::Chunks,
    correction::Correction,
    culling::Presence,
    exit::Sinking,
    extras::Pose,
    face::Face,
    jumps::Jumps,
    lookup::Snakes,
    material::SnakeMaterial,
    ribbon::{Ends, Ribbon},
};
use super::{Drawing, Layer, cues::CRASH_GLIDE, stride::Gliding};
use crate::session::Settled;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<SnakeMaterial>::default());
    app.add_systems(
        Update,
        (
            spawn_pictures.run_if(on_message::<Started>),
            follow_bodies,
            culling::cull_pictures,
            glide_between_cells,
            exit::sink_winners,
            jumps::join_parts,
            face::delight_eaters,
            face::animate_faces,
            extras::update_poses,
            material::update_materials,
            chunks::rewrite_meshes,
            extras::spawn_extras,
            extras::place_extras,
        )
            .chain()
            .in_set(Drawing::Board),
    );
}

/// The picture of one snake. Its children are the meshes of its body, and its extras.
///
/// `#[require]` makes Bevy add the other components with it. Each holds the state of one step.
#[derive(Component)]
#[require(Name::new("Snake picture"), PartOfRun, Visibility::Hidden)]
#[require(Ribbon, Chunks, Correction, Presence, Glide, Face, Pose)]
#[require(Sinking, Jumps)]
struct SnakePicture {
    /// The entity that has the snake's [`Head`].
    head: Entity,
    /// Whether `head` is an entity of the ghost's world, and not of this one.
    is_ghost: bool,
    material: Handle<SnakeMaterial>,
    /// The snake's score when its body last changed. A higher one means that it has eaten.
    last_score: u32,
}

impl SnakePicture {
    /// Whether the snake blushes, takes fright and shows its extras.
    fn has_feelings(&self, theme: &Theme) -> bool {
        theme.is_lively() && !self.is_ghost
    }
}

/// Where a snake is drawn in this frame, on its way from one tick's cells to the next one's.
#[derive(Component, Default)]
struct Glide {
    /// How far the head has come into the cell that it holds, from 0 to 1.
    progress: f32,
    ends: Ends,
}

/// Spawns a picture for each snake of a run that has just started, and for each of its ghost's.
fn spawn_pictures(
    heads: Query<(Entity, &Head, &Score)>,
    ghost: Option<Res<Ghost>>,
    mut materials: ResMut<Assets<SnakeMaterial>>,
    mut commands: Commands,
) {
    for (entity, head, score) in &heads {
        let picture = SnakePicture {
            head: entity,
            is_ghost: false,
            material: materials.add(SnakeMaterial::default()),
            last_score: score.0,
        };
        // Each snake has a depth of its own, so that two that overlap do not flicker.
        let transform = Layer::Snakes.at_depth(Vec2::ZERO, depth_of(head));
        commands.spawn((picture, transform));
    }

    if let Some(ghost) = &ghost
        && let Some(mut ghost_heads) = ghost.world().try_query::<(Entity, &Head)>()
    {
        for (entity, head) in ghost_heads.iter(ghost.world()) {
            // A ghost's wild snakes would be taken for this run's.
            if head.is_wild() {
                continue;
            }
            let picture = SnakePicture {
                head: entity,
                is_ghost: true,
                material: materials.add(SnakeMaterial::default()),
                last_score: 0,
            };
            commands.spawn((picture, Layer::Ghost.at(Vec2::ZERO)));
        }
    }
}

/// How far a snake lies above its layer. Wild snakes may be hundreds, and lie just under it.
fn depth_of(head: &Head) -> f32 {
    if head.is_wild() {
        return head.snake() as f32 / 1024.0 - 0.5;
    }
    head.snake() as f32 / 2.0
}

/// Copies the cells that each snake has entered since the last frame into its [`Ribbon`].
fn follow_bodies(
    mut pictures: Query<(
        &mut SnakePicture,
        &mut Ribbon,
        &mut Chunks,
        &mut Correction,
        &mut Jumps,
    )>,
    snakes: Snakes,
    settled: Option<Res<Settled>>,
    board: Res<Board>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    time: Res<Time>,
) {
    // `Settled` exists only in an online round, where a rollback may change a snake's past.
    let smooths_rollbacks = settled.is_some() && theme.glides();

    for (mut picture, mut ribbon, mut chunks, mut correction, mut jumps) in &mut pictures {
        let Some(snake) = snakes.get(&picture) else {
            continue;
        };

        correction.is_backing_out = smooths_rollbacks
            && correction.back_out(&ribbon, snake.body, snakes.beads(&picture, &snake), &time);
        if correction.is_backing_out {
            continue;
        }

        let beads = snakes.beads(&picture, &snake);
        let Some(first_changed) = ribbon.follow(snake.body, snake.stride, beads) else {
            continue;
        };
        jumps.follow(&ribbon, first_changed, &board);
        // The meshes of a snake that is out of view have earlier changes yet to come.
        let outdated_from = chunks.outdated_from.unwrap_or(u32::MAX);
        chunks.outdated_from = Some(first_changed.min(outdated_from));

        // Where a snake grows at its tail, the rules already carry each meal down its body.
        let has_eaten = snake.score > picture.last_score;
        if has_eaten && !picture.is_ghost && mode.snake.growth != Growth::AtTail {
            ribbon.swallow();
        }
        picture.last_score = snake.score;
    }
}

/// Moves each snake's head and tail as far into their cells as the time since the last tick says.
fn glide_between_cells(
    mut pictures: Query<(&SnakePicture, &Ribbon, &mut Correction, &mut Glide)>,
    snakes: Snakes,
    gliding: Gliding,
    board: Res<Board>,
    theme: Res<Theme>,
    time: Res<Time>,
) {
    for (picture, ribbon, mut correction, mut glide) in &mut pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };

        glide.progress = gliding.progress(snake.stride);
        let has_crashed = !snake.head.is_alive();
        if has_crashed {
            // The head stops where it touches what it has hit.
            let limit = if theme.is_smooth() { CRASH_GLIDE } else { 0.0 };
            glide.progress = glide.progress.min(limit as f32);
        }

        let true_ends = ribbon.ends(snake.stride, glide.progress, has_crashed, &board);
        glide.ends = correction.ends(ribbon, true_ends, &time);
    }
}
