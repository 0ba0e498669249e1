//! A theme's `[feel]`: how far the board shakes, how a snake glides, and how many sparks fly.

use bevy::prelude::{KeyCode::*, *};
use coil_rules::{
    game::Food,
    mode::{Feel, Theme},
};

use crate::support::Game;

/// A slow snake with a food two cells ahead of it, and then the wall.
const RULES: &str = "start.snakes = [[[12, 7], [11, 7]]]\nstart.food = [[14, 7]]\nfood.count = 0\nspeed.tick_ms = 300";

/// Opens a run, and changes its theme's feel as the inspector does.
fn with_feel(change: impl FnOnce(&mut Feel)) -> Game {
    let mut game = Game::with_rules(RULES);
    change(&mut game.app.world_mut().resource_mut::<Theme>().feel);
    game
}

/// Plays up to the bite, and returns how many frames of its tick pass before its sparks fly.
fn frames_until_sparks(game: &mut Game) -> u32 {
    game.key(ArrowRight).until(|game| game.tick() == 2);
    let mut frames = 0;
    while game.count_named("Spark") == 0 && game.tick() == 2 {
        game.frames(1);
        frames += 1;
    }
    frames
}

fn camera_position(game: &Game) -> Vec3 {
    let world = game.app.world();
    let mut cameras = world
        .try_query_filtered::<&Transform, With<Camera2d>>()
        .unwrap();
    cameras.single(world).unwrap().translation
}

/// Plays into the wall, and returns the furthest that the camera is thrown, in cells.
fn shake_of_crash(game: &mut Game) -> f32 {
    let at_rest = camera_position(game.key(ArrowRight).ticks(1));
    game.until(|game| !game.run().is_playing());
    let mut furthest = 0.0_f32;
    for _ in 0..10 {
        furthest = furthest.max(camera_position(game.frames(1)).distance(at_rest));
    }
    furthest
}

#[test]
fn a_bite_throws_as_many_sparks_as_the_feel_says() {
    for (percent, sparks) in [(100, 9), (300, 27), (1, 1), (0, 0)] {
        let mut game = with_feel(|feel| feel.sparks = percent);
        frames_until_sparks(&mut game);
        assert_eq!(game.count_named("Spark"), sparks, "at {percent}%");
    }
}

#[test]
fn the_sparks_wait_for_the_head_however_short_its_glide() {
    // A tick is 20 frames, and the head touches the food at six tenths of its glide.
    for (percent, expected) in [(100, 12), (50, 6), (0, 0)] {
        let frames = frames_until_sparks(&mut with_feel(|feel| feel.glide = percent));
        assert!(frames.abs_diff(expected) <= 1, "{frames} at {percent}%");
    }
}

#[test]
fn a_crash_shakes_the_board_as_far_as_the_feel_says() {
    let usual = shake_of_crash(&mut with_feel(|_| {}));
    let doubled = shake_of_crash(&mut with_feel(|feel| feel.shake = 200));
    assert!((usual - 0.14).abs() < 0.001, "{usual}");
    assert!((doubled - 0.28).abs() < 0.001, "{doubled}");
    assert_eq!(shake_of_crash(&mut with_feel(|feel| feel.shake = 0)), 0.0);
}

#[test]
fn reduced_motion_wins_over_the_feel() {
    let mut game = with_feel(|feel| {
        feel.shake = 400;
        feel.sparks = 400;
    });
    game.key(Escape)
        .choose(&["settings", "reduced-motion"])
        .keys(&[Escape, Escape]);
    assert_eq!(game.resource::<Theme>().feel.shake, 400);
    assert_eq!(shake_of_crash(&mut game), 0.0);
    assert_eq!(game.count_named("Spark"), 0);
}

/// Waits for a food to pop in, and returns how much its size then varies over a second.
fn breath_of_food(more_rules: &str) -> f32 {
    let rules = "play.turns = true\nfood.count = 0\nfood.every = 1";
    let mut game = Game::with_rules(&format!("{rules}\n{more_rules}"));
    game.key(ArrowRight).wait_ms(500);
    let (mut smallest, mut largest) = (f32::MAX, f32::MIN);
    for _ in 0..20 {
        let world = game.wait_ms(50).app.world_mut();
        let mut foods = world.query_filtered::<&Transform, With<Food>>();
        let size = foods.single(world).unwrap().scale.x;
        smallest = smallest.min(size);
        largest = largest.max(size);
    }
    largest - smallest
}

#[test]
fn food_breathes_unless_it_has_a_ring_to_read() {
    assert!(breath_of_food("") > 0.03);
    assert_eq!(breath_of_food("food.lifetime = 50"), 0.0);
}
