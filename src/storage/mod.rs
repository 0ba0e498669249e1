//! What outlives the program, kept in a data folder or in the browser's storage.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod shelf;

mod catalog;
mod choices;
mod document;
mod own_files;
mod records;
mod settings;
mod stored;
mod trouble;

use bevy::prelude::*;

pub(crate) use self::{
    catalog::{CLASSIC, CUSTOM, Catalog, Listing},
    choices::store_choices,
    document::{MAX_DOCUMENT_BYTES, Parsed, from_json, to_json},
    own_files::{MODES, THEMES},
    records::{Entry, Filing, LastRun, Ranking, Records, Table},
    settings::{Binding, Settings},
    shelf::Shelf,
    stored::{Document, Stored, keep},
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use shelf::{read_at_most, write_atomically};

pub(crate) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.world().resource::<Shelf>().tidy();
    let catalog = Catalog::load(app.world().resource());
    app.insert_resource(catalog).add_plugins((
        trouble::plugin,
        keep::<Settings>,
        keep::<Records>,
        keep::<LastRun>,
    ));
    choices::follow_files(app.world_mut());
}
