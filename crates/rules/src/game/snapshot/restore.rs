//! Puts a world back as a snapshot has it, keeping every entity that it can.

use bevy_ecs::{
    entity::{EntityHashMap, EntityHashSet},
    prelude::*,
};
use bevy_platform::collections::HashMap;

use super::{LastMove, Piece, SavedTypes, Snake, Snapshot};
use crate::{
    game::{
        Ate, Body, Died, Head, Moment, PartOfRun, Segment, Started, components::new_segment,
        reindex,
    },
    grid::Cell,
};

/// A snapshot has been restored, so the world is at another moment of the run.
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
        let mut heads = HashMap::new();
        for (entity, head) in world.query::<(Entity, &Head)>().iter(world) {
            heads.insert(head.snake, entity);
        }
        for (snake, &last_move) in self.snakes.iter().zip(&self.last_moves) {
            let head = match heads.get(&snake.head.snake) {
                Some(&entity) => entity,
                None => world.spawn(Name::new("Head")).id(),
            };
            snake.apply(world, head, last_move);
            types.set_components(world, head, &snake.components);
        }
    }

    fn apply_pieces(&self, world: &mut World) {
        let types = world.resource::<SavedTypes>().clone();
        let present = Piece::all(world);
        let Reuse { kept, spare } = reuse_entities(&present, &self.pieces);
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
        // A rule that has not read these messages yet would think that they belong to the next
        // tick.
        world.resource_mut::<Messages<Ate>>().clear();
        world.resource_mut::<Messages<Died>>().clear();
        world.resource_mut::<Messages<Moment>>().clear();
    }
}

/// Restores a snapshot as a visible jump. Effects that belonged to the moment before are despawned.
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

/// Gives an entity this component or takes it away, but touches nothing that is right already.
fn set_or_remove<C: Component + PartialEq>(mut entity: EntityWorldMut, wanted: Option<C>) {
    if entity.get::<C>() == wanted.as_ref() {
        return;
    }
    match wanted {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

/// What becomes of the entities that are on the board now.
struct Reuse {
    /// For each piece of the snapshot, the entity that it takes over, if any.
    kept: Vec<Option<Entity>>,
    /// The entities that no piece needs.
    spare: Vec<Entity>,
}

/// Finds entities for the wanted pieces among the present ones, so that the picture does not
/// flicker.
fn reuse_entities(present: &[(Entity, Piece)], wanted: &[Piece]) -> Reuse {
    // First, each piece takes an entity of its kind that is on its cell.
    let mut by_cell_and_kind: HashMap<_, Vec<Entity>> = HashMap::new();
    for (entity, piece) in present {
        by_cell_and_kind
            .entry((piece.cell, piece.kind()))
            .or_default()
            .push(*entity);
    }
    let mut kept = Vec::with_capacity(wanted.len());
    for piece in wanted {
        let candidates = by_cell_and_kind.get_mut(&(piece.cell, piece.kind()));
        kept.push(candidates.and_then(Vec::pop));
    }

    // Then a thing that has none takes any other of its kind, since it may have moved.
    let mut by_kind: HashMap<_, Vec<Entity>> = HashMap::new();
    for ((_, kind), entities) in by_cell_and_kind {
        by_kind.entry(kind).or_default().extend(entities);
    }
    for (piece, entity) in wanted.iter().zip(&mut kept) {
        if entity.is_none() && piece.kind().is_some() {
            *entity = by_kind.get_mut(&piece.kind()).and_then(Vec::pop);
        }
    }

    let spare = by_kind.into_values().flatten().collect();
    Reuse { kept, spare }
}

impl Piece {
    pub(super) fn apply(&self, world: &mut World, entity: Entity, types: &SavedTypes) {
        set_or_remove(world.entity_mut(entity), self.cell);
        types.set_components(world, entity, &self.components);
        set_or_remove(world.entity_mut(entity), self.food);
    }
}

impl Snake {
    /// Makes this entity the snake's head, and reuses the segments that it has.
    fn apply(&self, world: &mut World, head: Entity, last_move: LastMove) {
        let mut body = Body::default();
        let mut entities = vec![head];
        if let Some(old_body) = world.get::<Body>(head) {
            body = old_body.emptied();
            entities.extend(old_body.iter());
        }
        body.moved = last_move.moved;
        body.vacated = last_move.vacated;

        let length = self.body.len();
        if entities.len() > length {
            despawn_all(world, entities.split_off(length));
        }
        let missing_cells = &self.body[entities.len()..];
        entities.extend(world.spawn_batch(missing_cells.iter().copied().map(new_segment)));

        let mut segments = world.query::<(&mut Segment, &mut Cell)>();
        for (index, &entity) in entities.iter().enumerate().skip(1) {
            body.push_tail(entity);
            if let Ok((mut segment, mut cell)) = segments.get_mut(world, entity) {
                segment.lump = self.has_lump_at(index);
                *cell = self.body[index];
            }
        }

        let head_segment = Segment {
            lump: self.has_lump_at(0),
        };
        world.entity_mut(head).insert((
            self.head.clone(),
            body,
            head_segment,
            self.body[0],
            PartOfRun,
        ));
    }
}
