//! What a map lays on the board: food that is not replaced, keys, doors, the exit, and things to push.
//!
//! They join the tick as a twist does, so a map without them costs nothing. Portals and one-way floor
//! never change, and so belong to the [`Board`].

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{
    Board, Body, Died, Food, Head, Moment, Solid, Temporary, Thing, Tick, Turn, Twist,
    TwistBuilder, Wanted, snapshot::Saved,
};
use crate::{grid::Cell, mode::MapTile};

pub(super) struct Tiles;

impl Twist for Tiles {
    const NAME: &'static str = "tiles";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<FromMap>()
            .add_component::<Wanted>()
            .add_component::<Escaped>();
        twist
            .add_component::<Key>()
            .add_component::<Door>()
            .add_component::<Exit>();
        twist.add_component::<Crate>().add_component::<Pad>();
        twist
            .in_turn(Turn::First)
            .add_setup_systems((open_doors, open_exits))
            .add_systems(Tick::Move, (push, announce_jumps))
            .add_systems(Tick::Eat, (take_keys, open_doors, open_exits));
        // Last, when every death of the tick has been reported.
        twist.in_turn(Turn::Last).add_systems(Tick::Restock, escape);
    }
}

/// On all that a map has laid.
#[derive(Component, Reflect, Clone, Hash)]
pub struct FromMap;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Key"))]
struct Key;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Door"))]
struct Door;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Crate"))]
struct Crate;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Pad"))]
struct Pad;

/// A map's way out.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Exit"))]
pub struct Exit {
    /// Whether the map's food is eaten and its pads are gone.
    pub is_open: bool,
}

/// On a player's head that has entered the open exit.
#[derive(Component, Reflect, Clone, Hash)]
pub(super) struct Escaped;

/// The components of what a tile lays, if it lays anything.
pub(super) fn laid_by(tile: MapTile) -> Option<Vec<Saved>> {
    let solid = |own| vec![own, Saved::component(&Solid), Saved::component(&Temporary)];
    let mut components = match tile {
        MapTile::Floor | MapTile::Wall | MapTile::OneWay(_) | MapTile::Portal(_) => return None,
        MapTile::Food => return Some(vec![Saved::component(&FromMap)]),
        MapTile::Key => vec![
            Saved::component(&Key),
            Saved::component(&Wanted::FROM_ANY_SIDE),
        ],
        MapTile::Door => solid(Saved::component(&Door)),
        MapTile::Crate => solid(Saved::component(&Crate)),
        MapTile::Pad => vec![Saved::component(&Pad)],
        MapTile::Exit => vec![Saved::component(&Exit { is_open: false })],
    };
    components.extend([
        Saved::component(&FromMap),
        Saved::component(&Thing::new(tile.kind())),
    ]);
    Some(components)
}

/// A crate that stays where it is, is a wall to the head that has run into it.
fn push(
    heads: Query<(&Head, &Cell, &Body)>,
    pushable: Populated<(Entity, &Cell), With<Crate>>,
    ground: Query<(Entity, &Cell, Has<Pad>), Or<(With<Pad>, With<Exit>)>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let arrivals = heads
        .iter()
        .filter(|&(head, &cell, body)| body.moved && !board.bars(cell, head.facing));
    let pushes = Vec::from_iter(arrivals.filter_map(|(head, cell, _)| {
        let (pushed, _) = pushable.iter().find(|&(_, at)| at == cell)?;
        Some((pushed, head.facing, board.step(*cell, head.facing)))
    }));
    for &(pushed, way, to) in &pushes {
        let is_contested = pushes
            .iter()
            .filter(|other| other.0 == pushed || other.2 == to)
            .count()
            > 1;
        let beneath = ground.iter().find(|&(_, &at, _)| at == to);
        let is_clear = board.is_free(to) || (beneath.is_some() && board.is_open(to));
        if is_contested || !is_clear || board.bars(to, way) {
            continue;
        }
        if let Some((pad, _, true)) = beneath {
            commands.entity(pad).despawn();
            commands.entity(pushed).despawn();
            commands.spawn((Food::worth(1, 1), to));
            commands.write_message(Moment("deliver", to));
        } else {
            commands.entity(pushed).insert(to);
            commands.write_message(Moment("push", to));
        }
    }
}

fn announce_jumps(
    heads: Query<(&Head, &Cell, &Body)>,
    board: Res<Board>,
    mut moments: MessageWriter<Moment>,
) {
    for (head, &cell, body) in &heads {
        if body.moved && board.is_portal(board.grid().step(cell, head.facing.opposite())) {
            moments.write(Moment("portal", cell));
        }
    }
}

fn take_keys(
    heads: Query<(&Head, &Cell)>,
    keys: Query<(Entity, &Cell), With<Key>>,
    mut commands: Commands,
) {
    for (key, cell) in &keys {
        if heads.iter().any(|(head, at)| head.is_alive() && at == cell) {
            commands.entity(key).despawn();
            commands.write_message(Moment("key", *cell));
        }
    }
}

fn open_doors(
    keys: Query<(), With<Key>>,
    doors: Query<(Entity, &Cell), With<Door>>,
    mut commands: Commands,
) {
    for (door, &cell) in doors.iter().filter(|_| keys.is_empty()) {
        commands.entity(door).despawn();
        commands.write_message(Moment("unlock", cell));
    }
}

fn open_exits(
    left_to_do: Query<(), Or<(With<Pad>, (With<Food>, With<FromMap>))>>,
    mut exits: Query<(Entity, &mut Exit, &Cell)>,
    mut commands: Commands,
) {
    for (entity, mut exit, &cell) in &mut exits {
        if !exit.is_open && left_to_do.is_empty() {
            exit.is_open = true;
            commands.entity(entity).insert(Wanted::FROM_ANY_SIDE);
            commands.write_message(Moment("exit", cell));
        }
    }
}

fn escape(
    heads: Query<(Entity, &Head, &Cell, &Body)>,
    exits: Query<(&Exit, &Cell)>,
    mut died: MessageReader<Died>,
    mut commands: Commands,
) {
    let dying = Vec::from_iter(died.read().map(|death| death.player));
    for (_, head, cell, body) in &heads {
        let has_entered = body.moved && exits.iter().any(|(exit, at)| exit.is_open && at == cell);
        if has_entered && !dying.contains(&head.player) {
            for (own, ..) in heads
                .iter()
                .filter(|(_, other, ..)| other.snake == head.player)
            {
                commands.entity(own).insert(Escaped);
            }
        }
    }
}
