//! `coil join`.

use std::{io::Write, path::PathBuf, thread::sleep, time::Duration};

use clap::builder::PossibleValuesParser;
use coil_bots::pilots::{NAMES, pilot_named};
use coil_cli::{
    Failure, find_mode,
    recording::{Replaces, ReplayFile, mark_as_piloted},
    refuse,
    sim::Output,
};
use coil_relay::protocol::Entry;
use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::Sim,
};

use crate::{
    online::{Invitation, Membership, Person, Round, Setup, Table, Trouble, Verdict, online_rules},
    session::Seeds,
};

const BETWEEN_POLLS: Duration = Duration::from_millis(3);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A relay and any name for a room, or a link from the game
    #[arg(value_name = "ws://HOST:PORT/ROOM", value_parser = parse_room)]
    room: Invitation,
    /// If this makes the room: start when so many have joined
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// If this makes the room: the rules to play by
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    /// If this makes the room: decides where food appears [default: the mode's own, or any]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who steers
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(NAMES), ignore_case = true, default_value = "careful")]
    pilot: String,
    /// Write the round's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// A link or a code.
pub(super) fn parse_invitation(text: &str) -> Result<Invitation, String> {
    let found =
        Invitation::find(text).ok_or("expected an address such as ws://127.0.0.1:7654/ROOM")?;
    found.map_err(|reason| reason.to_string())
}

fn parse_room(text: &str) -> Result<Invitation, String> {
    let named = Some(parse_invitation(text)?).filter(|invitation| invitation.relay.is_some());
    named.ok_or("a code needs its relay, as in ws://127.0.0.1:7654/CODE".into())
}

fn failure(trouble: Trouble) -> Failure {
    Failure::Failed(match &trouble {
        Trouble::Unreachable(relay, cause) => format!("cannot reach the relay at {relay}: {cause}"),
        _ => trouble.phrase().to_string(),
    })
}

pub(super) fn join(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (board, places) = (
        find_mode(&arguments.mode, catalog)?,
        arguments.players.into(),
    );
    online_rules(&board, places).map_err(refuse)?;
    let mut setup = Setup::new(&board).map_err(refuse)?;
    setup.places = places;
    let record = arguments.record.as_deref();
    let file = record.map(|path| ReplayFile::new(path, Replaces::AnyReplay, &catalog.twists));
    // Found out now, and not after a round that cannot be played again.
    if let Some(file) = &file {
        file.check()?;
    }

    let person = Person {
        name: arguments.pilot.to_lowercase(),
        ..Person::default()
    };
    let mut membership = Membership::new(
        arguments.room.clone(),
        Entry::Either,
        vec![person],
        &catalog.twists,
    );
    let seed = arguments.seed.unwrap_or_else(|| Seeds::new(None).deal());
    wait_for_round(&mut membership, setup, seed).map_err(failure)?;

    let ledger = membership
        .room
        .round
        .as_ref()
        .expect("it has been waited for");
    let (mode, seed) = ledger.mode_and_seed(&catalog.twists).map_err(refuse)?;
    let player = ledger
        .players
        .iter()
        .position(|player| player.member() == Some(membership.me));
    eprintln!(
        "coil: the round starts, with this snake as number {}",
        player.unwrap_or_default()
    );
    let mut round =
        Round::new(ledger, membership.me, &mode, seed).piloted(pilot_named(&arguments.pilot));
    let ending = play(&mut round, &mut membership, Sim::new(mode, seed));

    let mut replay = round.settled().replay_so_far();
    mark_as_piloted(&mut replay);
    if let Some(file) = file {
        file.write(&replay)?;
    }
    ending?;
    coil_cli::sim::replay(&replay, arguments.output, out)?;
    Ok(out.flush()?)
}

fn wait_for_round(membership: &mut Membership, setup: Setup, seed: u64) -> Result<(), Trouble> {
    let (mut has_started, mut has_said) = (false, false);
    loop {
        membership.poll()?;
        let (me, room) = (membership.me, &membership.room);
        if membership.is_inside() && !std::mem::replace(&mut has_said, true) {
            eprintln!(
                "coil: in room {}, waiting for a round",
                membership.invitation.room
            );
        }
        if room.is_playing()
            && room
                .round
                .iter()
                .any(|ledger| ledger.device_of(me).is_some())
        {
            return Ok(());
        }
        let is_full = room
            .setup
            .iter()
            .any(|setup| room.people().count() >= setup.places);
        let is_ready = membership.is_host() && is_full && !room.is_playing();
        if membership.is_host() && membership.setup().is_none() {
            membership.set_up(setup.clone());
        } else if is_ready && !has_started {
            membership.start_round(seed);
        }
        has_started = is_ready;
        sleep(BETWEEN_POLLS);
    }
}

fn play(round: &mut Round, membership: &mut Membership, mut shown: Sim) -> Result<(), Failure> {
    loop {
        // Whatever came before the relay went may still finish the round.
        let polled = membership.poll();
        let is_same = membership
            .room
            .round
            .iter()
            .any(|ledger| ledger.id() == round.id);
        let reason = match round.update(membership, &mut Table(shown.world_mut())) {
            _ if !is_same => "the next round began before this one had been seen to its end",
            Some(Verdict::Agreed { .. }) => return Ok(()),
            Some(Verdict::Void) => "the round is void, since the players' games did not agree",
            Some(Verdict::Abandoned) => "everyone has left the round",
            None => {
                polled.map_err(failure)?;
                sleep(BETWEEN_POLLS);
                continue;
            }
        };
        return Err(Failure::Failed(reason.into()));
    }
}
