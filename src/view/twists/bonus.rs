//! The look of `bonus`: a mouse, in a ring that has an arc for each point that it is still worth.

use coil_rules::{
    mode::Mode,
    twists::{BonusSettings, Creature},
};

use super::look::*;
use crate::{picture::Shape, view::colours::rgb};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "bonus",
    icon: || mouse(4, 5),
    scene: Scene {
        map: "
            ......
            ....X.
            ..@...
            ......
            .....*",
        bodies: &["LDDRR"],
    },
    moments: &[
        MomentEffect::sound(
            "squeak",
            &[
                note(13, 0.2, 0.07).sliding(4.0),
                note(14, 0.3, 0.09).sliding(4.0),
            ],
        )
        .with_ring(3.0),
        MomentEffect::sound(
            "catch",
            &[
                note(8, 0.08, 0.12),
                note(10, 0.15, 0.12),
                note(12, 0.22, 0.3),
            ],
        ),
        MomentEffect::sound("escape", &[note(13, 0.0, 0.25).sliding(-14.0).soft()]),
    ],
    plugin: Some(plugin),
};

const RING_RADIUS: f32 = 460.0;
const RING_COLOUR: u32 = 0xffcf5c;
/// By how much an arc stops short at each end, in turns, which leaves a gap to the next.
const ARC_INSET: f32 = 0.024;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_mice.in_set(DrawingTwists));
}

fn draw_mice(
    creatures: Populated<(Entity, &Creature), Changed<Creature>>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let settings: BonusSettings = mode.settings();
    for (entity, creature) in creatures.iter() {
        let picture = CustomPicture::new(mouse(creature.points, settings.points), 1.3);
        commands.entity(entity).insert(picture);
    }
}

/// The picture of a mouse that is worth this many points, of the most that one can be worth.
fn mouse(points: u32, most_points: u32) -> Picture {
    let arcs = (0..points.min(most_points))
        .map(|index| arc(index, most_points))
        .collect();
    let ring = Shape::round_stroke(arcs, 70.0, rgb(RING_COLOUR));
    Picture::new(Picture::HEIGHT, [ring]).with(&Picture::named("things/bonus"), MIDDLE, 740.0)
}

/// The outline of one point's arc.
fn arc(index: u32, arcs_in_ring: u32) -> String {
    let turns = 1.0 / arcs_in_ring as f32;
    let from = on_circle(index as f32 * turns + ARC_INSET, RING_RADIUS);
    let to = on_circle((index + 1) as f32 * turns - ARC_INSET, RING_RADIUS);
    // An outline has to be told if an arc goes the long way round.
    let is_long = u8::from(arcs_in_ring == 1);
    format!(
        "M{:.0} {:.0}A{RING_RADIUS} {RING_RADIUS} 0 {is_long} 1 {:.0} {:.0}",
        from.x, from.y, to.x, to.y
    )
}
