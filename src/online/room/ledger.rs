//! The part of a room that outlasts its relay: the rules, the people and the matches.
//!
//! Every member stores a copy, and offers it to the room on coming in. Copies are merged, so no
//! round is forgotten while any member remembers it. The names of the fields here are keys of
//! `rooms.json`.

use serde::{Deserialize, Serialize};

use super::{Match, Player, PlayerId, RoundLog, Setup, Verdict, roster::Roster};
use crate::session::kinds::party::MOST_WINS;

/// The match before the latest is kept too, for a member who was away when it ended.
const MATCHES_KEPT: usize = 2;

/// All that a room remembers from one round to the next.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Ledger {
    /// What the host has chosen. A room has none until someone has made it or brought it back.
    setup: Option<Setup>,
    /// How often a host has changed the setup.
    setup_changes: u32,
    rounds_started: u32,
    pub(super) roster: Roster,
    /// The latest matches, with the latest last.
    matches: Vec<Match>,
}

impl Ledger {
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    /// Returns the latest matches, with the latest last.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// Returns the match that the next round belongs to, unless that round begins a new one.
    pub fn open_match(&self) -> Option<&Match> {
        self.matches.last().filter(|latest| !latest.is_over())
    }

    pub fn wins_needed(&self) -> u32 {
        self.setup()
            .map_or(1, |setup| setup.wins_needed.clamp(1, MOST_WINS))
    }

    pub(super) fn set_up(&mut self, setup: Setup) {
        self.setup = Some(setup);
        self.setup_changes = self.setup_changes.saturating_add(1);
    }

    /// Gives a player their new name in the match that is under way.
    pub(super) fn rename(&mut self, player: &Player) {
        if let Some(latest) = self.matches.last_mut()
            && !latest.is_over()
        {
            latest.rename(player);
        }
    }

    /// Notes that a round starts, and returns its number.
    pub(super) fn start_round(&mut self) -> u32 {
        let wins_needed = self.wins_needed();
        if let Some(latest) = self.matches.last_mut() {
            latest.play_on_to(wins_needed);
        }
        self.rounds_started = self.rounds_started.saturating_add(1);
        self.rounds_started
    }

    /// Adds a round to its match, if all its devices have agreed on its result.
    pub(super) fn count_round(&mut self, round: &RoundLog) {
        let Some(Verdict::Agreed { winner, .. }) = round.verdict else {
            return;
        };
        if self.open_match().is_none() {
            self.matches
                .push(Match::new(round.id.key, self.wins_needed()));
            self.forget_old_matches();
        }

        let winner = winner.map(|index| round.player(index));
        let latest = self.matches.last_mut().expect("one is open");
        latest.add_round(round.id, &round.players, winner.as_ref());
        // A person may have taken another name since the round started.
        for player in &round.players {
            if let Some(renamed) = self.roster.player(player.id) {
                latest.rename(&renamed);
            }
        }
    }

    /// Merges another copy into this one. Where they differ, the one that has got further counts.
    pub(super) fn merge(&mut self, mut other: Self, present: &[PlayerId]) {
        if other.progress() > self.progress() {
            std::mem::swap(self, &mut other);
        }
        self.roster.absorb(&other.roster);
        self.roster.trim(present);

        for theirs in other.matches {
            match self.matches.iter_mut().find(|own| own.id == theirs.id) {
                Some(own) => own.absorb(&theirs),
                None => self.matches.push(theirs),
            }
        }
        self.matches
            .sort_by_cached_key(|own| (own.latest_number(), own.id));
        self.forget_old_matches();
    }

    /// Cleans a ledger from another device or from a file. Returns `None` if it is outside the
    /// bounds that any ledger keeps.
    pub fn validated(mut self) -> Option<Self> {
        let has_valid_matches =
            self.matches.len() <= MATCHES_KEPT && self.matches.iter().all(Match::is_valid);
        if !has_valid_matches || !self.setup().is_none_or(Setup::is_small) {
            return None;
        }
        self.roster = self.roster.validated()?;
        for own in &mut self.matches {
            for player in &mut own.players {
                player.sanitize();
            }
        }
        Some(self)
    }

    fn progress(&self) -> (u32, u32) {
        (self.rounds_started, self.setup_changes)
    }

    fn forget_old_matches(&mut self) {
        let excess = self.matches.len().saturating_sub(MATCHES_KEPT);
        self.matches.drain(..excess);
    }
}
