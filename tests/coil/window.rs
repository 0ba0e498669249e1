//! The real program in a real window: played with real keys, weighed, and listened to.

use std::{
    fs::{self, File},
    process::Command,
    thread::sleep,
    time::Duration,
};

use crate::support::{
    Process,
    desktop::{Desktop, NullSink},
    eventually, file, folder, languages, program,
};

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn real_keys_score_crash_and_restart_in_a_real_window() {
    // Two presses in a row reach this seed's first food, so the test needs no timing.
    let seed = (0..)
        .find(|&seed| {
            coil_snake::Sim::new(Default::default(), seed)
                .snapshot()
                .food()
                .any(|food| food.y == 6 && food.x > 6)
        })
        .unwrap();
    let data = folder();
    let arguments = ["--mode", "classic", "--seed", &seed.to_string()];
    let mut desktop = Desktop::open(&mut program(data.path(), &arguments), "Ready");

    desktop.xdotool(&["key", "--delay", "0", "Up", "d"]);
    let window = desktop.wait_for("Game over. Score ");
    assert_ne!(desktop.state_in_title(&window), "Game over. Score 0");
    assert!(data.path().join("records.json").exists());
    // The crash is held in view for a moment, deaf to input.
    desktop.repeat_until("Ready", |desktop| drop(desktop.xdotool(&["key", "Return"])));
    desktop.xdotool(&["key", "Down", "Escape"]);
    desktop.wait_for("Paused");
    desktop.xdotool(&["key", "F1", "Up", "Up", "Return"]);
    desktop.wait_for("Title");
    assert_eq!(desktop.warnings(), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_real_window_fits_its_screen_and_opens_again_as_it_was_left() {
    let data = folder();
    let has_size = |desktop: &mut Desktop, size: &str| {
        let window = desktop.wait_for("Title");
        eventually(size, || {
            desktop
                .xdotool(&["getwindowgeometry", &window])
                .ends_with(size)
                .then_some(())
        });
        window
    };
    let mut desktop = Desktop::open(&mut program(data.path(), &[]), "Title");
    let window = has_size(&mut desktop, "1264x624");
    desktop.xdotool(&["windowsize", &window, "700", "500"]);
    let saved = || fs::read_to_string(data.path().join("window.json")).ok();
    eventually("the size to be saved", || {
        saved().filter(|text| text.contains("700"))
    });
    drop(desktop);
    has_size(
        &mut Desktop::open(&mut program(data.path(), &[]), "Title"),
        "700x500",
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston; scripts/test installs them and runs it"]
fn under_wayland_the_window_fits_a_small_screen_and_plays() {
    let (data, runtime) = (folder(), folder());
    let mut weston = Command::new("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--use-pixman",
        "--no-config",
        "--socket=coil",
    ]);
    weston
        .args(["--width=800", "--height=600"])
        .env("XDG_RUNTIME_DIR", runtime.path());
    let desktop = Desktop::start(&mut weston);
    eventually("Weston", || fs::metadata(runtime.path().join("coil")).ok());

    // Wayland shows no program another's window, so the test reads what the game tells Weston.
    let log = runtime.path().join("log");
    let mut game = program(data.path(), &["--mode", "classic", "--seed", "1"]);
    game.env_remove("DISPLAY")
        .env("XDG_RUNTIME_DIR", runtime.path());
    game.envs([("WAYLAND_DISPLAY", "coil"), ("WAYLAND_DEBUG", "client")]);
    let _game = Process(game.stderr(File::create(&log).unwrap()).spawn().unwrap());
    let last = |request: &str| {
        let log = fs::read_to_string(&log).unwrap();
        Some(log.rsplit_once(request)?.1.lines().next()?.to_owned())
    };
    let shows = |state: &str| last("set_title(").filter(|title| title.contains(state));
    eventually("Ready", || shows("Ready"));
    eventually("a window that fits", || {
        last("set_window_geometry(").filter(|area| area.contains(", 784, "))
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
        let (data, say) = (folder(), |id| languages::message(tag, id));
        let mut game = program(data.path(), &[]);
        game.env("LANGUAGE", format!("tlh:{system}.UTF-8"));
        let mut desktop = Desktop::open(&mut game, &say("status.title"));
        desktop.xdotool(&["key", "Return"]);
        desktop.wait_for(&say("status.ready"));
        desktop.xdotool(&["key", "Up"]);
        desktop.wait_for(&say("game-over"));
        // The crash is held in view for a moment, deaf to input. The copy is then pasted back.
        sleep(Duration::from_secs(3));
        desktop.xdotool(&["key", "Down", "Down", "Down", "Return"]);
        desktop.repeat_until(&say("challenge"), |desktop| {
            drop(desktop.xdotool(&["key", "ctrl+v"]))
        });
        assert_eq!(desktop.warnings(), [""; 0], "{tag}");
        assert!(!desktop.log().contains("segmentation"), "{}", desktop.log());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn a_saved_shader_is_reloaded_and_the_engine_says_what_is_wrong_with_it() {
    let root = folder();
    let shader = root.path().join("assets/shaders/food.wgsl");
    fs::create_dir_all(shader.parent().unwrap()).unwrap();
    fs::copy(file("assets/shaders/food.wgsl"), &shader).unwrap();
    let mut game = program(root.path(), &["--mode", "wrap"]);
    let mut desktop = Desktop::open(game.env("BEVY_ASSET_ROOT", root.path()), "Ready");
    desktop.repeat_until("Playing. Score", |desktop| {
        drop(desktop.xdotool(&["key", "Up"]))
    });
    sleep(Duration::from_secs(2));

    fs::write(
        &shader,
        fs::read_to_string(&shader)
            .unwrap()
            .replace("painted(p)", "pear(p)"),
    )
    .unwrap();
    eventually("the shader's error", || {
        desktop.log().contains("pear").then_some(())
    });
    assert!(!desktop.warnings().is_empty());
}

/// A leak grows in every second, and the filling of a cache in a few.
fn median_growth_a_second(desktop: &Desktop) -> f32 {
    let mut growth = [(); 7].map(|()| {
        let before = desktop.megabytes();
        sleep(Duration::from_secs(1));
        desktop.megabytes() - before
    });
    growth.sort_by(f32::total_cmp);
    growth[growth.len() / 2]
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn the_windows_memory_stays_flat_in_every_style() {
    for style in ["round", "bars", "tiles", "dots", "glyphs", "leds"] {
        let data = folder();
        for (kind, text) in [
            ("themes", format!("style = '{style}'")),
            (
                "modes",
                "theme = 'own'\nboard.edge = 'wrap'\nsnake.bite = 'cross'\nfood.count = 9".into(),
            ),
        ] {
            fs::create_dir(data.path().join(kind)).unwrap();
            fs::write(data.path().join(kind).join("own.toml"), text).unwrap();
        }
        let mut desktop = Desktop::open(&mut program(data.path(), &["--mode", "own"]), "Ready");
        desktop.repeat_until("Playing", |desktop| drop(desktop.xdotool(&["key", "Up"])));
        sleep(Duration::from_secs(2));
        let growth = median_growth_a_second(&desktop);
        assert!(growth < 1.0, "{style} grows by {growth} MB a second");
        desktop.wait_for("Playing");
        assert_eq!(desktop.warnings(), [""; 0], "{style}");
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Of the first four waves of the first sound.
fn opening_hertz(samples: &[f32]) -> Option<f32> {
    let start = samples.iter().position(|sample| sample.abs() > 0.002)?;
    let rises = samples[start..].array_windows().zip(0_u16..u16::MAX);
    let mut rises = rises
        .filter(|([a, b], _)| *a < 0.0 && *b >= 0.0)
        .map(|(_, at)| f32::from(at));
    let first = rises.next()?;
    Some(4.0 * NullSink::SAMPLES_PER_SECOND as f32 / (rises.nth(3)? - first))
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test installs them and runs it"]
fn the_music_reaches_the_output_m_silences_it_and_a_sound_is_in_tune_from_its_start() {
    let (sink, data) = (NullSink::start(), folder());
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
    let mut pitches = [(); 5].map(|()| {
        eventually("the sound of a step through the menu", || {
            std::thread::scope(|scope| {
                scope.spawn(|| desktop.xdotool(&["sleep", "0.2", "key", "Down"]));
                opening_hertz(&sink.listen())
            })
        })
    });
    // The median, since a busy machine may tear one.
    pitches.sort_by(f32::total_cmp);
    let d5 = 587.3;
    assert!((pitches[2] / d5 - 1.0).abs() < 0.02, "{pitches:?}");
}
