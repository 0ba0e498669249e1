//! The source of the languages' fonts on the web page, where `web/page/scripts/fonts.js` fetches
//! each when it is first asked for.

use std::task::Poll;

use fontique::Blob;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = coilFonts)]
extern "C" {
    /// Whether the language has a font of its own.
    pub(super) fn exists(language: &str) -> bool;

    /// Returns the font, or `None` while it is on its way. It fails if the download has failed.
    #[wasm_bindgen(catch)]
    fn take(language: &str) -> Result<Option<Vec<u8>>, JsValue>;
}

/// The language's font once it has arrived, or `None` if it could not be fetched.
pub(super) fn poll(language: &str) -> Poll<Option<Blob<u8>>> {
    match take(language) {
        Ok(Some(bytes)) => Poll::Ready(Some(bytes.into())),
        Ok(None) => Poll::Pending,
        Err(_) => Poll::Ready(None),
    }
}
