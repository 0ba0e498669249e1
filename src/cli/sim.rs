//! `coil sim` and `coil replay`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::builder::PossibleValuesParser;

use super::{
    Failure, find_mode, refuse,
    script::{self, Script},
    turns::Players,
};
use crate::{
    game::Sim,
    locale::Phrase,
    mode::Mode,
    pilot::{NAMES, pilot_named},
    replay::Replay,
    storage::{CLASSIC, Catalog, write_atomically},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The rules to play by
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    /// Decides where food appears [default: the mode's own, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One item a tick: U, D, L or R, '.' for no press, or [UL] for several. Once for each snake
    #[arg(long, value_name = "SCRIPT", value_parser = script::parse)]
    moves: Vec<Script>,
    /// Let a pilot steer instead. Once for each snake
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(NAMES), ignore_case = true, conflicts_with = "moves")]
    pilot: Vec<String>,
    /// Stop after this many ticks [default: the longest script's length, or 1000000 with pilots]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Output {
    /// Print a line of JSON for the opening position and after each tick
    #[arg(long)]
    json: bool,
    /// Print only the last position
    #[arg(long)]
    last: bool,
}

pub(super) fn simulate(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Arguments { moves, pilot: pilots, seed, output, .. } = arguments;
    let mode = find_mode(&arguments.mode, catalog)?.for_party(pilots.len()).map_err(refuse)?;
    if moves.len() > mode.players() {
        return Err(refuse(format!(
            "there are {} --moves, but {} takes {}, one for each snake",
            moves.len(),
            mode.name(),
            mode.players()
        )));
    }
    let mut players = Players::new(&mode, moves, pilots.len());
    let (seed, longest) = (seed.or(mode.own_seed()).unwrap_or(0), players.longest_script());
    let last_tick =
        arguments.ticks.unwrap_or(if pilots.is_empty() { longest } else { Replay::MAX_TICKS });

    // A recording must be whole even if the output closes, unless it is too long to keep anyway.
    let needed_ticks = if arguments.record.is_some() { Replay::MAX_TICKS + 1 } else { 0 };

    let mut printed = Ok(());
    let mut play = |sim: &mut Sim| {
        seat_pilots(sim, pilots.iter());
        printed = print_run(sim, last_tick, needed_ticks, *output, out, |sim| players.advance(sim));
    };
    match &arguments.record {
        None => play(&mut Sim::new(mode, seed)),
        Some(path) => write_replay(&Sim::record(mode, seed, play), path)?,
    }
    printed
}

pub(super) fn write_replay(replay: &Replay, path: &Path) -> Result<(), Failure> {
    write_atomically(path, &(replay.encode().map_err(refuse)? + "\n"), true)
        .map_err(|error| refuse(format!("cannot write {}: {}", path.display(), error.kind())))
}

pub(super) fn seat_pilots<'a>(sim: &mut Sim, names: impl Iterator<Item = &'a String>) {
    for (player, pilot) in names.filter_map(|name| pilot_named(name)).enumerate() {
        sim.set_pilot(player, pilot);
    }
}

pub(super) fn replay(replay: &Replay, output: Output, out: &mut impl Write) -> Result<(), Failure> {
    if let marks @ [_, ..] = &replay.aids.marks()[..] {
        eprintln!("coil: this run is marked: {}", Phrase::list("list-comma", marks.to_vec()));
    }
    print_run(&mut replay.play(), replay.last_tick(), 0, output, out, |sim| {
        sim.tick();
        true
    })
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
        let last_tick = if written.is_ok() { last_tick } else { last_tick.min(needed_ticks) };
        if !(sim.run().is_playing() && sim.run().tick() < last_tick && advance(sim)) {
            break;
        }
    }
    written?;
    match output {
        Output { json: true, last: false } => {}
        Output { json: true, .. } => writeln!(out, "{}", sim.snapshot().to_json())?,
        _ => writeln!(out, "{}", sim.snapshot().to_text(sim.world().resource::<Mode>()))?,
    }
    Ok(())
}
