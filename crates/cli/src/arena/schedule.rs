//! Says which pilots play each game, in which seats and with which seed.

use super::MAX_GAMES;

/// A round robin takes at most this many pilots.
const MAX_PILOTS: usize = 64;

/// The games of an arena. They are numbered from 0.
pub(super) struct Schedule {
    /// Each set of pilots that meet, by their indexes.
    tables: Vec<Vec<usize>>,
    /// How many games in a row have the same seed.
    games_per_seed: u32,
    first_seed: u64,
    pub games: u32,
}

/// One game of a [`Schedule`].
pub(super) struct Fixture {
    pub seed: u64,
    /// The index of the pilot in each seat.
    pub seating: Vec<usize>,
}

impl Schedule {
    /// All the pilots play in every game, and each game has the next seed.
    pub fn in_turns(pilots: usize, first_seed: u64, games: u32) -> Self {
        Self {
            tables: vec![(0..pilots).collect()],
            games_per_seed: 1,
            first_seed,
            games,
        }
    }

    /// A *round* has one seed, on which every set of pilots meets once in each order round the
    /// seats. `games` is rounded up to whole rounds, so that no pilot has better luck.
    pub fn round_robin(
        pilots: usize,
        seats: usize,
        first_seed: u64,
        games: u32,
    ) -> Result<Self, String> {
        if pilots > MAX_PILOTS {
            return Err(format!("an arena takes at most {MAX_PILOTS} pilots"));
        }
        let mut round = seats as u64;
        for seat in 0..seats {
            round = round * (pilots - seat) as u64 / (seat as u64 + 1);
        }
        if round > MAX_GAMES.into() {
            return Err(format!(
                "{pilots} pilots in {seats} seats need {round} games to meet once, and the limit is {MAX_GAMES}"
            ));
        }
        Ok(Self {
            tables: all_tables(pilots, seats),
            games_per_seed: round as u32,
            first_seed,
            games: games.next_multiple_of(round as u32),
        })
    }

    pub fn seats(&self) -> usize {
        self.tables[0].len()
    }

    /// The pilots of a table move round one seat from each of its games to the next.
    pub fn fixture(&self, game: u32) -> Fixture {
        let seats = self.seats();
        let mut seating = self.tables[game as usize / seats % self.tables.len()].clone();
        seating.rotate_left(game as usize % seats);
        Fixture {
            seed: self
                .first_seed
                .wrapping_add((game / self.games_per_seed).into()),
            seating,
        }
    }

    /// The name of a game's replay. Where games share a seed, it also has their pilots' numbers.
    pub fn file_name(&self, game: u32) -> String {
        let Fixture { seed, seating } = self.fixture(game);
        let mut name = seed.to_string();
        if self.games_per_seed > 1 {
            for pilot in seating {
                name += &format!("-{}", pilot + 1);
            }
        }
        name + ".coil"
    }
}

/// Every way to choose so many of the pilots, each in rising order.
fn all_tables(pilots: usize, seats: usize) -> Vec<Vec<usize>> {
    let mut tables = vec![Vec::new()];
    for seat in 0..seats {
        let mut longer = Vec::new();
        for table in tables {
            let first = table.last().map_or(0, |last| last + 1);
            // Enough pilots must be left for the later seats.
            for pilot in first..=pilots - (seats - seat) {
                longer.push([&table[..], &[pilot]].concat());
            }
        }
        tables = longer;
    }
    tables
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_round_puts_every_pilot_in_every_seat_equally_often_on_one_seed() {
        for (pilots, seats, round) in [(2, 2, 2), (5, 2, 20), (6, 4, 60), (9, 8, 72)] {
            let schedule = Schedule::round_robin(pilots, seats, 7, round + 1).unwrap();
            assert_eq!(schedule.games, 2 * round);

            let mut counts = vec![0; pilots * seats];
            for game in 0..round {
                let Fixture { seed, seating } = schedule.fixture(game);
                assert_eq!(seed, 7);
                for (seat, pilot) in seating.into_iter().enumerate() {
                    counts[pilot * seats + seat] += 1;
                }
            }
            assert!(counts.iter().all(|&count| count == round as usize / pilots));
            assert_eq!(schedule.fixture(round).seed, 8);

            let files = (0..schedule.games).map(|game| schedule.file_name(game));
            assert_eq!(files.collect::<BTreeSet<_>>().len(), 2 * round as usize);
        }
    }

    #[test]
    fn a_round_that_is_too_long_is_refused_before_it_is_listed() {
        let refusal = Schedule::round_robin(64, 8, 1, 1).err().unwrap();
        assert!(refusal.contains("35409322944 games"), "{refusal}");
    }
}
