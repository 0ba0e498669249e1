//! The `coil join` command, in which a pilot plays one round in an online room, with no window.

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
    mode::Mode,
    twists::Twists,
};

use crate::{
    online::{
        Invitation, Membership, Person, RoomError, Round, Setup, Table, Verdict, online_rules,
    },
    session::Seeds,
};

const BETWEEN_POLLS: Duration = Duration::from_millis(3);

// Clap shows the doc comments in here as `--help`, without their final full stops.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A relay and any name for a room, or a link from the game.
    #[arg(value_name = "ws://HOST:PORT/ROOM", value_parser = parse_room)]
    room: Invitation,
    /// If this makes the room: start when so many have joined.
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// If this makes the room: the rules to play by.
    #[arg(long, value_name = "NAME|FILE", default_value = CLASSIC)]
    mode: String,
    /// If this makes the room: decides where food appears [default: the mode's own, or any].
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who steers.
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(NAMES), ignore_case = true, default_value = "careful")]
    pilot: String,
    /// Write the round's replay to this file.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// Reads an argument that is a link to a room, or its code.
pub(super) fn parse_invitation(text: &str) -> Result<Invitation, String> {
    let found = Invitation::from_link(text.trim())
        .or_else(|| Invitation::find(text))
        .ok_or("expected an address such as ws://127.0.0.1:7654/ROOM")?;
    found.map_err(|reason| reason.to_string())
}

/// Reads a link to a room. A bare code will not do, since this command has no default relay.
fn parse_room(text: &str) -> Result<Invitation, String> {
    let invitation = parse_invitation(text)?;
    if invitation.relay.is_none() {
        return Err("a code needs its relay, as in ws://127.0.0.1:7654/CODE".into());
    }
    Ok(invitation)
}

/// Enters the room, plays its next round, and prints how that went.
pub(super) fn join(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let board = find_mode(&arguments.mode, catalog)?;
    let setup = setup_for(&board, arguments.players.into())?;
    let record = arguments.record.as_deref();
    let file = record.map(|path| ReplayFile::new(path, Replaces::AnyReplay, &catalog.twists));
    // A file that cannot be written is found out first, since the round cannot be played again.
    if let Some(file) = &file {
        file.check()?;
    }

    let person = Person {
        name: arguments.pilot.to_lowercase(),
        ..Person::default()
    };
    let mut membership = Membership::new(arguments.room.clone(), Entry::Either, &catalog.twists);
    membership.introduce(vec![person]);
    let seed = arguments.seed.unwrap_or_else(|| Seeds::new(None).deal());
    wait_for_round(&mut membership, &setup, seed)
        .map_err(|error| to_failure(&error, &arguments.room))?;

    let (mut round, sim) = begin_round(&membership, &arguments.pilot, &catalog.twists)?;
    let ending = play(&mut round, &mut membership, sim);

    // The replay is written even if the round has failed, as far as it was settled.
    let mut replay = round.replay();
    mark_as_piloted(&mut replay);
    if let Some(file) = file {
        file.write(&replay)?;
    }
    ending?;
    coil_cli::sim::replay(&replay, arguments.output, out)?;
    out.flush()?;

    if is_out_of_round(&membership) {
        return fail(
            "this snake dropped out of the round, because its own connection stalled or broke",
        );
    }
    Ok(())
}

/// Makes the setup that this device sends if it becomes the host. It refuses a board that so many
/// cannot play.
fn setup_for(board: &Mode, places: usize) -> Result<Setup, Failure> {
    online_rules(board, places).map_err(refuse)?;
    let mut setup = Setup::new(board).map_err(refuse)?;
    setup.places = places;
    Ok(setup)
}

