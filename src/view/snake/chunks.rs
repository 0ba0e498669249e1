//! Turns a snake's [`Ribbon`] into meshes.
//!
//! A body is cut into chunks of [`BEADS_PER_CHUNK`] cells, each with a mesh of its own. A tick
//! rewrites only the newest chunk, so that a frame costs the same however long the snake is.

use std::collections::BTreeMap;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use coil_rules::game::Board;

use super::{SnakePicture, culling::InView, ribbon::Ribbon};
use crate::view::quads::{mesh, reshape};

const BEADS_PER_CHUNK: u32 = 256;
/// How far a chunk lies above the one before, so that the newer part of a snake covers the older.
const DEPTH_PER_CHUNK: f32 = 1.0 / 1024.0;

/// The meshes of one snake's body.
#[derive(Component, Default)]
pub(super) struct Chunks {
    /// Chunk 0 shows the beads from number 0, chunk 1 those from [`BEADS_PER_CHUNK`], and so on.
    by_index: BTreeMap<u32, Chunk>,
    /// The number of the first bead that has changed since the meshes were written, if any has.
    pub outdated_from: Option<u32>,
}

struct Chunk {
    entity: Entity,
    mesh: Handle<Mesh>,
}

/// Drops the chunks that a snake's tail has left, and rewrites or spawns those that have changed.
pub(super) fn rewrite_meshes(
    mut pictures: Query<(Entity, &SnakePicture, &Ribbon, &mut Chunks), With<InView>>,
    board: Res<Board>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (parent, picture, ribbon, mut chunks) in &mut pictures {
        let Some(first_changed) = chunks.outdated_from.take() else {
            continue;
        };

        let numbers = ribbon.numbers();
        let needed = numbers.start / BEADS_PER_CHUNK..numbers.end.div_ceil(BEADS_PER_CHUNK);
        let unneeded = chunks
            .by_index
            .extract_if(.., |index, _| !needed.contains(index));
        for (_, chunk) in unneeded {
            commands.entity(chunk.entity).despawn();
        }

        let first_outdated = needed.start.max(first_changed / BEADS_PER_CHUNK);
        for index in first_outdated..needed.end {
            let first_bead = index * BEADS_PER_CHUNK;
            let quads = ribbon.quads(first_bead..first_bead + BEADS_PER_CHUNK, &board);
            if let Some(chunk) = chunks.by_index.get(&index) {
                reshape(&mut meshes, &chunk.mesh, quads);
                continue;
            }

            let mesh = meshes.add(mesh(quads));
            let entity = commands
                .spawn((
                    Name::new("Snake chunk"),
                    Mesh2d(mesh.clone()),
                    MeshMaterial2d(picture.material.clone()),
                    // The mesh keeps changing shape, so its bounds must not decide what is drawn.
                    NoFrustumCulling,
                    Transform::from_xyz(0.0, 0.0, index as f32 * DEPTH_PER_CHUNK),
                    ChildOf(parent),
                ))
                .id();
            chunks.by_index.insert(index, Chunk { entity, mesh });
        }
    }
}
