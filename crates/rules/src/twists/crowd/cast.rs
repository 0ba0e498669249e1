//! Gives each rival a name and a character. Both follow from its place among the rivals, so a
//! player who knows a name knows how that snake behaves.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::Goal;
use crate::twist_api::{Head, Mode};

/// A name is one of these and one of [`ENDINGS`], which makes enough for the largest crowd.
const BEGINNINGS: [&str; 16] = [
    "Pip", "Bram", "Zig", "Mol", "Tum", "Fen", "Quil", "Dob", "Lum", "Sab", "Wob", "Gil", "Nib",
    "Rol", "Hob", "Jun",
];
const ENDINGS: [&str; 16] = [
    "kin", "bo", "let", "ra", "wick", "sy", "do", "li", "nix", "ta", "by", "zo", "ri", "mo", "ka",
    "vi",
];

/// The characters are dealt in this order, again and again.
const DEAL: [Character; 7] = [
    Character::Circler,
    Character::Grazer,
    Character::Hunter,
    Character::Scavenger,
    Character::Coward,
    Character::Grazer,
    Character::Grazer,
];

/// Marks the head of a snake of the crowd. JSON lists its fields.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rival {
    /// What the top ten call it, in every language.
    pub name: String,
    /// How it behaves.
    pub character: Character,
}

/// What a rival does beside eating.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Character {
    /// It minds its food, and nothing else.
    Grazer,
    /// It dashes past a snake, and cuts across its way.
    Hunter,
    /// It flees from any head that comes near.
    Coward,
    /// It rushes to the food that a death has left.
    Scavenger,
    /// Once it is long, it circles a snake that is much shorter.
    Circler,
}

impl Rival {
    /// Returns the rival at this place among the rivals, counting from 0.
    pub fn at(place: usize) -> Self {
        // Each round of the beginnings shifts the endings by one more, so no name comes twice.
        let beginning = BEGINNINGS[place % BEGINNINGS.len()];
        let ending = ENDINGS[(place + place / BEGINNINGS.len()) % ENDINGS.len()];
        Self {
            name: format!("{beginning}{ending}"),
            character: DEAL[place % DEAL.len()],
        }
    }
}

pub(super) fn cast_rivals(heads: Query<(Entity, &Head)>, mode: Res<Mode>, mut commands: Commands) {
    for (entity, head) in &heads {
        if head.is_wild() {
            let rival = Rival::at(head.snake() - mode.players());
            commands.entity(entity).insert((rival, Goal::Roam));
        }
    }
}
