//! Lists the translations and their fonts, so that a new file in `assets/` needs no line of Rust.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    // The page has its own messages already, and every line here is part of the download.
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let is_needed =
        |line: &&str| !(is_page && (line.starts_with('#') || line.starts_with("page-")));
    list("assets/locales", "ftl", "locales.rs", |file| {
        let text = fs::read_to_string(file)?;
        Ok(format!("{:?}", Vec::from_iter(text.lines().filter(is_needed)).join("\n")))
    })?;
    list("assets/fonts/by-language", "ttf", "language_fonts.rs", |file| {
        Ok(format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#))
    })
}

/// Writes a slice with each file's name, less its ending, and an expression for its contents.
fn list(
    folder: &str,
    ending: &str,
    output: &str,
    contents: impl Fn(&Path) -> io::Result<String>,
) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.path();
        if let Some(name) = file.file_stem().filter(|_| file.extension() == Some(ending.as_ref())) {
            entries.push(format!("({name:?}, {})", contents(&file)?));
        }
    }
    entries.sort();
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out_dir.join(output), format!("&[{}]", entries.join(", ")))
}
