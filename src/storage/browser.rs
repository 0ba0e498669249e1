//! Storage in the browser: items of the page's local storage.

use std::{io, path::PathBuf, time::Duration};

use bevy::prelude::*;
use coil_rules::{catalog::FileStore, localization::Phrase};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = coilStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = isFull)]
    fn is_full(error: &JsValue) -> bool;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, JsValue>;
}

/// Named byte strings, each replaced whole or not at all.
#[derive(Resource, Clone)]
pub(crate) struct Storage;

fn refused(error: JsValue) -> io::Error {
    if is_full(&error) {
        io::ErrorKind::StorageFull
    } else {
        io::ErrorKind::PermissionDenied
    }
    .into()
}

impl Storage {
    /// A closing tab gets no last frame in which to save, so a run is saved after every tick.
    pub const SAVE_INTERVAL: Duration = Duration::ZERO;

    pub fn open(_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn write(&self, name: &str, text: &str, _durable: bool) -> io::Result<()> {
        write(name, text).map_err(refused)
    }

    pub fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        let text = read(from).map_err(refused)?.unwrap_or_default();
        write(to, &text).map_err(refused)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refused)
    }

    /// A hidden tab runs no frames, so only the tab in use reads and writes at any moment.
    pub fn exclusively<T>(&self, change: impl FnOnce() -> T) -> io::Result<T> {
        Ok(change())
    }

    /// Why saving fails, in a player's words.
    pub fn explain(failure: io::ErrorKind) -> Phrase {
        match failure {
            io::ErrorKind::StorageFull => "browser-storage-full".into(),
            _ => "browser-storage-blocked".into(),
        }
    }
}

impl FileStore for Storage {
    fn path(&self, _name: &str) -> Option<PathBuf> {
        None
    }

    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(read(name).map_err(refused)?.map(String::into_bytes))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        list(folder).unwrap_or_default()
    }
}
