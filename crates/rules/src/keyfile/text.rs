//! Turns a file's bytes into text, and makes such text fit to show.

use super::FileError;

/// The size of the largest file that is read, which is 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// Reads UTF-8, or UTF-16 if a byte-order mark says so. Every line break becomes `\n`.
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

/// Returns whether the text holds zeros and other control codes, as pictures and programs do.
///
/// Such a file gets an error of its own, since advice to save it as UTF-8 would not help.
fn is_binary(text: &str) -> bool {
    let is_code = |letter: char| letter.is_ascii_control() && !"\0\t\n\r".contains(letter);
    text.contains('\0') && text.contains(is_code)
}

/// Returns the number of the line that holds the byte at `offset`, counting from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// Makes text from outside fit to show: one line of at most `limit` characters, with no control
/// codes. An ellipsis marks where it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    let mut clipped = String::new();
    for (index, letter) in text.chars().enumerate() {
        if index == limit {
            clipped.pop();
            clipped.push('…');
            break;
        }
        clipped.push(if letter.is_control() { ' ' } else { letter });
    }
    clipped
}
