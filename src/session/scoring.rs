//! What a run counts for in the records.

use bevy::prelude::*;

use super::{Calendar, Purpose, Seat, Session};
use crate::{
    game::{Outcome, Score, Snapshot},
    mode::{Mode, Record},
    storage::{Entry, Filing, Ranking, Records, Stored},
};

impl Session {
    /// What the run is compared with, if it was played at this game speed.
    pub fn ranking(&self, pace: u32) -> Option<Ranking<'_>> {
        match self.purpose {
            Purpose::Daily(day) => Some(Ranking::Daily { day, pace }),
            Purpose::Play | Purpose::Race if self.mode.play.record != Record::None => {
                Some(Ranking::Table { mode: &self.mode, pace })
            }
            _ => None,
        }
    }

    /// Whether the run goes into the records at all.
    pub(super) fn counts(&self) -> bool {
        self.is_played() && self.party().is_none() && self.aids().help.is_none()
    }

    fn is_bot(&self, player: usize) -> bool {
        matches!(self.attempt.seats.get(player), Some(Seat::Bot(_)))
    }

    fn earns_place(&self, position: &Snapshot) -> bool {
        match self.mode.play.record {
            // Any try keeps the streak.
            _ if matches!(self.purpose, Purpose::Daily(_)) => true,
            // The top score may be a bot's.
            _ if (0..self.mode.players()).any(|player| self.is_bot(player)) => false,
            Record::Time => position.run().outcome() == Outcome::Won,
            Record::Score | Record::None => position.run().top_score() > 0,
        }
    }
}

/// Files a run as it stands, if it counts, and gives its entry.
pub(super) fn file(
    world: &mut World,
    session: &Session,
    position: &Snapshot,
    replay: Option<String>,
) -> Option<Entry> {
    if !session.counts() {
        return None;
    }
    let snakes = position.snakes().iter().zip(session.mode.bodies()).enumerate();
    let people = snakes.filter(|&(player, _)| !session.is_bot(player)).map(|(_, snake)| snake);
    let (mut score, mut length, mut grown_to) =
        (position.find::<Score>().map(|(_, score)| score.0).max().unwrap_or(0), 0, 0);
    for (snake, start) in people {
        score = score.max(snake.score());
        length = length.max(snake.body().len() as u32);
        grown_to = grown_to.max(length_earned(start.len(), snake.body().len()));
    }
    let entry = Entry {
        date: world.resource::<Calendar>().local_date(),
        score,
        length,
        millis: position.run().elapsed().as_millis() as u64,
        replay,
        run: Some(session.attempt.id),
    };

    let (session, filed, earns_place) =
        (session.clone(), entry.clone(), session.earns_place(position));
    world.resource_mut::<Stored<Records>>().edit(move |records| {
        let ranking = session.ranking(session.aids().pace).filter(|_| earns_place);
        records.file(Filing { entry: filed.clone(), ranking, grown_to });
    });
    Some(entry)
}

pub(super) fn is_record(records: &Stored<Records>, entry: &Entry) -> bool {
    entry.score > 0 && records.is_first(entry)
}

/// A snake that was born long counts as if it had started as in Classic.
fn length_earned(start: usize, now: usize) -> u32 {
    match now.saturating_sub(start) as u32 {
        0 => 0,
        growth => growth + Mode::default().snake.length.min(start as u32),
    }
}
