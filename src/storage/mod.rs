//! What outlives the program: settings, records, levels and the like.
//!
//! Each is a JSON file, which a [`Stored`] resource keeps up to date. The files are in a data
//! folder on the desktop, and in the browser's storage on the web.

// Each platform has a `Storage` of its own, with the same methods.
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod backend;

mod catalog_edits;
mod challenges;
mod document;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod friends;
mod keeping;
mod levels;
mod matches;
mod own_files;
mod records;
mod revision;
mod save_failures;
mod settings;
mod stored;

use bevy::prelude::*;
use coil_rules::{
    catalog::{Catalog, MODES, THEMES},
    localization::phrase,
    twists::Twists,
};

pub(crate) use self::{
    backend::Storage,
    catalog_edits::CatalogMut,
    challenges::{Challenge, Challenges},
    document::{MAX_DOCUMENT_BYTES, Parsed, Versioned, from_json, read_data, to_json},
    friends::{Contest, Feat, FriendRun, Friends, name_or_friend},
    keeping::keep,
    levels::{Drafts, Levels, OwnLevel},
    matches::{KeptMatch, KeptPlayer, KeptRound, Matches},
    records::{
        DailyBest, Entry, Filing, LastRun, Milestone, Ranking, Records, RecordsV1, Splits, Table,
    },
    settings::{Binding, EditSettings, FULL_PACE, Settings},
    stored::{Document, Stored},
};
use crate::notice::Notify;
#[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
pub(crate) use files::write_atomically;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use files::write_new_file;

pub(crate) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.world().resource::<Storage>().tidy();

    let storage = app.world().resource::<Storage>();
    let twists = app.world().resource::<Twists>().clone();
    let catalog = Catalog::load(storage, twists);
    app.insert_resource(catalog).add_plugins((
        save_failures::plugin,
        keep::<Settings>,
        keep::<Records>,
        keep::<LastRun>,
        keep::<Levels>,
        keep::<Drafts>,
        keep::<Challenges>,
        keep::<Matches>,
        keep::<Friends>,
    ));
    app.add_observer(settings::apply_edit)
        .add_systems(PreStartup, drop_outdated_choices)
        .add_systems(Startup, report_unread_files);
}

/// Drops the choices that the player has overruled in a mode's file while the game was closed.
fn drop_outdated_choices(mut catalog: CatalogMut) {
    catalog.drop_outdated_choices();
}

/// Names each of the player's modes and themes that cannot be read, such as a file in another
/// encoding. It would otherwise go missing without a word.
fn report_unread_files(storage: Res<Storage>, mut commands: Commands) {
    for folder in [MODES, THEMES] {
        for error in folder.texts(&*storage).unread {
            commands.notify(phrase!("own-file-unread", reason = error.phrase()));
        }
    }
}
