//! Runs the real program on a virtual X display, and with a virtual loudspeaker if a test listens.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::{NamedTempFile, TempDir};

use super::{Process, eventually, folder};

/// Words in the warnings that come from a virtual display and its lack of hardware.
const MACHINE_WARNINGS: [&str; 4] = [
    "XSETTINGS",
    "XRandR",
    "only supports software rendering",
    "No audio device",
];

/// A program that runs on an Xvfb display of its own. Both end when this is dropped.
pub struct Desktop {
    // Fields are dropped in order, so the game ends before its display does.
    game: Process,
    _server: Process,
    /// The value of `DISPLAY`, such as `:1`.
    display: String,
    /// The file that the program's standard error goes to.
    log: NamedTempFile,
    /// The folder in which the display keeps its pixels.
    screen: TempDir,
}

impl Desktop {
    /// Starts the game, waits until its title shows this state, and gives its window the focus.
    pub fn open(game: &mut Command, title: &str) -> Self {
        let mut desktop = Self::start(game);
        let window = desktop.wait_for(title);
        desktop.xdotool(&["windowfocus", "--sync", &window]);
        desktop
    }

    /// Starts any program on a display of 1280×720.
    pub fn start(game: &mut Command) -> Self {
        let screen = folder();
        // Without -noreset, Xvfb starts afresh whenever an `xdotool` leaves as its last client, and
        // drops the game if that is just connecting.
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .arg("-fbdir")
            .arg(screen.path())
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Process(server.expect("Xvfb is installed"));

        // With -displayfd, Xvfb picks a free display, and prints its number once it is ready.
        let output = BufReader::new(server.0.stdout.take().unwrap());
        let number = output.lines().next().expect("Xvfb starts").unwrap();
        let display = format!(":{number}");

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

    /// Runs `xdotool` on this display, and returns what it prints.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments)
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits until the state in the window's title starts with these words, and returns the
    /// window's id.
    #[track_caller]
    pub fn wait_for(&mut self, title: &str) -> String {
        self.repeat_until(title, |_| {})
    }

    /// Does what [`Self::wait_for`] does, and calls `act` after each look that finds another state.
    #[track_caller]
    fn repeat_until(&mut self, title: &str, act: impl Fn(&Self)) -> String {
        eventually(title, || {
            // The window is found by its class, because xdotool searches names only as Latin-1.
            let window = self.xdotool(&["search", "--onlyvisible", "--class", "coil"]);
            let is_there = self.state_in_title(&window).starts_with(title);
            if let Some(status) = self.game.0.try_wait().unwrap() {
                panic!(
                    "the game ended with {status} before {title:?}:\n{}",
                    self.log()
                );
            }
            if is_there {
                return Some(window);
            }
            act(self);
            None
        })
    }

    /// Presses a key again and again, until the state in the window's title starts with these
    /// words.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, title: &str) {
        self.repeat_until(title, |desktop| {
            desktop.xdotool(&["key", key]);
        });
    }

    /// Returns what follows `Coil:` in a window's title. Chinese and Japanese have a wider colon.
    pub fn state_in_title(&self, window: &str) -> String {
        let title = self.xdotool(&["getwindowname", window]);
        title
            .split_once([':', '：'])
            .map_or("", |(_, state)| state.trim())
            .into()
    }

    /// Returns the red, green and blue of each pixel in the display's top left corner, row by row.
    pub fn screenshot(&self, width: usize, height: usize) -> Vec<[u8; 3]> {
        let file = fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();

        // It is an XWD file: a header of big-endian fields, a table of colours, and the pixels.
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let header_bytes = field(0);
        let bytes_per_row = field(12);
        let colour_table_bytes = 12 * field(19);
        let image = &file[header_bytes + colour_table_bytes..];

        let mut pixels = Vec::new();
        for row in image.chunks(bytes_per_row).take(height) {
            for &[blue, green, red, _] in &row.as_chunks().0[..width] {
                pixels.push([red, green, blue]);
            }
        }
        pixels
    }

    /// Returns all that the program has written to its standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// Returns the warnings and errors in the log, except those that are about this machine.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for line in self.log().lines() {
            let is_warning = line.contains("WARN") || line.contains("ERROR");
            let is_about_machine = MACHINE_WARNINGS.iter().any(|words| line.contains(words));
            if is_warning && !is_about_machine {
                warnings.push(line.to_owned());
            }
        }
        warnings
    }

    /// Returns the program's resident memory.
    pub fn megabytes(&self) -> f32 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let resident = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .unwrap();
        let kilobytes: f32 = resident.trim_end_matches("kB").trim().parse().unwrap();
        kilobytes / 1024.0
    }
}

/// A PulseAudio server whose only output is recorded to a file.
pub struct NullSink {
    _recorder: Process,
    _server: Process,
    folder: TempDir,
}

impl NullSink {
    pub const SAMPLES_PER_SECOND: usize = 48_000;

    pub fn start() -> Self {
        let folder = folder();
        let socket = folder.path().join("socket");
        let server = start_pulseaudio(folder.path(), &socket);
        eventually("PulseAudio", || fs::metadata(&socket).ok());

        let address = format!("unix:{}", socket.display());
        let alsa_config = format!("pcm.default {{ type pulse server \"{address}\" }}");
        fs::write(folder.path().join("alsa.conf"), alsa_config).unwrap();

        Self {
            _recorder: start_recorder(&address, &folder.path().join("heard")),
            _server: server,
            folder,
        }
    }

    /// Makes the game play its sound into this server.
    pub fn plug_in<'a>(&self, game: &'a mut Command) -> &'a mut Command {
        game.env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"))
    }

    /// Waits for the next second of sound, and returns its samples.
    pub fn listen(&self) -> Vec<f32> {
        let recording = self.folder.path().join("heard");
        let first = fs::read(&recording).unwrap().len() / size_of::<f32>();
        eventually("a second of sound", || {
            let bytes = fs::read(&recording).unwrap();
            let (samples, _) = bytes.as_chunks();
            let second = samples.get(first..first + Self::SAMPLES_PER_SECOND)?;
            Some(second.iter().copied().map(f32::from_le_bytes).collect())
        })
    }
}

/// Starts a sound server that keeps all of its files in `home`, and listens on this socket.
fn start_pulseaudio(home: &Path, socket: &Path) -> Process {
    let server = Command::new("pulseaudio")
        .env("HOME", home)
        .env("XDG_RUNTIME_DIR", home)
        .env("XDG_CONFIG_HOME", home)
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .args(["-n", "--exit-idle-time=-1", "--log-level=0"])
        .arg("--load=module-null-sink rate=48000 norewinds=1")
        .arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ))
        .spawn();
    Process(server.expect("PulseAudio is installed"))
}

/// Records the output of the server at this address to a file, as one channel of raw `f32`s.
fn start_recorder(address: &str, file: &Path) -> Process {
    let recorder = Command::new("parec")
        .args(["--server", address, "--device=null.monitor"])
        .args([
            "--format=float32le",
            "--channels=1",
            "--rate=48000",
            "--latency-msec=30",
        ])
        .stdout(File::create(file).unwrap())
        .spawn();
    Process(recorder.expect("parec is installed"))
}
