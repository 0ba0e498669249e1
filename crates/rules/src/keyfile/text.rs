//! Turns a file's bytes into text.

use super::FileError;

/// A larger file is refused.
pub const MAX_BYTES: usize = 1 << 20;

/// Reads UTF-8, or UTF-16 if a byte-order mark says so. Every line of the result ends in `\n`.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(file, None, "file-too-large"));
    }
    let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    if is_binary(&text) {
        return Err(FileError::new(file, None, "file-binary"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 with no mark reads as valid UTF-8, with a zero beside each letter.
    if has_invalid_bytes || text.contains('\0') {
        let first_fault = text.find(['\0', char::REPLACEMENT_CHARACTER]);
        let line = first_fault.map(|offset| line_at(&text, offset));
        return Err(FileError::new(file, line, "file-not-text"));
    }
    Ok(text)
}

/// Pictures, archives and programs hold zeros and other control codes. To save one as UTF-8 would
/// not help.
fn is_binary(text: &str) -> bool {
    let is_code = |letter: char| letter.is_ascii_control() && !"\0\t\n\r".contains(letter);
    text.contains('\0') && text.contains(is_code)
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// Someone's text made fit to show: one line of at most `limit` characters, with no control codes.
pub fn clip(text: &str, limit: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut clipped: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        clipped.pop();
        clipped.push('…');
    }
    clipped
}
