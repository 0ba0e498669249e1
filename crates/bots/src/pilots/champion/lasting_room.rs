//! Scores a position in which tails never move. All that counts then is who can go on for longer.

use super::{
    cells::Cells,
    duel::{Duel, ME, Position, RIVAL},
};

/// What each move that a snake could still make in its room scores.
const PER_MOVE: i32 = 1000;
/// What each pair of neighbouring cells in its room scores, since not all of a ragged room can be
/// used.
const PER_PAIR: i32 = 1000;

impl<const WORDS: usize> Duel<WORDS> {
    /// How far the champion is ahead. A snake's room is the cells that it is the first to reach.
    pub fn lead_in_lasting_room(&self, position: &Position<WORDS>) -> i32 {
        let heads = [self.head(position, ME), self.head(position, RIVAL)];
        let mut fronts = heads.map(Cells::one);
        let mut rooms = [Cells::NONE; 2];
        let mut unclaimed = position.free;
        while !(fronts[ME] | fronts[RIVAL]).is_empty() {
            let mine = self.layout.around(fronts[ME]) & unclaimed;
            let rivals = self.layout.around(fronts[RIVAL]) & unclaimed;
            unclaimed = unclaimed - (mine | rivals);
            fronts = [mine - rivals, rivals - mine];
            rooms = [rooms[ME] | fronts[ME], rooms[RIVAL] | fronts[RIVAL]];
        }
        self.score_lasting_room(rooms[ME], heads[ME])
            - self.score_lasting_room(rooms[RIVAL], heads[RIVAL])
    }

    /// On a chessboard each move changes the colour, so the scarcer colour limits the moves.
    #[inline(always)]
    fn score_lasting_room(&self, room: Cells<WORDS>, head: usize) -> i32 {
        let mut other_colour = (room & self.layout.dark_squares).count();
        let mut own_colour = room.count() - other_colour;
        if self.layout.dark_squares.has(head) {
            std::mem::swap(&mut own_colour, &mut other_colour);
        }
        let moves = (2 * other_colour).min(2 * own_colour + 1);
        PER_MOVE * moves + PER_PAIR * self.layout.count_pairs(room | Cells::one(head))
    }
}
