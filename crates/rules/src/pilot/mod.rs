//! The seat of a pilot, which steers like any player: it looks at the board and makes presses.
//!
//! The pilots that come with Coil are in the `coil-bots` crate.

mod asking;
mod bird;
mod sight;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_platform::time::Instant;
use bevy_utils::default;

pub use self::{
    asking::ask_pilot,
    sight::{Scene, Sight, Signs, SnakeSight},
};
use crate::{
    game::{Press, Restored, Sim, Tick},
    grid::{Cell, Direction},
    mode::MAX_SNAKES,
};

/// Lets seated pilots press before each tick.
pub fn plugin(app: &mut App) {
    app.init_resource::<Pilots>()
        .add_plugins(bird::plugin)
        .add_observer(|_: On<Restored>, mut pilots: ResMut<Pilots>| pilots.decided = default())
        .add_systems(FixedUpdate, press.in_set(Tick::Begin));
}

/// Steers one snake. `examples/pilot.rs` has a short one.
pub trait Pilot: Send + Sync + 'static {
    /// The press to make before the next tick, if any.
    fn steer(&mut self, sight: &Sight) -> Option<Direction>;

    /// The cells that the snake means to enter, in order, for a viewer to draw.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// Who is steered by a pilot, and what each has decided.
#[derive(Resource, Default)]
pub struct Pilots {
    /// The pilot of each player who has one.
    pub seated: [Option<Box<dyn Pilot>>; MAX_SNAKES],
    /// The players whose moves come from outside the program.
    is_guest: [bool; MAX_SNAKES],
    /// What those who have thought about the next tick will press.
    decided: [Option<Option<Direction>>; MAX_SNAKES],
}

impl Pilots {
    /// Whether a pilot or a bot from outside has this player's snake.
    pub fn steers(&self, player: usize) -> bool {
        self.seated
            .get(player)
            .is_some_and(|pilot| pilot.is_some() || self.is_guest[player])
    }

    /// From now on a tick waits until it is told what this player does.
    pub fn leave_to_guest(&mut self, player: usize) {
        (self.seated[player], self.is_guest[player]) = (None, true);
    }

    /// Takes a guest's answer for the next tick.
    pub fn decide(&mut self, player: usize, press: Option<Direction>) {
        self.decided[player] = Some(press);
    }

    /// Whether a living guest has yet to answer.
    pub fn waits_for_guest(&self, scene: &Scene) -> bool {
        scene
            .players()
            .any(|player| self.is_guest[player] && self.has_to_decide(player))
    }

    /// What those who have thought about the next tick will press.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        let decided = self.decided.iter().enumerate();
        decided.filter_map(|(player, decision)| {
            Some(Press {
                player,
                direction: decision.flatten()?,
            })
        })
    }

    fn has_to_decide(&self, player: usize) -> bool {
        self.steers(player) && self.decided[player].is_none()
    }

    /// Lets the pilots decide on the next tick, one after another, and says whether all have. At least
    /// one does, however late it is.
    pub fn think_until(&mut self, deadline: Option<Instant>, scene: &Scene) -> bool {
        if !scene.players().any(|player| self.has_to_decide(player)) {
            return true;
        }
        let (snakes, food) = (scene.snakes(), scene.food());
        for &me in snakes.iter().filter(|snake| snake.is_main()) {
            if self.has_to_decide(me.player())
                && let Some(pilot) = &mut self.seated[me.player()]
            {
                self.decided[me.player()] = Some(pilot.steer(&scene.sight(me, &snakes, &food)));
                if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                    break;
                }
            }
        }
        !snakes
            .iter()
            .any(|snake| self.has_to_decide(snake.player()))
    }
}

impl Sim {
    /// Hands a player's snake to a pilot. In Crashy Bird every pilot flies the same, flawless way.
    pub fn set_pilot(&mut self, player: usize, pilot: Box<dyn Pilot>) {
        if !self.world().contains_resource::<Pilots>() {
            self.add_plugins(plugin);
        }
        if let Some(seat) = self
            .world_mut()
            .resource_mut::<Pilots>()
            .seated
            .get_mut(player)
        {
            *seat = Some(pilot);
        }
    }
}

fn press(mut pilots: ResMut<Pilots>, scene: Scene, mut commands: Commands) {
    // All look before any presses, so that none learns what another is about to do.
    pilots.think_until(None, &scene);
    pilots.presses().for_each(|press| commands.trigger(press));
    pilots.decided = default();
}
