//! The inspector, used with the mouse and the keyboard.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};
use coil_snake::{Cell, Head, Mode, Solid};

use crate::support::{Game, twists};

/// Each text that egui drew in the latest frame, with the position of its middle.
#[derive(Resource, Default)]
struct Drawn(Vec<(String, Vec2)>);

/// Copies the visible texts out of egui's output. Its widgets are not entities, so no query finds
/// them.
fn note_texts(outputs: Query<&EguiFullOutput, With<EguiContext>>, mut drawn: ResMut<Drawn>) {
    drawn.0.clear();
    for output in &outputs {
        let Some(output) = &output.0 else {
            continue;
        };
        for clipped in &output.shapes {
            let egui::Shape::Text(text) = &clipped.shape else {
                continue;
            };
            let middle = text.visual_bounding_rect().center();
            if clipped.clip_rect.contains(middle) {
                drawn
                    .0
                    .push((text.galley.text().into(), vec2(middle.x, middle.y)));
            }
        }
    }
}

/// Opens the inspector, and starts noting the texts that it draws.
fn inspecting(mut game: Game) -> Game {
    // egui's output exists only between these two sets.
    game.app.init_resource::<Drawn>().add_systems(
        PostUpdate,
        note_texts
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
    game.key(F1).frames(4);
    game
}

/// Returns the middle of the inspector's text with exactly these words.
#[track_caller]
fn place(game: &Game, label: &str) -> Vec2 {
    let texts = &game.resource::<Drawn>().0;
    let Some((_, middle)) = texts.iter().find(|(text, _)| text == label) else {
        panic!("no {label:?} among {texts:?}");
    };
    *middle
}

/// Clicks the inspector's text with these words, and waits for whatever that opens.
#[track_caller]
fn click<'a>(game: &'a mut Game, label: &str) -> &'a mut Game {
    game.click_at(place(game, label)).frames(12)
}

/// Presses a key that types this text.
fn type_text(game: &mut Game, key_code: KeyCode, text: &str) {
    game.send(KeyboardInput {
        key_code,
        logical_key: Key::Character(text.into()),
        state: ButtonState::Pressed,
        text: Some(text.into()),
        repeat: false,
        window: game.window,
    });
    game.frames(2);
}

#[test]
fn the_panel_pauses_steps_and_grows_and_the_run_sets_no_record() {
    let mut game = inspecting(Game::of("classic"));
    let tick = click(game.eat(1), "Pause").tick();
    assert_eq!(game.wait_ms(500).tick(), tick);
    assert_eq!(click(&mut game, "Step one tick").tick(), tick + 1);
    assert_eq!(
        click(&mut game, "Grow").snapshot().snakes()[0].body().len(),
        5
    );
    assert!(
        click(&mut game, "Pause")
            .until_result()
            .shows("Tweaked run, so it sets no record")
    );
    assert!(!game.folder.path().join("records.json").exists());
}

#[test]
fn typing_a_seed_does_not_steer_and_restarts_with_it() {
    let mut game = inspecting(Game::of("classic"));
    click(&mut game, "any seed");
    type_text(&mut game, KeyW, "4");
    type_text(&mut game, KeyS, "2");
    assert_eq!(game.state(), "Ready");
    assert_eq!(game.tick(), 0);
    assert_eq!(click(&mut game, "Restart").run().seed(), 42);
}

#[test]
fn a_snake_can_be_handed_to_a_pilot_and_taken_back() {
    let mut game = inspecting(Game::of("classic"));
    click(&mut game, "Hand to a pilot");
    click(&mut game, "careful");
    game.key(ArrowRight).ticks(80);
    assert!(game.run().top_score() > 2);
    assert!(game.shows("Piloted"));
    assert!(
        click(&mut game, "Take back")
            .until_result()
            .shows("Piloted run, so it sets no record")
    );
}

