//! Turn-based play: a press is a tick unless it would kill, and Undo takes one back.

use bevy::prelude::*;

use super::{Clock, resume::ContinueSlot};
use crate::{
    game::{Board, Press, Run, Sim, Snapshot, jump_to},
    grid::{Cell, Direction},
    input::{Action, UnclaimedInput},
    mode::Mode,
    notice::Notify,
    pilot::{Pilots, Scene},
    replay::Recording,
    screen::Steering,
};

pub(super) fn plugin(app: &mut App) {
    let takes_turns = |mode: Res<Mode>, run: Res<Run>| mode.play.turns && run.is_playing();
    app.init_resource::<Rehearsal>()
        .add_observer(try_press.run_if(takes_turns))
        .add_observer(undo.run_if(in_state(Steering)).run_if(takes_turns));
}

#[derive(Event)]
pub(super) struct TakeTurn(pub Press);

/// A press has been refused, at this cell.
#[derive(Event)]
pub(crate) struct Bumped(pub Cell);

/// Where a press is tried first, so that nothing sees or hears a death that does not happen.
#[derive(Resource, Default)]
struct Rehearsal(Option<Sim>);

impl Rehearsal {
    fn survives(&mut self, player: usize, presses: &[Press], now: &Snapshot, mode: &Mode) -> bool {
        self.0.take_if(|sim| sim.world().resource::<Mode>() != mode);
        let sim = self.0.get_or_insert_with(|| Sim::new(mode.clone(), 0));
        sim.restore(now);
        sim.take_turn(presses, &[player])
    }
}

fn try_press(turn: On<TakeTurn>, mut commands: Commands) {
    let with_snapshot = |In(press): In<Press>, world: &World| (press, Snapshot::of(world));
    commands.run_system_cached_with(with_snapshot.pipe(take_turn), turn.0);
}

fn take_turn(
    In((press, now)): In<(Press, Snapshot)>,
    (scene, mode, board): (Scene, Res<Mode>, Res<Board>),
    (mut pilots, mut rehearsal): (ResMut<Pilots>, ResMut<Rehearsal>),
    mut commands: Commands,
) {
    if now.is_backwards(press, &mode) {
        return;
    }
    pilots.think_until(None, &scene);
    let presses = Vec::from_iter(pilots.presses().chain([press]));
    if rehearsal.survives(press.player, &presses, &now, &mode) {
        commands.trigger(press);
        commands.queue(Clock::take_turn);
        commands.run_system_cached(Snapshot::of.pipe(warn_if_stuck));
    } else if let Some(snake) = now.snakes().get(press.player) {
        commands.trigger(Bumped(board.grid().step(snake.body()[0], press.direction)));
    }
}

fn warn_if_stuck(
    In(now): In<Snapshot>,
    mode: Res<Mode>,
    mut rehearsal: ResMut<Rehearsal>,
    mut commands: Commands,
) {
    let mut presses = Direction::ALL.into_iter().map(|direction| Press { player: 0, direction });
    let is_possible =
        |press| !now.is_backwards(press, &mode) && rehearsal.survives(0, &[press], &now, &mode);
    if now.run().is_playing() && mode.is_for_one_person() && !presses.any(is_possible) {
        commands.notify("stuck");
    }
}

/// It plays the run again, so that it also reaches back to before a Continue.
fn undo(
    input: On<UnclaimedInput>,
    (recording, mode, run): (Res<Recording>, Res<Mode>, Res<Run>),
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if input.action == Some(Action::Undo)
        && let Some(tick) = run.tick().checked_sub(1)
    {
        let earlier = recording.to_replay(&mode, &run).play_to(tick).snapshot();
        clock.glide = 1.0;
        commands.queue(move |world: &mut World| jump_to(world, &earlier));
        // Or Continue would hold a move that has been taken back.
        commands.run_system_cached(|mut slot: ContinueSlot| {
            if !slot.save() {
                slot.forget();
            }
        });
    }
}
