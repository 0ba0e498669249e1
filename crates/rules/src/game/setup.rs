//! Starts a run, and builds the indexes over its entities.

use bevy_app::prelude::*;
use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};
use bevy_reflect::prelude::*;

use super::{
    Board, Body, Head, Moment, Run, Score, Segment, Snapshot,
    food::restock,
    jump_to,
    pieces::{index_changes, note_all},
    run::top_score,
    snapshot::despawn_all,
    twist,
};
use crate::{grid::Cell, mode::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_message::<Started>()
        .add_systems(RunSetup, restock)
        .edit_schedule(RunSetup, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
}

/// Marks an entity that is despawned when the board is laid out anew.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct PartOfRun;

/// The board was laid out anew: for a new run, or at another tick of this one.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Started;

/// The run has been changed by something other than a tick: a new start, a restore or an edit.
#[derive(Event)]
pub struct Reindexed;

/// Runs once on the opening position, before any twist's setup.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RunSetup;

/// Replaces whatever run the world holds.
pub fn start(world: &mut World, mode: Mode, seed: u64) {
    let old = world
        .query_filtered::<Entity, With<PartOfRun>>()
        .iter(world)
        .collect();
    despawn_all(world, old);
    lay_out(world, mode, seed);
    world.run_schedule(RunSetup);
    twist::run_twists(world, None);
    world.resource_mut::<Messages<Moment>>().clear();
}

/// Shows what the mode itself lays out. Whatever is where it belongs already stays as it is.
pub fn lay_out(world: &mut World, mode: Mode, seed: u64) {
    twist::install(world, &mode);
    let opening = Snapshot::opening(&mode, seed);
    let mut snakes = world.query::<(Entity, &Head, &Body)>();
    let surplus = snakes
        .iter(world)
        .filter(|(_, head, _)| head.snake >= opening.snakes().len());
    let surplus = surplus
        .flat_map(|(entity, _, body)| body.with_head(entity))
        .collect();
    despawn_all(world, surplus);
    world.insert_resource(mode);
    jump_to(world, &opening);
}

/// Works out again all that follows from the entities and the mode, after an edit to either.
pub fn reindex(world: &mut World) {
    run_indexer(world, clear_board);
    run_indexer(world, index_snakes);
    run_indexer(world, note_all);
    run_indexer(world, index_changes);
    world.trigger(Reindexed);
}

pub(super) fn run_indexer<M>(world: &mut World, system: impl IntoSystem<(), (), M> + 'static) {
    world
        .run_system_cached(system)
        .expect("`GamePlugin` adds what it needs");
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
    heads: Query<(Entity, &Head, &Body)>,
    cells: Query<&Cell>,
    mut board: ResMut<Board>,
) {
    for (entity, head, body) in &heads {
        if !head.is_alive() {
            continue;
        }
        for &cell in cells.iter_many(body.with_head(entity)) {
            board.remove_segment(cell, head.snake);
        }
    }
}

/// Puts the snakes on a board that has none.
pub(super) fn index_snakes(
    mut heads: Query<(Entity, &Head, &mut Body)>,
    segments: Query<(&Cell, &Segment)>,
    scores: Query<(&Score, Option<&Head>)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut run: ResMut<Run>,
) {
    for (entity, head, mut body) in &mut heads {
        let mut lumps = 0;
        for (&cell, segment) in segments.iter_many(body.iter().chain([entity])) {
            lumps += u32::from(segment.lump);
            if head.is_alive() {
                board.add_segment(cell, head.snake);
            }
        }
        body.lumps = lumps;
        body.revision = body.revision.wrapping_add(1);
    }
    run.set_pace(&mode, top_score(scores, &mode));
}
