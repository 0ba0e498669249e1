//! The commands `coil sim` and `coil replay`, which play one run with no window and print it.

use std::{collections::BTreeMap, io::Write, path::PathBuf};

use clap::ArgMatches;
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::Sim,
    localization::{Phrase, verbatim},
    mode::Mode,
    replay::{Aids, Assist, PlayerName, Replay},
};

use super::{
    Failure, find_mode, find_replay,
    lookup::BoardSize,
    pilots::{self, Names, PilotArgument, Timeout},
    players::{Controller, Players},
    recording::{Replaces, ReplayFile},
    refuse,
    script::{self, Script},
    take_over::take_over,
};

const PILOT_HELP: &str = "Let a pilot steer a snake. Scripts and pilots take the snakes in the order that they are given";

/// The options of `sim`.
#[derive(clap::Args)]
pub struct Arguments {
    /// The rules to play by.
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    #[command(flatten)]
    size: BoardSize,
    /// Decides where food appears [default: the mode's own, or 0].
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on from this replay, whose mode and seed the run then has.
    #[arg(long, value_name = "FILE|CODE|LINK", conflicts_with_all = ["mode", "size", "seed"])]
    from: Option<String>,
    /// The tick of that replay after which scripts and pilots take over [default: its last].
    #[arg(long, value_name = "TICK", requires = "from")]
    at: Option<u32>,
    /// One item a tick: U, D, L or R, '.' for no press, or [UL] for several. Once for each snake.
    /// A '+' starts a dash, and a '-' ends it.
    #[arg(long, value_name = "SCRIPT", value_parser = script::parse)]
    moves: Vec<Script>,
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse, help = pilots::help(PILOT_HELP))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    names: Names,
    #[command(flatten)]
    timeout: Timeout,
    /// Stop after this many ticks [default: the longest script's length, or 1000000 with pilots].
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Write the run's replay to this file, which may replace only another replay.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// The options that say what is printed of a run.
#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print a line of JSON for the first position and after each tick.
    #[arg(long)]
    json: bool,
    /// Print only the last position.
    #[arg(long)]
    last: bool,
}

/// A run that is ready for its scripts and pilots.
struct Start {
    sim: Sim,
    /// What has helped the run before they get it.
    aids: Aids,
}

impl Arguments {
    /// Starts the run at its mode's opening position.
    fn start_at_opening(&self, catalog: &Catalog) -> Result<Start, Failure> {
        let mode = self.mode(catalog)?;
        let seed = self.seed.or(mode.own_seed()).unwrap_or(0);
        let sim = if self.record.is_some() {
            Sim::recording(mode, seed)
        } else {
            Sim::new(mode, seed)
        };
        Ok(Start {
            sim,
            aids: Aids::NONE,
        })
    }

    /// Starts the run at a tick of the replay in this file, code or link.
    fn start_from(&self, source: &str, catalog: &Catalog) -> Result<Start, Failure> {
        let replay = find_replay(source, &catalog.twists)?;
        let controllers = self.moves.len() + self.pilot.len();
        let players = replay.mode.players();
        if controllers > players {
            return Err(refuse(format!(
                "there are {controllers} scripts and pilots, but the replay takes {players}, one for each snake"
            )));
        }

        let sim = take_over(&replay, self.at)?;
        let mut aids = replay.aids;
        aids.assist = aids.assist.max(Some(Assist::Rewound));
        Ok(Start { sim, aids })
    }

    /// The mode to play, with a snake for each script and pilot.
    fn mode(&self, catalog: &Catalog) -> Result<Mode, Failure> {
        let mode = self.size.apply_to(find_mode(&self.mode, catalog)?)?;
        // Scripts alone must fit the mode as it is, unless its snakes are coiled.
        let party_size = if self.pilot.is_empty() && mode.coiled_snakes().is_none() {
            0
        } else {
            self.pilot.len() + self.moves.len()
        };
        let mode = mode.for_party(party_size).map_err(refuse)?;
        if self.moves.len() > mode.players() {
            return Err(refuse(format!(
                "there are {} --moves, but {} takes {}, one for each snake",
                self.moves.len(),
                mode.name(),
                mode.players()
            )));
        }
        Ok(mode)
    }

    /// The scripts and the pilots together, in the order of the command line.
    fn controllers(&self, matches: &ArgMatches, mode: &Mode) -> Result<Vec<Controller>, Failure> {
        let mut by_place = BTreeMap::new();
        for (place, script) in places_of("moves", matches).zip(&self.moves) {
            by_place.insert(place, Controller::Script(script.clone()));
        }
        let entrants =
            pilots::enter_all(&self.pilot, &self.names, mode, self.timeout.settings(false));
        for (place, entrant) in places_of("pilot", matches).zip(entrants.map_err(refuse)?) {
            by_place.insert(place, Controller::Pilot(entrant));
        }
        Ok(by_place.into_values().collect())
    }

