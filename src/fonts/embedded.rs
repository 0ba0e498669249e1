//! On the desktop, every language's font is built into the program.

use std::{sync::Arc, task::Poll};

use fontique::Blob;

const FONTS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/language_fonts.rs"));

pub(super) fn exists(language: &str) -> bool {
    FONTS.iter().any(|(own, _)| *own == language)
}

pub(super) fn poll(language: &str) -> Poll<Option<Blob<u8>>> {
    let font = FONTS.iter().find(|(own, _)| *own == language);
    Poll::Ready(font.map(|&(_, bytes)| Blob::new(Arc::new(bytes))))
}
