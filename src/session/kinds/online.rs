//! What the screens show of play between devices. The rounds themselves are played by `online`.

use bevy::prelude::*;
use coil_rules::{localization::Phrase, replay::PlayerName};

use crate::session::Seat;

/// This resource exists while the player is in an online room, whatever is on the screen.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct InRoom {
    /// What the player should know for as long as it lasts, such as that they only watch the round.
    pub note: Phrase,
}

/// The players of an online round. Each list is in the order of the players.
#[derive(Clone, PartialEq)]
pub(crate) struct OnlineRound {
    pub names: Vec<PlayerName>,
    pub wardrobe: Wardrobe,
    pub seats: Vec<Seat>,
    pub standing: Standing,
}

/// How the players of a round stand in its match.
#[derive(Clone, PartialEq)]
pub(crate) struct Standing {
    pub wins: Vec<u32>,
    pub wins_needed: u32,
    /// The id of the match, once someone has won it.
    pub won_match: Option<u64>,
}

/// The skins of all the people that a room knows. Colours are given out in that order, so a
/// person's stay the same whoever else plays.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Wardrobe {
    /// The id of each person's skin.
    pub skins: Vec<String>,
    /// For each player, the index of their skin. A bot has none.
    pub worn: Vec<Option<usize>>,
}
