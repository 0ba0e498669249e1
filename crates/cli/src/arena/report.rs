//! What `coil arena` prints after the last game: the standings.
//!
//! With `--json` these structs are printed as they are, so their fields are a format that bots rely
//! on.

use std::{collections::BTreeMap, fmt};

use coil_bots::battlesnake::ThinkingTimes;
use serde::Serialize;

use super::{
    Tally,
    ratings::{Rating, Table, rate},
    results::{Ending, GameResult, missed_moves_note},
    sequential_test::Verdict,
    statistics::{Spread, win_interval},
};

/// The column of names is at least as wide as its longest label.
const MIN_NAME_WIDTH: usize = "top score".len();

/// The summary of all the games.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    mode: String,
    games: usize,
    first_seed: u64,
    pilots: Vec<Standing<'a>>,
    moves: Spread,
    top_score: Spread,
    /// What `--until-decided` has found.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    results: Vec<GameResult>,
}

/// How one pilot has done over all the games.
#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    wins: usize,
    losses: usize,
    undecided: usize,
    /// The share of wins among all its games, the undecided too.
    win_rate: f64,
    /// The 95% confidence interval of `win_rate`.
    interval: [f64; 2],
    /// How often it has died of each cause.
    deaths: BTreeMap<String, usize>,
    missed_moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    thinking_ms: Option<Thinking>,
    /// Its rating in a round robin.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
}

/// How long a bot from outside has taken for its moves, in milliseconds.
#[derive(Serialize)]
struct Thinking {
    median: f64,
    percentile_99: f64,
    max: f64,
}

impl Thinking {
    fn of(times: &ThinkingTimes) -> Option<Self> {
        Some(Self {
            median: times.percentile(50)?,
            percentile_99: times.percentile(99)?,
            max: times.percentile(100)?,
        })
    }
}

impl<'a> Report<'a> {
    /// Sums up the games, of which there must be at least one.
    pub fn new(mode: String, names: &[&'a str], tally: Tally) -> Self {
        let Tally {
            results,
            times,
            test,
        } = tally;
        let mut pilots = Vec::new();
        for (pilot, name) in names.iter().enumerate() {
            pilots.push(Standing::new(pilot, name, &results, &times[pilot]));
        }

        let is_round_robin = results[0].seats.len() < names.len();
        if is_round_robin {
            let ratings = rate(names.len(), &tables_of(&results));
            for (standing, rating) in pilots.iter_mut().zip(ratings) {
                standing.rating = Some(rating);
            }
        }

        Self {
            mode,
            games: results.len(),
            first_seed: results[0].seed,
            pilots,
            moves: Spread::of(results.iter().map(|game| game.moves)),
            top_score: Spread::of(results.iter().map(|game| game.top_score)),
            verdict: test.map(|test| test.verdict([names[0], names[1]])),
            results,
        }
    }

    /// Writes the pilots that have a rating, from the strongest.
    fn write_ranking(&self, f: &mut fmt::Formatter<'_>, width: usize) -> fmt::Result {
        let mut ranking = Vec::new();
        for standing in &self.pilots {
            ranking.extend(standing.rating.map(|rating| (standing.name, rating)));
        }
        ranking.sort_by(|(_, first), (_, second)| second.elo.total_cmp(&first.elo));
        if !ranking.is_empty() {
            writeln!(
                f,
                "\nRatings in Elo points from the mean, with 95% confidence intervals:"
            )?;
        }
        for (
            name,
            Rating {
                elo,
                interval: [low, high],
            },
        ) in ranking
        {
            writeln!(f, "{name:width$} {elo:+5.0}  ({low:+.0} to {high:+.0})")?;
        }
        Ok(())
    }
}

/// Adds up the wins of the games that the same pilots have played.
fn tables_of(results: &[GameResult]) -> Vec<Table> {
    let mut wins_by_pilots: BTreeMap<Vec<usize>, Vec<f64>> = BTreeMap::new();
    for game in results {
        let mut pilots: Vec<usize> = game.seats.iter().map(|seat| seat.pilot).collect();
        pilots.sort_unstable();
        let no_wins = vec![0.0; pilots.len()];
        let wins = wins_by_pilots.entry(pilots.clone()).or_insert(no_wins);
        for (own, pilot) in wins.iter_mut().zip(pilots) {
            *own += game.share_of(pilot);
        }
    }
    let tables = wins_by_pilots.into_iter();
    tables
        .map(|(pilots, wins)| Table { pilots, wins })
        .collect()
}

impl<'a> Standing<'a> {
    fn new(pilot: usize, name: &'a str, results: &[GameResult], times: &ThinkingTimes) -> Self {
        let mut wins = 0;
        let mut losses = 0;
        let mut undecided = 0;
        let mut deaths = BTreeMap::new();
        let mut missed_moves = 0;

        let all_seats = results.iter().flat_map(|game| &game.seats);
        for seat in all_seats.filter(|seat| seat.pilot == pilot) {
            match seat.result {
                Ending::Won => wins += 1,
                Ending::Lost => losses += 1,
                Ending::Undecided => undecided += 1,
            }
            if let Some(cause) = &seat.death {
                *deaths.entry(cause.clone()).or_default() += 1;
            }
            missed_moves += u64::from(seat.missed_moves);
        }

        let games = wins + losses + undecided;
        Self {
            name,
            wins,
            losses,
            undecided,
            win_rate: wins as f64 / games as f64,
            interval: win_interval(wins, games),
            deaths,
            missed_moves,
            thinking_ms: Thinking::of(times),
            rating: None,
        }
    }

    /// Writes this pilot's lines, with the name in a column of this width.
    fn write(&self, f: &mut fmt::Formatter<'_>, width: usize) -> fmt::Result {
        let missed = missed_moves_note(self.missed_moves);
        writeln!(
            f,
            "{:width$} {} wins, {} losses, {} undecided{missed}",
            self.name, self.wins, self.losses, self.undecided
        )?;

        let indent = " ".repeat(width);
        let rate = self.win_rate * 100.0;
        let low = self.interval[0] * 100.0;
        let high = self.interval[1] * 100.0;
        writeln!(
            f,
            "{indent} wins {rate:.1}%, 95% confidence interval {low:.1}% to {high:.1}%"
        )?;

        if !self.deaths.is_empty() {
            let deaths: Vec<String> = self
                .deaths
                .iter()
                .map(|(cause, count)| format!("{cause} {count}"))
                .collect();
            writeln!(f, "{indent} deaths: {}", deaths.join(", "))?;
        }
        if let Some(Thinking {
            median,
            percentile_99,
            max,
        }) = self.thinking_ms
        {
            writeln!(
                f,
                "{indent} thinking: median {median:.2} ms, 99th percentile {percentile_99:.2} ms, most {max:.2} ms"
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\n{}: {} games from seed {}",
            self.mode, self.games, self.first_seed
        )?;

        let name_widths = self.pilots.iter().map(|pilot| pilot.name.chars().count());
        let width = name_widths.max().unwrap_or(0).max(MIN_NAME_WIDTH);
        for standing in &self.pilots {
            standing.write(f, width)?;
        }
        writeln!(f, "{:width$} {}", "moves", self.moves)?;
        writeln!(f, "{:width$} {}", "top score", self.top_score)?;

        self.write_ranking(f, width)?;
        if let Some(verdict) = &self.verdict {
            writeln!(f, "\n{}", verdict.sentence)?;
        }
        Ok(())
    }
}
