//! Steers each rival towards its goal, and round what is in its way. Now and then it fails to see
//! that, most often when another snake has only just cut in.

use bevy_ecs::prelude::*;

use super::{
    Crowd, Goal, Rival,
    goals::{Course, Mood},
    surroundings::{Figure, Scene},
};
use crate::twist_api::{
    Board, Body, Cell, Chance, Direction, Food, Gait, Head, Holding, Mode, Run, Split,
};

/// A rival looks around once in this many moves, and the rivals take turns at that.
const MOVES_PER_LOOK: u64 = 4;
/// No rival chases a player for this many whole ticks from the start.
const TRUCE_TICKS: u64 = 50;

/// A snake has just cut in if its head is within this many steps of the cell that it blocks.
const JUST_CUT_IN: i32 = 3;
// These are the chances in a thousand that a rival goes straight on into a snake.
const MISSES_BODY: u32 = 6;
const MISSES_RIVAL: u32 = 120;
/// Rivals dodge each other better than they dodge a player, or few would live to grow.
const MISSES_PLAYER: u32 = 500;

/// A rival would rather not enter the cells this far ahead of a player, who would have no time to
/// turn. One that gives chase comes a cell closer.
const RIGHT_OF_WAY: i32 = 4;

/// A rival checks this many cells of a way for what lies in it.
const LOOKAHEAD: i32 = 3;
// These are what a rival minds about a way. It takes the one with the lowest sum.
const COST_OF_CRASH: i32 = 1000;
const COST_OF_DEAD_END: i32 = 300;
const COST_OF_MEETING: i32 = 60;
const COST_OF_SWERVING_IN: i32 = 50;
const COST_OF_CORRIDOR: i32 = 12;
const COST_OF_STEP: i32 = 4;
/// One in this many moves of a roaming rival is a turn.
const ROAMING_TURNS: u32 = 9;

/// The components by which a rival is steered. A mode may have no dash, and so lack the last two.
type Reins = (
    &'static mut Head,
    &'static Body,
    &'static Cell,
    Option<(&'static Rival, &'static mut Goal)>,
    Option<(&'static Gait, &'static mut Holding)>,
);

/// Turns each rival that moves in this tick, and holds its button if it is to dash.
pub(super) fn steer_rivals(
    mut snakes: Query<Reins>,
    food: Query<&'static Food>,
    board: Res<Board>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut chance: Chance<Crowd>,
) {
    // A query has no fixed order, but the random numbers must go to the same rivals in any world.
    let mut snakes: Vec<_> = snakes.iter_mut().collect();
    snakes.sort_by_cached_key(|(head, ..)| head.snake());
    let figures = snakes
        .iter()
        .map(|(head, body, cell, ..)| figure_of(head, body, **cell));
    let scene = Scene {
        board: &board,
        food: food.as_readonly(),
        figures: figures.collect(),
        players: mode.players(),
        can_cross_itself: mode.can_cross_itself(),
    };

    let whole_ticks = run.half_ticks() / 2;
    let is_second_half = run.split() == Split::FirstHalf;
    for (mut head, _, _, mind, dash) in snakes {
        let Some((rival, mut goal)) = mind else {
            continue;
        };
        let Some(me) = scene.figures[head.snake()] else {
            continue;
        };
        if matches!(dash, Some((Gait::Slow, _))) && is_second_half {
            continue;
        }

        let is_own_turn = (whole_ticks + me.number as u64).is_multiple_of(MOVES_PER_LOOK);
        if (is_own_turn && !is_second_half) || goal.course(me, &scene).is_none() {
            let mood = Mood {
                character: rival.character,
                whim: chance.below(100),
                is_truce: whole_ticks < TRUCE_TICKS,
            };
            *goal = goal.next(me, &mood, &scene.look_around(me), &scene);
        }
        let course = goal.course(me, &scene).unwrap_or(Course::ROAMING);
        let way = choose_way(me, &course, &scene, &mut chance);
        if way != head.heading() {
            head.queue.push_back(way);
        }
        if let Some((_, mut holding)) = dash {
            holding.0 = course.dashes;
        }
    }
}

