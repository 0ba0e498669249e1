//! Reads any entity's components by reflection, and writes their fields as text.
//!
//! In Bevy a resource is a component too, on an entity of its own, so all of this holds for those.

use std::any::TypeId;

use bevy::{
    ecs::resource::IsResource,
    prelude::*,
    reflect::{ReflectRef, TypeRegistry},
};
use coil_rules::{
    game::{Body, Cell, Food, Head, PartOfRun, Thing},
    mode::Mode,
};

/// The text for a field of a component that is not there.
pub(super) const ABSENT: &str = "(absent)";
/// A list shows this many of its items.
const ITEMS_SHOWN: usize = 3;

/// Whose type a component is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It is Coil's, or a twist's.
    Game,
    Engine,
}

/// A component that an entity has.
pub(super) struct ComponentEntry {
    pub name: String,
    pub origin: Origin,
    /// Its value, unless its type is not registered for reflection.
    pub value: Option<Box<dyn Reflect>>,
    pub is_mutable: bool,
}

impl ComponentEntry {
    /// Whether it is the rules' or a twist's, and not part of the window around them.
    pub fn is_of_rules(&self) -> bool {
        let Some(value) = &self.value else {
            return false;
        };
        self.origin == Origin::Game && !value.reflect_type_path().starts_with("coil_snake")
    }
}

/// One field of a component, as text.
pub(super) struct Field {
    /// The component's name and the field's, as in `Head.growth`.
    pub path: String,
    pub text: String,
}

fn origin_of(type_path: &str) -> Origin {
    if type_path.starts_with("bevy_") {
        Origin::Engine
    } else {
        Origin::Game
    }
}

/// Copies a value, unless it holds something that reflection cannot copy.
pub(super) fn copy(value: &dyn Reflect) -> Option<Box<dyn Reflect>> {
    value.reflect_clone().ok()
}

fn reflect<'w>(
    entity: EntityRef<'w>,
    type_id: Option<TypeId>,
    registry: &TypeRegistry,
) -> Option<&'w dyn Reflect> {
    let component = registry.get_type_data::<ReflectComponent>(type_id?)?;
    component.reflect(entity)
}

/// Copies an entity's components. Those that say what it is come first, then the rest by name,
/// and last those that reflection cannot show.
pub(super) fn components(world: &World, entity: Entity) -> Vec<ComponentEntry> {
    let Ok(infos) = world.inspect_entity(entity) else {
        return Vec::new();
    };
    let leading = [
        TypeId::of::<Cell>(),
        TypeId::of::<Head>(),
        TypeId::of::<Body>(),
        TypeId::of::<Thing>(),
        TypeId::of::<Food>(),
    ];
    let mut infos: Vec<_> = infos.collect();
    infos.sort_by_cached_key(|info| {
        let place = leading.iter().position(|&id| Some(id) == info.type_id());
        let name = info.name().shortname().to_string();
        (place.unwrap_or(leading.len()), name)
    });

    let registry = world.resource::<AppTypeRegistry>().read();
    let mut entries = Vec::new();
    for info in infos {
        let value = reflect(world.entity(entity), info.type_id(), &registry);
        entries.push(ComponentEntry {
            name: info.name().shortname().to_string(),
            origin: origin_of(&info.name()),
            value: value.and_then(copy),
            is_mutable: info.mutable(),
        });
    }
    entries.sort_by_key(|entry| entry.value.is_none());
    entries
}

/// Lists the entities of the resources that reflection can show, with their names, by name.
pub(super) fn resources(world: &mut World, origin: Origin) -> Vec<(Entity, String)> {
    let mut all = world.query::<(Entity, &IsResource)>();
    let registry = world.resource::<AppTypeRegistry>().read();
    let mut resources = Vec::new();
    for (entity, marker) in all.iter(world) {
        let Some(info) = world.components().get_info(marker.resource_component_id()) else {
            continue;
        };
        let is_shown = reflect(world.entity(entity), info.type_id(), &registry).is_some();
        // The mode has a tab of its own.
        let is_mode = info.type_id() == Some(TypeId::of::<Mode>());
        if is_shown && !is_mode && origin_of(&info.name()) == origin {
            resources.push((entity, info.name().shortname().to_string()));
        }
    }
    resources.sort_by(|(_, first), (_, second)| first.cmp(second));
    resources
}

