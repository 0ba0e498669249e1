//! The command `coil arena`, which plays many games between pilots, on all cores.

mod games;
mod ratings;
mod recordings;
mod report;
mod results;
mod schedule;
mod sequential_test;
mod statistics;

use std::{
    io::{self, Write},
    num::NonZero,
    ops::ControlFlow,
    path::PathBuf,
    thread,
};

use coil_bots::battlesnake::{Address, ThinkingTimes};
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    mode::MAX_SNAKES,
    replay::Replay,
};
use indicatif::ProgressBar;

use self::{
    games::{Arena, PlayedGame},
    recordings::Recordings,
    report::Report,
    results::GameResult,
    schedule::Schedule,
    sequential_test::SequentialTest,
};
use super::{
    Failure, find_mode,
    lookup::BoardSize,
    pilots::{self, Names, PilotArgument, Timeout},
    refuse,
};

const PILOT_HELP: &str =
    "One for each snake. Pilots move round one seat from each game to the next";
const DEFAULT_GAMES: u32 = 100;
/// With `--until-decided`, this is enough for a verdict at the default margin, and more.
const DEFAULT_MOST_GAMES: u32 = 100_000;
const MAX_GAMES: u32 = 1_000_000;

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
    names: Names,
    #[command(flatten)]
    timeout: Timeout,
    /// Keep each exec: pilot running from game to game. A new game.id tells it of a new game.
    #[arg(long)]
    keep_running: bool,
    /// How many games to play [default: 100, or at most 100000 with --until-decided].
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_GAMES)))]
    games: Option<u32>,
    /// The snakes in each game. With more pilots, it is a round robin with ratings [default: one
    /// for each pilot, or 2 with more than 8].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=MAX_SNAKES as i64))]
    seats: Option<u8>,
    /// Play two pilots on the same seeds in both seats, until it is clear which is stronger.
    #[arg(long, conflicts_with = "seats")]
    until_decided: bool,
    /// Call two pilots equal once neither scores more than 50% and this many points.
    #[arg(
        long,
        value_name = "POINTS",
        default_value_t = 5,
        requires = "until_decided"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=25))]
    margin: u32,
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
    /// Record only the games that this pilot has lost. Give its name, or its number from 1.
    #[arg(long, value_name = "PILOT", requires = "record")]
    losses_of: Option<String>,
    /// Print the report as one line of JSON.
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn schedule(&self) -> Result<Schedule, String> {
        let pilots = self.pilot.len();
        if self.until_decided {
            if pilots != 2 {
                return Err("--until-decided compares two pilots".into());
            }
            let games = self.games.unwrap_or(DEFAULT_MOST_GAMES);
            return Schedule::round_robin(pilots, pilots, self.seed, games);
        }

        let games = self.games.unwrap_or(DEFAULT_GAMES);
        let seats = match self.seats {
            Some(seats) => seats.into(),
            None if pilots > MAX_SNAKES => 2,
            None => pilots,
        };
        if seats > pilots {
            return Err(format!("--seats {seats} needs as many pilots"));
        }
        if seats == pilots {
            return Ok(Schedule::in_turns(pilots, self.seed, games));
        }
        Schedule::round_robin(pilots, seats, self.seed, games)
    }

    /// What the report calls each pilot: its `--name`, or else what was typed for it.
    fn report_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for (index, pilot) in self.pilot.iter().enumerate() {
            names.push(self.names.name.get(index).unwrap_or(&pilot.typed).as_str());
        }
        names
    }

    /// How many games to play at once.
    fn jobs(&self) -> usize {
        if let Some(jobs) = self.jobs {
            return jobs as usize;
        }
        // A server may be able to think about only one game at a time.
        let mut pilots = self.pilot.iter();
        if pilots.any(|pilot| matches!(pilot.address, Some(Address::Server(_)))) {
            return 1;
        }
        thread::available_parallelism().map_or(1, NonZero::get)
    }
}

/// What has come of the games so far.
struct Tally {
    results: Vec<GameResult>,
    /// One entry for each pilot.
    times: Vec<ThinkingTimes>,
    test: Option<SequentialTest>,
}

impl Tally {
    fn new(arguments: &Arguments) -> Self {
        let test = arguments.until_decided;
        Self {
            results: Vec::new(),
            times: vec![ThinkingTimes::default(); arguments.pilot.len()],
            test: test.then(|| SequentialTest::new(arguments.margin)),
        }
    }

    /// Counts a game, and says whether to play on.
    fn add(&mut self, game: PlayedGame) -> ControlFlow<()> {
        for (seat, times) in game.result.seats.iter().zip(&game.times) {
            self.times[seat.pilot].merge(times);
        }
        self.results.push(game.result);

        if let Some(test) = &mut self.test
            && self.results.len().is_multiple_of(2)
            && let [.., first, second] = &self.results[..]
        {
            test.add((first.share_of(0) + second.share_of(0)) / 2.0);
            if test.decision().is_some() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

/// Carries out `coil arena`.
pub(super) fn run(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let arena = set_up(arguments, catalog)?;
    let names = arguments.report_names();
    let recordings = Recordings::prepare(arguments, &arena, &catalog.twists)?;

    let progress = if arguments.until_decided {
        ProgressBar::new_spinner()
    } else {
        ProgressBar::new(arena.schedule.games.into())
    };
    let mut tally = Tally::new(arguments);
    let played = arena.play_all(arguments.jobs(), |game| {
        progress.inc(1);
        if let Some(recordings) = &recordings {
            recordings.write(&game)?;
        }
        if !arguments.json {
            let printed = progress.suspend(|| print_at_once(&game.result.line(&names), out));
            // Recordings must be whole even if the output closes.
            if recordings.is_none() {
                printed?;
            }
        }
        Ok(tally.add(game))
    });
    progress.finish_and_clear();
    played?;

    let report = Report::new(arena.mode.name(), &names, tally);
    if arguments.json {
        let line = serde_json::to_string(&report).expect("numbers and words are valid JSON");
        writeln!(out, "{line}")?;
    } else {
        write!(out, "{report}")?;
    }
    Ok(())
}

fn set_up(arguments: &Arguments, catalog: &Catalog) -> Result<Arena, Failure> {
    let schedule = arguments.schedule().map_err(refuse)?;
    let mode = find_mode(&arguments.mode, catalog)?;
    let mode = arguments.size.apply_to(mode)?;
    let mode = mode.for_party(schedule.seats()).map_err(refuse)?;
    let settings = arguments.timeout.settings(arguments.keep_running);
    let entrants = pilots::enter_all(&arguments.pilot, &arguments.names, &mode, settings);
    Ok(Arena {
        entrants: entrants.map_err(refuse)?,
        mode,
        schedule,
        max_ticks: arguments.ticks,
        is_recording: arguments.record.is_some(),
    })
}

fn print_at_once(line: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{line}")?;
    out.flush()
}
