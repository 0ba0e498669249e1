//! Lets a pilot steer a snake. It plays like any player: it looks at the board and makes presses.
//!
//! The pilots that come with Coil are in the `coil-bots` crate.

mod asking;
mod bird;
mod sight;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_platform::time::Instant;

pub use self::{
    asking::ask_pilot,
    sight::{Scene, Sight, SnakeSight, ThingSight},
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
        .add_observer(forget_decisions)
        .add_systems(FixedUpdate, press_for_pilots.in_set(Tick::Begin));
}

/// Steers one snake. `examples/pilot.rs` has a short one.
pub trait Pilot: Send + Sync + 'static {
    /// Returns the press to make before the next tick, if any.
    fn steer(&mut self, sight: &Sight) -> Option<Direction>;

    /// Returns the cells that the snake means to enter, in order, for a viewer to draw.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// Who is steered by a pilot, and what each has decided. Every array has an entry for each player.
///
/// A *guest* is a bot outside the program. It has no [`Pilot`], and its moves are handed in through
/// [`decide`](Self::decide).
#[derive(Resource, Default)]
pub struct Pilots {
    /// The pilot of each player who has one.
    pub seated: [Option<Box<dyn Pilot>>; MAX_SNAKES],
    is_guest: [bool; MAX_SNAKES],
    decisions: [Decision; MAX_SNAKES],
}

/// What a pilot or a guest will do before the next tick.
#[derive(Clone, Copy, Default, PartialEq)]
enum Decision {
    #[default]
    Pending,
    NoPress,
    Press(Direction),
}

impl Pilots {
    /// Returns whether a pilot or a guest steers this player's snake.
    pub fn steers(&self, player: usize) -> bool {
        if player >= MAX_SNAKES {
            return false;
        }
        self.seated[player].is_some() || self.is_guest[player]
    }

    /// Returns whether a guest steers this player's snake.
    pub fn is_guest(&self, player: usize) -> bool {
        self.is_guest.get(player) == Some(&true)
    }

    /// Gives a player's snake to another pilot or to none, and drops what the old one had decided.
    pub fn seat(&mut self, player: usize, pilot: Option<Box<dyn Pilot>>) {
        self.seated[player] = pilot;
        self.decisions[player] = Decision::Pending;
    }

    /// Hands a player's snake to a guest. Each tick then waits until it is told the guest's move.
    pub fn leave_to_guest(&mut self, player: usize) {
        self.seated[player] = None;
        self.is_guest[player] = true;
    }

    /// Notes what a player will press before the next tick. `None` is a decision to press nothing.
    pub fn decide(&mut self, player: usize, press: Option<Direction>) {
        self.decisions[player] = match press {
            Some(direction) => Decision::Press(direction),
            None => Decision::NoPress,
        };
    }

    /// Returns whether a living guest has yet to answer.
    pub fn waits_for_guest(&self, scene: &Scene) -> bool {
        scene
            .players_to_move()
            .any(|player| self.is_guest[player] && self.has_to_decide(player))
    }

    /// Iterates over the presses that have been decided on for the next tick.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        (0..MAX_SNAKES).filter_map(|player| match self.decisions[player] {
            Decision::Press(direction) => Some(Press { player, direction }),
            Decision::Pending | Decision::NoPress => None,
        })
    }

    fn has_to_decide(&self, player: usize) -> bool {
        self.steers(player) && self.decisions[player] == Decision::Pending
    }

    /// Lets the pilots decide on the next tick, one after another, and returns whether all have.
    ///
    /// At least one of them decides, even if the deadline has already passed.
    pub fn think_until(&mut self, deadline: Option<Instant>, scene: &Scene) -> bool {
        let mut players = scene.players_to_move();
        if !players.any(|player| self.has_to_decide(player)) {
            return true;
        }

        let snakes = scene.snakes();
        let food = scene.food();
        for &snake in &snakes {
            let player = snake.player();
            if !snake.needs_decision() || !self.has_to_decide(player) {
                continue;
            }
            let Some(pilot) = &mut self.seated[player] else {
                continue;
            };
            let press = pilot.steer(&scene.sight(snake, &snakes, &food));
            self.decide(player, press);
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }

        snakes
            .iter()
            .all(|snake| !snake.needs_decision() || !self.has_to_decide(snake.player()))
    }
}

impl Sim {
    /// Hands a player's snake to a pilot. In Crashy Bird every pilot flies the same, flawless way.
    pub fn set_pilot(&mut self, player: usize, pilot: Box<dyn Pilot>) {
        if !self.world().contains_resource::<Pilots>() {
            self.add_plugins(plugin);
        }
        // A pilot has no button, so it could never end a dash that it was handed.
        self.hold(player, false);
        let mut pilots = self.world_mut().resource_mut::<Pilots>();
        if let Some(seat) = pilots.seated.get_mut(player) {
            *seat = Some(pilot);
        }
    }
}

/// Makes every pilot's press for this tick.
fn press_for_pilots(mut pilots: ResMut<Pilots>, scene: Scene, mut commands: Commands) {
    // All of them decide before any presses, so that none learns what another is about to do.
    pilots.think_until(None, &scene);
    for press in pilots.presses() {
        commands.trigger(press);
    }
    pilots.decisions.fill(Decision::Pending);
}

/// Drops the decisions when a snapshot is restored, since they were made for another position.
fn forget_decisions(_: On<Restored>, mut pilots: ResMut<Pilots>) {
    pilots.decisions.fill(Decision::Pending);
}
