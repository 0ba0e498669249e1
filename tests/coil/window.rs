//! The real program in a real window, played with real keys.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::support::folder;

const LOOKS: u32 = 2000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// The game on a display of its own.
struct Desktop {
    // First, so that it is ended before its display.
    game: Process,
    _server: Process,
    display: String,
}

impl Desktop {
    fn open(game: &mut Command) -> Self {
        // Without -noreset, Xvfb starts afresh whenever an `xdotool` leaves as its last client, and
        // drops the game if that is just connecting.
        let mut server = Process(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        let game = game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").spawn().unwrap();
        Self { game: Process(game), _server: server, display }
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments)
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits for a window with a title that starts so, and gives its id.
    #[track_caller]
    fn wait_for(&mut self, title: &str) -> String {
        self.repeat_until(title, |_| {})
    }

    #[track_caller]
    fn repeat_until(&mut self, title: &str, act: impl Fn(&Self)) -> String {
        for _ in 0..LOOKS {
            let window =
                self.xdotool(&["search", "--onlyvisible", "--name", &format!("^Coil: {title}")]);
            if !window.is_empty() {
                return window;
            }
            if let Some(status) = self.game.0.try_wait().unwrap() {
                panic!("the game ended with {status} before {title:?}; its reason is above");
            }
            act(self);
            sleep(BETWEEN_LOOKS);
        }
        panic!(
            "the title is {:?}, not {title:?}",
            self.xdotool(&["search", "--name", "Coil", "getwindowname"])
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn real_keys_score_crash_and_restart_in_a_real_window() {
    // Two presses in a row reach this seed's first food, so the test needs no timing.
    let seed = (0..)
        .find(|&seed| {
            coil_snake::Sim::new(Default::default(), seed)
                .position()
                .food()
                .any(|food| food.y == 6 && food.x > 6)
        })
        .unwrap();
    let data = folder();
    let mut desktop = Desktop::open(
        Command::new(env!("CARGO_BIN_EXE_coil"))
            .args(["--mode", "classic", "--seed", &seed.to_string(), "--data-dir"])
            .arg(data.path()),
    );

    let window = desktop.wait_for("Ready");
    desktop.xdotool(&["windowfocus", "--sync", &window]);
    desktop.xdotool(&["key", "--delay", "0", "Up", "d"]);
    desktop.wait_for("Game over. Score [1-9]");
    assert!(data.path().join("records.json").exists());
    // The crash is held in view for a moment, deaf to input.
    desktop.repeat_until("Ready", |desktop| drop(desktop.xdotool(&["key", "Return"])));
    desktop.xdotool(&["key", "Down", "Escape"]);
    desktop.wait_for("Paused");
}
