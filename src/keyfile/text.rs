//! Turns a file's bytes into text, however an editor saved it.

use yore::code_pages::CP1252;

use super::FileError;

pub(crate) const MAX_BYTES: usize = 1 << 20;

pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(file, None, "file-too-large"));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        // What Windows calls ANSI, in the West.
        _ => Some(str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes).into(), String::from)),
    };
    text.filter(|text| !text.contains('\0'))
        .map(|text| text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
        .ok_or_else(|| FileError::new(file, None, "file-not-text"))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Someone's text made fit to show: one line of at most `limit` characters, with no control codes.
pub(crate) fn clip(text: &str, limit: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut clipped: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        clipped.pop();
        clipped.push('…');
    }
    clipped
}
