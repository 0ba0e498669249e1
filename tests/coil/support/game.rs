//! The whole game with no window and a fake clock, and ways to see what it shows.
//!
//! The other files of this folder add methods to [`Game`]. Those that act return the game, so that
//! a test can chain them: `game.key(ArrowUp).ticks(2).head()`.

use std::{cell::Cell, fs, path::Path, sync::Arc, time::Duration};

use bevy::{
    core_pipeline::{CorePipelinePlugin, core_2d::Core2dPlugin},
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
};
use coil_snake::{CoilPlugin, Direction, Mode, Run, Snapshot, Status};
use tempfile::TempDir;

use super::{calendar, folder, screenshots, windowless};

/// How much time passes in each frame, unless a test asks for another length.
pub const FRAME: Duration = Duration::from_millis(15);

/// How many frames [`Game::until`] runs before it fails the test.
const MAX_FRAMES_TO_WAIT: u32 = 20_000;

thread_local! {
    /// The master seed of the next game that this test opens. It counts up, so that each game has
    /// seeds of its own, and the same ones every time that the test runs.
    static MASTER_SEED: Cell<u64> = Cell::new(first_master_seed());
}

/// Returns 0, unless `COIL_MASTER_SEED` asks for other seeds.
fn first_master_seed() -> u64 {
    std::env::var("COIL_MASTER_SEED").map_or(0, |seed| seed.parse().unwrap())
}

/// Returns a seed that this test has not had yet.
pub fn next_seed() -> u64 {
    MASTER_SEED.replace(MASTER_SEED.get() + 1)
}

/// Something that a player does, for a test that tries each of several ways.
pub type Action = fn(&mut Game) -> &mut Game;

/// One running copy of the game, with all of its real plugins.
pub struct Game {
    pub app: App,
    /// The entity of the window, which exists only as a component.
    pub window: Entity,
    /// The temporary folder with the game's data. It is deleted when the last game that shares it
    /// ends.
    pub folder: Arc<TempDir>,
}

impl Game {
    /// Opens the game for the first time, with an empty data folder.
    pub fn at_title() -> Self {
        Self::open(CoilPlugin::default(), Arc::new(folder()))
    }

    /// Opens the game at the title, in the language with this tag.
    pub fn speaking(language: &str) -> Self {
        Self::open(CoilPlugin::default().language(language), Arc::new(folder()))
    }

    /// Opens the game at the start of a shipped mode, with seed 1.
    pub fn of(mode: &str) -> Self {
        Self::open(CoilPlugin::default().mode(mode).seed(1), Arc::new(folder()))
    }

    /// Saves these rules as `modes/own.toml`, and opens the game at their start, with seed 1.
    pub fn with_rules(rules: &str) -> Self {
        Self::with_rules_in(CoilPlugin::default(), rules)
    }

    /// Does what [`Self::with_rules`] does, with a plugin that the test has configured.
    pub fn with_rules_in(coil: CoilPlugin, rules: &str) -> Self {
        let folder = Arc::new(folder());
        fs::create_dir(folder.path().join("modes")).unwrap();
        fs::write(folder.path().join("modes/own.toml"), rules).unwrap();
        Self::open(coil.mode("own").seed(1), folder)
    }

    /// Opens the game with this data folder.
    pub fn open(coil: CoilPlugin, folder: Arc<TempDir>) -> Self {
        Self::open_at(coil, folder.path(), folder.clone())
    }

