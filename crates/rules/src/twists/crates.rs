//! Each food is hidden under a pad. It appears when a snake pushes a crate onto that pad.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Attached, Board, Body, Cell, Cover, Direction, FairPlacer, Footing, Head,
    Limits, Meaning, Mode, Run, Servings, Settings, Spread, Temporary, Thing, Tick, Turn, Twist,
    TwistBuilder, Wanted, seals_nothing, tidy_up,
};

/// Crates are checked this often, and not only after a push, since a wall or a flood can cut one
/// off.
const TICKS_BETWEEN_CHECKS: u32 = 8;
/// A push that ends beside another crate counts as this many more. Otherwise a pilot would push a
/// crate out of a jam and straight back in.
const CROWDING_PENALTY: u32 = 3;
/// A crate is seldom far from a pad, so routes of up to this many pushes are tried before the whole
/// floor is searched.
const SHORT_SEARCHES: [u32; 2] = [8, 32];

/// The `[crates]` table of a mode file.
#[derive(Reflect)]
struct CratesSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The fewest pushes from a new crate to a pad, where there is room."))]
    pushes: u32,
    #[reflect(@Limits(0, 20))]
    #[reflect(@Meaning("How many more pushes than that a new crate may need."))]
    spread: u32,
}

impl Default for CratesSettings {
    fn default() -> Self {
        Self {
            pushes: 2,
            spread: 3,
        }
    }
}

pub(super) struct Crates;

impl Twist for Crates {
    const NAME: &'static str = "crates";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Crate>()
            .add_component::<Pad>()
            .add_component::<Wanted>();
        twist.add_component::<Attached>().add_component::<Cover>();
        twist.add_systems(Tick::Move, (push_crates, tidy_up));
        // These run last, since other twists may move a pad, or bar its sides.
        twist
            .in_turn(Turn::Last)
            .add_stocking_systems((tidy_up, lay_pads, supply_crates, tidy_up));
    }

    fn settings() -> Settings {
        Settings::of::<CratesSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            extra_trips: 2,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// A crate. Once its best pushes have been worked out, it has them in a [`Wanted`] for pilots to
/// read.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Crate"), Thing::new("crate"), Temporary)]
struct Crate;

/// Covers a food until a crate is pushed onto it.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Pad"), Thing::new("pad"), Cover)]
struct Pad;

fn lay_pads(pads: Query<(), With<Pad>>, mut servings: Servings) {
    for serving in servings.fresh(pads.count()) {
        servings.commands.spawn((Pad, serving.cell));
    }
}

/// A head has moved onto a crate, and tries to push it on.
struct Push {
    pushed: Entity,
    direction: Direction,
    to: Cell,
}

/// Moves each crate that a head has run into. One that cannot move stays, and is a wall to that
/// head.
fn push_crates(
    snakes: Query<(&Head, &Cell, &Body)>,
    crates: Query<(Entity, &Cell), With<Crate>>,
    pads: Query<(Entity, &Cell), With<Pad>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let mut pushes = Vec::new();
    for (head, &cell, body) in &snakes {
        if body.moved
            && let Some((pushed, _)) = crates.iter().find(|&(_, &at)| at == cell)
        {
            let direction = head.facing();
            let to = board.grid().step(cell, direction);
            pushes.push(Push {
                pushed,
                direction,
                to,
            });
        }
    }

    for push in &pushes {
        let to = push.to;
        // Nothing moves if two heads push one crate, or two crates are pushed to one cell.
        let rivals = pushes
            .iter()
            .filter(|other| other.pushed == push.pushed || other.to == to);
        if rivals.count() > 1 || !board.is_open(to) || board.bars(to, push.direction) {
            continue;
        }

        if let Some((pad, _)) = pads.iter().find(|&(_, &at)| at == to) {
            commands.entity(pad).despawn();
            commands.entity(push.pushed).despawn();
            commands.announce("deliver", to);
            continue;
        }
        if board.is_free(to) {
            commands.entity(push.pushed).insert(to).remove::<Wanted>();
        } else {
            // It breaks on whatever lies there, and `supply_crates` brings another.
            commands.entity(push.pushed).despawn();
        }
        commands.announce("push", to);
    }
}

/// Breaks each crate that cannot reach a pad, and brings new ones until there is one for each pad.
fn supply_crates(
    crates: Query<(Entity, &Cell), With<Crate>>,
    unchecked_crates: Query<(), (With<Crate>, Without<Wanted>)>,
    pads: Query<(Entity, &Cell), With<Pad>>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Crates>,
    mut commands: Commands,
) {
    let is_settled = crates.count() == pads.count() && unchecked_crates.is_empty();
    if is_settled && !run.tick().is_multiple_of(TICKS_BETWEEN_CHECKS) {
        return;
    }
    let pads = in_row_order(pads.iter());
    let crates = in_row_order(crates.iter());
    let routes = CrateRoutes::new(placer.board(), &pads, &crates);

    let mut kept = 0;
    let mut standing: Vec<Cell> = crates.iter().map(|&(_, cell)| cell).collect();
    for (entity, cell) in crates {
        let best_pushes = routes.best_pushes(placer.board(), cell, &standing);
        let is_stuck = best_pushes.0 == 0;
        if is_stuck || kept == pads.len() {
            standing.retain(|&other| other != cell);
            commands.entity(entity).despawn();
            commands.announce("splinter", cell);
        } else {
            commands.entity(entity).insert(best_pushes);
            kept += 1;
        }
    }

    for &(pad, _) in &pads[kept..] {
        if let Some(cell) = routes.cell_for_new_crate(&mode.settings(), &mut placer) {
            commands.spawn((Crate, cell, routes.best_pushes(placer.board(), cell, &[])));
        } else {
            // No crate could get to this pad, so its food is given away.
            commands.entity(pad).despawn();
        }
    }
}

/// Sorts the results of a query, whose own order differs from world to world.
fn in_row_order<'a>(things: impl Iterator<Item = (Entity, &'a Cell)>) -> Vec<(Entity, Cell)> {
    let mut things: Vec<_> = things.map(|(entity, &cell)| (entity, cell)).collect();
    things.sort_by_cached_key(|(_, cell)| cell.row_order());
    things
}

