//! Moves, adds and deletes what is on the board, in a copy of a position. What concerns snakes is
//! in `snake_edits.rs`.

use std::sync::Arc;

use super::{Position, Sample, as_file::startable_part};
use crate::{
    game::{
        Food, Linked, Portal,
        snapshot::{LastMove, Piece, Snapshot, find, saved::replace},
    },
    grid::Cell,
    mode::{MapTile, Mode},
};

/// A change to the board. A snake is given by its own number.
#[derive(Clone, Debug)]
pub enum BoardEdit {
    /// Moves the food and the things on a cell, or else the map's wall there.
    Move {
        /// The cell that they are on.
        from: Cell,
        /// The cell that they go to.
        to: Cell,
    },
    /// Deletes the food and the things on a cell, or else the map's wall there.
    Delete(Cell),
    /// Adds a plain food.
    AddFood(Cell),
    /// Adds a wall to the map.
    AddWall(Cell),
    /// Adds a copy of a thing.
    AddThing(Sample, Cell),
    /// Adds a snake for a bot, with its head on this cell.
    AddSnake(Cell),
    /// Deletes a snake and its player.
    DeleteSnake(usize),
    /// Moves a whole snake by as far as it is from the first cell to the second.
    ShiftSnake(usize, Cell, Cell),
    /// Leads a snake's head along these cells, and the body follows.
    LeadSnake(usize, Vec<Cell>),
    /// Cuts a snake to this length.
    CutSnake(usize, usize),
    /// Adds a segment to a snake.
    GrowSnake(usize),
}

impl Position {
    /// Returns the position after an edit and a few words for that edit, or else a sentence that
    /// says why it makes no sense.
    pub fn edited(&self, edit: &BoardEdit) -> Result<(Self, String), String> {
        if !self.mode.has_snakes() {
            return Err("Only a board of Snake can be edited.".into());
        }
        let mut draft = Draft {
            mode: Mode::clone(&self.mode),
            snapshot: Snapshot::clone(&self.snapshot),
            pieces: self.snapshot.pieces.to_vec(),
        };
        let label = draft.apply(edit)?;

        let edited = draft.finish();
        edited.check_edit_of(self)?;
        if let Err(fault) = edited.mode.check() {
            return Err(format!("The run could not start again: {}.", fault.reason));
        }
        Ok((edited, label))
    }
}

/// A position while it is being changed.
pub(super) struct Draft {
    pub mode: Mode,
    pub snapshot: Snapshot,
    /// The snapshot's pieces, as a list that can grow.
    pub pieces: Vec<Piece>,
}

impl Draft {
    fn apply(&mut self, edit: &BoardEdit) -> Result<String, String> {
        match *edit {
            BoardEdit::Move { from, to } => self.move_cell(from, to),
            BoardEdit::Delete(cell) => self.clear_cell(cell),
            BoardEdit::AddFood(cell) => Ok(self.add_piece(plain_food(), cell)),
            BoardEdit::AddWall(cell) => self.add_wall(cell),
            BoardEdit::AddThing(ref sample, cell) => {
                Ok(self.add_piece(sample.piece_at_tick(self.snapshot.run.tick), cell))
            }
            BoardEdit::AddSnake(cell) => self.add_snake(cell),
            BoardEdit::DeleteSnake(snake) => self.delete_snake(snake),
            BoardEdit::ShiftSnake(snake, from, to) => self.shift_snake(snake, from, to),
            BoardEdit::LeadSnake(snake, ref path) => self.lead_snake(snake, path),
            BoardEdit::CutSnake(snake, length) => self.cut_snake(snake, length),
            BoardEdit::GrowSnake(snake) => self.grow_snake(snake),
        }
    }

    fn finish(mut self) -> Position {
        self.pieces
            .sort_by(|first, second| first.sort_key().cmp(&second.sort_key()));
        self.snapshot.pieces = self.pieces.into();
        // The picture must not glide on from where a snake no longer was.
        self.snapshot.last_moves = vec![LastMove::default(); self.snapshot.snakes.len()];
        keep_start_playable(&mut self.mode, &self.snapshot);
        Position::new(self.mode, self.snapshot)
    }

