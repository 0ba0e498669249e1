//! The part of the board that only twists and a map's tiles fill: things, portals and closed sides.

use super::{Board, Footing, Tile};
use crate::{
    game::Food,
    grid::{Cell, Direction},
    mode::MapTile,
};

impl Board {
    /// The steps between two cells if nothing were in the way, through at most one portal.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let mut shortest = self.grid.distance(from, to);
        for &(portal, exit) in &self.portals {
            let to_portal = self.grid.distance(from, portal);
            let from_exit = self.grid.distance(exit, to);
            // The step into a portal is also the step out of its exit.
            shortest = shortest.min(to_portal.saturating_add(from_exit).saturating_sub(1));
        }
        shortest
    }

    /// The row-order index of each cell that is not floor.
    pub fn solid_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&index| !self.tiles[index].is_floor())
    }

    /// For each cell in row order, whether [it is in play](Self::is_in_play).
    pub fn cells_in_play(&self) -> impl Iterator<Item = bool> {
        self.tiles.iter().map(|tile| !tile.is_out_of_play)
    }

    /// For each cell in row order, the directions in which no head may enter it, with one bit for
    /// each.
    pub fn barred_ways(&self) -> impl Iterator<Item = u8> {
        self.tiles.iter().map(Tile::barred_ways)
    }

    /// Each portal's cell, and the cell of its exit.
    pub fn portals(&self) -> &[(Cell, Cell)] {
        &self.portals
    }

    /// The map's exits, arrows and portals, in row order.
    pub fn fixed_tiles(&self) -> &[(Cell, MapTile)] {
        &self.fixed_tiles
    }

    /// Whether the map has an arrow on the cell.
    pub fn is_one_way(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile.arrow.is_some())
    }

    /// Whether a portal leads from this cell, or to it.
    pub fn is_portal(&self, cell: Cell) -> bool {
        self.portals
            .iter()
            .any(|&(portal, exit)| portal == cell || exit == cell)
    }

    /// Whether a head that enters the cell in this direction hits a closed side, and so crashes.
    pub fn bars(&self, cell: Cell, direction: Direction) -> bool {
        self.tile(cell)
            .is_some_and(|tile| tile.barred_ways() & direction.bit() != 0)
    }

    /// Whether a twist lets a head cross its own body on this cell.
    pub fn is_crossable(&self, cell: Cell) -> bool {
        if let Some(is_crossable) = self.amendments.crossable {
            return is_crossable(cell);
        }
        let Some(index) = self.grid.index(cell) else {
            return false;
        };
        self.crossable_cells.get(index) == Some(&true)
    }

    /// Whether a twist has listed the cells on which a head may cross its own body.
    pub fn has_crossable_cells(&self) -> bool {
        !self.crossable_cells.is_empty()
    }

    /// Whether the cell is floor, or will be once its [`Temporary`](crate::game::Temporary) things
    /// go.
    pub fn is_lasting_floor(&self, cell: Cell) -> bool {
        self.tile(cell)
            .is_some_and(|tile| !tile.is_wall && tile.footing != Footing::Solid)
    }

    /// Whether the map's walls leave a snake a way to the cell.
    pub fn is_in_play(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| !tile.is_out_of_play)
    }

    /// The cell that a twist has [tied](crate::mode::Amendments::tied_cell) to this one. Without
    /// such a twist, it is the same cell.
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

    /// Whether the cell would be passable, if the floor were the cells for which `is_floor` is
    /// true.
    pub fn is_passable_where(&self, cell: Cell, is_floor: impl Fn(Cell) -> bool) -> bool {
        self.is_in_play(cell) && is_floor(cell) && is_floor(self.tied_cell(cell))
    }

    /// Whether the mode has a twist or a tile that can put things on the board.
    pub(in crate::game) fn has_things(&self) -> bool {
        self.has_things
    }

    /// Adds a thing to a cell. `barred` has a bit for each direction in which it keeps heads out.
    pub(in crate::game) fn add_thing(&mut self, cell: Cell, footing: Footing, barred: u8) {
        self.edit(cell, |tile| {
            tile.has_thing = true;
            tile.footing = tile.footing.max(footing);
            tile.barred |= barred;
        });
    }

    pub(in crate::game) fn add_portal(&mut self, cell: Cell, exit: Cell) {
        self.portals.push((cell, exit));
    }

    /// Adds food that takes up its cell and counts towards `food.count`, but cannot be eaten yet.
    pub(in crate::game) fn add_withheld_food(&mut self, cell: Cell, food: &Food) {
        self.edit(cell, |tile| {
            tile.has_thing = true;
            tile.has_lasting_food = food.lasting;
        });
    }

    /// Forgets the food and the things on a cell, but not the snakes.
    pub(in crate::game) fn clear_pieces_at(&mut self, cell: Cell) {
        self.edit(cell, |tile| {
            *tile = Tile {
                segments: tile.segments,
                occupant: tile.occupant,
                ..tile.emptied()
            };
        });
    }

    /// Forgets the portals of twists, and keeps the map's.
    pub(in crate::game) fn clear_portals(&mut self) {
        self.portals.truncate(self.map_portal_count);
    }
}
