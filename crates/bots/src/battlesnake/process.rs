//! Runs a shell command so that nothing which it starts outlives Coil.

use std::{
    io,
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

pub(super) struct Process {
    pub child: Child,
    #[cfg(unix)]
    _guard: Guard,
}

/// Leads the command's process group, and kills it once its own input closes. The system closes
/// that however Coil ends, even if Coil is killed outright.
#[cfg(unix)]
struct Guard(Child);

impl Process {
    #[cfg(unix)]
    pub fn spawn(command: &str, errors: Stdio) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let shell = |script, group, output: fn() -> Stdio, errors| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]).process_group(group);
            shell.stdin(Stdio::piped()).stdout(output()).stderr(errors).spawn()
        };
        let guard = Guard(shell("read _; kill -s KILL 0", 0, Stdio::null, Stdio::null())?);
        let child = shell(command, guard.0.id() as i32, Stdio::piped, errors)?;
        Ok(Self { child, _guard: guard })
    }

    #[cfg(windows)]
    pub fn spawn(command: &str, errors: Stdio) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\""));
        let child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors).spawn()?;
        Ok(Self { child })
    }

    /// Gives it so long to exit by itself.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        while self.child.try_wait().ok()?.is_none() && Instant::now() < deadline {
            sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if cfg!(windows) && self.wait(Duration::ZERO).is_none() {
            let id = self.child.id().to_string();
            _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        _ = self.0.wait();
    }
}
