//! Spreads the starts evenly round a rectangle in the middle of the board, all going clockwise.
//!
//! Each snake then has one neighbour ahead and one behind, and none comes towards it. But walls
//! push a start off its place, and a rectangle has no three places that are alike. So the ring is
//! tried at several rotations, and the one that shares out the board most evenly is taken.

use super::{
    floor::{Floor, cells_at},
    start::{Place, Spacing, Start},
};
use crate::grid::{Cell, Direction};

/// The most rotations at which the ring is tried.
const MAX_ROTATIONS: usize = 12;
/// The number of cells above which the search gives up on a layout that has failed once. To fail,
/// it has searched every cell, which takes too long to do again at each rotation.
const LARGE_BOARD: usize = 2500;
/// In a crowd the ring is at most this many cells across, so that the players can see each other.
const WIDEST_IN_CROWD: i32 = 14;

/// Finds starts for so many snakes, in clockwise order, with as much space as the board allows.
pub(super) fn find_starts(floor: &Floor, snakes: usize, length: u32) -> Option<Vec<Start>> {
    for spacing in Spacing::ROOMIEST_FIRST {
        let search = Search {
            floor,
            snakes,
            length,
            spacing,
        };
        // Starts in opposite pairs see the same on a symmetric board, so those are tried first.
        if snakes.is_multiple_of(2)
            && let Some(starts) = search.fairest(Search::in_pairs)
        {
            return Some(starts);
        }
        if let Some(starts) = search.fairest(Search::one_by_one) {
            return Some(starts);
        }
    }
    None
}

/// Returns the places round the ring, clockwise from its top left corner.
fn ring(floor: &Floor, snakes: usize) -> Vec<Place> {
    let grid = floor.grid;
    // The ring lies a quarter of the board in from each edge, or a sixth if it must hold many.
    let divisor = if snakes <= 4 { 4 } else { 6 };
    let mut corner = Cell::new(grid.width / divisor, grid.height / divisor);
    if floor.is_crowded {
        corner.x = corner.x.max((grid.width - WIDEST_IN_CROWD) / 2);
        corner.y = corner.y.max((grid.height - WIDEST_IN_CROWD) / 2);
    }
    let across = grid.width - 1 - 2 * corner.x;
    let down = grid.height - 1 - 2 * corner.y;
    let sides = [
        (Direction::Right, across),
        (Direction::Down, down),
        (Direction::Left, across),
        (Direction::Up, down),
    ];

    let mut places = Vec::new();
    let mut head = corner;
    for (heading, steps) in sides {
        for _ in 0..steps {
            places.push(Place { head, heading });
            head = head.shifted(heading, 1);
        }
    }
    places
}

/// A search for starts that keep one spacing.
struct Search<'a> {
    floor: &'a Floor,
    snakes: usize,
    /// The length of each snake.
    length: u32,
    spacing: Spacing,
}

impl Search<'_> {
    /// Lays out the starts at each rotation of the ring, and returns the fairest layout.
    fn fairest(&self, lay_out: fn(&Self, &[Place]) -> Option<Vec<Start>>) -> Option<Vec<Start>> {
        let ring = ring(self.floor, self.snakes);
        let between_snakes = ring.len().div_ceil(self.snakes);
        let rotations = (0..between_snakes).step_by(between_snakes.div_ceil(MAX_ROTATIONS));

        let mut fairest = None;
        let mut least_unfairness = usize::MAX;
        for rotation in rotations {
            let places = self.spread_evenly(&ring, rotation);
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

    /// Picks an ideal place on the ring for each snake. The first is `rotation` places along it.
    fn spread_evenly(&self, ring: &[Place], rotation: usize) -> Vec<Place> {
        let mut places = Vec::new();
        for snake in 0..self.snakes {
            let index = rotation + snake * ring.len() / self.snakes;
            places.push(ring[index % ring.len()]);
        }
        places
    }

    /// Returns by how many cells the largest territory exceeds the smallest.
    fn unfairness(&self, starts: &[Start]) -> usize {
        let heads: Vec<Cell> = starts.iter().map(Start::end_of_runway).collect();
        let mut territories = self.floor.territories(&heads);
        territories.sort_unstable();
        territories[territories.len() - 1] - territories[0]
    }

    /// Puts each start as near to its ideal place as it fits.
    fn one_by_one(&self, places: &[Place]) -> Option<Vec<Start>> {
        let mut starts = Vec::new();
        for &ideal in places {
            let mut nearby = self.nearest_first(ideal, places[0].head);
            let start = nearby.find_map(|place| self.start_at(place, &starts))?;
            starts.push(start);
        }
        Some(starts)
    }

    /// Places the first half of the starts, each together with one that is exactly opposite.
    fn in_pairs(&self, places: &[Place]) -> Option<Vec<Start>> {
        let mut starts = Vec::new();
        let first_half = &places[..places.len() / 2];
        for (index, &ideal) in first_half.iter().enumerate() {
            let mut nearby = self.nearest_first(ideal, places[0].head);
            let [start, opposite] = nearby.find_map(|place| self.pair_at(place, &starts))?;
            starts.insert(index, start);
            starts.push(opposite);
        }
        Some(starts)
    }

    /// Makes a start, and the same turned half round the middle of the board, if both fit.
    fn pair_at(&self, place: Place, others: &[Start]) -> Option<[Start; 2]> {
        let grid = self.floor.grid;
        let far_place = Place {
            head: Cell::new(
                grid.width - 1 - place.head.x,
                grid.height - 1 - place.head.y,
            ),
            heading: place.heading.opposite(),
        };
        let start = self.start_at(place, others)?;
        let opposite = self.start_at(far_place, others)?;
        if !start.fits_with(&opposite, grid, self.spacing) {
            return None;
        }
        Some([start, opposite])
    }

    /// Makes a start, if it fits on the board and among the others.
    fn start_at(&self, place: Place, others: &[Start]) -> Option<Start> {
        let start = Start::new(self.floor, place, self.length, self.spacing)?;
        for other in others {
            if !start.fits_with(other, self.floor.grid, self.spacing) {
                return None;
            }
        }
        Some(start)
    }

    /// Iterates over the places for a head, from the ideal cell outwards. A head there faces along
    /// the ring, or else turns right as the ring does.
    ///
    /// All have the colour that `model` has on a chessboard. Heads on different colours never meet,
    /// so a snake alone on its colour would only have to wait for the others to crash.
    fn nearest_first(&self, ideal: Place, model: Cell) -> impl Iterator<Item = Place> {
        let takes_any_colour = self.spacing.is_cramped();
        let furthest = self.floor.grid.width + self.floor.grid.height;
        let headings = [ideal.heading, ideal.heading.turned(1)];
        (0..furthest)
            .flat_map(move |distance| cells_at(distance, ideal.head))
            .filter(move |&head| takes_any_colour || is_light(head) == is_light(model))
            .flat_map(move |head| headings.map(|heading| Place { head, heading }))
    }
}

/// Returns whether the cell would be a light one on a chessboard.
fn is_light(cell: Cell) -> bool {
    (cell.x + cell.y) % 2 == 0
}
