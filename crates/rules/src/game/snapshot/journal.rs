//! Takes one tick back by restoring only the pieces that it changed. Turn-based play does that for
//! every fatal press, and a whole snapshot of a board full of food would be too slow.

use std::mem::{replace, take};

use bevy_ecs::{change_detection::Tick as ChangeTick, entity::EntityHashMap, prelude::*};

use super::{Piece, Restored, SavedTypes, Snapshot};
use crate::{
    game::{
        Food, PartOfRun, Thing,
        pieces::index_changes,
        setup::{index_snakes, run_once, unindex_snakes},
    },
    grid::Cell,
    mode::Mode,
};

/// Follows one run in one world, and can put it back to the latest [`mark`](Self::mark).
pub(in crate::game) struct Journal {
    /// Each piece as it was at the mark.
    pieces: EntityHashMap<Piece>,
    /// The rest of the run as it was at the mark.
    rest: Snapshot,
    /// When it last looked for changes. This is a tick of Bevy's change detection, not of the game.
    last_look: ChangeTick,
}

/// The entities that have gained or lost a saved component since the journal last looked.
#[derive(Resource, Default)]
struct Touched(Vec<Entity>);

fn note_touch<E: EntityEvent>(event: On<E>, mut touched: ResMut<Touched>) {
    touched.0.push(event.event().event_target());
}

impl Journal {
    /// Copies the whole run, and spawns the observers that note each change from then on.
    pub fn begin(world: &mut World) -> Self {
        let mut watched = world.resource::<SavedTypes>().clone().component_ids(world);
        watched.push(world.register_component::<Cell>());
        watched.push(world.register_component::<Food>());
        world.insert_resource(Touched::default());
        for observer in [
            Observer::new(note_touch::<Insert>),
            Observer::new(note_touch::<Remove>),
        ] {
            world.spawn((observer.with_components(watched.clone()), PartOfRun));
        }
        world.flush();

        Self {
            pieces: Piece::all(world).into_iter().collect(),
            rest: Snapshot::without_pieces(world),
            last_look: world.increment_change_tick(),
        }
    }

    /// Remembers the present as the moment to go back to.
    pub fn mark(&mut self, world: &mut World) {
        for entity in self.changed_entities(world) {
            match Piece::of(world, entity) {
                Some(piece) => self.pieces.insert(entity, piece),
                None => self.pieces.remove(&entity),
            };
        }
        self.rest = Snapshot::without_pieces(world);
    }

    /// Goes back to the mark. It has the same effect as restoring a snapshot that was taken at the
    /// mark.
    pub fn go_back(&mut self, world: &mut World) {
        run_once(world, unindex_snakes);
        for entity in self.changed_entities(world) {
            self.put_back(entity, world);
        }
        self.rest.apply_snakes(world);
        self.rest.apply_resources(world);
        run_once(world, index_snakes);
        run_once(world, index_changes);
        world.trigger(Restored { is_jump: false });
    }

    /// Makes one changed entity what it was at the mark. One that is new since then is despawned.
    fn put_back(&mut self, entity: Entity, world: &mut World) {
        let Some(piece) = self.pieces.remove(&entity) else {
            let is_new_piece = Piece::of(world, entity).is_some();
            if is_new_piece {
                world.despawn(entity);
            }
            return;
        };
        let has_gone = world.get_entity(entity).is_err();
        let entity = if has_gone {
            world.spawn(PartOfRun).id()
        } else {
            entity
        };
        let types = world.resource::<SavedTypes>().clone();
        piece.apply(world, entity, &types);
        self.pieces.insert(entity, piece);
    }

    /// The entities that may have changed since the last call.
    fn changed_entities(&mut self, world: &mut World) -> Vec<Entity> {
        let last_look = replace(&mut self.last_look, world.increment_change_tick());
        let mut entities = take(&mut world.resource_mut::<Touched>().0);
        entities.extend(changed_in_place(world, last_look));
        entities.sort_unstable();
        entities.dedup();
        entities
    }
}

/// The pieces that a system has changed through a query, which no observer hears of.
fn changed_in_place(world: &World, last_look: ChangeTick) -> Vec<Entity> {
    let now = world.read_change_tick();
    let skips_plain_food = !world.resource::<Mode>().may_change_food_in_place();
    let food = world.component_id::<Food>();
    let thing = world.component_id::<Thing>();

    let mut changed = Vec::new();
    // An archetype holds all the entities that have one set of components.
    for archetype in world.resource::<SavedTypes>().archetypes_of_pieces(world) {
        let is_food = food.is_some_and(|food| archetype.contains(food));
        let is_thing = thing.is_some_and(|thing| archetype.contains(thing));
        if skips_plain_food && is_food && !is_thing {
            continue;
        }
        for member in archetype.entities() {
            let piece = world.entity(member.id());
            let is_changed = |&component| {
                let ticks = piece.get_change_ticks_by_id(component);
                ticks.is_some_and(|ticks| ticks.is_changed(last_look, now))
            };
            if archetype.components().iter().any(is_changed) {
                changed.push(piece.id());
            }
        }
    }
    changed
}
