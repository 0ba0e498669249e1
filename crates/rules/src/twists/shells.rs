//! Each food lies in a shell that is open on one side or two. A head that hits another side
//! crashes.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Attached, Barred, Board, Cell, Direction, FairPlacer, Fits, Footing,
    Limits, Meaning, Mode, Servings, Settings, Thing, Tick, Twist, TwistBuilder, seals_nothing,
    tidy_up,
};

/// The `[shells]` table of a mode file.
#[derive(Reflect)]
struct ShellsSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("One shell in this many is open at both ends."))]
    tunnel_odds: u32,
}

impl Default for ShellsSettings {
    fn default() -> Self {
        Self { tunnel_odds: 3 }
    }
}

pub(super) struct Shells;

impl Twist for Shells {
    const NAME: &'static str = "shells";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Shell>().add_component::<Attached>();
        twist
            .add_systems(Tick::Eat, (announce_cracks, tidy_up))
            .add_stocking_systems((tidy_up, drop_blocked_shells, place_shells));
    }

    fn settings() -> Settings {
        Settings::of::<ShellsSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// A shell stands on a food, and closes some of its sides.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Shell"), Thing::new("shell"), Attached)]
pub struct Shell {
    /// The sides from which a head may come: one, or two that are opposite.
    pub open: Vec<Direction>,
}

/// The sides of a cell from which a head could come. There are none if it could not also leave.
fn ways_in(board: &Board, cell: Cell) -> Vec<Direction> {
    let sides: Vec<Direction> = Direction::ALL
        .into_iter()
        .filter(|&side| board.is_passable(board.grid().step(cell, side)))
        .collect();
    if sides.len() < 2 {
        return Vec::new();
    }
    sides
}

/// Puts a shell on each new food.
fn place_shells(
    shells: Query<(), With<Shell>>,
    mode: Res<Mode>,
    mut servings: Servings,
    mut placer: FairPlacer<Shells>,
) {
    for serving in servings.fresh(shells.count()) {
        let has_way_in = |board: &Board, cell| !ways_in(board, cell).is_empty();
        let is_ideal = |board: &Board, cell| has_way_in(board, cell) && seals_nothing(board, cell);
        let tests: [Fits; 2] = [&is_ideal, &has_way_in];
        let Some(cell) = servings.settle(serving, &mut placer, Footing::Clear, &tests) else {
            continue;
        };
        let Some(open) = choose_open_sides(cell, &mode.settings(), &mut placer) else {
            continue;
        };

        // A head that comes from one side is moving towards the opposite one.
        let mut barred = 0;
        for side in Direction::ALL {
            if !open.contains(&side) {
                barred |= side.opposite().bit();
            }
        }
        servings
            .commands
            .spawn((Shell { open }, Barred(barred), cell));
    }
}

/// Picks the sides on which a new shell is open, or returns `None` if the cell has no way in.
fn choose_open_sides(
    cell: Cell,
    settings: &ShellsSettings,
    placer: &mut FairPlacer<Shells>,
) -> Option<Vec<Direction>> {
    let sides = ways_in(placer.board(), cell);
    let choice = placer.chance().below(sides.len() as u32);
    let &side = sides.get(choice as usize)?;

    let is_lucky = placer.chance().below(settings.tunnel_odds) == 0;
    // In a corridor a shell is always open at both ends, or it would be a trap.
    let is_tunnel = is_lucky || !seals_nothing(placer.board(), cell);
    if is_tunnel && sides.contains(&side.opposite()) {
        return Some(vec![side, side.opposite()]);
    }
    Some(vec![side])
}

/// Despawns each shell whose open sides have been walled up, so that its food can still be eaten.
fn drop_blocked_shells(
    shells: Query<(Entity, &Barred, &Cell), With<Shell>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (shell, barred, &cell) in &shells {
        if !barred.leaves_way_in(&board, cell) {
            commands.entity(shell).despawn();
        }
    }
}

fn announce_cracks(
    mut ate: MessageReader<Ate>,
    shells: Query<&Cell, With<Shell>>,
    mut commands: Commands,
) {
    for meal in ate.read() {
        if shells.iter().any(|&cell| cell == meal.cell) {
            commands.announce("crack", meal.cell);
        }
    }
}
