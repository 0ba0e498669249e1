//! On the page, `web/page/scripts/fonts.js` fetches a language's font when it is first asked for.

use std::task::Poll;

use fontique::Blob;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = coilFonts)]
extern "C" {
    pub(super) fn exists(language: &str) -> bool;
    #[wasm_bindgen(catch)]
    fn take(language: &str) -> Result<Option<Vec<u8>>, JsValue>;
}

pub(super) fn poll(language: &str) -> Poll<Option<Blob<u8>>> {
    match take(language) {
        Ok(Some(bytes)) => Poll::Ready(Some(bytes.into())),
        Ok(None) => Poll::Pending,
        Err(_) => Poll::Ready(None),
    }
}
