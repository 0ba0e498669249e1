//! Puts a backup in a link, which carries it from a frame on another site to the page's own
//! address.
//!
//! The backup is in the link's fragment, since a browser sends that to no server.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use coil_rules::localization::Phrase;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::storage::MAX_DOCUMENT_BYTES;

const PREFIX: &str = "#backup=";

/// Compresses a backup into the fragment of a link.
#[cfg(target_arch = "wasm32")]
pub(in crate::platform) fn fragment_of(backup: &str) -> String {
    const BEST_COMPRESSION: u8 = 9;
    let packed = miniz_oxide::deflate::compress_to_vec(backup.as_bytes(), BEST_COMPRESSION);
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Unpacks the backup in a link. Returns `None` if the link has none, and an error if it is
/// damaged.
pub(in crate::platform) fn find(link: &str) -> Option<Result<Vec<u8>, Phrase>> {
    let (_, code) = link.split_once(PREFIX)?;
    Some(unpack(code.trim()).ok_or("backup-unreadable".into()))
}

fn unpack(code: &str) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(code).ok()?;
    decompress_to_vec_with_limit(&packed, MAX_DOCUMENT_BYTES).ok()
}
