//! What a run counts for in the records.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::NaiveDate;
use coil_rules::{
    game::{Score, Snapshot},
    mode::{Feat, Mode, Record},
    twists::Twists,
};

use super::{Calendar, Seat, Session};
use crate::storage::{Entry, Filing, Records, Splits, Stored};

impl Session {
    /// Whether the run goes into the records at all.
    pub fn counts(&self) -> bool {
        self.is_played() && self.kind.counts() && self.aids().assist.is_none()
    }

    /// Whether someone at this device steers the player's snake.
    pub fn is_local(&self, player: usize) -> bool {
        !matches!(
            self.attempt.seats.get(player),
            Some(Seat::Bot(_) | Seat::Remote)
        )
    }

    pub fn is_bot(&self, player: usize) -> bool {
        matches!(self.attempt.seats.get(player), Some(Seat::Bot(_)))
    }
}

#[derive(SystemParam)]
pub(crate) struct Scorekeeper<'w> {
    pub records: ResMut<'w, Stored<Records>>,
    pub calendar: Res<'w, Calendar>,
    twists: Res<'w, Twists>,
}

impl Scorekeeper<'_> {
    /// Files a run as it stands, if it counts, and gives its entry.
    pub fn file(
        &mut self,
        session: &Session,
        mode: &Mode,
        end: &Snapshot,
        mut splits: Splits,
        replay: Option<String>,
        date: NaiveDate,
    ) -> Option<Entry> {
        if !session.counts() {
            return None;
        }
        let snakes = end.snakes().iter().zip(mode.bodies()).enumerate();
        let people = snakes
            .filter(|&(player, _)| !session.is_bot(player))
            .map(|(_, snake)| snake);
        let mut score = end
            .find::<Score>()
            .map(|(_, score)| score.0)
            .max()
            .unwrap_or(0);
        let (mut length, mut grown_to) = (0, 0);
        for (snake, start) in people {
            score = score.max(snake.score());
            length = length.max(snake.body().len() as u32);
            grown_to = grown_to.max(length_earned(start.len(), snake.body().len()));
        }
        let Feat { millis, turns, .. } = end.run().feat(mode);
        let run = session.attempt.id;
        let entry = Entry {
            date,
            score,
            length,
            millis,
            replay,
            run: Some(run),
            turns,
        };

        // The top score may be a bot's.
        let has_bots =
            (0..mode.players()).any(|player| session.is_bot(player) && !mode.gives_to_bot(player));
        let earns_place = match mode.play.record {
            Record::Time => end.run().is_won(mode),
            Record::Score | Record::None => end.run().top_score() > 0,
        };
        let (kind, pace, mode, filed) = (
            session.kind.clone(),
            session.aids().pace,
            mode.clone(),
            entry.clone(),
        );
        if let Some(ranking) = kind.ranking(&mode, pace) {
            splits.keep_quicker(&Splits::best(&ranking.key(), &self.records, &self.twists));
        }
        self.records.edit(move |records| {
            let ranking = kind.ranking(&mode, pace).filter(|_| !has_bots);
            records.file(Filing {
                run,
                entry: filed.clone(),
                ranking,
                earns_place,
                splits: &splits,
                grown_to,
            });
        });
        Some(entry)
    }

    pub fn is_record(&self, entry: &Entry) -> bool {
        entry.score > 0 && self.records.is_first(entry)
    }
}

/// A snake that was born long counts as if it had started as in Classic.
fn length_earned(start: usize, now: usize) -> u32 {
    match now.saturating_sub(start) as u32 {
        0 => 0,
        growth => growth + Mode::default().snake.length.min(start as u32),
    }
}
