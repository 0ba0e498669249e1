//! What `coil arena` prints: a line for each game, and then the standings.
//!
//! With `--json` these structs are printed as they are, so their fields are a format that bots rely
//! on.

use std::{collections::BTreeMap, fmt};

use coil_bots::battlesnake::Guests;
use coil_rules::game::{Outcome, Snake, Snapshot};
use serde::Serialize;

use super::statistics::{Spread, win_interval};

/// The column of names is at least as wide as its longest label.
const MIN_NAME_WIDTH: usize = "top score".len();

/// How one game has ended.
#[derive(Serialize)]
pub(super) struct GameResult {
    seed: u64,
    moves: u32,
    top_score: u32,
    seats: Vec<SeatResult>,
}

/// How one game has ended for the pilot in one seat.
#[derive(Serialize)]
struct SeatResult {
    /// The pilot's index, in the order of the command line.
    pilot: usize,
    result: Verdict,
    score: u32,
    /// The cause of death, if the snake has died.
    death: Option<String>,
    missed_moves: u32,
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Won,
    Lost,
    Undecided,
}

/// The summary of all the games.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    mode: String,
    games: usize,
    first_seed: u64,
    pilots: Vec<Standing<'a>>,
    moves: Spread,
    top_score: Spread,
    results: Vec<GameResult>,
}

/// How one pilot has done over all the games.
#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    wins: usize,
    losses: usize,
    undecided: usize,
    /// The share of wins among all games, the undecided too.
    win_rate: f64,
    /// The 95% confidence interval of `win_rate`.
    interval: [f64; 2],
    /// How often it has died of each cause.
    deaths: BTreeMap<String, usize>,
    missed_moves: u64,
}

impl GameResult {
    /// Reads the result from a game's last position. `seating` has the index of each seat's pilot.
    pub fn new(last: &Snapshot, seating: &[usize], guests: &Guests) -> Self {
        let run = last.run();
        let mut seats = Vec::new();
        for (seat, &pilot) in seating.iter().enumerate() {
            let snake = last.snakes().get(seat);
            seats.push(SeatResult {
                pilot,
                result: Verdict::of(run.outcome(), seat),
                score: snake.map_or(run.top_score(), Snake::score),
                death: snake.and_then(Snake::cause_of_death),
                missed_moves: guests.missed_moves(seat),
            });
        }
        Self {
            seed: run.seed(),
            moves: run.tick(),
            top_score: run.top_score(),
            seats,
        }
    }

    /// The line that is printed for this game. `names` has the name of each pilot.
    pub fn line(&self, names: &[&str]) -> String {
        let seats: Vec<String> = self.seats.iter().map(|seat| seat.describe(names)).collect();
        let seats = seats.join("; ");
        format!("seed {}, {} moves: {seats}", self.seed, self.moves)
    }
}

impl SeatResult {
    fn describe(&self, names: &[&str]) -> String {
        let name = names[self.pilot];
        let verb = match self.result {
            Verdict::Won => "won with",
            Verdict::Lost => "lost with",
            Verdict::Undecided => "ended on",
        };
        let death = match &self.death {
            Some(cause) => format!(" (died: {cause})"),
            None => String::new(),
        };
        let missed = missed_moves_note(self.missed_moves.into());
        format!("{name} {verb} {}{death}{missed}", self.score)
    }
}

impl Verdict {
    fn of(outcome: Outcome, seat: usize) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Over { winner } if winner == Some(seat) => Self::Won,
            Outcome::Lost | Outcome::Over { winner: Some(_) } => Self::Lost,
            _ => Self::Undecided,
        }
    }
}

/// The end of a line that tells of missed moves. It is empty if there were none.
fn missed_moves_note(moves: u64) -> String {
    if moves == 0 {
        String::new()
    } else {
        format!(", missed moves: {moves}")
    }
}

impl<'a> Report<'a> {
    /// Sums up the results, of which there must be at least one.
    pub fn new(mode: String, names: &[&'a str], results: Vec<GameResult>) -> Self {
        let pilots = names
            .iter()
            .enumerate()
            .map(|(pilot, name)| Standing::new(pilot, name, &results))
            .collect();
        Self {
            mode,
            games: results.len(),
            first_seed: results[0].seed,
            pilots,
            moves: Spread::of(results.iter().map(|game| game.moves)),
            top_score: Spread::of(results.iter().map(|game| game.top_score)),
            results,
        }
    }
}

impl<'a> Standing<'a> {
    fn new(pilot: usize, name: &'a str, results: &[GameResult]) -> Self {
        let mut wins = 0;
        let mut losses = 0;
        let mut undecided = 0;
        let mut deaths = BTreeMap::new();
        let mut missed_moves = 0;

        let all_seats = results.iter().flat_map(|game| &game.seats);
        for seat in all_seats.filter(|seat| seat.pilot == pilot) {
            match seat.result {
                Verdict::Won => wins += 1,
                Verdict::Lost => losses += 1,
                Verdict::Undecided => undecided += 1,
            }
            if let Some(cause) = &seat.death {
                *deaths.entry(cause.clone()).or_default() += 1;
            }
            missed_moves += u64::from(seat.missed_moves);
        }

        Self {
            name,
            wins,
            losses,
            undecided,
            win_rate: wins as f64 / results.len() as f64,
            interval: win_interval(wins, results.len()),
            deaths,
            missed_moves,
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
        writeln!(f, "{:width$} {}", "top score", self.top_score)
    }
}