    /// Opens the game with any path as its data folder, and keeps `folder` alive while it runs.
    pub fn open_at(coil: CoilPlugin, data_dir: &Path, folder: Arc<TempDir>) -> Self {
        let coil = coil
            .data_dir(data_dir)
            .master_seed(next_seed())
            .wall_clock(calendar::clock());
        let mut app = App::new();
        if screenshots::folder().is_some() {
            app.add_plugins(screenshots::engine);
        } else {
            // The engine's 3D pipeline parses dozens of shaders for each app, and nothing draws.
            let engine = windowless::engine().disable::<CorePipelinePlugin>();
            app.add_plugins(engine.add(Core2dPlugin));
        }
        app.add_plugins(coil);
        // `App::run` would call these two. The tests call `App::update` instead, a frame at a time.
        app.finish();
        app.cleanup();

        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).unwrap();
        let mut game = Self {
            app,
            window,
            folder,
        };
        game.frames(3);
        game
    }

    /// Opens another game on the same data folder, which stands for a second window or the next
    /// start.
    pub fn another(&self) -> Self {
        Self::open(CoilPlugin::default(), self.folder.clone())
    }

    /// Runs one frame, in which this much time passes.
    pub fn frame_of(&mut self, length: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length))
            .update();
        self
    }

    /// Runs this many frames.
    pub fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.frame_of(FRAME);
        }
        self
    }

    /// Runs frames until this many milliseconds of the game's time have passed.
    pub fn wait_ms(&mut self, millis: u32) -> &mut Self {
        self.frames(millis.div_ceil(FRAME.as_millis() as u32))
    }

    /// Runs frames until the condition holds.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..MAX_FRAMES_TO_WAIT {
            if done(self) {
                return self;
            }
            self.frames(1);
        }
        panic!("still waiting at {}", self.status());
    }

    /// Runs frames until [`Self::state`] starts with these words.
    #[track_caller]
    pub fn until_state(&mut self, state: &str) -> &mut Self {
        self.until(|game| game.state().starts_with(state))
    }

    /// Runs frames until a menu item has the focus, which after a run means that its result is
    /// shown.
    #[track_caller]
    pub fn until_result(&mut self) -> &mut Self {
        self.until(|game| game.status().focus.is_some())
    }

    /// Runs frames until this many more ticks have been played.
    #[track_caller]
    pub fn ticks(&mut self, count: u32) -> &mut Self {
        let last = self.tick() + count;
        self.until(|game| game.tick() >= last)
    }

    /// Returns one of the game's resources.
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Returns what the game would tell a screen reader.
    pub fn status(&self) -> &Status {
        self.resource()
    }

    /// Returns the menu's heading or the run's state, such as `Title` or `Playing. Score 3`.
    pub fn state(&self) -> &str {
        &self.status().state
    }

    /// Returns the words of the menu item that has the focus.
    pub fn focused(&self) -> &str {
        self.status().focus.as_deref().unwrap_or_default()
    }

    /// Returns the id of the menu item that has the focus, which is the same in every language. It
    /// is empty when no menu is open.
    pub fn focused_id(&self) -> &str {
        let Some(item) = self.resource::<InputFocus>().get() else {
            return "";
        };
        self.app.world().get::<Name>(item).map_or("", Name::as_str)
    }

    /// Returns the notice that lies over the screen, or an empty string.
    pub fn notice(&self) -> &str {
        self.status().notice.as_deref().unwrap_or_default()
    }

    /// Returns what the status says beyond its state and focus, or an empty string.
    pub fn detail(&self) -> &str {
        self.status().detail.as_deref().unwrap_or_default()
    }

    /// Returns the sentence of the detail that counts a level's stars, or an empty string.
    pub fn stars(&self) -> &str {
        let mut sentences = self.detail().split(". ");
        sentences
            .find(|part| part.ends_with("stars"))
            .unwrap_or_default()
    }

    pub fn mode(&self) -> &Mode {
        self.resource()
    }

    pub fn run(&self) -> &Run {
        self.resource()
    }

    pub fn tick(&self) -> u32 {
        self.run().tick()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.app.world())
    }

    /// Returns the cell of the first snake's head, as `(x, y)`.
    pub fn head(&self) -> (i32, i32) {
        let head = self.snapshot().snakes()[0].body()[0];
        (head.x, head.y)
    }

    /// Returns the way that the first snake is going.
    pub fn heading(&self) -> Direction {
        self.snapshot().snakes()[0].heading()
    }

    /// Returns the way that each snake is going.
    pub fn headings(&self) -> Vec<Direction> {
        self.snapshot()
            .snakes()
            .iter()
            .map(|snake| snake.heading())
            .collect()
    }

    /// Returns the place in the window at which the camera shows a cell.
    pub fn on_screen(&self, cell: coil_snake::Cell) -> Rect {
        let world = self.app.world();
        let mut cameras = world.try_query::<(&Transform, &Projection)>().unwrap();
        let (camera, Projection::Orthographic(lens)) = cameras.single(world).unwrap() else {
            panic!("the camera is not orthographic")
        };
        let window = world.get::<Window>(self.window).unwrap();
        // The world's y axis points up, and the window's points down.
        let offset = (cell.centre() - camera.translation.xy()) * vec2(1.0, -1.0) / lens.scale;
        Rect::from_center_size(window.size() / 2.0 + offset, Vec2::splat(1.0 / lens.scale))
    }

    /// Lists each UI node that takes up room, as its text (or else its name) and its place.
    pub fn nodes(&self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let mut query = world
            .try_query::<(
                Option<&Text>,
                Option<&Name>,
                &ComputedNode,
                &UiGlobalTransform,
            )>()
            .unwrap();

        let mut nodes = Vec::new();
        for (text, name, node, transform) in query.iter(world) {
            if node.is_empty() {
                continue;
            }
            let place = Rect::from_center_size(transform.translation, node.size());
            if let Some(text) = text {
                nodes.push((text.0.clone(), place));
            } else if let Some(name) = name {
                nodes.push((name.to_string(), place));
            }
        }
        nodes
    }

    /// Whether the text or name of any UI node contains these words.
    pub fn shows(&self, words: &str) -> bool {
        self.nodes().iter().any(|(text, _)| text.contains(words))
    }

    /// Returns the place of the first UI node that has exactly this text or name.
    #[track_caller]
    pub fn place_of(&self, what: &str) -> Rect {
        let nodes = self.nodes();
        let Some((_, place)) = nodes.iter().find(|(text, _)| text == what) else {
            panic!("no {what:?} among {nodes:?}");
        };
        *place
    }

    /// Counts the entities that have this `Name`.
    pub fn count_named(&self, name: &str) -> usize {
        let world = self.app.world();
        let mut names = world.try_query::<&Name>().unwrap();
        names
            .iter(world)
            .filter(|other| other.as_str() == name)
            .count()
    }
}
