//! The real program in a real window, played with real keys.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::support::folder;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = (self.0.kill(), self.0.wait());
    }
}

struct Desktop(String);

impl Desktop {
    fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.0)
            .args(arguments)
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits for a window with a title that starts so, and gives its id.
    #[track_caller]
    fn wait_for(&self, title: &str) -> String {
        for _ in 0..2000 {
            let window =
                self.xdotool(&["search", "--onlyvisible", "--name", &format!("^Coil: {title}")]);
            if !window.is_empty() {
                return window;
            }
            sleep(Duration::from_millis(20));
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
    let mut server = Process(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let desktop = Desktop(format!(":{number}"));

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
    let mut game = Command::new(env!("CARGO_BIN_EXE_coil"));
    game.env("DISPLAY", &desktop.0)
        .env_remove("WAYLAND_DISPLAY")
        .arg("--data-dir")
        .arg(data.path());
    let _game =
        Process(game.args(["--mode", "classic", "--seed", &seed.to_string()]).spawn().unwrap());

    desktop.xdotool(&["windowfocus", "--sync", &desktop.wait_for("Ready")]);
    desktop.xdotool(&["key", "--delay", "0", "Up", "d"]);
    desktop.wait_for("Game over. Score [1-9]");
    assert!(data.path().join("records.json").exists());
    for _ in 0..200 {
        desktop.xdotool(&["key", "Return"]);
        sleep(Duration::from_millis(100));
        if !desktop.xdotool(&["search", "--name", "^Coil: Ready"]).is_empty() {
            break;
        }
    }
    desktop.xdotool(&["key", "Down", "Escape"]);
    desktop.wait_for("Paused");
}
