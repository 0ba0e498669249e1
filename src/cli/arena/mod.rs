//! `coil arena`: many games between pilots, on all cores.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, find_mode, refuse, sim::seat_pilots, turns::Players};
use crate::{
    game::{Outcome, Run, Sim},
    mode::Mode,
    pilot::NAMES,
    replay::Replay,
    storage::{CLASSIC, Catalog},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The rules to play by
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    /// One for each snake. Pilots move round one seat from each game to the next
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(NAMES), ignore_case = true, required = true, num_args = 1..)]
    pilot: Vec<String>,
    /// How many games to play, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed
    #[arg(long, value_name = "FIRST", default_value_t = 1)]
    seed: u64,
    /// Leave a game undecided after this many ticks
    #[arg(long, value_name = "N", default_value_t = Replay::MAX_TICKS)]
    ticks: u32,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    mode: String,
    games: u32,
    first_seed: u64,
    pilots: Vec<Standing<'a>>,
    moves: Spread,
    top_score: Spread,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    wins: usize,
    losses: usize,
    undecided: usize,
}

#[derive(Serialize)]
struct Spread {
    mean: f64,
    deviation: f64,
    min: f64,
    quartiles: [f64; 3],
    max: f64,
}

pub(super) fn hold(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let pilots = &arguments.pilot;
    let mode = find_mode(&arguments.mode, catalog)?.for_party(pilots.len()).map_err(refuse)?;
    let games = (0..arguments.games).into_par_iter().progress_count(arguments.games.into());
    let runs: Vec<_> = games.map(|game| play(arguments, &mode, game)).collect();

    let standing = |pilot: usize| {
        let verdicts = runs.iter().enumerate().filter_map(|(game, run)| match run.outcome() {
            Outcome::Won => Some(true),
            Outcome::Lost => Some(false),
            Outcome::Over { winner: Some(seat) } => {
                Some(seat < pilots.len() && (seat + game) % pilots.len() == pilot)
            }
            _ => None,
        });
        let (wins, losses): (Vec<bool>, Vec<bool>) = verdicts.partition(|&won| won);
        Standing {
            name: &pilots[pilot],
            wins: wins.len(),
            losses: losses.len(),
            undecided: runs.len() - wins.len() - losses.len(),
        }
    };
    let report = Report {
        mode: mode.name(),
        games: arguments.games,
        first_seed: arguments.seed,
        pilots: (0..pilots.len()).map(standing).collect(),
        moves: Spread::of(runs.iter().map(Run::tick)),
        top_score: Spread::of(runs.iter().map(Run::top_score)),
    };
    if arguments.json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::to_string(&report).expect("numbers and words are valid JSON")
        )?);
    }
    writeln!(out, "{}: {} games from seed {}", report.mode, report.games, report.first_seed)?;
    for Standing { name, wins, losses, undecided } in &report.pilots {
        writeln!(out, "{name:<10}{wins} wins, {losses} losses, {undecided} undecided")?;
    }
    for (what, Spread { mean, deviation, min, quartiles: [low, median, high], max }) in
        [("moves", report.moves), ("top score", report.top_score)]
    {
        writeln!(
            out,
            "{what:<10}mean {mean:.1}, deviation {deviation:.1}, min {min}, quartiles {low} {median} {high}, max {max}"
        )?;
    }
    Ok(())
}

fn play(arguments: &Arguments, mode: &Mode, game: u32) -> Run {
    let pilots = &arguments.pilot;
    let mut sim = Sim::new(mode.clone(), arguments.seed.wrapping_add(game.into()));
    seat_pilots(
        &mut sim,
        pilots.iter().cycle().skip(game as usize % pilots.len()).take(pilots.len()),
    );
    let mut players = Players::new(mode, &[], pilots.len());
    while sim.run().is_playing() && sim.run().tick() < arguments.ticks && players.advance(&mut sim)
    {
    }
    sim.run().clone()
}

impl Spread {
    /// Of at least one value. The deviation is the sample's, and quartiles are interpolated.
    fn of(values: impl Iterator<Item = u32>) -> Self {
        let mut sorted: Vec<_> = values.map(f64::from).collect();
        sorted.sort_by(f64::total_cmp);
        let count = sorted.len() as f64;
        let mean = sorted.iter().sum::<f64>() / count;
        let variance =
            sorted.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let quantile = |share: f64| {
            let place = share * (count - 1.0);
            let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
            below + (above - below) * place.fract()
        };
        Self {
            mean,
            deviation: variance.sqrt(),
            min: quantile(0.0),
            quartiles: [0.25, 0.5, 0.75].map(quantile),
            max: quantile(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Spread;

    #[test]
    fn a_spread_has_the_textbook_figures() {
        let Spread { mean, deviation, min, quartiles, max } =
            Spread::of([9, 2, 4, 4, 5, 5, 7, 4].into_iter());
        assert_eq!((mean, min, quartiles, max), (5.0, 2.0, [4.0, 4.5, 5.5], 9.0));
        assert!((deviation - 2.138).abs() < 0.001);
    }
}
