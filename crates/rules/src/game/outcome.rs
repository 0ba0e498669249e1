//! Takes the dead off the board, and decides whether the run is over.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, Body, Died, Head, Run, Score, Tick, run, steering, tiles::Escaped};
use crate::{
    grid::Cell,
    mode::{Feat, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Finished>().add_systems(
        FixedUpdate,
        (bury, judge, run::keep_pace, steering::patrol)
            .chain()
            .in_set(Tick::Judge),
    );
}

/// How a run stands.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The only snake reached the goal or the open exit, or filled the board.
    Won,
    /// The only snake, or the bird, died.
    Lost,
    /// Time ran out, or the player stopped.
    #[default]
    Ended,
    /// A run of several snakes has finished.
    Over {
        /// The winning player; `None` for a tie or no survivor.
        winner: Option<usize>,
    },
}

/// The run has ended.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finished {
    /// How.
    pub outcome: Outcome,
}

impl Run {
    pub(super) fn finish(&mut self, outcome: Outcome) -> Finished {
        self.outcome = outcome;
        Finished { outcome }
    }

    /// Plays on past an ending that may yet be taken back.
    pub fn reopen(&mut self) {
        self.outcome = Outcome::Playing;
    }

    /// Whether one person has won it: alone, or against the mode's bots.
    pub fn is_won(&self, mode: &Mode) -> bool {
        let has_beaten_bots = self.outcome == Outcome::Over { winner: Some(0) };
        self.outcome == Outcome::Won || (has_beaten_bots && mode.is_for_one_person())
    }

    /// What the run has achieved, for medals and records.
    pub fn feat(&self, mode: &Mode) -> Feat {
        let (score, millis) = (self.top_score, self.elapsed.as_millis() as u64);
        Feat {
            score,
            millis,
            turns: mode.play.turns.then_some(self.tick),
        }
    }

    pub(super) fn is_out_of_time(&self, mode: &Mode) -> bool {
        self.time_left(mode).is_some_and(|left| left.is_zero())
    }

    /// At the present speed, if the run has a limit.
    pub fn time_left(&self, mode: &Mode) -> Option<Duration> {
        match mode.play.max_ticks {
            Some(last) => Some(self.tick_length * last.saturating_sub(self.tick)),
            None => mode
                .respawns_for()
                .map(|limit| limit.saturating_sub(self.elapsed)),
        }
    }
}

fn bury(
    mut died: MessageReader<Died>,
    mut heads: Query<(Entity, &mut Head, &Body)>,
    cells: Query<&Cell>,
    mut board: ResMut<Board>,
) {
    for death in died.read() {
        for (entity, mut head, body) in &mut heads {
            if head.player == death.player && head.is_alive() {
                (head.death, head.killer) = (Some(death.cause), death.killer);
                for &cell in cells.iter_many(body.iter().chain([entity])) {
                    board.remove_segment(cell, head.snake);
                }
            }
        }
    }
}

fn judge(
    heads: Query<(&Head, &Score, Has<Escaped>)>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut run: ResMut<Run>,
    mut finished: MessageWriter<Finished>,
) {
    let (mut snakes, mut living, mut at_goal) = (0, 0, false);
    for (head, score, has_escaped) in heads.iter().filter(|(head, ..)| head.is_main()) {
        snakes += 1;
        living += usize::from(is_in_run(head, &mode, &run));
        let has_enough = mode.food.goal.is_some_and(|goal| score.0 >= goal);
        at_goal |= is_in_run(head, &mode, &run) && (has_enough || has_escaped);
    }
    let out_of_time = run.is_out_of_time(&mode);
    let outcome = match snakes {
        1 if living == 0 => Outcome::Lost,
        1 if at_goal || board.is_covered() => Outcome::Won,
        1 if out_of_time => Outcome::Ended,
        2.. if living <= 1 || at_goal || out_of_time => over(heads.iter(), &mode, &run),
        _ => return,
    };
    finished.write(run.finish(outcome));
}

/// Whether it lives, or will again.
pub(super) fn is_in_run(head: &Head, mode: &Mode, run: &Run) -> bool {
    (head.is_alive() || mode.respawns_for().is_some()) && !run.has_left(head.player)
}

/// A snake on the open exit wins, or else the living one with the highest score. A tie has no winner.
fn over<'a>(
    heads: impl Iterator<Item = (&'a Head, &'a Score, bool)>,
    mode: &Mode,
    run: &Run,
) -> Outcome {
    let mut living: Vec<_> = heads
        .filter(|(head, ..)| is_in_run(head, mode, run) && head.is_main())
        .map(|(head, score, has_escaped)| ((has_escaped, score.0), head.player))
        .collect();
    living.sort_unstable();
    let winner = match living[..] {
        [.., (second, _), (first, _)] if second == first => None,
        [.., (_, player)] => Some(player),
        [] => None,
    };
    Outcome::Over { winner }
}

/// Stops the run between two ticks, as if its time had run out.
pub fn end_run(world: &mut World) {
    if world.resource::<Run>().is_playing() {
        let mut heads = world.query::<(&Head, &Score, Has<Escaped>)>();
        let (mode, run) = (world.resource::<Mode>(), world.resource::<Run>());
        let outcome = if mode.players() > 1 {
            over(heads.iter(world), mode, run)
        } else {
            Outcome::Ended
        };
        let finished = world.resource_mut::<Run>().finish(outcome);
        world.write_message(finished);
    }
}
