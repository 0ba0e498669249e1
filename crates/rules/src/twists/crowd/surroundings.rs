//! What a rival can see. It reads only the cells near its head, so it knows no more than a player
//! does, and a look costs the same in a crowd of any size.

use bevy_ecs::prelude::*;

use crate::twist_api::{Board, Cell, Direction, Food};

/// A rival sees this many steps. A player's view reaches further than that on every side.
pub(super) const SIGHT: i32 = 8;

/// What anyone can tell of a snake by looking at it.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub number: usize,
    pub head: Cell,
    pub facing: Direction,
    pub length: usize,
    pub is_player: bool,
}

/// The board with its snakes and its food, before a tick.
pub(super) struct Scene<'a> {
    pub board: &'a Board,
    pub food: Query<'a, 'a, &'static Food>,
    /// Each living snake, by its number.
    pub figures: Vec<Option<Figure>>,
    /// How many of those numbers are the players'.
    pub players: usize,
    /// Whether a snake may cross its own body.
    pub can_cross_itself: bool,
}

/// What one rival has seen in one look around.
#[derive(Default)]
pub(super) struct Surroundings {
    /// The food that is the quickest to get to.
    pub food: Option<Cell>,
    /// The same among the food that other snakes have left, and how much of that there is.
    pub leftover: Option<Cell>,
    pub leftovers: usize,
    /// The other snake whose head is nearest.
    pub neighbour: Option<Figure>,
}

impl Scene<'_> {
    /// Looks at every cell within sight, ring by ring from the head outwards.
    pub fn look_around(&self, me: Figure) -> Surroundings {
        let mut seen = Surroundings::default();
        for steps in 1..=SIGHT {
            // What lies ahead comes first, and so is preferred to what is as near on another side.
            for turn in [0, -1, 1, 2] {
                let outwards = me.facing.turned(turn);
                let forwards = outwards.offset();
                let sideways = outwards.turned(1).offset();
                for aside in 0..steps {
                    let offset = forwards * (steps - aside) + sideways * aside;
                    let cell = Cell::new(me.head.x + offset.x, me.head.y + offset.y);
                    self.look_at(self.wrapped(cell), me, &mut seen);
                }
            }
        }
        seen
    }

    fn look_at(&self, cell: Cell, me: Figure, seen: &mut Surroundings) {
        if let Some(entity) = self.board.food_at(cell)
            && let Ok(food) = self.food.get(entity)
            && food.segments > 0
        {
            seen.food.get_or_insert(cell);
            if !food.lasting {
                seen.leftover.get_or_insert(cell);
                seen.leftovers += 1;
            }
        } else if seen.neighbour.is_none() {
            seen.neighbour = self.other_head_at(cell, me);
        }
    }

    /// The cell itself, or on a board that wraps the one that it stands for.
    pub fn wrapped(&self, cell: Cell) -> Cell {
        let grid = self.board.grid();
        if !grid.wraps {
            return cell;
        }
        Cell::new(
            cell.x.rem_euclid(grid.width),
            cell.y.rem_euclid(grid.height),
        )
    }

    /// The snake of this number, if it lives and its head is in sight.
    pub fn in_sight(&self, number: u32, me: Figure) -> Option<Figure> {
        let other = (*self.figures.get(number as usize)?)?;
        if self.distance(me.head, other.head) > SIGHT {
            return None;
        }
        Some(other)
    }

    /// The other snake that lies on a cell.
    pub fn other_snake_at(&self, cell: Cell, me: Figure) -> Option<Figure> {
        let number = self.board.snake_at(cell)?;
        if number == me.number {
            return None;
        }
        *self.figures.get(number)?
    }

    pub fn other_head_at(&self, cell: Cell, me: Figure) -> Option<Figure> {
        self.other_snake_at(cell, me)
            .filter(|other| other.head == cell)
    }

    /// Whether a head that enters the cell in this direction would crash, if nothing moved.
    pub fn is_blocked(&self, cell: Cell, way: Direction, me: Figure) -> bool {
        if !self.board.is_floor(cell) || self.board.bars(cell, way) {
            return true;
        }
        match self.board.snake_at(cell) {
            Some(number) => number != me.number || !self.can_cross_itself,
            None => false,
        }
    }

    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        self.board.grid().distance(from, to) as i32
    }
}
