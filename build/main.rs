//! The build script. It lists the fonts and the pictures as Rust, so that a new file in `assets/`
//! needs no line of code. `src/fonts/` and `src/picture/` include those lists.

mod svg;
mod windows;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    // A build script runs on the host, so `cfg!(windows)` would not say what is being built for.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        windows::add_resources();
    }
    list_pictures()?;
    list_fonts()
}

/// Writes the name, the width and the shapes of each picture.
fn list_pictures() -> io::Result<()> {
    let mut entries = Vec::new();
    for file in find_files("assets/pictures", "svg")? {
        match svg::to_rust(&fs::read_to_string(&file.path)?) {
            Ok(picture) => entries.push(format!("({:?}, {picture})", file.name)),
            Err(reason) => println!("cargo::error={}: {reason}", file.path.display()),
        }
    }
    write_slice("pictures.rs", entries)
}

/// Writes the language and the bytes of each font that only one language needs.
fn list_fonts() -> io::Result<()> {
    let mut entries = Vec::new();
    for AssetFile { name, path } in find_files("assets/fonts/by-language", "ttf")? {
        let full_path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
        entries.push(format!("({name:?}, include_bytes!({full_path}))"));
    }
    write_slice("language_fonts.rs", entries)
}

struct AssetFile {
    /// Its path within the folder that was searched, without the extension, such as `foods/apple`.
    name: String,
    path: PathBuf,
}

/// Finds the files with this extension at any depth, and has Cargo watch the folder for changes.
fn find_files(folder: &str, extension: &str) -> io::Result<Vec<AssetFile>> {
    println!("cargo::rerun-if-changed={folder}");

    let mut files = Vec::new();
    let mut unread = vec![PathBuf::from(folder)];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                unread.push(entry?.path());
            }
        } else if path.extension() == Some(extension.as_ref()) {
            let name = name_within(folder, &path);
            files.push(AssetFile { name, path });
        }
    }
    Ok(files)
}

/// A file's name as the game asks for it, which has forward slashes on every system.
fn name_within(folder: &str, path: &Path) -> String {
    let within = path.strip_prefix(folder).expect("it was found there");
    let name = within.with_extension("");
    name.to_string_lossy().replace('\\', "/")
}

/// Writes these expressions as a slice, to a file in Cargo's output folder.
fn write_slice(file_name: &str, mut entries: Vec<String>) -> io::Result<()> {
    // A folder lists its files in no fixed order, and each build should come out the same.
    entries.sort();

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(
        out_dir.join(file_name),
        format!("&[{}]", entries.join(", ")),
    )
}
