//! Runs the rules in a world of their own, one tick for each call. `coil sim`, ghosts, replays and
//! tests all play a run in this way.

use std::mem::swap;

use bevy_app::{Plugins, prelude::*};
use bevy_ecs::{message::message_update_system, prelude::*};
use bevy_platform::cell::SyncCell;

use super::{GamePlugin, Hold, Press, Run, Snapshot, snapshot::Journal, start};
use crate::{grid::Direction, mode::Mode};

/// Bevy drops old messages in each frame. A `Sim` has no frames, and does so after this many ticks.
const TICKS_BETWEEN_SWEEPS: u32 = 256;

/// A run with no window and no clock. It can be moved to another thread.
///
/// ```
/// use coil_rules::{game::Sim, grid::{Cell, Direction}, mode::Mode};
///
/// let mut sim = Sim::new(Mode::default(), 1);
/// sim.press(0, Direction::Up);
/// sim.tick();
/// assert_eq!(sim.snapshot().snakes()[0].body()[0], Cell::new(4, 6));
/// ```
pub struct Sim {
    world: World,
    /// The part of an [`App`] that knows its plugins. A whole `App` could not move to another
    /// thread.
    plugins: SyncCell<SubApp>,
    /// The `FixedUpdate` schedule. Taking it out of the world for each tick would add a fifth to
    /// the cost.
    schedule: Option<Schedule>,
    unswept_ticks: u32,
    /// What is needed to take a turn back. It is made for the first turn that may need that.
    journal: Option<Journal>,
}

impl Sim {
    /// Starts a run of this mode, and stops before its first tick.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let plugins = SyncCell::new(SubApp::new());
        let mut sim = Self {
            world: World::new(),
            plugins,
            schedule: None,
            unswept_ticks: 0,
            journal: None,
        };
        sim.world.init_resource::<Schedules>();
        sim.world.init_resource::<AppTypeRegistry>();
        sim.add_plugins(GamePlugin).reset(mode, seed);
        sim
    }

    /// Starts another run, which is quicker than making another `Sim`. Plugins and pilots stay.
    pub fn reset(&mut self, mode: Mode, seed: u64) {
        self.journal = None;
        start(self.world_mut(), mode, seed);
    }

    /// Goes to the moment of a snapshot, which must be from a run of the same mode.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.restore(&mut self.world);
    }

    /// Remembers the present moment, for [`go_back_to_mark`](Self::go_back_to_mark).
    pub(super) fn mark(&mut self) {
        match &mut self.journal {
            Some(journal) => journal.mark(&mut self.world),
            None => self.journal = Some(Journal::begin(&mut self.world)),
        }
    }

    /// Takes back all since the mark. It works only in a turn-based mode, where `Pieces` is always
    /// watching.
    pub(super) fn go_back_to_mark(&mut self) {
        if let Some(journal) = &mut self.journal {
            journal.go_back(&mut self.world);
        }
    }

    /// Adds listeners of your own, whose systems belong in [`FixedUpdate`]. A rule that is added in
    /// this way is in no snapshot or replay; make it a [`Twist`](super::Twist).
    pub fn add_plugins<M>(&mut self, plugins: impl Plugins<M>) -> &mut Self {
        // Only an `App` can build a plugin, so an empty one borrows the world for a moment.
        let mut app = App::empty();
        swap(app.main_mut(), self.plugins.get());
        swap(app.world_mut(), self.world_mut());
        app.add_plugins(plugins);
        swap(app.world_mut(), &mut self.world);
        swap(app.main_mut(), self.plugins.get());
        self
    }

    /// Makes a press for a player, counting from 0.
    pub fn press(&mut self, player: usize, direction: Direction) {
        self.world.trigger(Press { player, direction });
        self.world.flush();
    }

    /// Puts a player's button down, or lets it go. With the twist `dash`, that starts or ends one.
    pub fn hold(&mut self, player: usize, is_down: bool) {
        self.world.trigger(Hold { player, is_down });
        self.world.flush();
    }

    /// Runs one tick, which does nothing once the run has ended. It refuses no press, even in a
    /// turn-based mode.
    pub fn tick(&mut self) {
        let world = &mut self.world;
        if self.unswept_ticks == TICKS_BETWEEN_SWEEPS {
            self.unswept_ticks = 0;
            world
                .run_system_cached(message_update_system)
                .expect("it takes only the world");
            world.clear_trackers();
        }
        self.unswept_ticks += 1;
        let schedule = self.schedule.get_or_insert_with(|| {
            world
                .resource_mut::<Schedules>()
                .remove(FixedUpdate)
                .expect("`GamePlugin` adds it")
        });
        schedule.run(world);
    }

    /// The tick, the outcome and the rest of the run's progress.
    pub fn run(&self) -> &Run {
        self.world.resource()
    }

    /// A copy of the run as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// The world that holds the run's entities and messages.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, with its schedule put back, for a caller who wants to change it.
    pub fn world_mut(&mut self) -> &mut World {
        if let Some(schedule) = self.schedule.take() {
            self.world.add_schedule(schedule);
        }
        &mut self.world
    }
}
