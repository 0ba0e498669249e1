//! A bonus fruit that is drawn, scored and replayed. `CONTRIBUTING.md` goes through it step by
//! step.

use std::process::ExitCode;

use bevy::prelude::*;
use coil_snake::{Ate, FairPlacer, Food, Thing, Tick, Twist, TwistBuilder, Twists};

fn main() -> ExitCode {
    coil_snake::run_with(Twists::default().with::<BonusFruit>())
}

pub(crate) struct BonusFruit;

impl Twist for BonusFruit {
    const NAME: &'static str = "example:bonus";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Bonus>()
            .add_resource::<Meals>()
            .add_systems(Tick::Restock, (count_down, serve));
    }

    fn looks(app: &mut App) {
        app.add_observer(add_sprite).add_systems(Update, shrink);
    }
}

const LIFETIME: u32 = 40;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Bonus"), Thing::new("bonus"), Food::worth(3, 1))]
struct Bonus {
    ticks_left: u32,
}

#[derive(Resource, Reflect, Clone, Default, Hash)]
struct Meals(u32);

fn serve(
    mut ate: MessageReader<Ate>,
    mut meals: ResMut<Meals>,
    mut placer: FairPlacer<BonusFruit>,
    mut commands: Commands,
) {
    for meal in ate.read() {
        // Only plain food counts, and not the bonus itself.
        if meal.kind.is_some() {
            continue;
        }
        meals.0 += 1;
        if meals.0.is_multiple_of(5)
            && let Some(cell) = placer.cell()
        {
            let ticks_left = LIFETIME;
            commands.spawn((Bonus { ticks_left }, cell));
        }
    }
}

fn count_down(mut bonuses: Query<(Entity, &mut Bonus)>, mut commands: Commands) {
    for (entity, mut bonus) in &mut bonuses {
        bonus.ticks_left = bonus.ticks_left.saturating_sub(1);
        if bonus.ticks_left == 0 {
            commands.entity(entity).despawn();
        }
    }
}

fn add_sprite(bonus: On<Add, Bonus>, mut commands: Commands) {
    let gold = Sprite::from_color(Color::srgb(1.0, 0.8, 0.2), Vec2::splat(0.65));
    let on_its_tip = Transform::from_rotation(Quat::from_rotation_z(45_f32.to_radians()));
    commands.entity(bonus.entity).insert((gold, on_its_tip));
}

fn shrink(mut bonuses: Query<(&Bonus, &mut Transform)>) {
    for (bonus, mut transform) in &mut bonuses {
        transform.scale = Vec3::splat(0.4 + 0.6 * bonus.ticks_left as f32 / LIFETIME as f32);
    }
}
