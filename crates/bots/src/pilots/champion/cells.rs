//! Sets of cells as bitboards, so that a flood takes a step on all sides in a few instructions.
//!
//! Cell number `n` is bit `n % 64` of word `n / 64`. Shifting all the bits by one moves every cell
//! sideways, and shifting them by the board's width moves every cell up or down.
//!
//! The code here has no loops over the words, and is inlined by force. That is because the web
//! build is optimised for size, which would otherwise make a search several times slower.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells, with a bit for each in row order. `&`, `|` and `-` are intersection, union and
/// difference.
#[derive(Clone, Copy)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

/// An unrolled `for place in 0..WORDS`. The compiler drops the steps for words that do not exist.
macro_rules! for_each_word {
    ($place:ident => $step:expr) => {
        const { assert!(WORDS <= 6) };
        for_each_word!($place => $step; 0 1 2 3 4 5);
    };
    ($place:ident => $step:expr; $($number:literal)*) => {
        $(if $number < WORDS {
            // The remainder keeps a dropped step from being refused as out of bounds.
            let $place: usize = $number % WORDS;
            $step
        })*
    };
}

/// Makes a set from an expression for each word, as an unrolled `array::from_fn` would.
macro_rules! from_words {
    ($place:ident => $word:expr) => {{
        let mut cells = Self::NONE;
        for_each_word!($place => cells.0[$place] = $word);
        cells
    }};
}

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    /// The word at this place, or 0 beyond either end.
    #[inline(always)]
    fn word(&self, place: usize) -> u64 {
        if place < WORDS { self.0[place] } else { 0 }
    }

    /// The set of these cells.
    pub fn of(cells: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::NONE;
        for cell in cells {
            set = set | Self::one(cell);
        }
        set
    }

    /// The set of just this cell. It is made without a branch.
    #[inline(always)]
    pub fn one(cell: usize) -> Self {
        from_words!(place => u64::from(place == cell / 64) << (cell % 64))
    }

    #[inline(always)]
    pub fn has(&self, cell: usize) -> bool {
        (self.0[cell / 64] >> (cell % 64)) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = 0;
        for_each_word!(place => any |= self.0[place]);
        any == 0
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        let mut count = 0;
        for_each_word!(place => count += self.0[place].count_ones() as i32);
        count
    }

    /// Moves each cell forward in row order, by 1 to 63 places.
    #[inline(always)]
    pub fn shifted_forward(self, by: usize) -> Self {
        from_words!(place => {
            let carried = self.word(place.wrapping_sub(1)) >> (64 - by);
            (self.0[place] << by) | carried
        })
    }

    /// Moves each cell back in row order, by 1 to 63 places.
    #[inline(always)]
    pub fn shifted_back(self, by: usize) -> Self {
        from_words!(place => {
            let carried = self.word(place + 1) << (64 - by);
            (self.0[place] >> by) | carried
        })
    }

    /// Keeps only the row that begins at the cell `from`, and moves it to begin at the cell `to`.
    pub fn row_moved(self, width: usize, from: usize, to: usize) -> Self {
        // A row can lie across two words, both where it is taken from and where it is put.
        let low_word = u128::from(self.word(from / 64));
        let high_word = u128::from(self.word(from / 64 + 1));
        let both_words = low_word | (high_word << 64);
        let row = (both_words >> (from % 64)) & ((1 << width) - 1);
        let moved = row << (to % 64);
        from_words!(place => match place.wrapping_sub(to / 64) {
            0 => moved as u64,
            1 => (moved >> 64) as u64,
            _ => 0,
        })
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        from_words!(place => self.0[place] & other.0[place])
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        from_words!(place => self.0[place] | other.0[place])
    }
}

impl<const WORDS: usize> Sub for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        from_words!(place => self.0[place] & !other.0[place])
    }
}
