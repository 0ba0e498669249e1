//! Puts a world back as a snapshot has it, keeping every entity that it can.

use std::iter::once;

use bevy_ecs::{
    entity::{EntityHashMap, EntityHashSet},
    prelude::*,
};
use bevy_platform::collections::HashMap;

use super::{Piece, SavedTypes, Snake, Snapshot};
use crate::{
    game::{Ate, Body, Died, Head, Moment, PartOfRun, Segment, Started, reindex, snake::segment},
    grid::Cell,
};

/// The world holds another moment than it did.
#[derive(Event, Clone, Copy)]
pub struct Restored {
    /// Whether the player is meant to see that, as in a seek, or not, as in a rollback.
    pub is_jump: bool,
}

impl Snapshot {
    /// Puts a world back to this moment of the mode that it is playing.
    ///
    /// Entities stay what they were, and bites, crashes and turns that happen again are not shown
    /// again, so a rollback cannot be seen. A recording forgets the presses made since.
    pub fn restore(&self, world: &mut World) {
        self.apply(world);
        world.trigger(Restored { is_jump: false });
    }

    fn apply(&self, world: &mut World) {
        self.apply_snakes(world);
        self.apply_pieces(world);
        self.apply_resources(world);
        reindex(world);
    }

    pub(super) fn apply_snakes(&self, world: &mut World) {
        let types = world.resource::<SavedTypes>().clone();
        let heads: Vec<_> = world
            .query::<(Entity, &Head)>()
            .iter(world)
            .map(head_of)
            .collect();
        for (snake, &last_move) in self.snakes.iter().zip(&self.last_moves) {
            let head = heads.iter().find(|&&(place, _)| place == snake.head.snake);
            let head = head.map_or_else(|| world.spawn(Name::new("Head")).id(), |&(_, id)| id);
            snake.apply(world, head, last_move);
            types.set_components(world, head, &snake.components);
        }
    }

    fn apply_pieces(&self, world: &mut World) {
        let types = world.resource::<SavedTypes>().clone();
        let present = Piece::all(world);
        let (kept, spare) = reuse_entities(&present, &self.pieces);
        despawn_all(world, spare);
        let present: EntityHashMap<Piece> = present.into_iter().collect();
        for (piece, entity) in self.pieces.iter().zip(kept) {
            let entity = entity.unwrap_or_else(|| world.spawn(PartOfRun).id());
            if present.get(&entity) != Some(piece) {
                piece.apply(world, entity, &types);
            }
        }
    }

    pub(super) fn apply_resources(&self, world: &mut World) {
        let types = world.resource::<SavedTypes>().clone();
        types.set_resources(world, &self.resources);
        world.insert_resource(self.draws.clone());
        world.insert_resource(self.run.clone());
        // A rule that has not read these yet would take them for news of the next tick.
        world.resource_mut::<Messages<Ate>>().clear();
        world.resource_mut::<Messages<Died>>().clear();
        world.resource_mut::<Messages<Moment>>().clear();
    }
}

/// Restores a snapshot for all to see: whatever else belonged to the moment before goes.
pub fn jump_to(world: &mut World, snapshot: &Snapshot) {
    let pieces: EntityHashSet = world.resource::<SavedTypes>().pieces(world).collect();
    let mut others = world.query_filtered::<Entity, (With<PartOfRun>, Without<Segment>)>();
    let leftovers = others
        .iter(world)
        .filter(|entity| !pieces.contains(entity))
        .collect();
    despawn_all(world, leftovers);
    snapshot.apply(world);
    world.trigger(Restored { is_jump: true });
    world.write_message(Started);
}

pub(in crate::game) fn despawn_all(world: &mut World, entities: Vec<Entity>) {
    for entity in entities {
        // It may have gone already, as the child of another.
        let _ = world.try_despawn(entity);
    }
}

fn head_of((entity, head): (Entity, &Head)) -> (usize, Entity) {
    (head.snake, entity)
}

fn set_or_remove<C: Component + PartialEq>(mut entity: EntityWorldMut, wanted: Option<C>) {
    match wanted {
        _ if entity.get::<C>() == wanted.as_ref() => {}
        Some(component) => _ = entity.insert(component),
        None => _ = entity.remove::<C>(),
    }
}

/// An entity for each wanted piece that has one, and the entities left over. A piece keeps the one
/// on its cell, and a thing that has moved takes another of its kind.
fn reuse_entities<'a>(
    present: &'a [(Entity, Piece)],
    wanted: &'a [Piece],
) -> (Vec<Option<Entity>>, Vec<Entity>) {
    let (mut kept, mut spare) = (vec![None; wanted.len()], Vec::from_iter(present));
    for in_place in [true, false] {
        let key = |piece: &'a Piece| (piece.cell.filter(|_| in_place), piece.kind());
        let mut by_key = HashMap::<_, Vec<_>>::new();
        spare
            .drain(..)
            .for_each(|old| by_key.entry(key(&old.1)).or_default().push(old));
        for (piece, entity) in wanted.iter().zip(&mut kept) {
            if entity.is_none() && (in_place || piece.kind().is_some()) {
                *entity = by_key
                    .get_mut(&key(piece))
                    .and_then(Vec::pop)
                    .map(|old| old.0);
            }
        }
        spare.extend(by_key.into_values().flatten());
    }
    (kept, spare.into_iter().map(|old| old.0).collect())
}

impl Piece {
    pub(super) fn apply(&self, world: &mut World, entity: Entity, types: &SavedTypes) {
        set_or_remove(world.entity_mut(entity), self.cell);
        types.set_components(world, entity, &self.components);
        set_or_remove(world.entity_mut(entity), self.food);
    }
}

impl Snake {
    fn apply(&self, world: &mut World, head: Entity, (moved, left): (bool, Option<Cell>)) {
        let old = world.get::<Body>(head);
        let mut body = Body::after(old, moved, left);
        let mut segments = Vec::from_iter(once(head).chain(old.into_iter().flat_map(Body::iter)));
        despawn_all(
            world,
            segments.split_off(self.body.len().min(segments.len())),
        );

        let part = |place: usize| {
            (
                Segment {
                    lump: self.lumps.binary_search(&(place as u32)).is_ok(),
                },
                self.body[place],
            )
        };
        let mut parts = world.query::<(&mut Segment, &mut Cell)>();
        for (place, &entity) in segments.iter().enumerate() {
            if let Ok((mut segment, mut cell)) = parts.get_mut(world, entity) {
                (*segment, *cell) = part(place);
            }
        }
        let new = (segments.len()..self.body.len()).map(part);
        segments.extend(world.spawn_batch(new.map(|(Segment { lump }, cell)| segment(cell, lump))));
        segments[1..]
            .iter()
            .for_each(|&segment| body.push_tail(segment));
        world
            .entity_mut(head)
            .insert((self.head.clone(), body, part(0), PartOfRun));
    }
}
