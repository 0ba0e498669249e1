//! The whole game on a made-up clock, used as a player uses it: by the engine's raw input messages.

use std::{cell::Cell, fs, path::Path, sync::Arc, time::Duration};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowCloseRequested, WindowEvent, WindowFocused, WindowResized},
};
use coil_snake::{CoilPlugin, Direction, Position, Run, Status};
use tempfile::TempDir;

use super::{calendar, folder, json, windowless};

pub const FRAME: Duration = Duration::from_millis(15);

thread_local! {
    /// Each game of a test has seeds of its own, and the same ones every time. `COIL_LUCK` deals others.
    static LUCK: Cell<u64> = Cell::new(std::env::var("COIL_LUCK").map_or(0, |luck| luck.parse().unwrap()));
}

pub struct Game {
    pub app: App,
    pub window: Entity,
    pub folder: Arc<TempDir>,
}

impl Game {
    pub fn at_title() -> Self {
        Self::open(CoilPlugin::default(), Arc::new(folder()))
    }

    /// At the start of a shipped mode, with seed 1.
    pub fn of(mode: &str) -> Self {
        Self::open(CoilPlugin::default().mode(mode).seed(1), Arc::new(folder()))
    }

    /// At the start of a mode in the data folder, `modes/own.toml`.
    pub fn with_rules(rules: &str) -> Self {
        let folder = Arc::new(folder());
        fs::create_dir(folder.path().join("modes")).unwrap();
        fs::write(folder.path().join("modes/own.toml"), rules).unwrap();
        Self::open(CoilPlugin::default().mode("own").seed(1), folder)
    }

    pub fn open(coil: CoilPlugin, folder: Arc<TempDir>) -> Self {
        Self::open_at(coil, folder.path(), folder.clone())
    }

