//! What outlives the program, kept in a data folder or in the browser's storage.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod shelf;

mod catalog;
mod records;
mod settings;
mod stored;

use bevy::prelude::*;

pub(crate) use self::{
    catalog::{CLASSIC, CUSTOM, Catalog, Listing},
    records::{Entry, LastRun, Records, Table},
    settings::{Binding, Settings},
    shelf::Shelf,
    stored::{Document, Stored, keep},
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use shelf::{read_at_most, write_atomically};

pub(crate) fn plugin(app: &mut App) {
    let catalog = Catalog::load(app.world().resource());
    app.insert_resource(catalog).add_plugins((keep::<Settings>, keep::<Records>, keep::<LastRun>));
}
