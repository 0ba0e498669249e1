//! Sorts what a program prints: a JSON object is an answer, and any other line is for people.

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

use super::fault::{MAX_ANSWER_BYTES, is_answer, quoted};

/// A program that gives more answers than this unasked is made to wait.
const WAITING_ANSWERS: usize = 64;

pub(super) struct Output {
    answers: Receiver<Vec<u8>>,
    /// The latest line since the last answer, which may be an attempt at the next.
    last_remark: Arc<Mutex<Option<String>>>,
}

impl Output {
    /// Reads on a thread of its own, and writes every line that is no answer to `remarks`.
    pub fn read(output: ChildStdout, remarks: impl Write + Send + 'static) -> Self {
        let (sender, answers) = sync_channel(WAITING_ANSWERS);
        let last_remark = Arc::new(Mutex::new(None));
        let shared = last_remark.clone();
        thread::spawn(move || sort_lines(output, sender, remarks, &shared));
        Self {
            answers,
            last_remark,
        }
    }

    pub(crate) fn next_answer(&self, timeout: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.answers.recv_timeout(timeout)
    }

    pub(crate) fn drop_unasked_answers(&self) {
        for _ in self.answers.try_iter().take(WAITING_ANSWERS) {}
    }

    pub(crate) fn last_remark(&self) -> Option<String> {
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

fn sort_lines(
    output: ChildStdout,
    answers: SyncSender<Vec<u8>>,
    mut remarks: impl Write,
    last_remark: &Mutex<Option<String>>,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    let note = |remark| {
        if let Ok(mut last_remark) = last_remark.lock() {
            *last_remark = remark;
        }
    };
    loop {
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
            note(None);
            if answers.send(line).is_err() {
                return Ok(());
            }
        } else {
            note(Some(quoted(&line)));
            // A closed standard error is no reason for the bot to lose its moves.
            _ = remarks.write_all(&line);
        }
        if is_unfinished {
            output.skip_until(b'\n')?;
        }
    }
}
