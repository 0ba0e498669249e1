//! The source of the languages' fonts on the desktop, where all of them are built into the program.

use std::{sync::Arc, task::Poll};

use fontique::Blob;

/// The language and the bytes of each file in `assets/fonts/by-language/`, from the build script.
const FONTS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/language_fonts.rs"));

/// Whether the language has a font of its own.
pub(super) fn exists(language: &str) -> bool {
    FONTS.iter().any(|(name, _)| *name == language)
}

/// The language's font, if it has one. This source is always ready.
pub(super) fn poll(language: &str) -> Poll<Option<Blob<u8>>> {
    let font = FONTS.iter().find(|(name, _)| *name == language);
    Poll::Ready(font.map(|&(_, bytes)| Blob::new(Arc::new(bytes))))
}
