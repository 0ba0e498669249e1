//! On the page, `web/page/scripts/translations.js` fetches a translation when it is first chosen.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use crate::locale::{Locale, nearest_locale};

#[wasm_bindgen(js_namespace = coilTranslations)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn take(tag: &str) -> Result<Option<String>, JsValue>;
}

/// The locale with all its messages, or `None` if they cannot be fetched.
pub(super) fn complete(locale: &Locale) -> Poll<Option<Locale>> {
    let shipped = nearest_locale(&locale.tag(), Locale::shipped());
    match shipped.filter(|&shipped| shipped != Locale::english()).map(|own| take(&own.tag())) {
        None => Poll::Ready(Some(locale.clone())),
        Some(Ok(Some(text))) => Poll::Ready(Some(locale.completed_by(text))),
        Some(Ok(None)) => Poll::Pending,
        Some(Err(_)) => Poll::Ready(None),
    }
}
