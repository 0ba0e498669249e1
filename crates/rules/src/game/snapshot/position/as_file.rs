//! Turns a position into a mode that starts there, and lists what a mode file cannot hold of it.

use std::collections::BTreeMap;

use bevy_platform::collections::HashSet;
use bevy_utils::default;

use super::{Position, snake_edits::bots_without, snake_name};
use crate::{
    game::{
        FromMap, Solid, Temporary,
        snapshot::{Piece, Snake, find},
    },
    grid::{Cell, Grid},
    mode::{MapTile, Mode},
};

/// The tiles whose entities can move or go during a run.
const LAID_TILES: [MapTile; 6] = [
    MapTile::Food,
    MapTile::Key,
    MapTile::Door,
    MapTile::Crate,
    MapTile::Pad,
    MapTile::Exit,
];

/// A mode that starts at a position.
#[derive(Clone, Debug)]
pub struct PositionFile {
    /// The mode.
    pub mode: Mode,
    /// What the position has and the mode has not, as a sentence for each.
    pub left_out: Vec<String>,
}

impl PositionFile {
    /// Writes the mode file, which opens with a comment that lists what is left out.
    pub fn to_toml(&self) -> String {
        let mut text = String::from("# A saved position. What a mode file cannot hold of it:\n");
        for sentence in &self.left_out {
            text += &format!("# - {sentence}\n");
        }
        text + &self.mode.to_toml()
    }
}

impl Position {
    /// Makes a mode that starts at this position, or else says why none can.
    pub fn to_file(&self) -> Result<PositionFile, String> {
        if !self.mode.has_snakes() {
            return Err("Only a position of Snake can be saved.".into());
        }
        let mut file = PositionFile {
            mode: Mode::clone(&self.mode),
            left_out: Vec::new(),
        };
        // These were true of the old start.
        file.mode.about.clear();
        file.mode.medals = default();
        file.mode.play.solution = None;
        file.mode.play.options.clear();
        file.mode.snake.head = None;

        self.write_snakes(&mut file)?;
        self.write_pieces(&mut file);
        self.note_progress(&mut file.left_out);
        if let Err(fault) = file.mode.check() {
            return Err(format!("No mode can start here: {}.", fault.reason));
        }

        let bodies = file.mode.bodies();
        if !file.mode.opening_bodies().starts_with(&bodies) {
            file.left_out
                .push("A twist moves the snakes when a run starts.".into());
        }
        Ok(file)
    }

    fn write_snakes(&self, file: &mut PositionFile) -> Result<(), String> {
        let mut bodies = Vec::new();
        let mut dead = Vec::new();
        for snake in self.snapshot.snakes.iter().take(self.mode.players()) {
            let name = snake_name(snake.head.snake);
            if !snake.head.is_alive() {
                dead.push(snake.head.player);
                file.left_out.push(format!("The dead {name} is gone."));
                continue;
            }
            let body = startable_part(&snake.body, self.mode.grid());
            if body.len() < snake.body.len() {
                file.left_out.push(format!(
                    "The body of {name} ends after {} cells, where it crosses itself or jumps.",
                    body.len()
                ));
            }
            note_what_waits(snake, &mut file.left_out);
            bodies.push(body);
        }
        if bodies.is_empty() {
            return Err("No snake is alive. Go back a tick first.".into());
        }
        if self.mode.wild_snakes() > 0 {
            file.left_out
                .push("The snakes that are no player's start afresh.".into());
        }
        file.mode.play.bots = bots_without(&self.mode, &dead);
        file.mode.start.snakes = Some(bodies);
        file.mode.start.coiled = None;
        Ok(())
    }

    fn write_pieces(&self, file: &mut PositionFile) {
        let mut terrain = self.mode.terrain();
        for tile in &mut terrain.tiles {
            if LAID_TILES.contains(tile) {
                *tile = MapTile::Floor;
            }
        }
        let snake_cells: HashSet<Cell> = file.mode.bodies().into_iter().flatten().collect();

        let mut food = Vec::new();
        let mut lost: BTreeMap<&str, usize> = BTreeMap::new();
        for piece in self.snapshot.pieces.iter() {
            let Some(index) = piece.cell.and_then(|cell| terrain.grid.index(cell)) else {
                continue;
            };
            let cell = terrain.grid.cell(index);
            let is_covered = snake_cells.contains(&cell) || food.last() == Some(&cell);
            let ground = terrain.tiles[index];
            match tile_of(piece) {
                Some(tile) if ground == MapTile::Floor && (tile.is_ground() || !is_covered) => {
                    terrain.tiles[index] = tile;
                }
                None if is_plain_food(piece) && ground.is_ground() && !is_covered => {
                    food.push(cell);
                }
                _ => *lost.entry(piece.name()).or_default() += 1,
            }
        }

        file.mode.start.food = food;
        if self.mode.board.map.is_some() || terrain.tiles.contains(&MapTile::Wall) {
            file.mode
                .set_map(terrain.grid.width as usize, &terrain.tiles);
        }
        for (kind, count) in lost {
            file.left_out
                .push(format!("Things of the kind \"{kind}\" are gone: {count}."));
        }
    }

    fn note_progress(&self, left_out: &mut Vec<String>) {
        let snapshot = &self.snapshot;
        if snapshot.run.tick > 0 {
            left_out.push(format!("The tick is 0, and not {}.", snapshot.run.tick));
        }
        if snapshot.snakes.iter().any(|snake| snake.score() > 0) {
            left_out.push("Every score is 0.".into());
        }
        if !self.mode.twists.is_empty() {
            left_out.push("The twists start afresh.".into());
        }
        let mut food = snapshot.pieces.iter().filter_map(|piece| piece.food);
        if food.any(|food| food.expires.is_some()) {
            left_out.push("Timed food stays until it is eaten.".into());
        }
        left_out.push("New food appears on other cells than it would have.".into());
    }
}

/// Lists what a snake was about to do, which a file has no keys for.
fn note_what_waits(snake: &Snake, left_out: &mut Vec<String>) {
    let name = snake_name(snake.head.snake);
    if snake.head.growth != 0 || !snake.lumps.is_empty() {
        left_out.push(format!("The growth that {name} is owed is gone."));
    }
    if snake.head.intent() != snake.head.facing {
        left_out.push(format!("The turn that {name} is about to make is gone."));
    }
}

/// The tile that stands for a piece in a map, if one does.
fn tile_of(piece: &Piece) -> Option<MapTile> {
    let components = &piece.components;
    if find::<FromMap>(components).is_some() {
        return LAID_TILES.into_iter().find(|&tile| piece.is_laid_by(tile));
    }
    let is_lasting_wall = piece.name() == MapTile::Wall.kind()
        && find::<Solid>(components).is_some()
        && find::<Temporary>(components).is_none();
    is_lasting_wall.then_some(MapTile::Wall)
}

fn is_plain_food(piece: &Piece) -> bool {
    let is_ordinary = piece
        .food
        .is_some_and(|food| food.points == 1 && food.segments == 1);
    is_ordinary && piece.thing().is_none()
}

/// The cells of a body that a mode file can hold: from the head up to a jump or a crossing.
pub(super) fn startable_part(body: &[Cell], grid: Grid) -> Vec<Cell> {
    let mut seen = HashSet::new();
    let mut part: Vec<Cell> = Vec::new();
    for &cell in body {
        let is_joined = match part.last() {
            Some(&ahead) => grid.direction(ahead, cell).is_some(),
            None => true,
        };
        if !is_joined || !seen.insert(cell) {
            break;
        }
        part.push(cell);
    }
    part
}
