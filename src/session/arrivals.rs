//! Opens what is dropped, pasted or asked for at the start: a mode, a replay or a backup.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Purpose, Session, backup, launch, pause, resume, session_for,
    viewer::{offer, review},
};
use crate::{
    keyfile,
    notice::notify,
    replay::{Replay, ReplayError},
    storage::{CLASSIC, Catalog, Listing, MAX_DOCUMENT_BYTES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|arrival: On<Arrival>, mut commands: Commands| {
        let arrival = arrival.clone();
        commands.queue(move |world: &mut World| {
            if let Err(reason) = open(world, arrival) {
                refuse(world, &reason);
            }
        });
    });
}

#[derive(Event, Clone)]
pub(crate) enum Arrival {
    Text(String),
    /// It has no path if it cannot be read again, as on a page.
    File {
        name: String,
        contents: Vec<u8>,
        path: Option<PathBuf>,
    },
}

impl Arrival {
    /// How many bytes a file of this name may have.
    pub fn size_limit(name: &str) -> usize {
        if has_ending(name, ".json") { MAX_DOCUMENT_BYTES } else { keyfile::MAX_BYTES }
    }
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.to_lowercase().ends_with(ending)
}

pub(crate) fn open_with(
    world: &mut World,
    mode: Option<&str>,
    seed: Option<u64>,
    replay: Option<Replay>,
) {
    if let Some(replay) = replay {
        review(world, replay);
    } else if let Some(mode) = mode.or(seed.map(|_| CLASSIC)) {
        let listing = Listing::named_or_read(mode, world.resource());
        match listing.and_then(|listing| session_of(world, listing, seed)) {
            // A reload of the page asks for the same mode again.
            Ok(session) if resume::holds(world, &session) => resume::resume(world),
            Ok(session) => launch(world, session),
            Err(reason) => refuse(world, &reason),
        }
    }
}

fn open(world: &mut World, arrival: Arrival) -> Result<(), String> {
    match arrival {
        Arrival::Text(text) => {
            offer(world, Replay::decode(text).map_err(|error| error.to_string())?)
        }
        Arrival::File { name, contents, .. } if has_ending(&name, ".json") => {
            pause(world);
            let news = backup::import(world, &contents)?;
            notify(world, news);
        }
        Arrival::File { name, contents, path } => {
            let visitor = Listing::visitor(&name, &contents, path);
            match (&visitor.mode, Replay::decode(&contents)) {
                (Ok(_), _) => play_dropped(world, visitor, &contents)?,
                (_, Ok(replay)) => offer(world, replay),
                (Err(error), Err(ReplayError::NoCode)) => return Err(error.to_string()),
                (Err(error), _) if has_ending(&name, ".toml") => return Err(error.to_string()),
                (_, Err(error)) => return Err(error.to_string()),
            }
        }
    }
    Ok(())
}

fn play_dropped(world: &mut World, mut listing: Listing, contents: &[u8]) -> Result<(), String> {
    if listing.path.is_none() {
        match Catalog::keep(world, &listing.id, contents) {
            Some(kept) => listing = kept,
            None => notify(world, "This mode cannot be saved, so it stays only until you leave."),
        }
    }
    session_of(world, listing, None).map(|session| launch(world, session))
}

fn session_of(world: &mut World, listing: Listing, seed: Option<u64>) -> Result<Session, String> {
    let id = listing.mode.as_ref().map(|_| listing.id.clone()).map_err(ToString::to_string)?;
    if !listing.is_shipped() {
        Catalog::put(world, listing);
    }
    Ok(Session { seed, ..session_for(world, Purpose::Play, &id)? })
}

fn refuse(world: &mut World, reason: &str) {
    pause(world);
    notify(world, format!("Cannot open that: {reason}"));
}
