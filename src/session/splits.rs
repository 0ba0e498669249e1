//! Takes a run's splits: the time at which it reaches each milestone, such as 10 points.

use bevy::prelude::*;
use coil_rules::{
    game::{AfterTick, Board, Outcome, Run},
    mode::Mode,
    replay::{Recording, Replay},
    twists::Twists,
};

use super::{Session, events::Launched};
use crate::storage::{Milestone, Records, Splits};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunSplits>()
        .add_observer(restore_splits)
        .add_systems(
            FixedUpdate,
            take_splits.in_set(AfterTick).run_if(is_real_time),
        );
}

/// The splits of the run in the world.
#[derive(Resource, Default)]
pub(crate) struct RunSplits(pub Splits);

/// A run condition: the mode is not turn-based, so the time that a run takes means something.
fn is_real_time(mode: Res<Mode>) -> bool {
    !mode.play.turns
}

/// Notes the milestones of this tick. [`RunSplits`] counts as changed only if there is a new one.
fn take_splits(run: Res<Run>, board: Res<Board>, mut splits: ResMut<RunSplits>) {
    let has_new_split = splits.bypass_change_detection().0.note(&run, &board);
    if has_new_split {
        splits.set_changed();
    }
}

/// Starts the splits afresh at a launch. A run that is continued or rewound gets those of its past.
fn restore_splits(
    _: On<Launched>,
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut splits: ResMut<RunSplits>,
) {
    let has_past = session.is_played() && run.top_score() > 0 && !mode.play.turns;
    splits.0 = if has_past {
        Splits::of(&recording.to_replay(&mode, &run))
    } else {
        Splits::default()
    };
}

impl Splits {
    /// Notes the time of each milestone that has just been reached, and returns whether any has.
    fn note(&mut self, run: &Run, board: &Board) -> bool {
        let is_full = run.outcome() == Outcome::Won && board.is_covered();
        let count_before = self.0.len();
        for milestone in Milestone::ALL {
            let is_reached = match milestone.points() {
                Some(points) => run.top_score() >= points,
                None => is_full,
            };
            if is_reached {
                let millis = run.elapsed().as_millis() as u64;
                self.0.entry(milestone).or_insert(millis);
            }
        }
        self.0.len() > count_before
    }

    /// Finds a replay's splits by playing it through.
    pub(super) fn of(replay: &Replay) -> Self {
        let mut splits = Self::default();
        let mut sim = replay.play();
        while sim.run().is_playing() && sim.run().tick() < replay.last_tick {
            sim.tick();
            splits.note(sim.run(), sim.world().resource());
        }
        splits
    }

    /// Returns the quickest splits so far of the table or the day that has this key.
    pub fn best(key: &str, records: &Records, twists: &Twists) -> Self {
        let mut best = records.progress(key).splits;
        for code in records.untimed_replays(key) {
            if let Ok(replay) = twists.decode_replay(code) {
                best.keep_quicker(&Self::of(&replay));
            }
        }
        best
    }
}
