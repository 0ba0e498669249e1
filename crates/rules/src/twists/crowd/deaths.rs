//! Credits each kill to the snake that was in the way, and turns the dead into food.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Crowd, Goal, Standing};
use crate::twist_api::{
    Announce, Board, Body, Cause, Cell, Died, FairPlacer, Food, Footing, Head, Run,
};

/// One in this many segments of a dead snake turns into food. The rest leaves the game, or else the
/// board would fill up.
const SEGMENTS_PER_FOOD: usize = 2;
/// The ticks for which that food lies.
const FOOD_LIFETIME: u32 = 400;
/// The ticks from a rival's death until it comes back.
const TICKS_AWAY: u32 = 30;
/// So many kills are kept, which is more than happen while one is announced.
const KILLS_KEPT: usize = 8;

/// The latest kills that are worth announcing, the oldest first: those by a player or of a player,
/// and those of the leader.
#[derive(Resource, Reflect, Clone, Debug, Default, Hash)]
pub struct Kills(pub Vec<Kill>);

/// One snake has run into another.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kill {
    /// The tick in which it happened.
    pub tick: u32,
    /// The number of the snake that was in the way.
    pub killer: u32,
    /// The number of the snake that has died.
    pub victim: u32,
}

/// Finds who was in the way of each snake that has crashed, while all are still on the board.
pub(super) fn credit_kills(
    mut deaths: MessageReader<Died>,
    mut snakes: Query<(&Head, &Cell, &mut Standing)>,
    board: Res<Board>,
    run: Res<Run>,
    mut kills: ResMut<Kills>,
    mut commands: Commands,
) {
    for death in deaths.read() {
        if !matches!(death.cause, Cause::Snake | Cause::Head) {
            continue;
        }
        let Some((killer, cell)) = find_killer(death, snakes.as_readonly(), &board) else {
            continue;
        };

        let mut is_news = false;
        for (head, _, mut standing) in &mut snakes {
            if head.snake() == death.snake {
                standing.killed_by = Some(killer as u32);
                is_news |= head.is_main() || standing.rank == 1;
            } else if head.snake() == killer {
                standing.kills = standing.kills.saturating_add(1);
                is_news |= head.is_main();
                if head.is_main() {
                    commands.announce("kill", cell);
                }
            }
        }
        if is_news {
            kills.add(Kill {
                tick: run.tick(),
                killer: killer as u32,
                victim: death.snake as u32,
            });
        }
    }
}

/// Returns the number of the snake that was in the way, and the cell of the crash.
fn find_killer(
    death: &Died,
    snakes: Query<(&Head, &Cell, &Standing)>,
    board: &Board,
) -> Option<(usize, Cell)> {
    let (_, &cell, _) = snakes
        .iter()
        .find(|(head, ..)| head.snake() == death.snake)?;

    // A third snake may have crashed on the same cell, so a body goes before a head.
    let mut suspects = Vec::new();
    for (head, &head_cell, _) in &snakes {
        let segments = board.segments_at(cell, head.snake());
        if head.snake() != death.snake && segments > 0 {
            let has_only_head_there = head_cell == cell && segments == 1;
            suspects.push((has_only_head_there, head.snake()));
        }
    }
    let (_, killer) = suspects.into_iter().min()?;
    Some((killer, cell))
}

impl Kills {
    fn add(&mut self, kill: Kill) {
        if self.0.len() >= KILLS_KEPT {
            self.0.remove(0);
        }
        self.0.push(kill);
    }
}

/// Leaves food along each snake that has died, and sets the time at which a rival comes back.
pub(super) fn turn_into_food(
    mut deaths: MessageReader<Died>,
    mut snakes: Query<(&Head, &Body, Option<&mut Goal>)>,
    cells: Query<&Cell>,
    run: Res<Run>,
    mut placer: FairPlacer<Crowd>,
    mut commands: Commands,
) {
    let dead: Vec<usize> = deaths.read().map(|death| death.snake).collect();
    if dead.is_empty() {
        return;
    }
    let food = Food {
        expires: Some(run.tick().saturating_add(FOOD_LIFETIME)),
        ..Food::worth(1, 1)
    };
    for (head, body, goal) in &mut snakes {
        if !dead.contains(&head.snake()) {
            continue;
        }
        if let Some(mut goal) = goal {
            *goal = Goal::ComeBack(run.tick().saturating_add(TICKS_AWAY));
        }
        for &cell in cells.iter_many(body.iter().step_by(SEGMENTS_PER_FOOD)) {
            if placer.board().is_free(cell) {
                placer.claim(cell, Footing::Clear);
                commands.spawn((food, cell));
            }
        }
    }
}
