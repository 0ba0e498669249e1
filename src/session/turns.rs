//! Turn-based play: each press runs one tick, unless it would kill the snake, and Undo takes one
//! back.

use bevy::prelude::*;
use coil_rules::{
    game::{Board, Head, Press, Reindexed, Run, Sim, Snapshot, jump_to},
    grid::{Cell, Direction},
    mode::Mode,
    pilot::{Pilots, Scene},
    replay::Recording,
};

use super::{Clock, ShownHint, resume::ContinueSlot};
use crate::{
    input::{Action, UnclaimedInput},
    screen::Steering,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rehearsal>()
        .add_observer(mark_rehearsal_behind)
        .add_observer(try_press.run_if(takes_turns))
        .add_observer(undo.run_if(in_state(Steering)).run_if(takes_turns));
}

/// A run condition: a turn-based run is being played.
fn takes_turns(mode: Res<Mode>, run: Res<Run>) -> bool {
    mode.play.turns && run.is_playing()
}

/// Asks for a turn with this press.
#[derive(Event)]
pub(super) struct TakeTurn(pub Press);

/// Announces that a press was refused, since moving to this cell would have killed the snake.
#[derive(Event)]
pub(crate) struct Bumped(pub Cell);

/// A second copy of the game, in which a press is tried first, so that nothing sees or hears a
/// death that does not happen.
///
/// It takes the same turns as the game, so the run is copied only when something else changes it.
#[derive(Resource, Default)]
struct Rehearsal {
    sim: Option<Sim>,
    /// Whether the game has been changed by something other than a turn, such as an undo or a
    /// launch.
    is_behind: bool,
}

/// Notes that something other than a tick has changed the run.
fn mark_rehearsal_behind(_: On<Reindexed>, mut rehearsal: ResMut<Rehearsal>) {
    rehearsal.is_behind = true;
}

/// Answers [`TakeTurn`] in two steps, of which the first needs the whole world.
fn try_press(turn: On<TakeTurn>, mut commands: Commands) {
    commands.run_system_cached(update_rehearsal);
    commands.run_system_cached_with(take_turn, turn.0);
}

/// Brings the rehearsal into step with the game. It is an exclusive system, since a snapshot reads
/// the whole world.
fn update_rehearsal(world: &mut World) {
    let rehearsal = std::mem::take(&mut *world.resource_mut::<Rehearsal>());
    let mode = world.resource::<Mode>();
    let mut sim = match rehearsal.sim {
        Some(sim) if sim.world().resource::<Mode>() == mode => sim,
        _ => Sim::new(mode.clone(), 0),
    };
    // The two also differ after a tick that the inspector has run.
    let is_in_step = Snapshot::without_pieces(sim.world()) == Snapshot::without_pieces(world);
    if rehearsal.is_behind || !is_in_step {
        sim.restore(&Snapshot::of(world));
    }
    world.resource_mut::<Rehearsal>().sim = Some(sim);
}

/// Tries a press in the rehearsal, and makes it in the game only if the snake lives.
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
    let mut presses: Vec<Press> = pilots.presses().collect();
    presses.push(press);
    let survives = sim.take_turn(&presses, &[press.player]);
    if survives {
        commands.trigger(press);
        commands.queue(Clock::take_turn);
        commands.run_system_cached(warn_if_stuck);
    } else if let Some((_, &cell)) = heads.iter().find(|(head, _)| head.snake() == press.player) {
        commands.trigger(Bumped(board.grid().step(cell, press.direction)));
    }
}

/// Tells a lone player when no direction is left to take.
fn warn_if_stuck(
    run: Res<Run>,
    mode: Res<Mode>,
    mut rehearsal: ResMut<Rehearsal>,
    mut hint: ResMut<ShownHint>,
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
    *hint = ShownHint::stuck_at(run.tick());
}

/// Takes back the last turn. It plays the run again from its start, so it can also reach back to
/// before the run was continued.
fn undo(
    input: On<UnclaimedInput>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if input.action != Some(Action::Undo) || run.tick() == 0 {
        return;
    }
    let replay = recording.to_replay(&mode, &run);
    let earlier = replay.play_to(run.tick() - 1).snapshot();
    clock.glide = 1.0;
    commands.queue(move |world: &mut World| jump_to(world, &earlier));
    // The run is saved at once, so that Continue never holds a move that has been taken back.
    commands.run_system_cached(|mut slot: ContinueSlot| slot.save_or_forget());
}
