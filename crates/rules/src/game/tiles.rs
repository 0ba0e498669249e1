//! The rules of a map's tiles: food that is not replaced, keys, doors, crates, pads and the exit.
//!
//! They join the tick as a twist does, so a map without them costs nothing. Portals and one-way
//! floor never change, and so belong to the [`Board`].

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{
    Announce, Board, Body, Died, Food, Head, Solid, Temporary, Thing, Tick, Turn, Twist,
    TwistBuilder, Wanted, snapshot::Saved,
};
use crate::{
    grid::{Cell, Direction},
    mode::MapTile,
};

pub(super) struct Tiles;

impl Twist for Tiles {
    const NAME: &'static str = "tiles";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<FromMap>()
            .add_component::<Wanted>()
            .add_component::<Escaped>()
            .add_component::<Key>()
            .add_component::<Door>()
            .add_component::<Exit>()
            .add_component::<Crate>()
            .add_component::<Pad>();
        twist
            .in_turn(Turn::First)
            .add_setup_systems((open_doors, open_exits))
            .add_systems(Tick::Move, (push_crates, announce_portal_trips))
            .add_systems(Tick::Eat, (take_keys, open_doors, open_exits));
        // This runs last, when every death of the tick has been reported.
        twist.in_turn(Turn::Last).add_systems(Tick::Restock, escape);
    }
}

/// Marks food or a thing that the map has put on the board.
#[derive(Component, Reflect, Clone, Hash)]
pub struct FromMap;

/// The doors open once every key has been taken.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Key"))]
struct Key;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Door"))]
struct Door;

/// A crate that is pushed onto a [`Pad`] becomes food.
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

/// Marks the head of a player who has entered the open exit.
#[derive(Component, Reflect, Clone, Hash)]
pub(super) struct Escaped;

/// The components of the entity that a tile puts on the board, or `None` if it puts none there.
pub(super) fn laid_by(tile: MapTile) -> Option<Vec<Saved>> {
    let mut components = match tile {
        MapTile::Floor | MapTile::Wall | MapTile::OneWay(_) | MapTile::Portal(_) => return None,
        MapTile::Food => return Some(vec![Saved::component(&FromMap)]),
        MapTile::Key => vec![
            Saved::component(&Key),
            Saved::component(&Wanted::FROM_ANY_SIDE),
        ],
        MapTile::Door => vec![Saved::component(&Door)],
        MapTile::Crate => vec![Saved::component(&Crate)],
        MapTile::Pad => vec![Saved::component(&Pad)],
        MapTile::Exit => vec![Saved::component(&Exit { is_open: false })],
    };
    if matches!(tile, MapTile::Door | MapTile::Crate) {
        components.push(Saved::component(&Solid));
        components.push(Saved::component(&Temporary));
    }
    components.push(Saved::component(&FromMap));
    components.push(Saved::component(&Thing::new(tile.kind())));
    Some(components)
}

/// A head has moved onto a crate, and tries to push it on.
struct Push {
    pushed: Entity,
    direction: Direction,
    to: Cell,
}

/// Moves each crate that a head has run into. One that cannot move stays, and is a wall to that
/// head.
///
/// `Populated` is a `Query` that makes Bevy skip the system while it matches nothing.
fn push_crates(
    snakes: Query<(&Head, &Cell, &Body)>,
    crates: Populated<(Entity, &Cell), With<Crate>>,
    pads: Query<(Entity, &Cell), With<Pad>>,
    exits: Query<&Cell, With<Exit>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let mut pushes = Vec::new();
    for (head, &cell, body) in &snakes {
        let has_entered = body.moved && !board.bars(cell, head.facing);
        if has_entered && let Some((pushed, _)) = crates.iter().find(|&(_, &at)| at == cell) {
            pushes.push(Push {
                pushed,
                direction: head.facing,
                to: board.step(cell, head.facing),
            });
        }
    }

    for push in &pushes {
        let to = push.to;
        // Nothing moves if two heads push one crate, or two crates are pushed to one cell.
        let rivals = pushes
            .iter()
            .filter(|other| other.pushed == push.pushed || other.to == to);
        let is_contested = rivals.count() > 1;
        let pad = pads.iter().find(|&(_, &at)| at == to);
        let can_be_covered = pad.is_some() || exits.iter().any(|&at| at == to);
        let has_room = board.is_free(to) || (can_be_covered && board.is_open(to));
        if is_contested || !has_room || board.bars(to, push.direction) {
            continue;
        }

        if let Some((pad, _)) = pad {
            commands.entity(pad).despawn();
            commands.entity(push.pushed).despawn();
            commands.spawn((Food::worth(1, 1), to));
            commands.announce("deliver", to);
        } else {
            commands.entity(push.pushed).insert(to);
            commands.announce("push", to);
        }
    }
}

/// Announces each head that has just come out of a portal.
fn announce_portal_trips(
    snakes: Query<(&Head, &Cell, &Body)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, &cell, body) in &snakes {
        let behind = board.grid().step(cell, head.facing.opposite());
        if body.moved && board.is_portal(behind) {
            commands.announce("portal", cell);
        }
    }
}

/// Despawns each key that a living head is on.
fn take_keys(
    heads: Query<(&Head, &Cell)>,
    keys: Query<(Entity, &Cell), With<Key>>,
    mut commands: Commands,
) {
    for (key, cell) in &keys {
        if heads.iter().any(|(head, at)| head.is_alive() && at == cell) {
            commands.entity(key).despawn();
            commands.announce("key", *cell);
        }
    }
}

/// Despawns every door once no key is left.
fn open_doors(
    keys: Query<(), With<Key>>,
    doors: Query<(Entity, &Cell), With<Door>>,
    mut commands: Commands,
) {
    if !keys.is_empty() {
        return;
    }
    for (door, &cell) in &doors {
        commands.entity(door).despawn();
        commands.announce("unlock", cell);
    }
}

/// Opens the exit once the map's food is eaten and each pad has had its crate.
fn open_exits(
    pads: Query<(), With<Pad>>,
    map_food: Query<(), (With<Food>, With<FromMap>)>,
    mut exits: Query<(Entity, &mut Exit, &Cell)>,
    mut commands: Commands,
) {
    if !pads.is_empty() || !map_food.is_empty() {
        return;
    }
    for (entity, mut exit, &cell) in &mut exits {
        if !exit.is_open {
            exit.is_open = true;
            commands.entity(entity).insert(Wanted::FROM_ANY_SIDE);
            commands.announce("exit", cell);
        }
    }
}

/// Marks each player who has entered the open exit and survived the tick. `judge` then ends the
/// run.
fn escape(
    snakes: Query<(&Head, &Cell, &Body)>,
    heads: Query<(Entity, &Head)>,
    exits: Query<(&Exit, &Cell)>,
    mut deaths: MessageReader<Died>,
    mut commands: Commands,
) {
    let dying: Vec<usize> = deaths.read().map(|death| death.player).collect();
    for (head, cell, body) in &snakes {
        let is_on_open_exit = exits.iter().any(|(exit, at)| exit.is_open && at == cell);
        if !body.moved || !is_on_open_exit || dying.contains(&head.player) {
            continue;
        }
        // The mark goes on the player's main snake, whichever of their snakes got there.
        for (entity, other) in &heads {
            if other.is_steered_by(head.player) {
                commands.entity(entity).insert(Escaped);
            }
        }
    }
}
