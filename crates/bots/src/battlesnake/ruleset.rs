//! Describes a mode as a Battlesnake ruleset. For Battlesnake's own modes that is exact, and for
//! any other it is the nearest that those settings come.

use coil_rules::{
    mode::{Edge, Mode},
    twists::{BattlesnakeSettings, RoyaleSettings},
};
use serde_json::{Value, json};

/// The most health that the protocol allows. It is also what a snake has in a mode without health.
pub(super) const FULL_HEALTH: u32 = 100;

const ROYALE: &str = "battlesnake-royale";

fn has_twist(mode: &Mode, name: &str) -> bool {
    mode.twists.iter().any(|twist| twist == name)
}

/// A request's `game.map`.
pub(super) fn map_name(mode: &Mode) -> &'static str {
    if has_twist(mode, ROYALE) {
        "royale"
    } else {
        "standard"
    }
}

/// What one entry of `board.hazards` costs. Outside Battlesnake's own modes each is a wall.
pub(super) fn hazard_damage(mode: &Mode) -> u32 {
    if has_twist(mode, "battlesnake") {
        mode.settings::<RoyaleSettings>().damage
    } else {
        FULL_HEALTH
    }
}

/// A request's `game.ruleset`.
pub(super) fn ruleset(mode: &Mode) -> Value {
    let mut food_chance = mode.food.every.map_or(0, |ticks| 100 / ticks);
    let mut shrink_every = 0;
    // Battlesnake sends the settings of royale in every game.
    if has_twist(mode, "battlesnake") {
        food_chance = mode.settings::<BattlesnakeSettings>().food_chance;
        shrink_every = mode.settings::<RoyaleSettings>().every;
    }
    json!({
        "name": ruleset_name(mode),
        "version": concat!("coil-", env!("CARGO_PKG_VERSION")),
        "settings": {
            "foodSpawnChance": food_chance,
            "minimumFood": mode.food.count,
            "hazardDamagePerTurn": hazard_damage(mode),
            "hazardMap": "",
            "hazardMapAuthor": "",
            "royale": { "shrinkEveryNTurns": shrink_every },
            "squad": {
                "allowBodyCollisions": false,
                "sharedElimination": false,
                "sharedHealth": false,
                "sharedLength": false,
            },
        },
    })
}

fn ruleset_name(mode: &Mode) -> &'static str {
    let wraps = mode.board.edge == Edge::Wrap;
    let constricts = has_twist(mode, "battlesnake-constrictor");
    if wraps && constricts {
        "wrapped_constrictor"
    } else if wraps {
        "wrapped"
    } else if constricts {
        "constrictor"
    } else if has_twist(mode, ROYALE) {
        "royale"
    } else if mode.players() == 1 {
        "solo"
    } else {
        "standard"
    }
}
