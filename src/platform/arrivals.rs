//! Opens what is dropped, pasted or asked for at the start: a mode, a level, a replay, a backup or
//! a translation.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::backup;
use crate::{
    editor::OpenLevel,
    keyfile::{self, FileError},
    language::{Languages, is_translation, read_translation},
    locale::{Phrase, phrase},
    mode::{Imported, import, is_foreign_level},
    notice::Notify,
    replay::{Replay, ReplayError, Shared},
    session::{
        ContinueSlot, Session,
        events::{Continue, Launch, Pause},
        kinds::{Party, Solo, viewer::OpenReplay},
    },
    storage::{CLASSIC, CatalogMut, Listing, MAX_DOCUMENT_BYTES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_arrival).add_systems(Startup, open_at_start);
}

/// What the command line, the page's address or a program has asked for.
#[derive(Resource, Clone, Default)]
pub(crate) struct OpenAtStart {
    pub mode: Option<String>,
    pub seed: Option<u64>,
    pub replay: Option<Replay>,
    pub party: Option<Party>,
}

#[derive(Event)]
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

fn open_at_start(
    wanted: Res<OpenAtStart>,
    slot: ContinueSlot,
    mut modes: CatalogMut,
    mut commands: Commands,
) {
    if let Some(replay) = &wanted.replay {
        commands.trigger(OpenReplay::to_watch(replay.clone()));
    } else if wanted.mode.is_some() || wanted.seed.is_some() || wanted.party.is_some() {
        let listing = modes.catalog.named_or_read(wanted.mode.as_deref().unwrap_or(CLASSIC));
        let launch = listing.and_then(|listing| launch_of(listing, wanted.seed, &mut modes));
        match launch.and_then(|launch| with_party(launch, wanted.party.as_ref())) {
            // A reload of the page asks for the same mode again.
            Ok(launch) if wanted.party.is_none() && slot.holds(&launch) => {
                commands.trigger(Continue)
            }
            Ok(launch) => commands.trigger(launch),
            Err(reason) => refuse(reason, &mut commands),
        }
    }
}

fn open_arrival(
    arrival: On<Arrival>,
    (mut modes, mut languages): (CatalogMut, ResMut<Languages>),
    mut commands: Commands,
) {
    let opened = match &*arrival {
        Arrival::File { name, contents, .. } if is_translation(name) => {
            let tried = read_translation(name, contents).map(|locale| languages.try_out(locale));
            tried.map(|()| commands.notify("trying-translation")).map_err(|error| error.phrase())
        }
        other => open(other, &mut modes, &mut commands),
    };
    if let Err(reason) = opened {
        refuse(reason, &mut commands);
    }
}

fn open(arrival: &Arrival, modes: &mut CatalogMut, commands: &mut Commands) -> Result<(), Phrase> {
    #[cfg(feature = "online")]
    if let Arrival::Text(text) = arrival
        && let Some(invitation) = crate::online::Invitation::find(text)
    {
        return invitation.map(|own| commands.trigger(crate::online::EnterRoom::Join(own)));
    }
    let shared = match arrival {
        Arrival::Text(text) => modes.catalog.twists.read_code(text.as_bytes()),
        Arrival::File { name, contents, .. } if is_foreign_level(name) => {
            let Imported { mode, changes } =
                import(name, contents).map_err(|error| error.phrase())?;
            commands.trigger(Launch::new(mode, Session::new(Arc::new(Solo))));
            changes.into_iter().for_each(|change| commands.notify(change));
            return Ok(());
        }
        Arrival::File { name, contents, .. } if has_ending(name, ".json") => {
            commands.trigger(Pause);
            commands.run_system_cached_with(backup::import, backup::read(contents)?);
            return Ok(());
        }
        Arrival::File { name, contents, path } => {
            let mut listing = modes.catalog.external(name, contents, path.clone());
            let Err(error) = &listing.mode else {
                match path.is_none().then(|| modes.keep(name, contents)) {
                    Some(Some(kept)) => listing = kept,
                    Some(None) => commands.notify("mode-not-saved"),
                    None => {}
                }
                return launch_of(listing, None, modes).map(|launch| commands.trigger(launch));
            };
            match modes.catalog.twists.read_code(contents) {
                Err(other) if other.error == ReplayError::NoCode || has_ending(name, ".toml") => {
                    return Err(error.phrase());
                }
                decoded => decoded,
            }
        }
    };
    match shared.map_err(|refusal| refusal.reason)? {
        Shared::Replay(replay) => commands.trigger(OpenReplay::to_offer(replay)),
        Shared::Level(level) => commands.trigger(OpenLevel::Received(level)),
    }
    Ok(())
}

fn launch_of(
    listing: Listing,
    seed: Option<u64>,
    modes: &mut CatalogMut,
) -> Result<Launch, Phrase> {
    let id = listing.mode.as_ref().map(|_| listing.id.clone()).map_err(FileError::phrase)?;
    if !listing.is_shipped() {
        modes.put(listing);
    }
    let mut launch = Launch::listed(Solo, &id, modes.catalog.chosen(&id, &modes.settings)?.mode);
    launch.session.seed = seed;
    Ok(launch)
}

fn with_party(mut launch: Launch, party: Option<&Party>) -> Result<Launch, Phrase> {
    if let Some(party) = party {
        (launch.mode, launch.session.kind) = (party.rules(&launch.mode)?, Arc::new(party.clone()));
    }
    Ok(launch)
}

fn refuse(reason: Phrase, commands: &mut Commands) {
    commands.trigger(Pause);
    commands.notify(phrase!("cannot-open", reason));
}
