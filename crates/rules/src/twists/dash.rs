//! A snake whose player holds the button moves twice as fast, and leaves its length behind as food.
//!
//! While any snake dashes, each tick is split in two. All snakes move in the first half, and only
//! those that dash in the second. With no dash, a run is just what it would be without this twist.

use std::{collections::VecDeque, mem::take};

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Body, Cell, Direction, FairPlacer, Food, Footing, Gait, Head, Holding,
    Limits, Meaning, Mode, Run, Settings, Split, Tick, Turn, Twist, TwistBuilder,
};

/// A snake of this length has nothing left to spend.
const SHORTEST: usize = 3;

/// The `[dash]` table of a mode file.
#[derive(Reflect)]
struct DashSettings {
    #[reflect(@Limits(1, 100))]
    #[reflect(@Meaning("The cells that a snake dashes for each segment that it loses."))]
    cells: u32,
    #[reflect(@Limits(1, 10_000))]
    #[reflect(@Meaning("The ticks for which a lost segment lies as food."))]
    lifetime: u32,
}

impl Default for DashSettings {
    fn default() -> Self {
        Self {
            cells: 6,
            lifetime: 150,
        }
    }
}

pub(super) struct Dash;

impl Twist for Dash {
    const NAME: &'static str = "dash";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Holding>()
            .add_component::<Gait>()
            .add_component::<Effort>()
            .add_component::<HeldBack>()
            .add_setup_systems(equip_heads);
        // Other twists steer their snakes before presses are held back, and have the first claim on
        // the cell that a tail leaves.
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Begin, hold_back_presses.run_if(is_second_half_next))
            .add_systems(Tick::Steer, (choose_gaits, rest))
            .add_systems(Tick::Move, spend_length)
            .add_systems(Tick::Restock, leave_food);
    }

    fn settings() -> Settings {
        Settings::of::<DashSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            uses_button: true,
            clashes_with: Some(("battlesnake", "clash-dash-battlesnake")),
            objection: Some(objection),
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn objection(mode: &Mode) -> Option<&'static str> {
    mode.play.turns.then_some("clash-needs-clock")
}

/// What a head's dashes have cost.
#[derive(Component, Reflect, Clone, Default, Hash)]
struct Effort(
    /// The cells that it has dashed since it last lost a segment. Short dashes add up.
    u32,
    /// The cell of the segment that it has lost in this tick.
    Option<Cell>,
);

/// The presses of a head that sits out a tick. The core would use one up, though it does not move.
#[derive(Component, Reflect, Clone, Default, Hash)]
struct HeldBack(VecDeque<Direction>);

fn equip_heads(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert((
            Holding(false),
            Gait::Steady,
            Effort::default(),
            HeldBack::default(),
        ));
    }
}

/// A run condition for [`Tick::Begin`], in which the [`Run`] still tells of the tick before.
fn is_second_half_next(run: Res<Run>) -> bool {
    run.split() == Split::FirstHalf
}

fn hold_back_presses(mut heads: Query<(&mut Head, &Gait, &mut HeldBack)>) {
    for (mut head, &gait, mut held_back) in &mut heads {
        if gait == Gait::Slow {
            held_back.0 = take(&mut head.queue);
        }
    }
}

/// Splits the tick if any snake dashes. Who does so holds for both halves.
fn choose_gaits(
    mut heads: Query<(&Head, &Body, &Cell, &Holding, &mut Gait)>,
    mut run: ResMut<Run>,
    mut commands: Commands,
) {
    if run.split() == Split::SecondHalf {
        return;
    }
    let mut has_dasher = false;
    for (head, body, _, holding, _) in &heads {
        has_dasher |= dashes(head, body, holding);
    }
    if has_dasher {
        run.split_tick();
    }

    let mut starts = Vec::new();
    for (head, body, &cell, holding, mut gait) in &mut heads {
        if dashes(head, body, holding) {
            if *gait != Gait::Quick && head.is_main() {
                starts.push(cell);
            }
            *gait = Gait::Quick;
        } else if has_dasher {
            *gait = Gait::Slow;
        } else {
            *gait = Gait::Steady;
        }
    }

    // A query has no fixed order.
    starts.sort_by_cached_key(|cell| cell.row_order());
    for cell in starts {
        commands.announce("dash", cell);
    }
}

fn dashes(head: &Head, body: &Body, holding: &Holding) -> bool {
    holding.0 && head.is_alive() && body.length() > SHORTEST
}

/// In the second half, keeps each snake that does not dash where it is, and gives its presses back.
fn rest(mut heads: Query<(&mut Head, &Body, &mut Gait, &mut HeldBack)>, run: Res<Run>) {
    if run.split() != Split::SecondHalf {
        return;
    }
    for (mut head, body, mut gait, mut held_back) in &mut heads {
        if *gait != Gait::Slow {
            continue;
        }
        head.queue = take(&mut held_back.0);
        head.refuse_move();
        *gait = Gait::Resting {
            moved: body.moved,
            vacated: body.vacated,
        };
    }
}

/// Takes a segment off each snake that has dashed far enough.
fn spend_length(mut heads: Query<(&mut Head, &Body, &Gait, &mut Effort)>, mode: Res<Mode>) {
    let settings: DashSettings = mode.settings();
    for (mut head, body, &gait, mut effort) in &mut heads {
        if gait != Gait::Quick || !body.moved {
            continue;
        }
        let Effort(dashed, lost_at) = &mut *effort;
        *dashed = dashed.saturating_add(1);
        if *dashed < settings.cells || body.length() <= SHORTEST {
            continue;
        }
        *dashed = 0;
        head.grow_by(-1);
        // A growing snake's tail has left no cell, and the segment comes out of that growth.
        *lost_at = body.vacated;
    }
}

/// Turns each lost segment into food. That gives length back but no points, or a snake could score
/// for ever on its own.
fn leave_food(
    mut efforts: Query<&mut Effort>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut placer: FairPlacer<Dash>,
    mut commands: Commands,
) {
    let settings: DashSettings = mode.settings();
    let food = Food {
        expires: Some(run.tick().saturating_add(settings.lifetime)),
        ..Food::worth(0, 1)
    };
    for mut effort in &mut efforts {
        if let Some(cell) = effort.1.take()
            && placer.board().is_free(cell)
        {
            placer.claim(cell, Footing::Clear);
            commands.spawn((food, cell));
        }
    }
}
