//! What outlives the program, kept in a data folder or in the browser's storage.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod backend;

mod catalog_edits;
mod challenges;
mod document;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod keeping;
mod levels;
mod own_files;
mod records;
mod revision;
mod settings;
mod stored;
mod trouble;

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
    keeping::keep,
    levels::{Drafts, Levels, OwnLevel},
    records::{Entry, Filing, LastRun, Milestone, Ranking, Records, RecordsV1, Splits, Table},
    settings::{Binding, EditSettings, Settings},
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
    let catalog = Catalog::load(
        app.world().resource::<Storage>(),
        app.world().resource::<Twists>().clone(),
    );
    app.insert_resource(catalog).add_plugins((
        trouble::plugin,
        keep::<Settings>,
        keep::<Records>,
        keep::<LastRun>,
        keep::<Levels>,
        keep::<Drafts>,
        keep::<Challenges>,
    ));
    app.add_observer(settings::edit)
        .add_systems(PreStartup, |mut catalog: CatalogMut| catalog.follow_files())
        .add_systems(Startup, name_unread_files);
}

/// A file in another encoding would otherwise go missing without a word.
fn name_unread_files(storage: Res<Storage>, mut commands: Commands) {
    for folder in [MODES, THEMES] {
        for error in folder.texts(&*storage).unread {
            commands.notify(phrase!("own-file-unread", reason = error.phrase()));
        }
    }
}
