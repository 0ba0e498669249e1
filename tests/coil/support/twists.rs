//! Twists from outside the game: those of the examples, and `Mayhem`, which uses every way that a
//! twist has to change the rules.

#[path = "../../../examples/bonus.rs"]
#[expect(dead_code, reason = "its `main`")]
mod bonus;
#[path = "../../../examples/poison.rs"]
#[expect(dead_code, reason = "its `main`")]
mod poison;

use bevy::prelude::*;
use coil_snake::{
    CoilPlugin, FairPlacer, Food, Head, Mode, Portal, Run, Solid, Thing, Tick, Twist, TwistBuilder,
    Twists,
};

use super::Game;

/// The line of a mode file that switches on these twists, and one of Coil's own.
pub const ALL_ON: &str = "twists = ['walls', 'example:poison', 'example:bonus', 'test:mayhem']";

/// Returns Coil's own twists together with the ones from this file.
pub fn known() -> Twists {
    Twists::default()
        .with::<Mayhem>()
        .with::<poison::Poisoning>()
        .with::<bonus::BonusFruit>()
}

/// Parses a mode file that may name any of the [`known`] twists.
pub fn mode(rules: &str) -> Mode {
    known().parse_mode("test", rules).unwrap()
}

/// Opens a game that has the [`known`] twists, at the start of these rules, with seed 1.
pub fn game(rules: &str) -> Game {
    Game::with_rules_in(CoilPlugin::default().twists(known()), rules)
}

/// A twist with a pair of portals, a moving gate, stumbling snakes and food of random worth.
struct Mayhem;

impl Twist for Mayhem {
    const NAME: &'static str = "test:mayhem";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Gate>()
            .add_component::<Dizzy>()
            .add_setup_systems(set_up)
            .add_systems(Tick::Steer, stumble)
            .add_systems(Tick::Restock, (move_gate, serve_odd_food));
    }
}

/// A thing that moves about the board, and is solid half of the time.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Thing::new("gate"), Solid)]
struct Gate;

/// Marks a head whose move was refused in the latest tick.
#[derive(Component, Reflect, Clone, Hash)]
struct Dizzy;

/// Places the gate and two portals that lead to each other.
fn set_up(mut placer: FairPlacer<Mayhem>, mut commands: Commands) {
    let gate = placer.cell();
    let first = placer.cell();
    let second = placer.cell();
    let (Some(gate), Some(first), Some(second)) = (gate, first, second) else {
        return;
    };

    commands.spawn((Gate, gate));
    commands.spawn_batch([
        (Thing::new("portal"), first, Portal::to(second)),
        (Thing::new("portal"), second, Portal::to(first)),
    ]);
}

/// Holds each snake still on every eleventh tick, and grows it on the next.
fn stumble(
    mut heads: Query<(Entity, &mut Head, Has<Dizzy>)>,
    run: Res<Run>,
    mut commands: Commands,
) {
    for (entity, mut head, is_dizzy) in &mut heads {
        if is_dizzy {
            head.grow_by(1);
            commands.entity(entity).remove::<Dizzy>();
        } else if run.tick() as usize % 11 == head.player() {
            head.refuse_move();
            commands.entity(entity).insert(Dizzy);
        }
    }
}

/// Opens the gate, or closes it on another cell, in one tick of six on average.
fn move_gate(
    gate: Single<(Entity, Has<Solid>), With<Gate>>,
    mut placer: FairPlacer<Mayhem>,
    mut commands: Commands,
) {
    if placer.chance().below(6) != 0 {
        return;
    }

    let (gate, is_solid) = *gate;
    if is_solid {
        commands.entity(gate).remove::<Solid>();
    } else if let Some(cell) = placer.cell() {
        commands.entity(gate).insert((cell, Solid));
    }
}

/// Places a food on every seventh tick, worth from -2 to 3 points and as wide a range of segments.
fn serve_odd_food(run: Res<Run>, mut placer: FairPlacer<Mayhem>, mut commands: Commands) {
    let points = placer.chance().below(6) as i32 - 2;
    let segments = placer.chance().below(6) as i32 - 2;
    if run.tick().is_multiple_of(7)
        && let Some(cell) = placer.cell()
    {
        commands.spawn((Thing::new("odd"), Food::worth(points, segments), cell));
    }
}