#[test]
fn an_edited_key_takes_effect_and_saves_as_a_mode_file() {
    let mut game = inspecting(Game::of("classic"));
    click(&mut game, "Mode");
    click(&mut game, "wall");
    click(&mut game, "wrap");
    click(&mut game, "Save as a mode file");
    assert!(game.key(ArrowUp).ticks(30).shows("Tweaked"));

    let saved = Mode::parse("saved", game.text_of("modes/my-mode.toml")).unwrap();
    assert!(saved.to_toml().contains("board.edge = \"wrap\""));
}

/// Waits for the board to stop moving, and returns its place in the window.
fn settled_board(game: &mut Game) -> Rect {
    game.wait_ms(1000).place_of("Over the board")
}

#[test]
fn the_game_moves_aside_while_the_inspector_is_open() {
    let mut game = Game::of("roam");
    let whole = settled_board(&mut game);
    let mut game = inspecting(game);
    let left = place(&game, "Everything else");
    let top = place(&game, "Grow");
    let right = place(&game, "Selection");
    let docked = settled_board(&mut game);
    assert!(whole.min.x < left.x);
    assert!(whole.max.x > right.x);
    assert!(docked.min.x > left.x + 50.0);
    assert!(docked.max.x < right.x - 30.0);
    assert!(docked.min.y > top.y);
    assert_eq!(settled_board(game.key(F1)), whole);
}

/// Lists the inspector's texts, in the order that they were drawn.
fn texts(game: &Game) -> Vec<&str> {
    game.resource::<Drawn>()
        .0
        .iter()
        .map(|(text, _)| text.as_str())
        .collect()
}

/// Returns the position of the widget that stands beside a key's name.
fn beside(game: &Game, key: &str) -> Vec2 {
    vec2(place(game, "Selection").x + 84.0, place(game, key).y)
}

/// Clicks a cell of a board of Classic's size.
fn click_cell(game: &mut Game, x: f32, y: f32) -> &mut Game {
    let board = settled_board(game);
    // The place includes the rim around the cells.
    game.click_at(board.min + (vec2(x, y) + 0.7) / vec2(17.4, 15.4) * board.size())
        .frames(3)
}

/// Returns the rows of the list of entities that name a cell.
fn listed(game: &Game) -> Vec<&str> {
    texts(game)
        .into_iter()
        .skip_while(|text| !text.starts_with("Head of"))
        .take_while(|&text| text != "Everything else")
        .filter(|text| text.contains('['))
        .collect()
}

#[test]
fn heads_and_food_come_first_and_segments_unfold_in_order() {
    let mut game = inspecting(Game::with_rules("start.food = [[9, 9]]"));

    assert_eq!(listed(&game), ["Head of player 1 [4, 7]", "Food [9, 9]"]);

    click(&mut game, "⏵")
        .key(ArrowUp)
        .ticks(1)
        .key(Escape)
        .frames(2);
    assert_eq!(
        listed(&game),
        [
            "Head of player 1 [4, 5]",
            "Segment 1 [4, 6]",
            "Segment 2 [4, 7]",
            "Food [9, 9]"
        ]
    );
}

/// Returns the name of the selected entity. Its heading comes after the tabs, with its id in
/// brackets.
fn selected(game: &Game) -> Option<&str> {
    let mut after_tabs = texts(game)
        .into_iter()
        .skip_while(|&text| text != "Resources");
    let (name, _) = after_tabs.find_map(|text| text.split_once(" ("))?;
    Some(name)
}

#[test]
fn a_click_on_the_board_selects_and_the_selection_survives_growing_and_stepping() {
    let mut game = inspecting(Game::with_rules("start.food = [[9, 9]]"));

    assert_eq!(selected(&game), None);
    assert_eq!(selected(click_cell(&mut game, 9.0, 9.0)).unwrap(), "Food");
    assert_eq!(selected(click(&mut game, "Grow")).unwrap(), "Food");
    assert_eq!(selected(click_cell(&mut game, 4.0, 7.0)).unwrap(), "Head");

    click(&mut game, "Grow");
    click(&mut game, "Step one tick");
    assert_eq!(selected(&game).unwrap(), "Head");
    assert_eq!(game.head(), (5, 7));
    assert_eq!(game.snapshot().snakes()[0].body().len(), 5);

    let world = game.app.world_mut();
    assert_eq!(world.query::<(&Head, &Cell)>().iter(world).count(), 1);
}

