//! Plays against the nearest rival: wins the race for food, takes its room, and meets it head on
//! when that is a win.

use coil_rules::grid::Direction;

use super::{
    Pilot, Sight, SnakeSight,
    careful::Careful,
    field::{Arrival, Field},
};

// What a position is worth, in cells of room.
const WIN: i32 = 100_000;
const TRAPPED: i32 = 5_000;
const MEAL: i32 = 250;
const TICK_FROM_FOOD: i32 = 6;
/// It looks at no more cells than this to judge a position. It looks two ticks ahead only if the
/// board's cells, counted once for each player, are no more either.
const MOST_CELLS: u32 = 2000;
/// On a larger board than that, it hunts only a rival that is at most so many steps away.
const IN_VIEW: u32 = 24;
/// If nobody eats in the time of so many trips across the board, it leaves its rival for the food.
const STANDOFF: i32 = 3;

#[derive(Default)]
pub(super) struct Hunter {
    alone: Careful,
    /// The length of all snakes together, and for how many ticks it has been that.
    lull: (usize, i32),
}

#[derive(Clone, Copy)]
struct Duellist {
    at: Arrival,
    length: u32,
    meals: i32,
}

impl Pilot for Hunter {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (grid, me) = (sight.board().grid(), sight.me());
        let is_in_view = |rival: &SnakeSight| {
            grid.area() <= MOST_CELLS as usize || grid.distance(rival.head(), me.head()) <= IN_VIEW
        };
        let length = me.length() + sight.rivals().map(|rival| rival.length()).sum::<usize>();
        self.lull = (
            length,
            if length == self.lull.0 {
                self.lull.1 + 1
            } else {
                0
            },
        );
        let is_standoff = self.lull.1 > STANDOFF * (grid.width + grid.height);
        let rival = sight
            .nearest_rival()
            .filter(|rival| is_in_view(rival) && !is_standoff);
        let Some(rival) = rival else {
            return self.alone.steer(sight);
        };
        let mut field = Field::new(sight);
        field.most_cells = MOST_CELLS;
        let contested = field.contested_by_bystanders(sight, rival);
        let players = 1 + sight.rivals().filter(|rival| rival.is_main()).count();
        let depth = if grid.area() * players > MOST_CELLS as usize {
            1
        } else {
            2
        };
        let pair = [Duellist::new(me, &field)?, Duellist::new(rival, &field)?];

        let moves: Vec<_> = field.moves(me).collect();
        let best = moves.into_iter().min_by_key(|&(_, cell)| {
            let risk = if contested.contains(&cell) {
                WIN / 4
            } else {
                0
            };
            risk - against_best_reply(&mut field, pair, cell, depth)
        });
        best.map(|(way, _)| way)
    }
}

impl Duellist {
    fn new(snake: SnakeSight, field: &Field) -> Option<Self> {
        let at = Arrival {
            player: snake.player(),
            cell: field.grid.index(snake.head())?,
            tick: 0,
        };
        Some(Self {
            at,
            length: snake.length() as u32,
            meals: 0,
        })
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
            at: Arrival {
                cell,
                tick: self.at.tick + 1,
                ..self.at
            },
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
        let before = pair.map(|snake| {
            (
                snake.at.cell,
                field.clear_in[snake.at.cell],
                field.food[snake.at.cell],
            )
        });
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
        let trapped = !reach.has_way_out && reach.cells < snake.length;
        let to_food = if snake.meals > 0 {
            0
        } else {
            reach.ticks_to_food.map_or(far, |ticks| ticks as i32)
        };
        reach.cells as i32 / 2 + MEAL * snake.meals
            - TICK_FROM_FOOD * to_food
            - TRAPPED * i32::from(trapped)
    };
    standing(me, mine) - standing(rival, theirs) / 2
}
