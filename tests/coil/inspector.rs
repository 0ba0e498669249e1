//! The inspector, used with the mouse and the keyboard.

use bevy::prelude::{KeyCode::*, *};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};
use coil_snake::Mode;

use crate::support::Game;

/// Each text that egui drew in the latest frame, with its middle.
#[derive(Resource, Default)]
struct Drawn(Vec<(String, Vec2)>);

fn note_texts(outputs: Query<&EguiFullOutput, With<EguiContext>>, mut drawn: ResMut<Drawn>) {
    let shapes = outputs.iter().flat_map(|output| &output.0).flat_map(|output| &output.shapes);
    drawn.0 = shapes
        .filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((
                text.galley.text().into(),
                <[f32; 2]>::from(text.visual_bounding_rect().center()).into(),
            )),
            _ => None,
        })
        .collect();
}

fn inspecting(mut game: Game) -> Game {
    let between =
        note_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    game.app.init_resource::<Drawn>().add_systems(PostUpdate, between);
    game.key(F1).frames(4);
    game
}

#[track_caller]
fn place(game: &Game, label: &str) -> Vec2 {
    let texts = &game.app.world().resource::<Drawn>().0;
    texts
        .iter()
        .find(|(text, _)| text == label)
        .unwrap_or_else(|| panic!("no {label:?} among {texts:?}"))
        .1
}

#[track_caller]
fn click<'a>(game: &'a mut Game, label: &str) -> &'a mut Game {
    game.click_at(place(game, label)).frames(12)
}

fn type_text(game: &mut Game, key_code: KeyCode, text: &str) {
    use bevy::input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    };
    let (logical_key, window) = (Key::Character(text.into()), game.window);
    game.send(KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: Some(text.into()),
        repeat: false,
        window,
    })
    .frames(2);
}

#[test]
fn the_panel_pauses_steps_and_grows_and_the_run_sets_no_record() {
    let mut game = inspecting(Game::of("classic"));
    let tick = click(game.eat(1), "Pause").tick();
    assert_eq!(game.wait_ms(500).tick(), tick);
    assert_eq!(click(&mut game, "Step one tick").tick(), tick + 1);
    assert_eq!(click(&mut game, "Grow").position().snakes()[0].body().len(), 5);
    assert!(click(&mut game, "Pause").until_result().shows("Tweaked run, so it sets no record"));
    assert!(!game.folder.path().join("records.json").exists());
}

#[test]
fn typing_a_seed_does_not_steer_and_restarts_with_it() {
    let mut game = inspecting(Game::of("classic"));
    click(&mut game, "any seed");
    type_text(&mut game, KeyW, "4");
    type_text(&mut game, KeyS, "2");
    assert_eq!((game.state(), game.tick()), ("Ready", 0));
    assert_eq!(click(&mut game, "Restart").run().seed(), 42);
}

#[test]
fn a_snake_can_be_handed_to_a_pilot_and_taken_back() {
    let mut game = inspecting(Game::of("classic"));
    click(click(&mut game, "Hand to a pilot"), "careful");
    assert!(game.key(ArrowRight).ticks(80).run().top_score() > 2 && game.shows("Piloted"));
    assert!(
        click(&mut game, "Take back").until_result().shows("Piloted run, so it sets no record")
    );
}

#[test]
fn an_edited_key_takes_effect_and_saves_as_a_mode_file() {
    let mut game = inspecting(Game::of("classic"));
    for label in ["Mode", "wall", "wrap", "Mode", "Save as a mode file"] {
        click(&mut game, label);
    }
    assert!(game.key(ArrowUp).ticks(30).shows("Tweaked"));
    let saved =
        Mode::parse("saved", std::fs::read(game.folder.path().join("modes/my-mode.toml")).unwrap())
            .unwrap();
    assert!(saved.to_toml().contains("board.edge = \"wrap\""));
}

#[test]
fn the_game_moves_aside_while_the_inspector_is_open() {
    let board = |game: &mut Game| game.wait_ms(1000).place_of("Over the board");
    let mut game = Game::of("roam");
    let whole = board(&mut game);
    let mut game = inspecting(game);
    let button = place(&game, "Save as a mode file");
    assert!(whole.min.x < button.x && board(&mut game).min.x > button.x + 60.0);
    assert_eq!(board(game.key(F1)), whole);
}