#[test]
fn a_twist_is_switched_on_from_a_list_and_its_things_are_listed() {
    let mut game = inspecting(twists::game("food.count = 5"));
    click(&mut game, "Mode");
    click(&mut game, "(none)");
    click(&mut game, "walls");
    click(&mut game, "Selection").eat(2).key(Escape).frames(2);

    let snapshot = game.snapshot();
    let (wall, _) = snapshot.find::<Solid>().next().unwrap();
    click(&mut game, &format!("Wall {wall}"));
    assert!(texts(&game).contains(&"RaisedWall"));
}

#[test]
fn an_error_stands_below_its_field_and_the_run_controls_stay_in_view() {
    let mut game = inspecting(Game::of("classic"));
    click(&mut game, "Mode");
    click(&mut game, "ignore");
    click(&mut game, "fold");
    let error = place(
        &game,
        "`snake.reverse` can be \"fold\" only with `snake.bite = \"cross\"`",
    );
    assert!(place(&game, "reverse").y < error.y);
    assert!(error.y < place(&game, "growth").y);
    assert_eq!(game.resource::<Mode>(), &Mode::shipped("classic").unwrap());

    let controls = place(&game, "Step one tick");
    let window = game.window;
    game.send(CursorMoved {
        window,
        position: place(&game, "reverse"),
        delta: None,
    })
    .wait_ms(1200);
    assert!(
        texts(&game)
            .iter()
            .any(|text| text.contains("makes the tail the head"))
    );

    game.send(MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: -2000.0,
        window,
        phase: TouchPhase::Moved,
    })
    .wait_ms(1000);
    assert!(texts(&game).contains(&"[start]"));
    assert_eq!(place(&game, "Step one tick"), controls);
}

#[test]
fn the_map_is_painted_on_a_grid_and_saved_over_the_file_with_its_comments() {
    let mut game = inspecting(Game::with_rules(
        "# Mine.\n[board]\nedge = 'wall' # Sharp.\n",
    ));
    click(&mut game, "Mode");
    click(&mut game, "wall");
    click(&mut game, "wrap");
    let switch = beside(&game, "map");
    game.click_at(switch)
        .frames(3)
        .click_at(switch + vec2(60.0, 0.0))
        .frames(3);
    click(&mut game, "Save over own.toml");

    let saved = std::fs::read_to_string(game.folder.path().join("modes/own.toml")).unwrap();
    assert!(
        saved.starts_with("# Mine.\n[board]\nedge = \"wrap\" # Sharp.\nmap = "),
        "{saved}"
    );
    assert_eq!(
        saved.split("map = ").nth(1).unwrap().matches('#').count(),
        1
    );
    assert_eq!(&Mode::parse("own", saved).unwrap(), game.resource::<Mode>());
    assert_eq!(game.wait_ms(1000).notice(), "");
}

#[test]
fn a_theme_is_chosen_from_a_list_and_the_plot_times_frames_and_ticks() {
    let mut game = inspecting(Game::of("wrap"));
    let background = game.resource::<ClearColor>().0;
    click(&mut game, "Mode");
    click(&mut game, "lagoon");
    click(&mut game, "contrast");
    assert_ne!(game.resource::<ClearColor>().0, background);

    game.key(ArrowUp).ticks(3).frames(1);
    assert!(texts(&game).contains(&"frame  15.000 ms"));
    assert!(
        texts(&game)
            .iter()
            .any(|text| text.starts_with("tick ") && !text.ends_with(" 0.000 ms"))
    );
}

#[test]
fn a_twists_resource_is_among_the_resources() {
    let mut game = twists::game("twists = ['example:bonus']");
    game.resize(1280.0, 1400.0);
    let mut game = inspecting(game);
    click(&mut game, "Resources");
    assert!(texts(&game).contains(&"Meals"));
}
