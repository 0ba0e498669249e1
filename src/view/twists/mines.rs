//! The look of `mines`: once its fuse is lit, a mine swells and shows how far its blast will reach.

use coil_rules::twists::Mine;

use super::look::*;
use crate::view::colours::rgb;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "mines",
    icon: || mine_with_lamp(DULL_LAMP),
    moments: &[
        MomentEffect::sound("mine", &[note(-2, 0.15, 0.07), note(3, 0.24, 0.07).soft()]),
        MomentEffect::sound(
            "fuse",
            &[
                note(12, 0.0, 0.07),
                note(12, 0.13, 0.07),
                note(12, 0.26, 0.07),
            ],
        ),
        MomentEffect::sound(
            "blast",
            &[
                note(-3, 0.0, 0.5).sliding(-24.0).rough(),
                note(2, 0.0, 0.25).sliding(-20.0).rough(),
            ],
        )
        .with_flash("effects/blast", 3.4),
    ],
    plugin: Some(plugin),
};

const DULL_LAMP: u32 = 0xff5a48;
const BRIGHT_LAMP: u32 = 0xfff2a8;
/// The width of a blast, in cells.
const BLAST_CELLS: f32 = 3.0;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_mines.in_set(DrawingTwists));
}

fn draw_mines(mines: Populated<(Entity, &Mine), Changed<Mine>>, mut commands: Commands) {
    for (entity, mine) in mines.iter() {
        let picture = match mine.fuse {
            Some(ticks_left) => CustomPicture::new(lit_mine(ticks_left), BLAST_CELLS),
            None => CustomPicture::new(mine_with_lamp(DULL_LAMP), 1.0),
        };
        commands.entity(entity).insert(picture);
    }
}

fn mine_with_lamp(colour: u32) -> Picture {
    Picture::named("things/mine").tinted(rgb(colour))
}

/// A mine in the middle of the cells that it will blast. It swells as its fuse burns down.
fn lit_mine(ticks_left: u32) -> Picture {
    let swelling = 1.0 + 0.4 / ticks_left.max(1) as f32;
    let height = Picture::HEIGHT / BLAST_CELLS * swelling;
    Picture::named("effects/blast-zone").with(&mine_with_lamp(BRIGHT_LAMP), MIDDLE, height)
}
