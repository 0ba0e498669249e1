//! What `coil arena` prints: a line for each game, and then the standings.

use std::{collections::BTreeMap, fmt};

use coil_bots::battlesnake::Guests;
use coil_rules::game::{Outcome, Snake, Snapshot};
use serde::Serialize;

use super::statistics::{Spread, win_interval};

#[derive(Serialize)]
pub(super) struct GameResult {
    seed: u64,
    moves: u32,
    top_score: u32,
    seats: Vec<SeatResult>,
}

#[derive(Serialize)]
struct SeatResult {
    /// Its place among the pilots.
    pilot: usize,
    result: Verdict,
    score: u32,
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

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    wins: usize,
    losses: usize,
    undecided: usize,
    /// Of all games, the undecided too.
    win_rate: f64,
    interval: [f64; 2],
    deaths: BTreeMap<String, usize>,
    missed_moves: u64,
}

impl GameResult {
    /// Takes the pilot of each seat.
    pub fn new(last: &Snapshot, pilots: impl Iterator<Item = usize>, guests: &Guests) -> Self {
        let run = last.run();
        let seat = |(seat, pilot)| {
            let snake: Option<&Snake> = last.snakes().get(seat);
            SeatResult {
                pilot,
                result: match run.outcome() {
                    Outcome::Won => Verdict::Won,
                    Outcome::Over {
                        winner: Some(winner),
                    } if winner == seat => Verdict::Won,
                    Outcome::Lost | Outcome::Over { winner: Some(_) } => Verdict::Lost,
                    _ => Verdict::Undecided,
                },
                score: snake.map_or(run.top_score(), Snake::score),
                death: snake.and_then(Snake::cause_of_death),
                missed_moves: guests.missed_moves(seat),
            }
        };
        let seats = pilots.enumerate().map(seat).collect();
        Self {
            seed: run.seed(),
            moves: run.tick(),
            top_score: run.top_score(),
            seats,
        }
    }

    pub fn line(&self, names: &[&str]) -> String {
        let seat = |seat: &SeatResult| {
            let verb = match seat.result {
                Verdict::Won => "won with",
                Verdict::Lost => "lost with",
                Verdict::Undecided => "ended on",
            };
            let mut text = format!("{} {verb} {}", names[seat.pilot], seat.score);
            text.extend(seat.death.as_ref().map(|cause| format!(" (died: {cause})")));
            text + &missed(seat.missed_moves.into())
        };
        let seats = Vec::from_iter(self.seats.iter().map(seat));
        format!(
            "seed {}, {} moves: {}",
            self.seed,
            self.moves,
            seats.join("; ")
        )
    }
}

fn missed(moves: u64) -> String {
    if moves == 0 {
        String::new()
    } else {
        format!(", missed moves: {moves}")
    }
}

impl<'a> Report<'a> {
    /// Of at least one game.
    pub fn new(mode: String, names: &[&'a str], results: Vec<GameResult>) -> Self {
        let standing = |(pilot, &name)| {
            let seats = || {
                results
                    .iter()
                    .flat_map(|game| &game.seats)
                    .filter(|own| own.pilot == pilot)
            };
            let count = |verdict| seats().filter(|seat| seat.result == verdict).count();
            let (wins, mut deaths) = (count(Verdict::Won), BTreeMap::new());
            for cause in seats().filter_map(|seat| seat.death.clone()) {
                *deaths.entry(cause).or_default() += 1;
            }
            Standing {
                name,
                wins,
                losses: count(Verdict::Lost),
                undecided: count(Verdict::Undecided),
                win_rate: wins as f64 / results.len() as f64,
                interval: win_interval(wins, results.len()),
                deaths,
                missed_moves: seats().map(|seat| u64::from(seat.missed_moves)).sum(),
            }
        };
        Self {
            mode,
            games: results.len(),
            first_seed: results[0].seed,
            pilots: names.iter().enumerate().map(standing).collect(),
            moves: Spread::of(results.iter().map(|game| game.moves)),
            top_score: Spread::of(results.iter().map(|game| game.top_score)),
            results,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\n{}: {} games from seed {}",
            self.mode, self.games, self.first_seed
        )?;
        let width = self
            .pilots
            .iter()
            .map(|own| own.name.chars().count())
            .fold(9, usize::max);
        for standing @ Standing {
            name,
            wins,
            losses,
            undecided,
            ..
        } in &self.pilots
        {
            let missed = missed(standing.missed_moves);
            writeln!(
                f,
                "{name:width$} {wins} wins, {losses} losses, {undecided} undecided{missed}"
            )?;
            let [rate, low, high] = [
                standing.win_rate,
                standing.interval[0],
                standing.interval[1],
            ]
            .map(|own| own * 100.0);
            writeln!(
                f,
                "{:width$} wins {rate:.1}%, 95% confidence interval {low:.1}% to {high:.1}%",
                ""
            )?;
            let deaths = standing
                .deaths
                .iter()
                .map(|(cause, count)| format!("{cause} {count}"));
            if let deaths @ [_, ..] = &Vec::from_iter(deaths)[..] {
                writeln!(f, "{:width$} deaths: {}", "", deaths.join(", "))?;
            }
        }
        writeln!(f, "{:width$} {}", "moves", self.moves)?;
        writeln!(f, "{:width$} {}", "top score", self.top_score)
    }
}
