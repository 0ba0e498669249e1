//! Finds what keeps a valid mode from being won as its file promises.

use std::time::Duration;

use coil_bots::{
    solution::play_solution,
    solver::{Limits, Solver, Verdict},
};
use coil_rules::{
    game::{Board, Outcome, Sim, Snake},
    mode::{Bite, Growth, MapTile, Mode, Problems, Record},
};

/// These limits are enough to go through a small puzzle. `coil solve` is there for a longer search.
const SHORT_SEARCH: Limits = Limits {
    time: Duration::from_secs(2),
    bytes: 48_000_000,
};

/// The reasons why a mode cannot be won, each as a clause that names its cause.
pub(super) fn faults(mode: &Mode, problems: &Problems) -> Vec<String> {
    let mut faults = Vec::new();
    if mode.play.solution.is_some() {
        let Some(fault) = why_the_solution_fails(mode) else {
            // A solution that wins settles the matter, whatever the map looks like.
            return faults;
        };
        faults.push(fault);
    }

    // The cheapest check comes first, and only the first obstacle is reported.
    let obstacle = tile_out_of_reach(mode, problems)
        .or_else(|| score_out_of_reach(mode))
        .or_else(|| why_no_presses_win(mode));
    if let Some(obstacle) = obstacle {
        faults.push(obstacle);
    }
    faults
}

/// Plays `play.solution` just as "Watch a solution" does, and says why it does not win.
fn why_the_solution_fails(mode: &Mode) -> Option<String> {
    let end = play_solution(mode).play_to(u32::MAX).snapshot();
    let outcome = end.run().outcome();
    if matches!(outcome, Outcome::Won | Outcome::Over { winner: Some(0) }) {
        return None;
    }

    let tick = end.run().tick();
    let death = end.snakes().first().and_then(Snake::cause_of_death);
    let ending = if let Some(cause) = death {
        format!("the snake has died by tick {tick} ({cause})")
    } else if outcome == Outcome::Playing {
        format!("its moves run out at tick {tick}")
    } else {
        format!("the run ends without a win at tick {tick}")
    };
    Some(format!(
        "the solution does not win: {ending}; mend or remove `play.solution`"
    ))
}

/// Names a tile that a win needs, and that no snake or crate can get to.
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

/// Says why the score of `food.goal` cannot be reached, where counting is enough to tell.
fn score_out_of_reach(mode: &Mode) -> Option<String> {
    let goal = mode.food.goal? as usize;
    // A twist can bring food of its own, and make a meal worth more than one point.
    if !mode.has_snakes() || !mode.twists.is_empty() {
        return None;
    }
    let cause = what_limits_the_score(mode, goal)?;
    Some(format!(
        "the goal of {goal} points is out of reach: {cause}"
    ))
}

/// Names what runs out before `goal` meals: the food, the time or the room.
fn what_limits_the_score(mode: &Mode, goal: usize) -> Option<String> {
    let meals = meals_laid_out(mode);
    if !mode.restocks_food() && meals < goal {
        return Some(format!("there is food for only {meals}"));
    }

    if let Some(ticks) = mode.play.max_ticks
        && (ticks as usize) < goal
    {
        return Some(format!("`play.max_ticks` leaves time for only {ticks}"));
    }

    let every_meal_takes_a_cell = mode.snake.growth == Growth::AtOnce
        && mode.snake.bite == Bite::Die
        && mode.snake.max_length.is_none();
    if every_meal_takes_a_cell && mode.players() == 1 {
        let sim = Sim::new(mode.clone(), 0);
        let room = sim.world().resource::<Board>().uncovered();
        if room < goal {
            return Some(format!("the snake fills the board at {room}"));
        }
    }
    None
}

/// How many meals a run starts with. A pad counts too, since the crate that reaches it turns into
/// food.
fn meals_laid_out(mode: &Mode) -> usize {
    let terrain = mode.terrain();
    mode.start.food.len()
        + terrain.cells_of(MapTile::Food).count()
        + terrain.cells_of(MapTile::Pad).count()
}

/// Says why no presses win, if a short search proves that. The solver can only speak for one snake.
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
    let reason = if !mode.has_goal() {
        "there is nothing to win: it has no exit, no `food.goal` and too little food to fill the board"
            .into()
    } else if depends_on_seed {
        format!("the goal is out of reach: with seed {seed}, no presses win")
    } else {
        "the goal is out of reach: no presses win".into()
    };
    Some(reason)
}

/// Whether the mode is a toy or a game for points, neither of which needs a way to win.
fn is_played_without_winning(mode: &Mode) -> bool {
    let has_food = mode.restocks_food() || meals_laid_out(mode) > 0;
    match mode.play.record {
        Record::None => true,
        Record::Score => has_food,
        Record::Time => mode.restocks_food(),
    }
}
