//! Bots that are shell scripts, for the tests of pilots that run as programs of their own.

use std::{fs, path::Path};

use super::eventually;

/// The options that give a bot a minute to answer, so that a busy machine fails no test.
pub const PATIENT: [&str; 2] = ["--timeout", "60000"];

/// Returns the value of `--pilot` that runs this shell script.
pub fn script(text: &str) -> String {
    format!("exec:{text}")
}

/// Returns a pilot that is hard to stop. It ignores signals, starts a child, writes both process
/// ids to the file `ids`, runs the commands in `answers`, and then neither reads nor exits.
pub fn stubborn(answers: &str) -> String {
    script(&format!(
        "trap '' TERM INT HUP; sleep 999 & echo $$ $! > p; mv p ids; {answers}; wait"
    ))
}

/// Asserts that a [`stubborn`] bot in this folder and its child both end once `end_coil` has run.
pub fn assert_all_end(folder: &Path, end_coil: impl FnOnce()) {
    let ids = eventually("the bot's ids", || {
        fs::read_to_string(folder.join("ids")).ok()
    });
    end_coil();
    for id in ids.split_whitespace() {
        eventually("the bot's processes to end", || has_ended(id).then_some(()));
    }
}

/// Whether the process is gone, or is a zombie that only waits for its parent to collect it.
fn has_ended(process_id: &str) -> bool {
    match fs::read_to_string(format!("/proc/{process_id}/stat")) {
        Ok(status) => status.contains(") Z"),
        Err(_) => true,
    }
}