    pub fn open_at(coil: CoilPlugin, data_dir: &Path, folder: Arc<TempDir>) -> Self {
        let mut app = App::new();
        let luck = LUCK.replace(LUCK.get() + 1);
        app.add_plugins((
            windowless::engine(),
            coil.data_dir(data_dir).luck(luck).wall_clock(calendar::clock()),
        ));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window, folder };
        game.frames(3);
        game
    }

    /// Another window on the same data folder, or the next start.
    pub fn another(&self) -> Self {
        Self::open(CoilPlugin::default(), self.folder.clone())
    }

    pub fn frame_of(&mut self, length: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| _ = self.frame_of(FRAME));
        self
    }

    pub fn wait_ms(&mut self, millis: u32) -> &mut Self {
        self.frames(millis.div_ceil(FRAME.as_millis() as u32))
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if done(self) {
                return self;
            }
            self.frames(1);
        }
        panic!("still waiting at {}", self.status());
    }

    #[track_caller]
    pub fn until_state(&mut self, state: &str) -> &mut Self {
        self.until(|game| game.state().starts_with(state))
    }

    #[track_caller]
    pub fn until_result(&mut self) -> &mut Self {
        self.until(|game| game.status().focus.is_some())
    }

    #[track_caller]
    pub fn ticks(&mut self, count: u32) -> &mut Self {
        let last = self.tick() + count;
        self.until(|game| game.tick() >= last)
    }

    pub fn send(&mut self, message: impl Message + Clone + Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(message.clone());
        self.app.world_mut().write_message::<WindowEvent>(message.into());
        self
    }

    pub fn key_message(
        &mut self,
        key_code: KeyCode,
        letter: &str,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let logical_key = Key::Character(letter.into());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        })
    }

    pub fn hold(&mut self, key: KeyCode) -> &mut Self {
        let on_qwerty = format!("{key:?}").strip_prefix("Key").unwrap_or("?").to_lowercase();
        self.key_message(key, &on_qwerty, ButtonState::Pressed, false)
    }

    /// Presses and releases the key in this place, on a layout where it types this.
    pub fn type_key(&mut self, key: KeyCode, letter: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_message(key, letter, state, false);
        }
        self.frames(1)
    }

    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused }).frames(1)
    }

    pub fn quit(&mut self) -> &mut Self {
        self.send(WindowCloseRequested { window: self.window })
            .until(|game| game.app.should_exit().is_some())
    }

    /// Presses and releases each key, all within one frame.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.hold(key).key_message(key, "?", ButtonState::Released, false);
        }
        self.frames(1)
    }

    pub fn key(&mut self, key: KeyCode) -> &mut Self {
        self.keys(&[key])
    }

    pub fn plug_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, true);
        pad
    }

    pub fn connect(&mut self, pad: Entity, connected: bool) -> &mut Self {
        let connection = match connected {
            true => GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.frames(1)
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            self.app.world_mut().write_message(RawGamepadEvent::Button(
                RawGamepadButtonChangedEvent::new(pad, button, value),
            ));
        }
        self.frames(1)
    }

    pub fn stick(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.app.world_mut().write_message(RawGamepadEvent::Axis(
                RawGamepadAxisChangedEvent::new(pad, axis, value),
            ));
        }
        self.frames(1)
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 0 })
    }

    /// Puts a finger down, moves it through the points and lifts it.
    pub fn stroke(&mut self, points: &[Vec2]) -> &mut Self {
        self.touch(TouchPhase::Started, points[0]);
        points[1..].iter().for_each(|&point| _ = self.touch(TouchPhase::Moved, point));
        self.touch(TouchPhase::Ended, points[points.len() - 1]).frames(2)
    }

    #[track_caller]
    pub fn tap(&mut self, what: &str) -> &mut Self {
        let middle = self.place_of(what).center();
        self.stroke(&[middle])
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: Some(Vec2::ONE) }).frames(2);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window }).frames(1);
        }
        self.frames(1)
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height }).frames(3)
    }

    pub fn drop_file(&mut self, name: &str, contents: &str) -> &mut Self {
        let path_buf = self.folder.path().join(name);
        fs::write(&path_buf, contents).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf }).frames(3)
    }

    /// Moves the focus down to the item with this label.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            if self.focused().split(": ").next() == Some(label) {
                return self;
            }
            self.key(KeyCode::ArrowDown);
        }
        panic!("no item {label:?} in {}", self.state());
    }

    /// Goes through the menus by keyboard, selecting each label in turn.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        labels.iter().for_each(|label| _ = self.focus(label).key(KeyCode::Enter));
        self
    }

    /// Steers for the food with the arrows until the score is reached.
    #[track_caller]
    pub fn eat(&mut self, score: u32) -> &mut Self {
        while self.run().top_score() < score {
            self.chase_food();
        }
        self
    }

    /// Plays one tick with the arrows: towards the food, and clear of what is in the way.
    #[track_caller]
    pub fn chase_food(&mut self) -> &mut Self {
        let position = self.position();
        let head = position.snakes()[0].body()[0];
        let food = position.food().next().unwrap_or(head);
        let board = self.app.world().resource::<coil_snake::Board>();
        let way = Direction::ALL.into_iter().min_by_key(|&way| {
            let next = board.step(head, way);
            (!board.is_open(next), next.x.abs_diff(food.x) + next.y.abs_diff(food.y))
        });
        let tick = self.tick();
        let arrows =
            [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
        self.key(arrows[way.unwrap() as usize]).until(|game| game.tick() > tick)
    }

    /// From Pause or the title, and back there.
    #[track_caller]
    pub fn set_speed(&mut self, percent: usize) -> &mut Self {
        self.choose(&["Settings"]).focus("Game speed").keys(&[KeyCode::ArrowRight; 5]);
        self.keys(&vec![KeyCode::ArrowLeft; (100 - percent) / 10]).key(KeyCode::Escape)
    }

    /// Ends the run where it stands, and gives its score.
    pub fn give_up(&mut self) -> u64 {
        let score = self.run().top_score();
        self.key(KeyCode::KeyR);
        score.into()
    }

    pub fn status(&self) -> &Status {
        self.app.world().resource()
    }

    pub fn state(&self) -> &str {
        &self.status().state
    }

    pub fn focused(&self) -> &str {
        self.status().focus.as_deref().unwrap_or_default()
    }

    pub fn notice(&self) -> &str {
        self.status().notice.as_deref().unwrap_or_default()
    }

    pub fn run(&self) -> &Run {
        self.app.world().resource()
    }

    pub fn tick(&self) -> u32 {
        self.run().tick()
    }

    pub fn position(&self) -> Position {
        Position::of(self.app.world())
    }

    pub fn head(&self) -> (i32, i32) {
        let head = self.position().snakes()[0].body()[0];
        (head.x, head.y)
    }

    pub fn heading(&self) -> Direction {
        self.position().snakes()[0].heading()
    }

    /// Each text or name of a UI node on the screen, with its place.
    pub fn nodes(&self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let mut nodes = world
            .try_query::<(Option<&Text>, Option<&Name>, &ComputedNode, &UiGlobalTransform)>()
            .unwrap();
        let place = |(text, name, node, at): (
            Option<&Text>,
            Option<&Name>,
            &ComputedNode,
            &UiGlobalTransform,
        )| {
            let words = text.map(|text| text.0.clone()).or(name.map(Name::to_string))?;
            (!node.is_empty()).then(|| (words, Rect::from_center_size(at.translation, node.size())))
        };
        nodes.iter(world).filter_map(place).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.nodes().iter().any(|(text, _)| text.contains(words))
    }

    #[track_caller]
    pub fn place_of(&self, what: &str) -> Rect {
        let nodes = self.nodes();
        nodes
            .iter()
            .find(|(text, _)| text == what)
            .unwrap_or_else(|| panic!("no {what:?} among {nodes:?}"))
            .1
    }

    pub fn count_named(&self, name: &str) -> usize {
        let world = self.app.world();
        world.try_query::<&Name>().unwrap().iter(world).filter(|own| own.as_str() == name).count()
    }

    /// Writes a file in the data folder.
    pub fn save(&mut self, name: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// The contents of a file in the data folder, or null if there is none.
    pub fn stored(&self, file: &str) -> serde_json::Value {
        let text = fs::read_to_string(self.folder.path().join(file));
        text.map(|text| json(&text)["data"].take()).unwrap_or_default()
    }

    /// The scores in each table of records on disk.
    pub fn recorded_scores(&self) -> Vec<Vec<u64>> {
        let scores = |table: &serde_json::Value| {
            table["entries"]
                .as_array()
                .unwrap()
                .iter()
                .map(|entry| entry["score"].as_u64().unwrap())
                .collect()
        };
        let records = self.stored("records.json");
        records["tables"]
            .as_object()
            .into_iter()
            .flat_map(|tables| tables.values())
            .map(scores)
            .collect()
    }
}
