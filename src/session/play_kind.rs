//! What a run is for, and what always follows from that.

use bevy::prelude::*;
use chrono::NaiveDate;
use coil_rules::{
    localization::{Phrase, phrase},
    mode::{Mode, journey::Level},
};
use serde::{Deserialize, Serialize};

use super::{
    Seat, Session,
    kinds::{OnlineRound, Party, journey},
};
use crate::{screen::Screen, storage::Ranking};

/// What a run is for. A kind that acts during a run has a plugin in [`kinds`](super::kinds).
///
/// Continue stores it as JSON, so the names must not change. It cannot hold the kinds that are skipped.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PlayKind {
    /// A run of a mode for its own sake.
    #[serde(rename = "play")]
    Solo,
    /// A run against the ghost of the session's replay.
    Race,
    /// A run on this day's board, which is the same for everyone.
    Daily(NaiveDate),
    /// A race on the board of an earlier day. It is filed under that day, and keeps no streak.
    PastDaily(NaiveDate),
    Journey(#[serde(with = "journey::level_id")] Level),
    /// A round of a match at this device.
    Party(Party),
    /// A round of a match between devices.
    #[serde(skip)]
    #[cfg_attr(not(feature = "online"), expect(dead_code))]
    Online(OnlineRound),
    /// A try of the editor's draft, which leaves nothing in the records.
    #[serde(skip)]
    Trial,
    /// The autopilot plays in the viewer.
    #[serde(skip)]
    Watch,
    /// The session's replay plays in the viewer.
    #[serde(skip)]
    Review,
    /// The autopilot plays behind the menus.
    #[serde(skip)]
    Backdrop,
    /// A level's opening position stands behind the menus, since an autopilot would spoil it.
    #[serde(skip)]
    Still,
}

/// A run condition, which is to a kind of play what `in_state` is to a state.
pub(crate) fn playing(kind: PlayKind) -> impl Fn(Res<Session>) -> bool + Clone {
    move |session: Res<Session>| session.kind == kind
}

impl PlayKind {
    pub fn screen(&self) -> Screen {
        match self {
            Self::Solo
            | Self::Race
            | Self::Daily(_)
            | Self::PastDaily(_)
            | Self::Journey(_)
            | Self::Party(_)
            | Self::Online(_)
            | Self::Trial => Screen::Run,
            Self::Watch | Self::Review => Screen::Viewer,
            Self::Backdrop | Self::Still => Screen::Menus,
        }
    }

    pub fn seats(&self, mode: &Mode) -> Vec<Seat> {
        match self {
            Self::Solo
            | Self::Race
            | Self::Daily(_)
            | Self::PastDaily(_)
            | Self::Journey(_)
            | Self::Trial => Seat::for_people(mode),
            Self::Party(party) => party.players().cloned().collect(),
            Self::Online(round) => round.seats.clone(),
            Self::Watch | Self::Backdrop => Seat::for_autopilot(mode.players()),
            Self::Review | Self::Still => Vec::new(),
        }
    }

    /// What the run is compared with, if it was played at this game speed.
    pub fn ranking<'a>(&self, mode: &'a Mode, pace: u32) -> Option<Ranking<'a>> {
        match self.day() {
            Some(day) => Some(Ranking::Daily { day, pace }),
            None if self.counts() => Ranking::by_rules(mode, pace),
            None => None,
        }
    }

    /// The day whose board is being played.
    pub fn day(&self) -> Option<NaiveDate> {
        match self {
            Self::Daily(day) | Self::PastDaily(day) => Some(*day),
            _ => None,
        }
    }

    /// Whether its runs go into the records at all.
    pub fn counts(&self) -> bool {
        !matches!(self, Self::Party(_) | Self::Online(_) | Self::Trial)
    }

    /// Whether its runs are rounds between people, which set no records and which no one key voids.
    pub fn is_match(&self) -> bool {
        matches!(self, Self::Party(_) | Self::Online(_))
    }

    /// Whether it is shared with other devices. Its plugin then runs the ticks and hears the presses,
    /// as [`SharedPress`](super::events::SharedPress), and it can be neither stopped, restarted nor saved.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Online(_))
    }

    /// What a player is called, if not by number.
    pub fn name(&self, player: usize) -> Option<Phrase> {
        match self {
            Self::Online(round) => Some(round.name(player)),
            _ => None,
        }
    }

    /// The id of the skin that a player has chosen to wear among other snakes.
    pub fn skin(&self, player: usize) -> Option<&str> {
        match self {
            Self::Online(round) => round.skins.get(player).map(String::as_str),
            _ => None,
        }
    }

    /// The rounds that a player has won, and how many win the match.
    pub fn wins(&self, player: usize) -> Option<(u32, u32)> {
        match self {
            Self::Party(party) => Some((*party.wins.get(player)?, party.wins_needed)),
            Self::Online(round) => Some((*round.wins.get(player)?, round.wins_needed)),
            _ => None,
        }
    }

    /// Whether someone has won the whole match.
    pub fn has_champion(&self) -> bool {
        match self {
            Self::Party(party) => party.has_champion(),
            Self::Online(round) => round.has_champion,
            _ => false,
        }
    }

    /// Whether there is more of it to continue when the run has ended.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Party(party) => party.is_under_way(),
            _ => false,
        }
    }

    /// Whether the ready screen says what this twist or kind of tile does.
    pub fn explains(&self, idea: &str) -> bool {
        match self {
            Self::Journey(level) => level.introduces(idea),
            Self::Trial => false,
            _ => true,
        }
    }

    /// What Continue calls it, if not by its mode and score.
    pub fn summary(&self) -> Option<Phrase> {
        match self {
            Self::Journey(level) => Some(phrase!("continue.journey", level = level.title())),
            Self::Party(party) => Some(phrase!("continue.party", tally = party.tally())),
            _ => None,
        }
    }
}
