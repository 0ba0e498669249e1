//! The board as a real window draws it, against the pictures in `tests/pictures/`.
//!
//! `COIL_BLESS=1` stores what is drawn instead. Look at each picture that changes.

use std::{
    fs::{self, File},
    io::BufReader,
    path::Path,
    thread::sleep,
    time::Duration,
};

use crate::support::{desktop::Desktop, file, folder, program};

const WIDTH: usize = 400;
const HEIGHT: usize = 440;
/// The rows between the score and the hints.
const BOARD: std::ops::Range<usize> = 44..410;
/// Drivers round differently. A pixel counts as changed if a channel is further off than this.
const CHANNEL_TOLERANCE: u8 = 12;
/// Fewer than the snake's tongue covers.
const PIXEL_TOLERANCE: usize = 40;

const SCENE: &str = r##"
board.map = """
.........
.........
.........
.##....#.
.#.......
.........
.........
.........
"""
start.snakes = [[[5, 4], [4, 4], [3, 4], [3, 5], [3, 6], [4, 6], [5, 6], [6, 6]]]
start.food = [[7, 5]]
play.record = "none"
"##;

type Pixels = Vec<[u8; 3]>;

/// The scene before its first move, with reduced motion so that it stands still.
fn photograph(theme: &str, edge: &str) -> Pixels {
    let data = folder();
    let mode = data.path().join("scene.toml");
    fs::write(
        &mode,
        format!("theme = '{theme}'\nboard.edge = '{edge}'\n{SCENE}"),
    )
    .unwrap();
    let settings = r#"{"format": 1, "data": {"reduced_motion": true}}"#;
    fs::write(data.path().join("settings.json"), settings).unwrap();
    let mut game = program(
        data.path(),
        &["--seed", "1", "--mode", mode.to_str().unwrap()],
    );
    let mut desktop = Desktop::open(&mut game, "Ready");
    let (window, [width, height]) = (
        desktop.wait_for("Ready"),
        [WIDTH, HEIGHT].map(|side| side.to_string()),
    );

    // Shaders are compiled over several frames, so it has to stay the same for a while.
    let (mut last, mut unchanged) = (Pixels::new(), 0);
    for _ in 0..300 {
        desktop.xdotool(&[
            "windowmove",
            &window,
            "0",
            "0",
            "windowsize",
            &window,
            &width,
            &height,
        ]);
        sleep(Duration::from_millis(200));
        let now =
            desktop.screenshot(WIDTH, HEIGHT)[BOARD.start * WIDTH..BOARD.end * WIDTH].to_vec();
        let is_drawn = now.iter().any(|&pixel| pixel != now[0]);
        unchanged = if now == last && is_drawn {
            unchanged + 1
        } else {
            0
        };
        if unchanged == 8 {
            assert_eq!(desktop.warnings(), [""; 0], "{theme}");
            return now;
        }
        last = now;
    }
    panic!("{theme} does not stand still with reduced motion");
}

fn read(path: &Path) -> Pixels {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap()))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

fn write(path: &Path, pixels: &Pixels) {
    let mut encoder = png::Encoder::new(
        File::create(path).unwrap(),
        WIDTH as u32,
        BOARD.len() as u32,
    );
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(pixels.as_flattened())
        .unwrap();
}

fn stored(name: &str) -> std::path::PathBuf {
    file(&format!("tests/pictures/{name}.png"))
}

fn changed_pixels(a: &Pixels, b: &Pixels) -> usize {
    assert_eq!(a.len(), b.len());
    let differs =
        |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|at| a[at].abs_diff(b[at]) > CHANNEL_TOLERANCE);
    a.iter().zip(b).filter(differs).count()
}

fn compare_with_stored(boards: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (theme, edge) in boards {
        let (name, drawn) = (format!("{theme}-{edge}"), photograph(theme, edge));
        if std::env::var_os("COIL_BLESS").is_some() {
            write(&stored(&name), &drawn);
        }
        let changed = changed_pixels(&drawn, &read(&stored(&name)));
        if changed > PIXEL_TOLERANCE {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            write(&kept, &drawn);
            faults.push(format!(
                "{changed} pixels of {name} differ; see {}",
                kept.display()
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn each_plain_style_is_drawn_as_it_is_stored() {
    let styles = ["track", "graph", "sand", "terminal", "panel"].map(|theme| (theme, "wall"));
    compare_with_stored(&styles);
    compare_with_stored(&["wall", "wrap", "block"].map(|edge| ("contrast", edge)));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn each_scenery_and_edge_is_drawn_as_it_is_stored() {
    let places =
        ["lagoon", "orchard", "dusk", "frost", "orchid", "ember"].map(|theme| (theme, "wall"));
    compare_with_stored(&places);
    compare_with_stored(&["wall", "wrap", "block"].map(|edge| ("meadow", edge)));
}

#[test]
fn the_three_edges_differ_in_greyscale() {
    for theme in ["meadow", "contrast"] {
        let grey = |&[red, green, blue]: &[u8; 3]| {
            [(0.21 * f32::from(red) + 0.72 * f32::from(green) + 0.07 * f32::from(blue)) as u8; 3]
        };
        let edges = ["wall", "wrap", "block"].map(|edge| {
            read(&stored(&format!("{theme}-{edge}")))
                .iter()
                .map(grey)
                .collect()
        });
        for [a, b] in [[0, 1], [0, 2], [1, 2]] {
            // A band two pixels wide all round the board has about as many.
            let changed = changed_pixels(&edges[a], &edges[b]);
            assert!(
                changed > 2500,
                "{theme}: only {changed} pixels tell edge {a} from edge {b}"
            );
        }
    }
}
