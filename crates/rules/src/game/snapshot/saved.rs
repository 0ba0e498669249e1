//! Lets a snapshot hold a twist's components and resources without knowing their types.
//!
//! Registering a type stores a few functions for it, which read, insert and remove a value.

use std::{
    any::TypeId,
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy_ecs::{archetype::Archetype, component::ComponentId, prelude::*};
use bevy_reflect::prelude::*;

use super::hashing::hashed_bytes;
use crate::game::{Food, Segment};

/// A copy of one component or resource. Two are equal if they have the same type and hash alike.
#[derive(Clone)]
pub(in crate::game) struct Saved {
    value: Arc<dyn Reflect>,
    /// The bytes that the value feeds to a hasher, by which it is compared and sorted.
    hashed: Vec<u8>,
    insert: fn(&dyn Reflect, &mut World, Entity),
}

/// Every type that has been registered, in the order of their names.
#[derive(Resource, Clone, Default)]
pub(in crate::game) struct SavedTypes {
    components: Vec<SavedType>,
    resources: Vec<SavedType>,
}

/// One registered type. If it is a resource, its functions ignore their `Entity` argument.
#[derive(Clone, Copy)]
struct SavedType {
    name: &'static str,
    id: TypeId,
    register: fn(&mut World) -> ComponentId,
    read: fn(&World, Entity) -> Option<Saved>,
    remove: fn(&mut World, Entity),
}

/// The value of type `T` in this list, if there is one.
pub(super) fn find<T: Reflect>(saved: &[Saved]) -> Option<&T> {
    saved.iter().find_map(|saved| saved.value().downcast_ref())
}

/// Replaces the component of this type in a list, if it has one.
#[cfg(feature = "inspector")]
pub(super) fn replace<C: Component + Reflect + Clone + Hash>(saved: &mut [Saved], new: &C) {
    for old in saved {
        if old.value().is::<C>() {
            *old = Saved::component(new);
        }
    }
}

/// A clone of a value that is known to be a `T`.
fn copy<T: Reflect + Clone>(value: &dyn Reflect) -> T {
    value
        .downcast_ref::<T>()
        .expect("a value is kept beside its own `insert`")
        .clone()
}

impl Saved {
    pub(in crate::game) fn component<C: Component + Reflect + Clone + Hash>(component: &C) -> Self {
        Self::new(component, |value, world, entity| {
            world.entity_mut(entity).insert(copy::<C>(value));
        })
    }

    fn new<T: Reflect + Clone + Hash>(
        value: &T,
        insert: fn(&dyn Reflect, &mut World, Entity),
    ) -> Self {
        Self {
            value: Arc::new(value.clone()),
            hashed: hashed_bytes(value),
            insert,
        }
    }

    pub(super) fn value(&self) -> &dyn Reflect {
        &*self.value
    }

    pub(super) fn hashed_capacity(&self) -> usize {
        self.hashed.capacity()
    }

    fn key(&self) -> (&str, &[u8]) {
        (self.value().reflect_type_path(), &self.hashed)
    }
}

impl SavedTypes {
    pub fn add_component<C: Component + Reflect + TypePath + Clone + Hash>(&mut self) -> &mut Self {
        let saved_type = SavedType {
            name: C::type_path(),
            id: TypeId::of::<C>(),
            register: World::register_component::<C>,
            read: |world, entity| world.get::<C>(entity).map(Saved::component),
            remove: |world, entity| {
                world.entity_mut(entity).remove::<C>();
            },
        };
        saved_type.insert_into(&mut self.components);
        self
    }

    pub fn add_resource<R: Resource + Reflect + TypePath + Clone + Hash>(&mut self) {
        let saved_type = SavedType {
            name: R::type_path(),
            id: TypeId::of::<R>(),
            register: World::register_component::<R>,
            read: |world, _| {
                let resource = world.get_resource::<R>()?;
                Some(Saved::new(resource, |value, world, _| {
                    world.insert_resource(copy::<R>(value));
                }))
            },
            remove: |world, _| {
                world.remove_resource::<R>();
            },
        };
        saved_type.insert_into(&mut self.resources);
    }

    pub(super) fn component_ids(&self, world: &mut World) -> Vec<ComponentId> {
        self.components
            .iter()
            .map(|saved| (saved.register)(world))
            .collect()
    }

    /// Food, and every entity with a registered component that is no part of a snake.
    pub(super) fn pieces(&self, world: &World) -> impl Iterator<Item = Entity> {
        let archetypes = self.archetypes_of_pieces(world);
        archetypes
            .flat_map(Archetype::entities)
            .map(|entity| entity.id())
    }

    /// The archetypes of those entities. An archetype holds all entities that have one set of
    /// components.
    pub(super) fn archetypes_of_pieces<'w>(
        &self,
        world: &'w World,
    ) -> impl Iterator<Item = &'w Archetype> {
        let mut wanted: Vec<ComponentId> = world.component_id::<Food>().into_iter().collect();
        for saved_type in &self.components {
            if let Some(id) = world.components().get_id(saved_type.id) {
                wanted.push(id);
            }
        }
        let segment = world.component_id::<Segment>();
        world.archetypes().iter().filter(move |archetype| {
            let is_snake = segment.is_some_and(|id| archetype.contains(id));
            !is_snake && wanted.iter().any(|&id| archetype.contains(id))
        })
    }

    pub(super) fn components_of(&self, world: &World, entity: Entity) -> Vec<Saved> {
        read(&self.components, world, entity)
    }

    pub(super) fn resources_of(&self, world: &World) -> Vec<Saved> {
        read(&self.resources, world, Entity::PLACEHOLDER)
    }

    pub(super) fn set_components(&self, world: &mut World, entity: Entity, wanted: &[Saved]) {
        set(&self.components, world, entity, wanted);
    }

    pub(super) fn set_resources(&self, world: &mut World, wanted: &[Saved]) {
        set(&self.resources, world, Entity::PLACEHOLDER, wanted);
    }
}

impl SavedType {
    /// Adds this type to a list that is sorted by name, unless it is there already.
    fn insert_into(self, types: &mut Vec<Self>) {
        if let Err(place) = types.binary_search_by_key(&self.name, |other| other.name) {
            types.insert(place, self);
        }
    }
}

fn read(types: &[SavedType], world: &World, entity: Entity) -> Vec<Saved> {
    types
        .iter()
        .filter_map(|saved| (saved.read)(world, entity))
        .collect()
}

/// Makes the registered values what `wanted` says. It touches none that is right already, so that
/// change detection sees only real changes.
fn set(types: &[SavedType], world: &mut World, entity: Entity, wanted: &[Saved]) {
    let present = read(types, world, entity);
    for saved in wanted {
        if !present.contains(saved) {
            (saved.insert)(saved.value(), world, entity);
        }
    }
    // Removing comes last, since inserting one component may bring along another that it requires.
    for saved_type in types {
        let is_wanted = wanted
            .iter()
            .any(|saved| saved.value().reflect_type_path() == saved_type.name);
        if !is_wanted {
            (saved_type.remove)(world, entity);
        }
    }
}

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Saved {}

impl PartialOrd for Saved {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Saved {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl Hash for Saved {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl fmt::Debug for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().debug(f)
    }
}