fn figure_of(head: &Head, body: &Body, cell: Cell) -> Option<Figure> {
    if !head.is_alive() {
        return None;
    }
    Some(Figure {
        number: head.snake(),
        head: cell,
        facing: head.facing(),
        length: body.length(),
        is_player: !head.is_wild(),
    })
}

/// Chooses among straight on, left and right. Of ways that are as good, it keeps straight on.
fn choose_way(me: Figure, course: &Course, scene: &Scene, chance: &mut Chance<Crowd>) -> Direction {
    let ahead = scene.board.step(me.head, me.facing);
    if let Some(other) = scene.other_snake_at(ahead, me)
        && chance.below(1000) < chance_of_missing(other, ahead, scene)
    {
        return me.facing;
    }

    let whim = chance.below(2 * ROAMING_TURNS);
    let side = if whim.is_multiple_of(2) { 1 } else { -1 };
    let feels_like_turning = course.target.is_none() && whim < 2;
    let turns = if feels_like_turning {
        [side, 0, -side]
    } else {
        [0, side, -side]
    };

    let mut best_way = me.facing;
    let mut least_cost = i32::MAX;
    for turn in turns {
        let way = me.facing.turned(turn);
        let cell = scene.board.step(me.head, way);
        let mut cost = danger(cell, way, me, scene) + detour(cell, course, scene);
        if is_just_ahead_of_player(cell, course, scene) {
            cost += COST_OF_SWERVING_IN;
        }
        if cost < least_cost {
            least_cost = cost;
            best_way = way;
        }
    }
    best_way
}

/// The chance in a thousand that a rival fails to see this snake on the cell ahead.
fn chance_of_missing(other: Figure, cell: Cell, scene: &Scene) -> u32 {
    if scene.distance(other.head, cell) > JUST_CUT_IN {
        MISSES_BODY
    } else if other.is_player {
        MISSES_PLAYER
    } else {
        MISSES_RIVAL
    }
}

fn is_just_ahead_of_player(cell: Cell, course: &Course, scene: &Scene) -> bool {
    let reach = RIGHT_OF_WAY - i32::from(course.is_chase);
    let mut players = scene.figures[..scene.players].iter().flatten();
    players.any(|player| {
        let steps = scene.distance(player.head, cell);
        steps <= reach && scene.wrapped(player.head.shifted(player.facing, steps)) == cell
    })
}

/// How much a rival minds entering this cell in this direction.
fn danger(cell: Cell, way: Direction, me: Figure, scene: &Scene) -> i32 {
    if scene.is_blocked(cell, way, me) {
        return COST_OF_CRASH;
    }

    let mut cost = 0;
    let mut ways_on = 0;
    for turn in [0, -1, 1] {
        let onward = way.turned(turn);
        let beyond = scene.board.step(cell, onward);
        if !scene.is_blocked(beyond, onward, me) {
            ways_on += 1;
        } else if scene.other_head_at(beyond, me).is_some() {
            cost += COST_OF_MEETING;
        }
    }
    match ways_on {
        0 => cost + COST_OF_DEAD_END,
        1 if leads_nowhere(cell, way, me, scene) => cost + COST_OF_DEAD_END / 2,
        1 => cost + COST_OF_CORRIDOR,
        _ => cost,
    }
}

/// Whether the one way on from this cell comes to an end within a few cells.
fn leads_nowhere(mut cell: Cell, mut way: Direction, me: Figure, scene: &Scene) -> bool {
    for _ in 0..=LOOKAHEAD {
        let mut ways_on = [0, -1, 1]
            .map(|turn| way.turned(turn))
            .into_iter()
            .filter(|&onward| !scene.is_blocked(scene.board.step(cell, onward), onward, me));
        let Some(onward) = ways_on.next() else {
            return true;
        };
        if ways_on.next().is_some() {
            return false;
        }
        cell = scene.board.step(cell, onward);
        way = onward;
    }
    false
}

/// How much a rival minds being on this cell, for the sake of its goal.
fn detour(cell: Cell, course: &Course, scene: &Scene) -> i32 {
    let Some(target) = course.target else {
        return 0;
    };
    let cost = COST_OF_STEP * scene.distance(cell, target);
    if course.flees { -cost } else { cost }
}
