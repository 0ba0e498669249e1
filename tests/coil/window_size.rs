//! The window fits its screen, and opens as it was left.

use std::{fs, sync::Arc};

use bevy::{
    prelude::{KeyCode::*, *},
    text::{FontAtlasSet, TextLayoutInfo},
    window::Monitor,
};
use coil_snake::CoilPlugin;

use crate::support::{Game, file, folder};

/// Returns the width and the height of the game's window.
fn size(game: &Game) -> [f32; 2] {
    let window = game.app.world().get::<Window>(game.window).unwrap();
    window.size().into()
}

/// Tells the game that it is on a monitor of this many pixels, and gives it time to fit its window.
fn on_screen(
    mut game: Game,
    [physical_width, physical_height]: [u32; 2],
    scale_factor: f64,
) -> Game {
    game.app.world_mut().spawn(Monitor {
        name: None,
        physical_width,
        physical_height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    });
    game.wait_ms(1000);
    game
}

#[test]
fn a_size_is_kept_whether_the_game_is_closed_at_once_or_killed_later() {
    let mut game = Game::at_title();
    game.resize(900.0, 500.0).wait_ms(1000);
    assert_eq!(size(&game.another()), [900.0, 500.0]);

    game.resize(700.0, 650.0).quit();
    assert_eq!(size(&game.another()), [700.0, 650.0]);
}

#[test]
fn a_small_screen_shrinks_the_window_without_making_it_forget() {
    let mut game = Game::at_title();
    game.resize(1500.0, 900.0).quit();
    let mut laptop = on_screen(game.another(), [2048, 1200], 2.0);
    assert_eq!(size(&laptop), [1008.0, 504.0]);

    let desktop = on_screen(laptop.quit().another(), [1920, 1080], 1.0);
    assert_eq!(size(&desktop), [1500.0, 900.0]);
}

#[test]
fn neither_fullscreen_nor_a_minimised_window_is_remembered() {
    let mut game = Game::at_title();
    game.resize(900.0, 500.0)
        .wait_ms(1000)
        .resize(0.0, 0.0)
        .wait_ms(1000);
    game.resize(900.0, 500.0)
        .key(F11)
        .resize(1920.0, 1080.0)
        .wait_ms(1000);
    assert_eq!(size(&game.quit().another()), [900.0, 500.0]);
}

#[test]
fn the_sample_opens_and_a_size_that_no_window_can_have_is_bounded() {
    let sample = fs::read_to_string(file("tests/samples/1/window.json")).unwrap();
    for (text, wanted) in [
        (sample.clone(), [1000.0, 640.0]),
        (
            sample.replace("1000", "0").replace("640", "4000000000"),
            [200.0, 2160.0],
        ),
        (sample.replace("1000", "-3"), size(&Game::at_title())),
    ] {
        let data = Arc::new(folder());
        fs::write(data.path().join("window.json"), text).unwrap();
        assert_eq!(size(&Game::open(CoilPlugin::default(), data)), wanted);
    }
}

#[test]
fn dragging_the_corner_piles_up_no_glyphs_and_loses_none() {
    let mut game = Game::at_title();
    for step in 0..40_u8 {
        game.resize(900.0 + 9.0 * f32::from(step), 560.0 + 6.0 * f32::from(step));
        let world = game.app.world_mut();
        let mut texts = world.query::<&TextLayoutInfo>();
        let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
        let images = world.resource::<Assets<Image>>();
        assert!(glyphs.len() > 50);
        assert!(
            glyphs
                .iter()
                .all(|glyph| images.contains(glyph.atlas_info.texture))
        );
        assert!(world.resource::<FontAtlasSet>().len() <= 14, "after {step}");
    }
}
