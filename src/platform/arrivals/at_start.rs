//! Opens what the command line, the page's address or a program has asked for.

use bevy::prelude::*;
use coil_rules::{catalog::CLASSIC, localization::Phrase, replay::Replay};

use super::opening::{launch_of, refuse};
use crate::{
    session::{
        ContinueSlot, PlayKind,
        events::{Continue, Launch},
        kinds::{Party, viewer::OpenReplay},
    },
    storage::CatalogMut,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_at_start);
}

#[derive(Resource, Clone, Default)]
pub(crate) struct OpenAtStart {
    pub mode: Option<String>,
    pub seed: Option<u64>,
    pub replay: Option<Replay>,
    pub party: Option<Party>,
}

fn open_at_start(
    wanted: Res<OpenAtStart>,
    saved: ContinueSlot,
    mut modes: CatalogMut,
    mut commands: Commands,
) {
    if let Some(replay) = &wanted.replay {
        commands.trigger(OpenReplay::to_watch(replay.clone()));
        return;
    }
    if wanted.mode.is_none() && wanted.seed.is_none() && wanted.party.is_none() {
        return;
    }
    match wanted_launch(&wanted, &mut modes) {
        // A reload of the page asks for the same mode again.
        Ok(launch) => match saved.find(&launch) {
            Some(slot) if wanted.party.is_none() => commands.trigger(Continue(slot)),
            _ => commands.trigger(launch),
        },
        Err(reason) => refuse(reason, &mut commands),
    }
}

fn wanted_launch(wanted: &OpenAtStart, modes: &mut CatalogMut) -> Result<Launch, Phrase> {
    let listing = modes
        .catalog
        .named_or_read(wanted.mode.as_deref().unwrap_or(CLASSIC))?;
    let mut launch = launch_of(listing, modes)?;
    launch.session.seed = wanted.seed;
    if let Some(party) = &wanted.party {
        launch.mode = party.rules(&launch.mode)?;
        launch.session.kind = PlayKind::Party(party.clone());
    }
    Ok(launch)
}
