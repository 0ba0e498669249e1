//! Lists the translations and their fonts, so that a new file in `assets/` needs no line of Rust.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    embed("assets/locales", "ftl", "include_str", "locales.rs")?;
    embed("assets/fonts/by-language", "ttf", "include_bytes", "language_fonts.rs")
}

/// Writes a slice with each file's name, less its ending, and its contents.
fn embed(folder: &str, ending: &str, include: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(&format!(".{ending}")) {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/{file}\")");
            entries.push(format!("({name:?}, {include}!({path}))"));
        }
    }
    entries.sort();
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out_dir).join(output), format!("&[{}]", entries.join(", ")))
}
