//! The real program in a real window. The tests play it with real keys, measure its memory and
//! record its sound.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
    thread::sleep,
    time::Duration,
};

use coil_snake::{Mode, Sim};

use crate::support::{
    Process,
    desktop::{Desktop, NullSink},
    eventually, file, folder, languages, program,
};

/// Whether Up and then Right lead to the first food of Classic with this seed.
fn has_food_up_and_right(seed: u64) -> bool {
    let snapshot = Sim::new(Mode::default(), seed).snapshot();
    snapshot.food().any(|food| food.y == 6 && food.x > 6)
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn real_keys_score_crash_and_restart_in_a_real_window() {
    // Two presses in a row reach this seed's first food, so the test needs no timing.
    let seed = (0..).find(|&seed| has_food_up_and_right(seed)).unwrap();
    let data = folder();
    let arguments = ["--mode", "classic", "--seed", &seed.to_string()];
    let mut desktop = Desktop::open(&mut program(data.path(), &arguments), "Ready");

    desktop.xdotool(&["key", "--delay", "0", "Up", "d"]);
    let window = desktop.wait_for("Game over. Score ");
    assert_ne!(desktop.state_in_title(&window), "Game over. Score 0");
    assert!(data.path().join("records.json").exists());

    // The crash is held in view for a moment, deaf to input.
    desktop.press_until("Return", "Ready");
    desktop.xdotool(&["key", "Down", "Escape"]);
    desktop.wait_for("Paused");
    desktop.xdotool(&["key", "F1", "Down", "Right", "Right", "Return"]);
    desktop.wait_for("Title");
    assert_eq!(desktop.warnings(), [""; 0]);
}

/// Waits until the window has a size such as `700x500`, and returns the window's id.
fn wait_for_size(desktop: &mut Desktop, size: &str) -> String {
    let window = desktop.wait_for("Title");
    eventually(size, || {
        let geometry = desktop.xdotool(&["getwindowgeometry", &window]);
        geometry.ends_with(size).then_some(())
    });
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_real_window_fits_its_screen_and_opens_again_as_it_was_left() {
    let data = folder();

    let mut desktop = Desktop::open(&mut program(data.path(), &[]), "Title");
    let window = wait_for_size(&mut desktop, "1264x624");
    desktop.xdotool(&["windowsize", &window, "700", "500"]);
    eventually("the size to be saved", || {
        let saved = fs::read_to_string(data.path().join("window.json")).ok()?;
        saved.contains("700").then_some(())
    });
    drop(desktop);

    let mut desktop = Desktop::open(&mut program(data.path(), &[]), "Title");
    wait_for_size(&mut desktop, "700x500");
}

/// Starts a Wayland compositor of 800×600 on an X display. Its socket is `coil`, in this folder.
fn start_weston(runtime_dir: &Path) -> Desktop {
    let mut weston = Command::new("weston");
    weston
        .args(["--backend=x11-backend.so", "--use-pixman", "--no-config"])
        .args(["--socket=coil", "--width=800", "--height=600"])
        .env("XDG_RUNTIME_DIR", runtime_dir);
    let desktop = Desktop::start(&mut weston);
    eventually("Weston", || fs::metadata(runtime_dir.join("coil")).ok());
    desktop
}

/// Finds the latest request of this kind in a log of `WAYLAND_DEBUG`, and returns its arguments.
fn latest_request(log: &Path, request: &str) -> Option<String> {
    let log = fs::read_to_string(log).unwrap();
    let (_, rest) = log.rsplit_once(&format!("{request}("))?;
    Some(rest.lines().next()?.to_owned())
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston; scripts/test installs them and runs it"]
fn under_wayland_the_window_fits_a_small_screen_and_plays() {
    let data = folder();
    let runtime = folder();
    let desktop = start_weston(runtime.path());

    // Wayland shows no program another's window, so the test reads what the game tells Weston.
    let log = runtime.path().join("log");
    let mut game = program(data.path(), &["--mode", "classic", "--seed", "1"]);
    game.env_remove("DISPLAY")
        .env("XDG_RUNTIME_DIR", runtime.path());
    game.envs([("WAYLAND_DISPLAY", "coil"), ("WAYLAND_DEBUG", "client")]);
    let _game = Process(game.stderr(File::create(&log).unwrap()).spawn().unwrap());

    let shows =
        |state: &str| latest_request(&log, "set_title").filter(|title| title.contains(state));
    eventually("Ready", || shows("Ready"));
    eventually("a window that fits", || {
        latest_request(&log, "set_window_geometry").filter(|area| area.contains(", 784, "))
    });
    eventually("a run", || {
        desktop.xdotool(&["mousemove", "400", "300", "key", "Right"]);
        shows("Playing")
    });
    let ending = eventually("its end", || shows("Game over. Score "));
    assert!(!ending.contains("Score 0"), "{ending}");
    assert!(data.path().join("records.json").exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn in_the_systems_language_a_run_is_played_from_title_to_result_and_shared() {
    let systems = [
        "de_AT", "en_US", "es_MX", "fr_CA", "ja_JP", "pt_PT", "ru_RU", "zh_CN",
    ];
    let tags = ["de", "en", "es", "fr", "ja", "pt-BR", "ru", "zh-Hans"];
    for (system, tag) in systems.into_iter().zip(tags) {
        let data = folder();
        let say = |id| languages::message(tag, id);
        let mut game = program(data.path(), &[]);
        // Klingon comes first, which the game lacks, so it has to go on to the second choice.
        game.env("LANGUAGE", format!("tlh:{system}.UTF-8"));
        let mut desktop = Desktop::open(&mut game, &say("status.title"));
        desktop.xdotool(&["key", "Return"]);
        desktop.wait_for(&say("status.ready"));
        desktop.xdotool(&["key", "Up"]);
        desktop.wait_for(&say("game-over"));
        // The crash is held in view for a moment, deaf to input. The copy is then pasted back.
        sleep(Duration::from_secs(3));
        desktop.xdotool(&["key", "Down", "Right", "Right", "Return"]);
        // The first share asks for a name, which may stay empty.
        desktop.wait_for("_");
        desktop.xdotool(&["key", "Return"]);
        desktop.press_until("ctrl+v", &say("challenge"));
        assert_eq!(desktop.warnings(), [""; 0], "{tag}");
        assert!(!desktop.log().contains("segmentation"), "{}", desktop.log());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_saved_shader_is_reloaded_and_the_engine_says_what_is_wrong_with_it() {
    let root = folder();
    let shader = root.path().join("assets/shaders/snake.wgsl");
    fs::create_dir_all(shader.parent().unwrap()).unwrap();
    fs::copy(file("assets/shaders/snake.wgsl"), &shader).unwrap();
    let mut game = program(root.path(), &["--mode", "wrap"]);
    let mut desktop = Desktop::open(game.env("BEVY_ASSET_ROOT", root.path()), "Ready");
    desktop.press_until("Up", "Playing. Score");
    sleep(Duration::from_secs(2));

    // The shader has no function named `pear`.
    let source = fs::read_to_string(&shader).unwrap();
    fs::write(&shader, source.replace("= skull(p)", "= pear(p)")).unwrap();
    eventually("the shader's error", || {
        desktop.log().contains("pear").then_some(())
    });
    assert!(!desktop.warnings().is_empty());
}

/// Returns the median of the megabytes that the game gains in each of seven seconds. A leak grows
/// in every second, whereas a cache fills in a few.
fn median_growth_a_second(desktop: &Desktop) -> f32 {
    let mut growth = Vec::new();
    for _ in 0..7 {
        let before = desktop.megabytes();
        sleep(Duration::from_secs(1));
        growth.push(desktop.megabytes() - before);
    }
    growth.sort_by(f32::total_cmp);
    growth[growth.len() / 2]
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn the_windows_memory_stays_flat_in_every_style() {
    for style in ["round", "bars", "tiles", "dots", "glyphs", "leds"] {
        let data = folder();
        let theme = format!("style = '{style}'");
        let mode = "theme = 'own'\nboard.edge = 'wrap'\nsnake.bite = 'cross'\nfood.count = 9";
        for (kind, text) in [("themes", theme.as_str()), ("modes", mode)] {
            fs::create_dir(data.path().join(kind)).unwrap();
            fs::write(data.path().join(kind).join("own.toml"), text).unwrap();
        }
        let mut desktop = Desktop::open(&mut program(data.path(), &["--mode", "own"]), "Ready");
        desktop.press_until("Up", "Playing");
        sleep(Duration::from_secs(2));
        let growth = median_growth_a_second(&desktop);
        assert!(growth < 1.0, "{style} grows by {growth} MB a second");
        desktop.wait_for("Playing");
        assert_eq!(desktop.warnings(), [""; 0], "{style}");
    }
}

/// Returns the size of the loudest sample.
fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Measures the pitch of the first four waves of the first sound, if there is one.
fn opening_hertz(samples: &[f32]) -> Option<f32> {
    let start = samples.iter().position(|sample| sample.abs() > 0.002)?;

    // Each wave rises through zero once, so five rises span four waves.
    let mut rises = Vec::new();
    for (index, &[before, after]) in samples[start..].array_windows().enumerate() {
        if before < 0.0 && after >= 0.0 {
            rises.push(index);
        }
    }
    let span = rises.get(4)? - rises[0];
    Some(4.0 * NullSink::SAMPLES_PER_SECOND as f32 / span as f32)
}

/// Presses Down while it listens, and returns the pitch at which the menu's sound starts.
fn pitch_of_menu_step(desktop: &Desktop, sink: &NullSink) -> f32 {
    eventually("the sound of a step through the menu", || {
        std::thread::scope(|scope| {
            scope.spawn(|| desktop.xdotool(&["sleep", "0.2", "key", "Down"]));
            opening_hertz(&sink.listen())
        })
    })
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test installs them and runs it"]
fn the_music_reaches_the_output_m_silences_it_and_a_sound_is_in_tune_from_its_start() {
    let sink = NullSink::start();
    let data = folder();
    let desktop = Desktop::open(sink.plug_in(&mut program(data.path(), &[])), "Title");
    eventually("music", || {
        (0.01..0.5).contains(&peak(&sink.listen())).then_some(())
    });
    desktop.xdotool(&["key", "m"]);
    eventually("silence", || (peak(&sink.listen()) == 0.0).then_some(()));
    drop(desktop);

    fs::write(
        data.path().join("settings.json"),
        r#"{"format": 1, "data": {"music_percent": 0}}"#,
    )
    .unwrap();
    let desktop = Desktop::open(sink.plug_in(&mut program(data.path(), &[])), "Title");
    let mut pitches = Vec::new();
    for _ in 0..5 {
        pitches.push(pitch_of_menu_step(&desktop, &sink));
    }
    // The test takes the median, because a busy machine may tear one of the sounds.
    pitches.sort_by(f32::total_cmp);
    let d5_hertz = 587.3;
    assert!((pitches[2] / d5_hertz - 1.0).abs() < 0.02, "{pitches:?}");
}
