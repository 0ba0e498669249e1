//! A twist from outside the crate: every third point leaves poison behind, and poison kills.
//!
//! This is the whole `coil` program with one more twist, so it plays, records and replays it:
//!
//! ```sh
//! cargo run --example poison -- --mode example:poison
//! cargo run --example poison -- sim --mode example:poison --pilot greedy --record poison.coil
//! cargo run --example poison -- replay poison.coil
//! ```

use std::process::ExitCode;

use bevy::prelude::*;
use coil_snake::{Ate, Cause, Cell, Died, Head, Thing, Tick, Twist, TwistBuilder, Twists};

fn main() -> ExitCode {
    coil_snake::run_with(Twists::default().with::<Poisoning>())
}

pub(crate) struct Poisoning;

impl Twist for Poisoning {
    const NAME: &'static str = "example:poison";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Poison>()
            .add_systems(Tick::Collide, report_poisoned)
            .add_systems(Tick::Restock, leave_poison);
    }

    fn looks(app: &mut App) {
        app.add_observer(add_sprite);
    }
}

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Poison"), Thing::new("poison"))]
struct Poison;

fn report_poisoned(
    heads: Query<(&Head, &Cell)>,
    poison: Query<&Cell, With<Poison>>,
    mut died: MessageWriter<Died>,
) {
    for (head, cell) in &heads {
        if head.is_alive() && poison.iter().any(|poisoned| poisoned == cell) {
            died.write(Died::new(head.player(), Cause::Rule));
        }
    }
}

fn leave_poison(mut meals: MessageReader<Ate>, mut commands: Commands) {
    for meal in meals.read() {
        if meal.score.is_multiple_of(3) {
            commands.spawn((Poison, meal.cell));
        }
    }
}

fn add_sprite(poison: On<Add, Poison>, mut commands: Commands) {
    let sprite = Sprite::from_color(Color::srgb(0.75, 0.4, 1.0), Vec2::splat(0.55));
    commands.entity(poison.entity).insert(sprite);
}
