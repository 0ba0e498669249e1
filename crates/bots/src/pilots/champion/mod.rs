//! The strongest duellist: a deep [`search`] against the nearest rival, on a plain board that is
//! small enough for bitboards. Elsewhere it plays as the hunter does.

mod cells;
mod duel;
mod ground;
mod judging;
mod search;

use coil_rules::{
    grid::Direction,
    mode::{Bite, Growth, Tail},
};

use self::{
    cells::Cells,
    duel::{Duel, Duellist, MOST_TICKS, Position},
    ground::Ground,
    search::Search,
};
use super::{Pilot, Sight, SnakeSight, field::Field, hunter::Hunter};

/// Thinking is rationed in nodes, not in time, so that a run is the same on any computer. A larger
/// board gets fewer, since each takes longer there.
const NODES_TIMES_WORDS: u32 = 16_000;
/// With no health to drive it, it feigns this much, or it could guard a food for ever.
const FEIGNED_HEALTH: i32 = 100;

#[derive(Default)]
pub(super) struct Champion {
    fallback: Hunter,
    unfed: i32,
}

impl Pilot for Champion {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (board, me) = (sight.board(), sight.me());
        let duel = match (board.width(), board.grid().area()) {
            (..64, ..=128) => self.duel::<2>(sight),
            (..64, ..=384) => self.duel::<6>(sight),
            _ => None,
        };
        let way = duel.or_else(|| self.fallback.steer(sight))?;
        let is_fed = board.food_at(board.step(me.head(), way)).is_some() || sight.food().is_empty();
        self.unfed = if is_fed {
            0
        } else {
            (self.unfed + 1).min(3 * FEIGNED_HEALTH)
        };
        Some(way)
    }
}

impl Champion {
    fn duel<const WORDS: usize>(&self, sight: &Sight) -> Option<Direction> {
        let pair = [sight.me(), sight.nearest_rival()?];
        let field = Some(Field::new(sight)).filter(|field| rules_are_plain(sight, field, pair))?;
        let (grid, me) = (field.grid, pair[0]);
        let tracks = pair.map(|snake| {
            let mut track = Vec::from_iter(snake.cells().filter_map(|cell| grid.index(cell)));
            track.reverse();
            track
        });
        let bodies = Cells::<WORDS>::of(tracks.iter().flatten().copied());
        if bodies.count() as usize != pair[0].length() + pair[1].length() {
            return None;
        }

        // All other snakes count as walls, and so do the cells in which they would win a meeting.
        let mut contested = field.contested_by_bystanders(sight, pair[1]);
        if field.moves(me).all(|(_, cell)| contested.contains(&cell)) {
            contested.clear();
        }
        let cells = || 0..grid.area();
        let free = Cells::of(cells().filter(|&cell| field.clear_in[cell] == 0));
        let free = free - Cells::of(contested.into_iter());
        let food = Cells::of(cells().filter(|&cell| field.food[cell]));
        let snakes = [(pair[0], self.unfed), (pair[1], 0)].map(|(snake, unfed)| Duellist {
            tail: 0,
            head: snake.length() - 1,
            growth: grid.area().min(snake.growth() as usize),
            promptness: 0,
            health: snake
                .health()
                .map_or(FEIGNED_HEALTH - unfed, |own| ticks(own.health)),
        });
        let duel = Duel {
            ground: Ground::new(&field, free | bodies),
            tracks: tracks.map(|body| {
                body.into_iter()
                    .map(|cell| cell as u16)
                    .chain([0; MOST_TICKS as usize])
                    .collect()
            }),
            full_health: me
                .health()
                .map_or(FEIGNED_HEALTH, |own| ticks(own.full_health)),
            starves: me.health().is_some(),
            grows_late: sight.mode().snake.growth == Growth::NextMove,
        };
        let now = Position {
            free,
            food,
            snakes,
            tick: 0,
        };
        let cell = Search::best_move(duel, &now, NODES_TIMES_WORDS / WORDS as u32)?;
        grid.direction(me.head(), grid.cell(cell))
    }
}

fn ticks(health: u32) -> i32 {
    health.try_into().unwrap_or(i32::MAX)
}

fn rules_are_plain(sight: &Sight, field: &Field, pair: [SnakeSight; 2]) -> bool {
    let rules = &sight.mode().snake;
    (rules.bite, rules.tail) == (Bite::Die, Tail::Safe)
        && rules.growth != Growth::AtTail
        && pair.iter().all(|snake| snake.wake() == 0)
        && sight.own_extra_snakes().next().is_none()
        && field.has_no_catch()
}
