//! A mouse, in a ring with an arc for each point that it is still worth.

use coil_rules::twists::Creature;

use super::look::*;
use crate::{picture::Shape, view::colours::rgb};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "bonus",
    icon: || mouse(4),
    moments: &[
        Flourish::sound(
            "squeak",
            &[
                note(13, 0.2, 0.07).sliding(4.0),
                note(14, 0.3, 0.09).sliding(4.0),
            ],
        )
        .with_ring(3.0),
        Flourish::sound(
            "catch",
            &[
                note(8, 0.08, 0.12),
                note(10, 0.15, 0.12),
                note(12, 0.22, 0.3),
            ],
        ),
        Flourish::sound("escape", &[note(13, 0.0, 0.25).sliding(-14.0).soft()]),
    ],
    plugin: |app| _ = app.add_systems(Update, portray.in_set(Portraying)),
};

const RADIUS: f32 = 460.0;

fn mouse(points: u32) -> Picture {
    let arc = |point: u32| {
        let [from, to] = [0.12, 0.88]
            .map(|part| on_circle((point as f32 + part) / Creature::MOST_POINTS as f32, RADIUS));
        format!(
            "M{:.0} {:.0}A{RADIUS} {RADIUS} 0 0 1 {:.0} {:.0}",
            from.x, from.y, to.x, to.y
        )
    };
    let ring = Shape::stroked((0..points).map(arc).collect(), 70.0, true, rgb(0xffcf5c));
    Picture::new(Picture::HEIGHT, [ring]).with(&Picture::named("things/bonus"), MIDDLE, 740.0)
}

fn portray(creatures: Populated<(Entity, &Creature), Changed<Creature>>, mut commands: Commands) {
    for (entity, creature) in creatures.iter() {
        commands
            .entity(entity)
            .insert(Portrait::new(mouse(creature.points), 1.3));
    }
}
