//! `coil arena`: many games between pilots, on all cores.

mod report;
mod statistics;

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
    sync::mpsc::channel,
    thread,
};

use coil_bots::battlesnake::Address;
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::Sim,
    mode::Mode,
    replay::Replay,
    twists::Twists,
};
use indicatif::ProgressBar;
use rayon::{ThreadPoolBuilder, prelude::*};

use self::report::{GameResult, Report};
use super::{
    Failure, find_mode,
    pilots::{self, Entrant, PilotArgument, Timeout},
    recording::{Replaces, ReplayFile, mark_as_piloted},
    refuse,
    turns::{Players, Steerer},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The rules to play by
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse, required = true, num_args = 1.., help = pilots::help("One for each snake. Pilots move round one seat from each game to the next"))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    timeout: Timeout,
    /// How many games to play, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed
    #[arg(long, value_name = "FIRST", default_value_t = 1)]
    seed: u64,
    /// Leave a game undecided after this many ticks
    #[arg(long, value_name = "N", default_value_t = Replay::MAX_TICKS)]
    ticks: u32,
    /// How many games to play at once [default: one for each core, or 1 with an http: pilot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Write each game's replay into this folder, as SEED.coil
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

struct Arena<'a> {
    arguments: &'a Arguments,
    mode: Mode,
    entrants: Vec<Entrant>,
    twists: &'a Twists,
}

pub(super) fn hold(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Arguments {
        pilot: pilots,
        timeout,
        json,
        record,
        ..
    } = arguments;
    let mode = find_mode(&arguments.mode, catalog)?
        .for_party(pilots.len())
        .map_err(refuse)?;
    let entrants = pilots
        .iter()
        .map(|pilot| pilot.enter(&mode, timeout).map_err(refuse));
    let entrants = entrants.collect::<Result<_, _>>()?;
    let arena = Arena {
        arguments,
        mode,
        entrants,
        twists: &catalog.twists,
    };
    if let Some(folder) = record {
        arena.prepare_to_record(folder)?;
    }

    let names = Vec::from_iter(pilots.iter().map(|pilot| pilot.typed.as_str()));
    let (mut results, progress) = (Vec::new(), ProgressBar::new(arguments.games.into()));
    let played = arena.play_all(|result| {
        progress.inc(1);
        if !json {
            let line = result.line(&names);
            let printed = progress.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()));
            // Recordings must be whole even if the output closes.
            printed.or_else(|error| record.as_ref().map(drop).ok_or(error))?;
        }
        results.push(result);
        Ok(())
    });
    progress.finish_and_clear();
    played?;

    let report = Report::new(arena.mode.name(), &names, results);
    if *json {
        let line = serde_json::to_string(&report).expect("numbers and words are valid JSON");
        return Ok(writeln!(out, "{line}")?);
    }
    Ok(write!(out, "{report}")?)
}

impl Arena<'_> {
    fn seed_of(&self, game: u32) -> u64 {
        self.arguments.seed.wrapping_add(game.into())
    }

    fn path_of(&self, game: u32, folder: &Path) -> PathBuf {
        folder.join(format!("{}.coil", self.seed_of(game)))
    }

    fn replay_file(&self, path: &Path) -> ReplayFile<'_> {
        ReplayFile::new(path, Replaces::PilotedReplay, self.twists)
    }

    /// Refuses before the first game what would otherwise stop a later one.
    fn prepare_to_record(&self, folder: &Path) -> Result<(), Failure> {
        fs::create_dir_all(folder).map_err(|error| {
            refuse(format!(
                "cannot make the folder {}: {}",
                folder.display(),
                error.kind()
            ))
        })?;
        for game in 0..self.arguments.games {
            let path = self.path_of(game, folder);
            // If one new file can be made in the folder, so can the others.
            if game == 0 || path.symlink_metadata().is_ok() {
                self.replay_file(&path).check()?;
            }
        }
        Ok(())
    }

    /// Hands on each result in the order of the games, as soon as it is known.
    fn play_all(
        &self,
        mut take: impl FnMut(GameResult) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(self.jobs())
            .build()
            .map_err(refuse)?;
        pool.in_place_scope(|scope| {
            let (sender, finished) = channel();
            // Bridged, so that the games start in order.
            let games = (0..self.arguments.games).par_bridge();
            scope.spawn(move |_| {
                _ = games.try_for_each(|own| sender.send((own, self.play(own))).ok())
            });
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (game, result) in finished {
                early.insert(game, result?);
                while let Some(result) = early.remove(&due) {
                    take(result)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    /// A server may be able to think about only one game at a time.
    fn jobs(&self) -> usize {
        let is_server = |pilot: &PilotArgument| matches!(pilot.address, Some(Address::Server(_)));
        match self.arguments.jobs {
            Some(jobs) => jobs as usize,
            None if self.arguments.pilot.iter().any(is_server) => 1,
            None => thread::available_parallelism().map_or(1, NonZero::get),
        }
    }

    fn play(&self, game: u32) -> Result<GameResult, Failure> {
        let Arguments { ticks, record, .. } = self.arguments;
        let (seed, count) = (self.seed_of(game), self.entrants.len());
        let pilots = (0..count).map(|seat| (seat + game as usize) % count);
        let new_sim = if record.is_some() {
            Sim::recording
        } else {
            Sim::new
        };
        let mut sim = new_sim(self.mode.clone(), seed);
        let steerers = pilots
            .clone()
            .map(|pilot| Steerer::Pilot(self.entrants[pilot].clone()));
        let mut players = Players::seat(&mut sim, steerers);
        while sim.run().is_playing() && sim.run().tick() < *ticks && players.advance(&mut sim) {}

        let result = GameResult::new(&sim.snapshot(), pilots, &players.guests);
        players.guests.see_off(&sim);
        if let Some(folder) = record {
            let mut replay = sim.replay_so_far();
            mark_as_piloted(&mut replay);
            self.replay_file(&self.path_of(game, folder))
                .write(&replay)?;
        }
        Ok(result)
    }
}
