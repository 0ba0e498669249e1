//! The files of the checkout, which the tests of every package may read.

use std::path::{Path, PathBuf};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

/// By its path from the top of the workspace.
pub fn file(relative: &str) -> PathBuf {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders
        .find(|folder| folder.join("Cargo.lock").exists())
        .unwrap()
        .join(relative)
}

/// The code of a replay in `tests/golden`.
pub fn golden(name: &str) -> String {
    std::fs::read_to_string(file(&format!("tests/golden/{name}.coil")))
        .unwrap()
        .trim()
        .into()
}

pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

pub fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

pub fn shipped_names() -> Vec<String> {
    stems_in("crates/rules/assets/modes")
}

pub fn stems_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(file(folder)).unwrap();
    files
        .map(|entry| {
            entry
                .unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .into()
        })
        .collect()
}

/// The code for these bytes, with a true checksum.
pub fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("coil-{}", URL_SAFE_NO_PAD.encode(bytes))
}
