//! The whole game on a made-up clock, and what it shows and stores.

use std::{cell::Cell, fs, path::Path, sync::Arc, time::Duration};

use bevy::{
    core_pipeline::{CorePipelinePlugin, core_2d::Core2dPlugin},
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
};
use coil_snake::{CoilPlugin, Direction, Run, Snapshot, Status};
use tempfile::TempDir;

use super::{atlases, calendar, folder, json, windowless};

pub const FRAME: Duration = Duration::from_millis(15);

thread_local! {
    /// Each game of a test has seeds of its own, and the same ones every time. `COIL_MASTER_SEED` deals others.
    static MASTER_SEED: Cell<u64> = Cell::new(std::env::var("COIL_MASTER_SEED").map_or(0, |master_seed| master_seed.parse().unwrap()));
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

    pub fn speaking(language: &str) -> Self {
        Self::open(CoilPlugin::default().language(language), Arc::new(folder()))
    }

    /// At the start of a shipped mode, with seed 1.
    pub fn of(mode: &str) -> Self {
        Self::open(CoilPlugin::default().mode(mode).seed(1), Arc::new(folder()))
    }

    /// At the start of a mode in the data folder, `modes/own.toml`.
    pub fn with_rules(rules: &str) -> Self {
        Self::with_rules_in(CoilPlugin::default(), rules)
    }

    pub fn with_rules_in(coil: CoilPlugin, rules: &str) -> Self {
        let folder = Arc::new(folder());
        fs::create_dir(folder.path().join("modes")).unwrap();
        fs::write(folder.path().join("modes/own.toml"), rules).unwrap();
        Self::open(coil.mode("own").seed(1), folder)
    }

    pub fn open(coil: CoilPlugin, folder: Arc<TempDir>) -> Self {
        Self::open_at(coil, folder.path(), folder.clone())
    }

    pub fn open_at(coil: CoilPlugin, data_dir: &Path, folder: Arc<TempDir>) -> Self {
        let mut app = App::new();
        let master_seed = MASTER_SEED.replace(MASTER_SEED.get() + 1);
        // The engine's 3D pipeline parses dozens of shaders for each app, and nothing here draws.
        let engine = windowless::engine()
            .disable::<CorePipelinePlugin>()
            .add(Core2dPlugin);
        app.add_plugins((
            engine,
            atlases::plugin,
            coil.data_dir(data_dir)
                .master_seed(master_seed)
                .wall_clock(calendar::clock()),
        ));
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(app.world())
            .unwrap();
        let mut game = Self {
            app,
            window,
            folder,
        };
        game.frames(3);
        game
    }

    /// Another window on the same data folder, or the next start.
    pub fn another(&self) -> Self {
        Self::open(CoilPlugin::default(), self.folder.clone())
    }

    pub fn frame_of(&mut self, length: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length))
            .update();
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

    pub fn status(&self) -> &Status {
        self.app.world().resource()
    }

    pub fn state(&self) -> &str {
        &self.status().state
    }

    pub fn focused(&self) -> &str {
        self.status().focus.as_deref().unwrap_or_default()
    }

    /// The same in every language, and empty where no menu is open.
    pub fn focused_id(&self) -> &str {
        let world = self.app.world();
        let item = world.resource::<InputFocus>().get();
        item.and_then(|item| world.get::<Name>(item))
            .map_or("", Name::as_str)
    }

    pub fn notice(&self) -> &str {
        self.status().notice.as_deref().unwrap_or_default()
    }

    pub fn detail(&self) -> &str {
        self.status().detail.as_deref().unwrap_or_default()
    }

    pub fn run(&self) -> &Run {
        self.app.world().resource()
    }

    pub fn tick(&self) -> u32 {
        self.run().tick()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.app.world())
    }

    pub fn head(&self) -> (i32, i32) {
        let head = self.snapshot().snakes()[0].body()[0];
        (head.x, head.y)
    }

    pub fn heading(&self) -> Direction {
        self.snapshot().snakes()[0].heading()
    }

    /// Each text or name of a UI node on the screen, with its place.
    pub fn nodes(&self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let mut nodes = world
            .try_query::<(
                Option<&Text>,
                Option<&Name>,
                &ComputedNode,
                &UiGlobalTransform,
            )>()
            .unwrap();
        let place = |(text, name, node, at): (
            Option<&Text>,
            Option<&Name>,
            &ComputedNode,
            &UiGlobalTransform,
        )| {
            let words = text
                .map(|text| text.0.clone())
                .or(name.map(Name::to_string))?;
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
        world
            .try_query::<&Name>()
            .unwrap()
            .iter(world)
            .filter(|own| own.as_str() == name)
            .count()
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
        text.map(|text| json(&text)["data"].take())
            .unwrap_or_default()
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