/// Every field of the components that the rules have put on an entity.
pub(super) fn of_rules(world: &World, entity: Entity) -> Vec<Field> {
    let mut fields = Vec::new();
    for entry in components(world, entity) {
        if entry.is_of_rules()
            && let Some(value) = entry.value
            && !value.is::<PartOfRun>()
        {
            fields.extend(split(&entry.name, &*value));
        }
    }
    fields
}

/// The text of the field with this path.
pub(super) fn text_at(world: &World, entity: Entity, path: &str) -> Option<String> {
    for entry in components(world, entity) {
        let Some(value) = entry.value else {
            continue;
        };
        for field in split(&entry.name, &*value) {
            if field.path == path {
                return Some(field.text);
            }
        }
    }
    None
}

/// The names of a component's fields. One that is best read whole, such as a cell, has none.
pub(super) fn field_names(value: &dyn Reflect) -> Vec<String> {
    match value.reflect_ref() {
        _ if value.is::<Cell>() => Vec::new(),
        ReflectRef::Struct(fields) => fields.iter_fields().map(|(name, _)| name.into()).collect(),
        ReflectRef::TupleStruct(fields) => {
            let places = 0..fields.field_len();
            places.map(|place| place.to_string()).collect()
        }
        _ => Vec::new(),
    }
}

/// The path of a component's field. The empty name stands for the whole component.
pub(super) fn path(component: &str, field: &str) -> String {
    if field.is_empty() {
        return component.into();
    }
    format!("{component}.{field}")
}

fn split(component: &str, value: &dyn Reflect) -> Vec<Field> {
    let names = field_names(value);
    if names.is_empty() {
        return vec![Field {
            path: component.into(),
            text: describe(value),
        }];
    }
    let mut fields = Vec::new();
    for name in names {
        if let Ok(field) = value.reflect_path(name.as_str()) {
            fields.push(Field {
                path: path(component, &name),
                text: describe(field),
            });
        }
    }
    fields
}

/// Writes a value as `Debug` would, but with no paths of types, and with long lists cut short.
pub(super) fn describe(value: &dyn PartialReflect) -> String {
    if let Some(cell) = value.try_downcast_ref::<Cell>() {
        return cell.to_string();
    }
    match value.reflect_ref() {
        ReflectRef::List(list) => {
            let mut items: Vec<String> = list.iter().take(ITEMS_SHOWN).map(describe).collect();
            if list.len() > ITEMS_SHOWN {
                items.push(format!("… {} in all", list.len()));
            }
            format!("[{}]", items.join(", "))
        }
        ReflectRef::Enum(variant) => {
            let fields = variant.iter_fields().map(|field| field.value());
            with_fields(variant.variant_name(), fields)
        }
        ReflectRef::Struct(fields) => {
            let values = fields.iter_fields().map(|(_, field)| field);
            with_fields(value.reflect_short_type_path(), values)
        }
        ReflectRef::TupleStruct(fields) => {
            with_fields(value.reflect_short_type_path(), fields.iter_fields())
        }
        _ => format!("{value:?}"),
    }
}

fn with_fields<'a>(name: &str, fields: impl Iterator<Item = &'a dyn PartialReflect>) -> String {
    let fields: Vec<String> = fields.map(describe).collect();
    if fields.is_empty() {
        return name.into();
    }
    format!("{name}({})", fields.join(", "))
}

/// Gives an entity a new value for one of its components, and returns a copy of the old one.
pub(super) fn swap_component(
    world: &mut World,
    entity: Entity,
    value: Box<dyn Reflect>,
) -> Option<Box<dyn Reflect>> {
    let registry = world.resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let component = registry.get_type_data::<ReflectComponent>(value.as_any().type_id())?;

    let mut present = component.reflect_mut(world.get_entity_mut(entity).ok()?)?;
    let old = copy(&*present)?;
    present.set(value).ok()?;
    Some(old)
}
