//! The inspector can set any number of a twist's state. The rules, the pilots and the picture must
//! all go on after that, whatever the number is.

use bevy::{
    prelude::*,
    reflect::{ReflectMut, TypeRegistry},
};
use coil_rules::game::Position;
use coil_snake::{Cell, Mode, Sim, Twists, pilot_named};

use crate::support::{Game, Script};

/// The least and the most that can be typed.
const ODD_NUMBERS: [i32; 3] = [0, 2_000_000, -2_000_000];

/// Sets every number within a value, and switches on every optional one. Cells are left alone, since
/// the inspector checks those.
fn set_numbers(value: &mut dyn PartialReflect, odd: i32) {
    let unsigned = odd.max(0) as u32;
    if let Some(number) = value.try_downcast_mut::<i32>() {
        *number = odd;
    } else if let Some(number) = value.try_downcast_mut::<u32>() {
        *number = unsigned;
    } else if let Some(number) = value.try_downcast_mut::<u8>() {
        *number = unsigned.min(255) as u8;
    } else if let Some(number) = value.try_downcast_mut::<usize>() {
        *number = unsigned as usize;
    } else if let Some(number) = value.try_downcast_mut::<Option<u32>>() {
        *number = Some(unsigned);
    } else if value.try_downcast_ref::<Cell>().is_none() {
        for index in 0.. {
            let Some(part) = part_of(value, index) else {
                return;
            };
            set_numbers(part, odd);
        }
    }
}

fn part_of(value: &mut dyn PartialReflect, index: usize) -> Option<&mut dyn PartialReflect> {
    match value.reflect_mut() {
        ReflectMut::Struct(fields) => fields.field_at_mut(index),
        ReflectMut::TupleStruct(fields) => fields.field_mut(index),
        ReflectMut::Tuple(fields) => fields.field_mut(index),
        ReflectMut::Enum(fields) => fields.field_at_mut(index),
        ReflectMut::List(items) => items.get_mut(index),
        ReflectMut::Array(items) => items.get_mut(index),
        _ => None,
    }
}

/// The types of the rules that the inspector does not check: those of twists and of things.
fn unchecked_types(registry: &TypeRegistry) -> Vec<ReflectComponent> {
    let mut types = Vec::new();
    for (registration, component) in registry.iter_with_data::<ReflectComponent>() {
        let path = registration.type_info().type_path();
        let is_unchecked = ["::twist", "::thing"];
        if path.starts_with("coil_rules") && is_unchecked.iter().any(|part| path.contains(part)) {
            types.push(component.clone());
        }
    }
    types
}

/// Returns whether any entity has that component.
fn set_on_all(world: &mut World, component: &ReflectComponent, odd: i32) -> bool {
    let entities: Vec<Entity> = world.iter_entities().map(|entity| entity.id()).collect();
    let mut is_present = false;
    for entity in entities {
        if let Some(mut value) = component.reflect_mut(world.entity_mut(entity)) {
            set_numbers(value.as_partial_reflect_mut(), odd);
            is_present = true;
        }
    }
    is_present
}

/// Starts a run under this twist, and lets a pilot play until the twist has things on the board.
fn under_way(twist: &str) -> Sim {
    // A twist such as `battlesnake-royale` needs the one that its name starts with.
    let names = [twist, twist.split('-').next().unwrap()];
    let room = match twist {
        "crowd" => "board = { width = 40, height = 40 }\ncrowd.rivals = 7",
        _ => "",
    };
    let mode = Mode::parse(
        "test",
        format!("twists = {names:?}\nfood.count = 12\n{room}"),
    )
    .unwrap();
    let mut sim = Sim::new(mode, 1);
    sim.set_pilot(0, pilot_named("careful").unwrap());
    while sim.run().top_score() < 5 && sim.run().tick() < 60 {
        assert!(sim.run().is_playing(), "{twist}");
        sim.tick();
    }
    sim
}

#[test]
fn every_twist_plays_on_whatever_its_numbers_are_set_to() {
    let mut game = Game::of("classic");
    let mut cases = 0;
    for twist in Twists::default().0 {
        let mut sim = under_way(twist.name);
        let position = Position::of(sim.world());
        // A twist registers its types when a world first plays it.
        position.jump(game.app.world_mut());
        let types = unchecked_types(&game.resource::<AppTypeRegistry>().read());

        for component in types {
            for odd in ODD_NUMBERS {
                position.jump(sim.world_mut());
                if !set_on_all(sim.world_mut(), &component, odd) {
                    break;
                }
                let edited = Position::of(sim.world());
                edited.jump(game.app.world_mut());
                game.frames(2);
                cases += 1;

                edited.jump(sim.world_mut());
                assert!(sim.play(&".".repeat(30)).run().tick() > position.tick());
            }
        }
    }
    assert!(cases > 60, "{cases}");
}
