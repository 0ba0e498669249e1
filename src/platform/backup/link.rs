//! A backup in the fragment of a link, which carries it from a frame to the page's own address.
//! A browser sends no fragment to a server.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use coil_rules::localization::Phrase;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::storage::MAX_DOCUMENT_BYTES;

const MARK: &str = "#backup=";

#[cfg(target_arch = "wasm32")]
pub(in crate::platform) fn fragment_of(backup: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(backup.as_bytes(), 9);
    format!("{MARK}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// The backup in a link, if the link has one.
pub(in crate::platform) fn find(link: &str) -> Option<Result<Vec<u8>, Phrase>> {
    let (_, code) = link.split_once(MARK)?;
    Some(unpack(code.trim()).ok_or("backup-unreadable".into()))
}

fn unpack(code: &str) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(code).ok()?;
    decompress_to_vec_with_limit(&packed, MAX_DOCUMENT_BYTES).ok()
}
