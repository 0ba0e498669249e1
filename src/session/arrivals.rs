//! Opens what is dropped, pasted or asked for at the start: a mode to play, or a replay.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Purpose, Session, launch, pause, session_for,
    viewer::{offer, review},
};
use crate::{
    notice::notify,
    replay::{Replay, ReplayError},
    storage::{CLASSIC, Catalog, Listing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|arrival: On<Arrival>, mut commands: Commands| {
        let arrival = arrival.clone();
        commands.queue(move |world: &mut World| open(world, arrival));
    });
}

#[derive(Event, Clone)]
pub(crate) enum Arrival {
    Text(String),
    File { name: String, contents: Vec<u8>, path: Option<PathBuf> },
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
        match Listing::named_or_read(mode, world.resource()) {
            Ok(listing) => play(world, listing, seed),
            Err(reason) => refuse(world, reason),
        }
    }
}

fn open(world: &mut World, arrival: Arrival) {
    let replay = match arrival {
        Arrival::Text(text) => Replay::decode(text),
        Arrival::File { name, contents, path } => match Replay::decode(&contents) {
            Err(error)
                if name.to_lowercase().ends_with(".toml") || error == ReplayError::NoCode =>
            {
                return play(world, Listing::visitor(&name, &contents, path), None);
            }
            replay => replay,
        },
    };
    match replay {
        Ok(replay) => offer(world, replay),
        Err(error) => refuse(world, error),
    }
}

fn play(world: &mut World, listing: Listing, seed: Option<u64>) {
    if let Err(error) = &listing.mode {
        return refuse(world, error);
    }
    let id = listing.id.clone();
    if listing.visiting {
        world.resource_mut::<Catalog>().put(listing);
    }
    if let Ok(session) = session_for(world, Purpose::Play, &id) {
        launch(world, Session { seed, ..session });
    }
}

fn refuse(world: &mut World, reason: impl std::fmt::Display) {
    pause(world);
    notify(world, format!("Cannot open that: {reason}"));
}
