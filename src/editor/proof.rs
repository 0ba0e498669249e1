//! Has the solver try the draft, a little in each frame. A page has no other thread to give it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Draft, Editing, Problems, Toolbox, draft::Edited, is_open};
use crate::{
    grid::Direction,
    mode::{MapTile, Mode, Record},
    solver::{Limits, Solver, Verdict},
    storage::{Drafts, Levels, Stored},
};

/// It gets a fifth of a frame, within these bounds.
const SLICES: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(12)];
const LIMITS: Limits = Limits { time: Duration::from_secs(10), bytes: 48_000_000 };
/// With more on the board, trying one press could take longer than a frame.
const MOST_PIECES: usize = 400;
/// So that it does not start between two strokes.
const WAIT_AFTER_EDIT: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proof>().init_resource::<ProofSearch>().add_systems(
        Update,
        (restart.run_if(resource_changed::<Draft>), search)
            .chain()
            .in_set(Editing::Prove)
            .run_if(is_open),
    );
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Proof {
    /// It is played for its score.
    #[default]
    NoGoal,
    HasRivals,
    Searching,
    /// In so many turns at the fewest.
    Solved(u32),
    /// By someone who can press in every tick.
    CanBeWon,
    Impossible,
    Unknown,
}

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
    *search = ProofSearch { subject, starts_at: time.elapsed() + WAIT_AFTER_EDIT, solver: None };
    let has_goal = mode.has_tile(MapTile::Exit) || mode.food.goal.is_some();
    let is_stocked = mode.food.count > 0 || mode.food.every.is_some();
    proof.set_if_neq(match mode.players() {
        2.. => Proof::HasRivals,
        _ if mode.laid_cells().len() > MOST_PIECES => Proof::Unknown,
        // A puzzle may be to fill the board.
        _ if mode.has_snakes() && (has_goal || (mode.play.turns && !is_stocked)) => {
            Proof::Searching
        }
        _ => Proof::NoGoal,
    });
}

fn search(
    (problems, toolbox, time): (Res<Problems>, Res<Toolbox>, Res<Time<Real>>),
    (mut search, mut proof, mut draft): (ResMut<ProofSearch>, ResMut<Proof>, ResMut<Draft>),
    (levels, drafts): (Res<Stored<Levels>>, Res<Stored<Drafts>>),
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
    let Some(verdict) = solver.search_for(slice) else { return };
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
        set_marks(&mut draft.mode, &presses);
        // A level that has only been looked at is not the player's yet.
        if levels.find(draft.id).or(drafts.0.find(draft.id)).is_some() {
            commands.trigger(Edited);
        }
    }
}

fn set_marks(mode: &mut Mode, shortest: &[Direction]) {
    let turns = shortest.len() as u32;
    mode.play.solution = Some(shortest.iter().map(|way| way.letter()).collect());
    if mode.play.record == Record::Time && mode.medals.gold != Some(turns) {
        mode.medals = default();
        (mode.medals.silver, mode.medals.gold) = (Some(turns + (turns / 4).max(4)), Some(turns));
    }
}
