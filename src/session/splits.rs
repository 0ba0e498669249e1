//! Takes the time at each milestone of a run.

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
        .add_observer(catch_up)
        .add_systems(
            FixedUpdate,
            take_time
                .in_set(AfterTick)
                .run_if(|mode: Res<Mode>| !mode.play.turns),
        );
}

/// Those of the run in the world.
#[derive(Resource, Default)]
pub(crate) struct RunSplits(pub Splits);

fn take_time(run: Res<Run>, board: Res<Board>, mut splits: ResMut<RunSplits>) {
    if splits.bypass_change_detection().0.note(&run, &board) {
        splits.set_changed();
    }
}

/// A run that is continued or rewound has a past.
fn catch_up(
    _: On<Launched>,
    (session, recording, mode, run): (Res<Session>, Res<Recording>, Res<Mode>, Res<Run>),
    mut splits: ResMut<RunSplits>,
) {
    let has_past = session.is_played() && run.top_score() > 0 && !mode.play.turns;
    let past = has_past.then(|| recording.to_replay(&mode, &run));
    splits.0 = past.as_ref().map(Splits::of).unwrap_or_default();
}

impl Splits {
    /// Says whether this tick has reached a milestone.
    fn note(&mut self, run: &Run, board: &Board) -> bool {
        let is_full = run.outcome() == Outcome::Won && board.is_covered();
        let before = self.0.len();
        for milestone in Milestone::ALL {
            if milestone
                .points()
                .map_or(is_full, |points| run.top_score() >= points)
            {
                self.0
                    .entry(milestone)
                    .or_insert(run.elapsed().as_millis() as u64);
            }
        }
        self.0.len() > before
    }

    pub(super) fn of(replay: &Replay) -> Self {
        let (mut splits, mut sim) = (Self::default(), replay.play());
        while sim.run().is_playing() && sim.run().tick() < replay.last_tick {
            sim.tick();
            splits.note(sim.run(), sim.world().resource());
        }
        splits
    }

    /// The quickest so far of the table or day that has this key.
    pub fn best(key: &str, records: &Records, twists: &Twists) -> Self {
        let mut best = records.progress(key).splits;
        for replay in records
            .untimed_replays(key)
            .filter_map(|code| twists.decode_replay(code).ok())
        {
            best.keep_quicker(&Self::of(&replay));
        }
        best
    }
}
