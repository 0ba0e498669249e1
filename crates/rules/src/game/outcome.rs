//! Takes dead snakes off the board, and decides whether the run is over.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, Body, Died, Head, Run, Score, Tick, tiles::Escaped};
use crate::{
    grid::Cell,
    mode::{Mode, RunResult},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Finished>();
    app.add_systems(
        FixedUpdate,
        (remove_dead_snakes.run_if(on_message::<Died>), judge)
            .chain()
            .in_set(Tick::Judge),
    );
}

/// Whether a run goes on, or how it has ended.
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
        /// The winning player, or `None` for a tie or no survivor.
        winner: Option<usize>,
    },
}

/// The run has ended.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finished {
    /// How it ended.
    pub outcome: Outcome,
}

impl Run {
    /// Ends the run, and returns the message for the caller to write.
    pub(super) fn finish(&mut self, outcome: Outcome) -> Finished {
        self.outcome = outcome;
        Finished { outcome }
    }

    /// Lets a run go on after its end. Online, an ending may be a wrong prediction that is undone.
    pub fn reopen(&mut self) {
        self.outcome = Outcome::Playing;
    }

    /// Whether one person has won the run: alone, or against the mode's bots.
    pub fn is_won(&self, mode: &Mode) -> bool {
        let has_beaten_bots = self.outcome == Outcome::Over { winner: Some(0) };
        self.outcome == Outcome::Won || (has_beaten_bots && mode.is_for_one_person())
    }

    /// What the run has achieved, for medals and records.
    pub fn result(&self, mode: &Mode) -> RunResult {
        RunResult {
            score: self.top_score,
            millis: self.elapsed.as_millis() as u64,
            turns: mode.play.turns.then_some(self.tick),
        }
    }

    /// The time that is left at the present speed, or `None` if the run has no limit.
    pub fn time_left(&self, mode: &Mode) -> Option<Duration> {
        if let Some(last_tick) = mode.play.max_ticks {
            let halves_left = (2 * u64::from(last_tick)).saturating_sub(self.half_ticks());
            let whole_ticks = self.tick_length * (halves_left / 2) as u32;
            return Some(whole_ticks + self.tick_length / 2 * (halves_left % 2) as u32);
        }
        let limit = mode.respawns_for()?;
        Some(limit.saturating_sub(self.elapsed))
    }

    pub(super) fn is_out_of_time(&self, mode: &Mode) -> bool {
        self.time_left(mode).is_some_and(|left| left.is_zero())
    }
}

/// Marks the snakes of each `Died` message's player as dead, and frees their cells.
///
/// Their entities stay, so that they can still be drawn. Of two deaths of one player, the first
/// counts.
fn remove_dead_snakes(
    mut deaths: MessageReader<Died>,
    mut snakes: Query<(Entity, &mut Head, &Body)>,
    cells: Query<&Cell>,
    mut board: ResMut<Board>,
) {
    for death in deaths.read() {
        for (entity, mut head, body) in &mut snakes {
            if head.player != death.player || !head.is_alive() {
                continue;
            }
            head.note_death(death);
            for &cell in cells.iter_many(body.with_head(entity)) {
                board.remove_segment(cell, head.snake);
            }
        }
    }
}

/// What decides the outcome, for each snake. `Has` says whether it has reached a map's exit.
type Standing = (&'static Head, &'static Score, Has<Escaped>);

/// Ends the run if it is won, lost or out of time.
pub(super) fn judge(
    standings: Query<Standing>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut run: ResMut<Run>,
    mut finished: MessageWriter<Finished>,
) {
    let mut players = 0;
    let mut survivors = 0;
    let mut is_goal_reached = false;
    for (head, score, has_escaped) in &standings {
        if !head.is_main() {
            continue;
        }
        players += 1;
        if is_in_run(head, &mode, &run) {
            survivors += 1;
            let has_enough_points = mode.food.goal.is_some_and(|goal| score.0 >= goal);
            is_goal_reached |= has_enough_points || has_escaped;
        }
    }

    let is_out_of_time = run.is_out_of_time(&mode);
    let outcome = match players {
        1 if survivors == 0 => Outcome::Lost,
        1 if is_goal_reached || board.is_won_by_covering() => Outcome::Won,
        1 if is_out_of_time => Outcome::Ended,
        2.. if is_goal_reached
            || is_out_of_time
            || is_decided(survivors, standings, &mode, &run) =>
        {
            Outcome::Over {
                winner: winner(standings.iter(), &mode, &run),
            }
        }
        _ => return,
    };
    finished.write(run.finish(outcome));
}

/// Whether so few players are left that playing on could not change who wins.
fn is_decided(survivors: usize, standings: Query<Standing>, mode: &Mode, run: &Run) -> bool {
    if survivors != 1 || !mode.amendments().ranks_the_dead {
        return survivors <= 1;
    }
    let leader = winner(standings.iter(), mode, run);
    standings
        .iter()
        .any(|(head, ..)| head.is_alive() && Some(head.player) == leader)
}

/// Whether the snake lives, or will come back to life, and its player has not left.
pub(super) fn is_in_run(head: &Head, mode: &Mode, run: &Run) -> bool {
    let can_come_back = mode.respawns_for().is_some();
    (head.is_alive() || can_come_back) && !run.has_left(head.player)
}

/// A snake on the open exit wins, or else the living one with the highest score. A twist may let
/// the dead compete too. A tie has no winner.
fn winner<'a>(
    standings: impl Iterator<Item = (&'a Head, &'a Score, bool)>,
    mode: &Mode,
    run: &Run,
) -> Option<usize> {
    let ranks_the_dead = mode.amendments().ranks_the_dead;
    let mut winner = None;
    let mut best_rank = None;
    for (head, score, has_escaped) in standings {
        let competes = is_in_run(head, mode, run) || (ranks_the_dead && !run.has_left(head.player));
        if !head.is_main() || !competes {
            continue;
        }
        // Tuples compare by their first field first, and `true` is greater than `false`.
        let rank = Some((has_escaped, score.0));
        if rank > best_rank {
            best_rank = rank;
            winner = Some(head.player);
        } else if rank == best_rank {
            winner = None;
        }
    }
    winner
}

/// Stops the run between two ticks, as if its time had run out.
pub fn end_run(world: &mut World) {
    if !world.resource::<Run>().is_playing() {
        return;
    }
    let mut standings = world.query::<Standing>();
    let mode = world.resource::<Mode>();
    let outcome = if mode.players() > 1 {
        Outcome::Over {
            winner: winner(standings.iter(world), mode, world.resource::<Run>()),
        }
    } else {
        Outcome::Ended
    };
    let finished = world.resource_mut::<Run>().finish(outcome);
    world.write_message(finished);
}
