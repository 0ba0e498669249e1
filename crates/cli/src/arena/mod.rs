//! The command `coil arena`, which plays many games between pilots, on all cores.

mod report;
mod statistics;

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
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
    lookup::BoardSize,
    pilots::{self, Entrant, PilotArgument, Timeout},
    players::{Controller, Players},
    recording::{Replaces, ReplayFile, mark_as_piloted},
    refuse,
};

const PILOT_HELP: &str =
    "One for each snake. Pilots move round one seat from each game to the next";

/// The options of `arena`.
#[derive(clap::Args)]
pub struct Arguments {
    /// The rules to play by.
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    #[command(flatten)]
    size: BoardSize,
    #[arg(long, value_name = "PILOT", required = true, num_args = 1..)]
    #[arg(value_parser = pilots::parse, help = pilots::help(PILOT_HELP))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    timeout: Timeout,
    /// How many games to play, each with the next seed.
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed.
    #[arg(long, value_name = "FIRST", default_value_t = 1)]
    seed: u64,
    /// Leave a game undecided after this many ticks.
    #[arg(long, value_name = "N", default_value_t = Replay::MAX_TICKS)]
    ticks: u32,
    /// How many games to play at once [default: one for each core, or 1 with an http: pilot].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Write each game's replay into this folder, as SEED.coil.
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print the report as one line of JSON.
    #[arg(long)]
    json: bool,
}

/// What all the games share. They are numbered from 0.
struct Arena<'a> {
    arguments: &'a Arguments,
    mode: Mode,
    entrants: Vec<Entrant>,
    twists: &'a Twists,
}

/// Carries out `coil arena`.
pub(super) fn run(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let arena = Arena::new(arguments, catalog)?;
    if let Some(folder) = &arguments.record {
        arena.prepare_to_record(folder)?;
    }

    let pilots = &arguments.pilot;
    let names: Vec<&str> = pilots.iter().map(|pilot| pilot.typed.as_str()).collect();
    let progress = ProgressBar::new(arguments.games.into());
    let mut results = Vec::new();
    let played = arena.play_all(|result| {
        progress.inc(1);
        if !arguments.json {
            let printed = progress.suspend(|| print_at_once(&result.line(&names), out));
            // Recordings must be whole even if the output closes.
            if arguments.record.is_none() {
                printed?;
            }
        }
        results.push(result);
        Ok(())
    });
    progress.finish_and_clear();
    played?;

    let report = Report::new(arena.mode.name(), &names, results);
    if arguments.json {
        let line = serde_json::to_string(&report).expect("numbers and words are valid JSON");
        writeln!(out, "{line}")?;
    } else {
        write!(out, "{report}")?;
    }
    Ok(())
}

fn print_at_once(line: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{line}")?;
    out.flush()
}

impl<'a> Arena<'a> {
    fn new(arguments: &'a Arguments, catalog: &'a Catalog) -> Result<Self, Failure> {
        let mode = arguments.size.apply_to(find_mode(&arguments.mode, catalog)?)?;
        let mode = mode.for_party(arguments.pilot.len()).map_err(refuse)?;
        let mut entrants = Vec::new();
        for pilot in &arguments.pilot {
            entrants.push(pilot.enter(&mode, &arguments.timeout).map_err(refuse)?);
        }
        Ok(Self {
            arguments,
            mode,
            entrants,
            twists: &catalog.twists,
        })
    }

    fn seed_of(&self, game: u32) -> u64 {
        self.arguments.seed.wrapping_add(game.into())
    }

    fn path_of(&self, game: u32, folder: &Path) -> PathBuf {
        folder.join(format!("{}.coil", self.seed_of(game)))
    }

    fn replay_file(&self, path: &Path) -> ReplayFile<'_> {
        ReplayFile::new(path, Replaces::PilotedReplay, self.twists)
    }

    /// Makes the folder, and refuses before the first game any file that would stop a later one.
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

    /// Plays the games on a pool of threads. Each result is handed to `take` in the order of the
    /// games, as soon as it and all before it are known.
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
            scope.spawn(move |_| {
                // `par_bridge` starts the games in order, which a parallel range would not.
                let games = (0..self.arguments.games).par_bridge();
                // Sending fails once the loop below has returned an error, and that stops the
                // games.
                let _ = games.try_for_each(|game| sender.send((game, self.play(game))).ok());
            });

            let mut finished_early = BTreeMap::new();
            let mut next_game = 0;
            for (game, result) in finished {
                finished_early.insert(game, result?);
                while let Some(result) = finished_early.remove(&next_game) {
                    take(result)?;
                    next_game += 1;
                }
            }
            Ok(())
        })
    }

    /// How many games to play at once.
    fn jobs(&self) -> usize {
        if let Some(jobs) = self.arguments.jobs {
            return jobs as usize;
        }
        // A server may be able to think about only one game at a time.
        let mut pilots = self.arguments.pilot.iter();
        if pilots.any(|pilot| matches!(pilot.address, Some(Address::Server(_)))) {
            return 1;
        }
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    /// The index of the pilot in each seat. The pilots move round one seat from each game to the
    /// next.
    fn seating(&self, game: u32) -> Vec<usize> {
        let seats = self.entrants.len();
        (0..seats)
            .map(|seat| (seat + game as usize) % seats)
            .collect()
    }

    /// Plays one game, and records it if that was asked for.
    fn play(&self, game: u32) -> Result<GameResult, Failure> {
        let seed = self.seed_of(game);
        let mut sim = if self.arguments.record.is_some() {
            Sim::recording(self.mode.clone(), seed)
        } else {
            Sim::new(self.mode.clone(), seed)
        };

        let seating = self.seating(game);
        let controllers = seating
            .iter()
            .map(|&pilot| Controller::Pilot(self.entrants[pilot].clone()));
        let mut players = Players::seat(&mut sim, controllers);
        while sim.run().is_playing() && sim.run().tick() < self.arguments.ticks {
            if !players.advance(&mut sim) {
                break;
            }
        }

        let result = GameResult::new(&sim.snapshot(), &seating, &players.guests);
        players.guests.end_and_wait(&sim);
        if let Some(folder) = &self.arguments.record {
            let mut replay = sim.replay_so_far();
            mark_as_piloted(&mut replay);
            let file = self.replay_file(&self.path_of(game, folder));
            file.write(&replay)?;
        }
        Ok(result)
    }
}
