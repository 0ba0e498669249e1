//! The real program on a display of its own, with a loudspeaker of its own if it needs one.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use tempfile::{NamedTempFile, TempDir};

use super::{Process, eventually, folder};

pub struct Desktop {
    // First, so that it is ended before its display.
    game: Process,
    _server: Process,
    display: String,
    log: NamedTempFile,
    /// Where the display keeps its pixels.
    screen: TempDir,
}

impl Desktop {
    /// Waits for the window to have a title that starts so, and gives it the focus.
    pub fn open(game: &mut Command, title: &str) -> Self {
        let mut desktop = Self::start(game);
        let window = desktop.wait_for(title);
        desktop.xdotool(&["windowfocus", "--sync", &window]);
        desktop
    }

    /// Starts any program on a display of 1280×720.
    pub fn start(game: &mut Command) -> Self {
        // Without -noreset, Xvfb starts afresh whenever an `xdotool` leaves as its last client, and
        // drops the game if that is just connecting.
        let screen = folder();
        let mut server = Process(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
                .arg("-fbdir")
                .arg(screen.path())
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        let log = NamedTempFile::new().unwrap();
        game.env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG");
        let game = game.stderr(log.reopen().unwrap()).spawn().unwrap();
        Self {
            game: Process(game),
            _server: server,
            display,
            log,
            screen,
        }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments)
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits for a window with a title that starts so, and gives its id.
    #[track_caller]
    pub fn wait_for(&mut self, title: &str) -> String {
        self.repeat_until(title, |_| {})
    }

    #[track_caller]
    pub fn repeat_until(&mut self, title: &str, act: impl Fn(&Self)) -> String {
        eventually(title, || {
            // Not by its name, which xdotool searches only as Latin-1.
            let window = self.xdotool(&["search", "--onlyvisible", "--class", "coil"]);
            let is_there = self.state_in_title(&window).starts_with(title);
            if let Some(status) = self.game.0.try_wait().unwrap() {
                panic!(
                    "the game ended with {status} before {title:?}:\n{}",
                    self.log()
                );
            }
            if !is_there {
                act(self);
            }
            is_there.then_some(window)
        })
    }

    pub fn state_in_title(&self, window: &str) -> String {
        let title = self.xdotool(&["getwindowname", window]);
        title
            .split_once([':', '：'])
            .map_or("", |(_, state)| state.trim())
            .into()
    }

    /// The red, green and blue of each pixel in this part of the display's top left corner, row by row.
    pub fn screenshot(&self, width: usize, height: usize) -> Vec<[u8; 3]> {
        let file = fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();
        // It is an XWD file: a header of big-endian fields, a table of colours, and the pixels.
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let rows = file[field(0) + 12 * field(19)..]
            .chunks(field(12))
            .take(height);
        rows.flat_map(|row| &row.as_chunks().0[..width])
            .map(|&[blue, green, red, _]| [red, green, blue])
            .collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// The engine's warnings and errors, but for those about this display and its lack of hardware.
    pub fn warnings(&self) -> Vec<String> {
        let of_the_machine = [
            "XSETTINGS",
            "XRandR",
            "only supports software rendering",
            "No audio device",
        ];
        let is_ours = |line: &&str| {
            (line.contains("WARN") || line.contains("ERROR"))
                && !of_the_machine.iter().any(|words| line.contains(words))
        };
        self.log()
            .lines()
            .filter(is_ours)
            .map(String::from)
            .collect()
    }

    pub fn megabytes(&self) -> f32 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let resident = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .unwrap();
        resident
            .trim_end_matches("kB")
            .trim()
            .parse::<f32>()
            .unwrap()
            / 1024.0
    }
}

/// A sound server whose only output is recorded.
pub struct NullSink {
    _recorder: Process,
    _server: Process,
    folder: TempDir,
}

impl NullSink {
    pub const SAMPLES_PER_SECOND: usize = 48_000;

    pub fn start() -> Self {
        let folder = folder();
        let at = |name| folder.path().join(name).display().to_string();
        let server = Command::new("pulseaudio")
            .envs([
                ("HOME", at("")),
                ("XDG_RUNTIME_DIR", at("")),
                ("XDG_CONFIG_HOME", at("")),
            ])
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .args(["-n", "--exit-idle-time=-1", "--log-level=0"])
            .arg("--load=module-null-sink rate=48000 norewinds=1")
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
                at("socket")
            ))
            .spawn();
        let server = Process(server.expect("PulseAudio is installed"));
        eventually("PulseAudio", || fs::metadata(at("socket")).ok());
        fs::write(
            at("alsa.conf"),
            format!(
                "pcm.default {{ type pulse server \"unix:{}\" }}",
                at("socket")
            ),
        )
        .unwrap();
        let recorder = Command::new("parec")
            .args([
                "--server",
                &format!("unix:{}", at("socket")),
                "--device=null.monitor",
            ])
            .args([
                "--format=float32le",
                "--channels=1",
                "--rate=48000",
                "--latency-msec=30",
            ])
            .stdout(File::create(at("heard")).unwrap())
            .spawn();
        Self {
            _recorder: Process(recorder.expect("parec is installed")),
            _server: server,
            folder,
        }
    }

    pub fn plug_in<'a>(&self, game: &'a mut Command) -> &'a mut Command {
        game.env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"))
    }

    /// The next second of sound.
    pub fn listen(&self) -> Vec<f32> {
        let heard = || fs::read(self.folder.path().join("heard")).unwrap();
        let first = heard().len() / 4;
        eventually("a second of sound", || {
            let all = heard();
            let second = all
                .as_chunks()
                .0
                .get(first..first + Self::SAMPLES_PER_SECOND)?;
            Some(second.iter().copied().map(f32::from_le_bytes).collect())
        })
    }
}
