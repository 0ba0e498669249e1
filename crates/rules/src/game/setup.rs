//! Starts a run, and rebuilds the [`Board`] from the entities.
//!
//! These functions take the whole `World`, so that a caller sees their result at once and does not
//! have to wait for a schedule to run.

use bevy_app::prelude::*;
use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};
use bevy_reflect::prelude::*;

use super::{
    Board, Body, Head, Moment, Run, Score, Segment, Snapshot,
    food::spawn_food,
    jump_to,
    pieces::{index_changes, note_all},
    run::{keep_pace, top_score},
    snapshot::despawn_all,
    twist::{self, Stage},
};
use crate::{grid::Cell, mode::Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Started>();
    app.add_systems(RunSetup, spawn_food);
    app.edit_schedule(RunSetup, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// Marks an entity that is despawned when a new run starts.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct PartOfRun;

/// The board was laid out anew: for a new run, or for a jump to another tick of this one.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Started;

/// The run has been changed by something other than a tick: a new start, a restore or an edit.
#[derive(Event)]
pub struct Reindexed;

/// A schedule of Coil's own. It runs once on the opening position, before any twist's setup.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RunSetup;

/// Starts a run of this mode, in place of whatever run the world holds.
pub fn start(world: &mut World, mode: Mode, seed: u64) {
    let old_entities = world
        .query_filtered::<Entity, With<PartOfRun>>()
        .iter(world)
        .collect();
    despawn_all(world, old_entities);

    lay_out(world, mode, seed);
    world.run_schedule(RunSetup);
    twist::run_twists(world, Stage::Setup);
    // A twist may have given points already.
    run_once(world, keep_pace);
    // What twists announce while they set up is not worth a sound or an effect.
    world.resource_mut::<Messages<Moment>>().clear();
}

/// Puts the mode's snakes and tiles on the board, with no random food and nothing of its twists.
///
/// Entities that are already in the right place stay, so the editor can call this after each
/// stroke.
pub fn lay_out(world: &mut World, mode: Mode, seed: u64) {
    twist::install(world, &mode);
    let opening = Snapshot::opening(&mode, seed);

    let mut surplus = Vec::new();
    for (entity, head, body) in world.query::<(Entity, &Head, &Body)>().iter(world) {
        if head.snake >= opening.snakes().len() {
            surplus.extend(body.with_head(entity));
        }
    }
    despawn_all(world, surplus);

    world.insert_resource(mode);
    jump_to(world, &opening);
}

/// Rebuilds the [`Board`], and all else that follows from the entities and the mode. Call it after
/// changing either by hand.
pub fn reindex(world: &mut World) {
    run_once(world, clear_board);
    run_once(world, index_snakes);
    run_once(world, note_all);
    run_once(world, index_changes);
    world.trigger(Reindexed);
}

/// Runs one system at once, outside any schedule.
pub(super) fn run_once<M>(world: &mut World, system: impl IntoSystem<(), (), M> + 'static) {
    world
        .run_system_cached(system)
        .expect("`GamePlugin` adds what the system needs");
}

fn clear_board(mode: Res<Mode>, mut board: ResMut<Board>) {
    if mode.is_changed() {
        *board = Board::new(&mode);
    } else {
        board.clear();
    }
}

/// Takes the snakes off the board, and leaves the rest of it as it is.
pub(super) fn unindex_snakes(
    snakes: Query<(Entity, &Head, &Body)>,
    cells: Query<&Cell>,
    mut board: ResMut<Board>,
) {
    for (entity, head, body) in &snakes {
        if !head.is_alive() {
            continue;
        }
        for &cell in cells.iter_many(body.with_head(entity)) {
            board.remove_segment(cell, head.snake);
        }
    }
}

/// Puts the snakes on a board that has none, counts their lumps, and sets the speed by their
/// scores.
pub(super) fn index_snakes(
    mut snakes: Query<(Entity, &Head, &mut Body)>,
    segments: Query<(&Cell, &Segment)>,
    scores: Query<(&Score, Option<&Head>)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut run: ResMut<Run>,
) {
    for (entity, head, mut body) in &mut snakes {
        let mut lumps = 0;
        for (&cell, segment) in segments.iter_many(body.with_head(entity)) {
            if segment.lump {
                lumps += 1;
            }
            if head.is_alive() {
                board.add_segment(cell, head.snake);
            }
        }
        body.lumps = lumps;
        body.revision = body.revision.wrapping_add(1);
    }
    run.set_pace(&mode, top_score(scores, &mode));
}
