//! Restarts the running mode when its file is saved.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    keyfile::MAX_BYTES,
    mode::Mode,
    notice::notify,
    session::{Purpose, Session, launch, pause, session_for},
    storage::{Catalog, Listing, read_at_most},
};

const LOOK_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, reload_when_saved.run_if(on_real_timer(LOOK_EVERY)));
}

#[derive(Default)]
struct Watch {
    /// What the last look found.
    glimpsed: Option<(PathBuf, Vec<u8>)>,
    /// What was last acted on.
    settled: Option<(PathBuf, Vec<u8>)>,
}

// Reading one small file works where change notifications do not, as with editors that save by renaming.
fn reload_when_saved(world: &mut World, mut watch: Local<Watch>) {
    let session = world.resource::<Session>();
    let id = session
        .listing
        .as_ref()
        .filter(|_| matches!(session.purpose, Purpose::Play | Purpose::Watch));
    let Some(listing @ Listing { path: Some(path), .. }) =
        id.and_then(|id| world.resource::<Catalog>().find(id))
    else {
        return;
    };
    let now = read_at_most(path, MAX_BYTES).ok().map(|contents| (path.clone(), contents));
    // The same twice running, because an editor may empty the file before it writes.
    if watch.settled == now || std::mem::replace(&mut watch.glimpsed, now.clone()) != now {
        return;
    }
    watch.settled.clone_from(&now);
    let Some((path, contents)) = now else {
        return;
    };

    match Mode::parse(&path.display().to_string(), contents) {
        Ok(mode) if listing.mode.as_ref() == Ok(&mode) => {}
        Ok(mode) => {
            let (listing, purpose, seed) =
                (listing.with_mode(mode), session.purpose.clone(), session.seed);
            let id = listing.id.clone();
            Catalog::put(world, listing);
            if let Ok(session) = session_for(world, purpose, &id) {
                launch(world, Session { seed, ..session });
                notify(world, "Restarted with the saved rules.");
            }
        }
        Err(error) => {
            pause(world);
            notify(world, format!("{error}. The last good rules stay."));
        }
    }
}
