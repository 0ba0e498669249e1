//! What a position is worth where the search stops. It asks who would get to each cell first.

use super::{
    cells::Cells,
    duel::{BOTH, Duel, Duellist, Position},
};

/// A snake is short of room below so many cells, and of health below so many ticks to spare.
const CRAMPED: i32 = 20;
const HUNGRY: i32 = 20;
/// A game counts as late when the snakes cover so many hundredths of the floor.
const LATE: i32 = 53;

/// What a snake wins in the race.
#[derive(Clone, Copy)]
struct Territory<const WORDS: usize> {
    cells: Cells<WORDS>,
    ticks_to_food: Option<i32>,
    is_trapped: bool,
}

impl<const WORDS: usize> Duel<WORDS> {
    /// For the first snake.
    pub(crate) fn judge(&self, position: &Position<WORDS>) -> i32 {
        let covered = position.snakes[0].length() + position.snakes[1].length();
        let lateness = (100 * covered / self.ground.floor_area).min(LATE);
        let [mine, theirs] = self.race(position);
        let standing = |snake, territory| {
            let [early, late] = self.standing(position, snake, territory);
            early * (LATE - lateness) + late * lateness
        };
        (standing(0, mine) - standing(1, theirs)) / LATE
    }

    /// Early in a game, and late. The weights were tuned in games of the champion against itself.
    fn standing(
        &self,
        position: &Position<WORDS>,
        snake: usize,
        own: Territory<WORDS>,
    ) -> [i32; 2] {
        let (head, length) = (self.head(position, snake), position.snakes[snake].length());
        let lead = length - position.snakes[1 - snake].length();
        let (ground, room) = (&self.ground, own.cells.count());
        let Duellist {
            health, promptness, ..
        } = position.snakes[snake];
        let horizon = ground.horizon as i32;
        let trip = own
            .ticks_to_food
            .unwrap_or(horizon + ground.steps_to_food[head]);
        let need = (HUNGRY + trip - health).max(0);
        // A meal must not look worse than lying beside it.
        let trip = if promptness > 0 { 0 } else { trip };
        let mut sums = [0; 2];
        let mut weigh = |amount: i32, early: i32, late: i32| {
            sums = [sums[0] + amount * early, sums[1] + amount * late];
        };
        weigh(i32::from(lead > 0), 22000, 8100);
        weigh(lead.clamp(0, 4), 8900, 1400);
        weigh(length, 3800, 1000);
        weigh(promptness, 320, 150);
        weigh(room, 0, 220);
        weigh((own.cells & position.free).count(), 92, 130);
        weigh((own.cells & ground.rim).count(), -220, -320);
        weigh((length - room).max(0), -1700, -860);
        weigh((CRAMPED - room).max(0), -1400, -1200);
        weigh((own.cells & position.food).count().min(4), 1600, 500);
        weigh(trip.min(horizon), -500, -74);
        weigh((trip - horizon).max(0), -330, -100);
        weigh(need * need, -16, -11);
        sums
    }

    /// Both heads spread at once, while the tails give way. The longer snake wins a tie.
    fn race(&self, position: &Position<WORDS>) -> [Territory<WORDS>; 2] {
        let start = |snake| Territory {
            cells: Cells::one(self.head(position, snake)),
            ticks_to_food: None,
            is_trapped: false,
        };
        let (mut territories, mut unclaimed) = ([start(0), start(1)], position.free);
        for tick in 1..self.ground.horizon + 1 {
            let mut reached = [Cells::NONE; 2];
            for snake in BOTH {
                let Duellist {
                    tail, head, growth, ..
                } = position.snakes[snake];
                if tick > growth && tail + tick - growth <= head {
                    let left = self.tracks[snake][tail + tick - growth - 1];
                    unclaimed = unclaimed | Cells::one(left.into());
                }
                if !territories[snake].is_trapped {
                    reached[snake] = self.ground.around(territories[snake].cells);
                }
            }
            for snake in BOTH {
                let (own, mut won) = (&mut territories[snake], reached[snake] & unclaimed);
                if position.snakes[snake].length() <= position.snakes[1 - snake].length() {
                    won = won - reached[1 - snake];
                }
                own.cells = own.cells | won;
                if own.ticks_to_food.is_none() && !(won & position.food).is_empty() {
                    own.ticks_to_food = Some(tick as i32);
                }
                // It can wait for a way to open only as long as it has cells to use up.
                own.is_trapped |= won.is_empty() && own.cells.count() <= tick as i32;
            }
            unclaimed = unclaimed - (reached[0] | reached[1]);
        }
        territories
    }
}
