//! Goes straight to a run or a replay, if the command line, the page's address or a program asks
//! for one.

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

/// What to open as the game starts. If nothing is set, that is the title.
#[derive(Resource, Clone, Default)]
pub(crate) struct OpenAtStart {
    /// A mode's name, or the path of its file.
    pub mode: Option<String>,
    pub seed: Option<u64>,
    /// A replay to watch. If there is one, the other fields are ignored.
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
    let wants_run = wanted.mode.is_some() || wanted.seed.is_some() || wanted.party.is_some();
    if !wants_run {
        return;
    }
    let launch = match wanted_launch(&wanted, &mut modes) {
        Ok(launch) => launch,
        Err(reason) => {
            refuse(reason, &mut commands);
            return;
        }
    };

    // Reloading the page asks for the same mode again, so an unfinished run of it is continued.
    if wanted.party.is_none()
        && let Some(slot) = saved.find(&launch)
    {
        commands.trigger(Continue(slot));
    } else {
        commands.trigger(launch);
    }
}

/// Makes the launch of the wanted run, which is of Classic if no mode is named.
fn wanted_launch(wanted: &OpenAtStart, modes: &mut CatalogMut) -> Result<Launch, Phrase> {
    let name_or_file = wanted.mode.as_deref().unwrap_or(CLASSIC);
    let listing = modes.catalog.find_or_read(name_or_file)?;
    let mut launch = launch_of(listing, modes)?;
    launch.session.seed = wanted.seed;
    if let Some(party) = &wanted.party {
        launch.mode = party.rules(&launch.mode)?;
        launch.session.kind = PlayKind::Party(party.clone());
    }
    Ok(launch)
}
