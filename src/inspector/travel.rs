//! Keeps the run's [`History`] up to date, and takes the game to any place in it.
//!
//! The history exists from the first time that it is needed until another run is launched.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::{Outcome, Position, Restored, Run},
    history::{Bookmark, History},
    mode::Mode,
    replay::{Assist, Recording, Replay},
};

use super::{Refusable, Request, Requests, rules, seats, steps};
use crate::{
    screen::{Navigate, Phase, Screen, ViewerPhase},
    session::{
        Clock, PlayKind, RunSplits, Session,
        events::{Launched, Pause, Restart, Resume, Rewind, Rewound, RunOver},
        kinds::viewer::Viewer,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastEnding>()
        .add_observer(forget_history)
        .add_observer(note_ending)
        .add_observer(notice_jump)
        .add_observer(rewind_edited_run);
}

/// How the latest attempt ended. A party takes that round back if it is played on.
#[derive(Resource, Default)]
struct LastEnding(Outcome);

fn note_ending(over: On<RunOver>, mut ending: ResMut<LastEnding>) {
    ending.0 = over.0;
}

fn forget_history(_: On<Launched>, mut commands: Commands) {
    commands.remove_resource::<History>();
}

/// Follows a jump that the game has made itself, by Undo or by the viewer's own timeline.
///
/// The inspector's jumps are made while the history is out of the world, so `If` skips those.
fn notice_jump(
    restored: On<Restored>,
    mut history: If<ResMut<History>>,
    run: Res<Run>,
    session: Res<Session>,
    mut requests: ResMut<Requests>,
) {
    if !restored.is_jump {
        return;
    }
    if session.kind == PlayKind::Review {
        requests.push(Request::ReturnToReplay);
    } else if run.tick() < history.here().tick {
        history.move_along_branch(run.tick());
    }
}

/// Refuses a run that is not this window's to stop or to change.
pub(super) fn check_is_own(session: &Session) -> Refusable {
    if session.kind.is_shared() {
        return Err("An online round cannot be stopped or changed.".into());
    }
    Ok(())
}

/// Refuses unless a run of this window's own is being played or watched.
pub(super) fn check_has_run(session: &Session) -> Refusable {
    if session.kind.screen() == Screen::Menus {
        return Err("Start a run or open a replay first.".into());
    }
    check_is_own(session)
}

/// Refuses a run that can have no history.
pub(super) fn check_has_history(session: &Session, run: &Run) -> Refusable {
    if run.tick() > Replay::MAX_TICKS {
        return Err("A run of over 1,000,000 ticks has no history, and cannot be edited.".into());
    }
    check_has_run(session)
}

/// Lends the history out together with the world.
pub(super) fn with_history<R>(
    world: &mut World,
    work: impl FnOnce(&mut World, &mut History) -> R,
) -> R {
    world.resource_scope(|world, mut history: Mut<History>| work(world, &mut history))
}

/// Makes sure that the world has a history, and that it has every tick that has been played.
pub(super) fn catch_up(world: &mut World) -> Refusable {
    check_has_history(world.resource(), world.resource())?;
    if !world.contains_resource::<History>() {
        begin_history(world);
    }
    // Between two sets of a tick, the world is at no place of the history.
    if steps::is_in_mid_tick(world) {
        return Ok(());
    }
    with_history(world, |world, history| {
        if is_playing_replay_as_recorded(world) {
            history.move_along_branch(world.resource::<Run>().tick());
        } else {
            history.follow(world);
        }
    });
    Ok(())
}

fn begin_history(world: &mut World) {
    let run = world.resource::<Run>();
    let Some(replay) = watched_replay(world.resource()) else {
        let history = History::new(world.resource::<Mode>().clone(), run.seed());
        world.insert_resource(history);
        return;
    };
    let history = History::of_replay(&replay);
    // Seeking in the viewer leaves gaps in the recording.
    restore_recording(world, &history);
    world.insert_resource(history);
}

/// The replay that the viewer is showing, if it is showing one.
pub(super) fn watched_replay(session: &Session) -> Option<Arc<Replay>> {
    if session.kind != PlayKind::Review {
        return None;
    }
    session.replay.clone()
}

fn is_playing_replay_as_recorded(world: &World) -> bool {
    watched_replay(world.resource()).is_some() && !world.resource::<Viewer>().has_left_replay
}

/// Makes the recording hold the presses that have led to the world's position.
fn restore_recording(world: &mut World, history: &History) {
    let count = world.resource::<Run>().presses as usize;
    let presses = history.branch().presses().iter().take(count);
    world.resource_mut::<Recording>().presses = presses.copied().collect();
}

/// Lets `choose` move within the history, and puts the game at the position that it returns.
pub(super) fn jump(
    world: &mut World,
    choose: impl FnOnce(&mut History) -> Option<Position>,
) -> Refusable {
    let old_mode = world.resource::<Mode>().clone();
    with_history(world, |world, history| {
        let position = choose(history).ok_or("The history no longer reaches that far.")?;
        position.jump(world);
        restore_recording(world, history);
        Refusable::Ok(())
    })?;
    follow_position(world, &old_mode);
    Ok(())
}

/// Brings all that surrounds the run into line with a position that no tick has made.
pub(super) fn follow_position(world: &mut World, old_mode: &Mode) {
    steps::forget_tick(world);
    let is_replayable = world.resource::<History>().is_replayable();
    world.resource_mut::<Session>().attempt.is_hand_edited = !is_replayable;

    let elapsed = world.resource::<Run>().elapsed().as_millis() as u64;
    let RunSplits(splits) = &mut *world.resource_mut::<RunSplits>();
    splits.0.retain(|_, millis| *millis <= elapsed);

    rules::follow_mode(world, old_mode);
    seats::follow_mode(world, old_mode);
}

/// Goes to a place in the history, and stops there.
pub(super) fn go_to(world: &mut World, place: Bookmark) -> Refusable {
    steps::finish_tick(world);
    catch_up(world)?;
    let came_from = world.resource::<History>().here();
    if place != came_from {
        jump(world, |history| history.go_to(place))?;
    }
    stop_after_travel(world, came_from);
    Ok(())
}

/// Stops the game with its board in view. An attempt that has been moved in time is practice.
pub(super) fn stop_after_travel(world: &mut World, came_from: Bookmark) {
    let has_moved = world.resource::<History>().here() != came_from;
    let mut session = world.resource_mut::<Session>();
    // A closed attempt has had its result already, and looking back at it changes nothing.
    if has_moved && session.is_open() {
        session.mark(Assist::Rewound);
    }
    uncover_board(world);
    world.resource_mut::<Clock>().hold();
}

/// Closes the result, the pause menu or the viewer's offer, whichever lies over the board.
pub(super) fn uncover_board(world: &mut World) {
    let viewer = world.get_resource::<State<ViewerPhase>>();
    if viewer.is_some_and(|viewer| *viewer == ViewerPhase::Offer) {
        world.trigger(Navigate::Viewer(ViewerPhase::Watching));
    }
    let has_begun = world.resource::<Run>().tick() > 0;
    let is_covered = match world.get_resource::<State<Phase>>().map(State::get) {
        Some(Phase::Ready) => has_begun,
        Some(Phase::Playing) | None => false,
        Some(Phase::Countdown | Phase::Paused | Phase::Finish | Phase::Result) => true,
    };
    if is_covered {
        world.trigger(Navigate::Run(Phase::Playing));
    }
}

pub(super) fn go_back(world: &mut World) -> Refusable {
    catch_up(world)?;
    let mut place = world.resource::<History>().here();
    place.tick = place.tick.saturating_sub(1);
    go_to(world, place)
}

/// Takes back a turn of a turn-based run, as the game's own Undo does, and keeps earlier edits.
pub(super) fn undo_turn(world: &mut World) -> Refusable {
    let was_held = world.resource::<Clock>().held;
    go_back(world)?;
    world.resource_mut::<Clock>().held = was_held;
    Ok(())
}

pub(super) fn go_forward(world: &mut World) -> Refusable {
    catch_up(world)?;
    let history = world.resource::<History>();
    let mut place = history.here();
    if place.tick == history.branch().last_tick() || steps::is_in_mid_tick(world) {
        return steps::step_tick(world);
    }
    place.tick += 1;
    go_to(world, place)
}

/// Leaves any branch and any pilots, since the viewer's own timeline is that of the replay.
pub(super) fn return_to_replay(world: &mut World) {
    let Some(history) = world.get_resource::<History>() else {
        return;
    };
    let Some(replay) = history.branches().iter().find(|branch| branch.is_replay()) else {
        return;
    };
    let place = Bookmark {
        branch: replay.number(),
        tick: world.resource::<Run>().tick(),
    };
    seats::dismiss_pilots(world);
    jump(world, |history| history.go_to(place)).expect("the branch has just been found");
}

pub(super) fn pause(world: &mut World) -> Refusable {
    check_has_run(world.resource())?;
    world.resource_mut::<Clock>().hold();
    Ok(())
}

pub(super) fn play(world: &mut World) {
    steps::finish_tick(world);
    world.resource_mut::<Clock>().held = false;
}

/// Opens a new attempt, if a run whose result has been stored is about to go on from its past.
pub(super) fn reopen_attempt(world: &mut World) {
    let session = world.resource::<Session>();
    if !session.is_played() || session.is_open() || session.kind.is_shared() {
        return;
    }
    world.resource_mut::<Session>().begin_practice();
    world.trigger(Rewound(world.resource::<LastEnding>().0));
}

/// Turns the inspector's pause into the game's own, which has a menu to go on from.
pub(super) fn hand_back_to_player(world: &mut World) {
    if !world.resource::<Session>().is_played() {
        return;
    }
    if world.resource::<Run>().is_playing() {
        reopen_attempt(world);
    }
    if std::mem::take(&mut world.resource_mut::<Clock>().held) {
        world.trigger(Pause);
    }
}

/// Answers the result's Rewind for a run that has no replay to go back in.
fn rewind_edited_run(_: On<Rewind>, session: Res<Session>, mut commands: Commands) {
    if session.attempt.is_hand_edited {
        commands.queue(|world: &mut World| {
            if rewind(world).is_err() {
                world.trigger(Restart);
            }
        });
    }
}

fn rewind(world: &mut World) -> Refusable {
    catch_up(world)?;
    let history = world.resource::<History>();
    let mut place = history.here();
    // It stops at the latest edit, which the player has not asked to undo.
    let edited = history.branch().latest_edited_position(place.tick - 1);
    let earliest = edited.map_or(0, Position::tick);
    place.tick = Rewind::tick_in(world.resource()).max(earliest);

    jump(world, |history| history.go_to(place))?;
    reopen_attempt(world);
    world.insert_resource(Clock::at_rate(1.0));
    world.trigger(Resume);
    Ok(())
}
