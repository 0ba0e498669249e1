//! Turn-based play: a press is a tick unless it would kill, and Undo takes one back.

use bevy::prelude::*;
use coil_rules::{
    game::{Board, Head, Press, Reindexed, Run, Sim, Snapshot, jump_to},
    grid::{Cell, Direction},
    mode::Mode,
    pilot::{Pilots, Scene},
    replay::Recording,
};

use super::{Clock, resume::ContinueSlot};
use crate::{
    input::{Action, UnclaimedInput},
    notice::Notify,
    screen::Steering,
};

pub(super) fn plugin(app: &mut App) {
    let takes_turns = |mode: Res<Mode>, run: Res<Run>| mode.play.turns && run.is_playing();
    app.init_resource::<Rehearsal>()
        .add_observer(fall_behind)
        .add_observer(try_press.run_if(takes_turns))
        .add_observer(undo.run_if(in_state(Steering)).run_if(takes_turns));
}

#[derive(Event)]
pub(super) struct TakeTurn(pub Press);

/// A press has been refused, at this cell.
#[derive(Event)]
pub(crate) struct Bumped(pub Cell);

/// Where a press is tried first, so that nothing sees or hears a death that does not happen.
///
/// It takes the same turns as the game, so the run is copied only when something else changes it.
#[derive(Resource, Default)]
struct Rehearsal {
    sim: Option<Sim>,
    is_behind: bool,
}

fn fall_behind(_: On<Reindexed>, mut rehearsal: ResMut<Rehearsal>) {
    rehearsal.is_behind = true;
}

fn try_press(turn: On<TakeTurn>, mut commands: Commands) {
    commands.run_system_cached(catch_up);
    commands.run_system_cached_with(take_turn, turn.0);
}

fn catch_up(world: &mut World) {
    let rehearsal = std::mem::take(&mut *world.resource_mut::<Rehearsal>());
    let mode = world.resource::<Mode>();
    let mut sim = match rehearsal.sim {
        Some(sim) if sim.world().resource::<Mode>() == mode => sim,
        _ => Sim::new(mode.clone(), 0),
    };
    // The inspector can also run a tick of its own.
    let is_in_step = Snapshot::without_pieces(sim.world()) == Snapshot::without_pieces(world);
    if rehearsal.is_behind || !is_in_step {
        sim.restore(&Snapshot::of(world));
    }
    world.resource_mut::<Rehearsal>().sim = Some(sim);
}

fn take_turn(
    In(press): In<Press>,
    heads: Query<(&Head, &Cell)>,
    scene: Scene,
    board: Res<Board>,
    mut pilots: ResMut<Pilots>,
    mut rehearsal: ResMut<Rehearsal>,
    mut commands: Commands,
) {
    let Some(sim) = &mut rehearsal.sim else {
        return;
    };
    if sim.is_backwards(press) {
        return;
    }
    pilots.think_until(None, &scene);
    let presses: Vec<_> = pilots.presses().chain([press]).collect();
    if sim.take_turn(&presses, &[press.player]) {
        commands.trigger(press);
        commands.queue(Clock::take_turn);
        commands.run_system_cached(warn_if_stuck);
    } else if let Some((_, &cell)) = heads.iter().find(|(head, _)| head.snake() == press.player) {
        commands.trigger(Bumped(board.grid().step(cell, press.direction)));
    }
}

fn warn_if_stuck(
    run: Res<Run>,
    mode: Res<Mode>,
    mut rehearsal: ResMut<Rehearsal>,
    mut commands: Commands,
) {
    if !run.is_playing() || !mode.is_for_one_person() {
        return;
    }
    let Some(sim) = &mut rehearsal.sim else {
        return;
    };
    for direction in Direction::ALL {
        if sim.allows_turn(Press {
            player: 0,
            direction,
        }) {
            return;
        }
    }
    commands.notify("stuck");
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
