//! Shows or plays what has arrived.

use std::path::PathBuf;

use bevy::prelude::*;
use coil_rules::{
    catalog::Listing,
    localization::{Locale, Phrase, phrase},
    mode::{Mode, is_foreign_level},
};

use super::{
    chats::open_chat,
    keeping::{Kept, Place},
    reading::Content,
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

/// Tells the player whether the content was kept, and opens it. `path` is that of its file, if it
/// has one.
pub(super) fn open(
    content: Content,
    kept: Kept,
    path: Option<PathBuf>,
    modes: &mut CatalogMut,
    commands: &mut Commands,
) {
    let place = kept.announce(commands);
    match content {
        Content::LinkedLevel(level) => match place {
            Some(Place::Level(id)) => commands.trigger(OpenLevel::Kept(id)),
            _ => commands.trigger(OpenLevel::Unkept(level)),
        },
        Content::UnfinishedLevel(level) => match place {
            Some(Place::Level(id)) => commands.trigger(OpenLevel::ToMend(id)),
            _ => commands.trigger(OpenLevel::Unkept(level)),
        },
        Content::LevelFile { level, changes } => {
            play(level, path, place, modes, commands);
            for change in changes {
                commands.notify(change);
            }
        }
        Content::ModeFile { mode, .. } => play(mode, path, place, modes, commands),
        Content::Replay(replay) => commands.trigger(OpenReplay::to_offer(replay)),
        Content::Chat(chat) => commands.run_system_cached_with(open_chat, chat),
        Content::Backup(backup) => {
            commands.insert_resource(*backup);
            show_menu(Menu::Import, commands);
        }
        Content::Translation(locale) => commands.run_system_cached_with(try_translation, locale),
        #[cfg(feature = "online")]
        Content::Invitation(invitation) => {
            commands.trigger(crate::online::EnterRoom::Join(invitation));
        }
    }
}

/// Starts a run of a mode that has arrived in a file.
///
/// A file that can be read again is played from where it lies, so that saving it restarts the run.
/// Any other is played from the copy that was kept, if there is one.
fn play(
    mode: Mode,
    path: Option<PathBuf>,
    place: Option<Place>,
    modes: &mut CatalogMut,
    commands: &mut Commands,
) {
    modes.reload();
    // Another game's level is not watched, since a saved file is read again as one of Coil's own.
    let watched = path.filter(|path| !is_foreign_level(&path.to_string_lossy()));
    let listing = if watched.is_none()
        && let Some(Place::ModeFile(file)) = place
        && let Some(stored) = modes.catalog.find_stored(&file)
    {
        stored.clone()
    } else {
        Listing::dropped(mode, watched)
    };

    match launch_of(listing, modes) {
        Ok(launch) => commands.trigger(launch),
        Err(reason) => refuse(reason, commands),
    }
}

/// Makes the launch of a solo run, with the options that the player has chosen for its mode. A mode
/// that is not one of Coil's own is put in the catalog first.
pub(super) fn launch_of(listing: Listing, modes: &mut CatalogMut) -> Result<Launch, Phrase> {
    if let Err(error) = &listing.mode {
        return Err(error.phrase());
    }
    let id = listing.id.clone();
    if !listing.is_shipped() {
        modes.put(listing);
    }
    let setup = modes.catalog.chosen(&id, &modes.settings.choices)?;
    Ok(Launch::listed(PlayKind::Solo, &id, setup.mode))
}

/// Switches the game to a translation that has arrived, so that its author can try it out.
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
    // States usually change once a frame. This applies the pause now, so that the menu opens over
    // it.
    commands.run_schedule(StateTransition);
    commands.run_system_cached_with(open_unless_showing, menu);
}

fn open_unless_showing(In(menu): In<Menu>, showing: Showing, mut commands: Commands) {
    if showing.menu() != Some(menu) {
        commands.trigger(Navigate::Open(menu));
    }
}

/// Tells the player why something cannot be opened. A run is paused, so that there is time to read
/// it.
pub(super) fn refuse(reason: Phrase, commands: &mut Commands) {
    commands.trigger(Pause);
    commands.notify(phrase!("cannot-open", reason));
}
