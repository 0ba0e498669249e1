//! Finds fair places for several snakes to start, on any board.

use super::{MAX_SNAKES, Mode};
use crate::{
    grid::{Cell, Direction},
    locale::{Phrase, phrase},
};

impl Mode {
    /// This mode for `players` snakes. Starts mirror each other across the middle of the board, so
    /// on a symmetric board every seat sees the same.
    pub(crate) fn for_party(&self, players: usize) -> Result<Self, Phrase> {
        if players <= self.players() {
            return Ok(self.clone());
        }
        if !self.has_snakes() {
            return Err(phrase!("for-one-player", mode = self.title()));
        }
        if players > MAX_SNAKES {
            return Err(phrase!("too-many-snakes", most = MAX_SNAKES));
        }
        let mut party = self.clone();
        party.snake.length = self.snake.length.min(self.board.width / 4).max(2);
        (party.snake.head, party.play.bots) = (None, 0);
        let no_room = || phrase!("no-room-for-snakes", mode = self.title(), count = players);
        let tiles = self.out_of_play().into_iter().zip(self.terrain().tiles);
        let taken = tiles.map(|(is_out, tile)| is_out || !tile.is_ground()).collect();
        let bodies = party.mirrored_starts(players, taken).ok_or_else(no_room)?;
        party.start.food.retain(|food| !bodies.iter().flatten().any(|cell| cell == food));
        party.start.snakes = Some(bodies);
        party.check_twists().map_err(|_| no_room())?;
        Ok(party)
    }

    fn mirrored_starts(&self, players: usize, mut taken: Vec<bool>) -> Option<Vec<Vec<Cell>>> {
        let grid = self.grid();
        let ideal = Cell::new(grid.width / 4, grid.height / 4);
        let mut heads: Vec<_> = (0..grid.area()).map(|index| grid.cell(index)).collect();
        heads.sort_unstable_by_key(|&head| (grid.distance(head, ideal), head.y, head.x));

        let mut bodies = Vec::new();
        // Room to run is best, but a cramped board makes do without.
        for runway in [3, 1, 0] {
            for (&head, heading) in
                heads.iter().flat_map(|head| [(head, Direction::Right), (head, Direction::Down)])
            {
                let lane = |(head, heading): (Cell, Direction)| {
                    let ahead = (1..=runway).map(move |steps| head.shifted(heading, steps));
                    self.trail(head, heading).into_iter().chain(ahead)
                };
                let seats = &self.mirrors(head, heading)[..(players - bodies.len()).min(4)];
                let cells: Option<Vec<_>> = seats
                    .iter()
                    .copied()
                    .flat_map(lane)
                    .map(|cell| grid.index(cell).filter(|&index| !taken[index]))
                    .collect();
                let Some(mut cells) = cells else { continue };
                cells.sort_unstable();
                if cells.array_windows().any(|[a, b]| a == b) {
                    continue;
                }
                cells.into_iter().for_each(|index| taken[index] = true);
                bodies.extend(seats.iter().map(|&(head, heading)| self.trail(head, heading)));
                if bodies.len() == players {
                    return Some(bodies);
                }
            }
        }
        None
    }

    /// A start and its three reflections, the diagonal one first.
    fn mirrors(&self, head: Cell, heading: Direction) -> [(Cell, Direction); 4] {
        let grid = self.grid();
        let far = Cell::new(grid.width - 1 - head.x, grid.height - 1 - head.y);
        let across = if heading == Direction::Right { heading.opposite() } else { heading };
        [
            (head, heading),
            (far, heading.opposite()),
            (Cell::new(far.x, head.y), across),
            (Cell::new(head.x, far.y), across.opposite()),
        ]
    }
}
