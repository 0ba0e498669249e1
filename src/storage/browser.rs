//! Storage in the browser: items of the page's local storage.

use std::{io, path::PathBuf, time::Duration};

use bevy::prelude::*;
use coil_rules::{catalog::FileStore, localization::Phrase};
use wasm_bindgen::prelude::*;

// The page's script defines these functions.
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

/// The items of local storage, by their names. Each is replaced whole or not at all.
#[derive(Resource, Clone)]
pub(crate) struct Storage;

/// Turns what the browser has thrown into the error that a file would give.
fn to_io_error(error: JsValue) -> io::Error {
    if is_full(&error) {
        io::ErrorKind::StorageFull.into()
    } else {
        io::ErrorKind::PermissionDenied.into()
    }
}

impl Storage {
    /// How often a run in progress is saved. That is after every tick, since a closing tab gets no
    /// last frame in which to save.
    pub const SAVE_INTERVAL: Duration = Duration::ZERO;

    pub fn open(_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn write(&self, name: &str, text: &str, _durable: bool) -> io::Result<()> {
        write(name, text).map_err(to_io_error)
    }

    pub fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        let text = read(from).map_err(to_io_error)?.unwrap_or_default();
        write(to, &text).map_err(to_io_error)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(to_io_error)
    }

    /// Runs `change`. It needs no lock: a hidden tab runs no frames, so only the tab in use reads
    /// and writes at any moment.
    pub fn exclusively<T>(&self, change: impl FnOnce() -> T) -> io::Result<T> {
        Ok(change())
    }

    /// Says why saving fails, in a player's words.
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
        Ok(read(name).map_err(to_io_error)?.map(String::into_bytes))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        list(folder).unwrap_or_default()
    }
}
