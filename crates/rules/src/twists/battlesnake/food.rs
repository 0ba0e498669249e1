//! Serves new food: up to the mode's `food.count`, or else one by chance, and never beside a head.

use bevy_ecs::prelude::*;

use super::{Battlesnake, BattlesnakeSettings};
use crate::twist_api::{Board, Cell, Chance, Direction, Food, Head, Mode, Run};

/// This many cells of the whole board are tried at random, before the free ones are listed.
const MAX_GUESSES: usize = 32;

pub(super) fn serve_food(
    heads: Query<(&Head, &Cell)>,
    mode: Res<Mode>,
    board: Res<Board>,
    run: Res<Run>,
    mut chance: Chance<Battlesnake>,
    mut commands: Commands,
) {
    let settings: BattlesnakeSettings = mode.settings();
    // Battlesnake draws a number from 1 to 100, which must be less than the setting.
    let is_lucky = run.tick() > 0 && 1 + chance.below(100) < settings.food_chance;
    let lacking = mode.food.count.saturating_sub(board.lasting_food());
    let servings = lacking.max(u32::from(is_lucky));
    if servings == 0 {
        return;
    }

    let mut beside_heads = Vec::new();
    for (head, &cell) in &heads {
        // A cell across an edge that wraps does not count as beside the head.
        if head.is_alive() {
            beside_heads.extend(Direction::ALL.map(|way| cell.shifted(way, 1)));
        }
    }
    let will_do = |cell: Cell| board.is_free(cell) && !beside_heads.contains(&cell);
    for cell in pick_cells(servings, &will_do, &board, &mut chance) {
        commands.spawn((Food::ordinary(run.tick()), cell));
    }
}

/// Picks so many different cells that will do, or as many as there are. All are equally likely.
fn pick_cells(
    count: u32,
    will_do: &dyn Fn(Cell) -> bool,
    board: &Board,
    chance: &mut Chance<Battlesnake>,
) -> Vec<Cell> {
    let grid = board.grid();
    if count == 1 {
        for _ in 0..MAX_GUESSES {
            let cell = grid.cell(chance.below(grid.area() as u32) as usize);
            if will_do(cell) {
                return vec![cell];
            }
        }
    }

    let mut candidates: Vec<Cell> = grid.cells().filter(|&cell| will_do(cell)).collect();
    let mut picked = Vec::new();
    while picked.len() < count as usize && !candidates.is_empty() {
        let choice = chance.below(candidates.len() as u32);
        picked.push(candidates.swap_remove(choice as usize));
    }
    picked
}
