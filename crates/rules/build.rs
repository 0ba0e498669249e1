//! Lists the translations, so that a new file in `assets/locales/` needs no line of Rust.
//!
//! The list holds each file's language tag and text, and `src/localization/mod.rs` includes it.

use std::{env, fs, io, path::PathBuf};

const FOLDER: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");

    let mut locales = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let Some(tag) = name.strip_suffix(".ftl") else {
            continue;
        };
        let file = fs::read_to_string(format!("{FOLDER}/{name}"))?;
        // The comments are for translators, and would only add to the page's download.
        let mut text = String::new();
        for line in file.lines() {
            if !line.starts_with('#') {
                text += line;
            }
            text.push('\n');
        }
        locales.push((tag.to_owned(), text));
    }
    locales.sort();

    // The `Debug` form of a list of strings is valid Rust.
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out_dir.join("locales.rs"), format!("&{locales:?}"))
}
