//! The part of the index that only twists and tiles fill, and what it says of where a head can go.

use super::{Board, Tile};
use crate::grid::{Cell, Direction};

/// What the things on a cell make of it, from the least in the way to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// A head can enter.
    #[default]
    Clear,
    /// It is a wall until a [`Temporary`](crate::game::Temporary) thing goes.
    SolidForNow,
    /// It is a wall for good.
    Solid,
}

impl Tile {
    fn barred_ways(&self) -> u8 {
        self.barred | self.arrow.map_or(0, |way| way.opposite().bit())
    }
}

impl Board {
    /// The steps between two cells if nothing were in the way, with at most one portal.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let through = |&(portal, exit): &(Cell, Cell)| {
            self.grid
                .distance(from, portal)
                .saturating_add(self.grid.distance(exit, to))
                .saturating_sub(1)
        };
        self.portals
            .iter()
            .map(through)
            .fold(self.grid.distance(from, to), u32::min)
    }

    pub(in crate::game) fn has_things(&self) -> bool {
        self.has_things
    }

    /// The numbers of the cells that are not floor.
    pub fn solid_cells(&self) -> impl Iterator<Item = usize> {
        self.tiles
            .iter()
            .enumerate()
            .filter(|(_, tile)| !tile.is_floor())
            .map(|(index, _)| index)
    }

    /// For each cell in row order, whether [it is in play](Self::is_in_play).
    pub fn cells_in_play(&self) -> impl Iterator<Item = bool> {
        self.tiles.iter().map(|tile| !tile.out_of_play)
    }

    /// For each cell in row order, a bit for each direction in which a head cannot enter it.
    pub fn barred_ways(&self) -> impl Iterator<Item = u8> {
        self.tiles.iter().map(Tile::barred_ways)
    }

    /// Each with its exit.
    pub fn portals(&self) -> &[(Cell, Cell)] {
        &self.portals
    }

    /// The floor cells that a snake has yet to cover.
    pub fn uncovered(&self) -> usize {
        self.uncovered
    }

    /// Whether the map has an arrow there.
    pub fn is_one_way(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile.arrow.is_some())
    }

    /// Whether a portal leads from this cell, or to it.
    pub fn is_portal(&self, cell: Cell) -> bool {
        self.portals
            .iter()
            .any(|&(portal, exit)| portal == cell || exit == cell)
    }

    /// Whether a head that enters the cell in this direction hits a wall.
    pub fn bars(&self, cell: Cell, direction: Direction) -> bool {
        self.tile(cell)
            .is_some_and(|tile| tile.barred_ways() & direction.bit() != 0)
    }

    /// Whether a head may cross its own body there, though biting it kills elsewhere.
    pub fn is_crossable(&self, cell: Cell) -> bool {
        self.amendments
            .crossable
            .is_some_and(|is_crossable| is_crossable(cell))
    }

    /// Whether the cell is floor, or will be once its [`Temporary`](crate::game::Temporary) things go.
    pub fn is_lasting_floor(&self, cell: Cell) -> bool {
        self.tile(cell)
            .is_some_and(|tile| !tile.wall && tile.footing != Footing::Solid)
    }

    /// Whether the mode's own walls leave a snake a way to the cell.
    pub fn is_in_play(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| !tile.out_of_play)
    }

    /// The cell that a twist has [tied](crate::mode::Amendments::tied_cell) to this one, or else
    /// this one itself.
    pub fn tied_cell(&self, cell: Cell) -> Cell {
        match self.amendments.tied_cell {
            Some(tied_cell) => tied_cell(self.grid, cell),
            None => cell,
        }
    }

    /// Whether a player can put a head on the cell without hitting a wall.
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.is_passable_where(cell, |cell| self.is_floor(cell))
    }

    /// The same, if the floor were the cells for which `is_floor` is true.
    pub fn is_passable_where(&self, cell: Cell, is_floor: impl Fn(Cell) -> bool) -> bool {
        self.is_in_play(cell) && is_floor(cell) && is_floor(self.tied_cell(cell))
    }

    pub(in crate::game) fn add_thing(&mut self, cell: Cell, footing: Footing, barred: u8) {
        self.edit(cell, |tile| {
            tile.thing = true;
            tile.footing = tile.footing.max(footing);
            tile.barred |= barred;
        });
    }

    pub(in crate::game) fn add_portal(&mut self, cell: Cell, exit: Cell) {
        self.portals.push((cell, exit));
    }

    /// It takes up its cell and counts as food, but cannot be eaten.
    pub(in crate::game) fn add_withheld_food(&mut self, cell: Cell, lasting: bool) {
        self.edit(cell, |tile| (tile.thing, tile.lasting) = (true, lasting));
    }

    /// Forgets the food and the things on a cell.
    pub(in crate::game) fn clear_pieces_at(&mut self, cell: Cell) {
        self.edit(cell, |tile| {
            *tile = Tile {
                segments: tile.segments,
                ..tile.bare()
            }
        });
    }

    /// Leaves only the map's own.
    pub(in crate::game) fn clear_portals(&mut self) {
        self.portals.truncate(self.fixed_portals);
    }
}
