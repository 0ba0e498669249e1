//! What each character of rival wants, given what it sees. `moves.rs` then steers it there.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{
    Character,
    surroundings::{Figure, Scene, Surroundings},
};
use crate::twist_api::{Cell, Direction};

/// A hunter aims at the cell this far ahead of its prey.
const LEAD: i32 = 4;
/// A coward flees from a head within this many steps.
const FRIGHT: i32 = 5;
/// It dashes from one within this many.
const PANIC: i32 = 3;
/// A circler keeps about this many cells from its prey.
const ORBIT: i32 = 2;
/// It is at least this long, and twice as long as its prey.
const SHORTEST_CIRCLER: usize = 22;
/// So much leftover food in sight is a fresh death, and not the crumbs of a dash.
const FEAST: usize = 3;
/// A rival's appetite falls with each time that it has this length, so that giants do not wall up
/// the board.
const SATING_LENGTH: usize = 45;
/// A rival dashes only while it is longer than this.
const SHORTEST_DASHER: usize = 6;

// These are the chances in a hundred that a rival does something after one look around.
/// It goes for plain food, which is more likely if it wants to grow.
const APPETITE: u32 = 25;
const GREAT_APPETITE: u32 = 45;
/// It leaves alone a snake that it could chase.
const SPARING: u32 = 50;
/// It gives up a chase.
const TIRING: u32 = 15;

/// What a rival is doing. A number in it is that of another snake.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    /// It goes nowhere in particular.
    Roam,
    /// It goes to the food on this cell.
    Graze(Cell),
    /// It rushes to what a dead snake has left on this cell.
    Feast(Cell),
    CutOff(u32),
    Flee(u32),
    Circle(u32),
    /// It is dead until this tick.
    ComeBack(u32),
}

/// Where a goal draws a rival in one tick.
pub(super) struct Course {
    /// The cell to get to. With none, any way will do.
    pub target: Option<Cell>,
    /// Whether to get away from that cell instead.
    pub flees: bool,
    pub dashes: bool,
    /// Whether the rival is after another snake.
    pub is_chase: bool,
}

/// The state of mind in which a rival chooses a goal.
pub(super) struct Mood {
    pub character: Character,
    /// A random number below 100.
    pub whim: u32,
    /// Whether the run has just begun, so that players are left alone.
    pub is_truce: bool,
}

impl Goal {
    /// Chooses what to do next, after a look around.
    pub fn next(self, me: Figure, mood: &Mood, seen: &Surroundings, scene: &Scene) -> Self {
        // A chase goes on while the prey is in sight, until the rival tires of it.
        if self.is_chase() && mood.whim >= TIRING && self.course(me, scene).is_some() {
            return self;
        }
        if let Some(goal) = Self::of_character(me, mood, seen, scene) {
            return goal;
        }

        // Only a giant passes a feast by, but plain food tempts only now and then.
        let is_feasting = seen.leftovers >= FEAST && me.length < 2 * SATING_LENGTH;
        let is_under_way = matches!(self, Self::Graze(_)) && self.course(me, scene).is_some();
        let appetite = match mood.character {
            Character::Grazer | Character::Circler => GREAT_APPETITE,
            Character::Hunter | Character::Coward | Character::Scavenger => APPETITE,
        };
        let appetite = appetite / (1 + me.length / SATING_LENGTH) as u32;
        match (seen.leftover, seen.food) {
            (Some(cell), _) if is_feasting => Self::Graze(cell),
            _ if is_under_way => self,
            (_, Some(cell)) if mood.whim < appetite => Self::Graze(cell),
            _ => Self::Roam,
        }
    }

    /// The goal that only a rival of this character has, if what it sees calls for that.
    fn of_character(me: Figure, mood: &Mood, seen: &Surroundings, scene: &Scene) -> Option<Self> {
        if mood.character == Character::Scavenger && seen.leftovers >= FEAST {
            return seen.leftover.map(Self::Feast);
        }

        let other = seen.neighbour?;
        let number = other.number as u32;
        let feels_like_chase = mood.whim >= SPARING && !(other.is_player && mood.is_truce);
        let can_circle = me.length >= SHORTEST_CIRCLER.max(2 * other.length);
        match mood.character {
            Character::Coward if scene.distance(me.head, other.head) <= FRIGHT => {
                Some(Self::Flee(number))
            }
            Character::Hunter if feels_like_chase => Some(Self::CutOff(number)),
            Character::Circler if feels_like_chase && can_circle => Some(Self::Circle(number)),
            _ => None,
        }
    }

    fn is_chase(self) -> bool {
        matches!(self, Self::CutOff(_) | Self::Circle(_))
    }

    /// Returns where the goal leads now, or `None` if it has been reached or is gone.
    pub fn course(self, me: Figure, scene: &Scene) -> Option<Course> {
        let mut course = match self {
            Self::Roam => Course::ROAMING,
            Self::Graze(cell) | Self::Feast(cell) => {
                scene.board.food_at(cell)?;
                let is_rush = self == Self::Feast(cell) && scene.distance(me.head, cell) > 2;
                Course::to(cell, is_rush)
            }
            Self::CutOff(number) => cut_off(me, scene.in_sight(number, me)?, scene)?,
            Self::Circle(number) => circle(me, scene.in_sight(number, me)?, scene),
            Self::Flee(number) => {
                let threat = scene.in_sight(number, me)?.head;
                Course {
                    flees: true,
                    ..Course::to(threat, scene.distance(me.head, threat) <= PANIC)
                }
            }
            Self::ComeBack(_) => return None,
        };
        course.is_chase = self.is_chase();
        course.dashes &= me.length > SHORTEST_DASHER;
        Some(course)
    }
}

impl Course {
    pub const ROAMING: Self = Self {
        target: None,
        flees: false,
        dashes: false,
        is_chase: false,
    };

    fn to(cell: Cell, dashes: bool) -> Self {
        Self {
            target: Some(cell),
            dashes,
            ..Self::ROAMING
        }
    }
}

/// Aims ahead of the prey, and dashes for as long as the prey would get there first. It is done
/// once it lies across the prey's way.
fn cut_off(me: Figure, prey: Figure, scene: &Scene) -> Option<Course> {
    let target = scene.wrapped(prey.head.shifted(prey.facing, LEAD));
    let is_across = (1..=LEAD).any(|steps| {
        let cell = scene.wrapped(prey.head.shifted(prey.facing, steps));
        scene.board.snake_at(cell) == Some(me.number)
    });
    if is_across {
        return None;
    }
    Some(Course::to(target, scene.distance(me.head, target) >= LEAD))
}

/// Aims at the next corner of a square around the prey, going clockwise. It takes a dash to get
/// round a snake that moves.
fn circle(me: Figure, prey: Figure, scene: &Scene) -> Course {
    let right = me.head.x - prey.head.x;
    let down = me.head.y - prey.head.y;
    let side = if down < 0 && -down > right && -down >= -right {
        Direction::Up
    } else if right > 0 && right > down {
        Direction::Right
    } else if down > 0 && down > -right {
        Direction::Down
    } else {
        Direction::Left
    };
    let corner = prey.head.shifted(side, ORBIT);
    let target = scene.wrapped(corner.shifted(side.turned(1), ORBIT));
    Course::to(target, true)
}
