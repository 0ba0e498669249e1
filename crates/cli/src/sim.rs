//! `coil sim` and `coil replay`.

use std::{io::Write, path::PathBuf};

use clap::ArgMatches;
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::Sim,
    localization::Phrase,
    mode::Mode,
    replay::Replay,
};

use super::{
    Failure, find_mode,
    pilots::{self, PilotArgument, Timeout},
    recording::{Replaces, ReplayFile, mark_as_piloted},
    refuse,
    script::{self, Script},
    turns::{Players, Steerer},
};

/// The options of `sim`.
#[derive(clap::Args)]
pub struct Arguments {
    /// The rules to play by
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    /// Decides where food appears [default: the mode's own, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One item a tick: U, D, L or R, '.' for no press, or [UL] for several. Once for each snake
    #[arg(long, value_name = "SCRIPT", value_parser = script::parse)]
    moves: Vec<Script>,
    #[arg(long, value_name = "PILOT", value_parser = pilots::parse, help = pilots::help("Let a pilot steer a snake. Scripts and pilots take the snakes in the order that they are given"))]
    pilot: Vec<PilotArgument>,
    #[command(flatten)]
    timeout: Timeout,
    /// Stop after this many ticks [default: the longest script's length, or 1000000 with pilots]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Write the run's replay to this file, which may replace only another replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// The options that say what is printed of a run.
#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print a line of JSON for the opening position and after each tick
    #[arg(long)]
    json: bool,
    /// Print only the last position
    #[arg(long)]
    last: bool,
}

impl Arguments {
    /// In the order of the command line.
    fn steerers(&self, matches: &ArgMatches, mode: &Mode) -> Result<Vec<Steerer>, Failure> {
        let places = |option| matches.indices_of(option).into_iter().flatten();
        let scripts = self.moves.iter().cloned().map(Steerer::Script);
        let mut steerers = Vec::from_iter(places("moves").zip(scripts));
        for (place, pilot) in places("pilot").zip(&self.pilot) {
            let entrant = pilot.enter(mode, &self.timeout).map_err(refuse)?;
            steerers.push((place, Steerer::Pilot(entrant)));
        }
        steerers.sort_by_key(|&(place, _)| place);
        Ok(steerers.into_iter().map(|(_, steerer)| steerer).collect())
    }
}

pub(super) fn simulate(
    arguments: &Arguments,
    matches: &ArgMatches,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Arguments {
        moves,
        pilot: pilots,
        seed,
        output,
        ..
    } = arguments;
    let party = if pilots.is_empty() {
        0
    } else {
        pilots.len() + moves.len()
    };
    let mode = find_mode(&arguments.mode, catalog)?
        .for_party(party)
        .map_err(refuse)?;
    if moves.len() > mode.players() {
        return Err(refuse(format!(
            "there are {} --moves, but {} takes {}, one for each snake",
            moves.len(),
            mode.name(),
            mode.players()
        )));
    }
    let steerers = arguments.steerers(matches, &mode)?;
    let seed = seed.or(mode.own_seed()).unwrap_or(0);

    let record = arguments.record.as_deref();
    let file = record.map(|path| ReplayFile::new(path, Replaces::AnyReplay, &catalog.twists));
    if let Some(file) = &file {
        file.check()?;
    }

    let mut sim = if file.is_some() {
        Sim::recording(mode, seed)
    } else {
        Sim::new(mode, seed)
    };
    let mut players = Players::seat(&mut sim, steerers);
    let usual_ticks = if pilots.is_empty() {
        players.longest_script()
    } else {
        Replay::MAX_TICKS
    };
    let last_tick = arguments.ticks.unwrap_or(usual_ticks);
    // A recording must be whole even if the output closes, unless it is too long to keep anyway.
    let needed_ticks = if file.is_some() {
        Replay::MAX_TICKS + 1
    } else {
        0
    };
    let printed = print_run(&mut sim, last_tick, needed_ticks, *output, out, |sim| {
        players.advance(sim)
    });
    players.guests.see_off(&sim);

    // Flushed first, since `--record /dev/stdout` would otherwise land in the middle of a line.
    let flushed = out.flush();
    if let Some(file) = file {
        let mut replay = sim.replay_so_far();
        if !pilots.is_empty() {
            mark_as_piloted(&mut replay);
        }
        file.write(&replay)?;
    }
    printed?;
    Ok(flushed?)
}

/// Plays a replay, and prints it as `sim` would have.
pub fn replay(replay: &Replay, output: Output, out: &mut impl Write) -> Result<(), Failure> {
    if let marks @ [_, ..] = &replay.aids.marks()[..] {
        eprintln!(
            "coil: this run is marked: {}",
            Phrase::list("list-comma", marks.to_vec())
        );
    }
    print_run(
        &mut replay.play(),
        replay.last_tick(),
        0,
        output,
        out,
        |sim| {
            sim.tick();
            true
        },
    )
}

/// If the output closes, it plays on only as far as `needed_ticks`.
fn print_run(
    sim: &mut Sim,
    last_tick: u32,
    needed_ticks: u32,
    output: Output,
    out: &mut impl Write,
    mut advance: impl FnMut(&mut Sim) -> bool,
) -> Result<(), Failure> {
    let mut written = Ok(());
    loop {
        if output.json && !output.last && written.is_ok() {
            written = writeln!(out, "{}", sim.snapshot().to_json());
        }
        let last_tick = if written.is_ok() {
            last_tick
        } else {
            last_tick.min(needed_ticks)
        };
        if !(sim.run().is_playing() && sim.run().tick() < last_tick && advance(sim)) {
            break;
        }
    }
    written?;
    match output {
        Output {
            json: true,
            last: false,
        } => {}
        Output { json: true, .. } => writeln!(out, "{}", sim.snapshot().to_json())?,
        _ => writeln!(
            out,
            "{}",
            sim.snapshot().to_text(sim.world().resource::<Mode>())
        )?,
    }
    Ok(())
}
