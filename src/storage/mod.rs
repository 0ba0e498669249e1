//! What outlives the program, kept in a data folder or in the browser's storage.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod backend;

mod catalog;
mod catalog_edits;
mod document;
mod levels;
mod own_files;
mod records;
mod settings;
mod stored;
mod trouble;

use bevy::prelude::*;

pub(crate) use self::{
    backend::Storage,
    catalog::{CLASSIC, CUSTOM, Catalog, Listing},
    catalog_edits::CatalogMut,
    document::{MAX_DOCUMENT_BYTES, Parsed, from_json, to_json},
    levels::{Drafts, Levels, OwnLevel},
    own_files::{MODES, THEMES},
    records::{Entry, Filing, LastRun, Milestone, Ranking, Records, Splits, Table},
    settings::{Binding, EditSettings, Settings},
    stored::{Document, Stored, keep},
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use backend::{read_at_most, write_atomically};
#[cfg(feature = "inspector")]
pub(crate) use own_files::free_name;

use crate::twists::Twists;

pub(crate) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.world().resource::<Storage>().tidy();
    let catalog = Catalog::load(app.world().resource(), app.world().resource::<Twists>().clone());
    app.insert_resource(catalog).add_plugins((
        trouble::plugin,
        keep::<Settings>,
        keep::<Records>,
        keep::<LastRun>,
        keep::<Levels>,
        keep::<Drafts>,
    ));
    app.add_observer(settings::edit)
        .add_systems(PreStartup, |mut catalog: CatalogMut| catalog.follow_files());
}
