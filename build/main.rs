//! Lists the fonts and pictures, so that a new file in `assets/` needs no line of Rust.

mod svg;
mod windows;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        windows::add_resources();
    }
    list("assets/pictures", "svg", "pictures.rs", |file| {
        let outlines = svg::to_rust(&fs::read_to_string(file)?);
        Ok(outlines.unwrap_or_else(|reason| {
            println!("cargo::error={}: {reason}", file.display());
            String::new()
        }))
    })?;
    list(
        "assets/fonts/by-language",
        "ttf",
        "language_fonts.rs",
        |file| {
            Ok(format!(
                r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#
            ))
        },
    )
}

/// Writes a slice with each file's path in the folder, less its ending, and an expression for its contents.
fn list(
    folder: &str,
    ending: &str,
    output: &str,
    contents: impl Fn(&Path) -> io::Result<String>,
) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    let mut unread = vec![PathBuf::from(folder)];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                unread.push(entry?.path());
            }
        } else if path.extension() == Some(ending.as_ref()) {
            let name = path.with_extension("").to_string_lossy().replace('\\', "/");
            entries.push(format!(
                "({:?}, {})",
                &name[folder.len() + 1..],
                contents(&path)?
            ));
        }
    }
    entries.sort();
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out_dir.join(output), format!("&[{}]", entries.join(", ")))
}
