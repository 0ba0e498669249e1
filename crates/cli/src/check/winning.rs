//! What keeps a valid mode from being won as its file promises.

use std::time::Duration;

use coil_bots::{
    solution::play_solution,
    solver::{Limits, Solver, Verdict},
};
use coil_rules::{
    game::{Board, Outcome, Sim},
    mode::{Bite, Growth, MapTile, Mode, Problems, Record},
};

/// Enough to go through a small puzzle. `coil solve` is there for a longer search.
const SHORT_SEARCH: Limits = Limits {
    time: Duration::from_secs(2),
    bytes: 48_000_000,
};

/// Each is a clause that names its cause.
pub(super) fn faults(mode: &Mode, problems: &Problems) -> Vec<String> {
    let mut faults = Vec::new();
    if mode.play.solution.is_some() {
        let Some(fault) = why_the_solution_fails(mode) else {
            // A solution that wins settles the matter, whatever the map looks like.
            return faults;
        };
        faults.push(fault);
    }
    let obstacle = tile_out_of_reach(mode, problems)
        .or_else(|| score_out_of_reach(mode))
        .or_else(|| why_no_presses_win(mode));
    faults.extend(obstacle);
    faults
}

/// Plays it just as "Watch a solution" does.
fn why_the_solution_fails(mode: &Mode) -> Option<String> {
    let end = play_solution(mode).play_to(u32::MAX).snapshot();
    let tick = end.run().tick();
    let death = end
        .snakes()
        .first()
        .and_then(|snake| snake.cause_of_death());
    let ending = match (end.run().outcome(), death) {
        (Outcome::Won | Outcome::Over { winner: Some(0) }, _) => return None,
        (_, Some(cause)) => format!("the snake has died by tick {tick} ({cause})"),
        (Outcome::Playing, _) => format!("its moves run out at tick {tick}"),
        _ => format!("the run ends without a win at tick {tick}"),
    };
    Some(format!(
        "the solution does not win: {ending}; mend or remove `play.solution`"
    ))
}

fn tile_out_of_reach(mode: &Mode, problems: &Problems) -> Option<String> {
    if let Some(cell) = problems.first_sealed_tile() {
        let kind = mode.terrain().tile(cell)?.kind();
        return Some(format!(
            "the {kind} at {cell} is out of reach: no snake can get to it"
        ));
    }
    let cell = problems.first_pad_without_crate()?;
    Some(format!(
        "the pad at {cell} is out of reach: there are more pads than crates to push"
    ))
}

fn score_out_of_reach(mode: &Mode) -> Option<String> {
    let goal = mode.food.goal? as usize;
    // A twist can bring food of its own, and make a meal worth more than one point.
    if !mode.has_snakes() || !mode.twists.is_empty() {
        return None;
    }
    let out_of_reach = |cause| {
        Some(format!(
            "the goal of {goal} points is out of reach: {cause}"
        ))
    };

    let meals = meals_laid_out(mode);
    if !mode.restocks_food() && meals < goal {
        return out_of_reach(format!("there is food for only {meals}"));
    }
    if let Some(ticks) = mode.play.max_ticks
        && (ticks as usize) < goal
    {
        return out_of_reach(format!("`play.max_ticks` leaves time for only {ticks}"));
    }
    let every_meal_takes_a_cell = mode.snake.growth == Growth::AtOnce
        && mode.snake.bite == Bite::Die
        && mode.snake.max_length.is_none();
    if every_meal_takes_a_cell && mode.players() == 1 {
        let room = Sim::new(mode.clone(), 0)
            .world()
            .resource::<Board>()
            .uncovered();
        if room < goal {
            return out_of_reach(format!("the snake fills the board at {room}"));
        }
    }
    None
}

/// A pad counts too, since the crate that reaches it turns into food.
fn meals_laid_out(mode: &Mode) -> usize {
    let terrain = mode.terrain();
    let on_map = terrain
        .cells_of(MapTile::Food)
        .chain(terrain.cells_of(MapTile::Pad));
    on_map.count() + mode.start.food.len()
}

/// Asks the solver, which can only speak for one snake.
fn why_no_presses_win(mode: &Mode) -> Option<String> {
    if !mode.has_snakes() || mode.players() > 1 {
        return None;
    }
    if !mode.has_goal() && is_played_without_winning(mode) {
        return None;
    }
    let seed = mode.own_seed().unwrap_or(0);
    let verdict = Solver::new(mode, seed, SHORT_SEARCH).search_for(Duration::MAX);
    if verdict != Some(Verdict::Impossible) {
        return None;
    }
    let depends_on_seed = mode.restocks_food() || !mode.twists.is_empty();
    Some(if !mode.has_goal() {
        "there is nothing to win: it has no exit, no `food.goal` and too little food to fill the board"
            .into()
    } else if depends_on_seed {
        format!("the goal is out of reach: with seed {seed}, no presses win")
    } else {
        "the goal is out of reach: no presses win".into()
    })
}

/// Whether it is a toy, or a game for points.
fn is_played_without_winning(mode: &Mode) -> bool {
    let has_food = mode.restocks_food() || meals_laid_out(mode) > 0;
    match mode.play.record {
        Record::None => true,
        Record::Score => has_food,
        Record::Time => mode.restocks_food(),
    }
}
