//! Spreads the starts evenly round a rectangle in the middle of the board, all going clockwise.
//!
//! Each snake so has one neighbour ahead and one behind, and none comes towards it. Walls push a
//! start off its place, and a rectangle has no three places that are alike. So the ring is tried at
//! several turns, and the one that shares out the board most evenly is taken.

use super::{
    floor::{Floor, cells_at},
    start::{Spacing, Start},
};
use crate::grid::{Cell, Direction, Grid};

/// The ring is tried at no more turns than this.
const MOST_TURNS: usize = 12;
/// A layout that fails has searched every cell. On a board of more cells than this, that takes too
/// long to do again at each turn.
const LARGE_BOARD: usize = 2500;

/// Starts for so many snakes, in clockwise order, with as much space as the board allows.
pub(super) fn seat(floor: &Floor, snakes: usize, length: u32) -> Option<Vec<Start>> {
    for spacing in Spacing::ROOMIEST_FIRST {
        let seating = Seating {
            floor,
            snakes,
            length,
            spacing,
        };
        // Starts in opposite pairs see the same on a symmetric board, so those are tried first.
        if snakes.is_multiple_of(2)
            && let Some(starts) = seating.fairest(Seating::in_pairs)
        {
            return Some(starts);
        }
        if let Some(starts) = seating.fairest(Seating::one_by_one) {
            return Some(starts);
        }
    }
    None
}

/// A cell for a head, and the way that it faces.
type Place = (Cell, Direction);

/// The places round the ring, clockwise from its top left corner. More snakes get a wider ring.
fn ring(grid: Grid, snakes: usize) -> Vec<Place> {
    let share = if snakes <= 4 { 4 } else { 6 };
    let mut cell = Cell::new(grid.width / share, grid.height / share);
    let across = grid.width - 1 - 2 * cell.x;
    let down = grid.height - 1 - 2 * cell.y;
    let sides = [
        (Direction::Right, across),
        (Direction::Down, down),
        (Direction::Left, across),
        (Direction::Up, down),
    ];
    let mut places = Vec::new();
    for (heading, steps) in sides {
        for _ in 0..steps {
            places.push((cell, heading));
            cell = cell.shifted(heading, 1);
        }
    }
    places
}

struct Seating<'a> {
    floor: &'a Floor,
    snakes: usize,
    length: u32,
    spacing: Spacing,
}

impl Seating<'_> {
    /// Lays out the starts at each turn of the ring, and keeps the fairest.
    fn fairest(&self, lay_out: fn(&Self, &[Place]) -> Option<Vec<Start>>) -> Option<Vec<Start>> {
        let ring = ring(self.floor.grid, self.snakes);
        let between_snakes = ring.len().div_ceil(self.snakes);
        let mut fairest = None;
        let mut least_unfairness = usize::MAX;
        for turn in (0..between_snakes).step_by(between_snakes.div_ceil(MOST_TURNS)) {
            let place = |seat| ring[(turn + seat * ring.len() / self.snakes) % ring.len()];
            let places: Vec<Place> = (0..self.snakes).map(place).collect();
            let Some(starts) = lay_out(self, &places) else {
                if self.floor.grid.area() > LARGE_BOARD {
                    break;
                }
                continue;
            };
            let unfairness = self.unfairness(&starts);
            if unfairness < least_unfairness {
                least_unfairness = unfairness;
                fairest = Some(starts);
            }
            if unfairness == 0 {
                break;
            }
        }
        fairest
    }

    /// By how many cells the largest territory exceeds the smallest.
    fn unfairness(&self, starts: &[Start]) -> usize {
        let heads: Vec<Cell> = starts.iter().map(Start::end_of_runway).collect();
        let mut territories = self.floor.territories(&heads);
        territories.sort_unstable();
        territories[territories.len() - 1] - territories[0]
    }

    fn one_by_one(&self, places: &[Place]) -> Option<Vec<Start>> {
        let mut starts = Vec::new();
        for &place in places {
            let mut nearby = self.nearest_first(place, places[0].0);
            let start = nearby.find_map(|place| self.start_at(place, &starts))?;
            starts.push(start);
        }
        Some(starts)
    }

    /// The second half of the starts is the first, turned half round the middle of the board.
    fn in_pairs(&self, places: &[Place]) -> Option<Vec<Start>> {
        let mut starts = Vec::new();
        for (seat, &place) in places[..places.len() / 2].iter().enumerate() {
            let mut nearby = self.nearest_first(place, places[0].0);
            let [start, opposite] = nearby.find_map(|place| self.pair_at(place, &starts))?;
            starts.insert(seat, start);
            starts.push(opposite);
        }
        Some(starts)
    }

    fn pair_at(&self, (head, heading): Place, others: &[Start]) -> Option<[Start; 2]> {
        let grid = self.floor.grid;
        let far_head = Cell::new(grid.width - 1 - head.x, grid.height - 1 - head.y);
        let start = self.start_at((head, heading), others)?;
        let opposite = self.start_at((far_head, heading.opposite()), others)?;
        start
            .gets_along_with(&opposite, grid, self.spacing)
            .then_some([start, opposite])
    }

    fn start_at(&self, (head, heading): Place, others: &[Start]) -> Option<Start> {
        let start = Start::new(self.floor, head, heading, self.length, self.spacing)?;
        let fits = |other| start.gets_along_with(other, self.floor.grid, self.spacing);
        others.iter().all(fits).then_some(start)
    }

    /// The places for a head, from the ideal cell outwards. A head there faces along the ring, or
    /// else turns right as the ring does.
    ///
    /// All have the colour that `model` has on a chessboard. Heads on different colours never meet,
    /// so a snake alone on its colour would only have to wait for the others to crash.
    fn nearest_first(&self, (ideal, heading): Place, model: Cell) -> impl Iterator<Item = Place> {
        let takes_any_colour = self.spacing.is_cramped();
        let furthest = self.floor.grid.width + self.floor.grid.height;
        (0..furthest)
            .flat_map(move |distance| cells_at(distance, ideal))
            .filter(move |&head| takes_any_colour || is_light(head) == is_light(model))
            .flat_map(move |head| [(head, heading), (head, heading.turned(1))])
    }
}

/// Whether the cell would be a light one on a chessboard.
fn is_light(cell: Cell) -> bool {
    (cell.x + cell.y) % 2 == 0
}
