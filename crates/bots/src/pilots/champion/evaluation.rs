//! Scores a position where the search stops.
//!
//! Both heads *race* across the board, and each cell becomes the *territory* of the snake that
//! would get there first. A snake's score is a weighted sum of facts about itself and its
//! territory. Each fact has one weight for early in a game and one for late, and the two sums are
//! blended by how full the board is.

use super::{
    cells::Cells,
    duel::{BOTH, Duel, Duellist, ME, Position, RIVAL, opponent_of},
};

/// A snake is short of room when its territory has fewer cells than this.
const CRAMPED_CELLS: i32 = 20;
/// A snake is short of health when it would get to food with fewer ticks to spare than this.
const HUNGRY_TICKS: i32 = 20;
/// A game counts as late when the snakes cover this percentage of the floor.
const LATE_PERCENT: i32 = 53;
/// A longer lead in length than this scores no more.
const MAX_LEAD: i32 = 4;
/// More food in a territory than this scores no more.
const MAX_FOOD: i32 = 4;
/// More health than this scores no more.
const MAX_HEALTH: i32 = 100;
/// The cells that a snake wins within this many ticks count for more.
const NEAR_TICKS: i32 = 4;

/// What a snake wins in the race.
#[derive(Clone, Copy)]
struct Territory<const WORDS: usize> {
    cells: Cells<WORDS>,
    /// How many of them it has won within [`NEAR_TICKS`].
    near_cells: i32,
    ticks_to_food: Option<i32>,
    /// Whether the snake has run out of cells, and so has dropped out of the race.
    is_trapped: bool,
}

/// What a snake scores early in a game, and what it scores late.
#[derive(Default)]
struct Score {
    early: i32,
    late: i32,
}

impl Score {
    #[inline(always)]
    fn add(&mut self, amount: i32, early_weight: i32, late_weight: i32) {
        self.early += amount * early_weight;
        self.late += amount * late_weight;
    }

    /// Blends the two by a `lateness` from 0 to [`LATE_PERCENT`]. The result is that many times too
    /// large.
    #[inline(always)]
    fn blend(self, lateness: i32) -> i32 {
        self.early * (LATE_PERCENT - lateness) + self.late * lateness
    }
}

impl<const WORDS: usize> Duel<WORDS> {
    /// How far the champion is ahead of its rival in this position.
    pub fn evaluate(&self, position: &Position<WORDS>) -> i32 {
        if !self.tails_move {
            return self.lead_in_lasting_room(position);
        }
        let covered = position.snakes[ME].length() + position.snakes[RIVAL].length();
        let lateness = (100 * covered / self.layout.floor_area).min(LATE_PERCENT);

        let territories = self.race(position);
        let mine = self.score(position, ME, territories[ME]);
        let rivals = self.score(position, RIVAL, territories[RIVAL]);
        (mine.blend(lateness) - rivals.blend(lateness)) / LATE_PERCENT
    }

    /// Scores one snake. The weights were tuned in games of the champion against itself.
    fn score(
        &self,
        position: &Position<WORDS>,
        index: usize,
        territory: Territory<WORDS>,
    ) -> Score {
        let mut score = Score::default();
        self.score_room(&mut score, position, index, territory);
        self.score_food(&mut score, position, index, territory);
        score
    }

    /// Adds what a snake scores for where it is, and for where it can go.
    #[inline(always)]
    fn score_room(
        &self,
        score: &mut Score,
        position: &Position<WORDS>,
        index: usize,
        territory: Territory<WORDS>,
    ) {
        let snake = position.snakes[index];
        let room = territory.cells.count();
        score.add(room, 54, 260);
        score.add(territory.near_cells, 100, 0);
        score.add((territory.cells & position.free).count(), 92, 130);
        score.add((territory.cells & self.layout.rim).count(), -325, -320);
        score.add((snake.length() - room).max(0), -1700, -860);
        score.add((CRAMPED_CELLS - room).max(0), -1400, -1200);
        score.add(territory.is_trapped.into(), -3700, -5100);

        let is_on_rim = self.layout.rim.has(self.head(position, index));
        score.add(is_on_rim.into(), -1500, 3000);
        let opponent = opponent_of(index);
        let opponents_tail = self.tracks[opponent][position.snakes[opponent].tail];
        score.add(territory.cells.has(opponents_tail.into()).into(), 0, 1700);

        if !self.layout.hazards.is_empty() {
            score.add((territory.cells - self.layout.hazards).count(), 400, 500);
            score.add(snake.health.min(MAX_HEALTH), 100, 150);
        }
    }

