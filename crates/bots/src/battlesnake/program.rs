//! Talks to a bot that is a program. Each move is a line to its input, and a line back from its
//! output.

use std::{
    io::{self, Write},
    process::{ChildStdin, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Connection, Timed,
    answer::{Fault, MAX_ANSWER_BYTES},
    output::Output,
    process::Process,
};

/// How long a program may take to start reading, before its first move is timed.
const START_UP: Duration = Duration::from_secs(5);
/// How long it has to exit by itself, once its input is closed.
const WIND_DOWN: Duration = Duration::from_millis(200);

/// Starts a bot's program for each game, or keeps it running from one game to the next.
pub(super) struct Launcher {
    command: String,
    keeps_running: bool,
    /// The programs that are waiting for another game. Games that run at once each need their own.
    idle: Mutex<Vec<Running>>,
    /// Whether the program has gone through a game without a single answer.
    fails_to_start: AtomicBool,
}

/// The connection to a program during one game.
pub(super) struct Program<'a> {
    running: io::Result<Running>,
    timeout: Duration,
    launcher: &'a Launcher,
}

/// A program that has been started. Each of its pipes has a thread, since either could block for
/// ever.
struct Running {
    process: Process,
    /// The lines to write to its input. Dropping the sender closes that.
    requests: Option<Sender<String>>,
    /// This channel closes when the program has begun to read. It is `None` once that has been
    /// waited for.
    starting: Option<Receiver<()>>,
    output: Output,
    /// Whether the last request is still unanswered.
    owes_answer: bool,
    /// Whether the program has answered at all.
    has_answered: bool,
}

impl Launcher {
    pub fn new(command: String, keeps_running: bool) -> Self {
        Self {
            command,
            keeps_running,
            idle: Mutex::default(),
            fails_to_start: AtomicBool::new(false),
        }
    }

    /// Gives a program for one game.
    pub fn launch(&self, timeout: Duration) -> Program<'_> {
        let running = match self.take_idle() {
            Some(running) => Ok(running),
            None => Running::start(&self.command, self.fails_to_start.load(Relaxed)),
        };
        Program {
            running,
            timeout,
            launcher: self,
        }
    }

    fn take_idle(&self) -> Option<Running> {
        let mut running = self.idle.lock().ok()?.pop()?;
        let has_exited = running.process.wait(Duration::ZERO).is_some();
        if has_exited { None } else { Some(running) }
    }

    /// Keeps a program whose game is over, or ends it. One that still owes an answer may be stuck,
    /// and is never kept.
    fn take_back(&self, running: Running) {
        self.fails_to_start.store(!running.has_answered, Relaxed);
        if self.keeps_running
            && !running.owes_answer
            && let Ok(mut idle) = self.idle.lock()
        {
            idle.push(running);
        } else {
            running.wind_down();
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        while let Some(running) = self.idle.get_mut().ok().and_then(Vec::pop) {
            running.wind_down();
        }
    }
}

impl Connection for Program<'_> {
    fn answer(&mut self, request: &str) -> Timed {
        let running = match &mut self.running {
            Ok(running) => running,
            Err(error) => {
                let answer = Err(Fault::CannotStart(error.to_string()));
                let time = Duration::ZERO;
                return Timed { answer, time };
            }
        };

        // A program gets one request at a time, so that a late answer is never taken for the next
        // one's.
        if running.owes_answer {
            let owed = running.timed_answer(Instant::now(), self.timeout);
            if running.owes_answer {
                return owed;
            }
        }
        running.output.drop_unasked_answers();
        let start = running.send(request);
        running.timed_answer(start, self.timeout)
    }

    fn end(self: Box<Self>, _request: &str) {
        if let Ok(running) = self.running {
            self.launcher.take_back(running);
        }
    }
}

