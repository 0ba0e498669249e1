//! Deals coiled snakes their places, and lays the first food.

use bevy_ecs::prelude::*;

use super::Battlesnake;
use crate::twist_api::{Board, Bodies, Cell, Chance, Food, Grid, Head, Mode};

/// On a board with a shorter side than this, only a few snakes get a food each.
const ROOMY_SIDE: i32 = 11;
/// That is up to this many.
const FEW_SNAKES: usize = 4;

pub(super) fn starts_stretched_out(mode: Res<Mode>) -> bool {
    mode.coiled_snakes().is_none()
}

/// Shuffles the corners and the sides, and uses up one of the two kinds before the other.
pub(super) fn deal_places(mode: Res<Mode>, mut chance: Chance<Battlesnake>, mut bodies: Bodies) {
    let Some(snakes) = mode.coiled_snakes() else {
        return;
    };
    let mut kinds = mode.coiling_places();
    shuffle(&mut kinds, &mut chance);
    for places in &mut kinds {
        shuffle(places, &mut chance);
    }
    for (player, place) in kinds.into_iter().flatten().take(snakes).enumerate() {
        bodies.coil(player, place);
    }
}

/// The shuffle of Fisher and Yates.
fn shuffle<T>(items: &mut [T], chance: &mut Chance<Battlesnake>) {
    for last in 1..items.len() {
        items.swap(last, chance.below(last as u32 + 1) as usize);
    }
}

/// Lays a food two moves from each coiled snake, and one in the middle.
pub(super) fn lay_first_food(
    heads: Query<(&Head, &Cell)>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut chance: Chance<Battlesnake>,
    mut commands: Commands,
) {
    if mode.coiled_snakes().is_none() || mode.food.count == 0 {
        return;
    }
    let grid = board.grid();
    let mut heads: Vec<_> = heads.iter().collect();
    heads.sort_by_cached_key(|(head, _)| head.snake());
    if grid.width < ROOMY_SIDE && heads.len() > FEW_SNAKES {
        heads.clear();
    }

    let mut cells = Vec::new();
    for (_, &head) in heads {
        let mut choices = outer_diagonals(head, grid);
        choices.retain(|&cell| board.is_free(cell) && !cells.contains(&cell));
        let choice = chance.below(choices.len() as u32);
        cells.extend(choices.get(choice as usize));
    }
    if board.is_free(middle(grid)) {
        cells.push(middle(grid));
    }
    for cell in cells {
        commands.spawn((Food::ordinary(0), cell));
    }
}

/// The cells that touch a head at a corner and are further out than it along some axis. The
/// board's own corners are left out.
fn outer_diagonals(head: Cell, grid: Grid) -> Vec<Cell> {
    let middle = middle(grid);
    let mut cells = Vec::new();
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let cell = Cell::new(head.x + right, head.y + down);
        let is_further_out =
            right == (head.x - middle.x).signum() || down == (head.y - middle.y).signum();
        let is_in_corner =
            [0, grid.width - 1].contains(&cell.x) && [0, grid.height - 1].contains(&cell.y);
        if is_further_out && !is_in_corner {
            cells.push(cell);
        }
    }
    cells
}

fn middle(grid: Grid) -> Cell {
    Cell::new(grid.width / 2, grid.height / 2)
}
