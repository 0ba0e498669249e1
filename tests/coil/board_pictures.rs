//! The board as a real window draws it, against the pictures in `tests/pictures/`.
//!
//! `COIL_BLESS=1` stores what is drawn instead. Look at each picture that changes.

use std::{
    fs::{self, File},
    io::BufReader,
    path::{Path, PathBuf},
    thread::sleep,
    time::Duration,
};

use crate::support::{desktop::Desktop, file, folder, program};

/// The width of the window, in pixels.
const WIDTH: usize = 400;
/// The height of the window, in pixels.
const HEIGHT: usize = 440;
/// The rows of pixels between the score and the hints, which are the ones that are compared.
const BOARD: std::ops::Range<usize> = 44..410;
/// How far a colour channel may be off before its pixel counts as changed. Drivers round
/// differently.
const CHANNEL_TOLERANCE: u8 = 12;
/// How many pixels may change. It is fewer than the snake's tongue covers.
const PIXEL_TOLERANCE: usize = 40;

/// How many screenshots in a row must be unchanged before the picture counts as finished.
const STILL_SCREENSHOTS: u32 = 8;

/// The board that is photographed, with walls, a bent snake and a food.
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

/// The red, green and blue of each pixel, row by row.
type Pixels = Vec<[u8; 3]>;

/// Takes a picture of the scene before its first move. Reduced motion makes it stand still.
fn photograph(theme: &str, edge: &str) -> Pixels {
    let data = folder();
    let mode = data.path().join("scene.toml");
    let rules = format!("theme = '{theme}'\nboard.edge = '{edge}'\n{SCENE}");
    fs::write(&mode, rules).unwrap();
    let settings = r#"{"format": 1, "data": {"reduced_motion": true}}"#;
    fs::write(data.path().join("settings.json"), settings).unwrap();

    let mut game = program(
        data.path(),
        &["--seed", "1", "--mode", mode.to_str().unwrap()],
    );
    let mut desktop = Desktop::open(&mut game, "Ready");
    let window = desktop.wait_for("Ready");
    let place_window = format!("windowmove {window} 0 0 windowsize {window} {WIDTH} {HEIGHT}");
    let place_window: Vec<_> = place_window.split(' ').collect();

    // Shaders are compiled over several frames, so the picture has to stay the same for a while.
    let mut last = Pixels::new();
    let mut unchanged = 0;
    for _ in 0..300 {
        desktop.xdotool(&place_window);
        sleep(Duration::from_millis(200));
        let now =
            desktop.screenshot(WIDTH, HEIGHT)[BOARD.start * WIDTH..BOARD.end * WIDTH].to_vec();
        let is_drawn = now.iter().any(|&pixel| pixel != now[0]);
        if is_drawn && now == last {
            unchanged += 1;
        } else {
            unchanged = 0;
        }
        if unchanged == STILL_SCREENSHOTS {
            assert_eq!(desktop.warnings(), [""; 0], "{theme}");
            return now;
        }
        last = now;
    }
    panic!("{theme} does not stand still with reduced motion");
}

fn read_png(path: &Path) -> Pixels {
    let file = BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

fn write_png(path: &Path, pixels: &Pixels) {
    let file = File::create(path).unwrap();
    let mut encoder = png::Encoder::new(file, WIDTH as u32, BOARD.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(pixels.as_flattened()).unwrap();
}

fn stored_path(name: &str) -> PathBuf {
    file(&format!("tests/pictures/{name}.png"))
}

fn changed_pixels(a: &Pixels, b: &Pixels) -> usize {
    assert_eq!(a.len(), b.len());

    a.iter().zip(b).filter(|&(a, b)| differ(*a, *b)).count()
}

fn differ(a: [u8; 3], b: [u8; 3]) -> bool {
    (0..3).any(|channel| a[channel].abs_diff(b[channel]) > CHANNEL_TOLERANCE)
}

/// Photographs each theme with its kind of edge, and asserts that it looks as its stored picture
/// does.
fn compare_with_stored(boards: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (theme, edge) in boards {
        let name = format!("{theme}-{edge}");
        let drawn = photograph(theme, edge);
        if std::env::var_os("COIL_BLESS").is_some() {
            write_png(&stored_path(&name), &drawn);
        }
        let changed = changed_pixels(&drawn, &read_png(&stored_path(&name)));
        if changed > PIXEL_TOLERANCE {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            write_png(&kept, &drawn);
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
    compare_with_stored(&["beach", "spring"].map(|theme| (theme, "wall")));
    compare_with_stored(&["wall", "wrap", "block"].map(|edge| ("meadow", edge)));
}

/// Reads a stored picture, and turns each pixel into the grey of the same brightness.
fn in_greyscale(name: &str) -> Pixels {
    let mut pixels = read_png(&stored_path(name));
    for pixel in &mut pixels {
        let [red, green, blue] = pixel.map(f32::from);
        let grey = (0.21 * red + 0.72 * green + 0.07 * blue) as u8;
        *pixel = [grey; 3];
    }
    pixels
}

#[test]
fn the_three_edges_differ_in_greyscale() {
    for theme in ["meadow", "contrast"] {
        let edges = ["wall", "wrap", "block"].map(|edge| in_greyscale(&format!("{theme}-{edge}")));
        for [a, b] in [[0, 1], [0, 2], [1, 2]] {
            // A band two pixels wide all round the board has about 2,500 pixels.
            let changed = changed_pixels(&edges[a], &edges[b]);
            assert!(
                changed > 2500,
                "{theme}: only {changed} pixels tell edge {a} from edge {b}"
            );
        }
    }
}
