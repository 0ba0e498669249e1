//! Keeps the [`Board`] up to date with the *pieces*: all food and all things.
//!
//! A twist may spawn, move and despawn pieces as it likes. Observers note the cells on which that
//! happens, and only those are read again, so a tick costs the same however many pieces there are.

use std::mem::take;

use bevy_app::prelude::*;
use bevy_ecs::{
    entity::{EntityHashMap, EntityHashSet},
    prelude::*,
    query::QueryFilter,
};
use bevy_platform::collections::HashMap;
use bevy_utils::default;

use super::{
    Barred, Board, Food, Footing, Portal, Solid, Temporary, Thing, Tick,
    special_rules::timed_food::{Expiries, remove_expired_food},
};
use crate::{grid::Cell, mode::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pieces>();
    app.add_observer(note_insertion);
    app.add_observer(note_removal);
    app.add_observer(note_new_food);
    app.add_systems(
        FixedUpdate,
        (index_changes, forget_new_food)
            .chain()
            .in_set(Tick::Restock)
            .before(remove_expired_food)
            .run_if(|pieces: Res<Pieces>| pieces.is_watching),
    );
}

/// A query filter for food and things.
pub(super) type IsPiece = Or<(With<Thing>, With<Food>)>;

/// The components that decide what the board says of a piece's cell.
type Indexed = (Cell, Food, Thing, Solid, Temporary, Barred, Portal);

/// Finds pieces without a search. An entity that it lists may have been despawned since.
#[derive(Resource, Default)]
pub(crate) struct Pieces {
    /// Whether the rest is kept up to date. In a plain mode it need not be, since only the core
    /// moves food there, and the core tells the board itself.
    is_watching: bool,
    on_cell: HashMap<Cell, Vec<Entity>>,
    cell_of: EntityHashMap<Cell>,
    /// The cells whose pieces have changed since the board was last told of them.
    stale_cells: Vec<Cell>,
    new_food: Vec<Entity>,
    withheld_food: EntityHashSet,
}

