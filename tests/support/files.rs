//! The files of the checkout, which the tests of every package may read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

/// Returns the full path of a file, given its path from the top of the workspace.
pub fn file(relative: &str) -> PathBuf {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let workspace = package
        .ancestors()
        .find(|folder| folder.join("Cargo.lock").exists())
        .unwrap();
    workspace.join(relative)
}

/// Reads the code of a replay in `tests/golden`.
pub fn golden(name: &str) -> String {
    let path = file(&format!("tests/golden/{name}.coil"));
    fs::read_to_string(path).unwrap().trim().to_owned()
}

/// Reads a file in `tests/samples`, such as `1/records.json`. Its folder is named for its format.
pub fn sample(path: &str) -> String {
    fs::read_to_string(file(&format!("tests/samples/{path}"))).unwrap()
}

/// Makes an empty folder, which is deleted when the value is dropped.
pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// Parses a text that must be JSON.
pub fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// Lists the names of the modes that come with the game.
pub fn shipped_names() -> Vec<String> {
    stems_in("crates/rules/assets/modes")
}

/// Lists the names of the files in a folder of the workspace, without their extensions.
pub fn stems_in(folder: &str) -> Vec<String> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(file(folder)).unwrap() {
        let path = entry.unwrap().path();
        stems.push(path.file_stem().unwrap().to_str().unwrap().to_owned());
    }
    stems
}

/// Encodes these bytes as a replay's code, with a checksum that is correct for them.
pub fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("coil-{}", URL_SAFE_NO_PAD.encode(bytes))
}
