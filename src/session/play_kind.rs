//! The kinds of play, such as a solo run, the daily or a party, and how they differ.

use bevy::prelude::*;
use chrono::NaiveDate;
use coil_rules::{
    localization::{Phrase, phrase},
    mode::{Mode, journey::Level},
    replay::PlayerName,
};
use serde::{Deserialize, Serialize};

use super::{
    Seat, Session,
    kinds::{OnlineRound, Party, Wardrobe, journey},
};
use crate::{screen::Screen, storage::Ranking};

/// What a run is for. A kind that acts during a run has a plugin in [`kinds`](super::kinds).
///
/// An unfinished run stores its kind as JSON, so the names must not change. A run of a kind that
/// serde skips cannot be saved.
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
    /// A level of the journey.
    Journey(#[serde(with = "journey::level_id")] Level),
    /// A round of a match at this device.
    Party(Party),
    /// A run of several snakes that was taken over from a replay. A person has the snake of this
    /// player, and bots have the others.
    TakenOver(usize),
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

/// Makes a run condition that holds during this kind of play, as `in_state` does for a state.
pub(crate) fn playing(kind: PlayKind) -> impl Fn(Res<Session>) -> bool + Clone {
    move |session: Res<Session>| session.kind == kind
}

impl PlayKind {
    /// Returns the screen on which a run of this kind is shown.
    pub fn screen(&self) -> Screen {
        match self {
            Self::Solo
            | Self::Race
            | Self::Daily(_)
            | Self::PastDaily(_)
            | Self::Journey(_)
            | Self::Party(_)
            | Self::TakenOver(_)
            | Self::Online(_)
            | Self::Trial => Screen::Run,
            Self::Watch | Self::Review => Screen::Viewer,
            Self::Backdrop | Self::Still => Screen::Menus,
        }
    }

    /// Returns who steers each snake.
    pub fn seats(&self, mode: &Mode) -> Vec<Seat> {
        match self {
            Self::Solo
            | Self::Race
            | Self::Daily(_)
            | Self::PastDaily(_)
            | Self::Journey(_)
            | Self::Trial => Seat::for_people(mode),
            Self::Party(party) => party.players().cloned().collect(),
            Self::TakenOver(player) => Seat::for_one_among_bots(*player, mode),
            Self::Online(round) => round.seats.clone(),
            Self::Watch | Self::Backdrop => Seat::for_autopilot(mode.players()),
            Self::Review | Self::Still => Vec::new(),
        }
    }

    /// Returns the table or the day in which the run is ranked, if it was played at this game
    /// speed.
    pub fn ranking<'a>(&self, mode: &'a Mode, pace: u32) -> Option<Ranking<'a>> {
        match self.day() {
            Some(day) => Some(Ranking::Daily { day, pace }),
            None if self.counts() => Ranking::by_rules(mode, pace),
            None => None,
        }
    }

    /// Returns the day whose board is being played.
    pub fn day(&self) -> Option<NaiveDate> {
        match self {
            Self::Daily(day) | Self::PastDaily(day) => Some(*day),
            _ => None,
        }
    }

    /// Whether its runs go into the records at all.
    pub fn counts(&self) -> bool {
        !matches!(
            self,
            Self::Party(_) | Self::TakenOver(_) | Self::Online(_) | Self::Trial
        )
    }

    /// Whether its runs are rounds between people. They set no records, and the Restart key does
    /// not end them.
    pub fn is_match(&self) -> bool {
        matches!(self, Self::Party(_) | Self::Online(_))
    }

    /// Whether the run is shared with other devices. Its plugin then runs the ticks and gets the
    /// presses as [`SharedPress`](super::events::SharedPress). It cannot be paused, restarted or
    /// saved.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Online(_))
    }

    /// Returns what each player is called. It is empty outside a match.
    pub fn names(&self) -> Vec<PlayerName> {
        match self {
            Self::Party(party) => party.names(),
            Self::Online(round) => round.names.clone(),
            _ => Vec::new(),
        }
    }

    /// Returns the skins that the players have chosen to wear among other snakes.
    pub fn wardrobe(&self) -> Option<&Wardrobe> {
        match self {
            Self::Online(round) => Some(&round.wardrobe),
            _ => None,
        }
    }

    /// Returns the rounds that a player has won, and how many win the match.
    pub fn wins(&self, player: usize) -> Option<(u32, u32)> {
        match self {
            Self::Party(party) => Some((*party.wins.get(player)?, party.wins_needed)),
            Self::Online(OnlineRound { standing, .. }) => {
                Some((*standing.wins.get(player)?, standing.wins_needed))
            }
            _ => None,
        }
    }

    /// Whether someone has won the whole match.
    pub fn has_champion(&self) -> bool {
        match self {
            Self::Party(party) => party.has_champion(),
            Self::Online(round) => round.standing.won_match.is_some(),
            _ => false,
        }
    }

    /// Whether this is a match with rounds left to play, which can be continued when a run has
    /// ended.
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

    /// Returns what Continue calls the run, unless it goes by its mode and its score.
    pub fn summary(&self) -> Option<Phrase> {
        match self {
            Self::Journey(level) => Some(phrase!("continue.journey", level = level.title())),
            Self::Party(party) => Some(phrase!("continue.party", tally = party.tally())),
            _ => None,
        }
    }
}