impl Pieces {
    /// The pieces on this cell.
    pub fn on(&self, cell: Cell) -> &[Entity] {
        self.on_cell.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// All food that has appeared since the latest [`Tick::Restock`] began.
    pub fn new_food(&self) -> &[Entity] {
        &self.new_food
    }

    pub(crate) fn withheld_food(&self) -> &EntityHashSet {
        &self.withheld_food
    }

    /// Records a piece that is new, has moved or has changed.
    fn note(&mut self, entity: Entity, cell: Cell, food: Option<&Food>) {
        if self.cell_of.get(&entity) != Some(&cell) {
            self.forget(entity);
            self.cell_of.insert(entity, cell);
            self.on_cell.entry(cell).or_default().push(entity);
        }
        if food.is_some_and(|food| food.is_withheld) {
            self.withheld_food.insert(entity);
        } else {
            self.withheld_food.remove(&entity);
        }
        self.stale_cells.push(cell);
    }

    fn forget(&mut self, entity: Entity) {
        let Some(cell) = self.cell_of.remove(&entity) else {
            return;
        };
        if let Some(entities) = self.on_cell.get_mut(&cell) {
            entities.retain(|&other| other != entity);
        }
        self.withheld_food.remove(&entity);
        self.stale_cells.push(cell);
    }
}

/// Bevy triggers `Insert` whenever one of the `Indexed` components is put on an entity.
fn note_insertion(
    insertion: On<Insert, Indexed>,
    all: Query<(&Cell, Option<&Food>), IsPiece>,
    mut pieces: ResMut<Pieces>,
) {
    if pieces.is_watching
        && let Ok((&cell, food)) = all.get(insertion.entity)
    {
        pieces.note(insertion.entity, cell, food);
    }
}

/// Bevy triggers `Remove` just before a component goes. So this only marks the cell, and
/// `index_changes` finds out later what is left of the piece.
fn note_removal(removal: On<Remove, Indexed>, mut pieces: ResMut<Pieces>) {
    if pieces.is_watching
        && let Some(&cell) = pieces.cell_of.get(&removal.entity)
    {
        pieces.stale_cells.push(cell);
    }
}

fn note_new_food(food: On<Add, Food>, mut pieces: ResMut<Pieces>) {
    if pieces.is_watching {
        pieces.new_food.push(food.entity);
    }
}

fn forget_new_food(mut pieces: ResMut<Pieces>) {
    pieces.new_food.clear();
}

/// Finds the pieces that a system has changed through a query, since no observer hears of that.
///
/// It looks at every piece that the filter `Among` matches.
pub(super) fn note_changes_in_place<Among: QueryFilter>(
    changed: Query<
        (Entity, &Cell, Option<&Food>),
        (Among, Or<(Changed<Cell>, Changed<Food>, Changed<Portal>)>),
    >,
    mut pieces: ResMut<Pieces>,
) {
    for (entity, &cell, food) in &changed {
        pieces.note(entity, cell, food);
    }
}

/// Records every piece anew, for a board that has just been cleared.
pub(super) fn note_all(
    all: Query<(Entity, &Cell, Option<&Food>), IsPiece>,
    mode: Res<Mode>,
    mut pieces: ResMut<Pieces>,
    mut expiries: ResMut<Expiries>,
) {
    // A turn-based mode is watched too, since it takes back a fatal turn piece by piece.
    *pieces = Pieces {
        is_watching: mode.has_things() || mode.play.turns,
        ..default()
    };
    expiries.0.clear();
    for (entity, &cell, food) in &all {
        pieces.note(entity, cell, food);
        if food.is_some() {
            pieces.new_food.push(entity);
        }
    }
}

/// Tells the board what is on each cell that has changed.
pub(super) fn index_changes(
    things: Query<(Has<Solid>, Has<Temporary>, Option<&Barred>), (With<Thing>, With<Cell>)>,
    foods: Query<&Food, With<Cell>>,
    portals: Query<(&Cell, &Portal), With<Thing>>,
    mut pieces: ResMut<Pieces>,
    mut board: ResMut<Board>,
    mut expiries: ResMut<Expiries>,
) {
    let mut cells = take(&mut pieces.stale_cells);
    cells.append(&mut board.claimed);
    if cells.is_empty() {
        return;
    }

    let mut gone = Vec::new();
    for cell in cells {
        board.clear_pieces_at(cell);
        for &entity in pieces.on(cell) {
            let thing = things.get(entity).ok();
            let food = foods.get(entity).ok();
            if let Some((is_solid, is_temporary, barred)) = thing {
                let barred = barred.map_or(0, |barred| barred.0);
                board.add_thing(cell, footing(is_solid, is_temporary), barred);
            }
            if let Some(food) = food {
                index_food(entity, cell, food, &mut board, &mut expiries);
            }
            if thing.is_none() && food.is_none() {
                gone.push(entity);
            }
        }
    }
    for entity in gone {
        pieces.forget(entity);
    }
    // `forget` has marked those cells as stale again, though they have just been indexed.
    pieces.stale_cells.clear();

    board.clear_portals();
    for (&cell, portal) in &portals {
        board.add_portal(cell, portal.exit);
    }
}

fn footing(is_solid: bool, is_temporary: bool) -> Footing {
    if !is_solid {
        Footing::Clear
    } else if is_temporary {
        Footing::SolidForNow
    } else {
        Footing::Solid
    }
}

fn index_food(entity: Entity, cell: Cell, food: &Food, board: &mut Board, expiries: &mut Expiries) {
    if food.is_withheld {
        board.add_withheld_food(cell, food);
        return;
    }
    board.add_food(cell, entity, food);
    if let Some(tick) = food.expires {
        expiries.0.insert((tick, entity));
    }
}
