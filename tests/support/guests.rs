//! Bots that are shell scripts.

use std::{fs, path::Path};

use super::eventually;

/// No test may fail for a busy machine.
pub const PATIENT: [&str; 2] = ["--timeout", "60000"];

/// A pilot that is this shell script.
pub fn script(text: &str) -> String {
    format!("exec:{text}")
}

/// It starts a child, writes down both their ids, and then neither listens nor exits.
pub fn stubborn(answers: &str) -> String {
    script(&format!(
        "trap '' TERM INT HUP; sleep 999 & echo $$ $! > p; mv p ids; {answers}; wait"
    ))
}

pub fn assert_all_end(folder: &Path, end_coil: impl FnOnce()) {
    let ids = eventually("the bot's ids", || {
        fs::read_to_string(folder.join("ids")).ok()
    });
    end_coil();
    for id in ids.split_whitespace() {
        let state = || fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or(") Z".into());
        eventually("the bot's processes to end", || {
            state().contains(") Z").then_some(())
        });
    }
}
