//! Plays against the nearest rival: wins the race for food, takes its room, and meets it head on
//! when that is a win.

use super::{
    Pilot, Sight, SnakeSight,
    careful::Careful,
    field::{Arrival, Field},
};
use crate::grid::Direction;

// What a position is worth, in cells of room.
const WIN: i32 = 100_000;
const TRAPPED: i32 = 5_000;
const MEAL: i32 = 250;
const TICK_FROM_FOOD: i32 = 6;
/// Boards with more cells than this are searched one tick ahead, and the rest two.
const LARGE_BOARD: usize = 1000;

#[derive(Default)]
pub(super) struct Hunter {
    alone: Careful,
}

#[derive(Clone, Copy)]
struct Duellist {
    at: Arrival,
    length: u32,
    meals: i32,
}

impl Pilot for Hunter {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (mut field, me) = (Field::new(sight), sight.me());
        let Some(rival) =
            sight.rivals().min_by_key(|rival| field.grid.distance(rival.head(), me.head()))
        else {
            return self.alone.steer(sight);
        };
        let bystanders = sight
            .rivals()
            .filter(|other| other.player() != rival.player() && other.length() >= me.length());
        let contested: Vec<_> =
            bystanders.flat_map(|other| field.moves(other)).map(|(_, cell)| cell).collect();
        let depth = if field.grid.area() > LARGE_BOARD { 1 } else { 2 };
        let pair = [Duellist::new(me, &field)?, Duellist::new(rival, &field)?];

        let moves: Vec<_> = field.moves(me).collect();
        let best = moves.into_iter().min_by_key(|&(_, cell)| {
            let risk = if contested.contains(&cell) { WIN / 4 } else { 0 };
            risk - against_best_reply(&mut field, pair, cell, depth)
        });
        best.map(|(way, _)| way)
    }
}

impl Duellist {
    fn new(snake: SnakeSight, field: &Field) -> Option<Self> {
        let at = Arrival { player: snake.player(), cell: field.grid.index(snake.head())?, tick: 0 };
        Some(Self { at, length: snake.length() as u32, meals: 0 })
    }

    fn options(self, field: &Field) -> Vec<usize> {
        field
            .exits(self.at.cell, self.at.tick + 1)
            .filter(|&cell| field.clear_in[cell] <= self.at.tick + 1)
            .collect()
    }

    fn moved_to(self, cell: usize, field: &Field) -> Self {
        let ate = field.food[cell];
        Self {
            at: Arrival { cell, tick: self.at.tick + 1, ..self.at },
            length: self.length + u32::from(ate),
            meals: self.meals + i32::from(ate),
        }
    }
}

/// What moving to `cell` is worth if the rival answers as well as it can.
fn against_best_reply(
    field: &mut Field,
    [me, rival]: [Duellist; 2],
    cell: usize,
    depth: u32,
) -> i32 {
    let replies = rival.options(field).into_iter().map(|reply| {
        let pair = [me.moved_to(cell, field), rival.moved_to(reply, field)];
        if reply == cell {
            // A later loss is better than a sure one now: the rival may not find it.
            return if pair[0].length > pair[1].length {
                WIN
            } else {
                -WIN / pair[0].at.tick as i32
            };
        }
        let before = pair
            .map(|snake| (snake.at.cell, field.clear_in[snake.at.cell], field.food[snake.at.cell]));
        for snake in pair {
            field.clear_in[snake.at.cell] = snake.at.tick + snake.length;
            field.food[snake.at.cell] = false;
        }
        let worth = if depth > 1 {
            let next = pair[0].options(field).into_iter();
            next.map(|cell| against_best_reply(field, pair, cell, depth - 1))
                .max()
                .unwrap_or(-WIN * 3 / 4)
        } else {
            worth(field, pair)
        };
        for (cell, clear_in, food) in before {
            (field.clear_in[cell], field.food[cell]) = (clear_in, food);
        }
        worth
    });
    replies.min().unwrap_or(WIN)
}

fn worth(field: &Field, [me, rival]: [Duellist; 2]) -> i32 {
    // The longer snake wins a cell that both reach at once.
    let (mine, theirs) = if me.length > rival.length {
        let reaches = field.explore(&[me.at, rival.at]);
        (reaches[0], reaches[1])
    } else {
        let reaches = field.explore(&[rival.at, me.at]);
        (reaches[1], reaches[0])
    };
    let far = field.grid.width + field.grid.height;
    let standing = |snake: Duellist, reach: super::field::Reach| {
        let trapped = !reach.finds_tail && reach.cells < snake.length;
        let to_food =
            if snake.meals > 0 { 0 } else { reach.ticks_to_food.map_or(far, |ticks| ticks as i32) };
        reach.cells as i32 / 2 + MEAL * snake.meals
            - TICK_FROM_FOOD * to_food
            - TRAPPED * i32::from(trapped)
    };
    standing(me, mine) - standing(rival, theirs) / 2
}
