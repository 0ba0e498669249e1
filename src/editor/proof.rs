//! Has the solver try the draft, a little in each frame. A page has no other thread to give it.

use std::time::Duration;

use bevy::prelude::*;
use coil_bots::solver::{Limits, Solver, Verdict};
use coil_rules::mode::{Mode, Problems};

use super::{Draft, Editing, Toolbox, is_open, keys_that_follow};

/// It gets a fifth of a frame, within these bounds.
const SLICES: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(12)];
const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    bytes: 48_000_000,
};
/// With more on the board, trying one press could take longer than a frame.
const MOST_PIECES: usize = 400;
/// So that it does not start between two strokes.
const WAIT_AFTER_EDIT: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    // With `and_then`, a change that comes just before the menu opens is still news when it has.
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

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Proof {
    /// It is played for its score.
    #[default]
    NoGoal,
    /// It is Crashy Bird, which has no map.
    NothingToDraw,
    HasRivals,
    Searching,
    /// In so many turns at the fewest.
    Solved(u32),
    /// By someone who can press in every tick.
    CanBeWon,
    Impossible,
    Unknown,
}

/// The draft has been given its solution.
#[derive(Event)]
pub(super) struct Proved;

#[derive(Resource, Default)]
pub(crate) struct ProofSearch {
    /// The draft and the rules that the [`Proof`] is about.
    subject: Option<(u64, Mode)>,
    starts_at: Duration,
    solver: Option<Solver>,
}

fn restart(
    (draft, time): (Res<Draft>, Res<Time<Real>>),
    (mut search, mut proof): (ResMut<ProofSearch>, ResMut<Proof>),
) {
    let (mode, subject) = (&draft.mode, Some((draft.id, draft.mode.rules_only())));
    if search.subject == subject {
        return;
    }
    *search = ProofSearch {
        subject,
        starts_at: time.elapsed() + WAIT_AFTER_EDIT,
        solver: None,
    };
    proof.set_if_neq(match mode.players() {
        _ if !mode.has_snakes() => Proof::NothingToDraw,
        2.. => Proof::HasRivals,
        _ if mode.laid_cells().len() > MOST_PIECES => Proof::Unknown,
        // A puzzle may be to fill the board.
        _ if mode.has_goal() || (mode.play.turns && !mode.restocks_food()) => Proof::Searching,
        _ => Proof::NoGoal,
    });
}

fn search(
    (problems, toolbox, time): (Res<Problems>, Res<Toolbox>, Res<Time<Real>>),
    (mut search, mut proof, mut draft): (ResMut<ProofSearch>, ResMut<Proof>, ResMut<Draft>),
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
    let slice = (time.delta() / 5).clamp(SLICES[0], SLICES[1]);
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
        keys_that_follow::take_solution(&mut draft.mode, &presses);
        commands.trigger(Proved);
    }
}