    fn add_piece(&mut self, mut piece: Piece, cell: Cell) -> String {
        piece.cell = Some(cell);
        let label = format!("Added {} at {cell}", piece.name());
        self.pieces.push(piece);
        label
    }

    /// Moves all that is on a cell together, since a lock or a shell belongs to the food under it.
    fn move_cell(&mut self, from: Cell, to: Cell) -> Result<String, String> {
        let mut moved = None;
        for piece in &mut self.pieces {
            if piece.cell == Some(from) {
                piece.cell = Some(to);
                moved = Some(piece.name());
            }
            if find::<Portal>(&piece.components).is_some_and(|portal| portal.exit == from) {
                replace(Arc::make_mut(&mut piece.components), &Portal::to(to));
            }
        }
        if moved.is_none() {
            self.remove_wall(from)?;
            self.add_wall(to)?;
        }
        let name = moved.unwrap_or("wall");
        Ok(format!("Moved {name} from {from} to {to}"))
    }

    /// Deletes what is on a cell, and whatever is linked to that.
    fn clear_cell(&mut self, cell: Cell) -> Result<String, String> {
        let pair_of = |piece: &Piece| find::<Linked>(&piece.components).map(|link| link.pair);
        let deleted: Vec<Piece> = self
            .pieces
            .extract_if(.., |piece| piece.cell == Some(cell))
            .collect();
        for pair in deleted.iter().filter_map(pair_of) {
            self.pieces.retain(|piece| pair_of(piece) != Some(pair));
        }
        if deleted.is_empty() {
            self.remove_wall(cell)?;
        }
        let name = deleted.last().map_or("wall", Piece::name);
        Ok(format!("Deleted {name} at {cell}"))
    }

    fn add_wall(&mut self, cell: Cell) -> Result<String, String> {
        match self.mode.terrain().tile(cell) {
            None => Err(format!("The wall would be off the board at {cell}.")),
            Some(MapTile::Floor) => {
                self.set_tile(cell, MapTile::Wall);
                Ok(format!("Added wall at {cell}"))
            }
            Some(tile) => Err(format!("The map has its {} at {cell}.", tile.kind())),
        }
    }

    fn remove_wall(&mut self, cell: Cell) -> Result<(), String> {
        if self.mode.terrain().tile(cell) != Some(MapTile::Wall) {
            return Err(format!("There is no food, thing or wall at {cell}."));
        }
        self.set_tile(cell, MapTile::Floor);
        Ok(())
    }

    fn set_tile(&mut self, cell: Cell, tile: MapTile) {
        let mut terrain = self.mode.terrain();
        if let Some(index) = terrain.grid.index(cell) {
            terrain.tiles[index] = tile;
            self.mode
                .set_map(terrain.grid.width as usize, &terrain.tiles);
        }
    }
}

fn plain_food() -> Piece {
    let food = Food {
        served: None,
        ..Food::ordinary(0)
    };
    Piece {
        cell: None,
        food: Some(food),
        components: Arc::default(),
    }
}

/// Moves the mode's start to where the snakes are now, if a new wall or snake is in the way of the
/// old one or shuts it off. A restart needs a valid start, and so does the board, on which only
/// what can be reached from there is in play.
fn keep_start_playable(mode: &mut Mode, snapshot: &Snapshot) {
    let terrain = mode.terrain();
    let is_wall = |cell: &Cell| terrain.tile(*cell) == Some(MapTile::Wall);
    mode.start.food.retain(|cell| !is_wall(cell));

    let out_of_play = mode.out_of_play();
    let mut living = snapshot.snakes.iter().filter(|snake| snake.head.is_alive());
    let is_shut_off = living.any(|snake| {
        let index = terrain.grid.index(snake.body[0]);
        index.is_some_and(|index| out_of_play[index])
    });
    if !is_shut_off && mode.check().is_ok() {
        return;
    }

    let mut starts = mode.bodies();
    for (start, snake) in starts.iter_mut().zip(&snapshot.snakes) {
        if snake.head.is_alive() {
            *start = startable_part(&snake.body, terrain.grid);
        }
    }
    let covered = starts.concat();
    mode.start.food.retain(|cell| !covered.contains(cell));
    mode.start.snakes = Some(starts);
}
