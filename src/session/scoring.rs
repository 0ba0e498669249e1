//! Works out what a run counts for, and enters it in the records.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::NaiveDate;
use coil_rules::{
    game::{Run, Score, Snapshot},
    mode::{Mode, Record},
    replay::Aids,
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

    /// Whether someone at this device steers any snake.
    pub fn has_person(&self) -> bool {
        (0..self.attempt.seats.len()).any(|player| self.is_local(player))
    }

    pub fn is_bot(&self, player: usize) -> bool {
        matches!(self.attempt.seats.get(player), Some(Seat::Bot(_)))
    }
}

/// The resources that it takes to enter a run in the records.
#[derive(SystemParam)]
pub(crate) struct Scorekeeper<'w> {
    pub records: ResMut<'w, Stored<Records>>,
    pub calendar: Res<'w, Calendar>,
    twists: Res<'w, Twists>,
}

impl Scorekeeper<'_> {
    /// Enters a run in the records as it stands, and returns its entry. It returns `None` for a run
    /// that does not count.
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
        let best = BestOfPeople::at_end(mode, end, |player| session.is_bot(player));
        let result = end.run().result(mode);
        let run = session.attempt.id;
        let Aids { pace, hints, .. } = session.aids();
        let entry = Entry {
            date,
            score: best.score,
            length: best.length,
            millis: result.millis,
            replay,
            run: Some(run),
            turns: result.turns,
            hints: (hints > 0).then_some(hints),
        };

        // A run in which a bot stood in for a person is not ranked, since the top score may be the
        // bot's.
        let has_stand_in =
            (0..mode.players()).any(|player| session.is_bot(player) && !mode.gives_to_bot(player));
        let earns_place = earns_place(mode, end.run());
        if let Some(ranking) = session.kind.ranking(mode, pace) {
            splits.keep_quicker(&Splits::best(&ranking.key(), &self.records, &self.twists));
        }

        // An edit is kept until it is saved, and may be made again, so it owns all that it uses.
        let kind = session.kind.clone();
        let mode = mode.clone();
        let filed = entry.clone();
        self.records.edit(move |records| {
            let ranking = if has_stand_in {
                None
            } else {
                kind.ranking(&mode, pace)
            };
            records.file(Filing {
                run,
                entry: filed.clone(),
                ranking,
                earns_place,
                splits: &splits,
                grown_to: best.grown_to,
            });
        });
        Some(entry)
    }

    /// Whether an entry has scored, and stands first in its table or its day.
    pub fn is_record(&self, entry: &Entry) -> bool {
        entry.score > 0 && self.records.is_first(entry)
    }
}

/// The best figures among the snakes that people steered.
pub(crate) struct BestOfPeople {
    pub score: u32,
    length: u32,
    /// The length that counts towards the longest snake ever. See [`length_earned`].
    grown_to: u32,
}

impl BestOfPeople {
    pub fn at_end(mode: &Mode, end: &Snapshot, is_bot: impl Fn(usize) -> bool) -> Self {
        // In Crashy Bird the score belongs to no snake, so every `Score` counts.
        let scores = end.find::<Score>().map(|(_, score)| score.0);
        let mut best = Self {
            score: scores.max().unwrap_or(0),
            length: 0,
            grown_to: 0,
        };
        for (player, (snake, start)) in end.snakes().iter().zip(mode.bodies()).enumerate() {
            if is_bot(player) {
                continue;
            }
            let length = snake.body().len();
            best.score = best.score.max(snake.score());
            best.length = best.length.max(length as u32);
            best.grown_to = best.grown_to.max(length_earned(start.len(), length));
        }
        best
    }
}

/// Whether a run may stand in a table. Against the clock it must be won, and otherwise it must
/// score.
pub(crate) fn earns_place(mode: &Mode, run: &Run) -> bool {
    match mode.play.record {
        Record::Time => run.is_won(mode),
        Record::Score | Record::None => run.top_score() > 0,
    }
}

/// Returns the length that a snake is credited with. One that has not grown gets none, and one that
/// started long counts as if it had started as in Classic.
fn length_earned(start: usize, now: usize) -> u32 {
    let growth = now.saturating_sub(start) as u32;
    if growth == 0 {
        return 0;
    }
    growth + Mode::default().snake.length.min(start as u32)
}