    /// The tick at which the run is stopped, if it lasts that long.
    fn last_tick(&self, first_tick: u32, players: &Players) -> u32 {
        match self.ticks {
            Some(ticks) => first_tick.saturating_add(ticks),
            None if self.pilot.is_empty() => first_tick.saturating_add(players.longest_script()),
            None => Replay::MAX_TICKS,
        }
    }
}

/// Where on the command line each value of an option stands.
fn places_of(option: &str, matches: &ArgMatches) -> impl Iterator<Item = usize> {
    matches.indices_of(option).into_iter().flatten()
}

/// How far a run is played.
struct TickLimits {
    last_tick: u32,
    /// If the output closes, the run is played on no further than this.
    last_tick_unprinted: u32,
}

/// Carries out `coil sim`.
pub(super) fn simulate(
    arguments: &Arguments,
    matches: &ArgMatches,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Start { mut sim, mut aids } = match &arguments.from {
        Some(source) => arguments.start_from(source, catalog)?,
        None => arguments.start_at_opening(catalog)?,
    };
    let controllers = arguments.controllers(matches, sim.world().resource())?;
    if !arguments.pilot.is_empty() {
        aids.assist = aids.assist.max(Some(Assist::Piloted));
    }

    let record = arguments.record.as_deref();
    let file = record.map(|path| ReplayFile::new(path, Replaces::AnyReplay, &catalog.twists));
    if let Some(file) = &file {
        file.check()?;
    }

    let mut players = Players::seat(&mut sim, controllers);
    let limits = TickLimits {
        last_tick: arguments.last_tick(sim.run().tick(), &players),
        // A recording must be whole even if the output closes, unless it is too long to keep
        // anyway.
        last_tick_unprinted: if file.is_some() {
            Replay::MAX_TICKS + 1
        } else {
            0
        },
    };
    let printed = play_and_print(&mut sim, limits, arguments.output, out, |sim| {
        players.advance(sim)
    });
    let replay = file.is_some().then(|| {
        let mut replay = sim.replay_so_far();
        replay.aids = aids;
        players.sign(&mut replay);
        replay
    });
    players.leave(&sim);

    // The output is flushed first, or `--record /dev/stdout` would land in the middle of a line.
    // Its errors wait until the recording is safe.
    let flushed = out.flush();
    if let Some((file, replay)) = file.zip(replay) {
        file.write(&replay)?;
    }
    printed?;
    flushed?;
    Ok(())
}

/// Plays a replay, and prints it as `sim` would have.
pub fn replay(replay: &Replay, output: Output, out: &mut impl Write) -> Result<(), Failure> {
    let mut marks = replay.aids.marks();
    // The window says "Bot-played", but on the command line a bot is a pilot.
    for mark in &mut marks {
        if *mark == Assist::Piloted.mark() {
            *mark = verbatim("Piloted");
        }
    }
    if !marks.is_empty() {
        let marks = Phrase::list("list-comma", marks);
        eprintln!("coil: this run is marked: {marks}");
    }
    if !replay.names.is_empty() {
        let names = Phrase::list("list-comma", replay.names.iter().map(PlayerName::phrase));
        eprintln!("coil: its players are {names}");
    }

    let limits = TickLimits {
        last_tick: replay.last_tick(),
        last_tick_unprinted: 0,
    };
    play_and_print(&mut replay.play(), limits, output, out, |sim| {
        sim.tick();
        true
    })
}

/// Plays a run, and prints what `output` asks for. `advance` plays a tick, and says whether it
/// could.
fn play_and_print(
    sim: &mut Sim,
    limits: TickLimits,
    output: Output,
    out: &mut impl Write,
    mut advance: impl FnMut(&mut Sim) -> bool,
) -> Result<(), Failure> {
    let prints_every_tick = output.json && !output.last;
    let mut last_tick = limits.last_tick;
    let mut written = Ok(());
    loop {
        if prints_every_tick && written.is_ok() {
            written = writeln!(out, "{}", sim.snapshot().to_json());
            if written.is_err() {
                last_tick = last_tick.min(limits.last_tick_unprinted);
            }
        }
        let is_finished = !sim.run().is_playing() || sim.run().tick() >= last_tick;
        if is_finished || !advance(sim) {
            break;
        }
    }
    written?;

    if !output.json {
        let mode = sim.world().resource::<Mode>();
        writeln!(out, "{}", sim.snapshot().to_text(mode))?;
    } else if output.last {
        writeln!(out, "{}", sim.snapshot().to_json())?;
    }
    Ok(())
}
