//! The twists of the examples, and one that uses every way into the core.

#[path = "../../../examples/bonus.rs"]
#[expect(dead_code, reason = "its `main`")]
mod bonus;
#[path = "../../../examples/poison.rs"]
#[expect(dead_code, reason = "its `main`")]
mod poison;

use bevy::prelude::*;
use coil_snake::{
    Cell, CoilPlugin, FairPlacer, Food, Head, Mode, Portal, Run, Solid, Thing, Tick, Twist,
    TwistBuilder, Twists,
};

use super::Game;

pub const ALL_ON: &str = "twists = ['walls', 'example:poison', 'example:bonus', 'test:mayhem']";

pub fn known() -> Twists {
    Twists::default()
        .with::<Mayhem>()
        .with::<poison::Poisoning>()
        .with::<bonus::BonusFruit>()
}

pub fn mode(rules: &str) -> Mode {
    known().parse_mode("test", rules).unwrap()
}

/// At the start of these rules, as `modes/own.toml`, with seed 1.
pub fn game(rules: &str) -> Game {
    Game::with_rules_in(CoilPlugin::default().twists(known()), rules)
}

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

/// It moves, and is solid half of the time.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Thing::new("gate"), Solid)]
struct Gate;

/// On a head, whose move it has refused.
#[derive(Component, Reflect, Clone, Hash)]
struct Dizzy;

fn set_up(mut placer: FairPlacer<Mayhem>, mut commands: Commands) {
    if let [Some(gate), Some(a), Some(b)] = [(); 3].map(|()| placer.cell()) {
        commands.spawn((Gate, gate));
        commands.spawn_batch(
            [(a, b), (b, a)].map(|(at, exit)| (Thing::new("portal"), at, Portal::to(exit))),
        );
    }
}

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

fn move_gate(
    gate: Single<(Entity, Has<Solid>), With<Gate>>,
    mut placer: FairPlacer<Mayhem>,
    mut commands: Commands,
) {
    match (*gate, placer.chance().below(6)) {
        ((gate, true), 0) => _ = commands.entity(gate).remove::<Solid>(),
        ((gate, false), 0) => placer
            .cell()
            .into_iter()
            .for_each(|cell| _ = commands.entity(gate).insert((cell, Solid))),
        _ => {}
    }
}

fn serve_odd_food(run: Res<Run>, mut placer: FairPlacer<Mayhem>, mut commands: Commands) {
    let [points, segments] = [(); 2].map(|()| placer.chance().below(6) as i32 - 2);
    let cell: Option<Cell> = run
        .tick()
        .is_multiple_of(7)
        .then(|| placer.cell())
        .flatten();
    cell.into_iter().for_each(|cell| {
        _ = commands.spawn((Thing::new("odd"), Food::worth(points, segments), cell))
    });
}
