//! Gives a puzzle's player a hint when they ask for one, and counts it.

use std::time::Duration;

use bevy::prelude::*;
use coil_bots::solver::{Hint, Hinter};
use coil_rules::{
    game::{Restored, Run},
    mode::{DailyPuzzle, Mode, journey::Level},
    replay::Recording,
};

use super::{Session, events::*};
use crate::{
    input::{Action, UnclaimedInput},
    notice::Notify,
    screen::Steering,
};

/// How long the search may take where a win is known, to which a hint can always lead back.
const TIME_WITH_KNOWN_WIN: Duration = Duration::from_millis(600);
const TIME_WITHOUT: Duration = Duration::from_secs(5);
/// How much of each frame is spent on the search. Nothing moves while the player waits.
const TIME_PER_FRAME: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownHint>()
        .init_resource::<PuzzleHinter>()
        .add_observer(ask.run_if(in_state(Steering)))
        .add_observer(count_down_undo)
        .add_observer(forget_puzzle)
        .add_systems(
            Update,
            (
                drop_outdated_hint.run_if(resource_changed::<Run>),
                think.run_if(is_thinking),
            )
                .chain(),
        );
}

/// The hint for the position on the board, if the player has asked for one.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShownHint {
    pub hint: Option<Hint>,
    /// Whether it is still being searched for.
    pub is_coming: bool,
    /// Whether no direction is left to take. That is said without being asked for.
    pub is_stuck: bool,
    /// The tick of the position that it is for.
    tick: u32,
}

impl ShownHint {
    pub(super) fn stuck_at(tick: u32) -> Self {
        Self {
            is_stuck: true,
            tick,
            ..default()
        }
    }
}

/// The hinter of the puzzle in play, once it has been asked, with the fingerprint of its rules. The
/// inspector can change those during a run.
#[derive(Resource, Default)]
struct PuzzleHinter(Option<(u32, Hinter)>);

fn is_thinking(shown: Res<ShownHint>) -> bool {
    shown.is_coming
}

fn ask(
    input: On<UnclaimedInput>,
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut known: ResMut<PuzzleHinter>,
    mut shown: ResMut<ShownHint>,
    mut commands: Commands,
) {
    if input.action != Some(Action::Hint) || input.repeat || !mode.is_puzzle() {
        return;
    }
    // Asking twice in one position costs no second hint.
    let has_asked = shown.tick == run.tick() && (shown.is_coming || shown.hint.is_some());
    if has_asked || !run.is_playing() {
        return;
    }
    let Some(replay) = session.replay_so_far(&recording, &mode, &run) else {
        commands.notify("puzzle-hint.unknown");
        return;
    };

    let rules = mode.fingerprint();
    known.0.take_if(|(known_rules, _)| *known_rules != rules);
    let (_, hinter) = known
        .0
        .get_or_insert_with(|| (rules, Hinter::new(&with_solution(&mode), run.seed())));
    let time = if hinter.knows_a_win() {
        TIME_WITH_KNOWN_WIN
    } else {
        TIME_WITHOUT
    };
    hinter.ask(&replay, time);
    *shown = ShownHint {
        is_coming: true,
        tick: run.tick(),
        ..default()
    };
}

/// Gives a shipped puzzle its solution, which a race or a continued run does not have in its mode.
fn with_solution(mode: &Mode) -> Mode {
    let mut mode = mode.clone();
    if let Some(puzzle) = DailyPuzzle::with_rules(&mode) {
        mode.play.solution = Some(puzzle.solution().into());
    } else if let Some(level) = Level::with_rules(mode.fingerprint()) {
        mode.play.solution.clone_from(&level.mode().play.solution);
    }
    mode
}

/// Searches for a part of the frame, and shows the hint once it is found.
fn think(
    mut known: ResMut<PuzzleHinter>,
    mut shown: ResMut<ShownHint>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let Some((_, hinter)) = &mut known.0 else {
        return;
    };
    let Some(hint) = hinter.think_for(TIME_PER_FRAME) else {
        return;
    };
    shown.is_coming = false;
    match hint {
        Hint::Move(_) | Hint::Undo(_) => {
            shown.hint = Some(hint);
            session.attempt.aids.hints = session.attempt.aids.hints.saturating_add(1);
            commands.trigger(HintTaken);
        }
        Hint::Impossible => commands.notify("puzzle-hint.impossible"),
        Hint::Unknown => commands.notify("puzzle-hint.unknown"),
    }
}

fn drop_outdated_hint(run: Res<Run>, mut shown: ResMut<ShownHint>) {
    if shown.tick != run.tick() {
        shown.set_if_neq(ShownHint::default());
    }
}

/// Keeps a hint to undo several turns up to date as they are undone. Any other hint goes.
fn count_down_undo(_: On<Restored>, run: Res<Run>, mut shown: ResMut<ShownHint>) {
    let has_undone_one = run.tick() + 1 == shown.tick;
    if has_undone_one && let Some(Hint::Undo(turns @ 2..)) = shown.hint {
        shown.hint = Some(Hint::Undo(turns - 1));
        shown.tick = run.tick();
    } else {
        shown.set_if_neq(ShownHint::default());
    }
}

fn forget_puzzle(_: On<Launched>, mut known: ResMut<PuzzleHinter>, mut shown: ResMut<ShownHint>) {
    known.0 = None;
    shown.set_if_neq(ShownHint::default());
}