/// Polls the room until a round with this device in it is under way. A guest is always ready. The
/// host sets the room up, and is ready once every place is taken.
fn wait_for_round(membership: &mut Membership, setup: &Setup, seed: u64) -> Result<(), RoomError> {
    let mut has_announced = false;
    let mut seen_revision = membership.revision;
    loop {
        membership.poll()?;
        if membership.is_inside() && !has_announced {
            has_announced = true;
            let name = &membership.invitation.room;
            eprintln!("coil: in room {name}, waiting for a round");
        }
        if is_in_round(membership) {
            return Ok(());
        }

        // An answer takes a while to come back from the relay, so it is sent only after a change.
        let has_changed = membership.revision != seen_revision;
        seen_revision = membership.revision;
        if membership.is_host() && membership.setup().is_none() {
            membership.set_up(setup.clone());
        } else if has_changed && should_say_ready(membership) {
            membership.say_ready(seed);
        }
        sleep(BETWEEN_POLLS);
    }
}

fn is_in_round(membership: &Membership) -> bool {
    let Some(log) = &membership.room.round else {
        return false;
    };
    membership.room.is_playing() && log.device_of(membership.me).is_some()
}

fn is_out_of_round(membership: &Membership) -> bool {
    let round = membership.room.round.as_ref();
    round.is_some_and(|log| log.is_out(membership.me))
}

fn should_say_ready(membership: &Membership) -> bool {
    let room = &membership.room;
    let Some(setup) = room.ledger.setup() else {
        return false;
    };
    let awaits_players = membership.is_host() && room.people().count() < setup.places;
    membership.is_inside() && !membership.is_ready() && !room.is_playing() && !awaits_players
}

/// Prepares the room's round for a pilot, and the `Sim` that stands in for the window's world.
fn begin_round(
    membership: &Membership,
    pilot: &str,
    twists: &Twists,
) -> Result<(Round, Sim), Failure> {
    let log = membership
        .room
        .round
        .as_ref()
        .expect("it has been waited for");
    let (mode, seed) = log.mode_and_seed(twists).map_err(refuse)?;

    let number = log
        .players
        .iter()
        .position(|player| player.member() == Some(membership.me))
        .unwrap_or_default();
    eprintln!("coil: the round starts, with this snake as number {number}");

    let round = Round::new(log, membership.me, &mode, seed).piloted(pilot_named(pilot));
    Ok((round, Sim::new(mode, seed)))
}

/// Plays the round until it has a verdict. It fails unless all devices have agreed on the result.
fn play(round: &mut Round, membership: &mut Membership, mut sim: Sim) -> Result<(), Failure> {
    let mut named = Vec::new();
    loop {
        // An error is held back, since what came before it may still finish the round.
        let polled = membership.poll();
        let Some(log) = membership
            .room
            .round
            .as_ref()
            .filter(|log| log.id == round.id)
        else {
            polled.map_err(|error| to_failure(&error, &membership.invitation))?;
            if membership.is_inside() {
                return fail(
                    "this player lost its connection, and has missed the end of the round",
                );
            }
            sleep(BETWEEN_POLLS);
            continue;
        };
        for player in log.stalled_players() {
            if player.member() != Some(membership.me) && !named.contains(&player.id) {
                named.push(player.id);
                let name = player.name.phrase();
                eprintln!("coil: {name} is out of the round, because their connection stalled");
            }
        }

        if let Some(verdict) = round.update(membership, &mut Table(sim.world_mut())) {
            return match verdict {
                Verdict::Agreed { .. } => Ok(()),
                Verdict::Void => fail("the round is void, since the players' games did not agree"),
                Verdict::Abandoned => fail("everyone has left the round"),
            };
        }
        polled.map_err(|error| to_failure(&error, &membership.invitation))?;
        sleep(BETWEEN_POLLS);
    }
}

fn fail(reason: &str) -> Result<(), Failure> {
    Err(Failure::Failed(reason.into()))
}

/// Turns an error into a message for the terminal. Unlike the game's menus, it includes the cause
/// that the operating system gave.
fn to_failure(error: &RoomError, room: &Invitation) -> Failure {
    let relay = room.relay.as_deref().unwrap_or_default();
    let reason = match error {
        RoomError::Unreachable(cause) => format!("cannot reach the relay at {relay}: {cause}"),
        RoomError::Lost(cause) => {
            format!("lost the connection to {relay}, and cannot make it again: {cause}")
        }
        _ => error.phrase(room).to_string(),
    };
    Failure::Failed(reason)
}
