//! A bot that is a program: a line to its input for each move, and a line back from its output.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    },
    thread,
    time::Duration,
};

use super::{
    Connection,
    fault::{Fault, MAX_ANSWER_BYTES},
    process::Process,
};

/// How long a program may take to start reading, before its first move is timed.
const START_UP: Duration = Duration::from_secs(5);
/// How long it has to exit by itself, once its input is closed.
const WIND_DOWN: Duration = Duration::from_millis(200);
/// A program that prints more lines than this unasked is made to wait.
const WAITING_LINES: usize = 64;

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
    lines: Receiver<Vec<u8>>,
    owes_answer: bool,
    has_answered: bool,
}

impl<'a> Program<'a> {
    pub fn start(command: &str, timeout: Duration, fails_to_start: &'a AtomicBool) -> Self {
        // An arena would otherwise show the same error, and wait as long, in every game.
        let has_failed = fails_to_start.load(Relaxed);
        let errors = if has_failed { Stdio::null() } else { Stdio::inherit() };
        let running = Process::spawn(command, errors).map(|mut process| {
            let pipes = process.child.stdin.take().zip(process.child.stdout.take());
            let (input, output) = pipes.expect("both are piped");
            let (requests, starting) = write_lines(input);
            let (requests, starting) = (Some(requests), Some(starting).filter(|_| !has_failed));
            let lines = read_lines(output);
            Running { process, requests, starting, lines, owes_answer: false, has_answered: false }
        });
        Self { running, timeout, fails_to_start }
    }
}

impl Connection for Program<'_> {
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault> {
        let running = self.running.as_mut().map_err(|own| Fault::CannotStart(own.to_string()))?;
        // It gets one request at a time, so that a late answer is never taken for the next one's.
        if running.owes_answer {
            running.next_line(self.timeout)?;
        }
        running.lines.try_iter().take(WAITING_LINES).for_each(drop);
        running.requests.iter().for_each(|requests| _ = requests.send(format!("{request}\n")));
        running.owes_answer = true;
        if let Some(starting) = running.starting.take() {
            _ = starting.recv_timeout(START_UP);
        }
        let line = running.next_line(self.timeout)?;
        if line.len() > MAX_ANSWER_BYTES { Err(Fault::TooLong) } else { Ok(line) }
    }

    fn end(&mut self, _: &str) {
        if let Ok(running) = &mut self.running {
            self.fails_to_start.store(!running.has_answered, Relaxed);
            running.requests = None;
            running.process.wait(WIND_DOWN);
        }
    }
}

impl Running {
    fn next_line(&mut self, timeout: Duration) -> Result<Vec<u8>, Fault> {
        match self.lines.recv_timeout(timeout) {
            Ok(line) => {
                (self.owes_answer, self.has_answered) = (false, true);
                Ok(line)
            }
            Err(RecvTimeoutError::Timeout) => Err(match self.process.wait(Duration::ZERO) {
                None if self.has_answered => Fault::Late(timeout),
                None => Fault::Silent(timeout),
                status => Fault::Exited(status),
            }),
            Err(RecvTimeoutError::Disconnected) => {
                let patience = self.requests.take().map_or(Duration::ZERO, |_| WIND_DOWN);
                Err(Fault::Exited(self.process.wait(patience)))
            }
        }
    }
}

fn write_lines(mut input: ChildStdin) -> (Sender<String>, Receiver<()>) {
    let ((sender, lines), (started, starting)) = (channel::<String>(), channel());
    thread::spawn(move || -> io::Result<()> {
        input.write_all(lines.recv().unwrap_or_default().as_bytes())?;
        wait_until_read(&input);
        drop(started);
        lines.into_iter().try_for_each(|line| input.write_all(line.as_bytes()))
    });
    (sender, starting)
}

/// Only Linux tells a writer how much is left in its pipe.
#[cfg(target_os = "linux")]
fn wait_until_read(input: &ChildStdin) {
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let (deadline, pause) = (Instant::now() + START_UP, Timespec { tv_sec: 0, tv_nsec: 1_000_000 });
    // With no flags, it is woken only when the program closes the pipe.
    let is_open = || poll(&mut [PollFd::new(input, PollFlags::empty())], Some(&pause)) == Ok(0);
    let is_unread = || rustix::io::ioctl_fionread(input).is_ok_and(|bytes| bytes > 0);
    while is_unread() && is_open() && Instant::now() < deadline {}
}

#[cfg(not(target_os = "linux"))]
fn wait_until_read(_: &ChildStdin) {}

fn read_lines(output: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, lines) = sync_channel(WAITING_LINES);
    thread::spawn(move || -> io::Result<()> {
        let mut output = BufReader::new(output);
        loop {
            let mut line = Vec::new();
            (&mut output).take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
            let is_cut = line.len() > MAX_ANSWER_BYTES && !line.ends_with(b"\n");
            if line.is_empty() || sender.send(line).is_err() {
                return Ok(());
            }
            if is_cut {
                output.skip_until(b'\n')?;
            }
        }
    });
    lines
}
