//! Runs a shell command so that nothing which it starts outlives Coil.

use std::{
    io,
    process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

/// A running command. When this is dropped, the command is killed with all that it has started.
pub(super) struct Process {
    #[cfg(unix)]
    child: std::process::Child,
    #[cfg(unix)]
    _guard: Guard,
    #[cfg(windows)]
    child: Box<dyn process_wrap::std::ChildWrapper>,
}

/// A second shell, which leads the command's process group and kills that group once its own input
/// closes. The system closes that however Coil ends, even if Coil is killed outright and drops
/// nothing.
#[cfg(unix)]
struct Guard(std::process::Child);

impl Process {
    /// Starts the command, and gives the pipes to its input and from its output.
    #[cfg(unix)]
    pub fn spawn(command: &str, errors: Stdio) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        use std::os::unix::process::CommandExt;

        let guard = Command::new("/bin/sh")
            .args(["-c", "read _; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let guard = Guard(guard);

        let mut child = Command::new("/bin/sh")
            .args(["-c", command])
            .process_group(guard.0.id() as i32)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors)
            .spawn()?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let process = Self {
            child,
            _guard: guard,
        };
        Ok((process, input, output))
    }

    /// Starts the command, and gives the pipes to its input and from its output.
    #[cfg(windows)]
    pub fn spawn(command: &str, errors: Stdio) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        use std::os::windows::process::CommandExt;

        use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};

        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\""));
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors);
        // Windows ends such a job when its handle closes, which it does however Coil ends.
        let mut child = CommandWrap::from(shell)
            .wrap(JobObject)
            .wrap(KillOnDrop)
            .spawn()?;
        let input = child.stdin().take().expect("it is piped");
        let output = child.stdout().take().expect("it is piped");
        Ok((Self { child }, input, output))
    }

    /// Gives the command this long to exit by itself, and gives its status if it has.
    pub fn wait(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        while self.child.try_wait().ok()?.is_none() && Instant::now() < deadline {
            sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting for the guard closes its input first, which makes it kill the group.
        let _ = self.0.wait();
    }
}
