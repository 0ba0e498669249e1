//! Adds a rule as a plugin: every third meal leaves poison behind, and poison kills.

use bevy::prelude::*;
use coil_snake::{Ate, Cause, Cell, CoilPlugin, Died, Head, PartOfRun, Run, Tick, engine_plugins};

fn main() -> AppExit {
    App::new().add_plugins((engine_plugins(), CoilPlugin::default().mode("classic"), poison)).run()
}

fn poison(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (report_poisoned.in_set(Tick::Collide), leave_poison.in_set(Tick::Restock)),
    );
}

#[derive(Component)]
#[require(Name::new("Poison"), PartOfRun)]
struct Poison;

fn report_poisoned(
    heads: Query<(&Head, &Cell)>,
    poison: Query<&Cell, With<Poison>>,
    mut died: MessageWriter<Died>,
) {
    for (head, cell) in &heads {
        if head.death().is_none() && poison.iter().any(|poisoned| poisoned == cell) {
            died.write(Died::new(head.player(), Cause::Rule));
        }
    }
}

fn leave_poison(mut meals: MessageReader<Ate>, run: Res<Run>, mut commands: Commands) {
    // The run's score counts this meal only at the end of the tick.
    for meal in meals.read().filter(|_| run.top_score() % 3 == 2) {
        let sprite = Sprite::from_color(Color::srgb(0.75, 0.4, 1.0), Vec2::splat(0.55));
        commands.spawn((
            Poison,
            meal.cell,
            sprite,
            Transform::from_translation(meal.cell.centre().extend(2.0)),
        ));
    }
}
