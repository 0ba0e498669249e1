//! Lays a position out as entities, and builds the indexes over them.

use bevy::prelude::*;

use super::{
    Bird, Board, Body, Food, Head, Position, Run, Score, Segment,
    food::{Expiries, restock},
    snake::segment,
};
use crate::{grid::Cell, mode::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_message::<Started>();
}

/// Marks an entity that is despawned when the board is laid out anew.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct PartOfRun;

/// The board was laid out anew: for a new run, or at another tick of this one.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Started;

/// Replaces whatever run the world holds.
pub(crate) fn start(world: &mut World, mode: Mode, seed: u64) {
    let opening = Position::opening(&mode, seed);
    world.insert_resource(mode);
    restore(world, &opening);
    world.run_system_cached(restock).expect("`GamePlugin` adds what `restock` needs");
}

/// Puts the world at a position of the mode that it already holds.
pub(crate) fn restore(world: &mut World, position: &Position) {
    let old: Vec<_> = world.query_filtered::<Entity, With<PartOfRun>>().iter(world).collect();
    for entity in old {
        // It may have gone already, as the child of another.
        let _ = world.try_despawn(entity);
    }

    for snake in &position.snakes {
        let part =
            |place: usize| segment(snake.body[place], snake.lumps.binary_search(&place).is_ok());
        let mut body = Body::default();
        for behind in world.spawn_batch((1..snake.body.len()).map(part)) {
            body.push_tail(behind);
        }
        world
            .spawn((part(0), snake.head.clone(), body, Score(snake.score)))
            .insert(Name::new("Head"));
    }
    world.spawn_batch(position.food.iter().map(|&(cell, food)| food.at(cell)));
    if let Some(flight) = &position.flight {
        world.spawn((Bird, flight.bird, Score(flight.score)));
        world.spawn_batch(flight.pillars.iter().copied());
    }
    world.insert_resource(position.run.clone());
    reindex(world);
    world.write_message(Started);
}

/// Works out again all that follows from the entities and the mode, after an edit to either.
pub(crate) fn reindex(world: &mut World) {
    world.run_system_cached(rebuild_indexes).expect("`GamePlugin` adds what the indexes need");
}

fn rebuild_indexes(
    mut heads: Query<(Entity, &Head, &mut Body)>,
    segments: Query<(&Cell, &Segment)>,
    food: Query<(Entity, &Cell, &Food)>,
    scores: Query<&Score>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut expiries: ResMut<Expiries>,
    mut run: ResMut<Run>,
) {
    *board = Board::new(&mode);
    for (entity, head, mut body) in &mut heads {
        let mut lumps = 0;
        for (&cell, segment) in segments.iter_many(body.iter().chain([entity])) {
            lumps += u32::from(segment.lump);
            if head.is_alive() {
                board.add_segment(cell, head.player);
            }
        }
        body.lumps = lumps;
        body.upheavals = body.upheavals.wrapping_add(1);
    }

    expiries.0.clear();
    for (entity, &cell, food) in &food {
        board.add_food(cell, entity, food.lasting);
        expiries.0.extend(food.expires.map(|tick| (tick, cell, entity)));
    }
    expiries.0.make_contiguous().sort_by_key(|&(tick, ..)| tick);
    run.set_pace(&mode, scores.iter().map(|score| score.0).max().unwrap_or(0));
}
