//! The game in a world of its own, ticked by hand: for `coil sim`, ghosts, replays and tests.

use bevy::{app::Plugins, ecs::message::message_update_system, prelude::*};

use super::{GamePlugin, Position, Press, Run, start};
use crate::{grid::Direction, mode::Mode};

/// With no frames to do it, old messages are dropped after this many ticks.
const TICKS_BETWEEN_SWEEPS: u32 = 256;

/// A run with no window and no clock.
///
/// ```
/// use coil_snake::{Cell, Direction, Mode, Sim};
///
/// let mut sim = Sim::new(Mode::default(), 1);
/// sim.press(0, Direction::Up);
/// sim.tick();
/// assert_eq!(sim.position().snakes()[0].body()[0], Cell::new(4, 6));
/// ```
pub struct Sim {
    app: App,
    /// Kept out of the world from tick to tick, since fetching it from there is a fifth of a tick.
    schedule: Option<Schedule>,
    unswept_ticks: u32,
}

impl Sim {
    /// The opening position of a mode.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let mut app = App::empty();
        app.init_resource::<AppTypeRegistry>().add_plugins(GamePlugin);
        start(app.world_mut(), mode, seed);
        Self { app, schedule: None, unswept_ticks: 0 }
    }

    /// Adds rules or listeners of your own. Their systems belong in [`FixedUpdate`].
    pub fn add_plugins<M>(&mut self, plugins: impl Plugins<M>) -> &mut Self {
        self.whole_app().add_plugins(plugins);
        self
    }

    /// Makes a press for a player, counting from 0.
    pub fn press(&mut self, player: usize, direction: Direction) {
        let world = self.app.world_mut();
        world.trigger(Press { player, direction });
        world.flush();
    }

    /// Runs one tick, which does nothing once the run has ended.
    pub fn tick(&mut self) {
        let world = self.app.world_mut();
        if self.unswept_ticks == TICKS_BETWEEN_SWEEPS {
            self.unswept_ticks = 0;
            world.run_system_cached(message_update_system).expect("it takes only the world");
            world.clear_trackers();
        }
        self.unswept_ticks += 1;
        let schedule = self.schedule.get_or_insert_with(|| {
            world.resource_mut::<Schedules>().remove(FixedUpdate).expect("`GamePlugin` adds it")
        });
        schedule.run(world);
    }

    /// The tick, the outcome and the rest of the run's progress.
    pub fn run(&self) -> &Run {
        self.world().resource()
    }

    /// A copy of the snakes, the food and the progress.
    pub fn position(&self) -> Position {
        Position::of(self.world())
    }

    /// The world that holds the run's entities and messages.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The same, to change.
    pub fn world_mut(&mut self) -> &mut World {
        self.whole_app().world_mut()
    }

    fn whole_app(&mut self) -> &mut App {
        if let Some(schedule) = self.schedule.take() {
            self.app.add_schedule(schedule);
        }
        &mut self.app
    }
}
