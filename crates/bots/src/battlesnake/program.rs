//! A bot that is a program: a line to its input for each move, and a line back from its output.

use std::{
    io::{self, Write},
    process::{ChildStdin, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Connection,
    fault::{Fault, MAX_ANSWER_BYTES},
    output::Output,
    process::Process,
};

/// How long a program may take to start reading, before its first move is timed.
const START_UP: Duration = Duration::from_secs(5);
/// How long it has to exit by itself, once its input is closed.
const WIND_DOWN: Duration = Duration::from_millis(200);

pub(super) struct Program<'a> {
    running: io::Result<Running>,
    timeout: Duration,
    fails_to_start: &'a AtomicBool,
}

/// Each pipe has a thread, since either could block for ever.
struct Running {
    process: Process,
    requests: Option<Sender<String>>,
    /// Closes when the program has begun to read. `None` once that has been waited for.
    starting: Option<Receiver<()>>,
    output: Output,
    owes_answer: bool,
    has_answered: bool,
}

impl<'a> Program<'a> {
    pub fn start(command: &str, timeout: Duration, fails_to_start: &'a AtomicBool) -> Self {
        let running = Running::start(command, fails_to_start.load(Relaxed));
        Self {
            running,
            timeout,
            fails_to_start,
        }
    }
}

impl Connection for Program<'_> {
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault> {
        let running = self
            .running
            .as_mut()
            .map_err(|own| Fault::CannotStart(own.to_string()))?;
        // It gets one request at a time, so that a late answer is never taken for the next one's.
        if running.owes_answer {
            running.next_answer(self.timeout)?;
        }
        running.output.drop_unasked_answers();
        if let Some(requests) = &running.requests {
            _ = requests.send(format!("{request}\n"));
        }
        running.owes_answer = true;
        if let Some(starting) = running.starting.take() {
            _ = starting.recv_timeout(START_UP);
        }
        let line = running.next_answer(self.timeout)?;
        if line.len() > MAX_ANSWER_BYTES {
            Err(Fault::TooLong)
        } else {
            Ok(line)
        }
    }

    fn end(&mut self, _: &str) {
        if let Ok(running) = &mut self.running {
            self.fails_to_start.store(!running.has_answered, Relaxed);
            running.requests = None;
            let deadline = Instant::now() + WIND_DOWN;
            running.process.wait(WIND_DOWN);
            running.output.finish(deadline);
        }
    }
}

impl Running {
    /// A program that `has_failed` in its last game is neither shown nor waited for again, or an
    /// arena would print the same error, and wait as long, in every game.
    fn start(command: &str, has_failed: bool) -> io::Result<Self> {
        let errors = if has_failed {
            Stdio::null()
        } else {
            Stdio::inherit()
        };
        let (process, input, output) = Process::spawn(command, errors)?;
        let (requests, starting) = write_lines(input);
        let (starting, output) = if has_failed {
            (None, Output::read(output, io::sink()))
        } else {
            (Some(starting), Output::read(output, io::stderr()))
        };
        let requests = Some(requests);
        Ok(Self {
            process,
            requests,
            starting,
            output,
            owes_answer: false,
            has_answered: false,
        })
    }

    fn next_answer(&mut self, timeout: Duration) -> Result<Vec<u8>, Fault> {
        match self.output.next_answer(timeout) {
            Ok(line) => {
                self.owes_answer = false;
                self.has_answered = true;
                Ok(line)
            }
            Err(RecvTimeoutError::Timeout) => Err(self.why_it_is_late(timeout)),
            Err(RecvTimeoutError::Disconnected) => {
                let patience = self.requests.take().map_or(Duration::ZERO, |_| WIND_DOWN);
                Err(Fault::Exited(self.process.wait(patience)))
            }
        }
    }

    fn why_it_is_late(&mut self, timeout: Duration) -> Fault {
        if let Some(status) = self.process.wait(Duration::ZERO) {
            return Fault::Exited(Some(status));
        }
        match self.output.last_remark() {
            Some(text) => Fault::OnlyText(timeout, text),
            None if self.has_answered => Fault::Late(timeout),
            None => Fault::Silent(timeout),
        }
    }
}

fn write_lines(mut input: ChildStdin) -> (Sender<String>, Receiver<()>) {
    let ((sender, lines), (started, starting)) = (channel::<String>(), channel());
    thread::spawn(move || -> io::Result<()> {
        input.write_all(lines.recv().unwrap_or_default().as_bytes())?;
        wait_until_read(&input);
        drop(started);
        lines
            .into_iter()
            .try_for_each(|line| input.write_all(line.as_bytes()))
    });
    (sender, starting)
}

/// Only Linux tells a writer how much is left in its pipe.
#[cfg(target_os = "linux")]
fn wait_until_read(input: &ChildStdin) {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let (deadline, pause) = (
        Instant::now() + START_UP,
        Timespec {
            tv_sec: 0,
            tv_nsec: 1_000_000,
        },
    );
    // With no flags, it is woken only when the program closes the pipe.
    let is_open = || poll(&mut [PollFd::new(input, PollFlags::empty())], Some(&pause)) == Ok(0);
    let is_unread = || rustix::io::ioctl_fionread(input).is_ok_and(|bytes| bytes > 0);
    while is_unread() && is_open() && Instant::now() < deadline {}
}

#[cfg(not(target_os = "linux"))]
fn wait_until_read(_: &ChildStdin) {}
