//! Shows or plays what has arrived.

use std::path::PathBuf;

use bevy::prelude::*;
use coil_rules::{
    catalog::Listing,
    keyfile::FileError,
    localization::{Locale, Phrase, phrase},
    mode::{Mode, is_foreign_level},
};

use super::{
    keeping::{Kept, Place},
    reading::Parcel,
};
use crate::{
    editor::OpenLevel,
    language_choice::Languages,
    notice::Notify,
    screen::{Menu, Navigate, Showing},
    session::{
        PlayKind,
        events::{Launch, Pause},
        kinds::viewer::OpenReplay,
    },
    storage::CatalogMut,
};

pub(super) fn open(
    parcel: Parcel,
    kept: Kept,
    path: Option<PathBuf>,
    modes: &mut CatalogMut,
    commands: &mut Commands,
) {
    let place = match kept {
        Kept::Now(place) => {
            commands.notify("my-levels.kept");
            Some(place)
        }
        Kept::Already(place) => Some(place),
        Kept::NoRoom(reason) => {
            commands.notify(phrase!("not-kept", reason));
            None
        }
        Kept::NotToBe => None,
    };
    match (parcel, place) {
        (Parcel::LinkedLevel(_), Some(Place::Level(id))) => commands.trigger(OpenLevel::Kept(id)),
        (Parcel::UnfinishedLevel(_), Some(Place::Level(id))) => {
            commands.trigger(OpenLevel::ToMend(id))
        }
        (Parcel::LinkedLevel(level) | Parcel::UnfinishedLevel(level), _) => {
            commands.trigger(OpenLevel::Unkept(level));
        }
        (Parcel::LevelFile(level, changes), place) => {
            play(level, path, place, modes, commands);
            for change in changes {
                commands.notify(change);
            }
        }
        (Parcel::ModeFile(mode, _), place) => play(mode, path, place, modes, commands),
        (Parcel::Replay(replay), _) => commands.trigger(OpenReplay::to_offer(replay)),
        (Parcel::Backup(backup), _) => {
            commands.insert_resource(*backup);
            show_menu(Menu::Import, commands);
        }
        (Parcel::Translation(locale), _) => {
            commands.run_system_cached_with(try_translation, locale)
        }
        #[cfg(feature = "online")]
        (Parcel::Room(invitation), _) => {
            commands.trigger(crate::online::EnterRoom::Join(invitation))
        }
    }
}

/// A mode file that can be read again is played from where it lies, so that saving it restarts the run.
fn play(
    mode: Mode,
    path: Option<PathBuf>,
    place: Option<Place>,
    modes: &mut CatalogMut,
    commands: &mut Commands,
) {
    modes.reload();
    let watched = path.filter(|path| !is_foreign_level(&path.to_string_lossy()));
    let stored = match place {
        Some(Place::ModeFile(file)) if watched.is_none() => {
            modes.catalog.find_stored(&file).cloned()
        }
        _ => None,
    };
    match launch_of(
        stored.unwrap_or_else(|| Listing::dropped(mode, watched)),
        modes,
    ) {
        Ok(launch) => commands.trigger(launch),
        Err(reason) => refuse(reason, commands),
    }
}

/// With the options that the player has chosen for it.
pub(super) fn launch_of(listing: Listing, modes: &mut CatalogMut) -> Result<Launch, Phrase> {
    listing.mode.as_ref().map_err(FileError::phrase)?;
    let id = listing.id.clone();
    if !listing.is_shipped() {
        modes.put(listing);
    }
    let setup = modes.catalog.chosen(&id, &modes.settings.choices)?;
    Ok(Launch::listed(PlayKind::Solo, &id, setup.mode))
}

fn try_translation(
    In(locale): In<Locale>,
    mut languages: ResMut<Languages>,
    mut commands: Commands,
) {
    languages.try_out(locale);
    commands.notify("trying-translation");
}

/// Opens a menu over whatever is showing. A run is paused first, and Back returns to it.
pub(super) fn show_menu(menu: Menu, commands: &mut Commands) {
    commands.trigger(Pause);
    commands.run_schedule(StateTransition);
    commands.run_system_cached_with(open_unless_showing, menu);
}

fn open_unless_showing(In(menu): In<Menu>, showing: Showing, mut commands: Commands) {
    if showing.menu() != Some(menu) {
        commands.trigger(Navigate::Open(menu));
    }
}

pub(super) fn refuse(reason: Phrase, commands: &mut Commands) {
    commands.trigger(Pause);
    commands.notify(phrase!("cannot-open", reason));
}