impl Running {
    /// Starts a program. One that `has_failed` in its last game is neither shown nor waited for
    /// again, or an arena would print the same error, and wait as long, in every game.
    fn start(command: &str, has_failed: bool) -> io::Result<Self> {
        let errors = if has_failed {
            Stdio::null()
        } else {
            Stdio::inherit()
        };
        let (process, input, output) = Process::spawn(command, errors)?;
        let (requests, starting) = spawn_writer(input);
        let output = if has_failed {
            Output::read(output, io::sink())
        } else {
            Output::read(output, io::stderr())
        };
        Ok(Self {
            process,
            requests: Some(requests),
            starting: if has_failed { None } else { Some(starting) },
            output,
            owes_answer: false,
            has_answered: false,
        })
    }

    /// Sends a request, and gives the moment from which its answer is timed. For the first, that is
    /// when the program has started to read.
    fn send(&mut self, request: &str) -> Instant {
        let mut start = Instant::now();
        if let Some(requests) = &self.requests {
            // If the program has gone, that shows as its output closing.
            let _ = requests.send(format!("{request}\n"));
        }
        self.owes_answer = true;
        if let Some(starting) = self.starting.take() {
            let _ = starting.recv_timeout(START_UP);
            start = Instant::now();
        }
        start
    }

    /// Closes the program's input, by which it learns of the end, and gives it time to exit.
    fn wind_down(mut self) {
        self.requests = None;
        let deadline = Instant::now() + WIND_DOWN;
        self.process.wait(WIND_DOWN);
        self.output.finish(deadline);
    }

    fn timed_answer(&mut self, start: Instant, timeout: Duration) -> Timed {
        let answer = match self.next_answer(timeout) {
            Ok(line) if line.len() > MAX_ANSWER_BYTES => Err(Fault::TooLong),
            other => other,
        };
        let time = start.elapsed();
        Timed { answer, time }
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
                // The program gets time to exit only once, when its input is closed.
                let time_to_exit = match self.requests.take() {
                    Some(_) => WIND_DOWN,
                    None => Duration::ZERO,
                };
                Err(Fault::Exited(self.process.wait(time_to_exit)))
            }
        }
    }

    fn why_it_is_late(&mut self, timeout: Duration) -> Fault {
        if let Some(status) = self.process.wait(Duration::ZERO) {
            return Fault::Exited(Some(status));
        }
        match self.output.last_remark() {
            Some(line) => Fault::OnlyText { timeout, line },
            None if self.has_answered => Fault::Late(timeout),
            None => Fault::Silent(timeout),
        }
    }
}

/// Starts the thread that writes to a program. Gives the sender for its lines, and a channel that
/// closes when the program has read the first.
fn spawn_writer(mut input: ChildStdin) -> (Sender<String>, Receiver<()>) {
    let (line_sender, lines) = channel::<String>();
    let (started, starting) = channel();
    thread::spawn(move || -> io::Result<()> {
        let first_line = lines.recv().unwrap_or_default();
        input.write_all(first_line.as_bytes())?;
        wait_until_read(&input);
        drop(started);

        for line in lines {
            input.write_all(line.as_bytes())?;
        }
        Ok(())
    });
    (line_sender, starting)
}

/// Waits until the program has emptied or closed the pipe to its input, for at most [`START_UP`].
#[cfg(target_os = "linux")]
fn wait_until_read(input: &ChildStdin) {
    use rustix::{
        event::{PollFd, PollFlags, Timespec, poll},
        io::ioctl_fionread,
    };

    const MILLISECOND: Timespec = Timespec {
        tv_sec: 0,
        tv_nsec: 1_000_000,
    };

    let deadline = Instant::now() + START_UP;
    while ioctl_fionread(input).is_ok_and(|unread_bytes| unread_bytes > 0) {
        // With no flags, `poll` sleeps out its time unless the program closes the pipe.
        let mut pipe = [PollFd::new(input, PollFlags::empty())];
        let is_open = poll(&mut pipe, Some(&MILLISECOND)) == Ok(0);
        if !is_open || Instant::now() >= deadline {
            return;
        }
    }
}

/// Does not wait, since only Linux tells a writer how much is left in its pipe.
#[cfg(not(target_os = "linux"))]
fn wait_until_read(_input: &ChildStdin) {}
