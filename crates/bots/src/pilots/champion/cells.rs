//! Sets of cells as bitboards, so that a flood takes a step on all sides in a few instructions.

use std::ops::{BitAnd, BitOr, Sub};

/// A bit for each cell, in row order.
#[derive(Clone, Copy)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

/// Does something for each word. This is no loop, and all here is inlined by force, because the page
/// is built for size, which otherwise makes a search several times slower.
macro_rules! for_each_word {
    ($place:ident => $step:expr) => {
        const { assert!(WORDS <= 6) };
        for_each_word!($place => $step; 0 1 2 3 4 5);
    };
    ($place:ident => $step:expr; $($number:literal)*) => {
        $(if $number < WORDS {
            let $place: usize = $number % WORDS;
            $step
        })*
    };
}

macro_rules! from_words {
    ($place:ident => $word:expr) => {{
        let mut cells = Self::NONE;
        for_each_word!($place => cells.0[$place] = $word);
        cells
    }};
}

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn word(&self, place: usize) -> u64 {
        if place < WORDS { self.0[place] } else { 0 }
    }

    pub fn of(cells: impl Iterator<Item = usize>) -> Self {
        cells.fold(Self::NONE, |all, cell| all | Self::one(cell))
    }

    #[inline(always)]
    pub fn one(cell: usize) -> Self {
        from_words!(place => u64::from(place == cell / 64) << (cell % 64))
    }

    #[inline(always)]
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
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

    /// Moves each cell on in row order, by 1 to 63.
    #[inline(always)]
    pub(crate) fn later(self, by: usize) -> Self {
        from_words!(place => self.0[place] << by | self.word(place.wrapping_sub(1)) >> (64 - by))
    }

    #[inline(always)]
    pub fn earlier(self, by: usize) -> Self {
        from_words!(place => self.0[place] >> by | self.word(place + 1) << (64 - by))
    }

    /// Only the row that begins at one cell, put where another begins.
    pub(crate) fn row_moved(self, width: usize, from: usize, to: usize) -> Self {
        let pair = u128::from(self.word(from / 64)) | u128::from(self.word(from / 64 + 1)) << 64;
        let row = (pair >> (from % 64) & ((1 << width) - 1)) << (to % 64);
        from_words!(place => match place.wrapping_sub(to / 64) {
            0 => row as u64,
            1 => (row >> 64) as u64,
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