    /// Adds what a snake scores for what it has eaten, and for what it can eat.
    #[inline(always)]
    fn score_food(
        &self,
        score: &mut Score,
        position: &Position<WORDS>,
        index: usize,
        territory: Territory<WORDS>,
    ) {
        let snake = position.snakes[index];
        let lead = snake.length() - position.snakes[opponent_of(index)].length();
        score.add((lead > 0).into(), 22000, 8100);
        score.add(lead.clamp(0, MAX_LEAD), 8900, 650);
        score.add(snake.length(), 2500, 450);
        score.add(snake.early_meal_bonus, 320, 150);

        let horizon = self.layout.horizon as i32;
        let steps_to_food = self.layout.steps_to_food[self.head(position, index)];
        let mut ticks_to_food = territory.ticks_to_food.unwrap_or(horizon + steps_to_food);
        let hunger = (HUNGRY_TICKS + ticks_to_food - snake.health).max(0);
        // Having eaten must not look worse than lying beside the food.
        if snake.early_meal_bonus > 0 {
            ticks_to_food = 0;
        }
        let food = (territory.cells & position.food).count();
        score.add(food.min(MAX_FOOD), 1600, 500);
        score.add(ticks_to_food.min(horizon), -500, -74);
        score.add((ticks_to_food - horizon).max(0), -330, -100);
        score.add(hunger * hunger, -16, -11);
    }

    /// Spreads out from both heads at once, while the tails give way. The longer snake wins a tie.
    fn race(&self, position: &Position<WORDS>) -> [Territory<WORDS>; 2] {
        let mut territories = [
            Territory::new(self.head(position, ME)),
            Territory::new(self.head(position, RIVAL)),
        ];
        let mut unclaimed = position.free;

        for tick in 1..self.layout.horizon + 1 {
            let mut reached = [Cells::NONE; 2];
            for snake in BOTH {
                if let Some(cell) = self.cell_left_by_tail(position, snake, tick) {
                    unclaimed = unclaimed | Cells::one(cell);
                }
                if !territories[snake].is_trapped {
                    reached[snake] = self.layout.around(territories[snake].cells);
                }
            }

            for snake in BOTH {
                let opponent = opponent_of(snake);
                let mut won = reached[snake] & unclaimed;
                if position.snakes[snake].length() <= position.snakes[opponent].length() {
                    won = won - reached[opponent];
                }
                territories[snake].claim(won, position.food, tick as i32);
            }
            unclaimed = unclaimed - (reached[ME] | reached[RIVAL]);
        }
        territories
    }

    /// The cell that a snake's tail leaves in this tick of the race, if it leaves one.
    #[inline(always)]
    fn cell_left_by_tail(
        &self,
        position: &Position<WORDS>,
        snake: usize,
        tick: usize,
    ) -> Option<usize> {
        let Duellist {
            tail, head, growth, ..
        } = position.snakes[snake];
        if tick <= growth {
            return None;
        }
        let new_tail = tail + tick - growth;
        if new_tail > head {
            return None;
        }
        Some(self.tracks[snake][new_tail - 1].into())
    }
}

impl<const WORDS: usize> Territory<WORDS> {
    #[inline(always)]
    fn new(head: usize) -> Self {
        Self {
            cells: Cells::one(head),
            near_cells: 0,
            ticks_to_food: None,
            is_trapped: false,
        }
    }

    /// Adds the cells that the snake has won in this tick of the race.
    #[inline(always)]
    fn claim(&mut self, won: Cells<WORDS>, food: Cells<WORDS>, tick: i32) {
        self.cells = self.cells | won;
        if tick == NEAR_TICKS {
            self.near_cells = self.cells.count();
        }
        if self.ticks_to_food.is_none() && !(won & food).is_empty() {
            self.ticks_to_food = Some(tick);
        }
        // A snake can wait for a way to open only as long as it has cells to use up.
        if won.is_empty() && self.cells.count() <= tick {
            self.is_trapped = true;
        }
    }
}
