//! Has the solver try the draft, a little in each frame. A web page has no other thread for it.

use std::time::Duration;

use bevy::prelude::*;
use coil_bots::solver::{Limits, Solver, Verdict};
use coil_rules::mode::{Mode, Problems};

use super::{Draft, Editing, Toolbox, derived_keys, is_open};

/// The solver gets a fifth of each frame's time, but no less and no more than these.
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const LONGEST_SLICE: Duration = Duration::from_millis(12);
/// The time and the memory after which the solver gives up.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    bytes: 48_000_000,
};
/// A level with more pieces than this is not tried, since one press could take longer than a frame.
const MOST_PIECES: usize = 400;
/// The solver waits this long after a change, so that it does not start between two strokes.
const WAIT_AFTER_EDIT: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    // `and_then` does not check the draft while the menu is closed, so a change that comes just
    // before the menu opens still counts once it has.
    app.init_resource::<Proof>()
        .init_resource::<ProofSearch>()
        .add_systems(
            Update,
            (
                restart.run_if(is_open.and_then(resource_changed::<Draft>)),
                search.run_if(is_open),
            )
                .chain()
                .in_set(Editing::Prove),
        );
}

/// What is known of whether the draft can be won.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Proof {
    /// It is played for its score.
    #[default]
    NoGoal,
    /// It is Crashy Bird, which has no map.
    NothingToDraw,
    /// It has several players, and the solver plays only one.
    HasRivals,
    Searching,
    /// It is a puzzle that takes this many turns at the fewest.
    Solved(u32),
    /// It can be won by someone who can press in every tick.
    CanBeWon,
    Impossible,
    /// It is too large for the solver.
    Unknown,
}

/// The draft has been given its solution.
#[derive(Event)]
pub(super) struct Proved;

/// The search for a solution, as far as it has come.
#[derive(Resource, Default)]
pub(crate) struct ProofSearch {
    subject: Option<Subject>,
    /// When the search may start, by the real clock.
    starts_at: Duration,
    solver: Option<Solver>,
}

/// The draft and the rules that the [`Proof`] is about.
#[derive(PartialEq)]
struct Subject {
    draft_id: u64,
    rules: Mode,
}

/// Begins again if the draft's rules have changed. A new name, say, leaves the proof as it is.
fn restart(
    draft: Res<Draft>,
    time: Res<Time<Real>>,
    mut search: ResMut<ProofSearch>,
    mut proof: ResMut<Proof>,
) {
    let subject = Some(Subject {
        draft_id: draft.id,
        rules: draft.mode.rules_only(),
    });
    if search.subject == subject {
        return;
    }
    *search = ProofSearch {
        subject,
        starts_at: time.elapsed() + WAIT_AFTER_EDIT,
        solver: None,
    };
    proof.set_if_neq(proof_before_search(&draft.mode));
}

/// What can be said of a level at a glance. It is `Searching` if the solver should try it.
fn proof_before_search(mode: &Mode) -> Proof {
    // A puzzle with a fixed amount of food may have no stated goal, and be won by filling the
    // board.
    let may_be_won_by_filling = mode.play.turns && !mode.restocks_food();
    if !mode.has_snakes() {
        Proof::NothingToDraw
    } else if mode.players() > 1 {
        Proof::HasRivals
    } else if mode.laid_cells().len() > MOST_PIECES {
        Proof::Unknown
    } else if mode.has_goal() || may_be_won_by_filling {
        Proof::Searching
    } else {
        Proof::NoGoal
    }
}

/// Gives the solver its slice of this frame, and takes its verdict once it has one.
fn search(
    problems: Res<Problems>,
    toolbox: Res<Toolbox>,
    time: Res<Time<Real>>,
    mut search: ResMut<ProofSearch>,
    mut proof: ResMut<Proof>,
    mut draft: ResMut<Draft>,
    mut commands: Commands,
) {
    let must_wait = toolbox.is_painting() || time.elapsed() < search.starts_at;
    if *proof != Proof::Searching || problems.refusal.is_some() || must_wait {
        return;
    }

    let mode = &draft.mode;
    let Some(solver) = &mut search.solver else {
        search.solver = Some(Solver::new(mode, mode.own_seed().unwrap_or(0), LIMITS));
        return;
    };
    let slice = (time.delta() / 5).clamp(SHORTEST_SLICE, LONGEST_SLICE);
    let Some(verdict) = solver.search_for(slice) else {
        return;
    };

    search.solver = None;
    *proof = match &verdict {
        Verdict::Solved(presses) if mode.play.turns => Proof::Solved(presses.len() as u32),
        Verdict::Solved(_) => Proof::CanBeWon,
        Verdict::Impossible => Proof::Impossible,
        Verdict::Unknown => Proof::Unknown,
    };
    if let Verdict::Solved(presses) = verdict
        && mode.play.turns
        && mode.play.solution.is_none()
    {
        derived_keys::take_solution(&mut draft.mode, &presses);
        commands.trigger(Proved);
    }
}