/// How a crate can get from each cell to a pad.
struct CrateRoutes {
    /// The cells of the crates and the pads. They count as floor, since what is on them will go.
    cleared: Vec<Cell>,
    /// The number of pushes from each cell to the nearest pad.
    pushes: Spread,
}

impl CrateRoutes {
    /// Searches as far from the pads as it takes to find each crate's best pushes.
    fn new(board: &Board, pads: &[(Entity, Cell)], crates: &[(Entity, Cell)]) -> Self {
        let pads: Vec<Cell> = pads.iter().map(|&(_, cell)| cell).collect();
        let crates: Vec<Cell> = crates.iter().map(|&(_, cell)| cell).collect();

        // A new crate may have to go anywhere.
        if crates.len() == pads.len() {
            for most_pushes in SHORT_SEARCHES {
                let routes = Self::within(most_pushes, board, &pads, &crates);
                // No push that the search has left out can be as good as one within its limit.
                let has_short_route = |&cell: &Cell| {
                    Direction::ALL.into_iter().any(|direction| {
                        let left = routes.pushes_left_after(board, cell, direction, &crates);
                        left.is_some_and(|left| left <= most_pushes)
                    })
                };
                if crates.iter().all(has_short_route) {
                    return routes;
                }
            }
        }
        Self::within(u32::MAX, board, &pads, &crates)
    }

    fn within(most_pushes: u32, board: &Board, pads: &[Cell], crates: &[Cell]) -> Self {
        let cleared = [pads, crates].concat();
        // The search goes backwards from the pads, so each of its steps is a push the other way.
        let can_pull =
            |cell, direction: Direction| can_push(board, &cleared, cell, direction.opposite());
        let pushes = Spread::within(most_pushes, board.grid(), pads, &can_pull);
        Self { cleared, pushes }
    }

    fn cell_for_new_crate(
        &self,
        settings: &CratesSettings,
        placer: &mut FairPlacer<Crates>,
    ) -> Option<Cell> {
        let wanted_pushes = settings.pushes..=settings.pushes + settings.spread;
        let can_reach_pad = |_: &Board, cell| self.pushes.reaches(cell);
        let is_near_pad = |_: &Board, cell| {
            let pushes = self.pushes.steps_to(cell);
            pushes.is_some_and(|pushes| wanted_pushes.contains(&pushes))
        };
        let is_ideal = |board: &Board, cell| is_near_pad(board, cell) && seals_nothing(board, cell);
        placer.best_cell(
            Footing::SolidForNow,
            &[&is_ideal, &is_near_pad, &can_reach_pad],
        )
    }

    /// The directions in which pushing the crate on this cell leaves the least to do.
    fn best_pushes(&self, board: &Board, cell: Cell, crates: &[Cell]) -> Wanted {
        let mut least = u32::MAX;
        let mut directions = 0;
        for direction in Direction::ALL {
            let Some(left) = self.pushes_left_after(board, cell, direction, crates) else {
                continue;
            };
            if left < least {
                least = left;
                directions = direction.bit();
            } else if left == least {
                directions |= direction.bit();
            }
        }
        Wanted(directions)
    }

    /// How many pushes are left after this one, or `None` if it cannot be made or leads to no pad.
    fn pushes_left_after(
        &self,
        board: &Board,
        cell: Cell,
        direction: Direction,
        crates: &[Cell],
    ) -> Option<u32> {
        let behind = board.grid().step(cell, direction.opposite());
        let ahead = board.grid().step(cell, direction);
        let is_jammed = crates.contains(&behind) || crates.contains(&ahead);
        if is_jammed || !can_push(board, &self.cleared, cell, direction) {
            return None;
        }

        let left = self.pushes.steps_to(ahead)?;
        let ends_beside_crate = crates
            .iter()
            .any(|&other| other != cell && board.distance(other, ahead) == 1);
        if left > 0 && ends_beside_crate {
            return Some(left + CROWDING_PENALTY);
        }
        Some(left)
    }
}

/// Whether a head can get behind a crate on this cell, push it, and follow it.
fn can_push(board: &Board, cleared: &[Cell], cell: Cell, direction: Direction) -> bool {
    let is_floor = |cell| board.is_floor(cell) || cleared.contains(&cell);
    let behind = board.grid().step(cell, direction.opposite());
    let ahead = board.grid().step(cell, direction);
    board.is_passable_where(behind, is_floor)
        && board.is_passable_where(cell, is_floor)
        && !board.bars(ahead, direction)
}
