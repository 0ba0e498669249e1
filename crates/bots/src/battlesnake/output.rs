//! Sorts what a program prints: a JSON object is an *answer*, and any other line is a *remark*,
//! which is meant for people.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::ChildStdout,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::answer::{MAX_ANSWER_BYTES, is_answer, quoted};

/// A program that gives more answers than this unasked is made to wait.
const MAX_WAITING_ANSWERS: usize = 64;

/// The standard output of a program, which a thread reads line by line.
pub(super) struct Output {
    answers: Receiver<Vec<u8>>,
    /// The latest remark since the last answer. It may be a failed attempt at the next answer.
    last_remark: Arc<Mutex<Option<String>>>,
}

impl Output {
    /// Reads on a thread of its own, and writes every line that is no answer to `remarks`.
    pub fn read(output: ChildStdout, remarks: impl Write + Send + 'static) -> Self {
        let (sender, answers) = sync_channel(MAX_WAITING_ANSWERS);
        let last_remark = Arc::new(Mutex::new(None));
        let shared = last_remark.clone();
        thread::spawn(move || sort_lines(output, sender, remarks, &shared));
        Self {
            answers,
            last_remark,
        }
    }

    /// Waits for an answer, unless the output has closed.
    pub fn next_answer(&self, timeout: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.answers.recv_timeout(timeout)
    }

    /// Discards the answers that are waiting, so that none is taken for the next request's.
    pub fn drop_unasked_answers(&self) {
        for _ in self.answers.try_iter().take(MAX_WAITING_ANSWERS) {}
    }

    pub fn last_remark(&self) -> Option<String> {
        self.last_remark.lock().ok()?.clone()
    }

    /// Waits for the output to close, so that Coil does not exit before its last lines are shown.
    pub fn finish(&self, deadline: Instant) {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if self.next_answer(left).is_err() {
                return;
            }
        }
    }
}

/// Reads until the output closes, or until nobody wants its answers any more.
fn sort_lines(
    output: ChildStdout,
    answers: SyncSender<Vec<u8>>,
    mut remarks: impl Write,
    last_remark: &Mutex<Option<String>>,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    loop {
        // One byte past the limit is enough to tell that a line is too long.
        let mut line = Vec::new();
        (&mut output)
            .take(MAX_ANSWER_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)?;
        if line.is_empty() {
            return Ok(());
        }
        let is_unfinished = !line.ends_with(b"\n");
        if is_unfinished {
            line.push(b'\n');
        }

        if is_answer(&line) {
            set_remark(last_remark, None);
            if answers.send(line).is_err() {
                return Ok(());
            }
        } else {
            set_remark(last_remark, Some(quoted(&line)));
            // A closed standard error is no reason for the bot to lose its moves.
            let _ = remarks.write_all(&line);
        }

        if is_unfinished {
            output.skip_until(b'\n')?;
        }
    }
}

fn set_remark(last_remark: &Mutex<Option<String>>, remark: Option<String>) {
    if let Ok(mut last_remark) = last_remark.lock() {
        *last_remark = remark;
    }
}
