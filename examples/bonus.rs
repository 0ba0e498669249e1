//! A bonus fruit that is drawn, scored and replayed. `CONTRIBUTING.md` goes through it step by
//! step.

use std::process::ExitCode;

use bevy::prelude::*;
use coil_snake::{
    Ate, FairPlacer, Food, Limits, Meaning, Mode, Settings, Thing, Tick, Twist, TwistBuilder,
    Twists,
};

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

    fn settings() -> Settings {
        Settings::of::<BonusSettings>()
    }

    fn looks(app: &mut App) {
        app.add_observer(add_sprite).add_systems(Update, shrink);
    }
}

#[derive(Reflect)]
struct BonusSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The meals from one bonus fruit to the next."))]
    every: u32,
    #[reflect(@Limits(1, 200))]
    #[reflect(@Meaning("The ticks for which a bonus fruit stays."))]
    lifetime: u32,
}

impl Default for BonusSettings {
    fn default() -> Self {
        Self {
            every: 5,
            lifetime: 40,
        }
    }
}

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
    mode: Res<Mode>,
    mut placer: FairPlacer<BonusFruit>,
    mut commands: Commands,
) {
    let settings: BonusSettings = mode.settings();
    for meal in ate.read() {
        // Only plain food counts, and not the bonus itself.
        if meal.kind.is_some() {
            continue;
        }
        meals.0 += 1;
        if meals.0.is_multiple_of(settings.every)
            && let Some(cell) = placer.cell()
        {
            let ticks_left = settings.lifetime;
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

fn shrink(mut bonuses: Query<(&Bonus, &mut Transform)>, mode: Res<Mode>) {
    let settings: BonusSettings = mode.settings();
    for (bonus, mut transform) in &mut bonuses {
        let share_left = bonus.ticks_left as f32 / settings.lifetime as f32;
        transform.scale = Vec3::splat(0.4 + 0.6 * share_left.min(1.0));
    }
}
